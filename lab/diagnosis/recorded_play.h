/* Diagnosing and scouting one team from recordings. */
#ifndef LAB_DIAGNOSIS_RECORDED_PLAY_H
#define LAB_DIAGNOSIS_RECORDED_PLAY_H

#include "diagnosis/diagnosis.h"
#include "diagnosis/scouting.h"
#include "matches/match.h"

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
