/* The commands that a team has given lately, and how late the host obeys them.
 *
 * No host says what its delay is, and builds of one host differ. So every delay up to the longest
 * is scored by how well it explains the way that our own robots turn and speed up. */
#ifndef SS_SENSING_COMMANDS_H
#define SS_SENSING_COMMANDS_H

#include <simurosot/game.h>

enum {
    COMMANDS_KEPT = 16 /* More than the longest delay and the host's lag, and a power of two. */
};

/* What a command adds to a robot's speed and turn rate in a cycle. */
typedef struct thrust {
    float speed, turn;
} thrust;

typedef struct command_log {
    ss_wheels wheels[COMMANDS_KEPT][SS_TEAM_SIZE];
    thrust thrusts[COMMANDS_KEPT][SS_TEAM_SIZE];
    unsigned count;
    int delay;
    float misfits[SS_MAX_DELAY + 1];
} command_log;

/* The wheels must be legal. */
void ss_log_commands(command_log *self, const ss_physics *physics, const ss_wheels *wheels);

/* A restart empties the host's queue. What has been learned about the delay stays. */
void ss_forget_commands(command_log *self);

/* One more sample: the thrust that one of our robots showed between its last two reports. */
void ss_weigh_delays(command_log *self, const ss_physics *physics, int robot, thrust shown);

/* Age 0 is the latest. */
static inline unsigned slot_of(const command_log *self, int age)
{
    return (self->count - 1 - (unsigned)age) % COMMANDS_KEPT;
}

#endif
