/* What a robot sees, as the numbers that the networks read. The scales only bring each number near
 * to the range of -1 to 1. A stored network knows them by the names in observation.c, so an input
 * may be added but never changed. Each file that includes this makes THIS_KERNEL. */
#include <string.h>

#include "network/goal_line.h"
#include "network/mlp.h"
#include "network/observation.h"

#define DEFENDER_X (-84.0)
#define AIM_Y 12.0
#define LURKING_X 82.0
#define CROSS_X 92.0
#define PASS_LEAD 5.0 /* Cycles. */
#define AMPLE_ROOM 16.0
#define RUN_UP 13.0
#define USUAL_THRUST 0.22
#define LATEST_MEETING 25.0

typedef struct pen {
    float (*next)[LANES];
} pen;

INLINE void select_robot(seen_robot *to, wide mask, const seen_robot *yes, const seen_robot *no)
{
    for (int i = 0; i < (int)(sizeof *to / sizeof(wide)); i++)
        ((wide *)to)[i] = select_w(mask, ((const wide *)yes)[i], ((const wide *)no)[i]);
}

KERNEL void sort_team(seen_robot team[SS_TEAM_SIZE], wide_vec ball)
{
    static const int swaps[][2] = {{0, 3}, {1, 4}, {0, 2}, {1, 3}, {0, 1},
                                   {2, 4}, {1, 2}, {3, 4}, {2, 3}};
    wide keys[SS_TEAM_SIZE];
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        wide_vec way = from_to(team[i].at, ball);
        keys[i] = add_w(dot(way, way), times(team[i].is.keeper, 1e8));
    }
    for (int i = 0; i < COUNT_OF(swaps); i++) {
        int a = swaps[i][0];
        int b = swaps[i][1];
        wide wrong = less_w(keys[b], keys[a]);
        if (!any(wrong))
            continue;
        seen_robot first = team[a];
        select_robot(&team[a], wrong, &team[b], &first);
        select_robot(&team[b], wrong, &first, &team[b]);
        wide nearer = min_w(keys[a], keys[b]);
        keys[b] = max_w(keys[a], keys[b]);
        keys[a] = nearer;
    }
}

INLINE void mirror_robot(seen_robot *robot, wide_vec signs)
{
    robot->at = mirrored(robot->at, signs);
    robot->velocity = mirrored(robot->velocity, signs);
    robot->axis = mirrored(robot->axis, signs);
    robot->turn_rate = signed_by(signed_by(robot->turn_rate, signs.x), signs.y);
}

KERNEL void arrange(side_view *to, const wide_states *states)
{
    const wide_worlds *from = &states->worlds;
    to->signs = (wide_vec){splat(1), signed_by(splat(1), from->ball.y)};
    to->ball = mirrored(from->ball, to->signs);
    to->velocity = mirrored(from->velocity, to->signs);
    to->roll = mirrored(from->roll, to->signs);
    for (int i = 0; i < SS_ROBOTS; i++) {
        const wide_robot *body = &from->robots[i];
        to->teams[i / SS_TEAM_SIZE][i % SS_TEAM_SIZE] =
            (seen_robot){body->at, body->velocity, body->axis, body->turn_rate, states->traits[i]};
    }
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            mirror_robot(&to->teams[side][i], to->signs);
        sort_team(to->teams[side], to->ball);
    }
    to->game = states->game;
    wide_vec moved = from_to(to->game.stalled_at, from->ball);
    to->game.stall =
        and_w(under(dot(moved, moved), STALL_DISTANCE * STALL_DISTANCE), to->game.stall);
}

KERNEL void change_sides(side_view *now)
{
    wide_vec across = splat_vec(-1, 1);
    now->signs = mirrored(now->signs, across);
    now->ball = mirrored(now->ball, across);
    now->velocity = mirrored(now->velocity, across);
    now->roll = mirrored(now->roll, across);
    now->game.kick = neg_w(now->game.kick);
    now->game.territory = neg_w(now->game.territory);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        seen_robot ours = now->teams[0][i];
        now->teams[0][i] = now->teams[1][i];
        now->teams[1][i] = ours;
        mirror_robot(&now->teams[0][i], across);
        mirror_robot(&now->teams[1][i], across);
    }
}

INLINE void say(pen *out, wide value)
{
    store_w(*out->next++, value);
}

INLINE void say_pair(pen *out, wide_vec value, wide scale)
{
    say(out, mul_w(value.x, scale));
    say(out, mul_w(value.y, scale));
}

