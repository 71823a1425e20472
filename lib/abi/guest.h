/* Anybody's module, seen from a host: the import adapters answer requests by calling its entry
 * points the way its own host would. */
#ifndef SS_ABI_GUEST_H
#define SS_ABI_GUEST_H

#include "abi/classic/environment.h"
#include "abi/link.h"
#include "abi/message.h"
#include "abi/v5/field.h"

enum {
    MAX_ENTRY_POINTS = 5
};

typedef void entry_point(void);

typedef struct guest {
    generation generation;
    entry_point *entries[MAX_ENTRY_POINTS]; /* In the order of the generation's table. */
    module_link *link;                      /* NULL unless it is built on this library. */
    colour side;
    ss_rules rules;
    bool draw;
    ss_canvas canvas;
    Environment environment;
    v5_field field;
} guest;

/* The names under which a generation's entry point may be exported: plain, then mangled by
 * Visual C++ for 32 and 64 bits and by GCC. */
typedef struct entry_names {
    const char *spellings[4];
    bool optional;
} entry_names;

extern const entry_names generation_entries[GENERATIONS][MAX_ENTRY_POINTS];
extern const char *const generation_names[GENERATIONS];

typedef entry_point *symbol_finder(void *library, const char *name);

/* Recognise the generation from the exports. If none is complete, gives the first missing name of
 * the nearest one, and otherwise NULL. */
const char *guest_bind(guest *self, symbol_finder *find, void *library);

void guest_serve(guest *self, const request *asked, reply *answer);

void classic_serve(guest *self, const request *asked, reply *answer);
void middle_serve(guest *self, const request *asked, reply *answer);
void v5_serve(guest *self, const request *asked, reply *answer);

/* One cycle through an Environment, for the classic and Middle League adapters. */
void step_environment(guest *self, const units *host, entry_point *strategy, const request *asked,
                      reply *answer);

#endif
