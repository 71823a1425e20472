#include "plan/strike_ideas.h"

#include <simurosot/drive.h>

#include "plan/feint.h"

#define CORNER_Y 16.5 /* The ball just clears the post. */
#define QUICKEST_RADIUS 11.0
#define FULL_SPIN 1.2 /* Radians a cycle. */
#define FLICK_SHARE 0.75
#define SNAP_SHARE 0.75
#define WIDEST_MISS 0.6 /* The cosine of the largest miss that is worth correcting. */
#define AIM_SPREAD 0.02 /* A shot's error for each cm to the goal. */
#define ROLL_PULL                                                                                  \
    0.15 /* How far a sliding ball's way bends towards its roll, soon enough to count. */

/* With the ball at hand, the share of strikes that go on from where the robot is. */
#define GOING_ON_SHARE 0.6

/* Spreads of new strikes. They need only be wide enough to hold the good ones. */
#define GOING_ON_SPREAD 0.3
#define BEND_SPREAD 0.05
#define NEAREST_SNAP 2.0 /* Offsets of the ball along the face, towards the corner that hits. */
#define WIDEST_SNAP 4.2
#define WIDEST_FLICK 7.0

/* Each of these steps moves the ball by about a tenth of a radian. */
#define BEND_STEP 0.04
#define FLICK_STEP 0.3
#define DIRECTION_STEP 0.2
#define LENGTH_STEP 2.0
#define PUSH_STEP 6.0
#define FINE_STEP 0.3 /* Half of all steps are only this share of that. */
#define SOONER_BIAS 0.2

/* What a robot can drive. */
#define SHARPEST_BEND 0.25
#define LEAST_RADIUS 4.0
#define LARGEST_RADIUS 30.0

enum {
    SHORTEST_PUSH = 3,
    USUAL_PUSH = 12,
    LONGEST_PUSH = 20,
    FLICK_LEAD = 3, /* Cycles before the touch, for a robot to get its spin up. */
    SOON_FLICK = 4, /* Most flicks come within this many cycles, and the rest end a dribble. */
    LATE_FLICK = 16,
    FLICK_CYCLES = 5,
    FEINT_DELAY = 2,   /* A slow touch comes so many cycles later than a hard one, or... */
    FEINT_SPARE = 5,   /* ...this many more. */
    SPARE_CYCLES = 20, /* With such a lead, a longer run-up makes a harder shot. */
    LATEST_STRIKE = LONGEST_TRACK - 12
};

/* One of 0 to choices - 1. */
static int pick(ss_random *random, int choices)
{
    return (int)ss_random_between(random, 0, choices);
}

static double pick_sign(ss_random *random)
{
    return pick(random, 2) ? 1 : -1;
}

static bool by_chance(ss_random *random, double share)
{
    return ss_random_between(random, 0, 1) < share;
}

/* Each draw has a statement of its own, because C leaves the order within one open. */
static void add_flick(ss_strike *plan, ss_random *random)
{
    double side = pick_sign(random);
    plan->flick =
        side * (pick(random, 2) ? FULL_SPIN : ss_random_between(random, FULL_SPIN / 4, FULL_SPIN));
    plan->snap = by_chance(random, SNAP_SHARE);
    int latest = pick(random, 3) ? SOON_FLICK : LATE_FLICK;
    plan->flick_at = (plan->snap ? 0 : FLICK_LEAD) - pick(random, latest);
    plan->flick_at = plan->flick_at < plan->cycles ? plan->flick_at : plan->cycles;
    plan->end = plan->flick_at - FLICK_CYCLES;
    /* The corner that swings forwards is the one that hits. */
    if (plan->cycles > 2)
        plan->offset = side * (plan->snap ? ss_random_between(random, NEAREST_SNAP, WIDEST_SNAP)
                                          : ss_random_between(random, 0, WIDEST_FLICK));
}

/* With the ball at hand there is no run-up, only a way to go on from here. */
static ss_strike from_here(const situation *now, int robot, ss_random *random)
{
    ss_vec axis = ss_direction(robot_of(now, robot)->heading);
    int face = (int)sign_of(
        ss_dot(axis, ss_sub(now->forecast.path[FLICK_LEAD], robot_of(now, robot)->position)));
    ss_vec direction =
        ss_unit(ss_along(axis, ss_left(axis), GOING_ON_SPREAD * ss_random_normal(random)));
    return (ss_strike){.meeting = now->ball,
                       .direction = ss_scale(direction, face),
                       .radius = QUICKEST_RADIUS,
                       .speed = SS_FULL_SPEED,
                       .bend = BEND_SPREAD * ss_random_normal(random),
                       .face = face,
                       .flick_at = -SS_HORIZON,
                       .end = -USUAL_PUSH};
}

