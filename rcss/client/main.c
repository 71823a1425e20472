#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../program.h"
#include "talk.h"

static const char help[] =
    "Usage: simurosot-rcssclient [OPTION...] [HOST [PORT]]\n\n"
    "Type commands to a RoboCup 2D soccer server, and see what it answers.\n"
    "Start with (init MyTeam (version 19)). On a terminal, /help lists what else\n"
    "there is. In a pipe, lines pass through as with the stock rcssclient.\n\n"
    "Options (one dash does as well as two):\n"
    "  --plain             behave as in a pipe, even on a terminal\n"
    "  --linger SECONDS    in a pipe, leave this long after the input ends\n"
    "                      (default: stay until bye, a signal or the server's end)\n" SERVER_HELP
    "\nExit status: 0 done; 1 no server, or it refused; 2 bad arguments or input.\n";

typedef struct settings {
    bool plain;
    double linger;
} settings;

static bool take(int code, const char *value, void *context, error *problem)
{
    settings *chosen = context;
    chosen->plain |= code == 'P';
    return code != 'l' || parse_seconds(value, 0, &chosen->linger, problem);
}

static bool on_terminal(void)
{
    const char *kind = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && kind && strcmp(kind, "dumb") != 0;
}

int main(int argc, char **argv)
{
    static const struct option options[] = {
        SERVER_OPTIONS,
        {"plain", no_argument, NULL, 'P'},
        {"linger", required_argument, NULL, 'l'},
        {0},
    };
    settings chosen = {.linger = INFINITY};
    program self = {"simurosot-rcssclient", help, options, take};
    server_options server = read_arguments(&self, argc, argv, &chosen);
    catch_signals();

    talk session = {rcss_open(server.host, (int)server.port)};
    int status = EXIT_NO_GAME;
    if (!session.client) {
        complain("out of memory");
        return status;
    }
    rcss_set_timeout(session.client, server.timeout);
    if (rcss_begin_session(session.client, "", 0) != RCSS_OK)
        complain(rcss_error(session.client));
    else if (on_terminal() && !chosen.plain)
        status = run_console(&session);
    else
        status = run_relay(&session, chosen.linger);
    talk_leave(&session);
    rcss_close(session.client);
    return final_status(status);
}
