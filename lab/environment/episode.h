/* One game of an environment, from episode to episode. A step of it is:
 *
 *     episode_open_step(...);
 *     do episode_drive(...);
 *     while (episode_advance(...));
 *     episode_close_step(...);
 */
#ifndef LAB_ENVIRONMENT_EPISODE_H
#define LAB_ENVIRONMENT_EPISODE_H

#include "drills/trial.h"
#include "environment/curriculum.h"
#include "network/network.h"

enum {
    KEPT_MOMENTS = 8
};

typedef struct start_source {
    double share;
    bool mixed;
    scenario_set drills; /* Without either, a whole match. */
} start_source;

/* If it is none of the three, it is the learner itself or nobody. */
typedef struct opponent {
    double share, wide;
    team_spec *team;
    network *network;
    bool plain;
} opponent;

/* What all games of an environment share. It does not change while they play. */
typedef struct episode_rules {
    environment_settings settings;
    environment_arrays arrays;
    start_source *starts;
    opponent *opponents;
    int start_count, opponent_count;
    ss_skills *placer;
} episode_rules;

typedef struct episode {
    hosted_game host; /* First, so that it leads back here. */
    const episode_rules *rules;
    int row; /* Its first. */
    ss_rules usual_rules;
    /* Each game draws its opponents from its own part of the shares, and so loads few of them. */
    double stratum[2];
    player **players;    /* By opponent. */
    double *territories; /* Likewise: that of open play so far, as a match would have shown it. */
    int chosen_start, chosen_opponent;
    ss_world *chosen_world;
    uint64_t seed, number;
    cycle_watcher *watch;
    void *watch_context;

    ss_random random;
    int start, opponent;
    bool ended, wide, mixed;
    int feigned_delay; /* These two are put on the views of a wide game. */
    bool feigned_noise;
    defence habits; /* The opponent's. A start may change them. */
    drawn_start drawn;
    trial current;      /* It has no drill outside one. */
    ss_skills *planner; /* For the robots that a learner of one robot does not drive, or NULL. */

    int age;          /* Cycles since the latest restart. */
    ss_view views[2]; /* For a side to which the game shows none. */
    play_state states[2];
    order orders[SS_ROBOTS]; /* In the game's frame. */
    unsigned ordered;        /* The robots that obey those. The others have wheels. */
    ss_world before;         /* At the start of this step. */
    outcome results[2];

    ss_world earlier[2]; /* A moment is played again from the older of these. */
    drawn_start *moments;
    long moment_count;
} episode;

/* The opponent whose part of the shares holds this point, from 0 to 1. */
int opponent_at(const episode_rules *rules, double point);

/* Starts this game's copy of that team, or starts it afresh. */
bool episode_load_opponent(episode *self, int index, error *problem);

bool episode_start(episode *self, error *problem);

void episode_open_step(episode *self);
void episode_drive(episode *self);

/* `next` is NULL for the exact physics. Gives whether the step goes on. */
bool episode_advance(episode *self, const ss_world *next, error *problem);
void episode_close_step(episode *self, error *problem);

/* Plays on through a ruling and its restart, until wheels are needed again. */
bool episode_resume_play(episode *self, error *problem);

/* What a side is shown now. */
const ss_view *episode_view(episode *self, colour side);

#endif
