/* The Middle League's referee places with the mouse. The host puts every body on its home spot, and
 * the referee drags the ball and then each robot from there. docs/rules.md has the measurements.
 * All is in the real host's frame, where yellow is on the left. */
#ifndef SS_GAME_DRAG_H
#define SS_GAME_DRAG_H

#include <simurosot/random.h>

#include "core/frame.h"

#define DRAG_PIXEL ss_xy(0.388, 0.386)
#define DRAG_GAIN ss_xy(1.002, 1.0065)
#define DRAG_CURVATURE 4.95e-6
#define DRAG_ERROR 0.2
#define BALL_DRAG_ERROR 0.1
#define BALL_DRAG_OFFSET ss_xy(-0.12, -0.23)

/* A ball that is not dragged lies off the centre spot, and creeps. */
#define UNDRAGGED_BALL ss_xy(-0.32, -0.79)
#define UNDRAGGED_BALL_CREEP ss_xy(-0.013, -0.022)

/* A robot turns while a key is held. It stops short by up to this angle and this share. */
#define TURN_SHORTFALL (2 * DEGREE)
#define TURN_SHORTFALL_SHARE 0.06
#define TURN_ERROR (0.5 * DEGREE)

#define GRIP_OFFSET ss_xy(0, -1.7) /* From a home spot to where the referee clicks. */
#define HOME_CLEARANCE 9.0

static inline ss_pose home_pose(int robot)
{
    static const ss_pose homes[SS_ROBOTS] = {{{-100.2, 1.3}, SS_PI / 2}, {{-76.7, 47.1}, 0},
                                             {{-77.1, -47.8}, 0},        {{-27.1, 47}, 0},
                                             {{-26, -47.5}, 0},          {{102.5, 1}, -SS_PI / 2},
                                             {{81.2, -48}, SS_PI},       {{79.2, 47.5}, SS_PI},
                                             {{29.8, -47.4}, SS_PI},     {{28.8, 47.1}, SS_PI}};
    return homes[robot];
}

/* The mouse moves by whole pixels, and a pixel is worth less towards the edge of the field. */
static inline ss_vec dragged_to(ss_vec home, ss_vec target)
{
    ss_vec way = {trunc((target.x - home.x) / DRAG_PIXEL.x) * DRAG_PIXEL.x,
                  trunc((target.y - home.y) / DRAG_PIXEL.y) * DRAG_PIXEL.y};
    ss_vec end = ss_add(home, way);
    return ss_xy(
        home.x + way.x * (DRAG_GAIN.x - DRAG_CURVATURE * (ss_dot(end, end) - ss_dot(home, home))),
        home.y + way.y * (DRAG_GAIN.y - DRAG_CURVATURE * (square(end.y) - square(home.y))));
}

static inline ss_vec nudged(ss_random *random, ss_vec point, double most)
{
    point.x += ss_random_between(random, -most, most);
    point.y += ss_random_between(random, -most, most);
    return point;
}

static inline ss_ball dragged_ball(ss_random *random, ss_vec target)
{
    if (target.x == 0 && target.y == 0)
        return (ss_ball){nudged(random, UNDRAGGED_BALL, BALL_DRAG_ERROR), UNDRAGGED_BALL_CREEP,
                         UNDRAGGED_BALL_CREEP, 0};
    ss_vec landed = ss_add(dragged_to(ss_xy(0, 0), target), BALL_DRAG_OFFSET);
    return (ss_ball){.position = nudged(random, landed, BALL_DRAG_ERROR)};
}

/* The click for `robot` takes one of the `dropped` in its place, if that covers the point. */
static inline int robot_gripped(const ss_world *world, int robot, unsigned dropped)
{
    ss_vec grip = ss_add(home_pose(robot).position, GRIP_OFFSET);
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_vec offset = ss_sub(grip, world->robots[i].position);
        if (!(dropped >> i & 1) || ss_dot(offset, offset) > square(SS_ROBOT_SIDE))
            continue;
        offset = to_frame(offset, ss_direction(world->robots[i].heading));
        if (greater(fabs(offset.x), fabs(offset.y)) < SS_ROBOT_SIDE / 2)
            return i;
    }
    return robot;
}

/* Where the bodies stand when play resumes. A robot that is wanted off the field stays there. */
static inline ss_world dragged_world(ss_random *random, const frame *wanted, colour first)
{
    ss_world world = ss_world_at_rest(wanted);
    world.ball = dragged_ball(random, wanted->ball);
    unsigned dropped = 0;
    for (int turn = 0; turn < SS_ROBOTS; turn++) {
        int i = ((int)first * SS_TEAM_SIZE + turn) % SS_ROBOTS;
        ss_pose target = wanted->robots[i];
        if (!ss_on_field(target.position))
            continue;
        ss_pose home = home_pose(i);
        world.robots[i] = (ss_robot){.position = home.position, .heading = home.heading};
        ss_robot *gripped = &world.robots[robot_gripped(&world, i, dropped)];
        ss_vec way = ss_sub(dragged_to(home.position, target.position), home.position);
        gripped->position = nudged(random, ss_add(gripped->position, way), DRAG_ERROR);
        double angle = ss_wrap(target.heading - home.heading);
        angle -= ss_random_between(random, 0, 1) *
                 (limit(angle, TURN_SHORTFALL) + TURN_SHORTFALL_SHARE * angle);
        gripped->heading =
            ss_wrap(gripped->heading + angle + ss_random_between(random, -TURN_ERROR, TURN_ERROR));
        dropped |= 1U << i;
    }
    return world;
}

/* Whether a robot would come down, in either colour, where another still waits for its drag. The
 * target is in the team's own frame. */
static inline bool spoils_a_drag(int robot, ss_vec target, bool places_second)
{
    for (int own = 0; own < SS_ROBOTS; own += SS_TEAM_SIZE, target = turned(target)) {
        ss_vec landed = dragged_to(home_pose(own + robot).position, target);
        for (int later = robot + 1; later < (places_second ? SS_TEAM_SIZE : SS_ROBOTS); later++)
            if (ss_distance(landed, home_pose((own + later) % SS_ROBOTS).position) < HOME_CLEARANCE)
                return true;
    }
    return false;
}

#endif
