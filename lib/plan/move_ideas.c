#include <simurosot/drive.h>

#include "plan/ideas.h"

#define SHOVE_SPREAD 0.4 /* Radians. */
#define BLOCK_SPREAD 3.0
#define SCREEN_SHARE 0.4 /* Of blocks, for each chaser: those that stand in its way. */
#define SLOWEST_SPIN 0.1
#define SMALL_STEP 0.4 /* Of the spread, when a move is only varied. */

enum {
    SHORTEST_MOVE = 2,
    LONGEST_SHOVE = 16,
    LONGEST_SPIN = 10,
    BLOCK_CYCLES = 25
};

/* In the way of their first robot's shot, or of that robot itself. */
static ss_vec place_to_block(const situation *now, ss_random *random)
{
    ss_vec ball = now->forecast.path[(int)lesser(now->their_arrival, BLOCK_CYCLES)];
    ss_vec towards = OUR_GOAL;
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++)
        if (has(now->chasers, i) && by_chance(random, SCREEN_SHARE))
            towards = robot_of(now, i)->position;
    ss_vec line = ss_unit(ss_sub(towards, ball));
    ss_vec place = ss_along(ball, line, ss_random_between(random, BODY_REACH, 3 * BODY_REACH));
    return ss_along(place, ss_left(line), BLOCK_SPREAD * ss_random_normal(random));
}

/* Each draw has a statement of its own, because C leaves the order within one open. */
static move fresh_move(const situation *now, int robot, ss_random *random)
{
    static const move_kind kinds[] = {REFLEX, BLOCK, SPIN, SPIN, SHOVE, SHOVE, SHOVE};
    const ss_robot *body = robot_of(now, robot);
    move next = {kinds[pick(random, COUNT_OF(kinds))]};
    if (next.kind == SPIN && now->arrivals[robot] > LONGEST_SPIN)
        next.kind = BLOCK;
    next.cycles = SHORTEST_MOVE +
                  pick(random, (next.kind == SHOVE ? LONGEST_SHOVE : LONGEST_SPIN) - SHORTEST_MOVE);
    if (next.kind == SPIN) {
        next.face = pick_sign(random);
        next.angle =
            pick(random, 2) ? FULL_SPIN : ss_random_between(random, SLOWEST_SPIN, FULL_SPIN);
        next.angle *= pick_sign(random);
    } else if (next.kind == SHOVE) {
        ss_vec way = ss_sub(meeting_of(now, robot), body->position);
        double towards = sign_of(ss_dot(way, now->axes[robot]));
        next.face = pick(random, 4) ? towards : -towards;
        next.angle = pick(random, 2) ? body->heading : ss_angle(ss_scale(way, towards));
        next.angle += SHOVE_SPREAD * ss_random_normal(random);
    } else if (next.kind == BLOCK) {
        next.cycles = BLOCK_CYCLES;
        next.place = robot == KEEPER
                         ? ss_xy(KEEPER_LINE, ss_random_between(random, -SS_GOAL_Y, SS_GOAL_Y))
                         : place_to_block(now, random);
    }
    return next;
}

routine ss_fresh_moves(const situation *now, int robot, ss_random *random)
{
    routine plan = {.first = fresh_move(now, robot, random)};
    plan.second = fresh_move(now, robot, random);
    return plan;
}

void ss_vary_moves(routine *plan, const situation *now, int robot, ss_random *random)
{
    move *chosen = pick(random, 2) ? &plan->first : &plan->second;
    if (pick(random, 2) || chosen->kind == REFLEX || chosen->cycles <= 0) {
        *chosen = fresh_move(now, robot, random);
    } else if (pick(random, 2)) {
        double nudge = ss_random_normal(random);
        chosen->angle += SMALL_STEP * SHOVE_SPREAD * nudge;
        chosen->place.y += BLOCK_SPREAD * nudge;
    } else {
        int longer = pick(random, 4) - 2;
        chosen->cycles += longer + (longer >= 0);
    }
}
