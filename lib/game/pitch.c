#include "game/pitch.h"

#include <string.h>

#define POSITION_NOISE 0.05
#define HEADING_NOISE (0.3 * DEGREE)
#define LATE_COMMAND_CHANCE 0.05

static void spread(ss_random *random, double *constant, double share)
{
    *constant *= ss_random_between(random, 1 - share, 1 + share);
}

/* docs/physics.md gives the reason for each share. A constant that a host lacks is 0, or unused. */
void ss_spread_constants(ss_random *random, ss_physics *physics)
{
    spread(random, &physics->speed_gain, 0.03);
    spread(random, &physics->turn_gain, 0.03);
    spread(random, &physics->slip_kept, 0.1);
    spread(random, &physics->pivot_gain, 0.1);
    spread(random, &physics->slide_friction, 0.05);
    spread(random, &physics->wall_restitution, 0.05);
    spread(random, &physics->wall_friction, 0.15);
    spread(random, &physics->gravity, 0.3);
    spread(random, &physics->ball_mass, 0.15);
    spread(random, &physics->robot_inertia, 0.05);
    spread(random, &physics->recovery, 0.25);
    spread(random, &physics->wall.restitution, physics->host == SS_RULES_V5 ? 0.1 : 0.5);
    spread(random, &physics->wall.friction, 0.5);
    spread(random, &physics->robot.margin, 1);
    spread(random, &physics->robot.restitution, 0.5);
    spread(random, &physics->ball.margin, 0.04);
    spread(random, &physics->ball.restitution, 0.5);
    spread(random, &physics->squeeze_give, 0.7);
    spread(random, &physics->wedge_share, 0.15);
}

void ss_pitch_init(pitch *self, const ss_game_settings *settings)
{
    *self = (pitch){.physics =
                        settings->physics ? *settings->physics : ss_host_physics(settings->rules),
                    .noisy = settings->noise,
                    .random = ss_random_start(settings->seed, 1),
                    .delay = settings->delay};
    if (settings->ends_changed)
        change_ends(&self->physics);
    if (self->noisy)
        ss_spread_constants(&self->random, &self->physics);
}

static void blur(ss_random *random, ss_vec *point)
{
    point->x += POSITION_NOISE * ss_random_normal(random);
    point->y += POSITION_NOISE * ss_random_normal(random);
}

static void add_sensing_noise(pitch *self)
{
    blur(&self->random, &self->reported.ball);
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_pose *pose = &self->reported.robots[i];
        blur(&self->random, &pose->position);
        pose->heading = wrapped(pose->heading + HEADING_NOISE * ss_random_normal(&self->random));
    }
}

void ss_pitch_set(pitch *self, const ss_world *world)
{
    self->world = *world;
    self->reported = ss_frame_of(world);
    memset(self->queue, 0, sizeof self->queue);
    for (int i = 0; i < SS_ROBOTS && self->physics.robot_lag; i++) {
        ss_pose *pose = &self->reported.robots[i];
        pose->position = ss_sub(pose->position, world->robots[i].velocity);
        pose->heading = wrapped(pose->heading - world->robots[i].turn_rate);
    }
}

/* Adds this cycle's commands to the queue, and gives those that act now. */
static const ss_wheels *commands_due(pitch *self, const ss_wheels wheels[SS_ROBOTS])
{
    if (self->delay == 0 && !self->noisy)
        return wheels;
    const int size = COUNT_OF(self->queue);
    self->newest = (self->newest + 1) % size;
    memcpy(self->queue[self->newest], wheels, sizeof self->queue[0]);
    bool late = self->noisy && ss_random_between(&self->random, 0, 1) < LATE_COMMAND_CHANCE;
    return self->queue[(self->newest + size - self->delay - late) % size];
}

void ss_pitch_step(pitch *self, const ss_wheels wheels[SS_ROBOTS], const ss_world *next)
{
    if (self->physics.robot_lag)
        self->reported = ss_frame_of(&self->world);
    if (next)
        self->world = *next;
    else
        ss_world_step(&self->physics, &self->world, commands_due(self, wheels));
    if (!self->physics.robot_lag)
        self->reported = ss_frame_of(&self->world);
    self->reported.ball = self->world.ball.position;
    if (self->noisy)
        add_sensing_noise(self);
}
