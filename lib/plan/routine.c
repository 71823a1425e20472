#include "plan/routine.h"

#include "skills/approach.h"

static ss_wheels reflex(const intent *self, const instant *at, int robot, const ss_robot *body)
{
    if (self->duty == KEEP_GOAL)
        return ss_keeper_reflex(at, body);
    if (self->duty == PLAY_BALL)
        return ss_striker_reflex(at, robot, body);
    return ss_stand_at(at->now->physics, body, self->post);
}

ss_wheels ss_intent_step(intent *self, const instant *at, int robot, const ss_robot *body)
{
    const ss_physics *physics = at->now->physics;
    routine *plan = &self->plan;
    if (is_striking(plan))
        return strike_wheels(physics, body, direction_of_wrapped(body->heading), &plan->strike);
    if (plan->first.cycles <= 0) {
        plan->first = plan->second;
        plan->second.cycles = 0;
    }
    move *current = &plan->first;
    if (current->cycles-- <= 0 || current->kind == REFLEX)
        return reflex(self, at, robot, body);
    if (current->kind == BLOCK)
        return ss_drive_to(physics, body, current->place);
    double turn = current->kind == SPIN
                      ? current->angle
                      : limit(TURN_SHARE * wrapped(current->angle - body->heading), FASTEST_TURN);
    return wheels_with_effect(physics, current->face * SS_WHEEL_MAX,
                              (turn - physics->turn_kept * body->turn_rate) / physics->turn_gain);
}
