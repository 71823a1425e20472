#include <simurosot/drive.h>

#include "skills/play/feint.h"
#include "skills/play/ideas.h"

#define CORNER_Y 16.5 /* The ball just clears the post. */
#define QUICKEST_RADIUS 11.0
#define BANK_Y 87.5      /* Where the ball's centre turns at a side wall. */
#define BANK_STRETCH 1.8 /* A bounce keeps about half of the speed into the wall. */
#define PASS_LEAD 18.0
#define FLICK_SHARE 0.6
#define FEINT_SHARE 0.25
#define SNAP_SHARE 0.75
#define WIDEST_MISS 0.6 /* The cosine of the largest miss that is worth correcting. */

enum {
    FLICK_CYCLES = 5,
    SPARE_CYCLES = 20, /* With such a lead, a longer run-up makes a harder shot. */
    LATEST_STRIKE = LONGEST_ROLLOUT - 6
};

typedef enum aim_kind {
    ALONG_THE_WALL,
    OPEN_CORNER,
    ANY_OF_THE_GOAL,
    OFF_A_WALL,
    TO_A_MATE,
    STRAIGHT_ON
} aim_kind;

static ss_vec open_corner(const situation *now)
{
    if (now->their_keeper == NOBODY)
        return THEIR_GOAL;
    /* By the time of the shot the keeper will be where the ball is now going. */
    double keeper = 0.2 * robot_of(now, now->their_keeper)->position.y + now->forecast.path[20].y;
    return ss_xy(SS_FIELD_X, -(CORNER_Y - 1.5) * sign_of(keeper));
}

static routine strike_towards(const situation *now, int robot, ss_vec aim, double radius,
                              int earliest)
{
    return (routine){ss_strike_towards(now->physics, robot_of(now, robot), &now->forecast, aim,
                                       radius, earliest)};
}

routine plain_shot(const situation *now, int robot)
{
    return strike_towards(now, robot, open_corner(now), QUICKEST_RADIUS, now->arrivals[robot]);
}

/* The nearest wall's direction, towards their goal. */
static ss_vec along_the_wall(ss_vec ball)
{
    if (SS_FIELD_Y - fabs(ball.y) < SS_FIELD_X - fabs(ball.x))
        return ss_xy(1, 0);
    return ss_xy(0, ball.x > 0 ? -sign_of(ball.y) : sign_of(ball.y));
}

static ss_vec choose_aim(const situation *now, int robot, ss_random *random)
{
    static const aim_kind kinds[] = {ALONG_THE_WALL,  ALONG_THE_WALL, ALONG_THE_WALL, OPEN_CORNER,
                                     ANY_OF_THE_GOAL, OFF_A_WALL,     TO_A_MATE,      STRAIGHT_ON,
                                     STRAIGHT_ON,     STRAIGHT_ON};
    ss_vec ball = meeting_of(now, robot);
    ss_vec goal = {SS_FIELD_X, ss_random_between(random, -CORNER_Y, CORNER_Y)};
    aim_kind kind = kinds[pick(random, COUNT_OF(kinds))];
    int mate = 1 + pick(random, SS_TEAM_SIZE - 1);
    if (kind == ALONG_THE_WALL &&
        is_against_wall(lesser(SS_FIELD_Y - fabs(ball.y), SS_FIELD_X - fabs(ball.x))))
        return ss_along(ball, along_the_wall(ball), SS_FIELD_X);
    if (kind <= OPEN_CORNER)
        return open_corner(now);
    if (kind == ANY_OF_THE_GOAL)
        return goal;
    if (kind == OFF_A_WALL)
        return ss_xy(SS_FIELD_X, sign_of(ball.y) * (BANK_Y + BANK_STRETCH * (BANK_Y - goal.y)));
    if (kind == TO_A_MATE && now->tuning.passing > 0 && mate != robot && has(now->present, mate)) {
        ss_vec receiver = robot_of(now, mate)->position;
        return ss_along(receiver, ss_unit(ss_sub(goal, receiver)), PASS_LEAD);
    }
    ss_vec onward = ss_unit(ss_sub(ball, robot_of(now, robot)->position));
    return ss_along(ball, ss_along(onward, ss_left(onward), 0.5 * ss_random_normal(random)),
                    SS_FIELD_X);
}

/* Each draw has a statement of its own, because C leaves the order within one open. */
static void add_flick(ss_strike *plan, ss_random *random)
{
    double side = pick_sign(random);
    plan->flick =
        side * (pick(random, 2) ? FULL_SPIN : ss_random_between(random, FULL_SPIN / 4, FULL_SPIN));
    plan->snap = by_chance(random, SNAP_SHARE);
    int latest = pick(random, 3) ? 4 : 16;
    plan->flick_at = (plan->snap ? 0 : 3) - pick(random, latest);
    plan->flick_at = plan->flick_at < plan->cycles ? plan->flick_at : plan->cycles;
    plan->end = plan->flick_at - FLICK_CYCLES;
    /* The corner that swings forwards is the one that hits. */
    if (plan->cycles > 2)
        plan->offset = side * (plan->snap ? ss_random_between(random, 2, 4.2)
                                          : ss_random_between(random, 0, 7));
}

