/* Many matches, numbered so that they can be played in any order, resumed, shared out and merged.
 *
 * A series cycles through its pairings. Games 2n and 2n + 1 are one pairing with one seed, and
 * with the colours swapped. */
#ifndef LAB_SERIES_SERIES_H
#define LAB_SERIES_SERIES_H

#include "matches/match.h"
#include "settings/journal.h"

#define RESULTS_FORMAT "simurosot-results"

enum {
    MOST_GAMES = 1000000,
    MOST_TEAMS = 200
};

/* Sides are in the order of the pairing, not by colour. */
typedef struct game {
    uint64_t hash;
    bool played;
    bool faulted[2];
    uint8_t last_period;
    int16_t goals[2], shoot_out_goals[2], own_goals[2], fouls[2], penalties[2];
} game;

typedef struct pairing {
    int teams[2];
} pairing;

typedef enum series_kind {
    COMPARISON, /* Teams 0 and 1 meet each other, or else each of the rest. */
    TOURNAMENT,
    GAUNTLET /* Team 0 meets each of the rest. */
} series_kind;

/* Someone who looks at each match while it is played, and at each line of results. */
typedef struct series_observer {
    void *context;
    /* Runs in a worker, in place of play_match. It may add fields to the match's line. */
    bool (*play)(void *context, long index, const team_spec *const teams[2],
                 const match_settings *settings, match_result *result, json_t *entry,
                 error *problem);
    /* Gets each line once it counts, whether it was played just now or read from a file. */
    void (*count)(void *context, long index, const json_t *entry, error *problem);
} series_observer;

typedef struct series_member {
    json_t *opened;  /* Its files, as players/team_files.h has them. */
    long first_game; /* That it forfeited... */
    error fault;     /* ...and why. Empty if there is none. */
    long bad_wheels; /* Matches in which it gave a wheel speed of NaN or infinity. */
} series_member;

typedef struct series {
    json_t *header; /* All that decides the results. */
    series_kind kind;
    bool is_knockout; /* Each match is played to a winner. */
    uint64_t seed;
    int team_count;
    series_member *members;
    pairing *pairings;
    int pairing_count;
    game *games;
    long count, played;
    bool stops_early;                /* Once the sequential test of its header has a verdict. */
    const series_observer *observer; /* Optional. */
} series;

json_t *series_header(series_kind kind, const team_spec *teams, int count,
                      const match_settings *settings, long games);

/* Sets the series up from a header, which it takes over. */
bool series_init(series *run, json_t *header, error *problem);

/* Counts one line of results. False if it is there already, or on an error. Its lists of files keep
 * only what is new. */
bool series_add(series *run, json_t *entry, error *problem);

uint64_t hash_in(const json_t *entry);

/* Reads a journal's games. Each that is new is also added to `copy`, if there is one. */
bool series_load(series *run, journal *log, FILE *copy, error *problem);

const char *series_team(const series *run, int index);
const pairing *pairing_of(const series *run, long index);

/* Which side of its pairing is blue in a game, and the game's seed. */
int blue_side(long index);
uint64_t seed_of(const series *run, long index);

/* A side's points: 0, 0.5 or 1. A forfeit gives 0, even if both sides forfeit. */
double points_of(const game *result, int side);

/* Of side 0, with the goals of a shoot-out. */
static inline int deciding_lead(const game *result)
{
    return result->goals[0] + result->shoot_out_goals[0] - result->goals[1] -
           result->shoot_out_goals[1];
}

static inline bool is_forfeit(const game *result)
{
    return result->faulted[0] || result->faulted[1];
}

/* The games of one seed and opponent, which belong together: 2, or 4 for two versions. */
int fixture_size(const series *run);

/* Of the games before `end`. A forfeit is a result only in a tournament. */
shortfall series_shortfall(const series *run, long end);

void series_free(series *run);

#endif
