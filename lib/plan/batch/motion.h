/* One cycle of the physics for eight worlds. It has the host's constants, but simpler contacts:
 * one point for each, and no friction between bodies. */
#ifndef SS_PLAN_BATCH_MOTION_H
#define SS_PLAN_BATCH_MOTION_H

#include "physics/edge.h"
#include "plan/batch/bodies.h"
#include "plan/moves.h"
#include "skills/steer.h"

#define HALF (SS_ROBOT_SIDE / 2)
#define FLUSH 10.0 /* Within a tenth of a radian of flat, a contact moves to the face's middle. */
#define ROBOTS_NEAR 16.0 /* Only bodies that start a cycle so near may touch in it. */
#define BALL_NEAR 17.0

enum {
    V5_PASSES = 7,
    CLASSIC_PASSES = 12
};

typedef struct orders {
    float direction[2][LANES], speed[LANES], stop[LANES], spin[LANES], snaps[LANES];
} orders;

/* As ss_obey and apply_wheels. */
INLINE void drive(const ss_physics *physics, robots *robot, orders *given)
{
    pair direction = {loaded(given->direction[0]), loaded(given->direction[1])};
    pair wanted = seen_along(direction, robot->axis);
    pair now = seen_along(robot->velocity, robot->axis);
    lanes spin = loaded(given->spin);
    lanes spins = above(size(spin), 0);
    lanes face = add(wanted.x, times(now.x, FACE_LOYALTY));
    wanted = mirrored(wanted, (pair){face, face});
    lanes error = choose(above(wanted.x, 0), over(times(wanted.y, 3), plus(size(wanted.x), 2)),
                         signed_by(plus(times(wanted.x, -1.5), 1.5), wanted.y));
    lanes top = loaded(given->speed);
    lanes speed = times(sub(loaded(given->stop), dot(robot->at, direction)), ARRIVING);
    speed = signed_by(mul(least(most(speed, negated(top)), top),
                          between(plus(times(wanted.x, THROTTLE_SLOPE), -THROTTLE_CUT), 0, 1)),
                      face);

    double most_thrust = physics->speed_gain * SS_WHEEL_MAX;
    double most_twist = physics->turn_gain * SS_WHEEL_MAX;
    lanes coasting = times(now.x, physics->speed_kept);
    lanes braking = times(now.x, -physics->brake * physics->speed_gain);
    lanes midway = add(coasting, times(sub(braking, signed_by(all(most_thrust), now.x)), 0.5));
    lanes brakes = unless(spins, either(under(dot(direction, direction), 0.5),
                                        where(above(size(now.x), BRAKING_SPEED),
                                              under(mul(sub(speed, midway), now.x), 0))));
    lanes turning = times(robot->turn_rate, physics->turn_kept);
    lanes twist = within(sub(within(times(error, TURN_SHARE), FASTEST_TURN), turning), most_twist);
    twist = choose(spins, times(spin, most_twist), unless(brakes, twist));
    lanes room = plus(times(size(twist), -most_thrust / most_twist), most_thrust);
    lanes thrust = choose(brakes, braking, least(most(sub(speed, coasting), negated(room)), room));
    lanes snaps = above(loaded(given->snaps), 0);
    if (any(snaps)) {
        bool v5 = physics->host == SS_RULES_V5;
        double gain = v5 ? physics->pivot_gain : 0.5 * physics->brake * physics->turn_gain;
        lanes pivot = sub(mul(spin, size(now.x)), times(robot->turn_rate, v5 * V5_HALF_SIDE));
        twist = choose(snaps, times(pivot, gain), twist);
        thrust = choose(snaps, times(braking, v5 ? 1 : 0.5), thrust);
        store(given->snaps, all(0));
    }
    lanes slip_kept =
        choose(either(brakes, snaps), all(physics->slip_kept_braking), all(physics->slip_kept));
    robot->velocity = turned_by((pair){add(coasting, thrust), mul(now.y, slip_kept)}, robot->axis);
    robot->turn_rate = add(turning, twist);
}

