#include "network/actions.h"

#include "network/goal_line.h"
#include "skills/approach.h"

#define FULL SS_FULL_SPEED
#define DIAGONAL 0.7071
#define ARC_RADIUS 11.0
#define LEAN 0.3 /* Of the face, against each cm a cycle with which the ball crosses the line. */
#define BENDING_CYCLES 2.0 /* An order is straight, so it turns ahead by so much of the arc. */
#define MOST_BEND 0.8

/* A stored network knows these by name, so an action may be added but never changed. */
static const struct {
    const char *name;
    bearing way;
    ss_vec turn; /* From that way. */
    double speed;
    double reach; /* 0 for the way's own. */
    double spin;
    bool snaps;
    int wait;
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
    {"ball_left_5", TO_THE_BALL, {0.996, 0.087}, FULL},
    {"ball_right_5", TO_THE_BALL, {0.996, -0.087}, FULL},
    {"ahead_left_7", AHEAD, {0.993, 0.122}, FULL},
    {"ahead_right_7", AHEAD, {0.993, -0.122}, FULL},
    {"dribble", TO_THE_BALL, {1, 0}, 2.2},
    {"touch", TO_THE_BALL, {1, 0}, 0.5},
    {"creep_ahead", AHEAD, {1, 0}, 1},
    {"creep_back", AHEAD, {-1, 0}, 1},
    {"flick_left_1", AHEAD, {1, 0}, FULL, .spin = 1, .wait = 1},
    {"flick_right_1", AHEAD, {1, 0}, FULL, .spin = -1, .wait = 1},
    {"flick_left_2", AHEAD, {1, 0}, FULL, .spin = 1, .wait = 2},
    {"flick_right_2", AHEAD, {1, 0}, FULL, .spin = -1, .wait = 2},
    {"pass_arc", PASS_ARC, {1, 0}, FULL},
    {"cross_arc", CROSS_ARC, {1, 0}, FULL},
    {"lurk", TO_LURK, {1, 0}, FULL},
    [ACTION_SHADOW] = {"shadow", TO_SHADOW, {1, 0}, FULL},
};

const char *ss_action_name(int action)
{
    return actions[action].name;
}

const char *ss_action_word(int action)
{
    static const char *const words[WAYS] = {"run",    "drive", "chase", "circle", "guard", "lurk",
                                            "shadow", "shoot", "shoot", "pass",   "cross"};
    if (actions[action].spin != 0)
        return actions[action].wait ? "flick" : "spin";
    return actions[action].speed > 0 ? words[actions[action].way] : "wait";
}

static ss_vec pair_in(const float pair[2][LANES], int lane)
{
    return ss_xy(pair[0][lane], pair[1][lane]);
}

static ss_vec arc_towards(const observation *seen, int lane, ss_vec aim)
{
    ss_vec ball = pair_in(seen->meeting, lane);
    ss_vec line = ss_unit(ss_sub(aim, ball));
    double lean = limit(-LEAN * ss_cross(line, pair_in(seen->ball_velocity, lane)), 1);
    ss_vec shot = ss_unit(ss_along(line, ss_left(line), lean));
    ss_vec contact = ss_along(ball, shot, -BODY_REACH);
    ss_vec at = pair_in(seen->place, lane);
    double speed = seen->speed[lane];
    if (squared_distance(at, contact) < square(speed + ACTION_CYCLES))
        return shot;
    approach way = approach_to(at, contact, shot, ARC_RADIUS);
    return ss_unit(ss_along(way.direction, ss_left(way.direction),
                            limit(BENDING_CYCLES * way.curvature * speed, MOST_BEND)));
}

/* Between the side's mirrored view and its own frame, either way. */
static ss_vec unmirrored(const observation *seen, int lane, ss_vec vector)
{
    return ss_xy(seen->signs[0][lane] * vector.x, seen->signs[1][lane] * vector.y);
}

double ss_aim_arc_shot(observation *seen, int lane, ss_vec aim)
{
    aim = unmirrored(seen, lane, aim);
    seen->ways[NEAR_ARC][0][lane] = (float)aim.x;
    seen->ways[NEAR_ARC][1][lane] = (float)aim.y;
    ss_vec line = ss_unit(ss_sub(aim, pair_in(seen->meeting, lane)));
    ss_vec velocity = to_frame(pair_in(seen->ball_velocity, lane), line);
    return velocity.x - fabs(velocity.y);
}

order ss_order_for(const observation *seen, int lane, int action)
{
    bearing taken = actions[action].way;
    ss_vec way = pair_in(seen->ways[taken], lane);
    ss_vec direction =
        from_frame(actions[action].turn, taken >= NEAR_ARC ? arc_towards(seen, lane, way) : way);
    double reach = actions[action].reach > 0 ? actions[action].reach : seen->reaches[taken][lane];
    return (order){unmirrored(seen, lane, direction),
                   actions[action].speed,
                   ss_dot(direction, pair_in(seen->place, lane)) + reach,
                   seen->signs[0][lane] * seen->signs[1][lane] * actions[action].spin,
                   actions[action].snaps,
                   actions[action].wait};
}
