/* A team of this process, answering a host's requests as a module in a runner would. */
#ifndef PYTHON_STAND_H
#define PYTHON_STAND_H

#include <stddef.h>

#include <simurosot/team.h>

/* A process has one. The team must last. Gives the size of a request. */
size_t stand_open(const ss_team *team);

/* Gives the reply without its header. It is good until the next call. */
const char *stand_answer(const char *message, size_t *size);

#endif
