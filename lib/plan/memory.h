/* All that the skills remember. */
#ifndef SS_PLAN_MEMORY_H
#define SS_PLAN_MEMORY_H

#include "plan/search.h"
#include "plan/set_pieces.h"
#include "plan/situation.h"

/* For how long a body has got nowhere. */
typedef struct headway {
    ss_vec since; /* Where it was when it last got anywhere. */
    int cycles;
} headway;

struct ss_skills {
    network *network;
    situation now;
    bool started;
    uint64_t seed;
    ss_role roles[SS_TEAM_SIZE];
    headway headways[SS_TEAM_SIZE];
    guesses guessed;
    kick_record kicks;

    unsigned taken;     /* The robots that the team's author drives. */
    bool keeper_is_out; /* It plays the ball, as a field player does. */
    wishes wishes;
    unsigned asked, asked_before; /* Those that the planner drove in this cycle, and in the last. */
    unsigned decided;             /* Those that the decision is for. */
    int age;                      /* Of the decision, in cycles. */
    decision latest, earlier;     /* The second is as it was at the start of this cycle. */
    ss_wheels wheels[SS_TEAM_SIZE]; /* Of those in `asked`. */
    search_counts counts;
};

/* Brings the memory up to date, if this is the first call with that view. */
const situation *ss_look_at(ss_skills *skills, const ss_view *view);

/* The same, with the forecast and the arrivals. */
const situation *ss_survey(ss_skills *skills, const ss_view *view);

static inline bool is_ours(int robot)
{
    return robot >= 0 && robot < SS_TEAM_SIZE;
}

/* The keeper leaves its goal only to take a shoot-out kick, or when it is alone up the field. */
static inline bool is_alone_up_the_field(const ss_skills *skills, unsigned robots)
{
    const situation *now = &skills->now;
    return robots == 1U << now->keeper &&
           (now->state.kick ? now->state.kick > 0
                            : (skills->keeper_is_out && now->view.restart_age > 0) ||
                                  (now->view.restart_age == 0 &&
                                   !in_our_penalty_area(robot_of(now, now->keeper)->position, 0)));
}

#endif
