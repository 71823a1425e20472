/* Reading any recording of play, a cycle or a passage at a time. Its suffix gives its format. */
#ifndef LAB_RECORDINGS_RECORDING_H
#define LAB_RECORDINGS_RECORDING_H

#include <stdio.h>

#include "recordings/record.h"
#include "settings/game_settings.h"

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

static inline bool has_commands(const recording_info *info, int robot)
{
    return info->has_wheels || (info->served && robot < SS_TEAM_SIZE);
}

typedef struct recording {
    const char *path;
    recording_info info;
    long count; /* Records read so far. */
    record latest;

    FILE *file;
    const struct recording_format *format;
    void *reader; /* The format's own state. */
} recording;

/* `assumed`, unless it is NULL, has the rules, the delay and the drive for a file that does not
 * give them. A file that gives other rules is refused. */
bool recording_open(recording *source, const char *path, const ss_game_settings *assumed,
                    error *problem);

/* Moves source->latest on. False at the end or on an error. */
bool recording_next(recording *source, error *problem);

/* Harmless on a zeroed struct. The path, the info and the count stay. */
void recording_close(recording *source);

/* As describe_game, but it says what the file leaves open. */
game_text describe_settings(const recording_info *info);

/* Adds the same to a result's JSON, and gives that back. An unknown delay is null. */
json_t *with_settings(json_t *result, const recording_info *info);

/* The play from one restart to the next. Its records have no detail. */
typedef struct passage {
    record *records;
    int count;
    const recording_info *info;
    bool ends_changed; /* Since the start of the recording. */
} passage;

typedef void passage_visitor(const passage *play, void *context);

bool visit_passages(const char *path, const ss_game_settings *assumed, passage_visitor *visit,
                    void *context, error *problem);

/* Reads a recording as if our own host had made it, so that every record has its detail. False from
 * `visit` ends the reading. `info` is filled before the first call, and again at the end. */
bool visit_in_detail(const char *path, const ss_game_settings *assumed,
                     bool (*visit)(void *context, record *cycle), void *context,
                     recording_info *info, error *problem);

#endif
