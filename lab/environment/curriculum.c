#include "environment/curriculum.h"

#include <simurosot/drive.h>

#include "core/frame.h"
#include "core/restart.h"

#define ROOM 11.3   /* Between two robots' centres, so that they do not touch... */
#define ABREAST 8.6 /* ...or if they face the same way. */

static ss_vec around(ss_random *random, ss_vec centre, double radius)
{
    ss_vec direction = ss_direction(spread(random, SS_PI));
    return ss_along(centre, direction, ss_random_between(random, 0, radius));
}

static bool is_free(const ss_world *world, ss_vec at, double room)
{
    for (int i = 0; i < SS_ROBOTS; i++)
        if (ss_distance(world->robots[i].position, at) < room)
            return false;
    return ss_distance(world->ball.position, at) > 0.72 * room &&
           fabs(at.x) < SS_FIELD_X - 0.5 * room && fabs(at.y) < SS_FIELD_Y - 0.5 * room &&
           fabs(at.x) + fabs(at.y) < 180;
}

/* Field players keep out of the areas, where they would foul at once. */
static void put_near(ss_world *world, ss_random *random, int robot, ss_vec centre, double radius)
{
    for (int tries = 0; !ss_on_field(world->robots[robot].position); tries++) {
        ss_vec at = around(random, centre, radius + tries);
        bool in_area = fabs(at.x) > SS_GOAL_AREA_X - 4 && fabs(at.y) < SS_GOAL_AREA_Y + 4;
        if (!is_free(world, at, ROOM) || (robot % SS_TEAM_SIZE && in_area))
            continue;
        double heading =
            robot % SS_TEAM_SIZE ? spread(random, SS_PI) : SS_PI / 2 + spread(random, 0.3);
        world->robots[robot] = (ss_robot){at, heading};
    }
}

static void fill_team(ss_world *world, ss_random *random, int side, int field_players, bool keeper)
{
    ss_vec goal = {side ? 104 : -104, spread(random, 15)};
    if (keeper)
        put_near(world, random, side * SS_TEAM_SIZE, goal, by_chance(random, 0.9) ? 1 : 30);
    for (int i = 1; i <= field_players; i++) {
        ss_vec centre =
            ss_along(world->ball.position, ss_sub(goal, world->ball.position), 0.12 * (i - 1));
        put_near(world, random, side * SS_TEAM_SIZE + i, centre, 15 + 18 * i);
    }
}

static void roll_ball(ss_ball *ball, ss_random *random, bool at_goal)
{
    ss_vec aim = {SS_FIELD_X * sign_of(ball->position.x), spread(random, 22)};
    ss_vec velocity = around(random, ss_xy(0, 0), by_chance(random, 0.5) ? 0.5 : 3.5);
    if (at_goal)
        velocity =
            ss_scale(ss_unit(ss_sub(aim, ball->position)), ss_random_between(random, 1, 6.5));
    ball->velocity = ball->roll = velocity;
}

/* The ball on a side wall or on their end wall, and one or two robots between it and their goal. */
static void block_ball(drawn_start *made, ss_random *random)
{
    ss_world *world = &made->world;
    double side = by_chance(random, 0.5) ? 1 : -1;
    bool at_end = by_chance(random, 0.8);
    double gap = ss_random_between(random, 2.7, 5);
    ss_vec onward = at_end ? ss_xy(0, -side) : ss_xy(1, 0);
    ss_vec inward = at_end ? ss_xy(-1, 0) : ss_xy(0, -side);
    ss_vec wall =
        at_end ? ss_xy(SS_FIELD_X, side * (30 + 40 * square(ss_random_between(random, 0, 1))))
               : ss_xy(spread(random, 75), side * SS_FIELD_Y);
    world->ball.position = ss_along(wall, inward, gap);
    ss_vec at = ss_along(ss_along(wall, inward, ss_random_between(random, 4.6, 7)), onward,
                         ss_random_between(random, 6.8, 12));
    int first = at_end && fabs(at.y) < 40 ? SS_TEAM_SIZE : SS_TEAM_SIZE + 1;
    world->robots[first] = (ss_robot){at, ss_angle(onward) + spread(random, 0.1)};
    plain_robot *robots = made->habits.robots;
    if (robots[first - SS_TEAM_SIZE].does == NO_HABIT || by_chance(random, 0.3))
        robots[first - SS_TEAM_SIZE].does = by_chance(random, 0.75) ? PARKS : RAMS;
    if (by_chance(random, 0.5)) {
        ss_vec beside = ss_along(at, at_end || by_chance(random, 0.5) ? inward : onward,
                                 ss_random_between(random, 9, 13));
        world->robots[SS_TEAM_SIZE + 2] = (ss_robot){beside, ss_angle(onward)};
        robots[2].does = PARKS;
    }
}

