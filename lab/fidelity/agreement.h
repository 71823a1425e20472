/* How well our Middle League referee agrees with the restarts in real logs. */
#ifndef LAB_FIDELITY_AGREEMENT_H
#define LAB_FIDELITY_AGREEMENT_H

#include <simurosot/game.h>

#include "text/error.h"

typedef struct agreement {
    int restarts;
    int called;      /* With the right kind and side, within 5 cycles of the real ruling. */
    int false_calls; /* Rulings after which play went on. A repeated one counts once. */
} agreement;

/* Adds one log to the totals, without the restarts that follow from no ruling: those of a period
 * and of a shoot-out. `allowance` is the crowding allowance of a real log's year. */
bool measure_agreement(const char *path, const ss_game_settings *assumed, int allowance,
                       agreement *total, error *problem);

#endif
