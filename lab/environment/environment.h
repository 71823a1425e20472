/* Many games that learners play at once, under the trainer and under Python.
 *
 * A game has a row in every array for yellow and, with two sides, one for blue after it. Each row
 * is in its side's own frame. */
#ifndef LAB_ENVIRONMENT_ENVIRONMENT_H
#define LAB_ENVIRONMENT_ENVIRONMENT_H

#include "policy.h"
#include "text/error.h"

#define SELF_PLAY "self"          /* The opponent that is the learner's second row. */
#define PLAIN_DEFENCES "defences" /* Another, for planned learners: see defences.h. */
#define WHOLE_MATCH "match"       /* A start, beside the scenarios. */
#define MIXED_STARTS "mixed"      /* Another: those of the curriculum. */
#define BY_SHARES (-1)

/* Shares of the mixed starts. */
typedef struct curriculum {
    double small_games; /* With few robots, so that it is clear whose action mattered. */
    double handicaps;   /* With slow opponents. */
    double habits;      /* With plain robots in place of some of a network's. */
    double replays;     /* From a moment of an earlier episode. */
} curriculum;

typedef struct environment_settings {
    ss_game_settings game;
    bool rules_given, delay_given; /* If not, a drill may bring its own. */
    double other_rules;            /* The share of the games under the other rules. */
    double hardship;               /* The share of the episodes with a random delay and noise. */
    curriculum course;
    bool varied; /* Outside drills, the learners' formations are moved a little at each restart. */
    bool varied_physics; /* In the wide game. */
    bool stop_at_goal;
    bool in_process; /* Also for an opponent that is given by path. */
    double timeout;  /* 0 for the usual one. */
    bool any_core;   /* As in hosting. */
    int games, sides;
    int threads; /* 0 for one on each core. */

    /* Each robot has the planner's observation and actions, and the reward is that of training.
     * Otherwise the layout says what is shown and driven. */
    bool planned;
    bool choose_robot; /* For the layout: the keeper in a drill of saves, and otherwise the kicker.
                        */
    policy_layout layout;
} environment_settings;

/* What happened to one side in one step. */
typedef struct outcome {
    double reward;
    double progress; /* cm by which play brought the ball from its own goal towards the other. */
    float blames[SS_TEAM_SIZE]; /* A reward does not say which of five robots to correct. */
    int scored, conceded, fouls, touches;
    int played;   /* Cycles of play in this step. */
    int cycles;   /* Of the episode so far. */
    int goals[2]; /* Likewise: its own, and the other side's. */
    int opponent, start;
    unsigned acting; /* Planned: a bit for each robot whose next action is the learner's. */
    bool terminated, truncated;
    bool success; /* At the end: the drill is passed, or the match is won. */
} outcome;

/* The caller's. They must last as long as the environment. */
typedef struct environment_arrays {
    outcome *outcomes;
    float *observations; /* Planned: the inputs of each robot in turn, or NULL. */
    float *actions;
    int32_t *choices;         /* Planned, in place of those: an action for each robot. */
    ss_world *before, *after; /* The truth at both ends of the step's play. May both be NULL. */
} environment_arrays;

typedef struct environment environment;

/* Whether a start's name is that of a scenario, or of a folder of them. */
bool names_scenarios(const char *start);

environment *environment_new(const environment_settings *settings);
void environment_free(environment *self);

/* These add to what episodes are drawn from, by the shares, and give a number from 0 for each. A
 * share of 0 is played only when it is chosen. Add the starts first. */
int environment_add_start(environment *self, const char *name, double share, error *problem);

/* `name` is a team, SELF_PLAY, or NULL for the latest start's own. Where the learners are planned,
 * a network plays by its policy in the same batch: FILE.ssn, or a `file` that the name labels. Of
 * the episodes against it, the share `wide` is in the wide game, with delay and noise put on what
 * is seen. */
int environment_add_opponent(environment *self, const char *name, ss_network *file, double share,
                             double wide, error *problem);

/* With what the first drill has filled in. */
const environment_settings *environment_settings_of(const environment *self);

void environment_attach(environment *self, const environment_arrays *arrays);

/* The game's next episode is the first of this seed. */
void environment_seed(environment *self, int game, uint64_t seed);

/* For the game's episodes from the next reset on: numbers that were given above, or BY_SHARES.
 * A world, which may be NULL, replaces the opening kick-off of a whole match. */
void environment_choose(environment *self, int game, int start, int rival, const ss_world *world);

/* Starts the next episode in every game, or only in those that have ended. The first also loads the
 * opponents. */
bool environment_reset(environment *self, bool only_ended, error *problem);

/* A game whose episode has ended starts the next one instead, with an empty outcome. */
bool environment_step(environment *self, error *problem);

struct record;
typedef void cycle_watcher(void *context, const struct record *cycle);

/* Shows each cycle before it is played, until the game's next episode. NULL ends that. */
void environment_watch(environment *self, int game, cycle_watcher *watch, void *context);

const ss_game *environment_game(const environment *self, int game);

#endif
