#include "fidelity/fidelity.h"

#include <simurosot/tracking.h>

#include "physics/ball.h"
#include "physics/wheels.h"

const int fidelity_horizons[HORIZONS] = {1, 5, 10, 20};

enum {
    BALL = SS_ROBOTS,
    BODIES,
    WARM_UP = 3
};
enum {
    NEAR_WALL = 1,
    NEAR_ROBOT = 2,
    NEAR_BALL = 4
};

/* A recorded cycle, with ball and robots brought to the same instant. */
typedef struct snapshot {
    ss_world world;
    ss_wheels wheels[SS_ROBOTS]; /* Acting from this moment to the next. */
    unsigned char near[BODIES];
    bool deflected[BODIES]; /* On the way to this moment. */
} snapshot;

static ss_vec position_of(const ss_world *world, int body)
{
    return body == BALL ? world->ball.position : world->robots[body].position;
}

/* Generous distances: a body that is near nothing has certainly touched nothing. */
static unsigned char neighbours(const ss_world *world, int body)
{
    ss_vec at = position_of(world, body);
    unsigned char near = clear_of_walls(at, body == BALL ? 5 : 7) ? 0 : NEAR_WALL;
    for (int other = 0; other < BODIES; other++) {
        double reach = body == BALL || other == BALL ? 10 : 12.5;
        if (other != body && squared_distance(at, position_of(world, other)) < square(reach))
            near |= other == BALL ? NEAR_BALL : NEAR_ROBOT;
    }
    return near;
}

/* Uses only the free equations, so the choice of samples does not depend on the contact model. */
static void mark_deflections(const ss_physics *physics, snapshot *snapshots, int t)
{
    const snapshot *before = &snapshots[t - 1];
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_robot expected = before->world.robots[i];
        const ss_robot *actual = &snapshots[t].world.robots[i];
        ss_robot_step(physics, &expected, before->wheels[i]);
        snapshots[t].deflected[i] = ss_distance(expected.position, actual->position) > 0.05 ||
                                    fabs(ss_wrap(expected.heading - actual->heading)) > DEGREE;
    }
    ss_vec was =
        ss_sub(before->world.ball.position, snapshots[t > 1 ? t - 2 : 0].world.ball.position);
    ss_vec is = ss_sub(snapshots[t].world.ball.position, before->world.ball.position);
    snapshots[t].deflected[BALL] = ss_distance(was, is) > 0.1;
}

/* Velocities are the last moves, and commands are either recorded or those that a free robot would
 * need. That is all that the choice of samples may rest on. */
static snapshot *reconstruct(const ss_physics *physics, const passage *play, int count, int delay)
{
    snapshot *snapshots = allocate((size_t)count, sizeof *snapshots);
    ss_ball_track track = ss_track_ball_start(play->records[0].poses.ball);
    for (int t = 0; t < count; t++) {
        snapshot *now = &snapshots[t];
        ss_track_ball(physics, &track, play->records[t].poses.ball);
        now->world.ball = track.ball;
        int shown = t + physics->robot_lag;
        const ss_pose *poses = play->records[shown].poses.robots;
        const ss_pose *before = play->records[shown > 0 ? shown - 1 : 0].poses.robots;
        for (int i = 0; i < SS_ROBOTS; i++) {
            now->world.robots[i] = ss_track_robot(before[i], poses[i]);
            if (t >= delay)
                now->wheels[i] = play->records[t - delay].wheels[i];
            if (!has_commands(play->info, i) && t > 0)
                now[-1].wheels[i] =
                    ss_infer_wheels(physics, &now[-1].world.robots[i], &now->world.robots[i]);
        }
        for (int body = 0; body < BODIES; body++)
            now->near[body] = neighbours(&now->world, body);
        if (t > 0)
            mark_deflections(physics, snapshots, t);
    }
    return snapshots;
}

/* A robot's move holds what contacts did to it. Left in its command, that would act twice. */
static void take_contacts_from_commands(const ss_physics *physics, const recording_info *info,
                                        snapshot *now)
{
    for (int round = 0; round < 2; round++) {
        ss_world touched = now->world;
        ss_world_step(physics, &touched, now->wheels);
        for (int i = 0; i < SS_ROBOTS; i++) {
            if (has_commands(info, i))
                continue;
            ss_robot alone = now->world.robots[i];
            ss_robot driven = now[1].world.robots[i];
            ss_robot_step(physics, &alone, now->wheels[i]);
            driven.velocity =
                ss_sub(driven.velocity, ss_sub(touched.robots[i].position, alone.position));
            driven.turn_rate -= ss_wrap(touched.robots[i].heading - alone.heading);
            now->wheels[i] = ss_infer_wheels(physics, &now->world.robots[i], &driven);
        }
    }
}

/* After a contact in mid-cycle, a body's last move is not its velocity. So the model is run from
 * the moment before, and its velocities are corrected by as much as its positions are wrong. */
static void estimate_velocities(const ss_physics *physics, snapshot *now)
{
    ss_world expected = now[-1].world;
    ss_world_step(physics, &expected, now[-1].wheels);
    ss_ball *ball = &now->world.ball;
    ball->velocity = ss_add(expected.ball.velocity, ss_sub(ball->position, expected.ball.position));
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_robot *robot = &now->world.robots[i];
        const ss_robot *model = &expected.robots[i];
        robot->velocity = ss_add(model->velocity, ss_sub(robot->position, model->position));
        robot->turn_rate = model->turn_rate + ss_wrap(robot->heading - model->heading);
    }
}

