/* Events as a replay page lists them. */
#ifndef LAB_RECORDINGS_CLIP_EVENTS_H
#define LAB_RECORDINGS_CLIP_EVENTS_H

#include <jansson.h>

#include "recordings/record.h"

/* `detail`, which may be NULL, tells where a robot that the referee moved had asked to stand.
 * `kicks` counts those of a shoot-out. */
void append_events(json_t *list, const event_list *events, long cycle, const record_detail *detail,
                   int *kicks);

/* Our host tells how a kick ended with the next one's restart, and it belongs to the cycle before.
 */
bool ends_earlier_kick(const event_list *events, int index);

json_t *json_note(long cycle, int robot, const char *text);

#endif
