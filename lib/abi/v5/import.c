#include "abi/v5/import.h"

#include <string.h>

enum {
    GET_TEAM_INFO,
    ON_EVENT,
    GET_INSTRUCTION,
    GET_PLACEMENT,
    GET_CONTROL_INFO
};

static void call(const imported *self, int entry, void *argument)
{
    if (self->entries[entry])
        ((void (*)(void *))self->entries[entry])(argument);
}

static void send_event(const imported *self, int type, void *argument)
{
    ((void (*)(int, void *))self->entries[ON_EVENT])(type, argument);
}

static void exchange_field(const imported *self, v5_field *field, int entry, const request *asked)
{
    v5_write_poses(field, asked->play.seen.ball, asked->play.seen.robots, SS_ROBOTS);
    field->tick = asked->cycle;
    call(self, entry, field);
}

static void step(const imported *self, v5_field *field, const request *asked, reply *answer)
{
    int32_t command = 0;
    exchange_field(self, field, GET_INSTRUCTION, asked);
    call(self, GET_CONTROL_INFO, &command);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        answer->step.wheels[i] = (ss_wheels){field->robots[i].left, field->robots[i].right};
}

static void place(const imported *self, v5_field *field, const request *asked, reply *answer)
{
    static const ss_wheels still[SS_TEAM_SIZE];
    ss_restart restart = restart_in(asked);
    v5_judge_result result = v5_judge(&restart);
    send_event(self, V5_JUDGE_RESULT, &result);
    exchange_field(self, field, GET_PLACEMENT, asked);
    v5_write_wheels(field, still);
    answer->formation = v5_read_formation(field);
}

static void start(const imported *self, v5_field *field, reply *answer)
{
    /* On Linux a module's wchar_t is 32 bits wide, so it may write twice as much. */
    v5_team_info info[2] = {0};
    *field = (v5_field){0};
    call(self, GET_TEAM_INFO, info);
    memcpy(answer->info.name, info, sizeof answer->info.name - 2);
    memcpy(answer->info.name_encoding, "UTF-16LE", sizeof "UTF-16LE");
}

void v5_serve(const imported *self, v5_field *field, const request *asked, reply *answer)
{
    if (asked->kind == STEP)
        step(self, field, asked, answer);
    else if (asked->kind == PLACE)
        place(self, field, asked, answer);
    else if (asked->kind == START)
        start(self, field, answer);
    else
        send_event(self, v5_event_of(asked), NULL);
}
