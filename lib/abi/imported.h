/* Anybody's module, as an import adapter needs it to call it the way its own host would. */
#ifndef SS_ABI_IMPORTED_H
#define SS_ABI_IMPORTED_H

#include "abi/link.h"
#include "abi/message.h"

enum {
    MAX_ENTRY_POINTS = 5
};

typedef void entry_point(void);

typedef struct imported {
    generation generation;
    entry_point *entries[MAX_ENTRY_POINTS]; /* In the order of the generation's table. */
    module_link *link;                      /* NULL unless it is built on this library. */
    colour side;
    ss_rules rules;
    bool has_wide_text; /* Its wchar_t has 32 bits. */
} imported;

struct Environment;

/* Answer a request with a module that exports Create, Strategy and Destroy, or with one of the
 * Middle League, which always sees the field as the colour it was built for. `env` lasts from one
 * request to the next. */
void classic_serve(imported *self, struct Environment *env, const request *asked, reply *answer);
void middle_serve(imported *self, struct Environment *env, const request *asked, reply *answer);

#endif
