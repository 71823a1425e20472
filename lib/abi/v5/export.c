/* A team behind Simuro5v5's native entry points. */
#include <simurosot/module.h>

#include "abi/driver.h"
#include "abi/v5/field.h"

/* By hand, because a module has only libc, whose conversions follow the host's locale. */
static void write_utf16(const char *text, uint16_t out[V5_TEXT_SIZE])
{
    const unsigned char *at = (const unsigned char *)(text ? text : "");
    int length = 0;
    while (*at && length < V5_TEXT_SIZE - 2) {
        int following = (*at >= 0xC0) + (*at >= 0xE0) + (*at >= 0xF0);
        uint32_t code = *at++ & (following ? 0x3FU >> following : 0xFFU);
        for (; following > 0 && (*at & 0xC0) == 0x80; following--)
            code = code << 6 | (*at++ & 0x3FU);
        if (code > 0xFFFF) {
            out[length++] = (uint16_t)(0xD800 + ((code - 0x10000) >> 10));
            code = 0xDC00 + (code & 0x3FF);
        }
        out[length++] = (uint16_t)code;
    }
    out[length] = 0;
}

/* The host may ask for the name again in mid-match, or restart a server without asking. */
static driver *driver_of(void **instance, const ss_team *team)
{
    return *instance ? *instance : ss_driver_new(team, SS_RULES_V5, instance);
}

void ss_v5_team_info(void **instance, const ss_team *team, void *info)
{
    driver_of(instance, team);
    if (info)
        write_utf16(team->name, ((v5_team_info *)info)->name);
}

void ss_v5_event(void **instance, const ss_team *team, int type, const void *argument)
{
    driver *self = driver_of(instance, team);
    if (!self)
        return;
    if (type == V5_JUDGE_RESULT && argument)
        self->senses.restart = ss_v5_read_judge(argument);
    else if (type == V5_MATCH_START || type == V5_MATCH_STOP)
        ss_driver_reset(self);
    else if (type >= V5_FIRST_HALF && type <= V5_SHOOT_OUT)
        ss_driver_period(self, (ss_period)(type - V5_FIRST_HALF));
    else if (type > V5_SHOOT_OUT)
        self->link.shoot_out = type == V5_PENALTY_CONTEST;
}

void ss_v5_instruction(void *instance, void *field)
{
    driver *self = instance;
    if (!self || !field)
        return;
    frame seen = ss_v5_read_field(field);
    ss_driver_step(self, &seen);
    ss_v5_write_wheels(field, self->senses.commanded);
}

void ss_v5_placement(void *instance, void *field)
{
    static const ss_wheels still[SS_TEAM_SIZE];
    driver *self = instance;
    if (!self || !field)
        return;
    ss_formation formation = ss_driver_place(
        self, ss_v5_read_placement((ss_rules)self->link.rules, self->senses.restart, field));
    ss_v5_write_poses(field, formation.ball, formation.robots, SS_TEAM_SIZE);
    ss_v5_write_wheels(field, still);
}
