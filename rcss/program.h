/* What the terminal client and the team share: options, signals and exit. */
#ifndef RCSS_PROGRAM_H
#define RCSS_PROGRAM_H

#include <getopt.h>

#include "os/text.h"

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
#define SERVER_OPTIONS \
    {"server", required_argument, NULL, 's'}, \
    {"port", required_argument, NULL, 'p'}, \
    {"timeout", required_argument, NULL, 't'}, \
    {"help", no_argument, NULL, 'h'}, \
    {"version", no_argument, NULL, 'V'}
#define SERVER_HELP \
    "  --server HOST       where the server runs (default localhost)\n" \
    "  --port N            its port for players (default 6000)\n" \
    "  --timeout SECONDS   how long to wait for a silent server (default 5)\n" \
    "  -h, --help          show this text\n" \
    "  --version           show the version\n"
/* clang-format on */

typedef struct program {
    const char *name, *help;
    const struct option *options;
    /* Takes the value of an option that is not among SERVER_OPTIONS. */
    bool (*take)(int code, const char *value, void *settings, error *problem);
} program;

/* Reads [OPTION...] [HOST [PORT]], where one dash does as well as two. Exits after --help,
 * --version or a mistake. */
server_options read_arguments(const program *self, int argc, char **argv, void *settings);

bool parse_seconds(const char *text, double least, double *seconds, error *problem);

/* From here on, Ctrl-C and the like only set stop_signal(), and a closed pipe is an error. */
void catch_signals(void);
int stop_signal(void);

/* Prints "NAME: text" to standard error, with control characters made harmless. */
void complain(const char *text);

/* The status to exit with, given how the work ended, the signals, and the state of the output. */
int final_status(int status);

#endif
