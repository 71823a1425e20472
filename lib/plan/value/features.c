#include "plan/value/features.h"

#include "core/numeric.h"
#include "physics/profile.h"
#include "skills/reach.h"

#define KEEPER_RANGE 32.0
#define NEVER_THERE 70.0F

enum {
    LANES = 12, /* The robots, and room to fill the processor's last group of four. */
    FIRST_LOOK = 2,
    LAST_LOOK = 48
};

/* Every robot runs for the ball. Single precision and plain loops let compilers do four at once. */
typedef struct race {
    float x[LANES], y[LANES], speed_x[LANES], speed_y[LANES], axis_x[LANES], axis_y[LANES],
        effort[LANES];
    float slack[LANES];   /* By how many cm it can reach the ball now... */
    float best[LANES];    /* ...and at the best moment. */
    float arrival[LANES]; /* In cycles. */
    ss_vec path[LAST_LOOK + 1];
    int length; /* The path ends early in a goal. */
} race;

int ss_keeper_of(const ss_world *world, int side)
{
    ss_vec goal = {side ? SS_FIELD_X : -SS_FIELD_X, 0};
    int keeper = NOBODY;
    double least = square(KEEPER_RANGE);
    for (int i = side * SS_TEAM_SIZE; i < (side + 1) * SS_TEAM_SIZE; i++) {
        /* Robot 0 is nearly always the one, even while a team-mate is a little nearer. */
        double distance2 =
            squared_distance(world->robots[i].position, goal) * (i % SS_TEAM_SIZE ? 1.5 : 0.7);
        if (distance2 < least) {
            least = distance2;
            keeper = i;
        }
    }
    return keeper;
}

/* With no branch in these, compilers can run the lanes side by side. */
static inline float larger(float a, float b)
{
    return 0.5F * (a + b + fabsf(a - b));
}

static inline float smaller(float a, float b)
{
    return 0.5F * (a + b - fabsf(a - b));
}

static void look(race *run, ss_vec ball, float time, float since, float full_run, float carried)
{
    const float ball_x = (float)ball.x;
    const float ball_y = (float)ball.y;
    const float turning = (float)QUARTER_TURN_CYCLES / ((float)TURN_FADING * time + 1);
    for (int i = 0; i < LANES; i++) {
        float x = ball_x - run->x[i];
        float y = ball_y - run->y[i];
        float distance = sqrtf(x * x + y * y) + 1e-3F;
        float inverse = 1 / distance;
        float speed =
            larger((run->speed_x[i] * x + run->speed_y[i] * y) * inverse, (float)WORST_SPEED);
        float across = (run->axis_x[i] * y - run->axis_y[i] * x) * inverse;
        float reach = larger(run->effort[i] * full_run + speed * carried, 0) *
                      larger(1 - turning * across * across, 0);
        float slack = (float)TOUCHING + reach - distance;
        float spare = larger(slack, 0);
        float when = time - since * spare / (spare + fabsf(run->slack[i]) + 1e-3F);
        run->arrival[i] =
            smaller(run->arrival[i], when + smaller(100 * (spare - slack), NEVER_THERE));
        run->best[i] = larger(run->best[i], slack);
        run->slack[i] = slack;
    }
}

static void line_up(race *run, const ss_world *world)
{
    for (int i = 0; i < LANES; i++) {
        const ss_robot *robot = &world->robots[i % SS_ROBOTS];
        ss_vec axis = direction_of_wrapped(wrapped(robot->heading));
        run->x[i] = (float)robot->position.x;
        run->y[i] = (float)robot->position.y;
        run->speed_x[i] = (float)robot->velocity.x;
        run->speed_y[i] = (float)robot->velocity.y;
        run->axis_x[i] = (float)axis.x;
        run->axis_y[i] = (float)axis.y;
        run->effort[i] = 1;
        run->slack[i] = -2;
        run->best[i] = -1e3F;
        run->arrival[i] = NEVER_THERE;
    }
}

