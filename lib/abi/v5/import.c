#include "abi/v5/import.h"

#include <string.h>

#include "physics/wheels.h"

static const char *reason_text(int reason)
{
    static const char *const texts[] = {
        [SS_GOAL] = "A goal was scored",
        [SS_KEEPER_CHARGE] = "An attacker charged the keeper",
        [SS_DEFENDER_CROWDING] = "Too many defenders were in the area",
        [SS_ATTACKER_CROWDING] = "Too many attackers were in the area",
        [SS_WALL_PUSHING] = "Two team-mates pushed the ball along a wall",
        [SS_WALL_DEADLOCK] = "The ball was held at a wall",
        [SS_STALEMATE] = "The ball hardly moved for too long",
        [SS_BYSTANDER_MOVED] = "A robot moved that was neither kicker nor keeper",
        [SS_KICK_OVER] = "The last kick was missed",
        [SS_PERIOD_START] = "A period starts"};
    bool known = reason >= 0 && reason < COUNT_OF(texts) && texts[reason];
    return known ? texts[reason] : "The referee ordered a restart";
}

static bool step(const v5_calls *calls, void *team, v5_field *field, const request *asked,
                 reply *answer)
{
    ss_v5_write_poses(field, asked->play.seen.ball, asked->play.seen.robots, SS_ROBOTS);
    field->tick = asked->play.tick;
    v5_field given = *field;
    if (!calls->instruction(team, &given))
        return false;
    ss_wheels echo[SS_TEAM_SIZE];
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        answer->step.wheels[i] = (ss_wheels){given.robots[i].left, given.robots[i].right};
        echo[i] = legal_wheels(answer->step.wheels[i]);
    }
    ss_v5_write_wheels(field, echo);
    return true;
}

static bool place(const v5_calls *calls, void *team, v5_field *field, const request *asked,
                  reply *answer)
{
    static const ss_wheels still[SS_TEAM_SIZE];
    ss_restart restart = restart_in(asked);
    v5_judge_result judged = ss_v5_judge(&restart);
    v5_ruling ruling = {judged.type, judged.actor, reason_text(asked->play.reason)};
    ss_vec ball = asked->play.second ? restart.ball : asked->play.stale_ball;
    ss_v5_write_poses(field, ball, asked->play.seen.robots, SS_ROBOTS);
    field->tick = asked->play.tick;
    v5_field given = *field;
    if (!calls->event(team, V5_JUDGE_RESULT, &ruling) || !calls->placement(team, &given))
        return false;
    ss_v5_write_wheels(field, still);
    answer->formation = ss_v5_read_formation(&given);
    return true;
}

bool v5_converse(const v5_calls *calls, void *team, v5_field *field, const request *asked,
                 reply *answer)
{
    switch (asked->kind) {
    case START:
        *field = (v5_field){0};
        return calls->name(team, &answer->info);
    case STEP:
        return step(calls, team, field, asked, answer);
    case PLACE:
        return place(calls, team, field, asked, answer);
    case CONFIGURE:
        return calls->event(team, V5_MATCH_START, NULL);
    case PERIOD:
        return calls->event(team, V5_FIRST_HALF + asked->period, NULL);
    case SIDE_EVENT:
        return calls->event(team, asked->side_event, NULL);
    default:
        return calls->event(team, V5_MATCH_STOP, NULL);
    }
}

enum {
    GET_TEAM_INFO,
    ON_EVENT,
    GET_INSTRUCTION,
    GET_PLACEMENT,
    GET_CONTROL_INFO
};

static bool call(const imported *self, int entry, void *argument)
{
    if (self->entries[entry])
        ((void (*)(void *))self->entries[entry])(argument);
    return true;
}

static bool call_team_info(void *module, team_info *info)
{
    /* On Linux a module's wchar_t is 32 bits wide, so it may write twice as much. */
    v5_team_info given[2] = {0};
    call(module, GET_TEAM_INFO, given);
    memcpy(info->name, given, sizeof info->name - 4);
    /* Two characters of UTF-16 are more than any character of UTF-32, and one is the same in both.
     */
    bool is_wide = sizeof(wchar_t) == 4 && given->name[1] <= 0x10;
    ((imported *)module)->has_wide_text = is_wide && (given->name[2] != 0 || given->name[1] != 0);
    memcpy(info->name_encoding, is_wide ? "UTF-32LE" : "UTF-16LE", sizeof "UTF-16LE");
    return true;
}

static bool call_on_event(void *module, int type, const v5_ruling *ruling)
{
    v5_judge_result result[2] = {{ruling ? ruling->type : 0, ruling ? ruling->actor : 0}};
    size_t stride = ((imported *)module)->has_wide_text ? 2 : 1;
    for (size_t i = 0; ruling && ruling->reason[i]; i++)
        result->reason[stride * i] = (uint16_t)ruling->reason[i];
    ((void (*)(int, void *))((imported *)module)->entries[ON_EVENT])(type, ruling ? result : NULL);
    return true;
}

static void turn_robots(v5_robot *robots, int count)
{
    for (v5_robot *robot = robots; robot < robots + count; robot++) {
        robot->x = -robot->x;
        robot->y = -robot->y;
        robot->rotation += robot->rotation >= 0 ? -180.0F : 180.0F;
    }
}

/* With its box Yellow, V5DLLAdapter turns the field for a team whose own goal is on the left. It
 * turns the placed robots back, but neither the placed ball nor an event. */
static bool call_with_field(const imported *self, int entry, v5_field *field)
{
    if (self->side == BLUE)
        return call(self, entry, field);
    turn_robots(field->robots, SS_ROBOTS);
    field->ball_x = -field->ball_x;
    field->ball_y = -field->ball_y;
    call(self, entry, field);
    turn_robots(field->robots, SS_TEAM_SIZE);
    return true;
}

static bool call_instruction(void *module, v5_field *field)
{
    return call_with_field(module, GET_INSTRUCTION, field) &&
           call(module, GET_CONTROL_INFO, &(int32_t){0});
}

static bool call_placement(void *module, v5_field *field)
{
    return call_with_field(module, GET_PLACEMENT, field);
}

void v5_serve(imported *self, v5_field *field, const request *asked, reply *answer)
{
    static const v5_calls native = {call_team_info, call_on_event, call_instruction,
                                    call_placement};
    v5_converse(&native, self, field, asked, answer);
}
