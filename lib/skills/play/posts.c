/* Where the robots off the ball wait, and how they get there. */
#include <simurosot/drive.h>

#include "skills/play/search.h"

#define ROBOT_CLEARANCE 12.5
#define BALL_CLEARANCE 11.0
#define OBSTACLE_RANGE 45.0
#define CROSS_BLOCK ss_xy(-87, 15) /* Where the defender meets a cross from the corner. */
#define WIDEST_BLOCK 34.0
#define DEEPEST_COVER                                                                              \
    (-65.0) /* Outside our penalty area, where a third field player is a foul.                     \
             */
#define DEEPEST_POACHER (-45.0)
#define POACHERS_ROOM 25.0 /* It keeps so far from a ball in the middle. */
#define STUCK_DISTANCE 3.0

enum {
    DEFENDERS_FORESIGHT = 6,
    FORESIGHT = 10,
    SHOT_CYCLES = 40,
    TRUSTED_LEAD = 15,
    STUCK_CYCLES = 14,
    ESCAPE_CYCLES = 7
};

/* On the line of a shot, side on, so that it can slide across like a second keeper. */
static ss_pose defender_post(const situation *now)
{
    const ss_vec *path = now->forecast.path;
    ss_vec ball = path[DEFENDERS_FORESIGHT];
    double depth = now->tuning.block_depth + now->tuning.press * greater(ball.x, 0);
    double x = depth - SS_FIELD_X;
    if (ball.x < x + SS_ROBOT_SIDE && fabs(ball.y) > SS_GOAL_AREA_Y + SS_ROBOT_SIDE)
        return (ss_pose){{CROSS_BLOCK.x, CROSS_BLOCK.y * sign_of(ball.y)}, SS_PI / 2};
    double y = ball.y * depth / greater(ball.x + SS_FIELD_X, depth);
    for (int t = 1; t < SHOT_CYCLES && now->ball.x >= x + BODY_REACH; t++) {
        if (path[t].x < x + BODY_REACH) {
            y = t < now->their_arrival + TRUSTED_LEAD ? path[t].y : y;
            break;
        }
    }
    return (ss_pose){{x, limit(y, WIDEST_BLOCK)}, SS_PI / 2};
}

static ss_pose facing(ss_vec place, ss_vec point)
{
    return (ss_pose){ss_inside_walls(place), ss_angle(ss_sub(point, place))};
}

static ss_pose cover_post(const situation *now)
{
    ss_vec ball = now->forecast.path[FORESIGHT];
    ss_vec place = ss_along(ball, ss_unit(ss_sub(ss_xy(-SS_FIELD_X, ball.y / 2), ball)),
                            now->tuning.cover_gap);
    return facing(place.x < DEEPEST_COVER ? ss_xy(DEEPEST_COVER, ball.y / 2) : place, ball);
}

static ss_pose poacher_post(const situation *now)
{
    const skill_parameters *tuning = &now->tuning;
    ss_vec ball = now->forecast.path[FORESIGHT];
    double x = ss_clamp(ball.x - tuning->poach_gap, DEEPEST_POACHER,
                        tuning->passing > 0 ? tuning->poach_x : 0);
    ss_vec place = {x, -tuning->poach_y * limit(ball.y / SS_GOAL_Y, 1)};
    if (fabs(ball.y) < POACHERS_ROOM && ss_distance(place, ball) < POACHERS_ROOM)
        place.y = ball.y - POACHERS_ROOM * sign_of(ball.y);
    return facing(place, THEIR_GOAL);
}

ss_pose ss_post_of(ss_skills *skills, const ss_view *view, ss_role role)
{
    const situation *now = look_at(skills, view);
    if (role == SS_ROLE_DEFENDER)
        return defender_post(now);
    return role == SS_ROLE_POACHER ? poacher_post(now) : cover_post(now);
}

/* From the corner, the way to a post leads round the area that this robot may not enter. */
static ss_vec round_our_areas(ss_vec from, ss_vec target)
{
    double edge = target.x < -SS_PENALTY_AREA_X ? BODY_REACH - SS_GOAL_AREA_X
                                                : BODY_REACH - SS_PENALTY_AREA_X;
    bool in_the_way =
        from.x < edge && fabs(from.y) > SS_GOAL_AREA_Y && fabs(target.y - from.y) > SS_ROBOT_SIDE;
    return in_the_way ? ss_xy(edge + SS_ROBOT_SIDE, from.y) : target;
}

/* Only the nearest obstacle counts; the next one's turn comes later. */
static ss_vec round_obstacles(const situation *now, int robot, ss_vec target)
{
    ss_vec from = robot_of(now, robot)->position;
    ss_vec way = target;
    double nearest = OBSTACLE_RANGE;
    for (int i = 0; i <= SS_ROBOTS; i++) {
        bool is_ball = i == SS_ROBOTS;
        if (i == robot ||
            (is_ball ? now->ball.x > greater(from.x, target.x) : !has(now->present, i)))
            continue;
        ss_vec obstacle = is_ball ? now->forecast.path[4] : drifted(robot_of(now, i), 3);
        double distance = ss_distance(from, obstacle);
        if (distance >= nearest)
            continue;
        ss_vec round =
            ss_steer_round(from, target, obstacle, is_ball ? BALL_CLEARANCE : ROBOT_CLEARANCE);
        if (round.x != target.x || round.y != target.y) {
            nearest = distance;
            way = round;
        }
    }
    return way;
}

/* A robot that pushes hard and gets nowhere spins itself free, in the direction that would send
 * a ball beside it up the field. */
static ss_wheels unstick(headway *trying, const situation *now, ss_vec at, ss_wheels wheels)
{
    bool escaping = trying->cycles >= STUCK_CYCLES;
    bool at_ease = fabs(wheels.left + wheels.right) < SS_WHEEL_MAX ||
                   ss_distance(at, trying->since) > STUCK_DISTANCE;
    if (trying->cycles >= STUCK_CYCLES + ESCAPE_CYCLES || now->view.restart_age == 0 ||
        (!escaping && at_ease))
        *trying = (headway){at, 0};
    if (++trying->cycles <= STUCK_CYCLES)
        return wheels;
    double spin = SS_WHEEL_MAX * sign_of(at.y - now->ball.y);
    return (ss_wheels){-spin, spin};
}

ss_wheels ss_go_to_post(ss_skills *skills, const ss_view *view, int robot, ss_pose post)
{
    const situation *now = look_at(skills, view);
    if (!is_ours(robot) || !ss_on_field(post.position))
        return (ss_wheels){0, 0};
    skills->intents[robot].post = post;
    give_duty(skills, robot, HOLD_POST, false);
    const ss_robot *body = robot_of(now, robot);
    ss_vec way = round_obstacles(now, robot, round_our_areas(body->position, post.position));
    bool direct = way.x == post.position.x && way.y == post.position.y;
    ss_wheels wheels =
        direct ? ss_stand_at(now->physics, body, post) : ss_drive_to(now->physics, body, way);
    return unstick(&skills->headways[robot], now, body->position, wheels);
}
