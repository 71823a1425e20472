/* Who can reach the ball when. The roles, the posts and the foul guard work from this. */
#ifndef SS_PLAN_SITUATION_H
#define SS_PLAN_SITUATION_H

#include <simurosot/skill_parameters.h>
#include <simurosot/strike.h>

#include "core/rule_book.h"
#include "physics/profile.h"
#include "plan/field.h"

enum {
    NEVER = 80
};

typedef struct skill_parameters {
#define AS_FIELD(name, ...) double name;
    SS_SKILL_PARAMETERS(AS_FIELD)
#undef AS_FIELD
} skill_parameters;

typedef struct situation {
    skill_parameters tuning;
    const rule_book *book;
    const ss_physics *physics;
    ss_view view;
    play_state state;
    ss_vec ball;
    int keeper, their_keeper;

    /* The planner needs none of these, so they are worked out only on demand. */
    bool surveyed;
    ss_forecast forecast;
    int arrivals[SS_ROBOTS]; /* Cycles until each can touch the ball, up to NEVER. */
    int their_arrival;       /* The least of their field players'. */
} situation;

static inline const ss_robot *robot_of(const situation *now, int robot)
{
    return &now->view.world.robots[robot];
}

static inline bool plays(const situation *now, int robot)
{
    return has(now->state.playing, robot);
}

/* Where the ball will be when a robot can first touch it. */
static inline ss_vec meeting_of(const situation *now, int robot)
{
    return now->forecast.path[now->arrivals[robot]];
}

#endif
