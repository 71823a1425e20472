#include "skills/play/rollout.h"

#include <string.h>

#include "physics/step.h"
#include "skills/play/feint.h"
#include "skills/play/foul_tests.h"
#include "skills/value/network.h"

#define WAKING_BY_BALL 12.0 /* cm, and the ball's speed. Then a robot is given to the physics. */
#define WAKING_BY_ROBOT 14.5
#define KEEPERS_WATCH 65.0
#define CHASERS_WATCH 35.0
#define LEAST_TOUCH 0.05 /* cm a cycle of change in the ball's velocity. */
#define CLEAR_OF_BALL 9.0
#define NEAR_KEEPER 16.0
#define CROWDING_COST 0.03 /* For each cycle in our goal area. Too many give a penalty away. */
#define WALL_PUSHING_COST 0.02

enum {
    VALUE_WORK = 14,
    CYCLE_WORK = 1
};

typedef struct rollout {
    moment at;
    ss_ball ball;
    ss_robot bodies[SS_ROBOTS];
    int who[SS_ROBOTS];
    int count;
    unsigned awake;
    intent ours[SS_TEAM_SIZE];
    double cost;
    bool charged, near_keeper, met;
} rollout;

static void wake(rollout *self, int robot, const ss_robot *state)
{
    self->awake |= 1U << robot;
    self->who[self->count] = robot;
    self->bodies[self->count] = *state;
    if (robot == self->at.now->their_keeper)
        self->at.their_keeper = &self->bodies[self->count];
    self->count++;
}

static void wake_neighbours(rollout *self, const ss_robot *expected, int planned_count)
{
    double reach2 =
        square(WAKING_BY_BALL + fabs(self->ball.velocity.x) + fabs(self->ball.velocity.y));
    unsigned asleep = self->at.now->present & ~self->awake;
    for (int i = 0; i < SS_ROBOTS; i++) {
        if (!has(asleep, i))
            continue;
        bool near = squared_distance(expected[i].position, self->ball.position) < reach2;
        for (int j = 0; j < planned_count; j++)
            near |= squared_distance(expected[i].position, self->bodies[j].position) <
                    square(WAKING_BY_ROBOT);
        if (near)
            wake(self, i, &expected[i]);
    }
}

/* Once the ball has been played, those who would answer that can no longer follow the expectation.
 */
static void wake_watchers(rollout *self, const ss_robot *expected)
{
    const situation *now = self->at.now;
    for (int i = 0; i < SS_ROBOTS; i++) {
        bool keeps =
            i == now->their_keeper || (i == KEEPER && self->ours[KEEPER].duty == KEEP_GOAL);
        double range = keeps ? KEEPERS_WATCH : has(now->chasers, i) * CHASERS_WATCH;
        if (has(now->present & ~self->awake, i) &&
            squared_distance(expected[i].position, self->ball.position) < square(range))
            wake(self, i, &expected[i]);
    }
}

static void drive_and_step(rollout *self)
{
    ss_wheels wheels[SS_ROBOTS];
    for (int i = 0; i < self->count; i++) {
        int robot = self->who[i];
        wheels[i] = robot < SS_TEAM_SIZE
                        ? intent_step(&self->ours[robot], &self->at, robot, &self->bodies[i])
                        : opponent_reflex(&self->at, robot, &self->bodies[i]);
    }
    step_bodies(self->at.now->physics, &self->ball, self->bodies, wheels, self->count);
}

static void count_fouls(rollout *self)
{
    const situation *now = self->at.now;
    self->near_keeper = false;
    for (int i = 0; i < self->count; i++) {
        ss_vec at = self->bodies[i].position;
        if (self->who[i] >= SS_TEAM_SIZE)
            continue;
        if (self->who[i] != KEEPER && in_our_goal_area(at, 2))
            self->cost += CROWDING_COST;
        if (self->at.their_keeper) {
            ss_vec keeper = self->at.their_keeper->position;
            self->near_keeper |= squared_distance(at, keeper) < square(NEAR_KEEPER);
            self->charged |= charges_keeper(now, self->ball.position, at, keeper) && self->at.t > 1;
        }
        for (int j = 0; j < self->count; j++)
            if (j != i && self->who[j] < SS_TEAM_SIZE &&
                backs_up_at_wall(now, self->ball.position, at, self->bodies[j].position))
                self->cost += WALL_PUSHING_COST;
    }
}

