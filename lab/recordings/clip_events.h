/* Events as a replay page lists them. */
#ifndef LAB_RECORDINGS_CLIP_EVENTS_H
#define LAB_RECORDINGS_CLIP_EVENTS_H

#include <jansson.h>

#include "recordings/record.h"

/* `detail`, which may be NULL, tells where a robot that the referee moved had asked to stand. */
void append_events(json_t *list, const event_list *events, long cycle, const record_detail *detail);

json_t *json_note(long cycle, int robot, const char *text);

#endif
