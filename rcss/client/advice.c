#include "wording.h"

#include <stdlib.h>

#define BALL_ROOM 0.385 /* The radii of a player and of the ball. */

const command_help server_commands[] = {
    {"init", "(init TEAM (version 19) [(goalie)])", "join a team"},
    {"move", "(move X Y)", "line up before kick-off; x < 0"},
    {"turn", "(turn DEGREES)", "turn; positive is to the right"},
    {"dash", "(dash POWER [DEGREES])", "speed up; power 0 to 100"},
    {"kick", "(kick POWER DEGREES)", "kick a ball within about 1 m"},
    {"catch", "(catch DEGREES)", "catch, as the goalie"},
    {"tackle", "(tackle DEGREES)", "slide at the ball"},
    {"turn_neck", "(turn_neck DEGREES)", "turn the head"},
    {"change_view", "(change_view narrow|normal|wide high)", "see more often, or more widely"},
    {"say", "(say \"TEXT\")", "shout letters, digits, ().+-*/?<>_"},
    {"sense_body", "(sense_body)", "ask for stamina and speed"},
    {"score", "(score)", "ask for the score"},
    {"bye", "(bye)", "leave the pitch"},
    {"reconnect", "(reconnect TEAM NUMBER)", "come back, at a stoppage"},
    {0},
};

const command_help *help_for(const char *line)
{
    for (const command_help *row = server_commands; row->name; row++)
        if (rcss_is_command(line, row->name))
            return row;
    return NULL;
}

static bool says_too_much(const rcss_client *client, const char *line)
{
    const char *quote = strchr(line, '"');
    double length =
        quote ? (double)strcspn(quote + 1, "\"") : (double)strlen(line) - (double)strlen("(say )");
    return length > rcss_parameter(client, "say_msg_size", 10);
}

/* The server takes any move, and then pushes the player off the ball or out of the wrong half. */
static const char *misplaced_move(const rcss_state *me, const char *line)
{
    char *end;
    ss_vec place = {strtod(strstr(line, "move") + strlen("move"), &end)};
    const char *second = end;
    place.y = strtod(second, &end);
    if (end == second)
        return NULL;
    if (ss_length(place) < BALL_ROOM && me->mode == RCSS_BEFORE_KICK_OFF)
        return "that is on the ball, so the server will push the player aside";
    return place.x > 0 ? "that is in the other half, so the referee will put the player somewhere "
                         "in its own; x must be negative"
                       : NULL;
}

const char *silent_loss(const rcss_client *client, const char *line)
{
    const rcss_state *me = rcss_state_of(client);
    bool lining_up = me->mode == RCSS_BEFORE_KICK_OFF || me->mode == RCSS_AFTER_GOAL;
    int actions = rcss_count_commands(line).body;
    if (actions > 0 && actions + client->sent.body > 1)
        return "a cycle allows one move, dash, turn, kick, catch or tackle; the rest are dropped";
    if (rcss_is_command(line, "say") && says_too_much(client, line))
        return "that is too long to say, so nobody will hear it; the usual limit is 10 characters";
    if (rcss_is_command(line, "move") && !lining_up && me->mode != RCSS_FREE_KICK)
        return "move works only before kick-off and after a goal; use dash";
    if (rcss_is_command(line, "move") && lining_up)
        return misplaced_move(me, line);
    if (me->mode == RCSS_BEFORE_KICK_OFF &&
        (rcss_is_command(line, "dash") || rcss_is_command(line, "kick")))
        return "nothing moves before kick-off; start the game in a monitor, or with auto_mode";
    if (rcss_is_command(line, "kick") && me->ball_age < 3 && !me->ball_kickable)
        return "the ball seems out of reach; a kick needs it within about 1 m";
    return NULL;
}
