/* A team's habits, from recordings of it. Everything is in that team's frame. */
#ifndef LAB_DIAGNOSIS_SCOUTING_H
#define LAB_DIAGNOSIS_SCOUTING_H

#include "recordings/summary.h"
#include "statistics/samples.h"

enum {
    MOST_FORMATIONS = 40
};

/* A free ball is mirrored into the upper half. */
typedef struct formations {
    int count; /* Of such restarts. The first of them are kept. */
    ss_vec robots[MOST_FORMATIONS][SS_TEAM_SIZE];
    ss_vec ball;
} formations;

/* While the ball is in the team's half. */
typedef struct keeping {
    long cycles, out_cycles;       /* The second are those outside the goal area. */
    long robots[SS_TEAM_SIZE];     /* Cycles as the robot nearest to the goal. */
    samples depths, reaches;       /* From the goal line, and from its middle. */
    double ball_squares, products; /* Of the ball's y, and of that with the keeper's. */
} keeping;

typedef struct scouting {
    formations restarts[RESTART_KINDS][2]; /* Theirs, and then the team's own. */
    keeping keeper;
} scouting;

bool scout_recording(scouting *notes, const char *path, colour side,
                     const ss_game_settings *assumed, error *problem);

/* Where a robot stands in the formation that is most like the others. */
ss_vec usual_place(const formations *seen, int robot);

void scouting_free(scouting *notes);

#endif