static void take_stations(drawn_start *made, ss_random *random)
{
    ss_world *world = &made->world;
    ss_world as_blue_sees_it = ss_turned_world(world);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        const plain_robot *robot = &made->habits.robots[i];
        ss_pose station = station_of(robot, &as_blue_sees_it, i);
        ss_vec at = around(random, turned(station.position), 1);
        if ((robot->does == SLIDES || robot->does == BLOCKS) && by_chance(random, 0.8) &&
            !ss_on_field(world->robots[SS_TEAM_SIZE + i].position) && is_free(world, at, ABREAST))
            world->robots[SS_TEAM_SIZE + i] = (ss_robot){at, station.heading};
    }
}

static start_kind random_kind(ss_random *random, double replays)
{
    static const double weights[REPLAY] = {15, 16, 8, 7, 7, 9};
    double total = 0;
    for (int i = 0; i < REPLAY; i++)
        total += weights[i];
    double draw = ss_random_between(random, 0, 1);
    start_kind kind = OPEN_PLAY;
    while (kind < REPLAY && (draw -= (1 - replays) * weights[kind] / total) > 0)
        kind++;
    return kind;
}

drawn_start draw_start(ss_random *random, const curriculum *course, const defence *habits,
                       bool full_teams)
{
    static const int cycles[START_KINDS] = {800, 160, 400, 400, 80, 100, 140};
    drawn_start made = {random_kind(random, course->replays), .habits = *habits};
    made.cycles = cycles[made.kind];
    ss_restart_kind kind = made.kind == SET_PIECE ? (ss_restart_kind)pick(random, SS_SHOOT_OUT)
                           : made.kind == PENALTY ? SS_PENALTY
                                                  : SS_SHOOT_OUT;
    bool ours = by_chance(random, made.kind == SET_PIECE ? 0.5 : 0.8);
    made.restart = make_restart(kind, ours, spread(random, 1));
    made.blue_speed =
        by_chance(random, course->handicaps) ? ss_random_between(random, 0.2, 2.2) : SS_FULL_SPEED;

    ss_world *world = &made.world;
    for (int i = 0; i < SS_ROBOTS; i++)
        world->robots[i].position = ss_xy(20.0 * i, 1000);
    if (made.kind == BLOCKED) {
        block_ball(&made, random);
    } else {
        world->ball.position = ss_xy(spread(random, 100), spread(random, 78));
        if (made.kind == CHANCE)
            world->ball.position =
                ss_xy((ours ? 1 : -1) * ss_random_between(random, 35, 97), spread(random, 45));
        roll_ball(&world->ball, random,
                  made.kind == CHANCE && by_chance(random, ours ? 0.15 : 0.5));
    }
    if (!full_teams && !is_placed(made.kind) &&
        by_chance(random, course->small_games * (made.kind == BLOCKED ? 2 : 1))) {
        bool defends = made.kind == CHANCE && !ours;
        int helpers = made.kind == BLOCKED ? pick(random, 4) : pick(random, 2) * pick(random, 4);
        fill_team(world, random, YELLOW, !defends + helpers, defends || by_chance(random, 0.7));
        if (!by_chance(random, made.kind == BLOCKED ? 0.5 : 0.08))
            fill_team(world, random, BLUE, pick(random, 2) * (1 + pick(random, 3)), true);
        made.cycles = made.kind == BLOCKED ? 300 : 200;
        return made;
    }
    take_stations(&made, random);
    fill_team(world, random, YELLOW, SS_TEAM_SIZE - 1, true);
    fill_team(world, random, BLUE, SS_TEAM_SIZE - 1, true);
    return made;
}
