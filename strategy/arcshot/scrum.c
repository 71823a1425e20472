#include "scrum.h"

/* Risks are on one scale, on which the ball in our goal mouth is 1. */
#define GOAL_RISK 5.0
#define FOUL_RISK 0.3
#define STRAY_KEEPER_RISK 0.015
#define NEW_PLAN_MARGIN 0.02

#define OPPONENT_REACH 45.0
#define OFF_THE_FIELD 1000.0

enum {
    MOST_HELPERS = 2,
    MOST_OPPONENTS = 3,
    CONTESTED_WITHIN = 20,
    TRIAL_CYCLES = 24,
    RUN_OUT_CYCLES = 8,
    TRIALS_PER_EFFORT = 4
};

static bool has(unsigned robots, int robot)
{
    return robots >> robot & 1;
}

static double danger_at(ss_vec ball)
{
    double depth = ball.x + SS_FIELD_X;
    double wide = ss_clamp(fabs(ball.y) - 17, 0, 100);
    return 1 / (1 + (depth * depth + 0.5 * wide * wide) * (1.0 / 400));
}

static bool is_conceded(const ss_world *world)
{
    return world->ball.position.x < -SS_FIELD_X - 1;
}

/* The Middle League calls a robot that backs up a team-mate on the ball at a wall. */
static bool pushes_in_pairs(const ss_world *world, unsigned players)
{
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_vec at = world->robots[i].position;
        if (!has(players, i) || at.x > -102 || fabs(at.y) < SS_GOAL_Y ||
            ss_distance(at, world->ball.position) > 7)
            continue;
        for (int mate = 0; mate < SS_TEAM_SIZE; mate++) {
            ss_vec other = world->robots[mate].position;
            if (mate != i && other.x < -101.5 && ss_distance(at, other) < 10)
                return true;
        }
    }
    return false;
}

static double risk_of_fouls(const situation *now, const ss_world *world, unsigned players)
{
    double risk = 0;
    int in_penalty_area = 0;
    for (int i = 1; i < SS_TEAM_SIZE; i++) {
        ss_vec at = (has(players, i) ? world->robots : now->robots)[i].position;
        in_penalty_area += in_our_penalty_area(at, 1);
        if (has(players, i) && in_our_goal_area(at, 2.5))
            risk += in_our_goal_area(at, 0.5) ? FOUL_RISK : 0.2 * FOUL_RISK;
    }
    bool pushing = now->view->rules == SS_RULES_MIDDLE && pushes_in_pairs(world, players);
    return risk + (in_penalty_area > 2 || pushing ? 0.3 * FOUL_RISK : 0);
}

/* Where the ball runs on to, and how badly the keeper stands for what comes next. */
static double risk_afterwards(const ss_physics *physics, ss_world *world)
{
    const ss_robot *keeper = &world->robots[KEEPER];
    ss_vec ball = world->ball.position;
    double danger = danger_at(ball);
    double best_y = ss_clamp(ball.y - (at_our_end_wall(ball) ? 6 * side_of(ball.y) : 0), -22, 22);
    double astray = ss_clamp(keeper->position.x - KEEPER_LINE, 0, 300) +
                    0.5 * fabs(keeper->position.y - best_y) +
                    5 * fabs(ss_direction(keeper->heading).x);
    double risk = STRAY_KEEPER_RISK * astray * (0.3 + danger);
    for (int t = 0; t < RUN_OUT_CYCLES; t++) {
        ss_ball_step(physics, &world->ball);
        if (is_conceded(world))
            return risk + 1 + 1.0 / (1 + t);
    }
    return risk + 0.5 * (danger + danger_at(world->ball.position));
}

