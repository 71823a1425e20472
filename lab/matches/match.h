/* Playing one match. A team keeps the colour it started with, in results and recordings. */
#ifndef LAB_MATCHES_MATCH_H
#define LAB_MATCHES_MATCH_H

#include "matches/pace.h"
#include "players/player.h"
#include "recordings/recording.h"
#include "settings/json_fields.h"
#include "settings/names.h"

typedef struct match_settings {
    ss_game_settings game;
    hosting hosting;
    bool is_knockout;  /* For a series, whose matches may otherwise end in a draw. */
    json_t *opened[2]; /* Optional, by colour: gets the files that a team's Python has opened. */
} match_settings;

typedef struct side_result {
    char name[256];
    int goals, shoot_out_goals;
    int own_goals;      /* Conceded off a push by one of its robots, when not already going in. */
    int calls[REASONS]; /* Against it. */
    int illegal_placements;
    int bystander; /* The latest of its robots, 0-4, to have moved during another's kick. */
    incident_log incidents;
} side_result;

enum {
    NO_WINNER = -1
};

typedef struct match_result {
    side_result sides[2];
    int winner; /* A colour, or NO_WINNER. A team that faults loses, even if both do. */
    ss_period last_period;
    int cycles;
    uint64_t hash; /* Of every pose and velocity in every cycle. */
    bool abandoned, is_forfeit;
    call_pace paces[2]; /* Only if it was watched. */
    event_list closing; /* What happened after the last record. */
} match_result;

typedef struct watcher {
    /* It may change the wheels. False abandons the match. */
    bool (*watch)(void *context, record *cycle);
    void *context;
    bool wants_drawing;
} watcher;

/* `teams` is indexed by colour. Fails only if a team cannot be loaded. `viewer` may be NULL. */
bool play_match(const team_spec *const teams[2], const match_settings *settings,
                const watcher *viewer, match_result *result, error *problem);

/* What a side is told as a match starts. */
player_setup setup_for_match(const ss_game_settings *game, colour side);

match_ending ending_of(const match_result *result);

/* For --json and for results files. */
json_t *json_match(const team_spec *const teams[2], const match_settings *settings,
                   const match_result *result);

/* Adds invalid_outputs, clamped_outputs, faulted and incidents to an object. */
json_t *add_incidents(json_t *object, const incident_log *incidents);

/* The part of a job that was not measured. Every command that plays reports through this. */
typedef struct shortfall {
    long missing, wanted;
    const char *units; /* Such as "matches". */
    error why;
} shortfall;

/* Whether the team has faulted. That is then put into `why`, unless it has an earlier cause. */
bool note_team_fault(error *why, const char *team, const incident_log *incidents);

#endif
