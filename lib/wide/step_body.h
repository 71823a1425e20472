/* One cycle of the physics for eight worlds. Each file that includes this makes THIS_KERNEL. */
#include "skills/steer.h"
#include "wide/contacts.h"
#include "wide/step.h"

#define ROBOTS_NEAR 16.0 /* Only bodies that start a cycle so near may touch in it. */
#define BALL_NEAR 17.0

/* As ss_obey and apply_wheels. */
INLINE void obey(const ss_physics *physics, wide_robot *robot, wide_orders *given)
{
    wide_vec direction = {load_w(given->direction[0]), load_w(given->direction[1])};
    wide_vec wanted = seen_along(direction, robot->axis);
    wide_vec now = seen_along(robot->velocity, robot->axis);
    wide spin = and_w(under(load_w(given->wait), 0.5), load_w(given->spin));
    store_w(given->wait, plus(load_w(given->wait), -1));
    wide spins = above(abs_w(spin), 0);
    wide face = add_w(wanted.x, times(now.x, FACE_LOYALTY));
    wanted = mirrored(wanted, (wide_vec){face, face});
    wide error = select_w(above(wanted.x, 0), div_w(times(wanted.y, 3), plus(abs_w(wanted.x), 2)),
                          signed_by(plus(times(wanted.x, -1.5), 1.5), wanted.y));
    wide top = load_w(given->speed);
    wide speed = times(sub_w(load_w(given->stop), dot(robot->at, direction)), ARRIVING);
    speed = signed_by(mul_w(min_w(max_w(speed, neg_w(top)), top),
                            clamp_w(plus(times(wanted.x, THROTTLE_SLOPE), -THROTTLE_CUT), 0, 1)),
                      face);

    double most_thrust = physics->speed_gain * SS_WHEEL_MAX;
    double most_twist = physics->turn_gain * SS_WHEEL_MAX;
    wide coasting = times(now.x, physics->speed_kept);
    wide braking = times(now.x, -physics->brake * physics->speed_gain);
    wide midway = add_w(coasting, times(sub_w(braking, signed_by(splat(most_thrust), now.x)), 0.5));
    wide brakes = andnot_w(spins, or_w(under(dot(direction, direction), 0.5),
                                       and_w(above(abs_w(now.x), BRAKING_SPEED),
                                             under(mul_w(sub_w(speed, midway), now.x), 0))));
    wide turning = times(robot->turn_rate, physics->turn_kept);
    wide twist = within(sub_w(within(times(error, TURN_SHARE), FASTEST_TURN), turning), most_twist);
    twist = select_w(spins, times(spin, most_twist), andnot_w(brakes, twist));
    wide room = plus(times(abs_w(twist), -most_thrust / most_twist), most_thrust);
    wide thrust =
        select_w(brakes, braking, min_w(max_w(sub_w(speed, coasting), neg_w(room)), room));
    wide snaps = above(load_w(given->snaps), 0);
    if (any(snaps)) {
        bool v5 = physics->host == SS_RULES_V5;
        double gain = v5 ? physics->pivot_gain : 0.5 * physics->brake * physics->turn_gain;
        wide pivot = sub_w(mul_w(spin, abs_w(now.x)), times(robot->turn_rate, v5 * V5_HALF_SIDE));
        twist = select_w(snaps, times(pivot, gain), twist);
        thrust = select_w(snaps, times(braking, v5 ? 1 : 0.5), thrust);
        store_w(given->snaps, splat(0));
    }
    wide slip_kept =
        select_w(or_w(brakes, snaps), splat(physics->slip_kept_braking), splat(physics->slip_kept));
    robot->velocity =
        turned_by((wide_vec){add_w(coasting, thrust), mul_w(now.y, slip_kept)}, robot->axis);
    robot->turn_rate = add_w(turning, twist);
}

/* For up to a radian. The axis is kept at length 1 by a step of Newton's method. */
INLINE void turn_robot(wide_robot *robot, wide angle)
{
    wide z = mul_w(angle, angle);
    wide_vec axis =
        turned_by(robot->axis,
                  (wide_vec){plus(mul_w(z, plus(times(z, 1.0 / 24), -0.5)), 1),
                             mul_w(angle, plus(mul_w(z, plus(times(z, 1.0 / 120), -1.0 / 6)), 1))});
    robot->axis = scaled(axis, plus(times(dot(axis, axis), -0.5), 1.5));
}

