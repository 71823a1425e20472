/* A sparring partner that packs its defence as tightly as the rules allow. Two robots slide along
 * the edge of the goal area, one waits before them, and the keeper stays level with the ball. */
#include "sparring.h"

enum {
    EFFORT,
    CAUTION,
    WALL_X,
    WALL_GAP,
    SCREEN_X,
    KEEPER_LEAD,
    PARAMETERS
};
static const ss_parameter table[PARAMETERS] = {
    {"effort", 2, 1, 64, "choice", "How much searching a cycle may do"},
    {"caution", 2.6, 0.3, 3, "share", "How much a goal against counts, beside a goal for us"},
    {"wall_x", -88, -89, -60, "cm", "Where the two defenders stand"},
    {"wall_gap", 18, 9, 30, "cm", "How far apart they stand"},
    {"screen_x", -66, -68, 0, "cm", "Where the third robot waits"},
    {"keeper_lead", 6, 0, 12, "cycles", "How far ahead of the ball the keeper looks"},
};

#define WIDEST_WALL 22.0
#define WIDEST_KEEPER 18.0
#define AT_THE_KEEPER 14.0

static void *create(const ss_setup *setup)
{
    return sparring_create(setup, table, PARAMETERS);
}

static ss_wheels keep_goal(const sparring *self, const ss_view *view)
{
    const ss_ball *ball = &view->world.ball;
    const ss_robot *keeper = &view->world.robots[0];
    if (ss_distance(ball->position, keeper->position) < AT_THE_KEEPER)
        return ss_keep_goal(self->skills, view);
    double y = ball->position.y + self->values[KEEPER_LEAD] * ball->velocity.y;
    return ss_stand_at(view->physics, keeper,
                       (ss_pose){{-105.3, ss_clamp(y, -WIDEST_KEEPER, WIDEST_KEEPER)}, SS_PI / 2});
}

/* The wall's places go by the robots' order from the bottom up, so that they never cross. */
static ss_pose post_of(const sparring *self, const ss_view *view, const ss_role *roles, int robot)
{
    ss_vec ball = view->world.ball.position;
    if (roles[robot] == SS_ROLE_POACHER)
        return (ss_pose){{self->values[SCREEN_X], ball.y / 2}, 0};
    double side = -1;
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        if (roles[i] == SS_ROLE_DEFENDER || roles[i] == SS_ROLE_COVER)
            side =
                view->world.robots[i].position.y < view->world.robots[robot].position.y ? 1 : side;
    double y = ss_clamp(ball.y / 3, -WIDEST_WALL, WIDEST_WALL) + side * self->values[WALL_GAP] / 2;
    return (ss_pose){{self->values[WALL_X], y}, SS_PI / 2};
}

static void step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    const sparring *self = context;
    ss_role roles[SS_TEAM_SIZE];
    ss_assign_roles(self->skills, view, roles);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        if (roles[i] == SS_ROLE_KEEPER)
            wheels[i] = keep_goal(self, view);
        else if (roles[i] == SS_ROLE_STRIKER)
            wheels[i] = ss_play_ball(self->skills, view, i);
        else if (roles[i] != SS_ROLE_NONE)
            wheels[i] = ss_go_to_post(self->skills, view, i, post_of(self, view, roles, i));
    }
    ss_avoid_fouls(self->skills, view, wheels);
}

static const ss_team team = {SS_TEAM_VERSION, "bunker", table,          PARAMETERS,
                             create,          step,     sparring_place, sparring_destroy};

SS_EXPORT_TEAM(team)