static void run_race(race *run, const ss_physics *physics, ss_ball ball)
{
    run->path[0] = ball.position;
    bool scores = false;
    for (run->length = 1; run->length <= LAST_LOOK && !scores; run->length++) {
        ss_ball_step(physics, &ball);
        run->path[run->length] = ball.position;
        scores = fabs(ball.position.x) > SS_FIELD_X + 1;
    }

    /* A shot needs close looks, or it would slip past a keeper between two of them. */
    double top = top_speed(physics);
    double carried = 0;
    for (int t = 1, looked = 0; t < run->length; t++) {
        carried = physics->speed_kept * (1 + carried);
        int skipped = scores ? (t > 10) + (t > 24) + (t > 33) : t / 5;
        if (t == run->length - 1 || (t >= FIRST_LOOK && t - looked > skipped)) {
            look(run, ball.position, (float)t, (float)(t - looked), (float)(top * (t - carried)),
                 (float)carried);
            looked = t;
        }
    }
}

static ss_vec ball_at(const race *run, double time)
{
    int t = (int)lesser(time, run->length - 1);
    return t + 1 < run->length
               ? ss_along(run->path[t], ss_sub(run->path[t + 1], run->path[t]), time - t)
               : run->path[t];
}

/* 1 at the centre of the right-hand goal, and a half at `range` from it. */
static double nearness(ss_vec point, double range)
{
    return 1 / (1 + (square(SS_FIELD_X - point.x) + 1.5 * square(point.y)) / square(range));
}

static double soon(double cycles)
{
    return 1 / (1 + cycles / 8);
}

/* One side's view: it attacks to the right, and the ball is in the upper half. */
typedef struct stance {
    const race *run;
    const ss_robot *robots;
    ss_vec flip;
    int first, keeper, their_first, their_keeper;
    float *out;
    int order[SS_TEAM_SIZE]; /* Its field players, by their arrival. The first three may be NOBODY.
                              */
} stance;

static ss_vec seen(const stance *side, ss_vec v)
{
    return ss_xy(side->flip.x * v.x, side->flip.y * v.y);
}

static void say(stance *side, double value)
{
    *side->out++ = (float)value;
}

static void say_offset(stance *side, int robot, double scale)
{
    ss_vec offset = robot == NOBODY
                        ? ss_xy(0, 0)
                        : seen(side, ss_sub(side->robots[robot].position, side->run->path[0]));
    offset = ss_scale(offset, 1.5 / (scale + ss_length(offset)));
    say(side, offset.x);
    say(side, offset.y);
}

/* How many of theirs stand on the line from a point to the goal, counted softly. */
static double blockers(const stance *side, ss_vec from, ss_vec to_goal)
{
    double count = 0;
    for (int i = side->their_first; i < side->their_first + SS_TEAM_SIZE; i++) {
        ss_vec offset = to_frame(ss_sub(seen(side, side->robots[i].position), from), to_goal);
        if (i != side->their_keeper && offset.x > 0)
            count +=
                lesser(1, offset.x / 6) / (1 + square(offset.y) / (60 + 0.04 * square(offset.x)));
    }
    return count;
}

static void describe_first(stance *side, int robot)
{
    if (robot == NOBODY) {
        for (int i = 0; i < 14; i++)
            say(side, 0);
        return;
    }
    const race *run = side->run;
    const ss_robot *body = &side->robots[robot];
    ss_vec meeting = seen(side, ball_at(run, run->arrival[robot]));
    ss_vec way = ss_unit(ss_sub(meeting, seen(side, body->position)));
    ss_vec to_goal = ss_unit(ss_sub(ss_xy(SS_FIELD_X + 5, 0), meeting));
    double near = nearness(meeting, 45);
    double keeper_y = side->their_keeper == NOBODY
                          ? 60
                          : side->flip.y * side->robots[side->their_keeper].position.y;
    say(side, 2 * soon(run->arrival[robot]));
    say(side, 1 - run->arrival[robot] / NEVER_THERE);
    say(side, meeting.x / SS_FIELD_X);
    say(side, fabs(meeting.y) / SS_FIELD_Y);
    say(side, 2 * near);
    say(side, ss_dot(way, to_goal));
    say(side, ss_cross(way, to_goal));
    say(side, fabs(ss_dot(seen(side, ss_xy(run->axis_x[robot], run->axis_y[robot])), way)) - 0.5);
    say(side, ss_dot(seen(side, body->velocity), way) / 3);
    say(side, side->flip.x * body->velocity.x / 3);
    say_offset(side, robot, 10);
    say(side, blockers(side, meeting, to_goal));
    say(side, near * lesser(fabs(keeper_y - 0.5 * limit(meeting.y, 30)), 40) / 10);
}