/* For up to a radian. The axis is kept at length 1 by a step of Newton's method. */
INLINE void turn_robot(robots *robot, lanes angle)
{
    lanes z = mul(angle, angle);
    pair axis = turned_by(robot->axis,
                          (pair){plus(mul(z, plus(times(z, 1.0 / 24), -0.5)), 1),
                                 mul(angle, plus(mul(z, plus(times(z, 1.0 / 120), -1.0 / 6)), 1))});
    robot->axis = scaled(axis, plus(times(dot(axis, axis), -0.5), 1.5));
}

INLINE void push_robot(const ss_physics *physics, robots *robot, pair normal, lanes arm,
                       lanes impulse, lanes shift)
{
    lanes leverage = times(arm, 1 / physics->robot_inertia);
    robot->velocity = along(robot->velocity, normal, impulse);
    robot->at = along(robot->at, normal, shift);
    robot->turn_rate = add(robot->turn_rate, mul(leverage, impulse));
    robot->axis = along(robot->axis, leftward(robot->axis), within(mul(leverage, shift), 0.2));
}

/* What a unit impulse with that arm does to a robot's speed there. */
INLINE lanes give_of(const ss_physics *physics, lanes arm)
{
    return plus(times(mul(arm, arm), 1 / physics->robot_inertia), 1);
}

INLINE lanes speed_at(const robots *robot, pair normal, lanes arm)
{
    return add(dot(robot->velocity, normal), mul(robot->turn_rate, arm));
}

/* How far a square reaches against a normal, and the arm of its point there. */
INLINE pair leading_point(pair axis, pair normal)
{
    pair local = seen_along(normal, axis);
    pair corner = {within(times(local.x, -FLUSH), 1), within(times(local.y, -FLUSH), 1)};
    return (pair){times(add(size(local.x), size(local.y)), HALF),
                  times(cross(corner, local), HALF)};
}

typedef struct wall {
    pair normal;
    lanes distance;
} wall;

/* The nearer of the side wall and the cut corner, or else the end wall with its post. */
INLINE wall wall_near(const ss_physics *physics, pair at, bool at_end)
{
    pair folded = {size(at.x), size(at.y)};
    wall found;
    if (at_end) {
        pair from_post = {plus(folded.x, -SS_FIELD_X), plus(folded.y, -SS_GOAL_Y)};
        pair outside = {least(from_post.x, all(0)), least(from_post.y, all(0))};
        lanes in_wall = under(dot(outside, outside), 1e-6);
        found.distance = choose(in_wall, negated(from_post.x), length(outside));
        found.normal = choose_pair(in_wall, everywhere(-1, 0), unit(outside));
    } else {
        lanes to_side = sub(all(SS_FIELD_Y), folded.y);
        lanes to_cut = times(
            sub(all(SS_FIELD_X + SS_FIELD_Y - physics->corner_cut[0]), add(folded.x, folded.y)),
            HALF_ROOT_2);
        found.distance = least(to_side, to_cut);
        found.normal = choose_pair(below(to_cut, to_side), everywhere(-HALF_ROOT_2, -HALF_ROOT_2),
                                   everywhere(0, -1));
    }
    found.normal = mirrored(found.normal, at);
    return found;
}

INLINE bool may_reach_wall(pair at, bool at_end, double reach)
{
    if (at_end)
        return any(above(size(at.x), SS_FIELD_X - reach));
    return any(
        either(above(size(at.y), SS_FIELD_Y - reach),
               above(add(size(at.x), size(at.y)), SS_FIELD_X + SS_FIELD_Y - 12 - 1.5 * reach)));
}

INLINE void robot_against_wall(const ss_physics *physics, robots *robot, bool at_end)
{
    if (!may_reach_wall(robot->at, at_end, 6))
        return;
    wall near = wall_near(physics, robot->at, at_end);
    pair lead = leading_point(robot->axis, near.normal);
    lanes depth = sub(plus(lead.x, physics->wall.margin), near.distance);
    lanes mass = where(above(depth, 0), over(all(1), give_of(physics, lead.y)));
    lanes impulse =
        most(times(speed_at(robot, near.normal, lead.y), -1 - physics->wall.restitution), all(0));
    push_robot(physics, robot, near.normal, lead.y, mul(impulse, mass), mul(depth, mass));
}

