/* Traces: CSV with the poses that modules saw (inches, degrees) and the wheel speeds they wrote. */
#ifndef LAB_RECORDINGS_TRACE_H
#define LAB_RECORDINGS_TRACE_H

#include "recordings/reader.h"

extern const recording_format trace_format;

#endif
