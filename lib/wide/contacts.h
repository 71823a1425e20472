/* Contacts in eight worlds. They have the host's constants, but are simpler: one point for each. */
#ifndef SS_WIDE_CONTACTS_H
#define SS_WIDE_CONTACTS_H

#include "physics/edge.h"
#include "wide/worlds.h"

#define HALF (SS_ROBOT_SIDE / 2)
#define FLUSH 10.0 /* Within a tenth of a radian of flat, a contact moves to the face's middle. */
#define WEDGE_WALL_GAP 0.1
#define WEDGE_ROBOT_GAP 0.05
#define OFF_THE_FIELD 50.0 /* So far beyond a wall, a robot is parked. */

enum {
    V5_PASSES = 7,
    CLASSIC_PASSES = 12
};

INLINE void push_robot(const ss_physics *physics, wide_robot *robot, wide_vec normal, wide arm,
                       wide impulse, wide shift)
{
    wide leverage = times(arm, 1 / physics->robot_inertia);
    robot->velocity = along(robot->velocity, normal, impulse);
    robot->at = along(robot->at, normal, shift);
    robot->turn_rate = add_w(robot->turn_rate, mul_w(leverage, impulse));
    robot->axis = along(robot->axis, leftward(robot->axis), within(mul_w(leverage, shift), 0.2));
}

/* What a unit impulse with that arm does to a robot's speed there. */
INLINE wide give_of(const ss_physics *physics, wide arm)
{
    return plus(times(mul_w(arm, arm), 1 / physics->robot_inertia), 1);
}

INLINE wide speed_at(const wide_robot *robot, wide_vec normal, wide arm)
{
    return add_w(dot(robot->velocity, normal), mul_w(robot->turn_rate, arm));
}

/* How far a square reaches against a normal, and the arm of its point there. */
INLINE wide_vec leading_point(wide_vec axis, wide_vec normal)
{
    wide_vec local = seen_along(normal, axis);
    wide_vec corner = {within(times(local.x, -FLUSH), 1), within(times(local.y, -FLUSH), 1)};
    return (wide_vec){times(add_w(abs_w(local.x), abs_w(local.y)), HALF),
                      times(cross(corner, local), HALF)};
}

typedef struct wall {
    wide_vec normal;
    wide distance;
} wall;

/* The nearer of the side wall and the cut corner, or else the end wall with its post. */
INLINE wall wall_near(const ss_physics *physics, wide_vec at, bool at_end)
{
    wide_vec folded = {abs_w(at.x), abs_w(at.y)};
    wall found;
    if (at_end) {
        wide_vec from_post = {plus(folded.x, -SS_FIELD_X), plus(folded.y, -SS_GOAL_Y)};
        wide_vec outside = {min_w(from_post.x, splat(0)), min_w(from_post.y, splat(0))};
        wide in_wall = under(dot(outside, outside), 1e-6);
        found.distance = select_w(in_wall, neg_w(from_post.x), length(outside));
        found.normal = select_vec(in_wall, splat_vec(-1, 0), unit(outside));
    } else {
        wide to_side = sub_w(splat(SS_FIELD_Y), folded.y);
        wide to_cut = times(sub_w(splat(SS_FIELD_X + SS_FIELD_Y - physics->corner_cut[0]),
                                  add_w(folded.x, folded.y)),
                            HALF_ROOT_2);
        found.distance = min_w(to_side, to_cut);
        found.normal = select_vec(less_w(to_cut, to_side), splat_vec(-HALF_ROOT_2, -HALF_ROOT_2),
                                  splat_vec(0, -1));
    }
    found.normal = mirrored(found.normal, at);
    return found;
}

INLINE bool may_reach_wall(wide_vec at, bool at_end, double reach)
{
    if (at_end)
        return any(above(abs_w(at.x), SS_FIELD_X - reach));
    return any(
        or_w(above(abs_w(at.y), SS_FIELD_Y - reach),
             above(add_w(abs_w(at.x), abs_w(at.y)), SS_FIELD_X + SS_FIELD_Y - 12 - 1.5 * reach)));
}

INLINE void robot_against_wall(const ss_physics *physics, wide_robot *robot, bool at_end)
{
    if (!may_reach_wall(robot->at, at_end, 6))
        return;
    wall near = wall_near(physics, robot->at, at_end);
    wide_vec lead = leading_point(robot->axis, near.normal);
    wide depth = sub_w(plus(lead.x, physics->wall.margin), near.distance);
    wide touches = and_w(above(depth, 0), under(depth, OFF_THE_FIELD));
    wide mass = and_w(touches, div_w(splat(1), give_of(physics, lead.y)));
    wide impulse = max_w(
        times(speed_at(robot, near.normal, lead.y), -1 - physics->wall.restitution), splat(0));
    push_robot(physics, robot, near.normal, lead.y, mul_w(impulse, mass), mul_w(depth, mass));
}

