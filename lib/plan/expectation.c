#include "plan/expectation.h"

#include <string.h>

#include "physics/wheels.h"

#define IDLE_SPEED_KEPT 0.9 /* Of a robot that is not running for the ball. */
#define ARRIVING 0.35       /* The share of the way that a robot near its post covers in a cycle. */
#define BRAKING 3.0 /* As shares of full thrust. A point has no turns to make, so it gets less. */
#define THRUST 0.8
#define WALL_CLEARANCE 4.3

/* Robots that do not matter much are moved as points, which is several times as quick. */
static void glide_to(const ss_physics *physics, ss_robot *robot, ss_vec target)
{
    ss_vec coasting = ss_scale(robot->velocity, physics->speed_kept);
    ss_vec way = ss_sub(target, robot->position);
    ss_vec thrust = ss_sub(ss_scale(way, ARRIVING), coasting);
    double most =
        physics->speed_gain * SS_WHEEL_MAX * (ss_dot(thrust, coasting) < 0 ? BRAKING : THRUST);
    robot->velocity = ss_along(coasting, thrust, most / greater(most, ss_length(thrust)));
}

static void move_on(const instant *at, const intent ours[SS_TEAM_SIZE], int index, ss_robot *robot)
{
    const situation *now = at->now;
    if (has(now->chasers, index)) {
        apply_wheels(now->physics, robot, direction_of_wrapped(robot->heading),
                     ss_opponent_reflex(at, index, robot));
        robot->heading = wrapped(robot->heading + robot->turn_rate);
    } else if (index == now->their_keeper) {
        ss_vec line = robot_of(now, index)->position;
        glide_to(now->physics, robot,
                 ss_xy(line.x, ss_keepers_aim(now->seen.style, at->ball, line)));
    } else if (index < SS_TEAM_SIZE && ours[index].duty == KEEP_GOAL) {
        glide_to(now->physics, robot,
                 ss_xy(KEEPER_LINE,
                       ss_keepers_aim(MEETS_THE_SHOT,
                                      &(ss_ball){{-at->ball->position.x, at->ball->position.y},
                                                 {-at->ball->velocity.x, at->ball->velocity.y}},
                                      ss_xy(-KEEPER_LINE, 0))));
    } else if (index < SS_TEAM_SIZE && ours[index].duty == HOLD_POST && !has(now->frozen, index)) {
        glide_to(now->physics, robot, ours[index].post.position);
    } else {
        robot->velocity = ss_scale(robot->velocity, IDLE_SPEED_KEPT);
    }
    ss_vec next = ss_add(robot->position, robot->velocity);
    double end = greater(SS_FIELD_X - WALL_CLEARANCE, fabs(robot->position.x));
    robot->position = ss_xy(limit(next.x, end), limit(next.y, SS_FIELD_Y - WALL_CLEARANCE));
}

void ss_extend_expectation(expectation *self, const situation *now, const intent ours[SS_TEAM_SIZE])
{
    int t = self->known++;
    SS_ASSERT(t < COUNT_OF(self->robots), "the rollout is longer than the expectation");
    memcpy(self->robots[t], t ? self->robots[t - 1] : now->view.world.robots,
           sizeof self->robots[t]);
    for (int i = 0; i < SS_ROBOTS && t > 0; i++)
        if (has(now->present, i))
            move_on(&(instant){now, &now->forecast.ball[t - 1], t - 1, false, NULL}, ours, i,
                    &self->robots[t][i]);
}
