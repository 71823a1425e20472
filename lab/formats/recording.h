/* Reading any recording of play, a cycle or a passage at a time. Its suffix gives its format. */
#ifndef LAB_FORMATS_RECORDING_H
#define LAB_FORMATS_RECORDING_H

#include "formats/reader.h"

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
} passage;

bool recording_open(recording *source, const char *path, error *problem);

/* Moves source->latest on. False at the end or on an error. */
bool recording_next(recording *source, error *problem);

/* Harmless on a zeroed struct. The path, the info and the count stay. */
void recording_close(recording *source);

typedef void passage_visitor(const passage *play, void *context);

bool visit_passages(const char *path, passage_visitor *visit, void *context, error *problem);

#endif