/* 2 at no distance, and 1 at `range`. */
INLINE wide nearness(wide distance2, double range)
{
    return div_w(splat(2 * range * range), plus(distance2, range * range));
}

/* From -1 to 1 across a border. */
INLINE wide inside(wide_vec at, double near_x, double half_width)
{
    return within(times(min_w(plus(at.x, -near_x), sub_w(splat(half_width), abs_w(at.y))), 0.125),
                  1);
}

INLINE wide in_penalty_area(wide_vec at)
{
    return plus(inside(at, SS_PENALTY_AREA_X, SS_PENALTY_AREA_Y), 1);
}

INLINE wide bounced(wide at, double wall)
{
    return sub_w(at, times(sub_w(at, within(at, wall)), 1.45));
}

/* The linear prediction, folded at the walls. */
INLINE wide_vec ball_after(const side_view *now, wide cycles)
{
    wide_vec at = along(now->ball, now->velocity, cycles);
    return (wide_vec){bounced(at.x, SS_FIELD_X - SS_BALL_RADIUS),
                      bounced(at.y, SS_FIELD_Y - SS_BALL_RADIUS)};
}

/* Roughly when a robot can touch the ball. */
INLINE wide meeting_time(const side_view *now, const seen_robot *robot)
{
    wide_vec way = from_to(robot->at, now->ball);
    wide distance = length(way);
    wide closing = div_w(dot(from_to(now->velocity, robot->velocity), way), distance);
    wide gap = max_w(plus(distance, -BODY_REACH), splat(0));
    return times(
        sub_w(sqrt_w(add_w(mul_w(closing, closing), times(gap, 2 * USUAL_THRUST))), closing),
        1 / USUAL_THRUST);
}

INLINE void note_pair(float to[2][LANES], wide_vec pair)
{
    store_w(to[0], pair.x);
    store_w(to[1], pair.y);
}

INLINE void note_way(observation *to, bearing which, wide_vec direction, wide reach)
{
    note_pair(to->ways[which], direction);
    store_w(to->reaches[which], reach);
}

/* A robot that is near the line of a place slides along it, and aims a little way down it. */
INLINE void note_slide(observation *to, bearing which, const seen_robot *me, wide_vec place)
{
    wide_vec offset = from_to(me->at, place);
    wide in_lane = less_w(abs_w(offset.x), plus(times(abs_w(offset.y), 0.3), 2));
    wide_vec direction = unit((wide_vec){
        offset.x,
        select_w(in_lane, signed_by(max_w(abs_w(offset.y), splat(8)), offset.y), offset.y)});
    note_way(to, which, direction, dot(offset, direction));
}

INLINE void note_slides(observation *to, const side_view *now, const seen_robot *me)
{
    wide keeps = above(me->is.keeper, 0);
    note_slide(
        to, TO_GUARD, me,
        (wide_vec){select_w(keeps, splat(KEEPER_LINE), splat(DEFENDER_X)),
                   select_w(keeps, within(crossing_y(now->ball, now->velocity, KEEPER_LINE), 18),
                            within(crossing_y(now->ball, now->velocity, DEFENDER_X), 34))});
    note_slide(to, TO_SHADOW, me, (wide_vec){me->at.x, ball_after(now, splat(PASS_LEAD)).y});
    wide_vec lurk = from_to(me->at, splat_vec(LURKING_X, 0));
    note_way(to, TO_LURK, unit(lurk), length(lurk));
}

/* A little ahead of the next team-mate, so that it comes from behind the ball. */
INLINE wide_vec pass_aim(const seen_robot mates[LAST])
{
    wide_vec going = along(mates->at, mates->velocity, splat(PASS_LEAD));
    return (wide_vec){plus(going.x, RUN_UP), going.y};
}