static void describe_keeper(stance *side)
{
    int robot = side->keeper;
    bool there = robot != NOBODY;
    ss_vec at = there ? seen(side, side->robots[robot].position) : ss_xy(-70, 0);
    say(side, there ? 2 * soon(side->run->arrival[robot]) : 0);
    say(side, (at.x + 105) / 15);
    say(side, at.y / 20);
    say(side, there ? side->flip.y * side->robots[robot].velocity.y / 2 : 0);
    say(side, there ? fabsf(side->run->axis_x[robot]) : 1);
}

static double margin_of(double slack, double blur)
{
    return 0.5 - 0.5 * slack / (blur + fabs(slack));
}

static void describe_shot(stance *side)
{
    const race *run = side->run;
    bool on_goal = side->flip.x * run->path[run->length - 1].x > SS_FIELD_X + 1;
    double slack = -1e3;
    for (int i = side->their_first; i < side->their_first + SS_TEAM_SIZE; i++)
        slack = i == side->their_keeper ? slack : greater(slack, run->best[i]);
    double past_keeper =
        margin_of(side->their_keeper == NOBODY ? -1e3 : run->best[side->their_keeper], 4);
    double past_others = margin_of(slack, 5);
    say(side, on_goal);
    say(side, on_goal ? 2 * soon(run->length) : 0);
    say(side, on_goal ? 2 * past_keeper : 0);
    say(side, on_goal ? 2 * past_others : 0);
    say(side, on_goal ? 3 * past_keeper * past_others : 0);
}

