#include "roles.h"

#include "value.h"

#define FARTHEST_Y 18.0
#define BODY_REACH 6.5

enum {
    WATCHED_CYCLES = 50,
    TRIAL_CYCLES = 14
};

static double shadow_of(const situation *now, ss_vec ball)
{
    double shadow = now->tuning->keeper_shadow;
    return ball.y * shadow / (shadow + ss_clamp(ball.x - KEEPER_LINE - 8, 0, 300));
}

static double guarded_y(const situation *now)
{
    const ss_vec *path = now->forecast.path;
    double y = shadow_of(now, path[2]);
    for (int t = 0; t < WATCHED_CYCLES; t++) {
        if (path[t].x > KEEPER_LINE + BODY_REACH - 1)
            continue;
        /* A ball that an opponent will reach first may yet go anywhere. */
        double trust = t <= now->their_arrival + 12 ? 1 : 0.5;
        return fabs(path[t].y) < 32 || t < 8 ? trust * path[t + 1].y + (1 - trust) * y : y;
    }
    return y;
}

static ss_wheels guard(const ss_physics *physics, const ss_robot *keeper, double y)
{
    return ss_stand_at(physics, keeper,
                       (ss_pose){{KEEPER_LINE, ss_clamp(y, -FARTHEST_Y, FARTHEST_Y)}, SS_PI / 2});
}

typedef struct save {
    double y;
    double spin; /* 0 to guard y. */
} save;

static ss_wheels save_wheels(const ss_physics *physics, const ss_robot *keeper, save move)
{
    return move.spin == 0 ? guard(physics, keeper, move.y) : (ss_wheels){-move.spin, move.spin};
}

/* How safe the ball is after a move, played through with only the keeper on the field. */
static double safety_after(const situation *now, save move)
{
    ss_world world = now->view->world;
    ss_wheels wheels[SS_ROBOTS] = {{0, 0}};
    for (int i = 1; i < SS_ROBOTS; i++)
        world.robots[i].position.y = 1000;
    for (int t = 0; t < TRIAL_CYCLES; t++) {
        wheels[KEEPER] = save_wheels(now->physics, &world.robots[KEEPER], move);
        ss_world_step(now->physics, &world, wheels);
        if (world.ball.position.x < -SS_FIELD_X - SS_BALL_RADIUS)
            return -100 + t;
    }
    for (int t = 0; t < TRIAL_CYCLES; t++) {
        ss_ball_step(now->physics, &world.ball);
        if (world.ball.position.x < -SS_FIELD_X)
            return -60 + t;
    }
    return 0;
}

/* The keeper's own corner can turn a ball in, so a move near the ball is tried out first. */
static ss_wheels guard_carefully(const situation *now, double y)
{
    const ss_robot *keeper = &now->robots[KEEPER];
    double here = keeper->position.y;
    const save moves[] = {
        {y, 0},     {y + 3, 0},    {y - 3, 0},    {here, 0},         {y + 8, 0},
        {y - 8, 0}, {here - 9, 0}, {here + 9, 0}, {y, SS_WHEEL_MAX}, {y, -SS_WHEEL_MAX}};
    save best = moves[0];
    double safest = -1e9;
    for (unsigned i = 0; i < sizeof moves / sizeof *moves && safest < 0; i++) {
        double safety = safety_after(now, moves[i]);
        if (safety > safest) {
            safest = safety;
            best = moves[i];
        }
    }
    return save_wheels(now->physics, keeper, best);
}

/* Field players may not enter the goal area, so a ball that stays there is the keeper's. */
static bool may_clear(const search *clearance, const situation *now)
{
    int arrival = now->arrivals[KEEPER];
    bool under_way = clearance->cycle == now->view->cycle;
    return now->view->restart.kind != SS_SHOOT_OUT &&
           in_our_goal_area(now->forecast.path[arrival], under_way ? 10 : 4) &&
           ss_length(now->forecast.ball[0].velocity) < (under_way ? 4 : 1.2) &&
           now->their_arrival > arrival + (under_way ? 4 : 12);
}

/* A ball that is pushed along the end wall must be met before the post. Squeezed there, it can
 * only pop into the field; squeezed in the goal mouth, it pops into the goal. */
static bool comes_along_wall(const situation *now)
{
    double side = side_of(now->ball.y);
    double y = side * now->ball.y;
    return at_our_end_wall(now->ball) && now->forecast.path[5].x < -SS_FIELD_X + 10 &&
           y > SS_GOAL_Y + (now->their_arrival < 3 ? -3 : 1) &&
           y > side * now->robots[KEEPER].position.y + 4;
}

static ss_wheels hold_the_post(const situation *now)
{
    const ss_robot *keeper = &now->robots[KEEPER];
    double side = side_of(now->ball.y);
    double y = side * keeper->position.y;
    bool in_line = fabs(keeper->position.x - KEEPER_LINE) < 2.5;
    if (in_line && side * now->forecast.path[5].y - y < 10 && y < now->tuning->post_charge)
        return ss_drive_along(now->physics, keeper,
                              ss_xy(0.08 * (KEEPER_LINE - 0.4 - keeper->position.x), side),
                              SS_FULL_SPEED);
    return ss_stand_at(now->physics, keeper,
                       (ss_pose){{KEEPER_LINE, side * ss_clamp(y, 19.5, 23)}, SS_PI / 2});
}

/* Robots in a row push any keeper off the post. So it waits behind the post, turned outwards like
 * a ramp, and the push itself squeezes the ball into the field. */
static ss_wheels make_a_ramp(const situation *now, const ss_robot *keeper, ss_vec ball)
{
    double side = side_of(ball.y);
    double tilt = now->tuning->ramp_tilt;
    if (side * (ball.y - keeper->position.y) < 11)
        return ss_drive_along(now->physics, keeper, ss_xy(tilt, side), SS_FULL_SPEED);
    return ss_stand_at(now->physics, keeper,
                       (ss_pose){{-108, 15 * side}, side * (SS_PI / 2 - tilt)});
}

ss_wheels keeper_reflex(const situation *now, const ss_world *world)
{
    const ss_robot *keeper = &world->robots[KEEPER];
    ss_vec velocity = world->ball.velocity;
    ss_vec ball = ss_along(world->ball.position, velocity, 2);
    if (at_our_end_wall(ball) && side_of(ball.y) * (ball.y - keeper->position.y) > 3 &&
        fabs(ball.y) > 12)
        return make_a_ramp(now, keeper, ball);
    double run = ss_clamp(ball.x - KEEPER_LINE - BODY_REACH, 0, 300);
    bool coming = velocity.x < -0.5 && run < -15 * velocity.x;
    return guard(now->physics, keeper,
                 coming ? ball.y - velocity.y * run / velocity.x : shadow_of(now, ball));
}

ss_wheels keep_goal(search *clearance, const situation *now)
{
    if (now->tuning->lookahead > 0 && may_clear(clearance, now)) {
        search_improve(clearance, now, KEEPER);
        if (clearance->value > -0.4 && clearance->plan.cycles < now->their_arrival - 3)
            return search_play(clearance, now);
    }
    if (comes_along_wall(now))
        return hold_the_post(now);
    double y = guarded_y(now);
    const ss_robot *keeper = &now->robots[KEEPER];
    bool close = now->forecast.path[8].x < KEEPER_LINE + 9 || now->ball.x < KEEPER_LINE + 12;
    if (now->tuning->lookahead > 0 && close && fabs(now->ball.y) < 45)
        return guard_carefully(now, y);
    return guard(now->physics, keeper, y);
}
