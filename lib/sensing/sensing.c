#include "sensing/sensing.h"

#include <string.h>

#include "physics/wheels.h"

#define LEAST_NOISE 0.01 /* cm. The real hosts are well below it. */
enum {
    EAGER_CYCLES = 200 /* After these, two robots a cycle are enough to study the host by. */
};

void ss_sensing_begin(sensing *self, ss_rules rules)
{
    self->view.rules = rules;
    self->view.physics = ss_physics_of(rules);
    self->view.delay = self->commands.delay = ss_game_defaults(rules).delay;
}

/* The numbers are about those at which the gauges settle. */
void ss_sensing_know_host(sensing *self, int delay, bool noisy)
{
    self->view.delay = self->commands.delay = delay;
    for (int tried = 0; tried <= SS_MAX_DELAY; tried++)
        self->commands.misfits[tried] = tried == delay ? 0 : 20;
    if (noisy) {
        self->slip_noise = (noise_gauge){0.04, 200};
        self->turn_noise = (noise_gauge){0.004, 200};
    }
}

/* Rounds to 1/65536, far below what any host resolves. That removes the last-bit traces of the
 * host's units and mirroring, so a team decides alike on every host and as either colour. */
static double on_grid(double value)
{
    const double shift = 1.5 * 68719476736.0;
    return (value + shift) - shift;
}

static ss_vec point_on_grid(ss_vec point)
{
    return ss_xy(on_grid(point.x), on_grid(point.y));
}

ss_pose ss_sane_pose(ss_pose pose, int robot)
{
    if (!ss_on_field(pose.position))
        return (ss_pose){{20.0 * robot, 1000}, 0};
    return (ss_pose){point_on_grid(pose.position), on_grid(wrapped(pose.heading))};
}

static ss_restart with_shoot_out(const sensing *self, ss_restart restart)
{
    if (restart.kind == SS_PENALTY && self->shoot_out)
        restart.kind = SS_SHOOT_OUT;
    return restart;
}

/* The commands that act in the cycle that is `ahead` of the one just reported. */
static const ss_wheels *acting(const sensing *self, int ahead)
{
    int age = self->commands.delay + self->view.physics->robot_lag - ahead;
    return self->commands.wheels[slot_of(&self->commands, age)];
}

static void begin_passage(sensing *self, const frame *now)
{
    self->view.world = ss_world_at_rest(now);
    self->view.restart = with_shoot_out(self, self->restart);
    self->view.restart.ball = now->ball;
    if (self->restart.kind == SS_FREE_BALL)
        self->view.restart.ours = now->ball.x < 0;
    self->view.restart_age = 0;
    self->restart_pending = false;
    self->ball = ss_track_ball_start(now->ball);
    memcpy(self->moves, self->view.world.robots, sizeof self->moves);
    ss_forget_commands(&self->commands);
    ss_filter_start(&self->estimate, &self->view.world, true);
}

/* A robot's latest move, against the one before, tells of the delay and of the noise. */
static void study_host(sensing *self, int robot, const ss_robot *move)
{
    const ss_physics *physics = self->view.physics;
    const ss_robot *before = &self->moves[robot];
    ss_vec axis = direction_of_wrapped(before->heading);
    ss_vec was = to_frame(before->velocity, axis);
    ss_vec is = to_frame(move->velocity, axis);
    gauge_miss(&self->slip_noise, is.y - physics->slip_kept * was.y);
    if (robot >= SS_TEAM_SIZE)
        return;
    double turn = move->turn_rate - physics->turn_kept * before->turn_rate;
    ss_weigh_delays(&self->commands, physics, robot,
                    (thrust){(float)(is.x - physics->speed_kept * was.x), (float)turn});
    int age = self->commands.delay + physics->robot_lag;
    gauge_miss(&self->turn_noise,
               turn - self->commands.thrusts[slot_of(&self->commands, age)][robot].turn);
}

