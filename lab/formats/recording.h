/* Reading a match log (.rlg) or a trace (.csv), a cycle or a passage at a time. */
#ifndef LAB_FORMATS_RECORDING_H
#define LAB_FORMATS_RECORDING_H

#include "formats/trace.h"

typedef struct recording {
    const char *path;
    FILE *file;
    trace_reader *trace; /* NULL for a log. */
    long count;          /* Records read so far. */
    size_t stray_bytes;  /* Of a last record that was cut short. */
    record latest;
    bool restarted; /* The latest record is the first of a passage. */
} recording;

/* The play from one restart to the next. */
typedef struct passage {
    record *records;
    int count;
    bool has_wheels;
} passage;

bool recording_open(recording *source, const char *path, error *problem);

/* Moves source->latest on. False at the end or on an error. */
bool recording_next(recording *source, error *problem);

void recording_close(recording *source);

typedef void passage_visitor(const passage *play, void *context);

bool visit_passages(const char *path, passage_visitor *visit, void *context, error *problem);

#endif
