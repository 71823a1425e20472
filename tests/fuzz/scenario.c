#include <simurosot/physics.h>

#include "core/numeric.h"
#include "input.h"
#include "settings/scenario.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = as_file(data, size);
    error problem = {0};
    scenario drill;
    if (!scenario_load(&drill, path, &problem)) {
        if (!strstr(problem.text, path))
            abort();
        return 0;
    }
    /* Whatever is accepted must be a start that the physics can play from. */
    ss_random random = ss_random_start(size, 0);
    ss_world world;
    if (!scenario_draw(&drill, &random, &world, &problem))
        return 0;
    for (int cycle = 0; cycle < 5; cycle++)
        ss_world_step(ss_physics_of(SS_RULES_MIDDLE), &world, (ss_wheels[SS_ROBOTS]){{0, 0}});
    double sum = ss_length(world.ball.position);
    for (int i = 0; i < SS_ROBOTS; i++)
        sum += ss_length(world.robots[i].position) + world.robots[i].heading;
    if (!finite_number(sum))
        abort();
    return 0;
}