/* As in ball.c. */
INLINE void ball_against_wall(const ss_physics *physics, worlds *now, bool at_end, lanes pressed)
{
    if (!may_reach_wall(now->ball, at_end, physics->ball_radius))
        return;
    wall near = wall_near(physics, now->ball, at_end);
    lanes depth = unless(pressed, most(sub(all(physics->ball_radius), near.distance), all(0)));
    lanes push =
        where(above(depth, 0),
              most(times(dot(now->velocity, near.normal), -1 - physics->wall_restitution), all(0)));
    now->ball = along(now->ball, near.normal, depth);
    now->velocity = along(now->velocity, near.normal, push);
    if (physics->wall_friction == 0)
        return;
    double inertia = physics->ball_inertia;
    pair tangent = leftward(near.normal);
    lanes upward = negated(dot(now->roll, near.normal));
    pair drag =
        scaled((pair){sub(dot(now->velocity, tangent), times(now->spin, physics->ball_radius)),
                      least(upward, times(upward, 1 + inertia))},
               all(inertia / (1 + inertia)));
    drag = scaled(drag, least(all(1), over(times(push, physics->wall_friction), length(drag))));
    now->velocity = along(now->velocity, tangent, negated(drag.x));
    now->spin = add(now->spin, times(drag.x, 1 / (inertia * physics->ball_radius)));
    now->roll = along(now->roll, near.normal, times(drag.y, 1 / inertia));
}

/* The face that looks most towards an offset. */
INLINE pair face_towards(pair axis, pair offset)
{
    pair local = seen_along(offset, axis);
    lanes front = below(size(local.y), size(local.x));
    lanes sign = choose(front, local.x, local.y);
    return mirrored(choose_pair(front, axis, leftward(axis)), (pair){sign, sign});
}

/* Of the ball with a robot, or with a wall. */
typedef struct touch {
    robots *robot;
    pair normal;
    lanes arm, give, mass; /* The mass is 0 in the lanes where they do not touch. */
    lanes speed, depth;    /* What the ball must gain along the normal. */
    lanes impulse, shift;
} touch;

INLINE bool ball_touches_robot(const ss_physics *physics, const worlds *now, robots *robot,
                               touch *found)
{
    pair offset = from_to(robot->at, now->ball);
    pair local = seen_along(offset, robot->axis);
    pair outside = {sub(local.x, within(local.x, HALF)), sub(local.y, within(local.y, HALF))};
    if (!any(under(dot(outside, outside), square(physics->ball.margin))))
        return false;
    lanes distance = length(outside);
    lanes depth = sub(all(physics->ball.margin), distance);
    pair normal = choose_pair(under(distance, 0.01), face_towards(robot->axis, offset),
                              turned_by(scaled(outside, over(all(1), distance)), robot->axis));
    lanes arm = cross(offset, normal);
    lanes give = give_of(physics, arm);
    lanes closing = sub(speed_at(robot, normal, arm), dot(now->velocity, normal));
    *found = (touch){robot,
                     normal,
                     arm,
                     give,
                     where(above(depth, 0), over(all(1), plus(give, 1 / physics->ball_mass))),
                     times(closing, 1 + physics->ball.restitution),
                     times(depth, physics->host == SS_RULES_V5 ? physics->recovery : 1),
                     all(0),
                     all(0)};
    return true;
}

/* Only where a robot presses the ball to the wall. A free bounce has friction too. */
INLINE bool ball_touches_wall(const ss_physics *physics, const worlds *now, bool at_end,
                              lanes pressed, touch *found)
{
    if (!may_reach_wall(now->ball, at_end, physics->ball_radius))
        return false;
    wall near = wall_near(physics, now->ball, at_end);
    lanes depth = sub(all(physics->ball_radius), near.distance);
    lanes closing = negated(dot(now->velocity, near.normal));
    lanes mass = where(where(pressed, above(depth, 0)), all(physics->ball_mass));
    *found =
        (touch){NULL,   near.normal, all(0),
                all(0), mass,        most(closing, times(closing, 1 + physics->wall_restitution)),
                depth,  all(0),      all(0)};
    return any(above(mass, 0));
}

