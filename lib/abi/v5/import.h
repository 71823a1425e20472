/* Playing a team as Simuro5v5 does, whether it is a native module, a server or a script. */
#ifndef SS_ABI_V5_IMPORT_H
#define SS_ABI_V5_IMPORT_H

#include "abi/imported.h"
#include "abi/v5/field.h"

typedef struct v5_ruling {
    int type, actor;
    const char *reason; /* ASCII. */
} v5_ruling;

/* The host's four calls. Each gives false if the team has failed. */
typedef struct v5_calls {
    bool (*name)(void *team, team_info *info);
    bool (*event)(void *team, int type, const v5_ruling *ruling); /* NULL unless it is one. */
    bool (*instruction)(void *team, v5_field *field);             /* Writes the team's wheels. */
    bool (*placement)(void *team, v5_field *field); /* Writes the team's poses and the ball. */
} v5_calls;

/* Answers a request by making the calls that the host would. `field` lasts from one request to the
 * next. */
bool v5_converse(const v5_calls *calls, void *team, v5_field *field, const request *asked,
                 reply *answer);

/* The same for a native module. */
void v5_serve(imported *self, v5_field *field, const request *asked, reply *answer);

#endif