INLINE void say_ball(pen *out, const side_view *now)
{
    wide_vec ball = now->ball;
    wide_vec to_theirs = from_to(ball, splat_vec(SS_FIELD_X, 0));
    wide_vec to_ours = from_to(ball, splat_vec(-SS_FIELD_X, 0));
    say(out, times(ball.x, 1.0 / 70));
    say(out, plus(times(ball.y, 1.0 / 35), -1.2));
    say_pair(out, now->velocity, splat(0.5));
    say_pair(out, from_to(now->velocity, now->roll), times(sub_w(splat(1), now->game.v5), 0.5));
    say(out, max_w(times(plus(ball.y, 15 - SS_FIELD_Y), 0.125), splat(0)));
    say(out, max_w(times(plus(abs_w(ball.x), 15 - SS_FIELD_X), 0.125), splat(0)));
    say(out, within(times(plus(ball.y, -SS_GOAL_Y), 0.1), 1));
    say(out, nearness(dot(to_theirs, to_theirs), 30));
    say(out, nearness(dot(to_ours, to_ours), 30));
    say(out, within(times(crossing_y(ball, now->velocity, KEEPER_LINE), 0.05), 2));
    say(out,
        within(times(crossing_y(from_our_end(ball), from_our_end(now->velocity), KEEPER_LINE - 6),
                     0.05),
               2));
    say(out, plus(now->game.v5, -0.5));
    say(out, now->game.kick);
    say(out, mul_w(abs_w(now->game.kick),
                   max_w(plus(times(now->game.kick_cycles, -0.03), 2), splat(0))));
    say(out, times(min_w(now->game.delay, splat(4)), 0.25));
}

INLINE void say_self(pen *out, const seen_robot *me, wide_vec axis)
{
    say_pair(out, me->at, splat(1.0 / 60));
    say_pair(out, me->velocity, splat(0.5));
    say_pair(out, axis, splat(1));
    say_pair(out, turned_by(axis, axis), splat(1));
    say(out, times(me->turn_rate, 2));
    say(out, times(dot(me->velocity, axis), 0.5));
    say(out, max_w(times(plus(abs_w(me->at.y), 15 - SS_FIELD_Y), 0.125), splat(0)));
    say(out, max_w(times(plus(abs_w(me->at.x), 15 - SS_FIELD_X), 0.125), splat(0)));
    say(out, times(me->is.keeper, 2));
    say(out, plus(inside(from_our_end(me->at), SS_GOAL_AREA_X, SS_GOAL_AREA_Y), 1));
    say(out, in_penalty_area(from_our_end(me->at)));
    say(out, plus(inside(me->at, SS_GOAL_AREA_X, SS_GOAL_AREA_Y), 1));
}

/* An offset keeps its direction, and its length is squeezed to below 2. */
INLINE wide say_offset(pen *out, wide_vec offset, double range, wide shown)
{
    wide distance2 = dot(offset, offset);
    say_pair(out, offset, div_w(times(shown, 2), plus(sqrt_w(distance2), range)));
    return distance2;
}

INLINE void say_place(pen *out, const side_view *now, const seen_robot *me, wide_vec way,
                      const seen_robot *other)
{
    say_offset(out, from_to(now->ball, other->at), 20, other->is.playing);
    say_offset(out, seen_along(from_to(me->at, other->at), way), 15, other->is.playing);
}

INLINE void say_motion(pen *out, const seen_robot *me, const seen_robot *other)
{
    wide_vec apart = from_to(me->at, other->at);
    say(out, nearness(dot(apart, apart), 12));
    say_pair(out, other->velocity, times(other->is.playing, 0.4));
}

INLINE void say_others(pen *out, const side_view *now, const seen_robot *me,
                       const seen_robot mates[LAST], wide_vec way)
{
    wide in_our_area = splat(0);
    wide in_their_area = splat(-1);
    for (int i = 0; i < LAST; i++) {
        say_place(out, now, me, way, &mates[i]);
        if (i == 0 || i == LAST - 1)
            say_motion(out, me, &mates[i]);
        in_our_area = add_w(in_our_area, in_penalty_area(from_our_end(mates[i].at)));
        in_their_area = max_w(in_their_area, inside(mates[i].at, SS_GOAL_AREA_X, SS_GOAL_AREA_Y));
    }
    say(out, plus(times(in_our_area, 0.5), -1));
    say(out, plus(in_their_area, 1));
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        const seen_robot *other = &now->teams[1][i];
        say_place(out, now, me, way, other);
        if (i == 2 || i == 3)
            continue;
        say_motion(out, me, other);
        say(out, mul_w(other->is.playing, sub_w(splat(1), other->is.liveliness)));
        if (i != 1)
            say_pair(out, turned_by(other->axis, other->axis), other->is.playing);
    }
}

/* How far the opponents stand from a path, from -1 on it to 1 well clear of it. */
INLINE void say_room(pen *out, const side_view *now, wide_vec from, wide_vec to)
{
    wide_vec path = from_to(from, to);
    wide scale = div_w(splat(1), plus(dot(path, path), 1));
    wide least = splat(AMPLE_ROOM * AMPLE_ROOM);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        wide_vec at = from_to(from, now->teams[1][i].at);
        wide_vec off = along(at, path, neg_w(clamp_w(mul_w(dot(at, path), scale), 0, 1)));
        least = min_w(least, dot(off, off));
    }
    say(out, plus(times(sqrt_w(least), 2 / AMPLE_ROOM), -1));
}

