/* The teams that a command line names. */
#ifndef APP_CLI_ROSTER_H
#define APP_CLI_ROSTER_H

#include "cli/cli.h"

/* Parses each word as a team. Free the result with free_teams. */
team_spec *parse_teams(char *const *words, int count, error *problem);

/* The words, then the values of --against. */
team_spec *parse_with_opponents(const arguments *given, int *count, error *problem);

/* For a team or a file that is only read later: no output may replace it. */
void note_team_files(const char *text);

void free_teams(team_spec *teams, int count);

#endif
