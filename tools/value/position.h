/* The positions that value-play writes and value-fit reads. They are scratch files of one run. */
#ifndef TOOLS_VALUE_POSITION_H
#define TOOLS_VALUE_POSITION_H

#include <simurosot/game.h>

enum {
    CYCLES_APART = 2
};

typedef enum sequel {
    GOES_ON,
    CUT_OFF, /* The next position did not come from this one by play. */
    YELLOW_SCORES,
    BLUE_SCORES
} sequel;

typedef struct position {
    ss_world world;
    int32_t rules, sequel;
    bool fouls[2]; /* By colour: before the next position. */
} position;

#endif
