/* Finding the files that a script or a command is made of, in any language.
 *
 * A file belongs to the team if one that belongs to it mentions its name. Code counts without its
 * ending too, as an import has it. Logs and results never count, since playing changes them. */
#ifndef LAB_PLAYERS_TEAM_SOURCES_H
#define LAB_PLAYERS_TEAM_SOURCES_H

#include "players/team_files.h"

/* Holds a script in the team's folder, as the first file, and all that it leads to. */
bool hold_script(team_files *files, const char *name, error *problem);

/* Holds all that a command line leads to or, if that is nothing, all code in the folder. */
void hold_command(team_files *files, const char *line);

/* Takes a word off a command line, without its quotes, to be freed. NULL at the end. */
char *take_word(const char **line);

#endif