ss_strike ss_fresh_strike(const situation *now, int robot, const ss_vec *aim, ss_random *random)
{
    ss_strike plan;
    int earliest = now->arrivals[robot];
    bool unhurried = now->their_arrival > earliest + SPARE_CYCLES;
    if (earliest < FLICK_CYCLES && by_chance(random, GOING_ON_SHARE)) {
        plan = from_here(now, robot, random);
    } else {
        ss_vec corner = {SS_FIELD_X, CORNER_Y * pick_sign(random)};
        corner.y *= ss_random_between(random, 0.5, 1.1);
        if (unhurried && pick(random, 2))
            earliest += pick(random, SPARE_CYCLES);
        double radius = ss_random_between(random, 0.5 * QUICKEST_RADIUS, 1.5 * QUICKEST_RADIUS);
        plan = ss_strike_towards(now->physics, robot_of(now, robot), &now->forecast,
                                 aim ? *aim : corner, radius, earliest);
    }
    if (by_chance(random, FLICK_SHARE))
        add_flick(&plan, random);
    return plan;
}

/* It aims a little wide of a post. */
ss_strike ss_fresh_feint(const situation *now, int robot, ss_random *random)
{
    double side = pick_sign(random);
    ss_vec aim = {SS_FIELD_X, side * ss_random_between(random, 1.1 * SS_GOAL_Y, 1.5 * SS_GOAL_Y)};
    double radius = ss_random_between(random, 0.5 * QUICKEST_RADIUS, QUICKEST_RADIUS);
    ss_strike plan = ss_strike_towards(now->physics, robot_of(now, robot), &now->forecast, aim,
                                       radius, now->arrivals[robot]);
    plan.speed = ss_random_between(random, BEST_FEINT_SPEED, FASTEST_FEINT);
    plan.cycles = (int)lesser(plan.cycles + FEINT_DELAY + pick(random, FEINT_SPARE), LATEST_STRIKE);
    plan.meeting = now->forecast.path[plan.cycles];
    plan.end = -SHORTEST_PUSH;
    return plan;
}

void ss_vary_strike(ss_strike *plan, const situation *now, ss_random *random)
{
    double size = pick(random, 2) ? 1 : FINE_STEP;
    double nudge = size * ss_random_normal(random);
    bool flicks = plan->flick_at > plan->end;
    switch (pick(random, plan->cycles > 0 ? 8 : 4)) {
    case 0:
        plan->bend = limit(plan->bend + BEND_STEP * nudge, SHARPEST_BEND);
        break;
    case 1:
        if (flicks && pick(random, 3) > 0)
            plan->flick = limit(plan->flick + FLICK_STEP * nudge, FULL_SPIN);
        else
            add_flick(plan, random);
        break;
    case 2:
        plan->flick_at += (int)sign_of(nudge);
        plan->end =
            flicks ? plan->flick_at - FLICK_CYCLES
                   : (int)ss_clamp(plan->end + PUSH_STEP * nudge, -LONGEST_PUSH, -SHORTEST_PUSH);
        break;
    case 3:
    case 4:
        plan->direction =
            ss_unit(ss_along(plan->direction, ss_left(plan->direction), DIRECTION_STEP * nudge));
        break;
    case 5:
        plan->offset = limit(plan->offset + LENGTH_STEP * nudge, SS_ROBOT_SIDE);
        break;
    default:
        plan->cycles = (int)ss_clamp(
            plan->cycles + sign_of(nudge - SOONER_BIAS) * (1 + pick(random, 2)), 1, LATEST_STRIKE);
        plan->radius = ss_clamp(plan->radius + LENGTH_STEP * size * ss_random_normal(random),
                                LEAST_RADIUS, LARGEST_RADIUS);
        plan->meeting = now->forecast.path[plan->cycles];
        break;
    }
}

bool ss_aim_at_corner(ss_strike *plan, const ss_ball *shot, ss_random *random)
{
    ss_vec from = shot->position;
    ss_vec went = ss_unit(ss_along(shot->velocity, shot->roll, ROLL_PULL));
    double side = sign_of(from.y + went.y * (SS_FIELD_X - from.x) / (fabs(went.x) + 0.01));
    ss_vec corner = {SS_FIELD_X, (pick(random, 5) ? side : -side) *
                                     (CORNER_Y - AIM_SPREAD * (SS_FIELD_X - from.x))};
    ss_vec wanted = ss_unit(ss_sub(corner, from));
    double cosine = ss_dot(went, wanted);
    if (from.x < 0 || cosine < WIDEST_MISS)
        return false;
    plan->direction = ss_unit(from_frame(ss_xy(cosine, ss_cross(went, wanted)), plan->direction));
    return true;
}
