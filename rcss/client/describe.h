/* Messages and the player's knowledge, in words and as a map. */
#ifndef RCSS_CLIENT_DESCRIBE_H
#define RCSS_CLIENT_DESCRIBE_H

#include <stdio.h>

#include "rcss/lib/protocol.h"

/* One line, without its newline. It may hold the server's text, so make it plain. */
void describe_message(FILE *out, const rcss_message *message, const rcss_state *me);

/* Lines that are safe to print: the map, the player's place, and what is in sight. */
void describe_sight(FILE *out, const rcss_state *me);

#endif
