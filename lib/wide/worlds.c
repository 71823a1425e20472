#include "wide/worlds.h"

/* Tiny numbers would become denormal floats, which some processors are very slow with. */
static void put(wide *to, int lane, double value)
{
    lanes_of(to)[lane] = (float)(value * (fabs(value) >= 1e-6) + 0);
}

static void put_vec(wide_vec *to, int lane, ss_vec value)
{
    put(&to->x, lane, value.x);
    put(&to->y, lane, value.y);
}

void ss_put_velocity(wide_robot *to, int lane, const ss_robot *from)
{
    put_vec(&to->velocity, lane, from->velocity);
    put(&to->turn_rate, lane, from->turn_rate);
}

void ss_put_world(wide_worlds *to, int lane, const ss_world *from, unsigned present)
{
    put_vec(&to->ball, lane, from->ball.position);
    put_vec(&to->velocity, lane, from->ball.velocity);
    put_vec(&to->roll, lane, from->ball.roll);
    put(&to->spin, lane, from->ball.spin);
    for (int i = 0; i < SS_ROBOTS; i++) {
        const ss_robot *body = &from->robots[i];
        put_vec(&to->robots[i].at, lane, has(present, i) ? body->position : ss_xy(20.0 * i, 1000));
        put_vec(&to->robots[i].axis, lane, direction_of_wrapped(wrapped(body->heading)));
        ss_put_velocity(&to->robots[i], lane, body);
    }
}

ss_ball ss_ball_in(const wide_worlds *from, int lane)
{
    return (ss_ball){vec_in(&from->ball, lane), vec_in(&from->velocity, lane),
                     vec_in(&from->roll, lane), lanes_of(&from->spin)[lane]};
}

/* Abramowitz and Stegun's formula 4.4.47 gives the angle within an eighth of a turn. */
void ss_find_headings(const wide_worlds *from, wide headings[SS_ROBOTS])
{
    static const double terms[] = {-0.0851330, 0.1801410, -0.3302995, 0.9998660};
    for (int i = 0; i < SS_ROBOTS; i++) {
        wide_vec axis = from->robots[i].axis;
        wide_vec folded = {abs_w(axis.x), abs_w(axis.y)};
        wide slope = div_w(min_w(folded.x, folded.y), max_w(folded.x, folded.y));
        wide angle = splat(0.0208351);
        for (int term = 0; term < COUNT_OF(terms); term++)
            angle = plus(mul_w(angle, mul_w(slope, slope)), terms[term]);
        angle = mul_w(angle, slope);
        angle = select_w(less_w(folded.x, folded.y), sub_w(splat(SS_PI / 2), angle), angle);
        angle = select_w(under(axis.x, 0), sub_w(splat(SS_PI - 1e-6), angle), angle);
        headings[i] = signed_by(angle, axis.y);
    }
}

void ss_take_world(const wide_worlds *from, const wide headings[SS_ROBOTS], int lane, ss_world *to)
{
    to->ball = ss_ball_in(from, lane);
    for (int i = 0; i < SS_ROBOTS; i++) {
        const wide_robot *body = &from->robots[i];
        to->robots[i] = (ss_robot){vec_in(&body->at, lane), lanes_of(&headings[i])[lane],
                                   vec_in(&body->velocity, lane), lanes_of(&body->turn_rate)[lane]};
    }
}
