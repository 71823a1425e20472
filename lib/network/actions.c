#include "network/actions.h"

#include <simurosot/drive.h>

#define FULL SS_FULL_SPEED
#define DIAGONAL 0.7071

/* A stored network knows these by name, so an action may be added but never changed. */
static const struct {
    const char *name;
    bearing way;
    ss_vec turn; /* From that way. */
    double speed;
    double reach; /* 0 for the way's own. */
    double spin;
    bool snaps;
} actions[ACTIONS] = {
    [ACTION_BRAKE] = {"brake", UP_THE_FIELD},
    [ACTION_AT_BALL] = {"at_ball", TO_THE_BALL, {1, 0}, FULL},
    [ACTION_ARC_SHOT] = {"near_arc", NEAR_ARC, {1, 0}, FULL},
    [ACTION_FAR_ARC_SHOT] = {"far_arc", FAR_ARC, {1, 0}, FULL},
    [ACTION_GUARD] = {"guard", TO_GUARD, {1, 0}, FULL},
    {"behind_ball", BEHIND_THE_BALL, {1, 0}, FULL},
    {"face_ball", TO_THE_BALL, {1, 0}, 0},
    {"creep_to_ball", TO_THE_BALL, {1, 0}, 1.2},
    {"ball_left_12", TO_THE_BALL, {0.98, 0.2}, FULL},
    {"ball_right_12", TO_THE_BALL, {0.98, -0.2}, FULL},
    {"ball_left_28", TO_THE_BALL, {0.88, 0.475}, FULL},
    {"ball_right_28", TO_THE_BALL, {0.88, -0.475}, FULL},
    {"ball_left_57", TO_THE_BALL, {0.54, 0.842}, FULL},
    {"ball_right_57", TO_THE_BALL, {0.54, -0.842}, FULL},
    {"ahead", AHEAD, {1, 0}, FULL},
    {"back", AHEAD, {-1, 0}, FULL},
    {"ahead_left", AHEAD, {0.94, 0.341}, FULL},
    {"ahead_right", AHEAD, {0.94, -0.341}, FULL},
    {"run_0", UP_THE_FIELD, {1, 0}, FULL},
    {"run_45", UP_THE_FIELD, {DIAGONAL, DIAGONAL}, FULL},
    {"run_90", UP_THE_FIELD, {0, 1}, FULL},
    {"run_135", UP_THE_FIELD, {-DIAGONAL, DIAGONAL}, FULL},
    {"run_180", UP_THE_FIELD, {-1, 0}, FULL},
    {"run_225", UP_THE_FIELD, {-DIAGONAL, -DIAGONAL}, FULL},
    {"run_270", UP_THE_FIELD, {0, -1}, FULL},
    {"run_315", UP_THE_FIELD, {DIAGONAL, -DIAGONAL}, FULL},
    {"nudge_90", UP_THE_FIELD, {0, 1}, FULL, 3},
    {"nudge_270", UP_THE_FIELD, {0, -1}, FULL, 3},
    {"spin_left", .spin = 1},
    {"spin_right", .spin = -1},
    {"snap_left", .spin = 1, .snaps = true},
    {"snap_right", .spin = -1, .snaps = true},
};

const char *ss_action_name(int action)
{
    return actions[action].name;
}

order ss_order_for(const observation *seen, int lane, int action)
{
    bearing taken = actions[action].way;
    ss_vec signs = {seen->signs[0][lane], seen->signs[1][lane]};
    ss_vec direction = from_frame(actions[action].turn,
                                  ss_xy(seen->ways[taken][0][lane], seen->ways[taken][1][lane]));
    double reach = actions[action].reach > 0 ? actions[action].reach : seen->reaches[taken][lane];
    return (order){{signs.x * direction.x, signs.y * direction.y},
                   actions[action].speed,
                   ss_dot(direction, ss_xy(seen->place[0][lane], seen->place[1][lane])) + reach,
                   signs.x * signs.y * actions[action].spin,
                   actions[action].snaps};
}
