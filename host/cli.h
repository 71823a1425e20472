/* The command line: one table per subcommand gives its parser, help, manual and completion. */
#ifndef HOST_CLI_H
#define HOST_CLI_H

#include <jansson.h>

#include "experiments/match.h"

enum {
    EXIT_NEGATIVE = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_INTERRUPTED = 130
};
enum {
    MOST_FLAGS = 24,
    UNLIMITED = 1 << 20
};

typedef struct flag {
    const char *name;
    const char *value; /* What the help calls it; NULL for a switch. */
    const char *help;
    char letter;
} flag;

typedef struct given_flag {
    const char *name, *value;
} given_flag;

typedef struct arguments {
    char **words;
    int count;
    given_flag *flags;
    int flag_count;
} arguments;

typedef struct command {
    const char *name, *usage, *summary;
    const char *details;
    int least_words, most_words;
    /* Gives the exit status, which an error overrides. */
    int (*run)(const arguments *given, error *problem);
    flag flags[MOST_FLAGS];
} command;

/* clang-format off */
#define JSON_FLAG {"json", NULL, "print the result as JSON"}
#define SEED_FLAG {"seed", "N", "the seed of everything random (default 1)"}
#define RULES_FLAG {"rules", "middle|v5", "the referee and its physics (default middle)"}
#define NOISE_FLAG {"noise", NULL, "add sensing noise, late commands and a spread of the constants"}
#define HALF_FLAG {"half", "CYCLES", "length of a half (default 9000; 19800 under v5)"}
#define HOSTING_FLAGS \
    {"in-process", NULL, "run modules inside the host, for debuggers and speed"}, \
    {"timeout", "SECONDS", "how long one call of a module may take (default 3)"}, \
    {"show-output", NULL, "pass on what isolated modules print, to standard error"}
#define MATCH_FLAGS SEED_FLAG, RULES_FLAG, NOISE_FLAG, HALF_FLAG, HOSTING_FLAGS
/* clang-format on */

int run_command(const command *chosen, int argc, char **argv, error *problem);

void print_help(const command *chosen);

/* The last value given, "" for a switch, or NULL. */
const char *flag_text(const arguments *given, const char *name);

/* These leave an earlier error alone, so that a run of them needs one check. */
int64_t flag_integer(const arguments *given, const char *name, int64_t usual, int64_t low,
                     int64_t high, error *problem);
double flag_number(const arguments *given, const char *name, double usual, double low, double high,
                   error *problem);
int flag_choice(const arguments *given, const char *name, const char *const *names, int count,
                int usual, error *problem);
colour flag_colour(const arguments *given, error *problem);
match_settings flag_match_settings(const arguments *given, error *problem);

/* The value of a flag that names an output, refused if that would overwrite one of the inputs. */
const char *flag_output(const arguments *given, const char *name, error *problem);

extern const char *const rules_names[2];

#endif
