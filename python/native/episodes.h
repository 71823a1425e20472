/* What the Python environments need beside lab/environment. */
#ifndef PYTHON_EPISODES_H
#define PYTHON_EPISODES_H

#include "environment/environment.h"

/* That of `simurosot train`. */
curriculum usual_curriculum(void);

typedef struct episode_recorder episode_recorder;

/* Records the episode that a game has just begun. `names` is by colour. NULL on failure. */
episode_recorder *episode_recorder_open(environment *source, int game, const char *path,
                                        const char *const names[2], error *problem);

/* Call it before that game's next episode begins. It frees the recorder. */
bool episode_recorder_finish(episode_recorder *self, bool abandoned, error *problem);

#endif
