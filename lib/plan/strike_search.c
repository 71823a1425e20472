#include "plan/strike_search.h"

#include <stddef.h>

#include "plan/feint.h"
#include "skills/approach.h"

enum {
    FLIGHT_CYCLES = 14, /* After the ball is played. */
    AFTER_FLICK = 3,
    AFTER_TOUCH = 4
};

static int cycles_until_played(const ss_strike *strike)
{
    bool flicks = strike->flick_at > strike->end;
    int cycles =
        flicks ? strike->cycles - strike->flick_at + AFTER_FLICK : strike->cycles + AFTER_TOUCH;
    return (int)ss_clamp(cycles, 1, LONGEST_TRACK);
}

/* The ball is too light to disturb a robot much, so the robot's run is worked out by itself. */
static void lay_track(rollouts *asked, int lane, const situation *now, ss_strike strike)
{
    ss_robot body = *robot_of(now, asked->striker);
    for (int t = 0; t <= asked->cycles; t++) {
        asked->track[t][0][lane] = (float)body.velocity.x;
        asked->track[t][1][lane] = (float)body.velocity.y;
        asked->track[t][2][lane] = (float)body.turn_rate;
        if (!is_striking(&strike)) {
            body.velocity = ss_scale(body.velocity, now->physics->slip_kept_braking);
            body.turn_rate *= now->physics->turn_kept;
            continue;
        }
        ss_vec axis = direction_of_wrapped(wrapped(body.heading));
        apply_wheels(now->physics, &body, axis,
                     legal_wheels(strike_wheels(now->physics, &body, axis, &strike)));
        body.position = ss_add(body.position, body.velocity);
        body.heading = wrapped(body.heading + body.turn_rate);
    }
}

static void try_strikes(rollouts *asked, const situation *now, const ss_strike strikes[LANES],
                        scores *found, search_counts *counts)
{
    asked->cycles = 0;
    for (int lane = 0; lane < LANES; lane++) {
        asked->played[lane] = cycles_until_played(&strikes[lane]);
        asked->cycles =
            (int)ss_clamp(asked->played[lane] + FLIGHT_CYCLES, asked->cycles, LONGEST_TRACK);
    }
    for (int lane = 0; lane < LANES; lane++)
        lay_track(asked, lane, now, strikes[lane]);
    ss_run_rollouts(asked, found, counts);
}

static void keep_the_better(strike_plan *best, const situation *now, ss_strike strike,
                            const scores *found, int lane, bool may_feint, bool anyway)
{
    bool may_lure = may_feint || (anyway && best->feints);
    double lure = may_lure && found->values[lane] == 0
                      ? FEINT_WORTH * feint_quality(now, found->shots[lane])
                      : 0;
    double value = lure > 0 ? lure : found->values[lane];
    if (anyway || value > best->value)
        *best =
            (strike_plan){best->robot, strike, value, found->shots[lane], best->followed, lure > 0};
}

void ss_improve_strike(strike_plan *best, const situation *now, rollouts *asked, strike_work work,
                       ss_random *random, search_counts *counts)
{
    const ss_vec *aim = asked->wishes->aims ? &asked->wishes->aim : NULL;
    ss_strike strikes[LANES];
    unsigned ready = is_striking(&best->strike); /* Lanes that have their next strike already. */
    strikes[0] = best->strike;
    asked->striker = best->robot;
    for (int batch = 0; batch < work.batches; batch++) {
        int varied = is_striking(&best->strike) && best->value > 0 ? LANES - 2 : 0;
        for (int lane = 0; lane < LANES; lane++) {
            if (has(ready, lane))
                continue;
            if (lane < varied) {
                strikes[lane] = best->strike;
                ss_vary_strike(&strikes[lane], now, random);
                /* A longer push would leave no room for the shot after a feint. */
                if (best->feints)
                    strikes[lane].end = best->strike.end;
            } else if (work.may_feint && lane % 2) {
                strikes[lane] = ss_fresh_feint(now, best->robot, random);
            } else {
                strikes[lane] = ss_fresh_strike(now, best->robot, aim, random);
            }
        }
        scores found;
        try_strikes(asked, now, strikes, &found, counts);
        for (int lane = 0; lane < LANES; lane++)
            keep_the_better(best, now, strikes[lane], &found, lane, work.may_feint,
                            batch + lane == 0);
        /* Few strikes are on target by luck, so a near miss gets its aim corrected. */
        unsigned fresh = ~ready & ~((1U << varied) - 1);
        ready = 0;
        for (int lane = 0; lane < LANES && !aim; lane++)
            ready |= (unsigned)(has(fresh, lane) &&
                                ss_aim_at_corner(&strikes[lane], &found.shots[lane], random))
                     << lane;
    }
}
