/* Set pieces are only placements. From there the search plays what is in front of it, so a robot
 * that the host has put somewhere else spoils nothing. */
#include "core/restart.h"
#include "game/drag.h"
#include "game/placement.h"
#include "plan/memory.h"

#define PLACING_ROOM 12.1 /* The referee moves a robot that stands nearer to another. */
#define STEP_BACK 5.0
/* A goal kick goes from the corner of the area to the near wall, away from our goal. */
#define GOAL_KICK_SPOT ss_xy(-96.5, 23)
#define GOAL_KICK_RUN 12.0
#define GOAL_KICK_ANGLE 0.75
/* Two of ours wait on the wings for theirs, and one where a kick straight out would go. */
#define WING_WAIT ss_xy(-24, 62)
#define KICK_SPREAD 1.5
#define VARIETY 0.03 /* Radians. */
/* A run-up begins as if it had scored in so many of USUAL_KICKS: the usual one, and any other.
 * So one miss, which noise can cause, changes nothing. */
#define USUAL_KICKS 2.0
#define USUAL_GOALS 1.7
#define OTHER_GOALS 1.0

enum {
    KEEPER = 0,
    PENALTY_CYCLES = 70
};

static ss_pose run_up(ss_vec ball, double distance, double angle)
{
    return (ss_pose){ss_along(ball, ss_direction(angle), -distance), angle};
}

/* A keeper that rushes out would reach the ball before a kicker with a long run-up. */
ss_pose ss_kickers_pose(const ss_skills *skills, int which, ss_vec ball)
{
    const double distances[RUN_UPS] = {skills->now.tuning.penalty_run, 18, 32};
    return run_up(ball, distances[which], skills->now.tuning.penalty_angle);
}

static int best_run_up(const kick_record *self)
{
    int best = 0;
    double most = 0;
    for (int i = 0; i < RUN_UPS; i++) {
        double rate =
            (self->scored[i] + (i ? OTHER_GOALS : USUAL_GOALS)) / (self->taken[i] + USUAL_KICKS);
        best = rate > most ? i : best;
        most = greater(most, rate);
    }
    return best;
}

/* A host need not show the ball in the goal, so one that is about to cross the line counts. */
void ss_follow_kick(kick_record *self, const ss_view *view)
{
    if (view->restart_age == 0) {
        self->open = is_penalty(view->restart.kind) && view->restart.ours;
        self->latest = best_run_up(self);
        self->taken[self->latest] += self->open;
    }
    ss_vec next = ss_add(view->world.ball.position, view->world.ball.velocity);
    if (self->open && view->restart_age < PENALTY_CYCLES && next.x > SS_FIELD_X &&
        fabs(next.y) < SS_GOAL_Y) {
        self->scored[self->latest]++;
        self->open = false;
    }
}

static void face(ss_pose *robot, ss_vec point)
{
    robot->heading = ss_angle(ss_sub(point, robot->position));
}

/* The second team to place must keep clear of the first, and of the robots still to be dragged. */
static void make_room(const ss_placement *placement, ss_pose *robot, int number)
{
    for (int tries = 0; tries < 4; tries++)
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            if (ss_distance(robot->position, placement->opponents[i].position) < PLACING_ROOM ||
                spoils_a_drag(number, robot->position, true))
                robot->position.x -= STEP_BACK;
}

static void attack_from(const ss_skills *skills, const ss_restart *restart, ss_formation *formation)
{
    const skill_parameters *tuning = &skills->now.tuning;
    static const ss_pose near_wing = {{-6, 45}, 0};
    static const ss_pose far_wing = {{-6, -34}, 0};
    static const ss_pose stand_in_keeper = {{-84, -4}, SS_PI / 2};
    static const ss_pose at_the_wall = {{-86, 68}, 0};
    static const ss_pose inside_receiver = {{-35, 30}, 0.5};
    static const ss_pose at_the_centre = {{-10, 0}, 0};
    ss_pose *robots = formation->robots;
    if (restart->kind == SS_KICK_OFF) {
        robots[KICKER] = run_up(restart->ball, tuning->kick_off_run, tuning->kick_off_angle);
        robots[2] = near_wing;
        robots[3] = far_wing;
    } else if (restart->kind == SS_GOAL_KICK) {
        formation->ball = GOAL_KICK_SPOT;
        robots[KEEPER] = run_up(formation->ball, GOAL_KICK_RUN, GOAL_KICK_ANGLE);
        robots[1] = stand_in_keeper;
        robots[2] = at_the_wall;
        robots[3] = inside_receiver;
        robots[KICKER] = at_the_centre;
    } else {
        robots[KICKER] = ss_kickers_pose(skills, best_run_up(&skills->kicks), restart->ball);
    }
}

void ss_place_robots(const ss_skills *skills, const ss_placement *placement,
                     ss_formation *formation)
{
    const ss_restart *restart = &placement->restart;
    if (restart->ours && restart->kind != SS_FREE_BALL)
        attack_from(skills, restart, formation);
    if (restart->kind == SS_GOAL_KICK && !restart->ours) {
        formation->robots[KICKER].position.y = KICK_SPREAD * restart->ball.y;
        formation->robots[2].position = WING_WAIT;
        formation->robots[3].position = ss_xy(WING_WAIT.x, -WING_WAIT.y);
        face(&formation->robots[KICKER], restart->ball);
    }
    if (restart->kind == SS_FREE_BALL)
        for (int i = 2; i < KICKER; i++)
            face(&formation->robots[i], restart->ball);
    /* Simuro5v5 places exactly, so without this one lost restart would be lost again and again. */
    ss_random random = ss_random_start(skills->seed, (uint64_t)skills->now.view.cycle);
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        formation->robots[i].heading += ss_random_between(&random, -VARIETY, VARIETY);
    for (int i = 1; i < SS_TEAM_SIZE && placement->second; i++)
        if (i != KICKER || restart->kind == SS_GOAL_KICK)
            make_room(placement, &formation->robots[i], i);
    ss_pose keeping = formation->robots[KEEPER];
    formation->robots[KEEPER] = formation->robots[skills->now.keeper];
    formation->robots[skills->now.keeper] = keeping;
}

unsigned ss_make_legal(const ss_skills *skills, const ss_placement *placement,
                       ss_formation *formation)
{
    ss_random random = ss_random_start(0, 0);
    return ss_correct_formation(skills->now.physics->host, placement,
                                (placing_facts){YELLOW, skills->now.keeper}, &random, formation)
        .moved;
}
