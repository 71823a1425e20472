/* Playing a native Simuro5v5 module. */
#ifndef SS_ABI_V5_IMPORT_H
#define SS_ABI_V5_IMPORT_H

#include "abi/imported.h"
#include "abi/v5/field.h"

/* `field` lasts from one request to the next. */
void v5_serve(const imported *self, v5_field *field, const request *asked, reply *answer);

#endif
