/* A game with loaded teams at it. Matches, drills and play by hand are all this loop:
 *
 *     while (hosted_next(&host))
 *         hosted_step(&host);
 *
 * Between the two calls, host.now is the cycle, and its wheels may be changed. */
#ifndef LAB_MATCHES_HOSTED_GAME_H
#define LAB_MATCHES_HOSTED_GAME_H

#include "players/player.h"
#include "recordings/record.h"

typedef struct hosted_game {
    ss_game *game;
    player *players[2]; /* By colour. NULL stands still, in the default formation. */
    bool wants_drawing;
    bool wants_times; /* Of the teams' calls. Reading the clock slows the fastest matches. */
    bool tells_score; /* Even under v5, where a team works it out from the events of a match. */
    /* For a side without a player, in place of the default formation. May be NULL. */
    void (*place)(struct hosted_game *host, const ss_placement *asked, ss_formation *formation);
    record now;
    record_detail detail; /* After the last step, it has the closing events. */
} hosted_game;

/* Call once the game is started, and the fields before `now` are set. */
void hosted_begin(hosted_game *host);

/* Has the teams place if they must, and asks for their wheels. False at the end or on a fault. */
bool hosted_next(hosted_game *host);

/* Makes host.now the present cycle, without asking anyone. hosted_next does this too. */
void hosted_show(hosted_game *host, bool whistled);

/* `next` is as for ss_game_step_to. */
void hosted_step_to(hosted_game *host, const ss_world *next);

static inline void hosted_step(hosted_game *host)
{
    hosted_step_to(host, NULL);
}

/* Loaded teams build their own views, so the game need not. */
static inline ss_game_settings without_views(ss_game_settings settings)
{
    settings.no_view[YELLOW] = settings.no_view[BLUE] = true;
    return settings;
}

/* A started game, for a host that builds no views. Free it with ss_game_free. */
ss_game *new_hosted_game(ss_game_settings settings);

#endif