/* As in ball.c. */
INLINE void ball_against_wall(const ss_physics *physics, wide_worlds *now, bool at_end,
                              wide pressed)
{
    if (!may_reach_wall(now->ball, at_end, physics->ball_radius))
        return;
    wall near = wall_near(physics, now->ball, at_end);
    wide depth =
        andnot_w(pressed, max_w(sub_w(splat(physics->ball_radius), near.distance), splat(0)));
    wide push = and_w(
        above(depth, 0),
        max_w(times(dot(now->velocity, near.normal), -1 - physics->wall_restitution), splat(0)));
    now->ball = along(now->ball, near.normal, depth);
    now->velocity = along(now->velocity, near.normal, push);
    if (physics->wall_friction == 0)
        return;
    double inertia = physics->ball_inertia;
    wide_vec tangent = leftward(near.normal);
    wide upward = neg_w(dot(now->roll, near.normal));
    wide_vec drag = scaled(
        (wide_vec){sub_w(dot(now->velocity, tangent), times(now->spin, physics->ball_radius)),
                   min_w(upward, times(upward, 1 + inertia))},
        splat(inertia / (1 + inertia)));
    drag = scaled(drag, min_w(splat(1), div_w(times(push, physics->wall_friction), length(drag))));
    now->velocity = along(now->velocity, tangent, neg_w(drag.x));
    now->spin = add_w(now->spin, times(drag.x, 1 / (inertia * physics->ball_radius)));
    now->roll = along(now->roll, near.normal, times(drag.y, 1 / inertia));
}

/* The face that looks most towards an offset. */
INLINE wide_vec face_towards(wide_vec axis, wide_vec offset)
{
    wide_vec local = seen_along(offset, axis);
    wide front = less_w(abs_w(local.y), abs_w(local.x));
    wide sign = select_w(front, local.x, local.y);
    return mirrored(select_vec(front, axis, leftward(axis)), (wide_vec){sign, sign});
}

/* Of the ball with a robot, or with a wall. */
typedef struct touch {
    wide_robot *robot;
    wide_vec normal;
    wide arm, give, mass; /* The mass is 0 in the lanes where they do not touch. */
    wide speed, depth;    /* What the ball must gain along the normal. */
    wide impulse, shift;
} touch;

INLINE bool ball_touches_robot(const ss_physics *physics, const wide_worlds *now, wide_robot *robot,
                               double gap, touch *found)
{
    wide_vec offset = from_to(robot->at, now->ball);
    wide_vec local = seen_along(offset, robot->axis);
    wide_vec outside = {sub_w(local.x, within(local.x, HALF)),
                        sub_w(local.y, within(local.y, HALF))};
    if (!any(under(dot(outside, outside), square(physics->ball.margin + gap))))
        return false;
    wide distance = length(outside);
    wide depth = sub_w(splat(physics->ball.margin), distance);
    wide_vec normal =
        select_vec(under(distance, 0.01), face_towards(robot->axis, offset),
                   turned_by(scaled(outside, div_w(splat(1), distance)), robot->axis));
    wide arm = cross(offset, normal);
    wide give = give_of(physics, arm);
    wide closing = sub_w(speed_at(robot, normal, arm), dot(now->velocity, normal));
    *found = (touch){robot,
                     normal,
                     arm,
                     give,
                     and_w(above(depth, -gap), div_w(splat(1), plus(give, 1 / physics->ball_mass))),
                     times(closing, 1 + physics->ball.restitution),
                     times(depth, physics->host == SS_RULES_V5 ? physics->recovery : 1),
                     splat(0),
                     splat(0)};
    return true;
}

/* Only where a robot presses the ball to the wall. A free bounce has friction too. */
INLINE bool ball_touches_wall(const ss_physics *physics, const wide_worlds *now, bool at_end,
                              wide pressed, touch *found)
{
    if (!may_reach_wall(now->ball, at_end, physics->ball_radius))
        return false;
    wall near = wall_near(physics, now->ball, at_end);
    wide depth = sub_w(splat(physics->ball_radius), near.distance);
    wide closing = neg_w(dot(now->velocity, near.normal));
    wide mass = and_w(and_w(pressed, above(depth, 0)), splat(physics->ball_mass));
    *found = (touch){
        NULL,     near.normal, splat(0),
        splat(0), mass,        max_w(closing, times(closing, 1 + physics->wall_restitution)),
        depth,    splat(0),    splat(0)};
    return any(above(mass, 0));
}

