/* Traces: CSV with the poses that modules saw (inches, degrees) and the wheel speeds they wrote. */
#ifndef LAB_FORMATS_TRACE_H
#define LAB_FORMATS_TRACE_H

#include <stdio.h>

#include "formats/record.h"
#include "os/error.h"

typedef struct trace_reader trace_reader;

/* Reads up to the header row. The file stays the caller's. */
trace_reader *trace_open(FILE *file, error *problem);

/* False at the end, or with an error that names the line. */
bool trace_read(trace_reader *reader, record *cycle, error *problem);

void trace_close(trace_reader *reader);

#endif