static void take_differences(sensing *self, const frame *now)
{
    bool eager = self->view.cycle < EAGER_CYCLES;
    for (int i = 0; i < SS_ROBOTS; i++) {
        bool present = ss_on_field(now->robots[i].position);
        ss_robot move =
            ss_track_robot(present ? self->previous.robots[i] : now->robots[i], now->robots[i]);
        if (present && (eager || i % SS_TEAM_SIZE == self->view.cycle % SS_TEAM_SIZE))
            study_host(self, i, &move);
        self->moves[i] = move;
    }
}

/* Our robots are brought up to date with the command that they were given. Theirs are taken to
 * keep their speed and turn rate. */
static void show_plainly(sensing *self, const frame *now)
{
    const ss_physics *physics = self->view.physics;
    ss_track_ball(physics, &self->ball, now->ball);
    self->view.world.ball = self->ball.ball;
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_robot *robot = &self->view.world.robots[i];
        *robot = self->moves[i];
        if (!physics->robot_lag || !ss_on_field(robot->position))
            continue;
        if (i < SS_TEAM_SIZE)
            ss_robot_step(physics, robot, self->commanded[i]);
        else
            move_robot(robot, 1);
    }
}

/* Where robots are reported a cycle late, the ball that goes with them is that of the last report.
 */
static void show_filtered(sensing *self, const frame *now, bool starting)
{
    const ss_physics *physics = self->view.physics;
    int lag = physics->robot_lag;
    if (starting) {
        if (!lag)
            ss_track_ball(physics, &self->ball, now->ball);
        ss_world world = {self->ball.ball};
        memcpy(world.robots, self->moves, sizeof world.robots);
        ss_filter_start(&self->estimate, &world, false);
    } else if (self->view.restart_age > lag) {
        ss_filter_step(&self->estimate, physics, acting(self, 0),
                       lag ? &self->previous.ball : &now->ball, now->robots);
    }
    filter ahead = self->estimate;
    if (lag)
        ss_filter_step(&ahead, physics, acting(self, 1), &now->ball, NULL);
    self->ball.ball = ahead.world.ball;
    for (int t = 1; t <= self->commands.delay; t++)
        ss_filter_step(&ahead, physics, acting(self, lag + t), NULL, NULL);
    self->view.world = ahead.world;
}

static void follow_play(sensing *self, const frame *now)
{
    const ss_physics *physics = self->view.physics;
    self->view.restart_age++;
    take_differences(self, now);
    double noise = noise_of(&self->slip_noise, physics->slip_kept);
    bool noisy = noise > LEAST_NOISE;
    bool was_filtering = self->filtering;
    self->filtering = noisy || self->commands.delay > 0;
    self->view.delay = self->commands.delay;
    if (!self->filtering) {
        show_plainly(self, now);
        return;
    }
    self->estimate.position_noise = noisy ? noise : 0;
    self->estimate.heading_noise = noisy ? noise_of(&self->turn_noise, physics->turn_kept) : 0;
    show_filtered(self, now, !was_filtering);
}

void ss_sensing_observe(sensing *self, const frame *seen)
{
    frame now = {.ball = ss_on_field(seen->ball) ? point_on_grid(seen->ball) : self->previous.ball};
    for (int i = 0; i < SS_ROBOTS; i++)
        now.robots[i] = ss_sane_pose(seen->robots[i], i);
    if (self->view.cycle == 0 || self->restart_pending || ss_restart_between(&self->previous, &now))
        begin_passage(self, &now);
    else
        follow_play(self, &now);
    self->previous = now;
}

void ss_sensing_command(sensing *self, const ss_wheels wheels[SS_TEAM_SIZE])
{
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        self->commanded[i] = legal_wheels(wheels[i]);
    ss_log_commands(&self->commands, self->view.physics, self->commanded);
    self->view.cycle += self->view.cycle < INT32_MAX;
}

ss_placement ss_sensing_placement(sensing *self, ss_placement placement)
{
    ss_vec spot = placement.restart.ball;
    placement.restart.ball = ss_on_field(spot) ? point_on_grid(spot) : ss_xy(0, 0);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        placement.opponents[i] = ss_sane_pose(placement.opponents[i], i);
    self->restart = placement.restart;
    self->restart_pending = true;
    placement.restart = with_shoot_out(self, placement.restart);
    return placement;
}