INLINE void slide(const ss_physics *physics, wide_worlds *now)
{
    wide_vec slip = from_to(now->roll, now->velocity);
    wide share = min_w(div_w(splat(physics->slide_friction), length(slip)),
                       splat(physics->ball_inertia / (1 + physics->ball_inertia)));
    now->velocity = along(now->velocity, slip, neg_w(share));
    now->roll = along(now->roll, slip, times(share, 1 / physics->ball_inertia));
}

/* Who may touch in a cycle, in any lane. */
typedef struct neighbours {
    wide_robot *at_ball[SS_ROBOTS], *pairs[SS_ROBOTS * SS_ROBOTS / 2][2];
    int ball_count, pair_count;
    unsigned crowded;
} neighbours;

INLINE void find_neighbours(neighbours *found, wide_worlds *now, unsigned playing)
{
    found->ball_count = found->pair_count = 0;
    found->crowded = 0;
    for (int i = 0; i < SS_ROBOTS; i++) {
        wide_robot *robot = &now->robots[i];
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

KERNEL void move_robots(wide_worlds *now, unsigned which, double cycles)
{
    for (int i = 0; i < SS_ROBOTS; i++) {
        wide_robot *robot = &now->robots[i];
        if (!has(which, i))
            continue;
        robot->at = along(robot->at, robot->velocity, splat(cycles));
        turn_robot(robot, within(times(robot->turn_rate, cycles), 1.3));
    }
}

KERNEL void meet_walls(const ss_physics *physics, wide_worlds *now, unsigned which)
{
    for (int i = 0; i < SS_ROBOTS; i++) {
        if (!has(which, i))
            continue;
        robot_against_wall(physics, &now->robots[i], false);
        robot_against_wall(physics, &now->robots[i], true);
    }
}

KERNEL void meet_ball(const ss_physics *physics, wide_worlds *now, const neighbours *near)
{
    touch touches[SS_ROBOTS + 2];
    int count = 0;
    for (int i = 0; i < near->ball_count; i++)
        count += ball_touches_robot(physics, now, near->at_ball[i], 0, &touches[count]);
    wide pressed = splat(0);
    for (int i = 0; i < count; i++)
        pressed = or_w(pressed, above(touches[i].mass, 0));
    for (int at_end = 0; at_end < 2 && count > 0; at_end++)
        count += ball_touches_wall(physics, now, at_end, pressed, &touches[count]);
    if (count > 0)
        resolve_touches(physics, now, touches, count);
    ball_against_wall(physics, now, false, pressed);
    ball_against_wall(physics, now, true, pressed);
}

KERNEL void drive(const ss_physics *physics, wide_worlds *now, wide_orders given[SS_ROBOTS],
                  unsigned obeying)
{
    for (int i = 0; i < SS_ROBOTS; i++)
        if (has(obeying, i))
            obey(physics, &now->robots[i], &given[i]);
}

/* Simuro5v5 finds contacts before it moves the bodies, and the classic host after. */
KERNEL void advance(const ss_physics *physics, wide_worlds *now, unsigned playing)
{
    neighbours near;
    find_neighbours(&near, now, playing);
    for (int i = 0; i < 2 * near.ball_count && physics->wedge_force > 0; i++)
        wedge_ball(physics, now, near.at_ball[i / 2], i % 2);
    slide(physics, now);
    move_robots(now, playing & ~near.crowded, 1);
    meet_walls(physics, now, playing & ~near.crowded);
    bool v5 = physics->host == SS_RULES_V5;
    int substeps = v5 || near.ball_count == 0 ? 2 : 4;
    for (int half = 0; half < 2 * substeps; half++) {
        if (half % 2 == v5) {
            move_robots(now, near.crowded, 1.0 / substeps);
            now->ball = along(now->ball, now->velocity, splat(1.0 / substeps));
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

const wide_kernel THIS_KERNEL = {drive, advance};
