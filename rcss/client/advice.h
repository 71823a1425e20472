/* What a learner needs to know about the server's commands. */
#ifndef RCSS_CLIENT_ADVICE_H
#define RCSS_CLIENT_ADVICE_H

#include "rcss/lib/client.h"

typedef struct command_help {
    const char *name, *form, *meaning;
} command_help;

/* Ends with a row that has no name. */
extern const command_help server_commands[];

/* The row for the first command of a line, or NULL. */
const command_help *help_for(const char *line);

/* Why the server is going to drop a line, or do something else with it, or NULL. */
const char *silent_loss(const rcss_client *client, const char *line);

#endif
