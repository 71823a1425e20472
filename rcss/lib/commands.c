#include "client.h"
#include "parser.h"

double rcss_parameter(const rcss_client *client, const char *name, double fallback)
{
    return rcss_tracker_parameter(&client->world, name, fallback);
}

rcss_status rcss_require_joined(rcss_client *client)
{
    return client->joined ? RCSS_OK
                          : rcss_fail(&client->line, RCSS_BAD_CALL,
                                      "the player is not on the pitch; call rcss_init first");
}

rcss_status rcss_transmit(rcss_client *client, const char *command)
{
    rcss_status status = rcss_channel_send(&client->line, command);
    command_count count = status == RCSS_OK ? rcss_count_commands(command) : (command_count){0};
    client->sent = (command_count){client->sent.body + count.body, client->sent.neck + count.neck};
    client->joined &= !rcss_is_command(command, "bye");
    client->owes_done &= !rcss_is_command(command, "done");
    client->world.bodies_asked_for += rcss_is_command(command, "sense_body");
    return status;
}

rcss_status rcss_send(rcss_client *client, const char *command)
{
    rcss_status status = rcss_require_joined(client);
    if (status != RCSS_OK)
        return status;
    if (!command)
        return rcss_fail(&client->line, RCSS_BAD_CALL, "the command is NULL");
    command_count count = rcss_count_commands(command);
    bool body_again = count.body + client->sent.body > 1;
    if (body_again || count.neck + client->sent.neck > 1)
        return rcss_fail(&client->line, RCSS_ALREADY_ACTED,
                         "%.60s was not sent: a cycle allows only one %s", command,
                         body_again ? "move, dash, turn, kick, catch or tackle" : "turn_neck");
    return rcss_transmit(client, command);
}

/* Sends a command of one or two numbers, with a decimal point whatever the program's locale is. */
static rcss_status send_numbers(rcss_client *client, const char *format, double first,
                                double second)
{
    if (!isfinite(first) || !isfinite(second))
        return rcss_fail(&client->line, RCSS_BAD_CALL,
                         "%.*s was not sent: one of its numbers is NAN or infinite",
                         (int)strcspn(format + 1, " "), format + 1);
    char command[80];
    locale_t before = uselocale(client->parser->plain_numbers);
    snprintf(command, sizeof command, format, first, second);
    uselocale(before);
    rcss_status status = rcss_send(client, command);
    if (status == RCSS_OK && rcss_count_commands(command).body)
        client->world.intended = (intent){format, first, second};
    return status;
}

rcss_status rcss_move(rcss_client *client, double x, double y)
{
    return send_numbers(client, "(move %g %g)", x, y);
}

rcss_status rcss_dash(rcss_client *client, double power, double direction)
{
    /* Servers before release 13 know only the short form. */
    return send_numbers(client, direction == 0 ? "(dash %g)" : "(dash %g %g)", power, direction);
}

rcss_status rcss_turn(rcss_client *client, double moment)
{
    return send_numbers(client, "(turn %g)", moment, 0);
}

rcss_status rcss_kick(rcss_client *client, double power, double direction)
{
    return send_numbers(client, "(kick %g %g)", power, direction);
}

rcss_status rcss_catch(rcss_client *client, double direction)
{
    return send_numbers(client, "(catch %g)", direction, 0);
}

rcss_status rcss_tackle(rcss_client *client, double direction, bool foul)
{
    return send_numbers(client, foul ? "(tackle %g on)" : "(tackle %g)", direction, 0);
}

rcss_status rcss_turn_neck(rcss_client *client, double angle)
{
    return send_numbers(client, "(turn_neck %g)", angle, 0);
}

rcss_status rcss_change_view(rcss_client *client, rcss_view_width width, bool low_quality)
{
    static const char *const widths[] = {"narrow", "normal", "wide"};
    if ((unsigned)width > RCSS_WIDE)
        return rcss_fail(&client->line, RCSS_BAD_CALL,
                         "a view is RCSS_NARROW, RCSS_NORMAL or RCSS_WIDE");
    char command[40];
    snprintf(command, sizeof command, "(change_view %s %s)", widths[width],
             low_quality ? "low" : "high");
    return rcss_send(client, command);
}

/* The server has no escapes. Without a quote of its own, the text cannot leave the quotes. */
rcss_status rcss_say(rcss_client *client, const char *text)
{
    char command[LONGEST_MESSAGE / 2];
    int most = (int)ss_clamp(rcss_parameter(client, "say_msg_size", 10), 0, sizeof command - 10);
    size_t length = text ? strlen(text) : 0;
    if (length == 0 || length > (size_t)most)
        return rcss_fail(&client->line, RCSS_BAD_CALL,
                         "a player can say 1 to %d characters, not %zu", most, length);
    size_t allowed = strspn(text, LETTERS_AND_DIGITS " ().+-*/?<>_");
    if (allowed < length)
        return rcss_fail(&client->line, RCSS_BAD_CALL,
                         "character %zu of '%.40s' cannot be said; use letters, digits, spaces and "
                         "().+-*/?<>_",
                         allowed + 1, text);
    snprintf(command, sizeof command, "(say \"%s\")", text);
    return rcss_send(client, command);
}

rcss_status rcss_ask_body(rcss_client *client)
{
    return rcss_send(client, "(sense_body)");
}

rcss_status rcss_ask_score(rcss_client *client)
{
    return rcss_send(client, "(score)");
}

rcss_status rcss_done(rcss_client *client)
{
    return client->owes_done ? rcss_send(client, "(done)") : RCSS_OK;
}

rcss_status rcss_bye(rcss_client *client)
{
    return rcss_send(client, "(bye)");
}
