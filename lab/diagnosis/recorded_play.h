/* Diagnosing and scouting one team from recordings. */
#ifndef LAB_DIAGNOSIS_RECORDED_PLAY_H
#define LAB_DIAGNOSIS_RECORDED_PLAY_H

#include "diagnosis/diagnosis.h"
#include "matches/match.h"
#include "settings/names.h"

enum {
    MOST_SCOUTED = 200, /* Restarts of one kind. */
    MOST_FORMATIONS = 3
};

/* A restart as it was played. */
typedef struct scouted_restart {
    frame poses;
    const char *recording;
    long cycle;
    colour side;
    json_t *clip;
} scouted_restart;

typedef struct restart_list {
    int count; /* The first MOST_SCOUTED of them are kept. */
    scouted_restart *items;
} restart_list;

typedef struct formation {
    const scouted_restart *shown;
    int alike; /* With the one that is shown. */
} formation;

/* While the ball is in the team's half. */
typedef struct keeping {
    long cycles, out_cycles;       /* The second are those outside the goal area. */
    long robots[SS_TEAM_SIZE];     /* Cycles as the robot nearest to the goal. */
    samples depths, reaches;       /* From the goal line, and from its middle. */
    double ball_squares, products; /* Of the ball's y, and of that with the keeper's. */
} keeping;

/* A team's habits. Everything is in that team's frame. */
typedef struct scouting {
    restart_list restarts[RESTART_KINDS][2]; /* Theirs, and then the team's own. */
    keeping keeper;
} scouting;

/* `play` is that recording's clip. The path must outlive the notes. */
bool scout_recording(scouting *notes, const char *path, const clip *play, colour side,
                     error *problem);

/* The most usual first, and after it only those that were repeated. Gives their number. */
int usual_formations(const restart_list *seen, formation found[MOST_FORMATIONS]);

void scouting_free(scouting *notes);

/* Whom to diagnose in a recording. */
typedef struct side_choice {
    const char *name; /* Part of its name, or NULL. */
    colour side;
    bool side_is_given;              /* If not, a name that all the files share comes first. */
    const ss_game_settings *assumed; /* As in recording_open. */
} side_choice;

/* What became of one file. */
typedef struct recorded_file {
    const char *path;
    const char *left_out; /* Why it does not count, or NULL. */
    recording_info info;
    long cycles;
    colour side;  /* The team's. */
    int goals[2]; /* By colour. */
    uint64_t hash;
} recorded_file;

typedef struct recorded_play {
    diagnosis *team;
    scouting habits;
    recorded_file *files;
    int file_count;
    recording_info settings; /* Only what holds for every file that has the team. */
    int match_cycles;        /* The playing time that counts as one match. */
    shortfall forfeits;
} recorded_play;

/* Fills a zeroed struct, which is to be freed even after an error. The paths must outlive it. */
bool read_recorded_play(recorded_play *self, const char *const *paths, int count,
                        side_choice choice, error *problem);
void recorded_play_free(recorded_play *self);

#endif
