/* Noticing that a robot or the ball gets nowhere. */
#include "diagnosis/topics.h"
#include "physics/ball.h"

#define STILL_RADIUS 3.0
#define TURNING_RADIUS 8.0
#define AT_THE_BALL 15.0   /* Pushing and spinning are ways to play it. */
#define LEAST_COMMAND 15.0 /* On average, for a robot that is trying to go somewhere. */
#define IN_CONTACT 11.5    /* Between the centres of two robots, corner to corner. */
#define AT_A_WALL 6.2      /* From a robot's centre, which is 5.6 from its corners. */
#define LEAST_TURNS 3
#define LEAST_TURN_RATE DEGREE
#define LONGEST_PAUSE 10 /* Cycles. */
#define HELD_RADIUS 15.0
#define HELD_SECONDS 3

/* Time in which a robot does not try is waiting, and is not lost. */
static void linger(lingering *stay, ss_vec position, double radius, bool interrupted, bool tries,
                   double effort)
{
    stay->idle_cycles = tries ? 0 : stay->idle_cycles + 1;
    if (interrupted || stay->cycles == 0 || stay->idle_cycles > LONGEST_PAUSE ||
        !(squared_distance(position, stay->spot) < square(radius)))
        *stay = (lingering){position};
    if (tries || stay->cycles > 0) {
        stay->cycles++;
        stay->effort += effort;
    }
}

static bool touches_anything(const ss_world *world, int robot)
{
    ss_vec position = world->robots[robot].position;
    for (int i = 0; i < SS_ROBOTS; i++)
        if (i != robot && ss_distance(world->robots[i].position, position) < IN_CONTACT)
            return true;
    return !clear_of_walls(position, AT_A_WALL);
}

/* With either end, since a robot drives both ways. One that stands along a wall is free to go. */
static bool faces_a_wall(const ss_robot *self)
{
    ss_vec way = ss_scale(ss_direction(self->heading), SS_ROBOT_SIDE);
    return zone_of(self->position) >= BY_A_WALL &&
           (!clear_of_walls(ss_add(self->position, way), 0) ||
            !clear_of_walls(ss_sub(self->position, way), 0));
}

static bool faces_a_mate(const ss_world *world, int robot, double forwards)
{
    const ss_robot *self = &world->robots[robot];
    ss_vec way = ss_scale(ss_direction(self->heading), forwards);
    int first = robot - robot % SS_TEAM_SIZE;
    for (int i = first; i < first + SS_TEAM_SIZE; i++) {
        ss_vec offset = ss_sub(world->robots[i].position, self->position);
        if (i != robot && ss_length(offset) < IN_CONTACT && ss_dot(offset, way) > 0)
            return true;
    }
    return false;
}

time_loss follow_motion(motion_watch *watch, const record *cycle, int robot, bool has_wheels,
                        int rate)
{
    const ss_world *world = &cycle->detail->world;
    ss_vec position = world->robots[robot].position;
    ss_wheels wheels = cycle->wheels[robot];
    bool interrupted = cycle->restarted || !ss_on_field(position) ||
                       squared_distance(position, world->ball.position) < square(AT_THE_BALL);
    double command = (wheels.left + wheels.right) / 2;
    double turn_rate = world->robots[robot].turn_rate;
    /* Without the commands, only a long stop against a wall tells of it. */
    bool pushes = has_wheels ? fabs(command) > LEAST_COMMAND && touches_anything(world, robot)
                             : faces_a_wall(&world->robots[robot]);
    linger(&watch->pushing, position, STILL_RADIUS, interrupted, pushes, command);
    linger(&watch->turning, position, TURNING_RADIUS, interrupted,
           fabs(turn_rate) > LEAST_TURN_RATE, turn_rate);

    const lingering *push = &watch->pushing;
    if (fabs(watch->turning.effort) > LEAST_TURNS * 2 * SS_PI && watch->turning.idle_cycles == 0)
        return (time_loss){SPINNING, watch->turning.cycles};
    if (pushes && has_wheels && push->cycles >= rate &&
        fabs(push->effort) > LEAST_COMMAND * push->cycles)
        return (time_loss){faces_a_mate(world, robot, push->effort) ? BLOCKING : STUCK,
                           push->cycles};
    if (pushes && !has_wheels && push->cycles >= 2 * rate)
        return (time_loss){STUCK, push->cycles};
    return (time_loss){TOPICS, 0};
}

time_loss follow_ball(lingering *stay, const record *cycle, int rate)
{
    linger(stay, cycle->detail->world.ball.position, HELD_RADIUS, cycle->restarted, true, 0);
    return (time_loss){stay->cycles >= HELD_SECONDS * rate ? BALL_HELD : TOPICS, stay->cycles};
}
