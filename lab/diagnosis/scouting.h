/* A team's habits, from recordings of it. Everything is in that team's frame. */
#ifndef LAB_DIAGNOSIS_SCOUTING_H
#define LAB_DIAGNOSIS_SCOUTING_H

#include "recordings/clip.h"
#include "settings/names.h"
#include "statistics/statistics.h"

enum {
    MOST_SCOUTED = 200, /* Restarts of one kind. */
    MOST_FORMATIONS = 3
};

/* A restart as it was played. */
typedef struct scouted_restart {
    frame poses;
    const char *recording;
    long cycle;
    colour side;
    json_t *clip;
} scouted_restart;

typedef struct restart_list {
    int count; /* The first MOST_SCOUTED of them are kept. */
    scouted_restart *items;
} restart_list;

typedef struct formation {
    const scouted_restart *shown;
    int alike; /* With the one that is shown. */
} formation;

/* While the ball is in the team's half. */
typedef struct keeping {
    long cycles, out_cycles;       /* The second are those outside the goal area. */
    long robots[SS_TEAM_SIZE];     /* Cycles as the robot nearest to the goal. */
    samples depths, reaches;       /* From the goal line, and from its middle. */
    double ball_squares, products; /* Of the ball's y, and of that with the keeper's. */
} keeping;

typedef struct scouting {
    restart_list restarts[RESTART_KINDS][2]; /* Theirs, and then the team's own. */
    keeping keeper;
} scouting;

/* `play` is that recording's clip. The path must outlive the notes. */
bool scout_recording(scouting *notes, const char *path, const clip *play, colour side,
                     error *problem);

/* The most usual first, and after it only those that were repeated. Gives their number. */
int usual_formations(const restart_list *seen, formation found[MOST_FORMATIONS]);

void scouting_free(scouting *notes);

#endif
