/* A sparring partner that presses with all it has. Two robots go for the ball at all times, and
 * the other two follow close behind, so that nobody but the keeper stays back. */
#include "sparring.h"

enum {
    EFFORT,
    CAUTION,
    BEHIND,
    INSIDE,
    PARAMETERS
};
static const ss_parameter table[PARAMETERS] = {
    {"effort", 2, 1, 64, "choice", "How much searching a cycle may do"},
    {"caution", 2, 0.3, 3, "share", "How much a goal against counts, beside a goal for us"},
    {"behind", 50, 12, 70, "cm", "How far behind the ball the last robot follows"},
    {"inside", 0.8, 0, 1, "share", "How far it stays towards the middle"},
};

#define DEEPEST (-68.0) /* Outside our penalty area. */

static void *create(const ss_setup *setup)
{
    return sparring_create(setup, table, PARAMETERS);
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    const sparring *self = context;
    ss_vec ball = view->world.ball.position;
    ss_pose behind = {
        {fmax(DEEPEST, ball.x - self->values[BEHIND]), (1 - self->values[INSIDE]) * ball.y}, 0};
    ss_role roles[SS_TEAM_SIZE];
    ss_assign_roles(self->skills, view, roles);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        if (roles[i] == SS_ROLE_KEEPER)
            wheels[i] = ss_keep_goal(self->skills, view);
        else if (roles[i] == SS_ROLE_STRIKER || roles[i] == SS_ROLE_COVER)
            wheels[i] = ss_play_ball(self->skills, view, i);
        else if (roles[i] != SS_ROLE_NONE)
            wheels[i] = ss_go_to_post(
                self->skills, view, i,
                roles[i] == SS_ROLE_DEFENDER ? behind : ss_post_of(self->skills, view, roles[i]));
    }
    ss_avoid_fouls(self->skills, view, wheels);
}

static const ss_team team = {SS_TEAM_VERSION, "press", table,          PARAMETERS,
                             create,          step,    sparring_place, sparring_destroy};

SS_EXPORT_TEAM(team)
