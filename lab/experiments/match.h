/* Playing one match. A team keeps the colour it started with, in results and recordings. */
#ifndef LAB_EXPERIMENTS_MATCH_H
#define LAB_EXPERIMENTS_MATCH_H

#include "formats/record.h"
#include "game/referee.h"
#include "players/player.h"

typedef struct match_settings {
    ss_rules rules;
    uint64_t seed;
    int half_cycles; /* 0 for the usual length. */
    bool noise;
    bool allow_draw; /* No overtime and no shoot-out. */
    hosting hosting;
} match_settings;

typedef struct side_result {
    char name[256];
    int goals, shoot_out_goals;
    int own_goals;    /* Conceded off a push by one of its robots, when not already going in. */
    int calls[CALLS]; /* Against it. */
    int illegal_placements;
    incident_log incidents;
} side_result;

enum {
    NO_WINNER = -1
};

typedef struct match_result {
    side_result sides[2];
    int winner; /* A colour, or NO_WINNER. A team that faults loses. */
    period last_period;
    int cycles;
    uint64_t hash; /* Of every pose and velocity in every cycle. */
    bool abandoned;
} match_result;

/* One cycle, for whoever watches. */
typedef struct match_cycle {
    record record;                /* A watcher may change the wheels. */
    const ss_canvas *canvases[2]; /* In each team's own frame; NULL without drawing. */
    const ruling *ruling;         /* Made in this cycle, or NULL. */
    const match_result *so_far;
    int cycles_left; /* In this period. */
} match_cycle;

typedef struct watcher {
    bool (*watch)(void *context, match_cycle *cycle); /* False abandons the match. */
    void *context;
    bool wants_drawing;
} watcher;

int usual_half_cycles(ss_rules rules);

/* `teams` is indexed by colour. Fails only if a team cannot be loaded. `viewer` may be NULL. */
bool play_match(const team_spec *const teams[2], const match_settings *settings,
                const watcher *viewer, match_result *result, error *problem);

/* Give both teams the reported poses, each in its own frame. A NULL player stands still. */
bool step_players(player *const players[2], int cycle, const ss_restart *restart, record *now);

#endif
