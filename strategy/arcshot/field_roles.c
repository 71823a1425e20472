#include "roles.h"

#include "value.h"

#define ROBOT_CLEARANCE 12.5
#define BALL_CLEARANCE 11.0

static const ss_vec our_goal = {-SS_FIELD_X, 0};

/* On the line of a shot, side on, so that it can slide across like a second keeper. */
static ss_pose defender_post(const situation *now)
{
    ss_vec ball = now->forecast.path[6];
    double depth = now->tuning->block_depth + now->tuning->press * ss_clamp(ball.x, 0, 100);
    double x = our_goal.x + depth;
    if (ball.x < x + 8 && fabs(ball.y) > SS_GOAL_AREA_Y + 8) /* Against a cross from the corner. */
        return (ss_pose){{-87, 15 * side_of(ball.y)}, SS_PI / 2};
    double y = ball.y * depth / ss_clamp(ball.x - our_goal.x, depth, 300);
    for (int t = 1; t < 40; t++) {
        if (now->forecast.path[t].x < x + 6 && now->ball.x >= x + 6) {
            y = t < now->their_arrival + 15 ? now->forecast.path[t].y : y;
            break;
        }
    }
    return (ss_pose){{x, ss_clamp(y, -34, 34)}, SS_PI / 2};
}

static ss_pose facing(ss_vec place, ss_vec point)
{
    return (ss_pose){ss_inside_walls(place), ss_angle(ss_sub(point, place))};
}

ss_pose post_of(const situation *now, role job)
{
    const parameters *tuning = now->tuning;
    ss_vec ball = now->forecast.path[10];
    if (job == DEFENDER)
        return defender_post(now);
    /* These two stay out of our penalty area, where a third field player is a foul. */
    if (job == COVER) {
        ss_vec place = ss_along(ball, ss_unit(ss_sub(ss_xy(our_goal.x, 0.5 * ball.y), ball)),
                                tuning->cover_gap);
        if (place.x < -65)
            place = ss_xy(-65, 0.55 * ball.y);
        return facing(place, ball);
    }
    double x = ss_clamp(ball.x - tuning->poach_gap, -45, tuning->passing > 0 ? tuning->poach_x : 0);
    ss_vec place = {x, -tuning->poach_y * ss_clamp(ball.y / 15, -1, 1)};
    if (fabs(ball.y) < 25 && ss_distance(place, ball) < 25)
        place.y = ball.y - 25 * side_of(ball.y);
    return facing(place, ss_xy(SS_FIELD_X, 0));
}

ss_wheels take_post(const situation *now, int robot, ss_pose post)
{
    const ss_robot *body = &now->robots[robot];
    ss_vec target = post.position;
    /* From the corner, the way to a post leads round the area that this robot may not enter. */
    double edge = target.x < -SS_PENALTY_AREA_X ? -89 : -71;
    if (body->position.x < edge && fabs(body->position.y) > SS_GOAL_AREA_Y &&
        fabs(target.y - body->position.y) > 8)
        target = ss_xy(edge + 7, body->position.y);

    /* Only the nearest obstacle counts; the next one's turn comes later. */
    ss_vec way = target;
    double nearest = 45;
    for (int i = 0; i <= SS_ROBOTS; i++) {
        bool is_ball = i == SS_ROBOTS;
        if (i == robot ||
            (is_ball ? now->ball.x > body->position.x + 3 && post.position.x < now->ball.x
                     : !now->present[i]))
            continue;
        ss_vec obstacle = is_ball ? now->forecast.path[4] : drifted(&now->robots[i], 3);
        double distance = ss_distance(body->position, obstacle);
        if (distance >= nearest)
            continue;
        ss_vec round = ss_steer_round(body->position, target, obstacle,
                                      is_ball ? BALL_CLEARANCE : ROBOT_CLEARANCE);
        if (round.x != target.x || round.y != target.y) {
            nearest = distance;
            way = round;
        }
    }
    if (way.x != post.position.x || way.y != post.position.y)
        return ss_drive_to(now->physics, body, way);
    return ss_stand_at(now->physics, body, post);
}

static bool is_shot_on_its_way(const situation *now, int robot)
{
    const ss_vec *path = now->forecast.path;
    return path[12].x > SS_FIELD_X + SS_BALL_RADIUS && now->robots[robot].position.x > 84 &&
           ss_distance(now->robots[robot].position, now->ball) > 7.3;
}

ss_wheels strike_ball(search *attack, const situation *now, int robot)
{
    if (is_shot_on_its_way(now, robot))
        return (ss_wheels){0, 0}; /* Following it in only risks a foul. */
    /* Two robots can rattle a ball in a corner for ever, and no referee stops that. Letting go of
     * it brings it out, or brings a free ball. */
    bool lets_go =
        now->anchored % 180 > 60 && now->their_arrival < 5 && ss_distance(now->ball, our_goal) > 60;
    if (lets_go)
        return take_post(
            now, robot,
            facing(ss_along(now->ball, ss_unit(ss_sub(ss_xy(-60, 0), now->ball)), 22), now->ball));
    search_improve(attack, now, robot);
    if (attack->value > -0.9)
        return search_play(attack, now);
    /* Nothing good can be done with the ball yet, so get between it and our goal. */
    ss_vec ball = now->forecast.path[now->arrivals[robot] < 25 ? now->arrivals[robot] : 25];
    ss_vec place = ss_along(ball, ss_unit(ss_sub(our_goal, ball)), 14);
    if (in_our_goal_area(place, 6))
        place = fabs(ball.y) > 36 ? ss_xy(place.x, 31 * side_of(ball.y))
                                  : ss_xy(-88, ball.y + 12 * side_of(ball.y));
    return take_post(now, robot, facing(place, ball));
}
