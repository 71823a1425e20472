#include "sensing/filter.h"

#include <string.h>

#include "physics/wheels.h"

/* How much a change can itself change in a cycle without our knowing, as standard deviations. */
#define BALL_DRIFT 0.002
#define SLIDE_DRIFT 0.004
#define OUR_DRIFT 0.012
#define OUR_TURN_DRIFT (0.25 * DEGREE)
#define THEIR_DRIFT 0.12
#define THEIR_TURN_DRIFT (4 * DEGREE)
#define CONTACT_DOUBT 0.15 /* Of what the physics says that a contact does. */

#define SURPRISE 12   /* A miss whose square is this many variances was no noise. */
#define TURN_HELD 0.6 /* The share of their turn commands that lasts another cycle. */

typedef struct gains {
    double value, change;
} gains;

static doubt doubt_after(doubt was, double kept, double drift2)
{
    double change = square(kept) * was.change + drift2;
    return (doubt){was.value + 2 * kept * was.both + change, kept * was.both + change, change};
}

/* Moves a doubt on by a cycle, takes a report into it, and says how much of the miss to believe. */
static gains weigh(doubt *self, double kept, double drift2, double noise, double miss2)
{
    doubt ahead = doubt_after(*self, kept, drift2);
    if (miss2 > SURPRISE * (ahead.value + square(noise)))
        ahead = doubt_after(*self, kept, drift2 + 4 * miss2);
    double total = ahead.value + square(noise);
    gains trust = {ahead.value / total, ahead.both / total};
    *self = (doubt){(1 - trust.value) * ahead.value, (1 - trust.value) * ahead.both,
                    greater(0, ahead.change - trust.change * ahead.both)};
    return trust;
}

/* `alone` is where the ball would be if no robot had touched it. The report decides between them.
 */
static void correct_ball(filter *self, const ss_ball *alone, ss_vec reported)
{
    ss_ball *ball = &self->world.ball;
    double kick2 = squared_distance(ball->velocity, alone->velocity);
    if (squared_distance(reported, alone->position) + square(2 * self->position_noise) <
        squared_distance(reported, ball->position))
        *ball = *alone;
    ss_vec miss = ss_sub(reported, ball->position);
    bool slides = squared_distance(ball->velocity, ball->roll) > square(0.15) &&
                  ss_dot(ball->roll, ball->roll) > 0;
    double drift2 = square(slides ? SLIDE_DRIFT : BALL_DRIFT) + square(CONTACT_DOUBT) * kick2;
    gains trust = weigh(&self->ball, 1, drift2, self->position_noise, ss_dot(miss, miss));
    ball->position = ss_along(ball->position, miss, trust.value);
    ball->velocity = ss_along(ball->velocity, miss, trust.change);
}

/* What an opponent did more than expected, it must have been told to do. */
static void infer_command(ss_wheels *wheels, const ss_physics *physics, double speed, double turn)
{
    double mean = 0.5 * (wheels->left + wheels->right) + 0.7 * speed / physics->speed_gain;
    double half_difference = 0.5 * (wheels->right - wheels->left) + turn / physics->turn_gain;
    half_difference = limit(half_difference, SS_WHEEL_MAX);
    mean = limit(mean, SS_WHEEL_MAX - fabs(half_difference));
    *wheels = (ss_wheels){mean - half_difference, mean + half_difference};
}

static void correct_robot(filter *self, const ss_physics *physics, int index, const ss_robot *alone,
                          ss_pose reported)
{
    ss_robot *robot = &self->world.robots[index];
    bool ours = index < SS_TEAM_SIZE;
    double knock2 = square(CONTACT_DOUBT) * squared_distance(robot->velocity, alone->velocity);
    double twist2 = square(CONTACT_DOUBT * (robot->turn_rate - alone->turn_rate));
    if (squared_distance(reported.position, alone->position) + square(2 * self->position_noise) <
        squared_distance(reported.position, robot->position))
        *robot = *alone;
    ss_vec miss = ss_sub(reported.position, robot->position);
    double turn_miss = wrapped(reported.heading - robot->heading);
    gains trust = weigh(&self->positions[index], physics->speed_kept,
                        square(ours ? OUR_DRIFT : THEIR_DRIFT) + knock2, self->position_noise,
                        ss_dot(miss, miss));
    gains turn_trust = weigh(&self->headings[index], physics->turn_kept,
                             square(ours ? OUR_TURN_DRIFT : THEIR_TURN_DRIFT) + twist2,
                             self->heading_noise, square(turn_miss));
    robot->position = ss_along(robot->position, miss, trust.value);
    robot->velocity = ss_along(robot->velocity, miss, trust.change);
    robot->heading = wrapped(robot->heading + turn_trust.value * turn_miss);
    robot->turn_rate += turn_trust.change * turn_miss;
    if (!ours)
        infer_command(&self->wheels[index], physics,
                      trust.change * ss_dot(miss, ss_direction(alone->heading - alone->turn_rate)),
                      turn_trust.change * turn_miss);
}

static doubt first_doubt(double noise, bool at_rest)
{
    return at_rest ? (doubt){square(noise), 0, 0}
                   : (doubt){square(noise), square(noise), 2 * square(noise)};
}

void ss_filter_start(filter *self, const ss_world *world, bool at_rest)
{
    self->world = *world;
    self->ball = first_doubt(self->position_noise, at_rest);
    for (int i = 0; i < SS_ROBOTS; i++) {
        self->wheels[i] = (ss_wheels){0, 0};
        self->positions[i] = self->ball;
        self->headings[i] = first_doubt(self->heading_noise, at_rest);
    }
}

static void ease_turns(ss_wheels *wheels)
{
    double eased = 0.5 * (1 - TURN_HELD) * (wheels->right - wheels->left);
    *wheels = (ss_wheels){wheels->left + eased, wheels->right - eased};
}

void ss_filter_step(filter *self, const ss_physics *physics, const ss_wheels ours[SS_TEAM_SIZE],
                    const ss_vec *ball, const ss_pose *robots)
{
    memcpy(self->wheels, ours, SS_TEAM_SIZE * sizeof *ours);
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++)
        ease_turns(&self->wheels[i]);
    ss_world alone = self->world;
    ss_world_step(physics, &self->world, self->wheels);
    if (ball) {
        ss_ball_step(physics, &alone.ball);
        correct_ball(self, &alone.ball, *ball);
    }
    for (int i = 0; robots && i < SS_ROBOTS; i++) {
        if (ss_on_field(robots[i].position) && ss_on_field(alone.robots[i].position)) {
            ss_robot_step(physics, &alone.robots[i], self->wheels[i]);
            correct_robot(self, physics, i, &alone.robots[i], robots[i]);
        } else {
            self->world.robots[i] = (ss_robot){robots[i].position, robots[i].heading, {0, 0}, 0};
        }
    }
}
