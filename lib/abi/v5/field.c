#include "abi/v5/field.h"

static const units v5_units = {{0, 0}, -1, -1};

frame ss_v5_read_field(const v5_field *field)
{
    frame seen = {.ball = point_from_host(&v5_units, field->ball_x, field->ball_y)};
    for (int i = 0; i < SS_ROBOTS; i++) {
        const v5_robot *robot = &field->robots[i];
        seen.robots[i] = pose_from_host(&v5_units, robot->x, robot->y, robot->rotation);
    }
    return seen;
}

void ss_v5_write_poses(v5_field *field, ss_vec ball, const ss_pose *robots, int count)
{
    field->ball_x = (float)-ball.x;
    field->ball_y = (float)-ball.y;
    for (int i = 0; i < count; i++) {
        field->robots[i].x = (float)-robots[i].position.x;
        field->robots[i].y = (float)-robots[i].position.y;
        field->robots[i].rotation = (float)heading_to_host(&v5_units, robots[i].heading);
    }
}

void ss_v5_write_wheels(v5_field *field, const ss_wheels wheels[SS_TEAM_SIZE])
{
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        field->robots[i].left = (float)wheels[i].left;
        field->robots[i].right = (float)wheels[i].right;
    }
}

ss_formation ss_v5_read_formation(const v5_field *field)
{
    frame placed = ss_v5_read_field(field);
    ss_formation formation = {.ball = placed.ball};
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        formation.robots[i] = placed.robots[i];
    return formation;
}

_Static_assert(V5_GOAL_KICK == (int)SS_GOAL_KICK && V5_PENALTY == (int)SS_PENALTY, "same numbers");

v5_judge_result ss_v5_judge(const ss_restart *restart)
{
    int type = is_penalty(restart->kind) ? V5_PENALTY : (int)restart->kind;
    if (restart->kind == SS_FREE_BALL)
        type = (restart->ours ? V5_RIGHT_TOP : V5_LEFT_TOP) + (restart->ball.y > 0);
    return (v5_judge_result){type, restart->ours ? V5_SELF : V5_OPPONENT};
}

ss_restart ss_v5_read_judge(const v5_judge_result *result)
{
    int type = result->type;
    if (type >= V5_RIGHT_TOP && type <= V5_LEFT_BOTTOM)
        return make_restart(SS_FREE_BALL, type <= V5_RIGHT_BOTTOM,
                            type == V5_RIGHT_TOP || type == V5_LEFT_TOP ? -1 : 1);
    bool alike = type == V5_GOAL_KICK || type == V5_PENALTY;
    return make_restart(alike ? (ss_restart_kind)type : SS_KICK_OFF, result->actor == V5_SELF, 0);
}

ss_placement ss_v5_read_placement(ss_rules rules, ss_restart restart, const v5_field *field)
{
    ss_placement placement = {.restart = restart, .second = !places_first(rules, &restart)};
    if (!placement.second)
        return placement; /* The field is stale. */
    frame seen = ss_v5_read_field(field);
    if (restart.kind == SS_GOAL_KICK)
        placement.restart.ball = seen.ball;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        placement.opponents[i] = seen.robots[SS_TEAM_SIZE + i];
    return placement;
}
