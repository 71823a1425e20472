/* How late a host obeys commands, from a recording that has them. */
#include <simurosot/tracking.h>

#include "fidelity/fidelity.h"
#include "physics/profile.h"

#define CLEAR_DIFFERENCE 0.05 /* cm, between the best and the worst delay for one move. */
#define NEARLY_BEST 0.1       /* As a share of that difference. */

enum {
    LEAST_LEAD = 10
};

/* The miss of a corner, if the robot was free and had that command. */
static double miss_of(const ss_physics *physics, const record *now, int robot, ss_wheels wheels)
{
    ss_robot body = ss_track_robot(now[-2].poses.robots[robot], now[-1].poses.robots[robot]);
    ss_robot_step(physics, &body, wheels);
    ss_pose shown = now->poses.robots[robot];
    return ss_distance(body.position, shown.position) +
           SS_ROBOT_SIDE / 2 * fabs(ss_wrap(body.heading - shown.heading));
}

static void vote(fidelity *result, const ss_physics *physics, const record *now, int robot)
{
    double misses[SS_MAX_DELAY + 1];
    double best = HUGE_VAL;
    double worst = 0;
    for (int delay = 0; delay <= SS_MAX_DELAY; delay++) {
        misses[delay] =
            miss_of(physics, now, robot, now[-1 - physics->robot_lag - delay].wheels[robot]);
        best = lesser(best, misses[delay]);
        worst = greater(worst, misses[delay]);
    }
    for (int delay = 0; delay <= SS_MAX_DELAY && worst - best > CLEAR_DIFFERENCE; delay++)
        result->votes[delay] += misses[delay] - best < NEARLY_BEST * (worst - best);
}

void delay_measure(const passage *play, void *context)
{
    fidelity *result = context;
    const ss_physics *physics = ss_physics_of(play->info->game.rules);
    result->hosts[play->info->game.rules] = true;
    result->served |= play->info->served;
    for (int t = SS_MAX_DELAY + 2; t < play->count; t++)
        for (int robot = 0; robot < SS_ROBOTS && has_commands(play->info, robot); robot++)
            if (ss_on_field(play->records[t].poses.robots[robot].position))
                vote(result, physics, &play->records[t], robot);
}

int measured_delay(const fidelity *result)
{
    int best = 0;
    for (int delay = 1; delay <= SS_MAX_DELAY; delay++)
        best = result->votes[delay] > result->votes[best] ? delay : best;
    for (int delay = 0; delay <= SS_MAX_DELAY; delay++)
        if (delay != best &&
            result->votes[best] - result->votes[delay] < LEAST_LEAD + result->votes[best] / 50)
            return UNKNOWN_DELAY;
    return best;
}
