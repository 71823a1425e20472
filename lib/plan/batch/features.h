/* What a robot sees, as the numbers that the networks read. The scales only bring each number near
 * to the range of -1 to 1. Any change here needs `tools/train --afresh`. */
#ifndef SS_PLAN_BATCH_FEATURES_H
#define SS_PLAN_BATCH_FEATURES_H

#include "plan/batch/bodies.h"
#include "plan/field.h"

#define DEFENDER_X (-84.0)
#define AIM_Y 12.0
#define FACE_TO_BALL 6.5 /* From a robot's centre to that of a ball on its face. */
#define ARC_RADIUS 11.0
#define ARC_LEAD 4.0
#define LEAN 0.3 /* Of the face, against each cm a cycle with which the ball crosses the line. */
#define RUN_UP 13.0
#define USUAL_THRUST 0.22
#define LATEST_MEETING 25.0
#define NO_STOP 500.0

enum {
    LAST = SS_TEAM_SIZE - 1
};

/* The worlds as one side sees them. Each team is sorted by distance from the ball. */
typedef struct scene {
    pair signs;
    pair ball, velocity, roll;
    robots teams[2][SS_TEAM_SIZE];
    lanes v5, kick, kick_cycles, delay;
} scene;

typedef struct pen {
    float (*next)[LANES];
} pen;

INLINE void choose_robot(robots *to, lanes mask, const robots *yes, const robots *no)
{
    for (int i = 0; i < ROBOT_ROWS; i++)
        ((lanes *)to)[i] = choose(mask, ((const lanes *)yes)[i], ((const lanes *)no)[i]);
}

static void sort_team(robots team[SS_TEAM_SIZE], pair ball)
{
    static const int swaps[][2] = {{0, 3}, {1, 4}, {0, 2}, {1, 3}, {0, 1},
                                   {2, 4}, {1, 2}, {3, 4}, {2, 3}};
    lanes keys[SS_TEAM_SIZE];
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        pair way = from_to(team[i].at, ball);
        keys[i] = add(dot(way, way), times(team[i].keeper, 1e8));
    }
    for (int i = 0; i < COUNT_OF(swaps); i++) {
        int a = swaps[i][0];
        int b = swaps[i][1];
        lanes wrong = below(keys[b], keys[a]);
        if (!any(wrong))
            continue;
        robots first = team[a];
        choose_robot(&team[a], wrong, &team[b], &first);
        choose_robot(&team[b], wrong, &first, &team[b]);
        lanes nearer = least(keys[a], keys[b]);
        keys[b] = most(keys[a], keys[b]);
        keys[a] = nearer;
    }
}

INLINE void mirror_robot(robots *robot, pair signs)
{
    robot->at = mirrored(robot->at, signs);
    robot->velocity = mirrored(robot->velocity, signs);
    robot->axis = mirrored(robot->axis, signs);
    robot->turn_rate = signed_by(signed_by(robot->turn_rate, signs.x), signs.y);
}

static void set_scene(scene *to, const worlds *from)
{
    to->signs = (pair){all(1), signed_by(all(1), from->ball.y)};
    to->ball = mirrored(from->ball, to->signs);
    to->velocity = mirrored(from->velocity, to->signs);
    to->roll = mirrored(from->roll, to->signs);
    memcpy(to->teams, from->robots, sizeof to->teams);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            mirror_robot(&to->teams[side][i], to->signs);
        sort_team(to->teams[side], to->ball);
    }
    to->v5 = from->v5;
    to->kick = from->kick;
    to->kick_cycles = from->kick_cycles;
    to->delay = from->delay;
}

static void change_sides(scene *now)
{
    pair across = everywhere(-1, 1);
    now->signs = mirrored(now->signs, across);
    now->ball = mirrored(now->ball, across);
    now->velocity = mirrored(now->velocity, across);
    now->roll = mirrored(now->roll, across);
    now->kick = negated(now->kick);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        robots ours = now->teams[0][i];
        now->teams[0][i] = now->teams[1][i];
        now->teams[1][i] = ours;
        mirror_robot(&now->teams[0][i], across);
        mirror_robot(&now->teams[1][i], across);
    }
}

INLINE void say(pen *out, lanes value)
{
    store(*out->next++, value);
}

INLINE void say_pair(pen *out, pair value, lanes scale)
{
    say(out, mul(value.x, scale));
    say(out, mul(value.y, scale));
}

/* 2 at no distance, and 1 at `range`. */
INLINE lanes nearness(lanes distance2, double range)
{
    return over(all(2 * range * range), plus(distance2, range * range));
}