/* Gives the time at which the first field player reaches the ball. */
static double describe_side(stance *side)
{
    const float *arrival = side->run->arrival;
    int *order = side->order;
    order[0] = order[1] = order[2] = NOBODY;
    int count = 0;
    for (int i = side->first; i < side->first + SS_TEAM_SIZE; i++) {
        if (i == side->keeper || !ss_on_field(side->robots[i].position))
            continue;
        int place = count++;
        for (; place > 0 && arrival[order[place - 1]] > arrival[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    double poaching = 0;
    for (int i = 1; i < count; i++)
        poaching = greater(
            poaching,
            nearness(ss_add(seen(side, side->robots[order[i]].position), ss_xy(25, 0)), 30));
    describe_first(side, order[0]);
    say(side, order[1] == NOBODY ? 0 : 2 * soon(arrival[order[1]]));
    say_offset(side, order[1], 20);
    say(side, order[2] == NOBODY ? 0 : 2 * soon(arrival[order[2]]));
    say(side, poaching);
    say(side, 2 * nearness(seen(side, side->run->path[0]), 20));
    describe_keeper(side);
    describe_shot(side);
    return order[0] == NOBODY ? NEVER_THERE : arrival[order[0]];
}

/* 1 for two robots that touch, and a half when they are 3 cm further apart. */
static double closeness(ss_vec offset)
{
    return 1 / (1 + square(greater(0, ss_length(offset) - SS_ROBOT_SIDE) / 3));
}

/* How near its robots are to charging the other keeper: now, and if all keep going. */
static void describe_charge(stance *side)
{
    ss_vec offset = {SS_FIELD_X, 0};
    ss_vec parting = {0, 0};
    for (int i = side->first; i < side->first + SS_TEAM_SIZE && side->their_keeper != NOBODY; i++) {
        const ss_robot *keeper = &side->robots[side->their_keeper];
        ss_vec apart = ss_sub(side->robots[i].position, keeper->position);
        if (ss_dot(apart, apart) < ss_dot(offset, offset)) {
            offset = apart;
            parting = ss_sub(side->robots[i].velocity, keeper->velocity);
        }
    }
    say(side, 2 * closeness(offset));
    say(side, 2 * closeness(ss_along(offset, parting, 2)));
    say(side, 2 * closeness(ss_along(offset, parting, 5)));
}

/* A square looks the same after a quarter turn. The sign says which way its faces lean. */
static double tilt_of(const stance *side, int robot)
{
    ss_vec axis = seen(side, ss_xy(side->run->axis_x[robot], side->run->axis_y[robot]));
    return 4 * axis.x * axis.y * (square(axis.x) - square(axis.y));
}

/* What decides a struggle: the robots at the ball, the keeper among them, and who comes next. */
static void describe_close_play(stance *side)
{
    const race *run = side->run;
    int first = side->order[0];
    int second = side->order[1];
    float *end = side->out + CLOSE_FEATURES;
    describe_charge(side);
    say_offset(side, side->keeper, 10);
    if (first != NOBODY) {
        say(side, 2 * soon(run->arrival[first]) * fabs(side->robots[first].turn_rate));
        say(side, soon(run->arrival[first]) * tilt_of(side, first));
    }
    if (second != NOBODY) {
        const ss_robot *body = &side->robots[second];
        ss_vec meeting = seen(side, ball_at(run, run->arrival[second]));
        ss_vec way = ss_unit(ss_sub(meeting, seen(side, body->position)));
        double near = 2 * nearness(meeting, 30);
        say(side, 2 * closeness(ss_sub(body->position, side->robots[first].position)));
        say(side, near);
        say(side, near * ss_dot(way, ss_unit(ss_sub(ss_xy(SS_FIELD_X + 5, 0), meeting))));
        say(side, ss_dot(seen(side, body->velocity), way) / 3);
    }
    while (side->out < end - 1)
        say(side, 0);
    say(side, side->keeper == NOBODY ? 0 : tilt_of(side, side->keeper));
}

void ss_describe_position(const ss_physics *physics, const ss_world *world, double keeper_reach,
                          float features[FEATURES])
{
    const int keepers[2] = {ss_keeper_of(world, 0), ss_keeper_of(world, 1)};
    race run;
    line_up(&run, world);
    if (keepers[1] != NOBODY)
        run.effort[keepers[1]] = (float)keeper_reach;
    run_race(&run, physics, world->ball);

    double up = sign_of(world->ball.position.y);
    stance ours = {&run, world->robots, {1, up}, 0, keepers[0], SS_TEAM_SIZE, keepers[1], features};
    double lead = -describe_side(&ours);
    stance theirs = {&run, world->robots, {-1, up}, SS_TEAM_SIZE, keepers[1],
                     0,    keepers[0],    ours.out};
    lead += describe_side(&theirs);

    ours.out = theirs.out;
    for (int t = 0; t <= 24; t += 12) {
        ss_vec ball = seen(&ours, ball_at(&run, t));
        say(&ours, ball.x / SS_FIELD_X);
        say(&ours, ball.y / SS_FIELD_Y);
    }
    say(&ours, world->ball.velocity.x / 3);
    say(&ours, up * world->ball.velocity.y / 3);
    say(&ours, soon(4 * (SS_FIELD_Y - SS_BALL_RADIUS - lesser(fabs(world->ball.position.y), 87))));
    say(&ours, 1.5 * lead / (4 + fabs(lead)));
    say(&ours, lead / 25);
    say(&ours, physics->host == SS_RULES_V5);

    describe_close_play(&ours);
    theirs.out = ours.out;
    describe_close_play(&theirs);
}
