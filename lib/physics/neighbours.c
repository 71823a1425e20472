#include "physics/ball.h"
#include "physics/collide.h"

/* No two bodies close by more than this in a substep. A hit on a turning robot needs short ones.
 * The ball's are finer, because a small error at a touch grows all along its run. */
#define ROBOT_TRAVEL 1.8
#define BALL_TRAVEL 0.9
#define SLACK 0.4

/* A band is wider than two robots and their moves, so only neighbouring bands can meet. */
#define BAND_WIDTH 19.0
enum {
    BANDS = 17
};

/* Within 4% of the length, and much quicker than a square root. */
static inline double rough_length(ss_vec v)
{
    return 0.96 * greater(fabs(v.x), fabs(v.y)) + 0.4 * lesser(fabs(v.x), fabs(v.y));
}

/* The most that turning moves a corner in this cycle. */
static inline double swing_of(const body *robot)
{
    return fabs(robot->motion->turn_rate) * HALF_DIAGONAL;
}

/* The farthest that a robot can reach along a unit vector during this cycle, from its centre. */
static inline double reach_along(const body *robot, ss_vec direction)
{
    return lesser(HALF_DIAGONAL, half_width(robot, direction) + swing_of(robot)) +
           greater(0, ss_dot(robot->motion->velocity, direction));
}

/* The normal of the side that looks most along an offset. */
static inline ss_vec facing_side(const body *robot, ss_vec offset)
{
    ss_vec local = to_frame(offset, robot->axis);
    double front = fabs(local.x) > fabs(local.y);
    return from_frame(ss_xy(copysign(front, local.x), copysign(1 - front, local.y)), robot->axis);
}

static inline void needs_substeps(step_context *now, int robot, double count)
{
    now->substeps[robot] = greater(now->substeps[robot], count);
}

static void look_for_walls(step_context *now, int index)
{
    const body *robot = &now->robots[index];
    ss_vec at = robot->motion->position;
    double margin = now->physics->wall.margin + 0.05;
    double x = fabs(at.x) + reach_along(robot, ss_xy(sign_of(at.x), 0)) + margin;
    double y = fabs(at.y) + reach_along(robot, ss_xy(0, sign_of(at.y))) + margin;
    double end = SS_FIELD_X + (y < SS_GOAL_Y ? now->physics->goal_depth : 0);
    if (x < end && y < SS_FIELD_Y && x + y < SS_FIELD_X + SS_FIELD_Y - 12)
        return;
    now->at_wall |= 1U << index;
    needs_substeps(now, index,
                   (rough_length(robot->motion->velocity) + swing_of(robot)) * (1 / ROBOT_TRAVEL));
}

static void look_for_ball(step_context *now, int index, const ss_ball *ball)
{
    const body *robot = &now->robots[index];
    ss_vec offset = ss_sub(ball->position, robot->motion->position);
    /* A wall or another robot may turn the ball, so its whole speed counts. */
    ss_vec towards = facing_side(robot, offset);
    double reach =
        reach_along(robot, towards) + rough_length(ball->velocity) + now->physics->ball.margin;
    if (ss_dot(offset, towards) > reach + SLACK)
        return;
    now->at_ball |= 1U << index;
    needs_substeps(
        now, index,
        (rough_length(ss_sub(ball->velocity, robot->motion->velocity)) + swing_of(robot)) *
            (1 / BALL_TRAVEL));
}

/* Whether a gap along a unit vector from a to b stays open all through this cycle. */
static inline bool stay_apart(const body *a, const body *b, ss_vec offset, ss_vec direction)
{
    return ss_dot(offset, direction) >
           reach_along(a, direction) + reach_along(b, turned(direction)) + SLACK;
}

static void look_at_pair(step_context *now, int i, int j)
{
    const body *a = &now->robots[i];
    const body *b = &now->robots[j];
    ss_vec offset = ss_sub(b->motion->position, a->motion->position);
    if (stay_apart(a, b, offset, facing_side(a, offset)))
        return;
    now->neighbours[i] |= 1U << j;
    now->neighbours[j] |= 1U << i;
    needs_substeps(now, i,
                   (rough_length(ss_sub(a->motion->velocity, b->motion->velocity)) + swing_of(a) +
                    swing_of(b)) *
                       (1 / ROBOT_TRAVEL));
}

static inline int band_of(double coordinate)
{
    return (int)ss_clamp(coordinate * (1 / BAND_WIDTH) + 0.5 * BANDS, 1, BANDS - 2);
}

static inline unsigned around(const unsigned short *band)
{
    return (unsigned)(band[-1] | band[0] | band[1]);
}

void ss_find_neighbours(step_context *now, const ss_robot *robots, const ss_ball *ball)
{
    /* A circle round each robot's whole move, and the sets of robots in each band of the field. */
    ss_vec centres[SS_ROBOTS];
    double radii[SS_ROBOTS];
    unsigned short columns[BANDS] = {0};
    unsigned short rows[BANDS] = {0};
    double ball_reach = now->physics->ball.margin + fabs(ball->velocity.x) + fabs(ball->velocity.y);
    for (int i = 0; i < SS_ROBOTS; i++) {
        if (!(now->present >> i & 1))
            continue;
        const ss_robot *robot = &robots[i];
        ss_vec centre = centres[i] = ss_along(robot->position, robot->velocity, 0.5);
        radii[i] =
            HALF_DIAGONAL + 0.5 * (SLACK + fabs(robot->velocity.x) + fabs(robot->velocity.y));
        if (!clear_of_walls(centre, radii[i] + SLACK))
            look_for_walls(now, i);
        if (squared_distance(centre, ball->position) < square(radii[i] + ball_reach + SLACK))
            look_for_ball(now, i, ball);

        unsigned short *column = &columns[band_of(centre.x)];
        unsigned short *row = &rows[band_of(centre.y)];
        for (unsigned near = around(column) & around(row); near;) {
            int other = take_lowest(&near);
            if (squared_distance(centre, centres[other]) < square(radii[i] + radii[other]))
                look_at_pair(now, other, i);
        }
        *column |= (unsigned short)(1U << i);
        *row |= (unsigned short)(1U << i);
    }
}