/* One pass of a push that never pulls. `gained` is what the ball has had of all pushes so far. */
INLINE void relax(const touch *at, lanes wanted, double lightness, lanes *push, pair *gained)
{
    lanes lacking = sub(sub(wanted, mul(at->give, *push)), dot(*gained, at->normal));
    lanes added = most(mul(lacking, at->mass), negated(*push));
    *push = add(*push, added);
    *gained = along(*gained, at->normal, times(added, lightness));
}

/* The ball is so light that a squeeze takes many passes. Simuro5v5 itself stops early. */
INLINE void resolve_touches(const ss_physics *physics, worlds *now, touch *touches, int count)
{
    pair faster = everywhere(0, 0);
    pair further = faster;
    int passes = count == 1 ? 1 : physics->host == SS_RULES_V5 ? V5_PASSES : CLASSIC_PASSES;
    for (int pass = 0; pass < passes; pass++) {
        for (touch *at = touches; at < touches + count; at++) {
            relax(at, at->speed, 1 / physics->ball_mass, &at->impulse, &faster);
            relax(at, at->depth, 1 / physics->ball_mass, &at->shift, &further);
        }
    }
    for (const touch *at = touches; at < touches + count && at->robot; at++)
        push_robot(physics, at->robot, at->normal, at->arm, negated(at->impulse),
                   negated(at->shift));
    now->velocity = along(now->velocity, faster, all(1));
    now->ball = along(now->ball, further, all(1));
}

INLINE void robot_against_robot(const ss_physics *physics, robots *a, robots *b)
{
    pair offset = from_to(b->at, a->at);
    if (!any(under(dot(offset, offset), square(SS_ROBOT_SIDE / HALF_ROOT_2))))
        return;
    pair of_a = face_towards(a->axis, offset);
    pair of_b = face_towards(b->axis, offset);
    lanes b_takes = below(dot(of_a, offset), dot(of_b, offset));
    pair normal = choose_pair(b_takes, of_b, of_a);
    pair lead = leading_point(choose_pair(b_takes, a->axis, b->axis), normal);
    lanes depth = sub(plus(lead.x, HALF + physics->robot.margin), dot(offset, normal));
    /* The corner's arm is cut to the face that takes it. Two flat faces meet half way. */
    lanes aside = cross(offset, normal);
    lanes flat = under(lead.x, HALF * (1 + 1 / FLUSH));
    lanes on_face = within(add(lead.y, mul(aside, choose(flat, all(0.5), all(1)))), HALF);
    lanes arm_b = choose(b_takes, on_face, sub(aside, on_face));
    lanes arm_a = sub(arm_b, aside);
    lanes mass =
        where(above(depth, 0), over(all(1), add(give_of(physics, arm_a), give_of(physics, arm_b))));
    lanes closing = most(sub(speed_at(b, normal, arm_b), speed_at(a, normal, arm_a)), all(0));
    lanes impulse = times(mul(closing, mass), 1 + physics->robot.restitution);
    lanes shift = mul(depth, mass);
    push_robot(physics, a, normal, arm_a, impulse, shift);
    push_robot(physics, b, normal, arm_b, negated(impulse), negated(shift));
}

INLINE void slide(const ss_physics *physics, worlds *now)
{
    pair slip = from_to(now->roll, now->velocity);
    lanes share = least(over(all(physics->slide_friction), length(slip)),
                        all(physics->ball_inertia / (1 + physics->ball_inertia)));
    now->velocity = along(now->velocity, slip, negated(share));
    now->roll = along(now->roll, slip, times(share, 1 / physics->ball_inertia));
}

