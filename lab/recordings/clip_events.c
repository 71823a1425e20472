#include "recordings/clip_events.h"

#include "settings/json_fields.h"
#include "settings/names.h"

static json_t *json_point(ss_vec point)
{
    return json_pack("[oo]", json_measure(point.x), json_measure(point.y));
}

static json_t *json_asked(const ss_event *event, const record_detail *detail)
{
    for (int i = 0; event->kind == SS_EVENT_MOVED && detail && i < detail->placing_count; i++) {
        const placing *turn = &detail->placings[i];
        ss_vec asked = event->robot == SS_NO_ROBOT
                           ? turn->given.ball
                           : turn->given.robots[event->robot % SS_TEAM_SIZE].position;
        if (turn->side == event->side)
            return json_point(turn->side == BLUE ? turned(asked) : asked);
    }
    return NULL;
}

void append_events(json_t *list, const event_list *events, long cycle, const record_detail *detail)
{
    for (const ss_event *event = events->items; event < events->items + events->count; event++)
        if (event->kind != SS_EVENT_END)
            json_array_append_new(
                list, json_pack("{sI ss ss si si ss so*}", "cycle", (json_int_t)cycle, "kind",
                                event_names[event->kind], "reason", reason_names[event->reason],
                                "side", event->side, "robot", event->robot, "restart",
                                restart_names[event->restart], "asked", json_asked(event, detail)));
}

json_t *json_note(long cycle, int robot, const char *text)
{
    return json_pack("{sI ss si so}", "cycle", (json_int_t)cycle, "kind", "note", "robot", robot,
                     "text", json_text(text));
}
