/* Reading any recording of play, a cycle or a passage at a time. Its suffix gives its format. */
#ifndef LAB_RECORDINGS_RECORDING_H
#define LAB_RECORDINGS_RECORDING_H

#include "recordings/reader.h"
#include "settings/game_settings.h"

typedef struct recording {
    const char *path;
    recording_info info;
    long count; /* Records read so far. */
    record latest;

    FILE *file;
    const recording_format *format;
    void *reader;
} recording;

/* The play from one restart to the next. Its records have no detail. */
typedef struct passage {
    record *records;
    int count;
    const recording_info *info;
    bool ends_changed; /* Since the start of the recording. */
} passage;

bool recording_open(recording *source, const char *path, error *problem);

/* `assumed`, unless it is NULL, has the rules, the delay and the drive for a file that does not
 * give them. A file that gives other rules is refused. */
bool recording_open_under(recording *source, const char *path, const ss_game_settings *assumed,
                          error *problem);

/* As describe_game, but it says what the file leaves open. */
game_text describe_settings(const recording_info *info);

/* Adds the same to a result's JSON, and gives that back. An unknown delay is null. */
json_t *with_settings(json_t *result, const recording_info *info);

/* Moves source->latest on. False at the end or on an error. */
bool recording_next(recording *source, error *problem);

/* Harmless on a zeroed struct. The path, the info and the count stay. */
void recording_close(recording *source);

typedef void passage_visitor(const passage *play, void *context);

bool visit_passages(const char *path, const ss_game_settings *assumed, passage_visitor *visit,
                    void *context, error *problem);

#endif