/* Who may touch in a cycle, in any lane. */
typedef struct neighbours {
    robots *at_ball[SS_ROBOTS], *pairs[SS_ROBOTS * SS_ROBOTS / 2][2];
    int ball_count, pair_count;
    unsigned crowded;
} neighbours;

INLINE bool are_near(pair a, pair b, double range)
{
    pair offset = from_to(a, b);
    return any(under(dot(offset, offset), range * range));
}

INLINE void find_neighbours(neighbours *found, worlds *now, unsigned playing)
{
    found->ball_count = found->pair_count = 0;
    found->crowded = 0;
    for (int i = 0; i < SS_ROBOTS; i++) {
        robots *robot = &now->robots[i];
        if (!has(playing, i))
            continue;
        bool at_ball = are_near(robot->at, now->ball, BALL_NEAR);
        found->at_ball[found->ball_count] = robot;
        found->ball_count += at_ball;
        found->crowded |= (unsigned)at_ball << i;
        for (int j = 0; j < i; j++) {
            if (!has(playing, j) || !are_near(robot->at, now->robots[j].at, ROBOTS_NEAR))
                continue;
            found->pairs[found->pair_count][0] = robot;
            found->pairs[found->pair_count++][1] = &now->robots[j];
            found->crowded |= 1U << i | 1U << j;
        }
    }
}

static void move_robots(worlds *now, unsigned which, double cycles)
{
    for (int i = 0; i < SS_ROBOTS; i++) {
        robots *robot = &now->robots[i];
        if (!has(which, i))
            continue;
        robot->at = along(robot->at, robot->velocity, all(cycles));
        turn_robot(robot, within(times(robot->turn_rate, cycles), 1.3));
    }
}

static void meet_walls(const ss_physics *physics, worlds *now, unsigned which)
{
    for (int i = 0; i < SS_ROBOTS; i++) {
        if (!has(which, i))
            continue;
        robot_against_wall(physics, &now->robots[i], false);
        robot_against_wall(physics, &now->robots[i], true);
    }
}

static void meet_ball(const ss_physics *physics, worlds *now, const neighbours *near)
{
    touch touches[SS_ROBOTS + 2];
    int count = 0;
    for (int i = 0; i < near->ball_count; i++)
        count += ball_touches_robot(physics, now, near->at_ball[i], &touches[count]);
    lanes pressed = all(0);
    for (int i = 0; i < count; i++)
        pressed = either(pressed, above(touches[i].mass, 0));
    for (int at_end = 0; at_end < 2 && count > 0; at_end++)
        count += ball_touches_wall(physics, now, at_end, pressed, &touches[count]);
    if (count > 0)
        resolve_touches(physics, now, touches, count);
    ball_against_wall(physics, now, false, pressed);
    ball_against_wall(physics, now, true, pressed);
}

/* Simuro5v5 finds contacts before it moves the bodies, and the classic host after. */
static void step_worlds(const ss_physics *physics, worlds *now, orders given[SS_ROBOTS],
                        unsigned playing, unsigned obeying)
{
    neighbours near;
    find_neighbours(&near, now, playing);
    for (int i = 0; i < SS_ROBOTS; i++)
        if (has(obeying, i))
            drive(physics, &now->robots[i], &given[i]);
    slide(physics, now);
    move_robots(now, playing & ~near.crowded, 1);
    meet_walls(physics, now, playing & ~near.crowded);
    bool v5 = physics->host == SS_RULES_V5;
    int substeps = v5 || near.ball_count == 0 ? 2 : 4;
    for (int half = 0; half < 2 * substeps; half++) {
        if (half % 2 == v5) {
            move_robots(now, near.crowded, 1.0 / substeps);
            now->ball = along(now->ball, now->velocity, all(1.0 / substeps));
            continue;
        }
        if (substeps == 2 || half / 2 % 2) {
            for (int i = 0; i < near.pair_count; i++)
                robot_against_robot(physics, near.pairs[i][0], near.pairs[i][1]);
            meet_walls(physics, now, near.crowded);
        }
        meet_ball(physics, now, &near);
    }
}

#endif
