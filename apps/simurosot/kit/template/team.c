/* A keeper, a striker, and three robots that wait in fixed places.
 *
 * Units are centimetres, radians and cycles. Our goal is always on the left, at x = -110. */
#include "team.h"

#include <stdlib.h>

/* Numbers to try without building again, as in: simurosot match TEAM:effort=2 paper */
enum {
    EFFORT,
    BACK_LINE,
    PARAMETER_COUNT
};
static const ss_parameter parameters[PARAMETER_COUNT] = {
    {"effort", 1, 1, 8, "choice", "how hard the striker and the keeper search"},
    {"back_line", -65, -70, 40, "cm", "the x at which the other robots wait"},
};

/* All that the team remembers between cycles. With no globals, one file can play both sides. */
typedef struct memory {
    ss_skills *skills;
    double back_line;
} memory;

static void *create(const ss_setup *setup)
{
    memory *self = (memory *)calloc(1, sizeof *self);
    if (!self || !(self->skills = ss_skills_new(setup))) {
        free(self);
        return NULL;
    }
    ss_skills_set(self->skills, "effort", setup->parameters[EFFORT]);
    self->back_line = setup->parameters[BACK_LINE];
    return self;
}

/* Where a robot waits while another plays the ball. */
static ss_pose post_of(memory *self, const ss_view *view, ss_role role)
{
    ss_pose post = {{self->back_line, 0}, 0};
    if (role != SS_ROLE_DEFENDER)
        post.position.y = role == SS_ROLE_COVER ? 45 : -45;
    ss_draw_point(view->canvas, post.position, "post");
    return post;
}

/* Called every cycle, to choose the wheel speeds of our five robots. They start at 0. */
static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    memory *self = (memory *)context;
    ss_role roles[SS_TEAM_SIZE];
    ss_assign_roles(self->skills, view, roles);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        if (roles[i] == SS_ROLE_KEEPER)
            wheels[i] = ss_keep_goal(self->skills, view);
        else if (roles[i] == SS_ROLE_STRIKER)
            wheels[i] = ss_play_ball(self->skills, view, i);
        else if (roles[i] != SS_ROLE_NONE)
            wheels[i] = ss_go_to_post(self->skills, view, i, post_of(self, view, roles[i]));
    }
    ss_avoid_fouls(self->skills, view, wheels);
}

/* Called at each restart. The formation starts as a legal one. */
static void place(void *context, const ss_placement *placement, ss_formation *formation)
{
    ss_place_robots(((memory *)context)->skills, placement, formation);
}

static void destroy(void *context)
{
    ss_skills_free(((memory *)context)->skills);
    free(context);
}

const ss_team team = {SS_TEAM_VERSION, "@NAME@", parameters, PARAMETER_COUNT, create, step, place,
                      destroy,         NULL,     0};