/* From -1 to 1 across a border. */
INLINE lanes inside(pair at, double near_x, double half_width)
{
    return within(times(least(plus(at.x, -near_x), sub(all(half_width), size(at.y))), 0.125), 1);
}

INLINE pair from_our_end(pair at)
{
    return (pair){negated(at.x), at.y};
}

INLINE lanes bounced(lanes at, double wall)
{
    return sub(at, times(sub(at, within(at, wall)), 1.45));
}

/* The linear prediction, folded at the walls. */
INLINE pair ball_after(const scene *now, lanes cycles)
{
    pair at = along(now->ball, now->velocity, cycles);
    return (pair){bounced(at.x, SS_FIELD_X - SS_BALL_RADIUS),
                  bounced(at.y, SS_FIELD_Y - SS_BALL_RADIUS)};
}

/* Roughly when a robot can touch the ball. */
INLINE lanes meeting_time(const scene *now, const robots *robot)
{
    pair way = from_to(robot->at, now->ball);
    lanes distance = length(way);
    lanes closing = over(dot(from_to(now->velocity, robot->velocity), way), distance);
    lanes gap = most(plus(distance, -FACE_TO_BALL), all(0));
    return times(sub(root(add(mul(closing, closing), times(gap, 2 * USUAL_THRUST))), closing),
                 1 / USUAL_THRUST);
}

/* Where the ball's way crosses the line at x, if it soon does. Otherwise where it shades the goal.
 * The goal is on the left. */
INLINE lanes crossing_y(pair ball, pair velocity, double x)
{
    lanes run = most(plus(ball.x, -x - FACE_TO_BALL), all(0));
    lanes speed = most(negated(velocity.x), all(0.01));
    lanes coming = where(above(speed, 0.5), below(run, times(speed, 30)));
    double depth = 25 + x - KEEPER_LINE;
    return choose(coming, add(ball.y, over(mul(velocity.y, run), speed)),
                  over(times(ball.y, depth), plus(run, depth)));
}

/* The way to drive in the next move, for the arc shot of skills/approach.h. */
INLINE pair arc_towards(const robots *me, pair ball, pair velocity, pair aim)
{
    pair line = unit(from_to(ball, aim));
    pair shot = unit(along(line, leftward(line), within(times(cross(line, velocity), -LEAN), 1)));
    pair at = seen_along(from_to(along(ball, shot, all(-FACE_TO_BALL)), me->at), shot);
    pair side = {all(1), at.y};
    at.y = size(at.y);
    pair to_centre = {negated(at.x), sub(all(ARC_RADIUS), at.y)};
    lanes tangent2 = plus(dot(to_centre, to_centre), -ARC_RADIUS * ARC_RADIUS);
    pair straight = turned_by((pair){root(most(tangent2, all(0))), all(-ARC_RADIUS)}, to_centre);
    /* The bisector's way, turned by as much as the arc bends during a move. */
    pair chord = unit(at);
    lanes speed = length(me->velocity);
    lanes bend = least(over(times(mul(chord.y, speed), ARC_LEAD), length(at)), all(0.8));
    pair way = choose_pair(above(tangent2, 0), straight,
                           turned_by(turned_by(chord, chord), (pair){all(1), bend}));
    lanes arrived = below(length(at), plus(speed, 3));
    return choose_pair(arrived, shot, turned_by(mirrored(unit(way), side), shot));
}

INLINE void note_way(sight *to, bearing which, pair direction, lanes reach)
{
    store(to->ways[which][0], direction.x);
    store(to->ways[which][1], direction.y);
    store(to->reaches[which], reach);
}

/* A robot that is near the line slides along it, and aims a little way down it. */
INLINE void note_guard(sight *to, const scene *now, const robots *me)
{
    lanes keeps = above(me->keeper, 0);
    pair post = {choose(keeps, all(KEEPER_LINE), all(DEFENDER_X)),
                 choose(keeps, within(crossing_y(now->ball, now->velocity, KEEPER_LINE), 18),
                        within(crossing_y(now->ball, now->velocity, DEFENDER_X), 34))};
    pair offset = from_to(me->at, post);
    lanes in_lane = below(size(offset.x), plus(times(size(offset.y), 0.3), 2));
    pair direction = unit((pair){
        offset.x, choose(in_lane, signed_by(most(size(offset.y), all(8)), offset.y), offset.y)});
    note_way(to, TO_GUARD, direction, dot(offset, direction));
}

