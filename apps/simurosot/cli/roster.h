/* The teams that a command line names. */
#ifndef APP_CLI_ROSTER_H
#define APP_CLI_ROSTER_H

#include "cli/cli.h"

typedef struct roster {
    team_spec *teams;
    int count;
} roster;

roster parse_teams(char *const *words, int count, error *problem);
void roster_free(roster *all);

/* The words, then the values of --against. */
roster parse_with_opponents(const arguments *given, error *problem);

/* For a team or a file that is only read later: no output may replace it. */
void note_team_files(const char *text);

/* The words, with each folder of teams replaced by its teams. A team that is also a word of its
 * own, perhaps with options, enters only as that. Standard error says what is left out. */
path_list list_entrants(const arguments *given);

#endif
