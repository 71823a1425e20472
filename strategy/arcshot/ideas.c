#include "ideas.h"

enum {
    FLICK_CYCLES = 5
};

static ss_vec widest_opening(const situation *now)
{
    if (now->their_keeper == NOBODY)
        return ss_xy(SS_FIELD_X, 0);
    /* By the time of the shot the keeper will be where the ball is now going. */
    double keeper = 0.2 * now->robots[now->their_keeper].position.y + now->forecast.path[20].y;
    return ss_xy(SS_FIELD_X, -15 * side_of(keeper));
}

ss_strike plain_shot(const situation *now, int robot)
{
    return ss_strike_towards(now->physics, &now->robots[robot], &now->forecast, widest_opening(now),
                             11, now->arrivals[robot]);
}

/* The nearest wall's direction, towards their goal. */
static ss_vec along_the_wall(ss_vec ball)
{
    if (SS_FIELD_Y - fabs(ball.y) < SS_FIELD_X - fabs(ball.x))
        return ss_xy(1, 0);
    return ss_xy(0, ball.x > 0 ? -side_of(ball.y) : side_of(ball.y));
}

static ss_vec choose_aim(const situation *now, int robot, ss_random *random)
{
    ss_vec ball = now->forecast.path[now->arrivals[robot]];
    ss_vec goal = {SS_FIELD_X, ss_random_between(random, -17, 17)};
    int kind = draw(random, now->unhurried || now->open_goal ? 5 : 10);
    bool at_wall = fabs(ball.y) > SS_FIELD_Y - 9 || fabs(ball.x) > SS_FIELD_X - 9;
    if (kind < 3 && at_wall)
        return ss_along(ball, along_the_wall(ball), 150);
    if (kind < 5)
        return kind == 4 ? goal : widest_opening(now);
    if (kind == 5) /* A bounce keeps about half of the speed into the wall. */
        return ss_xy(SS_FIELD_X, side_of(ball.y) * (87.5 + 1.8 * (87.5 - goal.y)));
    int mate = 1 + draw(random, SS_TEAM_SIZE - 1);
    if (kind == 6 && now->tuning->passing > 0 && mate != robot && now->present[mate])
        return ss_along(now->robots[mate].position,
                        ss_unit(ss_sub(goal, now->robots[mate].position)), 18);
    /* Whatever is quickest: on from where the robot is. */
    ss_vec onward = ss_unit(ss_sub(ball, now->robots[robot].position));
    return ss_along(ball, ss_along(onward, ss_left(onward), 0.5 * ss_random_normal(random)), 100);
}

static void add_flick(const situation *now, ss_strike *plan, ss_random *random)
{
    double side = draw_sign(random);
    plan->flick = side * (draw(random, 2) ? FULL_SPIN : ss_random_between(random, 0.3, FULL_SPIN));
    /* How Simuro5v5 treats a locked wheel is not measured, so it is not relied on. */
    plan->snap = now->view->rules == SS_RULES_MIDDLE && draw(random, 4) > 0;
    plan->flick_at = (plan->snap ? 0 : 3) - draw(random, draw(random, 3) ? 4 : 16);
    plan->flick_at = plan->flick_at < plan->cycles ? plan->flick_at : plan->cycles;
    plan->end = plan->flick_at - FLICK_CYCLES;
    /* The corner that swings forwards is the one that hits. */
    if (plan->cycles > 2)
        plan->offset = side * (plan->snap ? ss_random_between(random, 2, 4.2)
                                          : ss_random_between(random, 0, 7));
}

/* With the ball at hand there is no run-up, only a way to go on from here. */
static ss_strike from_here(const situation *now, int robot, ss_random *random)
{
    ss_vec axis = now->axes[robot];
    ss_vec ball = now->forecast.path[3];
    int face = ss_dot(axis, ss_sub(ball, now->robots[robot].position)) < 0 ? -1 : 1;
    ss_vec direction = ss_unit(ss_along(axis, ss_left(axis), 0.3 * ss_random_normal(random)));
    return (ss_strike){.meeting = now->ball,
                       .direction = ss_scale(direction, face),
                       .radius = 10,
                       .speed = SS_FULL_SPEED,
                       .bend = 0.05 * ss_random_normal(random),
                       .face = face,
                       .flick_at = -SS_HORIZON,
                       .end = -12};
}