INLINE void say_ball(pen *out, const scene *now)
{
    pair ball = now->ball;
    pair to_theirs = from_to(ball, everywhere(SS_FIELD_X, 0));
    pair to_ours = from_to(ball, everywhere(-SS_FIELD_X, 0));
    say(out, times(ball.x, 1.0 / 70));
    say(out, plus(times(ball.y, 1.0 / 35), -1.2));
    say_pair(out, now->velocity, all(0.5));
    say_pair(out, from_to(now->velocity, now->roll), times(sub(all(1), now->v5), 0.5));
    say(out, most(times(plus(ball.y, 15 - SS_FIELD_Y), 0.125), all(0)));
    say(out, most(times(plus(size(ball.x), 15 - SS_FIELD_X), 0.125), all(0)));
    say(out, within(times(plus(ball.y, -SS_GOAL_Y), 0.1), 1));
    say(out, nearness(dot(to_theirs, to_theirs), 30));
    say(out, nearness(dot(to_ours, to_ours), 30));
    say(out, within(times(crossing_y(ball, now->velocity, KEEPER_LINE), 0.05), 2));
    say(out,
        within(times(crossing_y(from_our_end(ball), from_our_end(now->velocity), KEEPER_LINE - 6),
                     0.05),
               2));
    say(out, plus(now->v5, -0.5));
    say(out, now->kick);
    say(out, mul(size(now->kick), most(plus(times(now->kick_cycles, -0.03), 2), all(0))));
    say(out, times(least(now->delay, all(4)), 0.25));
}

INLINE void say_self(pen *out, const robots *me, pair axis)
{
    say_pair(out, me->at, all(1.0 / 60));
    say_pair(out, me->velocity, all(0.5));
    say_pair(out, axis, all(1));
    say_pair(out, turned_by(axis, axis), all(1));
    say(out, times(me->turn_rate, 2));
    say(out, times(dot(me->velocity, axis), 0.5));
    say(out, most(times(plus(size(me->at.y), 15 - SS_FIELD_Y), 0.125), all(0)));
    say(out, most(times(plus(size(me->at.x), 15 - SS_FIELD_X), 0.125), all(0)));
    say(out, times(me->keeper, 2));
    say(out, plus(inside(from_our_end(me->at), SS_GOAL_AREA_X, SS_GOAL_AREA_Y), 1));
    say(out, plus(inside(from_our_end(me->at), SS_PENALTY_AREA_X, SS_PENALTY_AREA_Y), 1));
    say(out, plus(inside(me->at, SS_GOAL_AREA_X, SS_GOAL_AREA_Y), 1));
}

/* An offset keeps its direction, and its length is squeezed to below 2. */
INLINE lanes say_offset(pen *out, pair offset, double range, lanes shown)
{
    lanes distance2 = dot(offset, offset);
    say_pair(out, offset, over(times(shown, 2), plus(root(distance2), range)));
    return distance2;
}

INLINE void say_other(pen *out, const scene *now, const robots *me, pair way, const robots *other)
{
    say_offset(out, from_to(now->ball, other->at), 20, other->playing);
    lanes apart2 = say_offset(out, seen_along(from_to(me->at, other->at), way), 15, other->playing);
    say(out, nearness(apart2, 12));
    say_pair(out, other->velocity, times(other->playing, 0.4));
}

INLINE void say_others(pen *out, const scene *now, const robots *me, lanes place, pair way)
{
    lanes in_our_area = all(0);
    lanes in_their_area = all(-1);
    for (int i = 0; i < LAST; i++) {
        robots mate;
        choose_robot(&mate, under(place, i + 0.5), &now->teams[0][i + 1], &now->teams[0][i]);
        if (i == 0 || i == LAST - 1) {
            say_other(out, now, me, way, &mate);
        } else {
            say_offset(out, from_to(now->ball, mate.at), 20, mate.playing);
            say_offset(out, seen_along(from_to(me->at, mate.at), way), 15, mate.playing);
        }
        in_our_area =
            add(in_our_area,
                plus(inside(from_our_end(mate.at), SS_PENALTY_AREA_X, SS_PENALTY_AREA_Y), 1));
        in_their_area = most(in_their_area, inside(mate.at, SS_GOAL_AREA_X, SS_GOAL_AREA_Y));
    }
    say(out, plus(times(in_our_area, 0.5), -1));
    say(out, plus(in_their_area, 1));
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        const robots *other = &now->teams[1][i];
        if (i == 2 || i == 3) {
            say_offset(out, from_to(now->ball, other->at), 20, other->playing);
            say_offset(out, seen_along(from_to(me->at, other->at), way), 15, other->playing);
            continue;
        }
        say_other(out, now, me, way, other);
        say(out, mul(other->playing, sub(all(1), other->liveliness)));
        if (i != 1)
            say_pair(out, turned_by(other->axis, other->axis), other->playing);
    }
}

