#include "sensing/sensing.h"

#include "physics/wheels.h"

void sensing_begin(sensing *self, ss_rules rules)
{
    self->view.rules = rules;
    self->view.physics = ss_physics_of(rules);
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

ss_pose sane_pose(ss_pose pose, int robot)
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

static void begin_passage(sensing *self, const frame *now)
{
    self->view.world = world_at_rest(now);
    self->view.restart = with_shoot_out(self, self->restart);
    self->view.restart.ball = now->ball;
    if (self->restart.kind == SS_FREE_BALL)
        self->view.restart.ours = now->ball.x < 0;
    self->view.restart_age = 0;
    self->restart_pending = false;
    self->ball = ss_track_ball_start(now->ball);
}

/* Our robots are brought up to date with the command that they were given. Theirs are taken to
 * keep their speed and turn rate. */
static void catch_up(const sensing *self, ss_robot *robot, int index)
{
    if (index < SS_TEAM_SIZE) {
        ss_robot_step(self->view.physics, robot, self->commanded[index]);
    } else {
        robot->position = ss_add(robot->position, robot->velocity);
        robot->heading = wrapped(robot->heading + robot->turn_rate);
    }
}

static void follow_play(sensing *self, const frame *now)
{
    self->view.restart_age++;
    ss_track_ball(self->view.physics, &self->ball, now->ball);
    self->view.world.ball = self->ball.ball;
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_robot *robot = &self->view.world.robots[i];
        bool present = ss_on_field(now->robots[i].position);
        *robot =
            ss_track_robot(present ? self->previous.robots[i] : now->robots[i], now->robots[i]);
        if (present && self->view.physics->robot_lag)
            catch_up(self, robot, i);
    }
}

void sensing_observe(sensing *self, const frame *seen)
{
    frame now = {.ball = ss_on_field(seen->ball) ? point_on_grid(seen->ball) : self->previous.ball};
    for (int i = 0; i < SS_ROBOTS; i++)
        now.robots[i] = sane_pose(seen->robots[i], i);
    if (self->view.cycle == 0 || self->restart_pending || restart_between(&self->previous, &now))
        begin_passage(self, &now);
    else
        follow_play(self, &now);
    self->previous = now;
}

void sensing_command(sensing *self, const ss_wheels wheels[SS_TEAM_SIZE])
{
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        self->commanded[i] = legal_wheels(wheels[i]);
    self->view.cycle += self->view.cycle < INT32_MAX;
}

ss_placement sensing_placement(sensing *self, ss_placement placement)
{
    ss_vec spot = placement.restart.ball;
    placement.restart.ball = ss_on_field(spot) ? point_on_grid(spot) : ss_xy(0, 0);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        placement.opponents[i] = sane_pose(placement.opponents[i], i);
    self->restart = placement.restart;
    self->restart_pending = true;
    placement.restart = with_shoot_out(self, placement.restart);
    return placement;
}
