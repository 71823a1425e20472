/* A team as the user names it: NAME or PATH, with options after a colon, or udp://HOST:PORT, or
 * exec:COMMAND. */
#ifndef LAB_PLAYERS_TEAM_SPEC_H
#define LAB_PLAYERS_TEAM_SPEC_H

#include <stdint.h>

#include "abi/message.h"
#include "players/binary.h"
#include "players/team_files.h"

#define PORT_MARK "{port}"
#define PYTHON_TEAM_FILE "v5strategy.py" /* A folder with this in it is a team. */
#define NETWORK_SUFFIX ".ssn"            /* Such a file stands for arcshot with that network. */

enum {
    BUILT_IN_TEAMS = 7,
    OPTIONS_VERSION = 1,
    ANY_COLOUR = -1
};
extern const char *const built_in_teams[BUILT_IN_TEAMS];

/* A built-in team's classic module, or its Middle League one of that file name. To be freed. */
char *built_in_path(const char *name, architecture kind, generation host);

typedef struct team_option {
    char *name, *value;
    char *origin;   /* For errors: the file and line, or the team. */
    bool is_stored; /* It comes from a file. */
} team_option;

typedef enum team_kind {
    MODULE_TEAM,
    PYTHON_TEAM,
    SERVER_TEAM,
    COMMAND_TEAM
} team_kind;

typedef struct team_spec {
    team_kind kind;
    char *label; /* As typed. */
    char *path;  /* Absolute; NULL for a server or a command. */
    const char
        *target; /* The end of the label: HOST:PORT of a server, or a command for the shell. */
    char *log;   /* The file that keeps a command's output, or NULL. */
    int port;    /* A command's own, or 0 if we choose it. */
    team_files *files; /* NULL for a server. A module or a script is the first. */
    bool built_in;
    binary module;
    generation generation;
    int colour; /* The one whose view of the field the team needs, or ANY_COLOUR. */
    bool colour_is_given;
    char *network_path; /* NULL if none is named. */
    ss_network network;
    team_option *options;
    int option_count;
    uint64_t fingerprint;             /* Of the files and the options. */
    const struct team_spec *original; /* If it is a copy. */
} team_spec;

bool team_spec_parse(team_spec *team, const char *text, error *problem);

/* The same team, with a label and further options of its own. The original must outlive it. */
void team_spec_copy(team_spec *copy, const team_spec *team);

/* Whether it can be in only one match at a time. */
static inline bool plays_alone(const team_spec *team)
{
    return team->kind == SERVER_TEAM || team->port != 0;
}

/* Whether a real host could load this very file. A built-in team stands for all of its builds. */
static inline bool is_users_dll(const team_spec *team)
{
    return team->module.architecture != LINUX_ELF && !team->built_in;
}

bool is_python_folder(const char *path);
bool is_source_file(const char *path); /* Of C or C++. */

/* The name as we spell it, or NULL if no built-in team has it. */
const char *built_in_named(const char *name);

/* Whether a folder has C or C++ sources within `depth` folders of it, and is no project of ours. */
bool holds_foreign_sources(const char *folder, int depth);

/* The two halves of parsing, which leave the team to be freed even if they fail. The first only
 * finds its file and its options. */
bool team_spec_locate(team_spec *team, const char *text, error *problem);
bool team_spec_read(team_spec *team, error *problem);

/* The file or folder in which a team lives, to be freed. NULL if it has none. Builds nothing. */
char *team_home(const char *text);

/* Whether a file is this word itself or, with the word taken as a team, its module, options or
 * network. */
bool team_names_file(const char *text, const char *path);

/* The value of each parameter: its default, or what the options say. */
bool team_spec_values(const team_spec *team, const team_info *info,
                      double values[SS_MAX_PARAMETERS], error *problem);

/* A later option overrides an earlier one of the same name. */
bool team_spec_add_option(team_spec *team, const char *name, const char *value, const char *origin,
                          error *problem);

void team_spec_free(team_spec *team);

#endif
