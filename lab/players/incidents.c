#include "players/incidents.h"

#include <stdarg.h>
#include <stdio.h>

void log_incident(incident_log *incidents, int cycle, incident_kind kind, const char *format, ...)
{
    incident *first = &incidents->first[kind];
    if (first->happened)
        return;
    *first = (incident){.happened = true, .cycle = cycle};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(first->cause, sizeof first->cause, format, arguments);
    va_end(arguments);
}
