#include "diagnosis/lost_time.h"

#define STILL_RADIUS 3.0
#define TURNING_RADIUS 8.0
#define AT_THE_BALL 15.0   /* Pushing and spinning are ways to play it. */
#define LEAST_COMMAND 15.0 /* On average, for a robot that is trying to go somewhere. */
#define IN_CONTACT 11.5    /* Between the centres of two robots, corner to corner. */
#define LEAST_TURNS 3
#define HELD_RADIUS 15.0
#define HELD_SECONDS 3

static void linger(lingering *stay, ss_vec position, double radius, bool interrupted, double effort)
{
    if (interrupted || !(squared_distance(position, stay->spot) < square(radius)))
        *stay = (lingering){position};
    stay->cycles++;
    stay->effort += effort;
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
    linger(&watch->still, position, STILL_RADIUS, interrupted, (wheels.left + wheels.right) / 2);
    linger(&watch->turning, position, TURNING_RADIUS, interrupted, world->robots[robot].turn_rate);

    const lingering *still = &watch->still;
    if (fabs(watch->turning.effort) > LEAST_TURNS * 2 * SS_PI)
        return (time_loss){SPINNING, watch->turning.cycles};
    if (still->cycles >= rate && fabs(still->effort) > LEAST_COMMAND * still->cycles)
        return (time_loss){faces_a_mate(world, robot, still->effort) ? BLOCKING : STUCK,
                           still->cycles};
    /* Without the commands, only a long stop against a wall tells of it. */
    if (!has_wheels && still->cycles >= 2 * rate && zone_of(position) >= BY_A_WALL &&
        (fabs(position.x) > SS_FIELD_X - SS_ROBOT_SIDE ||
         fabs(position.y) > SS_FIELD_Y - SS_ROBOT_SIDE))
        return (time_loss){STUCK, still->cycles};
    return (time_loss){TOPICS, 0};
}

time_loss follow_ball(lingering *stay, const record *cycle, int rate)
{
    linger(stay, cycle->detail->world.ball.position, HELD_RADIUS, cycle->restarted, 0);
    return (time_loss){stay->cycles >= HELD_SECONDS * rate ? BALL_HELD : TOPICS, stay->cycles};
}