static void refine(const ss_physics *physics, const passage *play, snapshot *snapshots, int count)
{
    for (snapshot *now = snapshots + 1; now < snapshots + count; now++) {
        if (!play->info->has_wheels && ((now[-1].near[BALL] | now->near[BALL]) & NEAR_ROBOT))
            take_contacts_from_commands(physics, play->info, now - 1);
        /* The classic model's contacts are too rough to improve on the last move. */
        if (play->info->has_wheels && physics->host == SS_RULES_V5)
            estimate_velocities(physics, now);
    }
}

/* What a body meets in the `horizon` cycles after `start`, or ENCOUNTERS if that is no sample. */
static encounter classify(const snapshot *start, int body, int horizon)
{
    unsigned near = 0;
    for (int t = -2; t <= horizon; t++)
        near |= start[t].near[body];
    if (!ss_on_field(position_of(&start->world, body)) ||
        !ss_on_field(position_of(&start[horizon].world, body)))
        return ENCOUNTERS;
    if (near == 0) {
        ss_vec moved =
            ss_sub(position_of(&start->world, body), position_of(&start[-1].world, body));
        if (ss_length(moved) < 0.2)
            return ENCOUNTERS;
        return body == BALL ? BALL_FREE : ROBOT_FREE;
    }
    if (start[-1].deflected[body] || start[0].deflected[body] || !start[1].deflected[body])
        return ENCOUNTERS;
    unsigned cause = start[0].near[body] | start[1].near[body];
    if (cause == NEAR_WALL && near == NEAR_WALL)
        return body == BALL ? BALL_WALL : ROBOT_WALL;
    if (cause == NEAR_ROBOT)
        return body == BALL ? BALL_ROBOT : ROBOT_ROBOT;
    return cause == NEAR_BALL ? ROBOT_BALL : ENCOUNTERS;
}

static bool is_touched(const snapshot *start, int horizon)
{
    for (int t = 1; t <= horizon; t++)
        if (start[t].deflected[BALL] && start[t].near[BALL] & NEAR_ROBOT)
            return ss_on_field(start->world.ball.position) &&
                   ss_on_field(start[horizon].world.ball.position);
    return false;
}

static void measure_from(fidelity *result, const ss_physics *physics, const snapshot *start,
                         int cycles_left, const recording_info *info)
{
    ss_world world = start->world;
    int stepped = 0;
    for (int h = 0; h < HORIZONS && fidelity_horizons[h] <= cycles_left; h++) {
        int horizon = fidelity_horizons[h];
        for (int body = 0; body < BODIES; body++) {
            /* It would only be compared with the motion that its commands were inferred from. */
            if (body != BALL && !has_commands(info, body))
                continue;
            encounter kind = classify(start, body, horizon);
            /* Without commands there is no good estimate of a start in the middle of a push. */
            bool touched = body == BALL && info->has_wheels && is_touched(start, horizon);
            if (kind == ENCOUNTERS && !touched)
                continue;
            for (; stepped < horizon; stepped++)
                ss_world_step(physics, &world, start[stepped].wheels);
            double miss =
                ss_distance(position_of(&world, body), position_of(&start[horizon].world, body));
            if (kind != ENCOUNTERS)
                samples_add(&result->errors[kind][h], miss);
            if (touched)
                samples_add(&result->errors[BALL_TOUCHED][h], miss);
        }
    }
}

static bool strays(const snapshot *start, int from, int to, double distance)
{
    for (int t = from; t <= to; t++)
        if (ss_distance(start[t].world.ball.position, start->world.ball.position) > distance)
            return true;
    return false;
}

/* A small creep frees a pinned ball, and hardly shows in the errors. */
static void measure_held(fidelity *result, const ss_physics *physics, const snapshot *start)
{
    ss_vec ball = start->world.ball.position;
    if (!ss_on_field(ball) || strays(start, -HELD_CYCLES, 0, HELD_RADIUS))
        return;
    ss_world world = start->world;
    bool escaped = false;
    for (int t = 0; t < ESCAPE_CYCLES && !escaped; t++) {
        ss_world_step(physics, &world, start[t].wheels);
        escaped = ss_distance(world.ball.position, ball) > ESCAPE_DISTANCE;
    }
    result->held++;
    result->real_escapes += strays(start, 0, ESCAPE_CYCLES, ESCAPE_DISTANCE);
    result->our_escapes += escaped;
}

static ss_physics physics_of_passage(const passage *play)
{
    const ss_game_settings *game = &play->info->game;
    ss_physics physics = game->physics ? *game->physics : ss_host_physics(game->rules);
    if (play->ends_changed != game->ends_changed)
        change_ends(&physics);
    return physics;
}

void fidelity_measure(const passage *play, void *context)
{
    fidelity *result = context;
    const recording_info *info = play->info;
    ss_physics physics = result->physics ? *result->physics : physics_of_passage(play);
    int count = play->count - physics.robot_lag;
    int delay = info->served ? result->served_delay : info->game.delay;
    int first = WARM_UP + delay;
    result->delay = delay;
    if (count <= first)
        return;
    result->inferred |= !info->has_wheels;
    snapshot *snapshots = reconstruct(&physics, play, count, delay);
    refine(&physics, play, snapshots, count);
    for (int t = first; t < count; t++)
        measure_from(result, &physics, &snapshots[t], count - 1 - t, info);
    for (int t = HELD_CYCLES; t + ESCAPE_CYCLES < count && info->has_wheels; t++)
        measure_held(result, &physics, &snapshots[t]);
    free(snapshots);
}

void fidelity_free(fidelity *result)
{
    for (int h = 0; h < HORIZONS; h++) {
        for (int kind = 0; kind < ENCOUNTERS; kind++)
            samples_free(&result->errors[kind][h]);
        for (int i = 0; i < 2 * PREDICTORS; i++)
            samples_free(&result->predictions[i / 2][i % 2][h]);
    }
}
