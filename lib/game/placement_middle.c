/* The Middle League tests centres, and throws an illegal robot somewhere into a box. */
#include "core/restart.h"
#include "game/placement.h"
#include "physics/outline.h"

#define SPARE_DISTANCE 12.0

static area spare_box(const ss_restart *restart)
{
    if (restart->kind == SS_FREE_BALL)
        return restart->ball.y > 0 ? (area){{-70, -40}, {70, -5}} : (area){{-70, 5}, {70, 40}};
    if (is_penalty(restart->kind))
        return restart->ours ? (area){{-70, -40}, {-10, 40}} : (area){{10, -40}, {70, 40}};
    return (area){{-70, -80}, {-30, 80}};
}

static bool is_spare(ss_vec spot, const ss_placement *placement, const ss_formation *formation)
{
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (ss_distance(spot, formation->robots[i].position) < SPARE_DISTANCE ||
            (placement->second &&
             ss_distance(spot, placement->opponents[i].position) < SPARE_DISTANCE))
            return false;
    return true;
}

static ss_vec spare_spot(const ss_placement *placement, const ss_formation *formation,
                         ss_random *random)
{
    area box = spare_box(&placement->restart);
    ss_vec spot = box.low;
    for (int tries = 0; tries < 1000; tries++) {
        spot.x = ss_random_between(random, box.low.x, box.high.x);
        spot.y = ss_random_between(random, box.low.y, box.high.y);
        if (is_spare(spot, placement, formation))
            break;
    }
    return spot;
}

static bool is_in_closed_part(const ss_restart *restart, ss_vec at, int robot)
{
    if (restart->kind == SS_KICK_OFF) {
        bool in_circle = ss_length(at) <= SS_CIRCLE_RADIUS;
        return restart->ours ? at.x >= 0 && !in_circle : at.x >= 0 || in_circle;
    }
    if (restart->kind == SS_FREE_BALL)
        return at.x * restart->ball.x >= 0 && at.y * restart->ball.y >= 0 &&
               !(restart->ours && robot == 0);
    if (restart->kind == SS_GOAL_KICK)
        return !restart->ours && at.x >= 0;
    return restart->ours ? at.x >= 0 : at.x <= 0;
}

static misplacing fault_of(const ss_placement *placement, ss_pose pose, int robot)
{
    for (int i = 0; i < SS_TEAM_SIZE && placement->second && placement->restart.kind != SS_KICK_OFF;
         i++)
        if (ss_robots_touch(ss_rule_book(SS_RULES_MIDDLE), pose, placement->opponents[i]))
            return ON_ANOTHER_ROBOT;
    return is_in_closed_part(&placement->restart, pose.position, robot) ? IN_A_CLOSED_PART
                                                                        : WELL_PLACED;
}

static correction place_keeper(ss_pose *keeper)
{
    ss_vec was = keeper->position;
    if (was.x <= -SS_GOAL_AREA_X && fabs(was.y) <= SS_GOAL_Y)
        keeper->position.x = ss_clamp(was.x, -115, -105);
    else
        *keeper = (ss_pose){{-105, 0}, SS_PI / 2};
    return (correction){ss_distance(was, keeper->position) > 1e-3, 0};
}

static correction choose_kicker(const ss_formation *formation)
{
    int nearest = 0;
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        if (ss_distance(formation->robots[i].position, formation->ball) <
            ss_distance(formation->robots[nearest].position, formation->ball))
            nearest = i;
    return (correction){0, nearest};
}

static correction choose_contestant(ss_formation *formation)
{
    ss_vec spot = {formation->ball.x - 30, formation->ball.y};
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_vec offset = ss_sub(formation->robots[i].position, spot);
        if (fabs(offset.x) <= 5 && fabs(offset.y) <= 5)
            return (correction){0, i};
    }
    formation->robots[4].position = spot;
    return (correction){1 << 4, 4};
}

static correction place_goal_kick_ball(ss_vec *ball)
{
    if (ball->x >= -SS_FIELD_X && ball->x < -SS_GOAL_AREA_X && fabs(ball->y) <= SS_GOAL_AREA_Y)
        return (correction){0, -1};
    *ball = ss_xy(-96, 0);
    return (correction){BALL_MOVED, -1};
}

correction ss_correct_middle(const ss_placement *placement, ss_random *random,
                             ss_formation *formation)
{
    const ss_restart *restart = &placement->restart;
    correction result = {0, -1};
    if (is_penalty(restart->kind))
        result = restart->ours ? choose_kicker(formation) : place_keeper(&formation->robots[0]);
    else if (restart->kind == SS_FREE_BALL)
        result = choose_contestant(formation);
    else if (restart->kind == SS_GOAL_KICK && restart->ours)
        result = place_goal_kick_ball(&formation->ball);

    for (int i = 0; i <= SS_TEAM_SIZE; i++)
        result.faults[i] = result.moved >> i & 1 ? NOT_ON_ITS_SPOT : WELL_PLACED;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        misplacing fault = fault_of(placement, formation->robots[i], i);
        if (i == result.player || fault == WELL_PLACED)
            continue;
        formation->robots[i].position = spare_spot(placement, formation, random);
        note_fault(&result, i, fault);
    }
    return result;
}
