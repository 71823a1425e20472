/* Going through one match, live or recorded, for the moments that cost each side. */
#ifndef LAB_DIAGNOSIS_REVIEW_H
#define LAB_DIAGNOSIS_REVIEW_H

#include "diagnosis/topics.h"
#include "matches/pace.h"
#include "recordings/clip.h"

enum {
    REVIEW_MEMORY = 256 /* The latest cycles, of which the worlds are kept. */
};

/* A drill's start, in the frame of the side that it tests. */
typedef struct drill_start {
    bool exists; /* Not all moments can be practised. */
    long cycle;
    bool is_restart;
    ss_restart restart;
    ss_world world;
} drill_start;

typedef struct moment {
    topic cause;
    colour side; /* That it cost. Robot and place are as that side sees them. */
    long cycle;
    long cycles; /* For which time was lost. */
    int robot;   /* Or SS_NO_ROBOT. */
    ss_vec place;
    int goals; /* Conceded, in it or straight after it. */
    drill_start start;
} moment;

typedef struct shot {
    colour side;
    long cycle;
    ss_vec place; /* In the frame of the side that took it. */
    bool scored;
} shot;

typedef struct review {
    clip play;
    moment *moments;
    int moment_count;
    shot *shots;
    int shot_count;

    long cycle, restart_cycle;
    long playing_cycles; /* Without a shoot-out. */
    ss_restart restart;  /* The latest, as yellow sees it. */
    ss_world worlds[REVIEW_MEMORY];
    int foul_before, foul_now; /* The moments that led to this passage and that end it, or -1. */
    long in_goal_area[SS_ROBOTS];
    motion_watch motions[SS_ROBOTS];
    lingering ball;
    int losing[SS_ROBOTS + 2]; /* The latest lost time of each robot and each side, or -1. */
    call_pace paces[2];
} review;

/* For a live match: give review_watch to play_match, and then call review_end. */
review *review_new(const ss_game_settings *game, const char *const names[2]);
bool review_watch(void *context, record *cycle);
void review_end(review *self, const match_ending *ending);

/* The whole review of a recording of any format, or NULL. */
review *review_recording(const char *path, const ss_game_settings *assumed, error *problem);

/* How a finished review leaves a worker. Only this very program can load the file, which it
 * removes. NULL if there is none. */
bool review_save(const review *self, const char *path);
review *review_load(const char *path);

void review_free(review *self);

#endif
