#include <simurosot/tracking.h>

#include "physics/ball.h"

ss_robot ss_track_robot(ss_pose before, ss_pose now)
{
    return (ss_robot){now.position, now.heading, ss_sub(now.position, before.position),
                      wrapped(now.heading - before.heading)};
}

ss_ball_track ss_track_ball_start(ss_vec position)
{
    return (ss_ball_track){.ball.position = position};
}

static bool is_slide(const ss_physics *physics, double change)
{
    return change > 0.8 * physics->slide_friction && change < 1.2 * physics->slide_friction;
}

/* The floor gives the roll away: a rolling ball keeps its velocity, and a sliding one is pulled
 * straight towards its roll. */
static void correct_roll(const ss_physics *physics, ss_ball *ball, ss_vec change, double previous)
{
    double size = ss_length(change);
    if (size < 0.005 && previous < 1.2 * physics->slide_friction) {
        ball->roll = ball->velocity;
    } else if (is_slide(physics, size) && is_slide(physics, previous)) {
        double slip = greater(ss_distance(ball->roll, ball->velocity), 0.3);
        ball->roll = ss_along(ball->velocity, change, slip / size);
    }
}

void ss_track_ball(const ss_physics *physics, ss_ball_track *track, ss_vec position)
{
    const ss_ball *before = &track->ball;
    ss_vec moved = ss_sub(position, before->position);
    ss_vec change = ss_sub(moved, before->velocity);
    double size = ss_length(change);

    ss_ball ball = *before;
    ss_ball_step(physics, &ball);
    /* After a bounce in mid-cycle the distance moved is not the velocity, so the model's is used
     * where it explains the position better than a straight run does. */
    ss_vec miss = ss_sub(position, ball.position);
    if (size > 1.2 * physics->slide_friction && ss_length(miss) < 0.5 * size + 0.3) {
        ss_vec late = ss_sub(ball.velocity, ss_sub(ball.position, before->position));
        ball.velocity = ss_dot(late, late) > 1e-12 ? ball.velocity : moved;
    } else {
        ball = *before;
        slide_ball(physics, &ball);
        ball.velocity = moved;
    }
    ball.position = position;
    /* A ball that has hopped up a wall keeps its velocity too, but it is not rolling. */
    if (!hopping(physics, before))
        correct_roll(physics, &ball, change, track->last_change);
    ss_learn_spin(physics, before, &ball);
    *track = (ss_ball_track){ball, size};
}