/* Of the robot at a place in our sorted team. The place may differ from lane to lane. */
static void describe_robot(sight *to, const scene *now, lanes place)
{
    robots me = now->teams[0][0];
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        if (any(above(place, i - 0.5)))
            choose_robot(&me, above(place, i - 0.5), &now->teams[0][i], &me);
    pair to_ball = from_to(me.at, now->ball);
    pair axis = scaled(me.axis, signed_by(all(1), dot(me.axis, to_ball)));
    lanes time = meeting_time(now, &me);
    pair meeting = ball_after(now, times(least(time, all(LATEST_MEETING)), 0.8));
    pair way = unit(from_to(me.at, meeting));
    pair shot = unit(from_to(meeting, everywhere(SS_FIELD_X + 5, 0)));
    pair behind = from_to(me.at, along(meeting, shot, all(-RUN_UP)));
    note_way(to, UP_THE_FIELD, everywhere(1, 0), all(NO_STOP));
    note_way(to, AHEAD, axis, all(NO_STOP));
    note_way(to, TO_THE_BALL, way, all(NO_STOP));
    note_way(to, BEHIND_THE_BALL, unit(behind), length(behind));
    lanes detour = sub(all(1), dot(way, shot));
    pair later =
        ball_after(now, least(add(times(time, 0.9), times(detour, 7)), all(1.4 * LATEST_MEETING)));
    for (bearing arc = NEAR_ARC; arc <= FAR_ARC; arc++)
        note_way(to, arc,
                 arc_towards(&me, later, now->velocity,
                             everywhere(SS_FIELD_X, arc == NEAR_ARC ? AIM_Y : -AIM_Y)),
                 all(NO_STOP));
    note_guard(to, now, &me);
    store(to->place[0], me.at.x);
    store(to->place[1], me.at.y);
    store(to->signs[0], now->signs.x);
    store(to->signs[1], now->signs.y);
    store(to->robot, me.number);

    pen out = {to->features};
    say_ball(&out, now);
    say_self(&out, &me, axis);
    lanes distance2 = say_offset(&out, to_ball, 20, all(1));
    lanes near = nearness(distance2, 12);
    pair local = seen_along(to_ball, axis);
    pair closing = from_to(me.velocity, now->velocity);
    pair soon = seen_along(along(to_ball, closing, all(3)), axis);
    say(&out, near);
    say(&out, plus(times(root(distance2), 0.02), -1));
    say(&out, plus(least(times(local.x, 0.15), all(3)), -2));
    say(&out, within(times(local.y, 0.2), 2));
    say(&out, plus(between(times(soon.x, 0.15), -1, 3), -2));
    say(&out, within(times(soon.y, 0.2), 2));
    say_pair(&out, seen_along(closing, axis), times(near, 0.5));
    say_pair(&out, way, all(1));
    say_pair(&out, seen_along(axis, way), all(1.5));
    say_pair(&out, seen_along(me.velocity, way), all(0.5));
    say_pair(&out, seen_along(now->velocity, way), all(0.5));
    say_pair(&out, seen_along(shot, way), all(1.5));
    say_pair(&out, seen_along(shot, axis), near);
    say_pair(&out, seen_along(unit(from_to(meeting, everywhere(-SS_FIELD_X - 5, 0))), way), all(1));
    say_pair(&out, from_to(now->ball, meeting), all(0.04));
    say(&out, plus(least(times(time, 0.08), all(3)), -1.5));
    say(&out, within(times(sub(meeting_time(now, &now->teams[1][0]), time), 0.12), 1.5));
    say(&out, within(times(sub(meeting_time(now, &now->teams[0][0]), time), 0.12), 1.5));
    say(&out, where(under(place, 0.5), all(1.5)));
    say(&out, where(under(place, 1.5), all(1)));
    say(&out, within(times(sub(meeting_time(now, &now->teams[1][LAST]), time), 0.12), 1.5));
    const robots *keeper = &now->teams[1][LAST];
    say(&out, mul(keeper->keeper, within(times(keeper->at.y, 0.08), 2)));
    say(&out,
        mul(keeper->keeper, within(times(cross(shot, from_to(meeting, keeper->at)), 0.1), 2)));
    pair parting =
        along(from_to(me.at, keeper->at), from_to(me.velocity, keeper->velocity), all(3));
    say(&out, mul(keeper->keeper, nearness(dot(parting, parting), 10)));
    say_others(&out, now, &me, place, way);
    SS_ASSERT(out.next == to->features + FEATURES, "the features do not fill the inputs");
}

#endif