/* The robot nearest to the ball from number `first` on, if that is nearer than `range`. */
static int robot_at_ball(const rollout *self, int first, double range)
{
    int nearest = NOBODY;
    double least = square(range);
    for (int i = 0; i < self->count; i++) {
        double distance2 = squared_distance(self->bodies[i].position, self->ball.position);
        if (distance2 < least && self->who[i] >= first) {
            least = distance2;
            nearest = self->who[i];
        }
    }
    return nearest;
}

static double value_at_end(const rollout *self, const ss_robot *expected)
{
    const situation *now = self->at.now;
    double pressure = now->tuning.pressure;
    if (fabs(self->ball.position.x) > SS_FIELD_X + SS_BALL_RADIUS)
        return self->ball.position.x > 0 ? 1 + pressure : -now->caution - pressure;
    if (self->charged)
        return -now->tuning.charge_cost;
    if (now->may_feint && self->at.disturbed && feint_quality(now, self->ball) > 0)
        return now->tuning.feint * feint_quality(now, self->ball);
    ss_world world = {self->ball};
    memcpy(world.robots, expected, sizeof world.robots);
    for (int i = 0; i < self->count; i++)
        world.robots[self->who[i]] = self->bodies[i];
    for (int i = 0; i < SS_ROBOTS && now->frozen; i++)
        world.robots[i].position.y += has(now->frozen, i) ? 1000 : 0;

    float features[FEATURES];
    activity result;
    describe_outlook(now->physics, &world, keepers_reach(&now->seen), features);
    run_network(&fitted_network, features, &result);
    /* The network has seldom seen a keeper far out, so it knows too little of that risk. */
    double stray =
        has(self->awake, KEEPER) && self->ours[KEEPER].duty == KEEP_GOAL
            ? greater(0, ss_distance(world.robots[KEEPER].position,
                                     ss_xy(KEEPER_LINE,
                                           limit(world.robots[KEEPER].position.y, SS_GOAL_Y))) -
                             2)
            : 0;
    return chance_of(result.outputs[WE_SCORE]) -
           now->caution * chance_of(result.outputs[THEY_SCORE]) +
           pressure * result.outputs[TERRITORY] - now->tuning.stray_cost * stray;
}

verdict play_through(const situation *now, expectation *others, const intent ours[SS_TEAM_SIZE],
                     unsigned planned, bool sluggish)
{
    rollout self;
    self.ball = now->view.world.ball;
    self.at = (moment){now, &self.ball, 0, false, NULL, sluggish};
    self.count = 0;
    self.awake = 0;
    self.cost = 0;
    self.charged = self.met = false;
    memcpy(self.ours, ours, sizeof self.ours);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (has(planned, i))
            wake(&self, i, robot_of(now, i));
    int planned_count = self.count;

    verdict result = {.work = VALUE_WORK, .toucher = NOBODY};
    int touched = LONGEST_ROLLOUT;
    double kept = 1;
    for (bool over = false; !over; kept *= GOAL_DISCOUNT) {
        wake_neighbours(&self, expected_at(others, now, ours, self.at.t), planned_count);
        if (self.at.t == touched + 1)
            wake_watchers(&self, expected_at(others, now, ours, self.at.t));
        drive_and_step(&self);
        int t = ++self.at.t;
        result.work += CYCLE_WORK + self.count;
        if (!self.at.disturbed &&
            squared_distance(self.ball.velocity, now->forecast.ball[t].velocity) >
                square(LEAST_TOUCH)) {
            result.toucher = robot_at_ball(&self, 0, WAKING_BY_BALL);
            self.at.disturbed = result.toucher != NOBODY;
            touched = self.at.disturbed ? t : touched;
        }
        count_fouls(&self);
        self.met |= robot_at_ball(&self, SS_TEAM_SIZE, CLEAR_OF_BALL + 3) != NOBODY;
        bool runs_free = t > touched + 1 && !self.near_keeper &&
                         robot_at_ball(&self, 0, CLEAR_OF_BALL) == NOBODY;
        over = runs_free || t >= touched + now->tuning.settle || t == LONGEST_ROLLOUT ||
               self.charged || fabs(self.ball.position.x) > SS_FIELD_X + SS_BALL_RADIUS;
    }
    result.cycles = self.at.t;
    result.ball = self.ball;
    result.opposed = self.met;
    result.value = kept * value_at_end(&self, expected_at(others, now, ours, self.at.t)) -
                   self.cost - now->tuning.hurry * lesser(touched, self.at.t);
    return result;
}
