#include "moves.h"

#include "roles.h"

#define FASTEST_TURN 0.55

/* A field player makes for the ball, from the side of our goal. */
static ss_wheels field_reflex(const ss_physics *physics, const ss_world *world, int robot)
{
    const ss_robot *body = &world->robots[robot];
    if (in_our_goal_area(ss_along(body->position, body->velocity, 2), 4))
        return leave_area(physics, body, SS_GOAL_AREA_Y);
    ss_vec ball = ss_along(world->ball.position, world->ball.velocity, 2);
    ss_vec goal_side = ss_along(ball, ss_unit(ss_sub(ss_xy(KEEPER_LINE, 0), ball)),
                                0.5 * ss_distance(ball, body->position));
    return ss_drive_along(physics, body, ss_sub(goal_side, body->position), SS_FULL_SPEED);
}

ss_wheels routine_step(routine *self, const situation *now, const ss_world *world, int robot)
{
    if (self->first.cycles <= 0)
        *self = (routine){self->second};
    move *current = &self->first;
    if (current->cycles-- <= 0 || current->kind == REFLEX)
        return robot == KEEPER ? keeper_reflex(now, world)
                               : field_reflex(now->physics, world, robot);
    const ss_robot *body = &world->robots[robot];
    double turn = current->kind == SPIN ? current->angle
                                        : ss_clamp(0.5 * ss_wrap(current->angle - body->heading),
                                                   -FASTEST_TURN, FASTEST_TURN);
    return ss_wheels_for(now->physics, body, current->face * SS_FULL_SPEED, turn);
}

/* Each draw has a statement of its own, because C leaves the order within one open. */
static move fresh_move(const situation *now, int robot, ss_random *random)
{
    static const move_kind kinds[] = {REFLEX, SPIN, SPIN, SHOVE, SHOVE, SHOVE};
    move next = {kinds[draw(random, sizeof kinds / sizeof *kinds)]};
    next.cycles = 2 + draw(random, next.kind == SHOVE ? 15 : 9);
    if (next.kind == SPIN) {
        next.face = draw_sign(random);
        next.angle = draw(random, 2) ? FULL_SPIN : ss_random_between(random, 0.1, FULL_SPIN);
        next.angle *= draw_sign(random);
    } else if (next.kind == SHOVE) {
        const ss_robot *body = &now->robots[robot];
        ss_vec way = ss_sub(now->forecast.path[2], body->position);
        double towards = side_of(ss_dot(way, now->axes[robot]));
        next.face = draw(random, 4) ? towards : -towards;
        next.angle = draw(random, 2) ? body->heading : ss_angle(ss_scale(way, towards));
        next.angle += 0.4 * ss_random_normal(random);
    }
    return next;
}

void routine_vary(routine *self, const situation *now, int robot, ss_random *random)
{
    move *chosen = draw(random, 2) ? &self->first : &self->second;
    int change = draw(random, 8);
    if (change == 0) {
        *self = (routine){{REFLEX}};
    } else if (change < 3) {
        self->first = fresh_move(now, robot, random);
        self->second = fresh_move(now, robot, random);
    } else if (change < 6 || chosen->kind == REFLEX) {
        *chosen = fresh_move(now, robot, random);
    } else if (change == 6) {
        chosen->angle += 0.15 * ss_random_normal(random);
    } else {
        int longer = draw(random, 4) - 2;
        chosen->cycles += longer + (longer >= 0);
    }
}
