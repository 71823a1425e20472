#include <stdlib.h>
#include <unistd.h>

#include "talk.h"

static const program client = {
    "simurosot-rcssclient",
    "Type commands to a RoboCup 2D soccer server, and see what it answers.\n"
    "Start with (init MyTeam (version 19)). However it ends, it says bye first.",
    "On a terminal, /help lists the commands and keys, and NO_COLOR turns colour off.\n"
    "~/.rcssclient_history keeps the last 500 lines, and ~/.editrc may bind keys.\n\n"
    "In a pipe, each line sent and each message received is printed unchanged, as\n"
    "with the stock rcssclient. Explanations go to standard error. The lines after an\n"
    "init wait for its answer. It stays until bye, a signal or the server's end.\n\n"
    "Exit status: 0 done; 1 in a pipe, no server or it refused; 2 bad arguments or input.",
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
    const arguments *given = start_program(&client, argc, argv);
    error problem = {0};
    double linger = flag_number(given, "linger", INFINITY, 0, LONGEST_TIMEOUT, &problem);
    exit_on_mistake(&problem);

    talk session = {open_client()};
    int status;
    if (rcss_begin_session(session.client, "", 0) != RCSS_OK)
        status = complain(EXIT_NO_GAME, "%s", rcss_error(session.client));
    else if (on_terminal() && !flag_text(given, "plain"))
        status = run_console(&session);
    else
        status = run_relay(&session, linger);
    talk_leave(&session);
    rcss_close(session.client);
    return final_status(status);
}
