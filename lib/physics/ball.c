#include "physics/ball.h"

#include <stddef.h>

#include "physics/edge.h"
#include "physics/v5_scene.h"

static void keep_deeper(wall_touch *touch, double depth, double x, double y)
{
    if (depth > touch->depth)
        *touch = (wall_touch){{x, y}, depth};
}

/* End wall, post and goal box, for a ball folded into the quarter of positive x and y. */
static void touch_end(const ss_physics *physics, ss_vec ball, wall_touch *touch)
{
    ss_vec from_post = ss_xy(ball.x - SS_FIELD_X, ball.y - SS_GOAL_Y);
    if (from_post.x < 0 && from_post.y < 0) {
        double distance = ss_length(from_post);
        keep_deeper(touch, SS_BALL_RADIUS - distance, from_post.x / distance,
                    from_post.y / distance);
    } else if (from_post.x < from_post.y) {
        keep_deeper(touch, SS_BALL_RADIUS + from_post.x, -1, 0);
    } else {
        keep_deeper(touch, SS_BALL_RADIUS + from_post.y, 0, -1);
    }
    keep_deeper(touch, SS_BALL_RADIUS + from_post.x - physics->goal_depth, -1, 0);
}

wall_touch nearest_wall(const ss_physics *physics, ss_vec ball)
{
    ss_vec folded = ss_xy(fabs(ball.x), fabs(ball.y));
    wall_touch touch = {{0, -1}, SS_BALL_RADIUS + folded.y - SS_FIELD_Y};
    double past_cut =
        folded.x + folded.y - (SS_FIELD_X + SS_FIELD_Y - physics->corner_cut[ball.x > 0]);
    keep_deeper(&touch, SS_BALL_RADIUS + past_cut * HALF_ROOT_2, -HALF_ROOT_2, -HALF_ROOT_2);
    touch_end(physics, folded, &touch);
    touch.normal = ss_xy(touch.normal.x * sign_of(ball.x), touch.normal.y * sign_of(ball.y));
    return touch;
}

static void reflect(const ss_physics *physics, ss_ball *ball, wall_touch wall, double elapsed)
{
    double approach = -ss_dot(ball->velocity, wall.normal);
    double since = 0;
    if (approach > 0) {
        ss_vec tangent = ss_left(wall.normal);
        double push = (1 + physics->wall_restitution) * approach;
        double slip = ss_dot(ball->velocity, tangent) - ball->spin * SS_BALL_RADIUS;
        double to_grip = slip * physics->ball_inertia / (1 + physics->ball_inertia);
        double drag = limit(physics->wall_grip * to_grip, physics->wall_friction * push);
        ss_vec change = ss_along(ss_scale(wall.normal, push), tangent, -drag);

        ball->velocity = ss_add(ball->velocity, change);
        ball->spin += drag / (physics->ball_inertia * SS_BALL_RADIUS);
        double roll_in = lesser(0, ss_dot(ball->roll, wall.normal));
        ball->roll = ss_along(ball->roll, wall.normal, (physics->wall_roll_kept - 1) * roll_in);

        /* The bounce happened part of the way through the step. */
        since = lesser(elapsed, wall.depth / approach);
        ball->position = ss_along(ball->position, change, since);
        wall.depth -= push * since;
    }
    if (wall.depth > 0)
        ball->position = ss_along(ball->position, wall.normal, wall.depth);
}

void bounce_ball(const ss_physics *physics, ss_ball *ball, double elapsed)
{
    for (int walls = 0; walls < 3; walls++) {
        wall_touch wall = nearest_wall(physics, ball->position);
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
        v5_step_bodies(physics, ball, NULL, NULL, 0);
}

void ss_ball_step(const ss_physics *physics, ss_ball *ball)
{
    if (physics->host == SS_RULES_V5) {
        step_v5_ball(physics, ball);
        return;
    }
    slide_ball(physics, ball);
    ss_vec next = ss_add(ball->position, ball->velocity);
    if (clear_of_walls(next, SS_BALL_RADIUS)) {
        ball->position = next;
        return;
    }
    /* Flat walls are exact in one step; a post could be jumped. */
    int pieces = 1;
    if (near_posts(next))
        pieces += (int)ss_clamp(ss_length(ball->velocity), 0, BALL_TOP_SPEED) / 2;
    for (int i = 0; i < pieces; i++) {
        ball->position = ss_along(ball->position, ball->velocity, 1.0 / pieces);
        bounce_ball(physics, ball, 1.0 / pieces);
    }
}
