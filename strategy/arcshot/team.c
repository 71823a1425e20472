/* The team: every one of the library's skills, with all their numbers open to tuning. */
#include "team.h"

static const ss_parameter table[] = {SS_SKILL_PARAMETER_ROWS};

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
    static const char *const names[] = {"", "keeper", "striker", "defender", "cover", "poacher"};
    ss_skills *skills = (ss_skills *)context;
    ss_role roles[SS_TEAM_SIZE];
    ss_assign_roles(skills, view, roles);
    /* The striker plans first, so that the others can fit in with its plan. */
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (roles[i] == SS_ROLE_STRIKER)
            wheels[i] = ss_play_ball(skills, view, i);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        if (roles[i] == SS_ROLE_KEEPER)
            wheels[i] = ss_keep_goal(skills, view);
        else if (roles[i] > SS_ROLE_STRIKER)
            wheels[i] = ss_support(skills, view, i, ss_post_of(skills, view, roles[i]));
        ss_draw_role(view->canvas, i, names[roles[i]]);
    }
    ss_avoid_fouls(skills, view, wheels);
}

static void place(void *context, const ss_placement *placement, ss_formation *formation)
{
    ss_place_robots((ss_skills *)context, placement, formation);
}

static void destroy(void *context)
{
    ss_skills_free((ss_skills *)context);
}

const ss_team team = {SS_TEAM_VERSION, "arcshot", table, PARAMETERS, create, step, place, destroy};
