/* The team: the library's planner, with all its numbers open to tuning. */
#include "team.h"

static const ss_parameter table[] = {SS_PLANNER_PARAMETER_ROWS};

enum {
    PARAMETERS = sizeof table / sizeof *table
};

static void *create(const ss_setup *setup)
{
    ss_skills *skills = ss_skills_new(setup);
    for (int i = 0; skills && i < PARAMETERS; i++)
        ss_skills_set(skills, table[i].name, setup->parameters[i]);
    return skills;
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    ss_play_team((ss_skills *)context, view, wheels);
}

static void place(void *context, const ss_placement *placement, ss_formation *formation)
{
    ss_place_robots((ss_skills *)context, placement, formation);
}

static void destroy(void *context)
{
    ss_skills_free((ss_skills *)context);
}

const ss_team team = {SS_TEAM_VERSION, "arcshot", table, PARAMETERS, create, step,
                      place,           destroy,   NULL,  0};