/* With the ball at hand there is no run-up, only a way to go on from here. */
static routine from_here(const situation *now, int robot, ss_random *random)
{
    ss_vec axis = now->axes[robot];
    int face =
        (int)sign_of(ss_dot(axis, ss_sub(now->forecast.path[3], robot_of(now, robot)->position)));
    ss_vec direction = ss_unit(ss_along(axis, ss_left(axis), 0.3 * ss_random_normal(random)));
    return (routine){{.meeting = now->ball,
                      .direction = ss_scale(direction, face),
                      .radius = QUICKEST_RADIUS,
                      .speed = SS_FULL_SPEED,
                      .bend = 0.05 * ss_random_normal(random),
                      .face = face,
                      .flick_at = -SS_HORIZON,
                      .end = -12}};
}

/* It aims a little wide of a post. */
static routine feint(const situation *now, int robot, ss_random *random)
{
    double side = pick_sign(random);
    ss_vec aim = {SS_FIELD_X, side * ss_random_between(random, 1.1 * SS_GOAL_Y, 1.5 * SS_GOAL_Y)};
    routine plan = strike_towards(now, robot, aim,
                                  ss_random_between(random, 0.5 * QUICKEST_RADIUS, QUICKEST_RADIUS),
                                  now->arrivals[robot]);
    plan.strike.speed = ss_random_between(random, BEST_FEINT_SPEED, FASTEST_FEINT);
    plan.strike.cycles += 2 + pick(random, 5);
    plan.strike.meeting = now->forecast.path[plan.strike.cycles];
    plan.strike.end = -3;
    plan.first = (move){BLOCK, FEINT_CYCLES,
                        .place = ss_along(plan.strike.meeting, plan.strike.direction, -BODY_REACH)};
    return plan;
}

routine fresh_strike(const situation *now, int robot, ss_random *random)
{
    if (now->may_feint && by_chance(random, FEINT_SHARE))
        return feint(now, robot, random);
    routine plan;
    int earliest = now->arrivals[robot];
    bool unhurried = now->their_arrival > earliest + SPARE_CYCLES;
    if (earliest < FLICK_CYCLES && by_chance(random, unhurried ? 0.2 : 0.6)) {
        plan = from_here(now, robot, random);
    } else {
        ss_vec aim = choose_aim(now, robot, random);
        if (unhurried && pick(random, 2))
            earliest += pick(random, SPARE_CYCLES);
        plan = strike_towards(
            now, robot, aim,
            ss_random_between(random, 0.5 * QUICKEST_RADIUS, 1.5 * QUICKEST_RADIUS), earliest);
    }
    if (by_chance(random, FLICK_SHARE))
        add_flick(&plan.strike, random);
    return plan;
}

/* The sizes of these steps are about as much as moves the ball by a tenth of a radian. */
void vary_strike(ss_strike *plan, const situation *now, ss_random *random)
{
    double size = pick(random, 2) ? 1 : 0.3;
    double nudge = size * ss_random_normal(random);
    bool flicks = plan->flick_at > plan->end;
    switch (pick(random, plan->cycles > 0 ? 8 : 4)) {
    case 0:
        plan->bend = limit(plan->bend + 0.04 * nudge, 0.25);
        break;
    case 1:
        if (flicks && pick(random, 3) > 0)
            plan->flick = limit(plan->flick + 0.3 * nudge, FULL_SPIN);
        else
            add_flick(plan, random);
        break;
    case 2:
        plan->flick_at += (int)sign_of(nudge);
        plan->end =
            flicks ? plan->flick_at - FLICK_CYCLES : (int)ss_clamp(plan->end + 6 * nudge, -20, -3);
        break;
    case 3:
    case 4:
        plan->direction = ss_unit(ss_along(plan->direction, ss_left(plan->direction), 0.2 * nudge));
        break;
    case 5:
        plan->offset = limit(plan->offset + 2 * nudge, SS_ROBOT_SIDE);
        break;
    default:
        plan->cycles = (int)ss_clamp(plan->cycles + sign_of(nudge - 0.2) * (1 + pick(random, 2)), 1,
                                     LATEST_STRIKE);
        plan->radius = ss_clamp(plan->radius + 2 * size * ss_random_normal(random), 4, 30);
        plan->meeting = now->forecast.path[plan->cycles];
        break;
    }
}

bool aim_at_corner(ss_strike *plan, const verdict *tried, ss_random *random)
{
    ss_vec from = tried->ball.position;
    /* A sliding ball ends a quarter of the way towards its roll. */
    ss_vec went = ss_unit(ss_along(tried->ball.velocity, tried->ball.roll, 0.15));
    double side = sign_of(from.y + went.y * (SS_FIELD_X - from.x) / (fabs(went.x) + 0.01));
    ss_vec corner = {SS_FIELD_X,
                     (pick(random, 5) ? side : -side) * (CORNER_Y - 0.02 * (SS_FIELD_X - from.x))};
    ss_vec wanted = ss_unit(ss_sub(corner, from));
    double cosine = ss_dot(went, wanted);
    if (from.x < 0 || cosine < WIDEST_MISS)
        return false;
    plan->direction = ss_unit(from_frame(ss_xy(cosine, ss_cross(went, wanted)), plan->direction));
    return true;
}
