#include "worker.h"

#include <stdlib.h>
#include <string.h>

#include <simurosot/drive.h>

#include "game/state.h"
#include "plan/field.h"

#define TRACE 0.88F /* How far a move answers for later surprises, from one move to the next. */
#define BLAME_TRACE 0.6F

#define PLAYERS_RANGE 22.0
#define KEEPERS_RANGE 45.0
#define KEEPERS_COACHING 4
#define LIFELINE 0.5F /* Of the curiosity. Entropy alone never brings a forgotten move back. */
#define SHOT_SPEED 1.5
#define UNOPPOSED_LEAD 10.0
#define FOLLOWERS_CURIOSITY 0.3F
#define RUSH_MARGIN 8.0
#define FAR_SHARE 0.2

worker *new_worker(ss_random random, syllabus course, const rival *rivals, int count,
                   error *problem)
{
    worker *self = memset(required(aligned_alloc(64, sizeof *self)), 0, sizeof *self);
    self->shared.random = random;
    self->shared.course = course;
    self->shared.placer = ss_skills_new(&(ss_setup){.physics = ss_physics_of(SS_RULES_MIDDLE)});
    self->proposals = new_activity(&proposer_shape, COUNT_OF(self->choices));
    self->unlearnt = new_activity(&proposer_shape, LANES * SS_TEAM_SIZE);
    self->values = new_activity(&value_shape, (STRETCH + 1) * ARENAS);
    for (int i = 0; i < ARENAS; i++) {
        hosted_game *host = &self->arenas[i].host;
        host->game = new_hosted_game(ss_game_defaults(SS_RULES_MIDDLE));
        self->arenas[i].module_share = i < count ? rivals[i].share : 0;
        if (i < count)
            self->arenas[i].module = player_open(&rivals[i].team, &(hosting){.in_process = true},
                                                 &(player_setup){BLUE}, problem);
        begin_game(&self->arenas[i], &self->shared);
    }
    return self;
}

void free_worker(worker *self)
{
    for (int i = 0; i < ARENAS; i++) {
        player_close(self->arenas[i].module);
        ss_game_free(self->arenas[i].host.game);
    }
    ss_skills_free(self->shared.placer);
    free_activity(&self->proposals);
    free_activity(&self->unlearnt);
    free_activity(&self->values);
    free(self);
}

static void copy_features(float *row, const sight *seen, int lane)
{
    for (int i = 0; i < FEATURES; i++)
        row[i] = seen->features[i][lane];
}

/* Turns the proposer's outputs into the logarithms of chances, and draws a move. */
static int draw_move(float logits[MOVES], ss_random *random)
{
    float top = logits[0];
    for (int i = 1; i < MOVES; i++)
        top = fmaxf(top, logits[i]);
    float odds[MOVES];
    float total = 0;
    for (int i = 0; i < MOVES; i++)
        total += odds[i] = expf(fmaxf(logits[i] - top, -30));
    top += logf(total);
    for (int i = 0; i < MOVES; i++)
        logits[i] = fmaxf(logits[i] - top, -30);
    float draw = (float)ss_random_between(random, 0, total);
    int move = 0;
    while (move < MOVES - 1 && (draw -= odds[move]) > 0)
        move++;
    return move;
}

/* Only blue has habits and handicaps. The value must not take those for a law of the second seat.
 */
static int seat_of(int arena_number, int side)
{
    return (arena_number + side) % 2;
}

/* A robot far from the ball changes little, so what follows its move is mostly the doing of others.
 * Learning from all such moves would drown those that matter. */
static bool is_worth_learning(worker *self, const position *seen, int robot, int place)
{
    double range = robot == seen->keepers[0] ? KEEPERS_RANGE : PLAYERS_RANGE;
    return place == 0 ||
           squared_distance(seen->world.robots[robot].position, seen->world.ball.position) <
               square(range) ||
           by_chance(&self->shared.random, FAR_SHARE);
}

