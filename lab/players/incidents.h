/* What a team has done wrong while it was loaded. */
#ifndef LAB_PLAYERS_INCIDENTS_H
#define LAB_PLAYERS_INCIDENTS_H

#include "text/error.h"

typedef enum incident_kind {
    INCIDENT_FAULT, /* The only one that ends play. */
    INCIDENT_WHEELS,
    INCIDENT_OUTPUT,
    INCIDENT_DIALOG,
    INCIDENT_FILES,
    INCIDENT_OPTIONS,
    INCIDENT_KINDS
} incident_kind;

/* The first time that a kind of incident happened. */
typedef struct incident {
    bool happened;
    int cycle;
    char cause[400];
} incident;

typedef struct incident_log {
    incident first[INCIDENT_KINDS];
    long invalid_outputs;  /* Wheel speeds that were not finite. */
    long clamped_outputs;  /* Finite, but beyond the limit. */
    char last_lines[3000]; /* What it printed before its fault. Each ends in a newline. */
} incident_log;

/* Only the first of each kind is kept. */
void log_incident(incident_log *incidents, int cycle, incident_kind kind, const char *format, ...)
    PRINTF_LIKE(4, 5);

static inline bool has_faulted(const incident_log *incidents)
{
    return incidents->first[INCIDENT_FAULT].happened;
}

#endif
