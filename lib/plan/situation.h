/* What the skills work out once a cycle. All of them read it, and none changes it. */
#ifndef SS_PLAN_SITUATION_H
#define SS_PLAN_SITUATION_H

#include <simurosot/skill_parameters.h>
#include <simurosot/strike.h>
#include <simurosot/team.h>

#include "core/rule_book.h"
#include "physics/profile.h"
#include "plan/field.h"
#include "plan/habits.h"
#include "plan/value/features.h"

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
    ss_physics rough_physics; /* For rollouts. */
    ss_view view;
    ss_vec ball;
    ss_forecast forecast;
    unsigned present;
    unsigned frozen; /* The bystanders of a shoot-out. */
    ss_vec axes[SS_ROBOTS];
    int arrivals[SS_ROBOTS]; /* Cycles until each can touch the ball, up to NEVER. */
    int their_arrival;       /* The least of their field players'. */
    int their_keeper;        /* A robot, or NOBODY. */
    unsigned chasers;        /* Those of theirs that are taken to run at the ball. */
    int crossing;            /* When the ball reaches our keeper's line, or NEVER. */
    double caution;          /* The parameter, moved by the score and the clock. */
    bool unhurried;          /* A slow ball in shooting range, and only their keeper near. */
    bool may_feint;
    habits seen;
} situation;

void ss_situation_update(situation *now, const ss_view *view);

static inline const ss_robot *robot_of(const situation *now, int robot)
{
    return &now->view.world.robots[robot];
}

/* Where the ball will be when a robot can first touch it. */
static inline ss_vec meeting_of(const situation *now, int robot)
{
    return now->forecast.path[now->arrivals[robot]];
}

#endif