/* Left to itself, the proposer settles on running at the ball before it finds these two. */
static int coached_move(worker *self, const position *seen, int robot, int place)
{
    const ss_ball *ball = &seen->world.ball;
    if (robot == seen->keepers[0] && seen->kick <= 0)
        return ball->velocity.x < -SHOT_SPEED && ball->position.x > -SS_GOAL_AREA_X &&
                       ball->position.x < 0
                   ? MOVE_GUARD
                   : NOBODY;
    double range = ss_distance(seen->world.robots[robot].position, ball->position) + UNOPPOSED_LEAD;
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++)
        if (ss_distance(seen->world.robots[i].position, ball->position) < range)
            return NOBODY;
    return place > 0 ? NOBODY : MOVE_ARC_SHOT + pick(&self->shared.random, 2);
}

static int move_by_habit(int habit, const position *seen)
{
    if (habit != RUSHES)
        return habit;
    return in_our_penalty_area(seen->world.ball.position, RUSH_MARGIN) ? MOVE_AT_BALL : MOVE_GUARD;
}

static void read_leader(float row[FEATURES], const sight sights[SS_TEAM_SIZE], int lane)
{
    const sight *leader = &sights[sights[0].robot[lane] != NOBODY ? 0 : SS_TEAM_SIZE - 1];
    copy_features(row, leader, lane);
    if (leader->robot[lane] == NOBODY)
        memset(row, 0, FEATURES * sizeof *row);
}

/* For one side of eight arenas. After the last move of a stretch only the value is wanted. */
static void choose_moves(worker *self, const float *weights, int time, int first, colour side)
{
    const position *positions[LANES];
    sight sights[SS_TEAM_SIZE];
    struct {
        activity *rows;
        int row, lane, place;
    } asked[LANES * SS_TEAM_SIZE];
    int count = 0;
    for (int lane = 0; lane < LANES; lane++)
        positions[lane] = &self->arenas[first + lane].positions[side];
    ss_best_kernel()->describe(positions, sights);
    self->unlearnt.count = self->unlearnt.done = 0;
    for (int lane = 0; lane < LANES; lane++) {
        arena *at = &self->arenas[first + lane];
        read_leader(row_of(&self->values, 0, time * ARENAS + first + lane) +
                        (long)seat_of(first + lane, (int)side) * FEATURES,
                    sights, lane);
        for (int place = 0; place < SS_TEAM_SIZE && time < STRETCH; place++) {
            int robot = (int)sights[place].robot[lane];
            if (robot == NOBODY)
                continue;
            if (side == BLUE && at->begun.habits[robot] != LEARNS) {
                at->orders[side][robot] = ss_order_for(
                    &sights[place], lane, move_by_habit(at->begun.habits[robot], positions[lane]));
                continue;
            }
            bool slowed = side == BLUE && at->begun.blue_speed < SS_FULL_SPEED;
            activity *rows = !slowed && is_worth_learning(self, positions[lane], robot, place)
                                 ? &self->proposals
                                 : &self->unlearnt;
            copy_features(row_of(rows, 0, rows->count), &sights[place], lane);
            asked[count].rows = rows;
            asked[count].row = rows->count++;
            asked[count].lane = lane;
            asked[count++].place = place;
        }
    }
    run_forwards(&self->proposals, weights);
    run_forwards(&self->unlearnt, weights);
    for (int i = 0; i < count; i++) {
        const sight *seen = &sights[asked[i].place];
        int lane = asked[i].lane;
        int move = draw_move(row_of(asked[i].rows, LAYERS, asked[i].row), &self->shared.random);
        self->arenas[first + lane].orders[side][(int)seen->robot[lane]] =
            ss_order_for(seen, lane, move);
        if (asked[i].rows == &self->proposals)
            self->choices[asked[i].row] = (choice){
                (short)time,
                (short)(first + lane),
                (short)side,
                (short)seen->robot[lane],
                (short)move,
                (short)coached_move(self, positions[lane], (int)seen->robot[lane], asked[i].place),
                asked[i].place == 0};
    }
}

