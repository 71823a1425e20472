/* The last check on the commands of robots that the planner does not drive. */
#include <simurosot/drive.h>

#include "game/fouls.h"
#include "physics/outline.h"
#include "plan/memory.h"
#include "skills/steer.h"

/* A robot that brakes next cycle runs on for so many cycles' worth. */
#define STOPPING_CYCLES 1.2
#define JOINING_CYCLES 3.0 /* The same with time to spare, as Simuro5v5's robots brake softly. */
#define SHOVING_RANGE 11.0
/* Simuro5v5 calls one defender too many at once, so it waits a shove away from the area. */
#define ROOM_FOR_A_SHOVE 7.0
#define CREEP_INWARDS 0.05 /* cm. A robot that moves less than these only slides along an area. */
#define CREEP_SIDEWAYS 0.3
#define AWAY_FROM_GOAL ss_xy(-0.5, 0) /* Leans a retreat, so that it ends at no wall. */
#define SWERVE_AWAY 0.5
#define LUNGING_RANGE 16.0
#define LUNGE 0.6      /* Of its thrust, that their keeper is feared to use. */
#define AREA_SIDE 0.83 /* Beyond this share of the half width, the side is the short way out. */
#define SIDEWAYS_EXIT 1.5
#define TOUCHING_MATE 10.5
#define WALL_MARGIN 0.5
#define BALL_MARGIN 0.51
#define AREA_MARGIN 2.0 /* For a robot on the move; half of it will do for one that stands. */

enum {
    KEEPER_LOOK_AHEAD = 5
};

/* The distance between centres at which a robot that faced the point would be as near to it. */
static inline double face_on_distance(const ss_robot *body, ss_vec point)
{
    return SS_ROBOT_SIDE / 2 + gap_to_body(pose_of(body), SS_ROBOT_SIDE / 2, point);
}

/* A robot near a team-mate who is on the ball at a wall. */
static inline bool backs_up_at_wall(const situation *now, ss_vec ball, ss_vec robot, ss_vec mate)
{
    if (squared_distance(mate, ball) >= square(now->book->on_the_ball + BALL_MARGIN) ||
        squared_distance(robot, mate) >= square(TOUCHING_MATE))
        return false;
    bool in_one[2] = {false, false};
    for (strip which = END_STRIP; which <= SIDE_STRIP; which++)
        for (int i = 0; i < 2 && in_strip(now->book, which, ball, ball, WALL_MARGIN); i++)
            in_one[i] |= in_strip(now->book, which, i ? mate : robot, ball, WALL_MARGIN);
    return in_one[0] && in_one[1];
}

static ss_wheels leave_area(const ss_physics *physics, const ss_robot *robot, double half_width)
{
    bool by_the_side = fabs(robot->position.y) > AREA_SIDE * half_width;
    return ss_drive_along(physics, robot,
                          ss_xy(1, by_the_side ? SIDEWAYS_EXIT * sign_of(robot->position.y) : 0),
                          SS_FULL_SPEED);
}

/* The field players nearest the ball have the places in our penalty area. */
static bool may_enter_penalty_area(const situation *now, int robot)
{
    bool inside = in_our_penalty_area(robot_of(now, robot)->position, 0);
    int ahead = 0;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        ahead += i != robot && i != now->keeper &&
                 in_our_penalty_area(drifted(robot_of(now, i), 2), AREA_MARGIN / 2) &&
                 (!inside || now->arrivals[i] < now->arrivals[robot]);
    return ahead + 2 < now->book->penalty_area_limit; /* With the keeper and this one. */
}

static bool troubles_a_mate(const situation *now, int robot, ss_vec to)
{
    ss_vec from = robot_of(now, robot)->position;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_vec mate = drifted(robot_of(now, i), 1);
        ss_vec push = ss_sub(mate, to);
        if (i == robot || ss_length(push) > SHOVING_RANGE || ss_dot(ss_sub(to, from), push) <= 0)
            continue;
        if ((i != now->keeper &&
             in_our_goal_area(ss_along(mate, ss_unit(push), SS_ROBOT_SIDE), 0)) ||
            backs_up_at_wall(now, now->forecast.path[1], to, mate))
            return true;
    }
    return false;
}

static ss_wheels avoid_crowding(const situation *now, int robot, ss_wheels wheels)
{
    const ss_robot *body = robot_of(now, robot);
    bool may_enter = may_enter_penalty_area(now, robot);
    double room = now->book->allowance == 0 ? ROOM_FOR_A_SHOVE : 0;
    if (in_our_goal_area(body->position, AREA_MARGIN / 2) ||
        (!may_enter && in_our_penalty_area(body->position, room + AREA_MARGIN / 2)))
        return leave_area(now->physics, body, may_enter ? SS_GOAL_AREA_Y : SS_PENALTY_AREA_Y);
    ss_robot next = *body;
    ss_robot_step(now->physics, &next, wheels);
    ss_vec stop = ss_along(next.position, next.velocity, STOPPING_CYCLES);
    bool fouls = in_our_goal_area(stop, AREA_MARGIN) ||
                 (!may_enter && in_our_penalty_area(stop, room + AREA_MARGIN));
    bool closing = stop.x < body->position.x - CREEP_INWARDS ||
                   fabs(stop.y) < fabs(body->position.y) - CREEP_SIDEWAYS;
    return (fouls && closing) || troubles_a_mate(now, robot, stop) ? (ss_wheels){0, 0} : wheels;
}

