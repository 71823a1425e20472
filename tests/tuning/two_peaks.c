/* A team that scores only if its parameter is far from the middle. Both trials of a pair then score
 * alike, so the optimiser stays in the middle, where the team stands still. */
#include <stdlib.h>

#include <simurosot/simurosot.h>

static const ss_parameter table[] = {{"knob", 0, -1, 1, "share", "It plays beyond 0.4 either way"}};

static void *create(const ss_setup *setup)
{
    double *speed = malloc(sizeof *speed);
    if (speed)
        *speed = fabs(setup->parameters[0]) > 0.4 ? 60 : 0;
    return speed;
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    (void)view;
    wheels[4] = (ss_wheels){*(double *)context, *(double *)context};
}

static const ss_team team = {SS_TEAM_VERSION, "two peaks", table, 1, create, step, NULL, free};

SS_EXPORT_TEAM(team)