/* What a close fight, a shot and a pass turn on. */
INLINE void say_details(pen *out, const side_view *now, const seen_robot *me,
                        const seen_robot mates[LAST], wide_vec axis, wide_vec meeting)
{
    say_motion(out, me, &mates[1]);
    say_motion(out, me, &now->teams[1][2]);
    say_motion(out, me, &now->teams[1][3]);
    say_pair(out, turned_by(mates->axis, mates->axis), mates->is.playing);
    for (int i = 0; i < SS_TEAM_SIZE; i += LAST) {
        const seen_robot *other = &now->teams[1][i];
        say_offset(out, seen_along(from_to(me->at, other->at), axis), 10, other->is.playing);
        say(out, times(mul_w(other->turn_rate, other->is.playing), 2));
    }
    say_room(out, now, meeting, splat_vec(SS_FIELD_X, AIM_Y));
    say_room(out, now, meeting, splat_vec(SS_FIELD_X, -AIM_Y));
    say_room(out, now, now->ball, along(now->ball, now->velocity, splat(LATEST_MEETING)));
    say_room(out, now, meeting, pass_aim(mates));
    say_offset(out, seen_along(from_to(meeting, pass_aim(mates)), unit(from_to(me->at, meeting))),
               20, mates->is.playing);
    say_offset(out, from_to(splat_vec(SS_FIELD_X, SS_GOAL_Y), now->ball), 8, splat(1));
    const seen_robot *keeper = &now->teams[1][LAST];
    wide crossing = crossing_y(from_our_end(now->ball), from_our_end(now->velocity), KEEPER_LINE);
    wide keeper_y = add_w(keeper->at.y, times(keeper->velocity.y, PASS_LEAD));
    say(out, mul_w(keeper->is.keeper, within(times(sub_w(crossing, keeper_y), 0.1), 2)));
}

/* How the match stands, and what the referee's calls turn on. */
INLINE void say_refereeing(pen *out, const side_view *now, const seen_robot *me,
                           const seen_robot mates[LAST])
{
    wide in_their_area = splat(0);
    wide in_our_area = splat(-1);
    for (const seen_robot *mate = mates; mate < mates + LAST; mate++) {
        in_their_area = add_w(in_their_area, in_penalty_area(mate->at));
        in_our_area =
            max_w(in_our_area, inside(from_our_end(mate->at), SS_GOAL_AREA_X, SS_GOAL_AREA_Y));
    }
    say(out, min_w(times(now->game.stall, 0.025), splat(3)));
    say(out, times(now->game.territory, 3));
    say(out, in_penalty_area(now->ball));
    say(out, in_penalty_area(me->at));
    say(out, times(in_their_area, 0.5));
    say(out, in_our_area);
}

/* As whole numbers, and with a row for each lane. A robot that does not play sees nothing. */
INLINE void write_rows(observation *to, float inputs[INPUTS][LANES], wide shown)
{
    wide scale = and_w(shown, splat(INPUT_STEPS));
    for (int i = 0; i < INPUTS; i += 2) {
        float pairs[LANES];
        store_w(pairs, packed(within(mul_w(load_w(inputs[i]), scale), INT16_MAX),
                              within(mul_w(load_w(inputs[i + 1]), scale), INT16_MAX)));
        for (int lane = 0; lane < LANES; lane++)
            memcpy(&to->inputs[lane][i], &pairs[lane], sizeof *pairs);
    }
}

