/* The choices of a player who can kick. */
#include <stdlib.h>

#include "mind.h"

#define SHOOTING_RANGE 24.0
#define ARRIVAL_SPEED 1.2

typedef struct option {
    choice move;
    double worth;
} option;

/* The metres by which the best-placed opponent misses a ball on its way to a target. */
static double clearance(const mind *self, ss_vec target, double speed)
{
    ss_vec ball = self->me->ball_position, way = ss_unit(ss_sub(target, ball));
    double left = ss_distance(ball, target), least = 10;
    for (int cycles = 1; left > 0 && cycles < 40; cycles++) {
        ball = ss_along(ball, way, speed);
        left -= speed;
        speed *= self->laws.ball_decay;
        least = fmin(least, room_at(self, OPPONENT, ball) - 1.1 - 0.7 * fmax(cycles - 2, 0));
    }
    return least;
}

static void consider(option *best, choice move, double worth)
{
    if (worth > best->worth)
        *best = (option){move, worth};
}

static option best_shot(const mind *self, double goal_x)
{
    option best = {.worth = -INFINITY};
    for (int step = -2; step <= 2; step++) {
        choice shot = {SHOOT, {goal_x, 2.8 * step}, self->laws.ball_speed_max};
        consider(&best, shot, clearance(self, shot.target, 2.5) - 0.01 * abs(step));
    }
    return best;
}

/* Forward, and near the goal toward the middle. */
static double progress(const mind *self, ss_vec target)
{
    ss_vec goal = {PITCH_X, 0};
    return ss_distance(self->me->ball_position, goal) - ss_distance(target, goal);
}

static option best_pass(const mind *self)
{
    const rcss_state *me = self->me;
    option best = {.worth = -INFINITY};
    for (const known_player *one = self->others; one < self->others + self->other_count; one++) {
        ss_vec target = ss_add(one->position, ss_xy(one->position.x < 45 ? 1.5 : 0, 0));
        double distance = ss_distance(me->ball_position, target);
        if (one->team != MATE || one->goalie || one->age > 8 || distance < 5 || distance > 30 ||
            in_own_area(target, 0) || fabs(target.y) > PITCH_Y - 1)
            continue;
        double speed = fmin(ARRIVAL_SPEED + distance * (1 - self->laws.ball_decay), 2.8);
        double safety = clearance(self, target, speed) - 0.15 * one->age;
        if (safety > -0.5)
            consider(&best, (choice){PASS, target, speed},
                     progress(self, target) + 3 * fmin(safety, 3));
    }
    return best;
}

static option best_direction(const mind *self, action what, double reach, double speed)
{
    option best = {.worth = -INFINITY};
    for (int degrees = -100; degrees <= 100; degrees += 20) {
        ss_vec target = ss_add(self->me->ball_position, polar(reach, degrees));
        bool inside = fabs(target.y) < PITCH_Y - 2 && target.x < PITCH_X - 2;
        double safety =
            what == DRIBBLE
                ? room_at(self, OPPONENT, target) - 4
                : clearance(self, ss_along(self->me->ball_position, polar(1, degrees), 15), speed);
        consider(&best, (choice){what, target, speed},
                 4 * progress(self, target) / reach + 2 * fmin(safety, 2) - (inside ? 0 : 100));
    }
    return best;
}

choice choose_on_ball(mind *self)
{
    const rcss_state *me = self->me;
    const character *traits = character_of(self->role);
    if (me->mode == RCSS_SHOOT_OUT) {
        ss_vec goal = {copysign(PITCH_X, me->ball_position.x), 0};
        ss_vec ahead = ss_add(me->ball_position, ss_xy(copysign(5, goal.x), 0));
        bool close =
            ss_distance(me->ball_position, goal) < 16 || room_at(self, OPPONENT, ahead) < 4;
        return close ? best_shot(self, goal.x).move : (choice){DRIBBLE, goal, 1};
    }
    double distance = ss_distance(me->ball_position, ss_xy(PITCH_X, 0));
    double pressure = ss_clamp(4 / room_at(self, OPPONENT, me->ball_position), 0, 1);
    bool danger = self->role == GOALIE || in_own_area(me->ball_position, 0);
    option shot = best_shot(self, PITCH_X), pass = best_pass(self);
    option dribble = best_direction(self, DRIBBLE, 5, 0.85);

    bool may_shoot = distance < SHOOTING_RANGE && me->mode != RCSS_INDIRECT_FREE_KICK;
    double shooting =
        may_shoot * traits->shooting * (SHOOTING_RANGE - distance) * (shot.worth > 0 ? 5 : 0.1);
    double passing = traits->passing * ss_clamp(pass.worth / 10 + pressure, 0, 3);
    double dribbling = !danger && me->mode == RCSS_PLAY_ON
                           ? traits->dribbling * ss_clamp(dribble.worth / 4, 0, 2)
                           : 0;
    if (me->mode != RCSS_PLAY_ON && isfinite(pass.worth))
        passing += 0.1;
    if (shooting + passing + dribbling <= 0 || (danger && pass.worth < 15))
        return distance < 30 ? shot.move
                             : best_direction(self, CLEAR, 30, self->laws.ball_speed_max).move;
    if (chance(&self->random, shooting, passing + dribbling))
        return shot.move;
    return chance(&self->random, passing, dribbling) ? pass.move : dribble.move;
}
