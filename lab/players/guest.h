/* Anybody's module, seen from a host: the import adapters answer requests by calling its entry
 * points the way its own host would. */
#ifndef LAB_PLAYERS_GUEST_H
#define LAB_PLAYERS_GUEST_H

#include "abi/classic/environment.h"
#include "abi/v5/import.h"

typedef struct guest {
    imported module;
    bool draw;
    bool adapted; /* A classic module, as V5DLLAdapter would serve it. */
    host_link told;
    ss_network network; /* The one that the user named. Whoever owns the guest frees its bytes. */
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

#endif