KERNEL void observe(observation *to, const side_view *now, const float places[LANES])
{
    wide place = load_w(places);
    seen_robot me = now->teams[0][0];
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        if (any(above(place, i - 0.5)))
            select_robot(&me, above(place, i - 0.5), &now->teams[0][i], &me);
    seen_robot mates[LAST];
    for (int i = 0; i < LAST; i++)
        select_robot(&mates[i], under(place, i + 0.5), &now->teams[0][i + 1], &now->teams[0][i]);
    wide_vec to_ball = from_to(me.at, now->ball);
    wide_vec axis = scaled(me.axis, signed_by(splat(1), dot(me.axis, to_ball)));
    wide time = meeting_time(now, &me);
    wide_vec meeting = ball_after(now, times(min_w(time, splat(LATEST_MEETING)), 0.8));
    wide_vec way = unit(from_to(me.at, meeting));
    wide_vec shot = unit(from_to(meeting, splat_vec(SS_FIELD_X + 5, 0)));
    wide_vec behind = from_to(me.at, along(meeting, shot, splat(-RUN_UP)));
    note_way(to, UP_THE_FIELD, splat_vec(1, 0), splat(NO_STOP));
    note_way(to, AHEAD, axis, splat(NO_STOP));
    note_way(to, TO_THE_BALL, way, splat(NO_STOP));
    note_way(to, BEHIND_THE_BALL, unit(behind), length(behind));
    wide detour = sub_w(splat(1), dot(way, shot));
    wide_vec later = ball_after(
        now, min_w(add_w(times(time, 0.9), times(detour, 7)), splat(1.4 * LATEST_MEETING)));
    note_way(to, NEAR_ARC, splat_vec(SS_FIELD_X, AIM_Y), splat(NO_STOP));
    note_way(to, FAR_ARC, splat_vec(SS_FIELD_X, -AIM_Y), splat(NO_STOP));
    note_way(to, PASS_ARC, pass_aim(mates), splat(NO_STOP));
    note_way(to, CROSS_ARC, splat_vec(CROSS_X, -AIM_Y), splat(NO_STOP));
    note_slides(to, now, &me);
    note_pair(to->meeting, later);
    note_pair(to->ball_velocity, now->velocity);
    note_pair(to->place, me.at);
    note_pair(to->signs, now->signs);
    store_w(to->speed, length(me.velocity));
    store_w(to->robot, me.is.number);

    float inputs[INPUTS][LANES];
    pen out = {inputs};
    say_ball(&out, now);
    say_self(&out, &me, axis);
    wide distance2 = say_offset(&out, to_ball, 20, splat(1));
    wide near = nearness(distance2, 12);
    wide_vec local = seen_along(to_ball, axis);
    wide_vec closing = from_to(me.velocity, now->velocity);
    wide_vec soon = seen_along(along(to_ball, closing, splat(3)), axis);
    say(&out, near);
    say(&out, plus(times(sqrt_w(distance2), 0.02), -1));
    say(&out, plus(min_w(times(local.x, 0.15), splat(3)), -2));
    say(&out, within(times(local.y, 0.2), 2));
    say(&out, plus(clamp_w(times(soon.x, 0.15), -1, 3), -2));
    say(&out, within(times(soon.y, 0.2), 2));
    say_pair(&out, seen_along(closing, axis), times(near, 0.5));
    say_pair(&out, way, splat(1));
    say_pair(&out, seen_along(axis, way), splat(1.5));
    say_pair(&out, seen_along(me.velocity, way), splat(0.5));
    say_pair(&out, seen_along(now->velocity, way), splat(0.5));
    say_pair(&out, seen_along(shot, way), splat(1.5));
    say_pair(&out, seen_along(shot, axis), near);
    say_pair(&out, seen_along(unit(from_to(meeting, splat_vec(-SS_FIELD_X - 5, 0))), way),
             splat(1));
    say_pair(&out, from_to(now->ball, meeting), splat(0.04));
    say(&out, plus(min_w(times(time, 0.08), splat(3)), -1.5));
    say(&out, within(times(sub_w(meeting_time(now, &now->teams[1][0]), time), 0.12), 1.5));
    say(&out, within(times(sub_w(meeting_time(now, &now->teams[0][0]), time), 0.12), 1.5));
    say(&out, and_w(under(place, 0.5), splat(1.5)));
    say(&out, and_w(under(place, 1.5), splat(1)));
    say(&out, within(times(sub_w(meeting_time(now, &now->teams[1][LAST]), time), 0.12), 1.5));
    const seen_robot *keeper = &now->teams[1][LAST];
    say(&out, mul_w(keeper->is.keeper, within(times(keeper->at.y, 0.08), 2)));
    say(&out,
        mul_w(keeper->is.keeper, within(times(cross(shot, from_to(meeting, keeper->at)), 0.1), 2)));
    wide_vec parting =
        along(from_to(me.at, keeper->at), from_to(me.velocity, keeper->velocity), splat(3));
    say(&out, mul_w(keeper->is.keeper, nearness(dot(parting, parting), 10)));
    say_others(&out, now, &me, mates, way);
    say_details(&out, now, &me, mates, axis, meeting);
    say_refereeing(&out, now, &me, mates);
    SS_ASSERT(out.next == inputs + INPUTS, "an input is missing");
    write_rows(to, inputs, above(me.is.number, NOBODY));
}

const observer THIS_KERNEL = {arrange, change_sides, observe};
