/* A team of this process, answering a host's requests as a module in a runner would. */
#ifndef PYTHON_HOSTED_TEAM_H
#define PYTHON_HOSTED_TEAM_H

#include <stddef.h>

#include <simurosot/team.h>

/* A process has one. The team must last. Gives the size of a request. */
size_t hosted_team_open(const ss_team *team);

/* Gives the reply without its header. It is good until the next call. */
const char *hosted_team_answer(const char *message, size_t *size);

#endif
