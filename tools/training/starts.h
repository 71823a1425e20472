/* Where the games of the training begin, and against whom. */
#ifndef TRAINING_STARTS_H
#define TRAINING_STARTS_H

#include <simurosot/game.h>
#include <simurosot/random.h>

/* How a blue robot plays, where no module does. Any other number is a move that it always makes. */
enum {
    LEARNS = -1,
    RUSHES = -2 /* It guards, but runs at a ball that is near the goal, whoever is in the way. */
};

typedef enum start_kind {
    OPEN_PLAY,
    CHANCE,
    BLOCKED, /* At a wall or a post, with opponents in the way. */
    SET_PIECE,
    SHOOT_OUT,
    FAILURE, /* Shortly before a goal against, a foul or a stall in an earlier game. */
    START_KINDS
} start_kind;

typedef struct start {
    start_kind kind;
    ss_game_settings settings;
    ss_world world;
    ss_restart restart;
    int habits[SS_TEAM_SIZE];
    double blue_speed; /* The most. Against equals, goals are too rare to learn much from. */
    int cycles;
} start;

static inline bool by_chance(ss_random *random, double share)
{
    return ss_random_between(random, 0, 1) < share;
}

static inline int pick(ss_random *random, int choices)
{
    return (int)ss_random_between(random, 0, choices);
}

/* Shares of the games. */
typedef struct syllabus {
    double hardship;    /* With delay or noise. They take longer to play. */
    double small_games; /* With few robots, so that it is clear whose move mattered. */
    double handicaps;   /* With slow opponents. */
    double coaching;    /* Not a share: how hard robots are drawn to the arc shot and the guard, in
                           goals. */
} syllabus;

start random_start(ss_random *random, const syllabus *course, bool full_teams);

#endif
