#include "plan/moves.h"

#include <simurosot/drive.h>

#include "skills/steer.h"

#define FULL SS_FULL_SPEED
#define DIAGONAL 0.7071

/* The networks were fitted to this list. A change needs `tools/train --afresh`. */
static const struct {
    bearing way;
    ss_vec turn; /* From that way. */
    double speed;
    double reach; /* 0 for the way's own. */
    double spin;
    bool snaps;
} moves[MOVES] = {
    [MOVE_BRAKE] = {UP_THE_FIELD},
    [MOVE_AT_BALL] = {TO_THE_BALL, {1, 0}, FULL},
    [MOVE_ARC_SHOT] = {NEAR_ARC, {1, 0}, FULL},
    [MOVE_FAR_ARC_SHOT] = {FAR_ARC, {1, 0}, FULL},
    [MOVE_GUARD] = {TO_GUARD, {1, 0}, FULL},
    {BEHIND_THE_BALL, {1, 0}, FULL},
    {TO_THE_BALL, {1, 0}, 0},
    {TO_THE_BALL, {1, 0}, 1.2},
    {TO_THE_BALL, {0.98, 0.2}, FULL},
    {TO_THE_BALL, {0.98, -0.2}, FULL},
    {TO_THE_BALL, {0.88, 0.475}, FULL},
    {TO_THE_BALL, {0.88, -0.475}, FULL},
    {TO_THE_BALL, {0.54, 0.842}, FULL},
    {TO_THE_BALL, {0.54, -0.842}, FULL},
    {AHEAD, {1, 0}, FULL},
    {AHEAD, {-1, 0}, FULL},
    {AHEAD, {0.94, 0.341}, FULL},
    {AHEAD, {0.94, -0.341}, FULL},
    {UP_THE_FIELD, {1, 0}, FULL},
    {UP_THE_FIELD, {DIAGONAL, DIAGONAL}, FULL},
    {UP_THE_FIELD, {0, 1}, FULL},
    {UP_THE_FIELD, {-DIAGONAL, DIAGONAL}, FULL},
    {UP_THE_FIELD, {-1, 0}, FULL},
    {UP_THE_FIELD, {-DIAGONAL, -DIAGONAL}, FULL},
    {UP_THE_FIELD, {0, -1}, FULL},
    {UP_THE_FIELD, {DIAGONAL, -DIAGONAL}, FULL},
    {UP_THE_FIELD, {0, 1}, FULL, 3},
    {UP_THE_FIELD, {0, -1}, FULL, 3},
    {.spin = 1},
    {.spin = -1},
    {.spin = 1, .snaps = true},
    {.spin = -1, .snaps = true},
};

order ss_order_for(const sight *seen, int lane, int move)
{
    bearing taken = moves[move].way;
    ss_vec signs = {seen->signs[0][lane], seen->signs[1][lane]};
    ss_vec direction =
        from_frame(moves[move].turn, ss_xy(seen->ways[taken][0][lane], seen->ways[taken][1][lane]));
    double reach = moves[move].reach > 0 ? moves[move].reach : seen->reaches[taken][lane];
    return (order){{signs.x * direction.x, signs.y * direction.y},
                   moves[move].speed,
                   ss_dot(direction, ss_xy(seen->place[0][lane], seen->place[1][lane])) + reach,
                   signs.x * signs.y * moves[move].spin,
                   moves[move].snaps};
}

ss_wheels ss_obey(const ss_physics *physics, const ss_robot *robot, order *given)
{
    ss_vec axis = direction_of_wrapped(wrapped(robot->heading));
    if (given->snaps) {
        /* A wheel at exactly 0 brakes while the other runs backwards, however slowly. */
        given->snaps = false;
        return given->spin * ss_dot(robot->velocity, axis) > 0 ? (ss_wheels){0, -1e-3}
                                                               : (ss_wheels){-1e-3, 0};
    }
    if (given->spin != 0)
        return (ss_wheels){-given->spin * SS_WHEEL_MAX, given->spin * SS_WHEEL_MAX};
    if (given->direction.x == 0 && given->direction.y == 0)
        return (ss_wheels){0, 0};
    double left = given->stop - ss_dot(robot->position, given->direction);
    return legal_wheels(steer(physics, robot, axis, nearer_face(robot, axis, given->direction),
                              given->direction, limit(ARRIVING * left, given->speed), 0));
}
