/* Playing a Middle League module. It always sees the field as the colour it was built for. */
#ifndef SS_ABI_MIDDLE_IMPORT_H
#define SS_ABI_MIDDLE_IMPORT_H

#include "abi/classic/import.h"

/* `env` lasts from one request to the next. */
void middle_serve(imported *self, Environment *env, const request *asked, reply *answer);

#endif
