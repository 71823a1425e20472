/* The path and the wheels of a strike, inline for the rehearsals. */
#ifndef SS_SKILLS_APPROACH_H
#define SS_SKILLS_APPROACH_H

#include <simurosot/drive.h>
#include <simurosot/strike.h>

#include "skills/reach.h"
#include "skills/steer.h"

#define WALL_ROOM 4.3 /* The nearest that a robot's centre comes to a wall. */
#define LAST_STRETCH 2.0
#define OVERSHOOT 1.0    /* So that the robot is still speeding up at the ball. */
#define TURNING_LOSS 6.0 /* The cm of run that a radian of turn costs. */
#define MOST_SLIP 0.4
#define FASTEST_RETREAT 2.5
#define SLOWING 0.25 /* The speed that a robot can lose in each cm, before a soft touch. */

typedef struct approach {
    ss_vec direction; /* To travel in now. */
    double length;
    double curvature; /* Now; positive to the left. */
    double turning;   /* Radians still to turn along the way. */
} approach;

/* Where the robot's centre is at the meeting. */
static inline ss_vec strike_point(const ss_strike *strike)
{
    ss_vec point =
        ss_add(strike->meeting, from_frame(ss_xy(-TOUCHING, strike->offset), strike->direction));
    return ss_xy(limit(point.x, SS_FIELD_X - WALL_ROOM), limit(point.y, SS_FIELD_Y - WALL_ROOM));
}

/* The angle of a unit vector in the upper half plane, good to 2%. */
static inline double rough_angle(ss_vec unit)
{
    double acute = 3 * fabs(unit.y) / (2 + fabs(unit.x)) * (1 + 0.047 * square(square(unit.y)));
    return unit.x >= 0 ? acute : SS_PI - acute;
}

/* The bisector arc to a pose where its radius is at most `radius`, and otherwise the tangent to
 * the arc of that radius. It works in the pose's frame, mirrored to put the robot on the left. */
static inline approach approach_to(ss_vec from, ss_vec point, ss_vec direction, double radius)
{
    ss_vec at = to_frame(ss_sub(from, point), direction);
    double side = sign_of(at.y);
    at.y = fabs(at.y);
    ss_vec to_centre = {-at.x, radius - at.y};
    double tangent2 = ss_dot(to_centre, to_centre) - square(radius);
    approach way;
    if (tangent2 > 0) {
        double tangent = sqrt(tangent2);
        way.direction = ss_scale(from_frame(ss_xy(tangent, -radius), to_centre),
                                 1 / ss_dot(to_centre, to_centre));
        way.turning = rough_angle(way.direction);
        way.turning = way.direction.y > 1e-6 ? 2 * SS_PI - way.turning : way.turning;
        way.length = tangent + radius * way.turning;
        way.curvature = 0;
    } else {
        double chord = ss_length(at) + 1e-9;
        ss_vec along = ss_scale(at, -1 / chord);
        way.direction = from_frame(along, along); /* Towards the bisector's target point. */
        way.turning = 2 * rough_angle(along);
        way.curvature = -2 * along.y / chord;
        way.length = way.turning / (way.curvature + 1e-9);
    }
    way.direction = from_frame(ss_xy(way.direction.x, side * way.direction.y), direction);
    way.curvature *= side;
    return way;
}

static inline ss_wheels run_up(const ss_physics *physics, const ss_robot *robot, ss_vec axis,
                               const ss_strike *strike)
{
    ss_vec point = strike_point(strike);
    ss_vec left = to_frame(ss_sub(point, robot->position), strike->direction);
    double speed = ss_length(robot->velocity);
    approach way = {strike->direction, left.x, 0, 0};
    /* In the last few cm the arc would swing wildly for a tiny gain. */
    if (ss_dot(left, left) > square(LAST_STRETCH + speed) && (strike->cycles > 2 || left.x > 0))
        way = approach_to(robot->position, point, strike->direction, strike->radius);

    /* An early robot holds back now, or even backs off, so as to arrive at full throttle. */
    double top = top_speed(physics);
    double carried = carry(physics, strike->cycles - 1);
    double wanted = (way.length + OVERSHOOT + TURNING_LOSS * way.turning -
                     top * (strike->cycles - 1 - carried)) /
                    (1 + carried);
    double bend = way.curvature * speed;
    ss_vec heading = ss_along(way.direction, ss_left(way.direction),
                              limit(bend, MOST_SLIP)); /* For the side slip. */
    return steer(physics, robot, axis, strike->face, ss_unit(heading),
                 ss_clamp(wanted, -FASTEST_RETREAT,
                          strike->speed + SLOWING * greater(0, way.length - LAST_STRETCH)),
                 bend);
}

static inline ss_wheels strike_wheels(const ss_physics *physics, const ss_robot *robot, ss_vec axis,
                                      ss_strike *strike)
{
    ss_wheels wheels;
    if (strike->cycles == strike->flick_at && strike->snap) {
        /* A wheel at exactly 0 brakes while the other runs backwards, however slowly. */
        bool lock_left = strike->flick * ss_dot(robot->velocity, axis) > 0;
        wheels = lock_left ? (ss_wheels){0, -1e-3} : (ss_wheels){-1e-3, 0};
    } else if (strike->cycles <= strike->flick_at) {
        wheels = wheels_with_effect(physics, strike->face * SS_WHEEL_MAX,
                                    strike->flick * (1 - physics->turn_kept) / physics->turn_gain);
    } else if (strike->cycles > 0) {
        wheels = run_up(physics, robot, axis, strike);
    } else {
        strike->direction =
            ss_unit(ss_along(strike->direction, ss_left(strike->direction), strike->bend));
        wheels = steer(physics, robot, axis, strike->face, strike->direction, strike->speed,
                       strike->bend);
    }
    strike->cycles--;
    return wheels;
}

#endif
