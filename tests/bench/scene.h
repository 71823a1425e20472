/* The same eleven bodies in three engines. Each benchmark gives the seconds a step took. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include <simurosot/physics.h>

SS_BEGIN_DECLS

/* Recorded play: every engine starts each passage from the same state and gets the same commands.
 * Passages are short, so that the engines cannot drift into different kinds of scene. */
enum {
    PASSAGE_CYCLES = 30,
    PASSAGES = 500,
    WALL_CORNERS = 16
};

typedef struct bench_passage {
    ss_world start;
    ss_wheels wheels[PASSAGE_CYCLES][SS_ROBOTS];
} bench_passage;

/* Those of the host that is being measured. */
extern const ss_physics *bench_physics;
extern ss_vec wall_corners[WALL_CORNERS];

double bench_seconds(void);

/* These time the engine's step alone, and not the setting of velocities before it. */
double time_box2d(const bench_passage *passages);
double time_chipmunk(const bench_passage *passages);

SS_END_DECLS

#endif
