/* What the terminal client and the team share: options, signals and exit. */
#ifndef RCSS_PROGRAM_H
#define RCSS_PROGRAM_H

#include "rcss/lib/client.h"
#include "text/arguments.h"
#include "text/text.h"

enum {
    EXIT_NO_GAME = 1,
    EXIT_BAD_USE = 2
};

/* clang-format off */
#define SERVER_FLAGS \
    {"server", "HOST", "where the server runs (default localhost)"}, \
    {"port", "N", "its port for players (default 6000)"}, \
    {"timeout", "SECONDS", "how long to wait for a silent server (default 5)"}, \
    {"version", NULL, "show the version"}
/* clang-format on */

typedef struct program {
    const char *name;
    const char *about,
        *details; /* The help before and after the options. It is the man page too. */
    flag flags[MOST_FLAGS];
} program;

/* Reads [OPTION...] [HOST [PORT]], and exits after --help, --version or a mistake. From then on,
 * Ctrl-C and the like only set stop_signal(), and a closed pipe is an error. */
const arguments *start_program(const program *self, int argc, char **argv);
void exit_on_mistake(const error *problem);
int stop_signal(void);

/* For the server that the options name. */
rcss_client *open_client(void);

/* Prints "NAME: text" to standard error, with control characters made harmless. Gives the status.
 */
FORMAT_AT(2) int complain(int status, const char *format, ...);

/* The status to exit with, given how the work ended, the signals, and the state of the output. */
int final_status(int status);

#endif
