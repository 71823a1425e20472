/* The order of a match: what follows a period, a ruling and a shoot-out kick. */
#ifndef SS_GAME_FLOW_H
#define SS_GAME_FLOW_H

#include "game/state.h"

/* Each of these leaves the game with its next need. */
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
