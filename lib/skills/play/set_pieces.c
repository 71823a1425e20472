/* Set pieces are only placements. From there the search plays what is in front of it, so a robot
 * that the host has put somewhere else spoils nothing. */
#include "skills/play/memory.h"

enum {
    KICKER = 4
};

static ss_pose run_up(ss_vec ball, double distance, double angle)
{
    return (ss_pose){ss_along(ball, ss_direction(angle), -distance), angle};
}

static void face(ss_pose *robot, ss_vec point)
{
    robot->heading = ss_angle(ss_sub(point, robot->position));
}

/* The second team to place must keep clear of the first. */
static void make_room(const ss_placement *placement, ss_pose *robot)
{
    for (int tries = 0; tries < 4; tries++)
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            if (ss_distance(robot->position, placement->opponents[i].position) < 12.1)
                robot->position.x -= 5;
}

static void attack_from(const skill_parameters *tuning, const ss_restart *restart,
                        ss_formation *formation)
{
    ss_pose *robots = formation->robots;
    if (restart->kind == SS_KICK_OFF) {
        robots[KICKER] = run_up(restart->ball, tuning->kick_off_run, tuning->kick_off_angle);
        robots[2] = (ss_pose){{-6, 45}, 0};
        robots[3] = (ss_pose){{-6, -34}, 0};
    } else if (restart->kind == SS_GOAL_KICK) {
        formation->ball = ss_xy(-96.5, 23);
        robots[KEEPER] = run_up(formation->ball, 12, 0.75);
        robots[1] = (ss_pose){{-84, -4}, SS_PI / 2};
        robots[2] = (ss_pose){{-86, 68}, 0};
        robots[3] = (ss_pose){{-35, 30}, 0.5};
        robots[KICKER] = (ss_pose){{-10, 0}, 0};
    } else {
        robots[KICKER] = run_up(restart->ball, tuning->penalty_run, tuning->penalty_angle);
    }
}

void ss_place_robots(const ss_skills *skills, const ss_placement *placement,
                     ss_formation *formation)
{
    const ss_restart *restart = &placement->restart;
    if (restart->ours && restart->kind != SS_FREE_BALL)
        attack_from(&skills->now.tuning, restart, formation);
    if (restart->kind == SS_GOAL_KICK && !restart->ours) {
        formation->robots[KICKER].position.y = 1.5 * restart->ball.y;
        formation->robots[2].position = ss_xy(-24, 62);
        formation->robots[3].position = ss_xy(-24, -62);
        face(&formation->robots[KICKER], restart->ball);
    }
    if (restart->kind == SS_FREE_BALL)
        for (int i = 2; i < KICKER; i++)
            face(&formation->robots[i], restart->ball);
    for (int i = 1; i < SS_TEAM_SIZE && placement->second; i++)
        if (i != KICKER || restart->kind == SS_GOAL_KICK)
            make_room(placement, &formation->robots[i]);
}
