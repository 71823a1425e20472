/* A loaded team, wherever it runs: in this process, in a child, or behind a socket. */
#ifndef LAB_PLAYERS_PLAYER_H
#define LAB_PLAYERS_PLAYER_H

#include "abi/v5/field.h"
#include "players/printed.h"
#include "players/team_spec.h"

#define DEFAULT_TIMEOUT 3.0

typedef enum incident_kind {
    INCIDENT_FAULT, /* The only one that ends play. */
    INCIDENT_WHEELS,
    INCIDENT_OUTPUT,
    INCIDENT_DIALOG,
    INCIDENT_FILES,
    INCIDENT_OPTIONS,
    INCIDENT_KINDS
} incident_kind;

/* The first time that a kind of incident happened. */
typedef struct incident {
    bool happened;
    int cycle;
    char cause[400];
} incident;

/* What a team has done wrong while it was loaded. */
typedef struct incident_log {
    incident first[INCIDENT_KINDS];
    long invalid_outputs;  /* Wheel speeds that were not finite. */
    long clamped_outputs;  /* Finite, but beyond the limit. */
    char last_lines[3000]; /* What it printed before its fault. Each ends in a newline. */
} incident_log;

static inline bool has_faulted(const incident_log *incidents)
{
    return incidents->first[INCIDENT_FAULT].happened;
}

typedef struct hosting {
    bool in_process;      /* Also for modules given by path. */
    bool show_output;     /* Pass on what an isolated module prints. */
    double timeout;       /* Seconds for one call. */
    bool outlives_errors; /* A Python team's exception costs it one answer, and is no fault. */
    bool forgiving;       /* A team that cannot be loaded has faulted, and that is no error. */
    bool any_core;  /* Do not tie this thread to a core, which all that it starts would inherit. */
    json_t *opened; /* Unless NULL, it gains the files that a closed Python team has opened. */
} hosting;

/* How one match or trial starts. */
typedef struct player_setup {
    colour side;
    ss_rules rules;
    uint64_t seed;
    bool draw;
    bool poison;
} player_setup;

typedef struct player player;

struct player {
    const team_spec *team;
    hosting hosting;
    team_info info;
    char name[256]; /* What the team calls itself, in UTF-8. */
    double values[SS_MAX_PARAMETERS];
    incident_log incidents;
    bool playing;
    long steps; /* Cycles that it has played since it was opened. */
    int cycle;
    int tick;       /* The latest, as Simuro5v5 counts them. */
    bool tick_told; /* The caller is such a host, and gives its ticks as cycles. */
    uint64_t seed;
    reply answer;

    /* A match keeps these up to date, and they go with each request. */
    bool score_told;
    ss_score score; /* As this team sees it. */

    /* The transport. A failed exchange has reported a fault. */
    char *path;        /* Of its module or script, or of a copy. */
    char *scratch;     /* NULL until it needs one. */
    char *opened_list; /* For a script or a command: see team_files.h. */
    process *process;  /* NULL unless we started one. */
    printed output;
    v5_field field;
    void *channel;
    bool (*exchange)(player *self, const request *asked);
    void (*disconnect)(player *self); /* Optional. */
};

/* Loads the team and checks its options. NULL if it cannot even start. A team that crashes or
 * hangs while it is loaded is given back, and has faulted. */
player *player_open(const team_spec *team, const hosting *how, const player_setup *first,
                    error *problem);

/* Begin another match with the loaded module. */
bool player_start(player *self, const player_setup *next);

/* These give false after a fault. Poses are in the team's own frame. */
bool player_period(player *self, ss_period which);
bool player_side_event(player *self, side_event which); /* Instead of a period. */
bool player_place(player *self, int cycle, const ss_placement *placement, ss_reason reason,
                  const frame *stale, ss_formation *formation);
bool player_step(player *self, int cycle, const ss_restart *restart, const frame *seen,
                 ss_wheels wheels[SS_TEAM_SIZE]);
bool player_stop(player *self);

void player_close(player *self);

/* What a server calls its team. It is asked nothing else. */
bool server_name(const team_spec *team, const hosting *how, char name[256], error *problem);

/* The team's fingerprint, with that of the files that its Python opens to load it. */
uint64_t loaded_fingerprint(const team_spec *team);

#endif
