#include "plan/rollout.h"

#include <string.h>

#include "physics/step.h"
#include "plan/feint.h"
#include "plan/foul_margins.h"
#include "plan/value/network.h"

#define WAKING_BY_BALL 12.0 /* cm, and the ball's speed. Then a robot is given to the physics. */
#define WAKING_BY_ROBOT 14.5
#define KEEPERS_WATCH 65.0
#define CHASERS_WATCH 35.0
#define LEAST_TOUCH 0.05 /* cm a cycle of change in the ball's velocity. */
#define CLEAR_OF_BALL 9.0
#define SURE_CHARGE 8.5    /* Two robots whose centres are this near touch at any angle. */
#define CROWDING_COST 0.03 /* For each cycle in our goal area. Too many give a penalty away. */
#define WALL_PUSHING_COST 0.02
#define KEEPERS_PLAY 2.0 /* So far off its line, our keeper is not yet astray. */
#define OUT_OF_PLAY 1000

enum {
    VALUE_WORK = 14,
    CYCLE_WORK = 1,
    SETTLED_CYCLES = 2 /* No plan can change where a robot is so soon. */
};

typedef struct rollout {
    instant at;
    ss_ball ball;
    ss_robot bodies[SS_ROBOTS];
    int who[SS_ROBOTS];
    int count;
    unsigned awake;
    intent ours[SS_TEAM_SIZE];
    double cost;
    double keeper_gap2; /* The nearest that one of ours has come to charging, squared. */
} rollout;

static void wake(rollout *self, int robot, const ss_robot *state)
{
    SS_ASSERT(!has(self->awake, robot), "a robot would be in the rollout twice");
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
                        ? ss_intent_step(&self->ours[robot], &self->at, robot, &self->bodies[i])
                        : ss_opponent_reflex(&self->at, robot, &self->bodies[i]);
    }
    ss_step_bodies(&self->at.now->rough_physics, &self->ball, self->bodies, wheels, self->count);
}

static void count_fouls(rollout *self)
{
    const situation *now = self->at.now;
    const ss_robot *keeper = self->at.their_keeper;
    bool watched =
        keeper && self->at.t > SETTLED_CYCLES &&
        charges_are_called(now->book, self->ball.position, keeper->position, AREA_MARGIN);
    for (int i = 0; i < self->count; i++) {
        ss_vec at = self->bodies[i].position;
        if (self->who[i] >= SS_TEAM_SIZE)
            continue;
        if (self->who[i] != KEEPER && in_our_goal_area(at, AREA_MARGIN))
            self->cost += CROWDING_COST;
        if (watched && squared_distance(at, keeper->position) < square(WAKING_BY_ROBOT))
            self->keeper_gap2 = lesser(
                self->keeper_gap2, square(face_on_distance(&self->bodies[i], keeper->position)));
        for (int j = 0; j < self->count; j++)
            if (j != i && self->who[j] < SS_TEAM_SIZE &&
                backs_up_at_wall(now, self->ball.position, at, self->bodies[j].position))
                self->cost += WALL_PUSHING_COST;
    }
}

/* It rises smoothly, so that a robot that is too near already still learns which way is better. */
static double risk_of_charge(const rollout *self)
{
    double safe = SURE_CHARGE + self->at.now->tuning.charge_blur;
    return square(ss_clamp((safe - sqrt(self->keeper_gap2)) / (safe - SURE_CHARGE), 0, 1));
}

/* The robot nearest to the ball, if that is nearer than `range`. */
static int robot_at_ball(const rollout *self, double range)
{
    int nearest = NOBODY;
    double least = square(range);
    for (int i = 0; i < self->count; i++) {
        double distance2 = squared_distance(self->bodies[i].position, self->ball.position);
        if (distance2 < least) {
            least = distance2;
            nearest = self->who[i];
        }
    }
    return nearest;
}

/* The network has seldom seen a keeper far out, so it knows too little of that risk. */
static double keepers_stray(const rollout *self, const ss_world *world)
{
    ss_vec at = world->robots[KEEPER].position;
    if (!has(self->awake, KEEPER) || self->ours[KEEPER].duty != KEEP_GOAL)
        return 0;
    return greater(0, ss_distance(at, ss_xy(KEEPER_LINE, limit(at.y, SS_GOAL_Y))) - KEEPERS_PLAY);
}

