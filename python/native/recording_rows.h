/* A whole recording in memory, a row for each cycle, for NumPy to view. */
#ifndef PYTHON_RECORDING_ROWS_H
#define PYTHON_RECORDING_ROWS_H

#include <simurosot/game.h>

#include "text/error.h"

typedef struct recording_row {
    ss_vec ball;
    ss_pose robots[SS_ROBOTS];
    ss_wheels wheels[SS_ROBOTS]; /* NaN where they can be neither read nor inferred. */
    bool restarted, whistled;
    ss_world world;
    ss_score score;
} recording_row;

typedef struct recording_rows {
    recording_row *rows;
    int row_count;
    ss_event *events;
    int event_count;
    ss_game_settings game;
    char names[2][256];
    bool has_wheels;
    bool has_detail; /* The world, the score and the events. */
    bool cut_short;
} recording_rows;

/* Free the table after a failure too. */
bool recording_rows_read(recording_rows *self, const char *path, error *problem);
void recording_rows_free(recording_rows *self);

/* The world that one side's sensing layer makes of each row. */
void recording_rows_sense(const recording_rows *self, ss_colour side, ss_world *worlds);

/* What a policy for a whole team is shown of each world. */
void observe_worlds(const ss_world *worlds, int count, float *observations);

#endif