/* As wedge_ball in physics/step.c. */
INLINE void wedge_ball(const ss_physics *physics, const wide_worlds *now, wide_robot *robot,
                       bool at_end)
{
    touch push;
    if (!may_reach_wall(now->ball, at_end, physics->ball_radius + WEDGE_WALL_GAP) ||
        !ball_touches_robot(physics, now, robot, WEDGE_ROBOT_GAP, &push))
        return;
    wall near = wall_near(physics, now->ball, at_end);
    wide slant = neg_w(dot(push.normal, near.normal));
    wide hold = clamp_w(min_w(times(slant, 1 / 0.1), times(plus(slant, -0.7), -1 / 0.2)), 0, 1);
    wide slowness =
        max_w(plus(times(length(now->velocity), -1 / physics->wedge_speed), 1), splat(0));
    wide wedged =
        and_w(above(push.mass, 0), under(near.distance, physics->ball_radius + WEDGE_WALL_GAP));
    wide most = and_w(wedged, times(mul_w(hold, slowness), physics->wedge_force));
    wide wanted =
        div_w(times(speed_at(robot, push.normal, push.arm), physics->wedge_share), push.give);
    push_robot(physics, robot, push.normal, push.arm, neg_w(min_w(max_w(wanted, splat(0)), most)),
               splat(0));
}

/* One pass of a push that never pulls. `gained` is what the ball has had of all pushes so far. */
INLINE void relax(const touch *at, wide wanted, double lightness, wide *push, wide_vec *gained)
{
    wide lacking = sub_w(sub_w(wanted, mul_w(at->give, *push)), dot(*gained, at->normal));
    wide added = max_w(mul_w(lacking, at->mass), neg_w(*push));
    *push = add_w(*push, added);
    *gained = along(*gained, at->normal, times(added, lightness));
}

/* The ball is so light that a squeeze takes many passes. Simuro5v5 itself stops early. */
INLINE void resolve_touches(const ss_physics *physics, wide_worlds *now, touch *touches, int count)
{
    wide_vec faster = splat_vec(0, 0);
    wide_vec further = faster;
    int passes = count == 1 ? 1 : physics->host == SS_RULES_V5 ? V5_PASSES : CLASSIC_PASSES;
    for (int pass = 0; pass < passes; pass++) {
        for (touch *at = touches; at < touches + count; at++) {
            relax(at, at->speed, 1 / physics->ball_mass, &at->impulse, &faster);
            relax(at, at->depth, 1 / physics->ball_mass, &at->shift, &further);
        }
    }
    for (const touch *at = touches; at < touches + count && at->robot; at++)
        push_robot(physics, at->robot, at->normal, at->arm, neg_w(at->impulse), neg_w(at->shift));
    now->velocity = along(now->velocity, faster, splat(1));
    now->ball = along(now->ball, further, splat(1));
}

INLINE void robot_against_robot(const ss_physics *physics, wide_robot *a, wide_robot *b)
{
    wide_vec offset = from_to(b->at, a->at);
    if (!any(under(dot(offset, offset), square(SS_ROBOT_SIDE / HALF_ROOT_2))))
        return;
    wide_vec of_a = face_towards(a->axis, offset);
    wide_vec of_b = face_towards(b->axis, offset);
    wide b_takes = less_w(dot(of_a, offset), dot(of_b, offset));
    wide_vec normal = select_vec(b_takes, of_b, of_a);
    wide_vec lead = leading_point(select_vec(b_takes, a->axis, b->axis), normal);
    wide depth = sub_w(plus(lead.x, HALF + physics->robot.margin), dot(offset, normal));
    /* The corner's arm is cut to the face that takes it. Two flat faces meet half way. */
    wide aside = cross(offset, normal);
    wide flat = under(lead.x, HALF * (1 + 1 / FLUSH));
    wide on_face = within(add_w(lead.y, mul_w(aside, select_w(flat, splat(0.5), splat(1)))), HALF);
    wide arm_b = select_w(b_takes, on_face, sub_w(aside, on_face));
    wide arm_a = sub_w(arm_b, aside);
    wide mass = and_w(above(depth, 0),
                      div_w(splat(1), add_w(give_of(physics, arm_a), give_of(physics, arm_b))));
    wide closing = max_w(sub_w(speed_at(b, normal, arm_b), speed_at(a, normal, arm_a)), splat(0));
    wide impulse = times(mul_w(closing, mass), 1 + physics->robot.restitution);
    wide shift = mul_w(depth, mass);
    push_robot(physics, a, normal, arm_a, impulse, shift);
    push_robot(physics, b, normal, arm_b, neg_w(impulse), neg_w(shift));
}

#endif