/* Plays a plan through against opponents who all drive at the ball. It gives up at `bound`. */
static double risk_of(const situation *now, ss_world world, unsigned players, scrum_plan plan,
                      double bound)
{
    ss_wheels wheels[SS_ROBOTS] = {{0, 0}};
    double risk = 0;
    for (int t = 0; t < TRIAL_CYCLES && risk < bound; t++) {
        for (int i = 0; i < SS_ROBOTS; i++) {
            const ss_robot *body = &world.robots[i];
            if (has(players, i))
                wheels[i] = routine_step(&plan.routines[i], now, &world, i);
            else if (ss_on_field(body->position))
                wheels[i] = ss_drive_along(
                    now->physics, body, ss_sub(world.ball.position, body->position), SS_FULL_SPEED);
        }
        ss_world_step(now->physics, &world, wheels);
        if (is_conceded(&world)) /* A later goal leaves more time to find a way out. */
            return risk + GOAL_RISK - 2.0 * t / TRIAL_CYCLES;
        risk += 0.5 / TRIAL_CYCLES * danger_at(world.ball.position) +
                risk_of_fouls(now, &world, players);
    }
    return risk < bound ? risk + risk_afterwards(now->physics, &world) : risk;
}

/* Up to `most` of the robots `among`, within reach of the ball. Those in `kept` count as nearer. */
static unsigned nearest_robots(const situation *now, unsigned among, int most, double reach,
                               unsigned kept)
{
    unsigned chosen = 0;
    for (; most > 0; most--) {
        unsigned best = 0;
        double least = reach;
        for (int i = 0; i < SS_ROBOTS; i++) {
            double distance =
                ss_distance(drifted(&now->robots[i], 3), now->forecast.path[3]) - 5 * has(kept, i);
            if (now->present[i] && has(among & ~chosen, i) && distance < least) {
                least = distance;
                best = 1U << i;
            }
        }
        chosen |= best;
    }
    return chosen;
}

static bool is_scrum(const situation *now, bool under_way)
{
    int slack = under_way ? 4 : 0;
    ss_vec ball = now->forecast.path[5];
    return now->tuning->lookahead > 1 && now->tuning->scrum_depth > 0 && now->present[KEEPER] &&
           now->view->restart.kind != SS_SHOOT_OUT &&
           ball.x < -SS_FIELD_X + now->tuning->scrum_depth + slack && fabs(ball.y) < 75 + slack &&
           now->their_arrival < CONTESTED_WITHIN + slack;
}

/* Robots far from the ball can change little, and get fewer of the trials. */
static int choose_robot(scrum *self, const situation *now)
{
    for (;;) {
        int robot = draw(&self->random, SS_TEAM_SIZE);
        if (has(self->players, robot) &&
            (ss_distance(now->robots[robot].position, now->ball) < 25 ||
             draw(&self->random, 4) == 0))
            return robot;
    }
}

static void improve_plan(scrum *self, const situation *now, const ss_world *start)
{
    double least = risk_of(now, *start, self->players, self->plan, 1e9);
    for (int trials = TRIALS_PER_EFFORT * (int)now->tuning->effort; trials > 0; trials--) {
        scrum_plan next = self->plan;
        int robot = choose_robot(self, now);
        routine_vary(&next.routines[robot], now, robot, &self->random);
        double risk = risk_of(now, *start, self->players, next, least - NEW_PLAN_MARGIN);
        if (risk < least - NEW_PLAN_MARGIN) {
            least = risk;
            self->plan = next;
        }
    }
}

void scrum_play(scrum *self, const situation *now, ss_wheels wheels[SS_TEAM_SIZE])
{
    const unsigned keeper = 1U << KEEPER;
    const unsigned ours = (1U << SS_TEAM_SIZE) - 1;
    unsigned before = now->view->restart_age > 0 ? self->players : 0;
    self->players = 0;
    if (!is_scrum(now, before != 0))
        return;
    self->players = keeper | nearest_robots(now, ours & ~keeper, MOST_HELPERS,
                                            now->tuning->scrum_reach, before);
    unsigned opponents = nearest_robots(now, ~ours, MOST_OPPONENTS, OPPONENT_REACH, 0);
    ss_world start = now->view->world;
    for (int i = 0; i < SS_ROBOTS; i++)
        if (!has(self->players | opponents, i))
            start.robots[i].position.y = OFF_THE_FIELD;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (!has(before, i))
            self->plan.routines[i] = (routine){{REFLEX}};

    improve_plan(self, now, &start);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (has(self->players, i))
            wheels[i] = routine_step(&self->plan.routines[i], now, &start, i);
}
