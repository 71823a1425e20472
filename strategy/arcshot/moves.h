/* What one robot may do in a scrum: two short moves, and then its reflex. */
#ifndef ARCSHOT_MOVES_H
#define ARCSHOT_MOVES_H

#include "situation.h"

typedef enum move_kind {
    REFLEX,
    SHOVE,
    SPIN
} move_kind;

typedef struct move {
    move_kind kind;
    int cycles;
    double face;  /* 1 to drive forwards, -1 backwards. */
    double angle; /* A shove's heading, or a spin's turn rate. */
} move;

/* All zero is the reflex alone. */
typedef struct routine {
    move first, second;
} routine;

/* The wheels for this cycle. It also moves the routine on by a cycle. */
ss_wheels routine_step(routine *self, const situation *now, const ss_world *world, int robot);

/* A random change, small or large. */
void routine_vary(routine *self, const situation *now, int robot, ss_random *random);

#endif
