/* What each kind of recording provides. Users of recordings include recording.h. */
#ifndef LAB_RECORDINGS_READER_H
#define LAB_RECORDINGS_READER_H

#include <stdio.h>

#include "recordings/record.h"
#include "text/error.h"

#define RECORDING_FILE "a recording"

enum {
    TEAM_NAME_SIZE = 256
};

/* How a match ended, where the recording says so. */
typedef struct match_ending {
    bool known;
    bool abandoned;
    ss_score score;
    event_list events;   /* After the last record. */
    char faults[2][512]; /* By colour: why a team lost by forfeit, or empty. */
} match_ending;

typedef struct recording_info {
    ss_game_settings game; /* What the user gave, or the host's own, if the file does not say. */
    char names[2][TEAM_NAME_SIZE]; /* By colour. Empty if they are not known. */
    /* The middle of a log's name, where hyphens leave open which of the two it belongs to. */
    char unsure_name[TEAM_NAME_SIZE];
    bool rules_assumed, delay_unknown; /* Nothing in the file tells them. */
    bool has_wheels;
    bool served;       /* It has only yellow's wheels, and lacks each cycle that was whistled. */
    bool has_restarts; /* Records have a state and an owner. */

    /* Known once the last record has been read. */
    bool cut_short;
    match_ending ending;
} recording_info;

/* For a format that finds out which host made the file. */
static inline void note_rules(recording_info *info, ss_rules rules)
{
    if (info->game.rules != rules)
        info->game = ss_game_defaults(rules);
    info->rules_assumed = false;
}

/* The file stays the caller's, and the caller puts its name before an error. */
typedef struct recording_format {
    const char *suffix;
    void *(*open)(FILE *file, const char *path, recording_info *info, error *problem);
    /* False at the end, or with an error that names the place. */
    bool (*read)(void *reader, recording_info *info, record *cycle, error *problem);
    void (*close)(void *reader);
    bool marks_restarts; /* If not, a restart is found from the jump of the bodies. */
} recording_format;

#endif
