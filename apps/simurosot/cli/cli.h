/* The command line: one table per subcommand gives its parser, help and completion. */
#ifndef APP_CLI_CLI_H
#define APP_CLI_CLI_H

#include "matches/match.h"
#include "os/files.h"
#include "os/output.h"
#include "settings/names.h"
#include "text/arguments.h"

enum {
    EXIT_NEGATIVE = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_INTERRUPTED = 130
};
enum {
    UNLIMITED = 1 << 20
};

typedef struct command {
    const char *name;
    const char *usage; /* It also says how many words it takes: ONE, [OPTIONAL] or MANY... */
    const char *summary, *details;
    /* Gives the exit status, which an error overrides. */
    int (*run)(const arguments *given, error *problem);
    flag flags[MOST_FLAGS];
} command;

/* clang-format off */
#define JSON_FLAG {"json", NULL, "print the result as JSON"}
#define FORCE_FLAG {"force", NULL, "let an output replace a file that is not as simurosot wrote it"}
#define SEED_FLAG {"seed", "N", "the seed of everything random (default 1)"}
#define RULES_FLAG {"rules", "middle|v5", "the referee and its physics (default: the project's, or middle)"}
#define RECORDED_RULES_FLAG {"rules", "middle|v5", "the rules of the match (default: the recording's, or middle)"}
#define NOISE_FLAG {"noise", NULL, "add sensing noise, late commands and a spread of the constants"}
#define DELAY_FLAG {"delay", "CYCLES", "how late commands act, 0 to 8 (default: the project's, or 0; 1 under v5)"}
#define CONFIG_FLAG {"host-config", "FILE.json", "under v5: take the lengths and the timeout from the host's config.json"}
#define HALF_FLAG {"half", "CYCLES", "length of a half (default 9000; 19800 under v5)"}
#define HOSTING_FLAGS \
    {"in-process", NULL, "run modules inside the host, for debuggers and speed"}, \
    {"timeout", "SECONDS", "how long one call of a module may take (default 3)"}, \
    {"show-output", NULL, "pass on what isolated modules print, to standard error"}
#define MATCH_FLAGS SEED_FLAG, RULES_FLAG, NOISE_FLAG, DELAY_FLAG, CONFIG_FLAG, HALF_FLAG, HOSTING_FLAGS
/* clang-format on */

/* In the order of the help. Ends with NULL. The program sets it before it runs one. */
extern const command *const *all_commands;

int run_command(const command *chosen, int argc, char **argv, error *problem);

void print_help(const command *chosen);

int count_words(const command *chosen, int *most); /* Gives the least. */

colour flag_colour(const arguments *given, error *problem);

/* Who has a say in which game is played, after the flags. If two disagree, that is an error. */
typedef struct game_sources {
    /* The simurosot.ini of each of these and of --against and --mates, or else that of the present
     * folder. */
    char *const *teams;
    int team_count;
    struct scenario_set *sets; /* They then no longer have rules of their own. */
    int set_count;
    ss_rules usual; /* If nobody names the rules... */
    bool is_fixed;  /* ...or, with this, unless --rules does. */
    bool ignores_opponents;
} game_sources;

match_settings flag_game(const arguments *given, game_sources from, error *problem);

/* With the words as the teams. */
match_settings flag_match_settings(const arguments *given, error *problem);

/* For a command whose input says which rules hold without --rules. */
match_settings flag_settings_under(const arguments *given, ss_rules usual, error *problem);

/* For recordings that do not give their rules: `game`, filled in, or NULL without --rules. */
const ss_game_settings *flag_assumed(const arguments *given, ss_game_settings *game,
                                     error *problem);

/* The value of a flag that names an output, refused if that would overwrite one of the inputs. */
const char *flag_output(const arguments *given, const char *name, error *problem);

#endif
