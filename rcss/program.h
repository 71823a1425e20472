/* What the terminal client and the team share: options, signals and exit. */
#ifndef RCSS_PROGRAM_H
#define RCSS_PROGRAM_H

#include "text/arguments.h"
#include "text/text.h"

enum {
    EXIT_NO_GAME = 1,
    EXIT_BAD_USE = 2
};

typedef struct server_options {
    const char *host;
    int64_t port;
    double timeout;
} server_options;

/* clang-format off */
#define SERVER_FLAGS \
    {"server", "HOST", "where the server runs (default localhost)"}, \
    {"port", "N", "its port for players (default 6000)"}, \
    {"timeout", "SECONDS", "how long to wait for a silent server (default 5)"}, \
    {"version", NULL, "show the version"}
/* clang-format on */

#define LONGEST_WAIT 86400.0

typedef struct program {
    const char *name, *about, *exit_status;
    /* Takes the flags that are not among SERVER_FLAGS. */
    void (*take)(const arguments *given, void *settings, error *problem);
    flag flags[MOST_FLAGS];
} program;

/* Reads [OPTION...] [HOST [PORT]]. Exits after --help, --version or a mistake. */
server_options read_options(const program *self, int argc, char **argv, void *settings);

/* From here on, Ctrl-C and the like only set stop_signal(), and a closed pipe is an error. */
void catch_signals(void);
int stop_signal(void);

/* Prints "NAME: text" to standard error, with control characters made harmless. */
void complain(const char *text);

/* The status to exit with, given how the work ended, the signals, and the state of the output. */
int final_status(int status);

#endif
