#include <chipmunk/chipmunk.h>

#include "scene.h"

/* Chipmunk has no preferred units, so it runs in centimetres and cycles. */
static cpVect vect(ss_vec v)
{
    return cpv(v.x, v.y);
}

static cpShape *add_shape(cpSpace *space, cpShape *shape, double elasticity)
{
    cpShapeSetFriction(shape, 0.15);
    cpShapeSetElasticity(shape, elasticity);
    return cpSpaceAddShape(space, shape);
}

static void set_speeds(cpBody *body, const ss_robot *robot)
{
    cpBodySetVelocity(body, vect(robot->velocity));
    cpBodySetAngularVelocity(body, robot->turn_rate);
}

static double time_passage(cpSpace *space, cpBody *const *bodies, const bench_passage *play)
{
    cpBodySetPosition(bodies[SS_ROBOTS], vect(play->start.ball.position));
    cpBodySetVelocity(bodies[SS_ROBOTS], vect(play->start.ball.velocity));
    for (int i = 0; i < SS_ROBOTS; i++) {
        cpBodySetPosition(bodies[i], vect(play->start.robots[i].position));
        cpBodySetAngle(bodies[i], play->start.robots[i].heading);
        set_speeds(bodies[i], &play->start.robots[i]);
    }
    double total = 0;
    for (int cycle = 0; cycle < PASSAGE_CYCLES; cycle++) {
        for (int i = 0; i < SS_ROBOTS; i++) {
            cpVect velocity = cpBodyGetVelocity(bodies[i]);
            ss_robot robot = {{0, 0},
                              cpBodyGetAngle(bodies[i]),
                              {velocity.x, velocity.y},
                              cpBodyGetAngularVelocity(bodies[i])};
            ss_robot_step(bench_physics, &robot, play->wheels[cycle][i]);
            set_speeds(bodies[i], &robot);
        }
        double start = bench_seconds();
        cpSpaceStep(space, 1);
        total += bench_seconds() - start;
    }
    return total;
}

double time_chipmunk(const bench_passage *passages)
{
    cpSpace *space = cpSpaceNew();
    cpBody *bodies[SS_ROBOTS + 1];
    cpShape *shapes[WALL_CORNERS + SS_ROBOTS + 1];
    for (int i = 0; i < WALL_CORNERS; i++)
        shapes[i] = add_shape(space,
                              cpSegmentShapeNew(cpSpaceGetStaticBody(space), vect(wall_corners[i]),
                                                vect(wall_corners[(i + 1) % WALL_CORNERS]), 0),
                              1);
    for (int i = 0; i <= SS_ROBOTS; i++) {
        bool ball = i == SS_ROBOTS;
        bodies[i] = cpSpaceAddBody(space, ball ? cpBodyNew(0.07, 0.15) : cpBodyNew(1, 10));
        shapes[WALL_CORNERS + i] =
            ball ? add_shape(space, cpCircleShapeNew(bodies[i], SS_BALL_RADIUS, cpvzero), 0.45)
                 : add_shape(space, cpBoxShapeNew(bodies[i], SS_ROBOT_SIDE, SS_ROBOT_SIDE, 0), 0);
    }
    double total = 0;
    for (int i = 0; i < PASSAGES; i++)
        total += time_passage(space, bodies, &passages[i]);
    cpSpaceFree(space);
    for (int i = 0; i < WALL_CORNERS + SS_ROBOTS + 1; i++)
        cpShapeFree(shapes[i]);
    for (int i = 0; i <= SS_ROBOTS; i++)
        cpBodyFree(bodies[i]);
    return total / (PASSAGES * PASSAGE_CYCLES);
}
