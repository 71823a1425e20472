/* What the files behind team_spec.h share. */
#ifndef LAB_PLAYERS_TEAM_PARTS_H
#define LAB_PLAYERS_TEAM_PARTS_H

#include "players/team_spec.h"

#define COMMAND_MARK "exec:"
#define NETWORK_OPTION "network"

/* A path may hold colons too, so the options follow the longest part that names something. Gives
 * that part, to be freed, or NULL. */
char *without_options(const char *text);

/* `list` is the text after the colon, and is cut up. */
bool parse_options(team_spec *team, char *list, error *problem);
bool set_network(team_spec *team, const char *path, error *problem);

bool parse_command(team_spec *team, const char *line, error *problem);
void hash_named_files(team_spec *team);

#endif
