#include "vocabulary.h"

#include <string.h>

rcss_side rcss_side_named(const char *word)
{
    return strcmp(word, "l") == 0 ? RCSS_LEFT : strcmp(word, "r") == 0 ? RCSS_RIGHT : RCSS_NO_SIDE;
}

/* A word is a stem, then perhaps _l or _r, then perhaps a number: goal_l_2. */
static size_t stem_length(const char *word, rcss_side *side)
{
    *side = RCSS_NO_SIDE;
    for (const char *at = strchr(word, '_'); at; at = strchr(at + 1, '_'))
        if ((at[1] == 'l' || at[1] == 'r') && (!at[2] || at[2] == '_')) {
            *side = at[1] == 'l' ? RCSS_LEFT : RCSS_RIGHT;
            return (size_t)(at - word);
        }
    return strlen(word);
}

rcss_mode rcss_mode_named(const char *word, rcss_side *side)
{
    static const struct {
        const char *stem;
        rcss_mode mode;
    } modes[] = {
        {"before_kick_off", RCSS_BEFORE_KICK_OFF},
        {"play_on", RCSS_PLAY_ON},
        {"drop_ball", RCSS_PLAY_ON},
        {"kick_off", RCSS_KICK_OFF},
        {"kick_in", RCSS_KICK_IN},
        {"free_kick", RCSS_FREE_KICK},
        {"penalty_kick", RCSS_FREE_KICK},
        {"indirect_free_kick", RCSS_INDIRECT_FREE_KICK},
        {"corner_kick", RCSS_CORNER_KICK},
        {"goal_kick", RCSS_GOAL_KICK},
        {"goalie_catch_ball", RCSS_GOALIE_CATCH},
        {"goal", RCSS_AFTER_GOAL},
        {"offside", RCSS_OFFENCE},
        {"foul_charge", RCSS_OFFENCE},
        {"foul_push", RCSS_OFFENCE},
        {"foul_multiple_attack", RCSS_OFFENCE},
        {"foul_ballout", RCSS_OFFENCE},
        {"back_pass", RCSS_OFFENCE},
        {"free_kick_fault", RCSS_OFFENCE},
        {"catch_fault", RCSS_OFFENCE},
        {"illegal_defense", RCSS_OFFENCE},
        {"penalty_setup", RCSS_SHOOT_OUT},
        {"penalty_ready", RCSS_SHOOT_OUT},
        {"penalty_taken", RCSS_SHOOT_OUT},
        {"penalty_miss", RCSS_SHOOT_OUT},
        {"penalty_score", RCSS_SHOOT_OUT},
        {"time_over", RCSS_TIME_OVER},
        {"human_judge", RCSS_PAUSED},
        {"pause", RCSS_PAUSED},
        {"first_half_over", RCSS_PAUSED},
    };
    size_t length = stem_length(word, side);
    for (int i = 0; i < LENGTH_OF(modes); i++)
        if (strlen(modes[i].stem) == length && strncmp(word, modes[i].stem, length) == 0)
            return modes[i].mode;
    return RCSS_NO_MODE;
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
        if (strncmp(words, meanings[i][0], strlen(meanings[i][0])) == 0)
            return meanings[i][1];
    return words;
}

bool rcss_is_command(const char *text, const char *name)
{
    text += strspn(text, " \t");
    if (*text++ != '(')
        return false;
    text += strspn(text, " \t");
    return strncmp(text, name, strlen(name)) == 0 && strchr(" \t()", text[strlen(name)]);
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
        if (strncmp(text, "(say ", strlen("(say ")) == 0 && !strchr(text, '"'))
            break;
        count.neck += rcss_is_command(text, "turn_neck");
        for (int i = 0; i < LENGTH_OF(body); i++)
            count.body += rcss_is_command(text, body[i]);
    }
    return count;
}