/* Each value becomes the slope of its loss, which is minus the advantage of the moves made there.
 */
static void find_advantages(worker *self)
{
    self->surprise = 0;
    for (int i = 0; i < 2 * ARENAS; i++) {
        int side = i % 2;
        int seat = seat_of(i / 2, side);
        float next = row_of(&self->values, LAYERS, STRETCH * ARENAS + i / 2)[seat];
        float advantage = 0;
        for (int time = STRETCH - 1; time >= 0; time--) {
            const outcome *then = &self->outcomes[time][i / 2];
            float *values = row_of(&self->values, LAYERS, time * ARENAS + i / 2);
            advantage = then->rewards[side] - values[seat] +
                        (then->ended ? 0 : (float)DISCOUNT * (next + TRACE * advantage));
            next = values[seat];
            values[seat] = -advantage;
            memset(values + 2, 0, (VALUES - 2) * sizeof *values);
            self->surprise += advantage * advantage / (2 * ARENAS * STRETCH);
        }
    }
    self->values.count = STRETCH * ARENAS;
}

static void pass_blames_back(worker *self)
{
    for (int time = STRETCH - 2; time >= 0; time--) {
        for (int i = 0; i < ARENAS; i++) {
            outcome *then = &self->outcomes[time][i];
            for (int robot = 0; robot < SS_ROBOTS && !then->ended; robot++)
                then->blames[robot] += BLAME_TRACE * self->outcomes[time + 1][i].blames[robot];
        }
    }
}

static void find_slopes(worker *self, float curiosity, float coaching)
{
    self->entropy = 0;
    for (int row = 0; row < self->proposals.count; row++) {
        const choice *made = &self->choices[row];
        float advantage =
            -row_of(&self->values, LAYERS,
                    made->time * ARENAS + made->arena)[seat_of(made->arena, (int)made->side)] -
            self->outcomes[made->time][made->arena].blames[made->side * SS_TEAM_SIZE + made->robot];
        float *logs = row_of(&self->proposals, LAYERS, row);
        float coached = made->coached == NOBODY       ? 0
                        : made->coached == MOVE_GUARD ? KEEPERS_COACHING * coaching
                                                      : coaching;
        float curious = made->leads ? curiosity : FOLLOWERS_CURIOSITY * curiosity;
        float chances[MOVES];
        float entropy = 0;
        for (int i = 0; i < MOVES; i++) {
            chances[i] = expf(logs[i]);
            entropy -= chances[i] * logs[i];
        }
        for (int i = 0; i < MOVES; i++)
            logs[i] = chances[i] * (advantage + coached + curious * (logs[i] + entropy)) +
                      LIFELINE * curious * (chances[i] - 1.0F / MOVES);
        logs[made->coached == NOBODY ? 0 : made->coached] -= coached;
        logs[made->move] -= advantage;
        self->entropy += (double)entropy / self->proposals.count;
    }
}

void play_stretch(worker *self, const float weights[WEIGHTS], double curiosity)
{
    for (int time = 0; time <= STRETCH; time++) {
        for (int i = 0; i < 2 * ARENAS / LANES; i++)
            choose_moves(self, weights, time, i / 2 * LANES, (colour)(i % 2));
        self->values.count += ARENAS;
        run_forwards(&self->values, weights);
        for (int i = 0; i < ARENAS && time < STRETCH; i++)
            self->outcomes[time][i] = play_move(&self->arenas[i], &self->shared);
    }
    find_advantages(self);
    pass_blames_back(self);
    find_slopes(self, (float)curiosity, (float)self->shared.course.coaching);
    memset(self->gradient, 0, sizeof self->gradient);
    add_gradient(&self->proposals, weights, self->gradient);
    add_gradient(&self->values, weights, self->gradient);
    for (int i = 0; i < ARENAS; i++)
        if (self->arenas[i].host.game->cycle > self->arenas[i].begun.cycles)
            begin_game(&self->arenas[i], &self->shared);
}
