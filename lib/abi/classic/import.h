/* Playing a module that exports Create, Strategy and Destroy. */
#ifndef SS_ABI_CLASSIC_IMPORT_H
#define SS_ABI_CLASSIC_IMPORT_H

#include "abi/classic/environment.h"
#include "abi/imported.h"

/* `env` lasts from one request to the next. */
void classic_serve(imported *self, Environment *env, const request *asked, reply *answer);

/* One cycle through an Environment, which the Middle League uses too. */
void step_environment(const imported *self, Environment *env, const units *host,
                      entry_point *strategy, const request *asked, reply *answer);

#endif