/* Simuro5v5 calls a second attacker in their goal area at once. The Middle League waits. */
static ss_wheels avoid_joining(const situation *now, int robot, ss_wheels wheels)
{
    const ss_robot *body = robot_of(now, robot);
    ss_robot next = *body;
    ss_robot_step(now->physics, &next, wheels);
    ss_vec stop = turned(ss_along(next.position, next.velocity, JOINING_CYCLES));
    if (now->book->allowance > 0 || !in_our_goal_area(stop, AREA_MARGIN / 2) ||
        in_our_goal_area(turned(body->position), 0))
        return wheels;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        const ss_robot *mate = robot_of(now, i);
        bool first = now->arrivals[i] < now->arrivals[robot] + (i < robot);
        if (i != robot &&
            (in_our_goal_area(turned(mate->position), 0) ||
             (first && in_our_goal_area(turned(drifted(mate, KEEPER_LOOK_AHEAD)), 0))))
            return (ss_wheels){0, 0};
    }
    return wheels;
}

/* The nearest to a point that their keeper may be. It may lunge at a ball that is beside it. */
static ss_vec keeper_towards(const situation *now, ss_vec point, int t)
{
    const ss_robot *keeper = robot_of(now, now->their_keeper);
    ss_vec axis = ss_direction(keeper->heading);
    ss_vec there = ss_along(keeper->position, keeper->velocity, t);
    if (ss_distance(now->ball, keeper->position) > LUNGING_RANGE)
        return there;
    double thrust = LUNGE * now->physics->speed_gain * SS_WHEEL_MAX;
    return ss_along(there, axis, limit(ss_dot(ss_sub(point, there), axis), thrust * t * t / 2));
}

/* A robot brakes with face 0, and otherwise drives off with that face. */
static ss_wheels escape(const situation *now, const ss_robot *body, int face)
{
    if (face == 0)
        return (ss_wheels){0, 0};
    ss_vec apart = ss_sub(body->position, robot_of(now, now->their_keeper)->position);
    ss_vec axis = direction_of_wrapped(body->heading);
    ss_vec away = ss_add(ss_unit(apart), AWAY_FROM_GOAL);
    return steer(now->physics, body, axis, face,
                 ss_unit(ss_along(ss_scale(axis, face), away, SWERVE_AWAY)), SS_FULL_SPEED, 0);
}

/* How near their keeper a robot comes that obeys one command and then escapes. */
static double room_left(const situation *now, ss_robot body, ss_wheels wheels, int face)
{
    double least = SS_FIELD_X;
    for (int t = 1; t <= KEEPER_LOOK_AHEAD && now->forecast.path[t].x < SS_FIELD_X; t++) {
        ss_robot_step(now->physics, &body, wheels);
        body.position.x = lesser(body.position.x, SS_FIELD_X - SS_ROBOT_SIDE / 2);
        ss_vec keeper = keeper_towards(now, body.position, t);
        if (charges_are_called(now->book, now->forecast.path[t], keeper, AREA_MARGIN))
            least = lesser(least, face_on_distance(&body, keeper));
        wheels = escape(now, &body, face);
    }
    return least;
}

/* Their keeper may run into a robot that stands still, and that is a charge too. */
static ss_wheels avoid_charging(const situation *now, int robot, ss_wheels wheels)
{
    static const int faces[] = {0, 1, -1};
    const ss_robot *body = robot_of(now, robot);
    if (ss_distance(body->position, robot_of(now, now->their_keeper)->position) > SS_PENALTY_AREA_Y)
        return wheels;
    double most = 0;
    for (int i = 0; i < COUNT_OF(faces); i++)
        most = greater(most, room_left(now, *body, wheels, faces[i]));
    for (int i = 0; i < COUNT_OF(faces) && most < now->tuning.keeper_room; i++) {
        ss_wheels flight = escape(now, body, faces[i]);
        double room = room_left(now, *body, flight, faces[i]);
        if (room > most) {
            most = room;
            wheels = flight;
        }
    }
    return wheels;
}

void ss_avoid_fouls(ss_skills *skills, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    const situation *now = ss_survey(skills, view);
    bool all_planned = (now->state.playing & ALL_OURS) == skills->asked;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        if (now->state.kick && !plays(now, i))
            wheels[i] = (ss_wheels){0, 0};
        if (now->state.kick || i == now->keeper || !plays(now, i) || all_planned)
            continue;
        wheels[i] = avoid_joining(now, i, avoid_crowding(now, i, wheels[i]));
        if (now->their_keeper != NOBODY && !has(skills->asked, i))
            wheels[i] = avoid_charging(now, i, wheels[i]);
    }
}
