#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../program.h"
#include "talk.h"

typedef struct settings {
    bool plain;
    double linger;
} settings;

static void take(const arguments *given, void *context, error *problem)
{
    *(settings *)context =
        (settings){flag_text(given, "plain") != NULL,
                   flag_number(given, "linger", INFINITY, 0, LONGEST_WAIT, problem)};
}

static const program client = {
    "simurosot-rcssclient",
    "Type commands to a RoboCup 2D soccer server, and see what it answers.\n"
    "Start with (init MyTeam (version 19)). On a terminal, /help lists what else\n"
    "there is. In a pipe, lines pass through as with the stock rcssclient, and it\n"
    "stays until bye, a signal or the server's end.",
    "0 done; 1 no server, or it refused; 2 bad arguments or input.",
    take,
    {{"plain", NULL, "behave as in a pipe, even on a terminal"},
     {"linger", "SECONDS", "in a pipe, leave this long after the input ends"},
     SERVER_FLAGS},
};

static bool on_terminal(void)
{
    const char *kind = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && kind && strcmp(kind, "dumb") != 0;
}

int main(int argc, char **argv)
{
    settings chosen;
    server_options server = read_options(&client, argc, argv, &chosen);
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
