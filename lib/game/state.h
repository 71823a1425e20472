/* All that a game is. It holds no pointer into itself, so an assignment copies it. */
#ifndef SS_GAME_STATE_H
#define SS_GAME_STATE_H

#include "game/pitch.h"
#include "game/referee.h"
#include "game/touch.h"
#include "sensing/sensing.h"

enum {
    MOST_EVENTS = 12 /* A placement can move five robots and the ball; no call does much more. */
};

/* A restart that has been ordered, while the sides place one after the other. */
typedef struct lining_up {
    ss_restart restart; /* As yellow sees it. */
    ss_reason reason;
    colour side;
    ss_placement asked; /* Of that side. */
    frame placed;
} lining_up;

struct ss_game {
    ss_game_settings settings;
    ss_need need;
    int cycle;
    ss_score score;
    bool changed_ends;
    unsigned absent; /* A bit for each robot that takes no part. */

    pitch pitch;
    ss_wheels wheels[SS_ROBOTS]; /* The latest commands. They stay in force after a whistle. */
    last_touch touch;

    ss_restart restart; /* The latest, as yellow sees it. */
    lining_up next;
    ss_random placing;
    ruling ruling;
    frame at_whistle;  /* The poses when play last stopped. */
    int ruling_cycles; /* Still to run before its restart. */
    kick kick;
    int kicks;

    ss_event events[MOST_EVENTS];
    int event_count;
    sensing senses[2];
    referee referee; /* Last: it is large, and clears itself. */
};

/* An event of this cycle. It is at the ball unless the caller changes that. */
static inline ss_event *add_event(ss_game *game, ss_event_kind kind, ss_reason reason, colour side,
                                  int robot)
{
    SS_ASSERT(game->event_count < MOST_EVENTS, "an event would be lost");
    game->event_count += game->event_count < MOST_EVENTS;
    ss_event *event = &game->events[game->event_count - 1];
    *event = (ss_event){kind,
                        reason,
                        game->cycle,
                        side,
                        robot,
                        game->pitch.world.ball.position,
                        game->restart.kind};
    return event;
}

/* The order of a match. Each of these leaves the game with its next need. */
void ss_begin_period(ss_game *game, ss_period period);
void ss_begin_shoot_out(ss_game *game, colour first);
void ss_order_restart(ss_game *game, ss_restart restart, ss_reason reason);

/* For a world that is new, by a step or a placement: the referee and then the teams look at it. */
void ss_begin_cycle(ss_game *game);

/* After each step that follows a whistle. */
void ss_follow_ruling(ss_game *game);

void ss_end_kick(ss_game *game, kick_outcome outcome);

/* As ss_game_step, but the caller has moved the bodies. For a game with no delay or noise. */
void ss_game_step_to(ss_game *game, const ss_wheels wheels[SS_ROBOTS], const ss_world *next);

#endif
