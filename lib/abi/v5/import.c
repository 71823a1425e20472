/* Playing a native Simuro5v5 module. */
#include "abi/guest.h"

#include <string.h>

enum {
    GET_TEAM_INFO,
    ON_EVENT,
    GET_INSTRUCTION,
    GET_PLACEMENT,
    GET_CONTROL_INFO
};

static void call(guest *self, int entry, void *argument)
{
    if (self->entries[entry])
        ((void (*)(void *))self->entries[entry])(argument);
}

static void send_event(guest *self, int type, void *argument)
{
    ((void (*)(int, void *))self->entries[ON_EVENT])(type, argument);
}

static void exchange_field(guest *self, int entry, const request *asked)
{
    v5_write_poses(&self->field, asked->play.seen.ball, asked->play.seen.robots, SS_ROBOTS);
    self->field.tick = asked->cycle;
    call(self, entry, &self->field);
}

static void step(guest *self, const request *asked, reply *answer)
{
    int32_t command = 0;
    exchange_field(self, GET_INSTRUCTION, asked);
    call(self, GET_CONTROL_INFO, &command);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        answer->step.wheels[i] =
            (ss_wheels){self->field.robots[i].left, self->field.robots[i].right};
}

static void place(guest *self, const request *asked, reply *answer)
{
    static const ss_wheels still[SS_TEAM_SIZE];
    ss_restart restart = restart_in(asked);
    v5_judge_result result = v5_judge(&restart);
    send_event(self, V5_JUDGE_RESULT, &result);
    exchange_field(self, GET_PLACEMENT, asked);
    v5_write_wheels(&self->field, still);
    answer->formation = v5_read_formation(&self->field);
}

static void start(guest *self, reply *answer)
{
    /* On Linux a module's wchar_t is 32 bits wide, so it may write twice as much. */
    v5_team_info info[2] = {0};
    self->field = (v5_field){0};
    call(self, GET_TEAM_INFO, info);
    memcpy(answer->info.name, info, sizeof answer->info.name - 2);
    memcpy(answer->info.name_encoding, "UTF-16LE", sizeof "UTF-16LE");
}

void v5_serve(guest *self, const request *asked, reply *answer)
{
    if (asked->kind == STEP)
        step(self, asked, answer);
    else if (asked->kind == PLACE)
        place(self, asked, answer);
    else if (asked->kind == START)
        start(self, answer);
    else
        send_event(self, v5_event_of(asked), NULL);
}
