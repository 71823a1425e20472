/* arcshot with a kick-off of its own, and with robot 3 waiting at the far post. */
#include <simurosot/simurosot.h>

static void *create(const ss_setup *setup)
{
    ss_skills *skills = ss_skills_new(setup);
    if (skills)
        ss_take_robot(skills, 3, true);
    return skills;
}

static void step(void *skills, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    ss_pose post = {{80, view->world.ball.position.y > 0 ? -20 : 20}, 0};
    ss_play_team(skills, view, wheels);
    wheels[3] = ss_go_to_post(skills, view, 3, post);
    ss_avoid_fouls(skills, view, wheels);
}

static void place(void *skills, const ss_placement *placement, ss_formation *formation)
{
    ss_place_robots(skills, placement, formation);
    if (placement->restart.kind == SS_KICK_OFF && placement->restart.ours)
        formation->robots[4] = (ss_pose){{-12, 12}, -0.8};
    ss_make_legal(skills, placement, formation);
}

static void destroy(void *skills)
{
    ss_skills_free(skills);
}

static const ss_team team = {SS_TEAM_VERSION, "steered", 0,    0, create, step,
                             place,           destroy,   NULL, 0};

SS_EXPORT_TEAM(team)