static double value_at_end(const rollout *self, const ss_robot *expected)
{
    const situation *now = self->at.now;
    const skill_parameters *tuning = &now->tuning;
    if (is_in_a_goal(&self->ball))
        return self->ball.position.x > 0 ? 1 + tuning->pressure : -now->caution - tuning->pressure;
    double lure = now->may_feint && self->at.disturbed ? feint_quality(now, self->ball) : 0;
    if (lure > 0)
        return tuning->feint * lure;
    ss_world world = {self->ball};
    memcpy(world.robots, expected, sizeof world.robots);
    for (int i = 0; i < self->count; i++)
        world.robots[self->who[i]] = self->bodies[i];
    for (int i = 0; i < SS_ROBOTS && now->frozen; i++)
        world.robots[i].position.y += has(now->frozen, i) ? OUT_OF_PLAY : 0;

    float features[FEATURES];
    activity result;
    ss_describe_position(now->physics, &world, ss_keepers_reach(&now->seen), features);
    ss_run_network(&ss_fitted_network, features, &result);
    return chance_of(result.outputs[WE_SCORE]) -
           now->caution * chance_of(result.outputs[THEY_SCORE]) +
           tuning->pressure * result.outputs[TERRITORY] -
           tuning->foul_cost * chance_of(result.outputs[WE_FOUL]) -
           tuning->stray_cost * keepers_stray(self, &world);
}

/* The network judges a struggle better than a guess at the opponents' part in it does. */
static bool is_over(const rollout *self, int touched)
{
    const situation *now = self->at.now;
    int t = self->at.t;
    if (t == LONGEST_ROLLOUT || is_in_a_goal(&self->ball) ||
        self->keeper_gap2 < square(SURE_CHARGE))
        return true;
    if (!self->at.disturbed)
        return t > now->their_arrival + now->tuning.patience;
    return t >= touched + now->tuning.settle ||
           (t > touched + 1 && robot_at_ball(self, CLEAR_OF_BALL) == NOBODY);
}

verdict ss_play_through(const situation *now, expectation *others, const intent ours[SS_TEAM_SIZE],
                        unsigned planned)
{
    rollout self;
    self.ball = now->view.world.ball;
    self.at = (instant){now, &self.ball, 0, false, NULL};
    self.count = 0;
    self.awake = 0;
    self.cost = 0;
    self.keeper_gap2 = square(OUT_OF_PLAY);
    memcpy(self.ours, ours, sizeof self.ours);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (has(planned, i))
            wake(&self, i, robot_of(now, i));
    int planned_count = self.count;

    verdict result = {.work = VALUE_WORK, .toucher = NOBODY};
    int touched = LONGEST_ROLLOUT;
    double kept = 1;
    do {
        wake_neighbours(&self, expected_at(others, now, ours, self.at.t), planned_count);
        if (self.at.t == touched + 1)
            wake_watchers(&self, expected_at(others, now, ours, self.at.t));
        drive_and_step(&self);
        int t = ++self.at.t;
        kept *= GOAL_DISCOUNT;
        result.work += CYCLE_WORK + self.count;
        if (!self.at.disturbed &&
            squared_distance(self.ball.velocity, now->forecast.ball[t].velocity) >
                square(LEAST_TOUCH)) {
            result.toucher = robot_at_ball(&self, WAKING_BY_BALL);
            self.at.disturbed = result.toucher != NOBODY;
            touched = self.at.disturbed ? t : touched;
        }
        count_fouls(&self);
    } while (!is_over(&self, touched));

    double risk = risk_of_charge(&self);
    double value = value_at_end(&self, expected_at(others, now, ours, self.at.t));
    result.ball = self.ball;
    result.value = kept * ((1 - risk) * value - risk * now->tuning.charge_cost) - self.cost -
                   now->tuning.hurry * lesser(touched, self.at.t);
    return result;
}
