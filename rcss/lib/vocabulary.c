/* What the protocol's words mean. */
#include <fnmatch.h>

#include "protocol.h"

#define FLAGS_OUTSIDE 5.0

rcss_side rcss_side_named(const char *word)
{
    return strcmp(word, "l") == 0 ? RCSS_LEFT : strcmp(word, "r") == 0 ? RCSS_RIGHT : RCSS_NO_SIDE;
}

/* A word is a stem, then perhaps _l or _r, then perhaps a number: goal_l_2. */
rcss_mode rcss_mode_named(const char *word, rcss_side *side)
{
    static const char *const stems[][10] = {
        [RCSS_BEFORE_KICK_OFF] = {"before_kick_off"},
        [RCSS_PLAY_ON] = {"play_on", "drop_ball"},
        [RCSS_KICK_OFF] = {"kick_off"},
        [RCSS_KICK_IN] = {"kick_in"},
        [RCSS_FREE_KICK] = {"free_kick", "penalty_kick"},
        [RCSS_INDIRECT_FREE_KICK] = {"indirect_free_kick"},
        [RCSS_CORNER_KICK] = {"corner_kick"},
        [RCSS_GOAL_KICK] = {"goal_kick"},
        [RCSS_GOALIE_CATCH] = {"goalie_catch_ball"},
        [RCSS_AFTER_GOAL] = {"goal"},
        [RCSS_OFFENCE] = {"offside", "foul_charge", "foul_push", "foul_multiple_attack",
                          "foul_ballout", "back_pass", "free_kick_fault", "catch_fault",
                          "illegal_defense"},
        [RCSS_SHOOT_OUT] = {"penalty_setup", "penalty_ready", "penalty_taken", "penalty_miss",
                            "penalty_score"},
        [RCSS_TIME_OVER] = {"time_over"},
        [RCSS_PAUSED] = {"human_judge", "pause", "first_half_over"},
    };
    const char *end = strchrnul(word, '_');
    while (*end && !((end[1] == 'l' || end[1] == 'r') && (!end[2] || end[2] == '_')))
        end = strchrnul(end + 1, '_');
    *side = !*end ? RCSS_NO_SIDE : end[1] == 'l' ? RCSS_LEFT : RCSS_RIGHT;
    for (int mode = 0; mode < LENGTH_OF(stems); mode++)
        for (const char *const *stem = stems[mode]; *stem; stem++)
            if (begins(word, *stem) && word + strlen(*stem) == end)
                return (rcss_mode)mode;
    return RCSS_NO_MODE;
}

bool rcss_landmark(const char *name, ss_vec *place)
{
    /* An l or a t in the name turns the sign. Its number gives the coordinate that is NAN. */
    static const struct {
        const char *pattern;
        ss_vec place;
    } marks[] = {
        {"f [tb] [lr] [1-5]0", {NAN, PITCH_Y + FLAGS_OUTSIDE}},
        {"f [lr] [tb] [1-5]0", {PITCH_X + FLAGS_OUTSIDE, NAN}},
        {"f [tb] 0", {0, PITCH_Y + FLAGS_OUTSIDE}},
        {"f [lr] 0", {PITCH_X + FLAGS_OUTSIDE, 0}},
        {"f c", {0, 0}},
        {"f c [tb]", {0, PITCH_Y}},
        {"f [lr] [tb]", {PITCH_X, PITCH_Y}},
        {"f g [lr] [tb]", {PITCH_X, GOALPOST_Y}},
        {"f p [lr] c", {PENALTY_AREA_X, 0}},
        {"f p [lr] [tb]", {PENALTY_AREA_X, PENALTY_AREA_Y}},
        {"[gl] [lr]", {PITCH_X, 0}},
        {"l [tb]", {0, PITCH_Y}},
    };
    for (int i = 0; i < LENGTH_OF(marks); i++) {
        if (fnmatch(marks[i].pattern, name, 0) != 0)
            continue;
        double metres = 10.0 * (name[strlen(name) - 2] - '0');
        ss_vec size = marks[i].place;
        *place = ss_xy((isnan(size.x) ? metres : size.x) * (strstr(name, " l") ? -1 : 1),
                       (isnan(size.y) ? metres : size.y) * (strstr(name, " t") ? -1 : 1));
        return true;
    }
    return false;
}

const char *rcss_explain(const char *words)
{
    /* Each is matched as a start, so a longer one comes first. */
    static const char *const meanings[][2] = {
        {"no_more_team_or_player", "two other teams are playing, or this team is full"},
        {"no_more_team", "two other teams are playing; use one of their names, or restart the "
                         "server"},
        {"no_more_player", "the team is full or has its goalie already, or the server does not "
                           "speak this version; a place left by bye needs reconnect"},
        {"illegal_teamname", "a team name is 1 to 15 letters, digits, '-' and '_', without quotes"},
        {"conflict_with_fixed_teamname", "the server keeps that team name for itself; choose "
                                         "another"},
        {"illegal_command_form", "the server could not read the command; check its spelling, "
                                 "brackets and numbers"},
        {"illegal_client_version", "the server does not speak this protocol version"},
        {"unknown_command", "the first command must be (init TEAM (version N)) or (reconnect TEAM "
                            "NUMBER)"},
        {"cannot_reconnect_while_playon", "a player cannot reconnect while the ball is in play; "
                                          "try again at a stoppage"},
        {"no_such_team_or_player", "no player of that team and number has joined"},
        {"red_carded_player", "that player was sent off, and cannot come back"},
        {"too_many_moves", "a goalie who holds the ball may move only twice"},
        {"only_init_allowed_on_init_port", "a command went to the port for joining; wait for the "
                                           "answer to init"},
        {"no team with name", "no team of that name is playing"},
        {"connection_failed", "the server could not connect back to this player"},
        {"socket_open_failed", "the server could not open a socket for this player"},
        {"message_not_null_terminated", "the command did not end in a NUL byte, but was carried "
                                        "out"},
        {"moving_to_opponent_field", "before kick-off a player belongs in the own half, where x is "
                                     "negative"},
        {"compression_unsupported", "the server was built without compression"},
    };
    for (int i = 0; i < LENGTH_OF(meanings); i++)
        if (begins(words, meanings[i][0]))
            return meanings[i][1];
    return words;
}

bool rcss_is_command(const char *text, const char *name)
{
    text += strspn(text, " \t");
    if (*text++ != '(')
        return false;
    text += strspn(text, " \t");
    return begins(text, name) && strchr(" \t()", text[strlen(name)]);
}

command_count rcss_count_commands(const char *text)
{
    static const char *const body[] = {"move", "dash", "turn", "kick", "catch", "tackle"};
    command_count count = {0};
    bool quoted = false;
    for (; *text; text++) {
        quoted ^= *text == '"';
        if (quoted || *text != '(')
            continue;
        /* Speech without quotes takes the rest of the text. */
        if (begins(text, "(say ") && !strchr(text, '"'))
            break;
        count.neck += rcss_is_command(text, "turn_neck");
        for (int i = 0; i < LENGTH_OF(body); i++)
            count.body += rcss_is_command(text, body[i]);
    }
    return count;
}
