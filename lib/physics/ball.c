#include "physics/ball.h"

#include <stddef.h>

#include "physics/v5.h"

#define STEEPEST_HOP 0.8 /* Friction limits the climb to this share of the rebound. */
#define HOP_LEAD 0.8     /* Cycles. A velocity is the mean over the cycle that it ends. */

static void keep_deeper(wall_touch *touch, double depth, double x, double y)
{
    if (depth > touch->depth)
        *touch = (wall_touch){{x, y}, depth};
}

/* End wall, goalpost and goal box, for a ball folded into the quarter of positive x and y. */
static void touch_end(const ss_physics *physics, ss_vec ball, wall_touch *touch)
{
    ss_vec from_goalpost = ss_xy(ball.x - SS_FIELD_X, ball.y - SS_GOAL_Y);
    if (from_goalpost.x < 0 && from_goalpost.y < 0) {
        double distance = ss_length(from_goalpost);
        keep_deeper(touch, physics->ball_radius - distance, from_goalpost.x / distance,
                    from_goalpost.y / distance);
    } else if (from_goalpost.x < from_goalpost.y) {
        keep_deeper(touch, physics->ball_radius + from_goalpost.x, -1, 0);
    } else {
        keep_deeper(touch, physics->ball_radius + from_goalpost.y, 0, -1);
    }
    keep_deeper(touch, physics->ball_radius + from_goalpost.x - physics->goal_depth, -1, 0);
}

wall_touch ss_nearest_wall(const ss_physics *physics, ss_vec ball)
{
    ss_vec folded = ss_xy(fabs(ball.x), fabs(ball.y));
    wall_touch touch = {{0, -1}, physics->ball_radius + folded.y - SS_FIELD_Y};
    double past_cut =
        folded.x + folded.y - (SS_FIELD_X + SS_FIELD_Y - physics->corner_cut[ball.x > 0]);
    keep_deeper(&touch, physics->ball_radius + past_cut * HALF_ROOT_2, -HALF_ROOT_2, -HALF_ROOT_2);
    touch_end(physics, folded, &touch);
    touch.normal = ss_xy(touch.normal.x * sign_of(ball.x), touch.normal.y * sign_of(ball.y));
    return touch;
}

/* The host keeps the ball's height, but lets the floor's friction go until gravity has used up the
 * speed with which it climbed the wall. That speed is still there in its roll, and the time since
 * the bounce in its distance, so a ball needs no record of the hop. */
double ss_share_on_floor(const ss_physics *physics, const ss_ball *ball)
{
    wall_touch wall = ss_nearest_wall(physics, ball->position);
    double leaving = ss_dot(ball->velocity, wall.normal);
    double climb = lesser(-ss_dot(ball->roll, wall.normal), STEEPEST_HOP * leaving);
    if (!(climb > 0))
        return 1;
    double cycles_left = climb / physics->gravity + wall.depth / leaving;
    return ss_clamp(HOP_LEAD - cycles_left, 0, 1);
}

void ss_learn_spin(const ss_physics *physics, const ss_ball *before, ss_ball *now)
{
    if (physics->wall_friction == 0 || clear_of_walls(now->position, BALL_TOP_SPEED))
        return;
    wall_touch wall = ss_nearest_wall(physics, before->position);
    ss_vec moved = ss_sub(now->position, before->position);
    double leaving = ss_dot(moved, wall.normal);
    double along = ss_dot(moved, ss_left(wall.normal));
    double gripping_spin = along / physics->ball_radius;
    if (lesser(wall.depth, ss_nearest_wall(physics, now->position).depth) > -0.1) {
        /* It runs along the wall, mostly because a robot presses it there. */
        now->spin += 0.5 * (gripping_spin - now->spin);
        now->roll = ss_along(now->roll, wall.normal, -0.5 * ss_dot(now->roll, wall.normal));
    } else if (leaving > 0 && -wall.depth < leaving + 0.03 &&
               fabs(along - ss_dot(before->velocity, ss_left(wall.normal))) > 0.06) {
        /* It has just bounced, and not as the estimate said. Most bounces end without slip. */
        now->spin = gripping_spin;
    }
}

static void reflect(const ss_physics *physics, ss_ball *ball, wall_touch wall, double elapsed)
{
    double approach = -ss_dot(ball->velocity, wall.normal);
    double since = 0;
    if (approach > 0) {
        ss_vec tangent = ss_left(wall.normal);
        double push = (1 + physics->wall_restitution) * approach;

        /* The point that touches slips along the wall, and up or down it as the ball rolls. The
         * floor keeps the ball from being dragged down, so that slip is stopped by turning alone.
         */
        double inertia = physics->ball_inertia;
        double along = ss_dot(ball->velocity, tangent) - ball->spin * physics->ball_radius;
        double upward = -ss_dot(ball->roll, wall.normal);
        ss_vec drag = ss_scale(ss_xy(along, upward > 0 ? upward : upward * (1 + inertia)),
                               physics->wall_grip * inertia / (1 + inertia));
        double most = physics->wall_friction * push;
        if (ss_dot(drag, drag) > square(most))
            drag = ss_scale(drag, most / ss_length(drag));
        ss_vec change = ss_along(ss_scale(wall.normal, push), tangent, -drag.x);

        ball->velocity = ss_add(ball->velocity, change);
        ball->spin += drag.x / (inertia * physics->ball_radius);
        ball->roll = ss_along(ball->roll, wall.normal, drag.y / inertia);

        /* The bounce happened part of the way through the step. */
        since = lesser(elapsed, wall.depth / approach);
        ball->position = ss_along(ball->position, change, since);
        wall.depth -= push * since;
    }
    if (wall.depth > 0)
        ball->position = ss_along(ball->position, wall.normal, wall.depth);
}

void ss_bounce_ball(const ss_physics *physics, ss_ball *ball, double elapsed)
{
    for (int walls = 0; walls < 3; walls++) {
        wall_touch wall = ss_nearest_wall(physics, ball->position);
        if (wall.depth <= 1e-9)
            return;
        reflect(physics, ball, wall, elapsed);
    }
}

static void step_v5_ball(const ss_physics *physics, ss_ball *ball)
{
    ss_vec halfway = ss_along(ball->position, ball->velocity, V5_STEP);
    if (clear_of_walls(ball->position, V5_BALL_RADIUS + V5_TOUCH) &&
        clear_of_walls(halfway, V5_BALL_RADIUS + V5_TOUCH))
        *ball = (ss_ball){ss_along(halfway, ball->velocity, V5_STEP), ball->velocity,
                          ball->velocity, 0};
    else
        ss_v5_step_bodies(physics, ball, NULL, NULL, 0);
}

void ss_ball_step(const ss_physics *physics, ss_ball *ball)
{
    if (physics->host == SS_RULES_V5) {
        step_v5_ball(physics, ball);
        return;
    }
    slide_ball(physics, ball);
    ss_vec next = ss_add(ball->position, ball->velocity);
    if (clear_of_walls(next, physics->ball_radius)) {
        ball->position = next;
        return;
    }
    /* Flat walls are exact in one step; a goalpost could be jumped. */
    int pieces = 1;
    if (near_goalposts(next))
        pieces += (int)ss_clamp(ss_length(ball->velocity), 0, BALL_TOP_SPEED) / 2;
    for (int i = 0; i < pieces; i++) {
        ball->position = ss_along(ball->position, ball->velocity, 1.0 / pieces);
        ss_bounce_ball(physics, ball, 1.0 / pieces);
    }
}
