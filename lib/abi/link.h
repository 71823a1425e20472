/* The side channel between a module built on this library and our own host.
 *
 * A module exports nothing but its host's entry points. Instead it looks for simurosot_attach in
 * the program that loaded it, and hands over a link. That carries what no real host has: options,
 * a seed, debug drawing, and the placements that a person makes on the classic host.
 *
 * Released modules contain this layout. A host takes only a link of its own version. */
#ifndef SS_ABI_LINK_H
#define SS_ABI_LINK_H

#include <simurosot/game.h>

/* The unit of a parameter whose help is a line of built-in options that could not be applied. */
#define WRONG_OPTION_UNIT "wrong line"

enum {
    LINK_VERSION = 2
};

typedef struct module_link {
    /* Written by the module. */
    int32_t version;
    const ss_team *team;
    void (*place)(struct module_link *link, const ss_placement *placement, ss_formation *formation);
    void (*release)(struct module_link *link); /* For hosts whose interface has no last call. */

    /* Given defaults by the module, then written by the host. */
    int32_t rules;
    int32_t shoot_out;
    uint64_t seed;
    ss_canvas *canvas;
    double values[SS_MAX_PARAMETERS];

    void (*on_period)(struct module_link *link, int32_t period); /* Written by the module. */
    uint32_t not_finite; /* By the module: a bit for each wheel that was NaN or infinite. */
    int32_t score_told;  /* By the host: whether it keeps `score` up to date. */
    ss_score score;
} module_link;

/* Gives the link to the host, if it is ours, and says whether it was. */
bool ss_offer_link(module_link *link);

/* The host's half of the channel, which lasts as long as the match. A module asks for it apart
 * from the link, so modules and hosts that know only the link still work with those that know both.
 */
typedef struct host_link {
    int32_t side;       /* Whose view of the field a classic module gets. */
    ss_network network; /* The one that the user named. If there is none, the module's own. */
    void (*create_team)(module_link *link); /* Written by the module. */
} host_link;

/* NULL unless the host is ours. */
host_link *ss_ask_host(void);

/* The real classic host loads a module from a folder that is named for its colour. */
bool ss_side_from_folder(ss_colour *side);

#endif