/* A soft touch just wide of a post, to draw the keeper there. */
static ss_strike feint(const situation *now, int robot, ss_random *random)
{
    double side = draw_sign(random);
    ss_vec aim = {SS_FIELD_X, side * ss_random_between(random, 22, 30)};
    ss_strike plan = ss_strike_towards(now->physics, &now->robots[robot], &now->forecast, aim,
                                       ss_random_between(random, 5, 10), now->arrivals[robot]);
    plan.speed = ss_random_between(random, 0.6, 1.1);
    plan.cycles += 2 + draw(random, 5);
    plan.meeting = now->forecast.path[plan.cycles];
    plan.end = -3;
    return plan;
}

ss_strike fresh_idea(const situation *now, int robot, ss_random *random)
{
    ss_strike plan;
    if (now->may_feint && draw(random, 4) == 0)
        return feint(now, robot, random);
    if (now->arrivals[robot] < 5 && !now->unhurried && draw(random, 3) > 0) {
        plan = from_here(now, robot, random);
    } else {
        ss_vec aim = choose_aim(now, robot, random);
        /* With time to spare, a longer run-up makes a harder shot. */
        int earliest = now->arrivals[robot];
        if (now->their_keeper != NOBODY && now->their_arrival > earliest + 25 && draw(random, 3))
            earliest += draw(random, 36);
        plan = ss_strike_towards(now->physics, &now->robots[robot], &now->forecast, aim,
                                 ss_random_between(random, 5, 16), earliest);
    }
    if (draw(random, 5) < (now->unhurried ? 1 : 3))
        add_flick(now, &plan, random);
    return plan;
}

ss_strike variation_of(const situation *now, ss_strike plan, ss_random *random)
{
    double size = draw(random, 2) ? 1 : 0.3;
    double nudge = size * ss_random_normal(random);
    bool flicks = plan.flick_at > plan.end;
    switch (draw(random, plan.cycles > 0 ? 8 : 4)) {
    case 0:
        plan.bend = ss_clamp(plan.bend + 0.04 * nudge, -0.25, 0.25);
        break;
    case 1:
        if (flicks && draw(random, 3) > 0)
            plan.flick = ss_clamp(plan.flick + 0.3 * nudge, -FULL_SPIN, FULL_SPIN);
        else if (plan.speed == SS_FULL_SPEED)
            add_flick(now, &plan, random);
        break;
    case 2:
        plan.flick_at += (int)side_of(nudge);
        plan.end =
            flicks ? plan.flick_at - FLICK_CYCLES : (int)ss_clamp(plan.end + 6 * nudge, -20, -3);
        break;
    case 3:
    case 4:
        plan.direction = ss_unit(ss_along(plan.direction, ss_left(plan.direction), 0.2 * nudge));
        break;
    case 5:
        plan.offset = ss_clamp(plan.offset + 2 * nudge, -8, 8);
        break;
    default:
        plan.cycles =
            (int)ss_clamp(plan.cycles + side_of(nudge - 0.2) * (1 + draw(random, 2)), 1, NEVER);
        plan.radius = ss_clamp(plan.radius + 2 * size * ss_random_normal(random), 4, 30);
        plan.meeting = now->forecast.path[plan.cycles];
        break;
    }
    return plan;
}

bool aim_at_corner(ss_strike *plan, const ss_rehearsal *result, ss_random *random)
{
    ss_vec from = result->ball[result->last_touch];
    int later =
        result->last_touch + 6 < result->length ? result->last_touch + 6 : result->length - 1;
    ss_vec went = ss_unit(ss_sub(result->ball[later], from));
    double side = side_of(from.y + went.y * (SS_FIELD_X - from.x) / (fabs(went.x) + 0.01));
    ss_vec corner = {SS_FIELD_X,
                     (draw(random, 5) ? side : -side) * (16.8 - 0.02 * (SS_FIELD_X - from.x))};
    ss_vec wanted = ss_unit(ss_sub(corner, from));
    double cosine = ss_dot(went, wanted);
    if (from.x < -10 || cosine < 0.6)
        return false;
    plan->direction = ss_unit(ss_along(ss_scale(plan->direction, cosine), ss_left(plan->direction),
                                       ss_cross(went, wanted)));
    return true;
}
