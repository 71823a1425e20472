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

static bool ends_kick(const ss_event *event)
{
    return event->kind == SS_EVENT_KICK_SCORED || event->kind == SS_EVENT_KICK_MISSED;
}

bool ends_earlier_kick(const event_list *events, int index)
{
    for (int later = index + 1; later < events->count; later++)
        if (events->items[later].kind == SS_EVENT_RESTART)
            return ends_kick(&events->items[index]);
    return false;
}

void append_events(json_t *list, const event_list *events, long cycle, const record_detail *detail,
                   int *kicks)
{
    for (int i = 0; i < events->count; i++) {
        const ss_event *event = &events->items[i];
        bool begins_kick = event->kind == SS_EVENT_RESTART && event->restart == SS_SHOOT_OUT;
        *kicks += begins_kick;
        if (event->kind != SS_EVENT_END)
            json_array_append_new(
                list,
                json_pack("{sI ss ss si si ss so* so*}", "cycle",
                          (json_int_t)cycle - ends_earlier_kick(events, i), "kind",
                          event_names[event->kind], "reason", reason_names[event->reason], "side",
                          event->side, "robot", event->robot, "restart",
                          restart_names[event->restart], "asked", json_asked(event, detail), "kick",
                          begins_kick || ends_kick(event) ? json_integer(*kicks) : NULL));
    }
}

json_t *json_note(long cycle, int robot, const char *text)
{
    return json_pack("{sI ss si so}", "cycle", (json_int_t)cycle, "kind", "note", "robot", robot,
                     "text", json_text(text));
}
