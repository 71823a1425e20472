/* The teams of a tournament, for which a folder may stand. */
#ifndef APP_CLI_ENTRANTS_H
#define APP_CLI_ENTRANTS_H

#include "os/files.h"
#include "text/arguments.h"

/* The words, with each folder of teams replaced by its teams. A team that is also a word of its
 * own, perhaps with options, enters only as that. Standard error says what is left out. */
path_list list_entrants(const arguments *given);

#endif
