#include "plan/search.h"

#include <string.h>

#include "core/numeric.h"

/* So much further from the ball, a robot's second thoughts count as if they ranked a step lower. */
#define CM_PER_RANK 7.0
#define STAKES_RANGE 55.0 /* From a goal. Within it, a ball gets twice the work. */
#define TERM_WORK 4
#define RANKS_PER_BLAME 100.0 /* A robot that risks a foul looks for other moves first. */
#define IDLE_RANGE 45.0       /* With all of ours so far from the ball, one batch is enough. */

/* One robot's move, in place of its move in the best plan so far. */
typedef struct idea {
    int place, move;
} idea;

typedef struct search {
    const position *now;
    proposal proposals[2];
    float priorities[SS_TEAM_SIZE][MOVES]; /* -HUGE_VALF once it has been tried. */
    double blames[SS_TEAM_SIZE];           /* By robot, in the best plan so far. */
    int best[SS_TEAM_SIZE];
    order orders[SS_ROBOTS];
} search;

static int first_move(const proposal *offered, int place)
{
    int best = 0;
    for (int move = 1; move < MOVES; move++)
        best = offered->ranks[move][place] > offered->ranks[best][place] ? move : best;
    return best;
}

static int robot_at(const search *self, int side, int place)
{
    return (int)self->proposals[side].seen.robot[place];
}

static double distance_to_ball(const search *self, int robot)
{
    const ss_world *world = &self->now->world;
    return ss_distance(world->robots[robot].position,
                       ss_along(world->ball.position, world->ball.velocity, MOVE_CYCLES));
}

static void take_first_moves(search *self, int sides, unsigned free, bool evenly)
{
    for (int i = 0; i < sides * SS_TEAM_SIZE; i++) {
        int place = i % SS_TEAM_SIZE;
        const proposal *offered = &self->proposals[i / SS_TEAM_SIZE];
        int robot = (int)offered->seen.robot[place];
        int first = first_move(offered, place);
        if (robot != NOBODY)
            self->orders[robot] = ss_order_for(&offered->seen, place, first);
        if (i >= SS_TEAM_SIZE || sides == 1)
            continue;
        self->best[place] = first;
        bool tries = robot != NOBODY && has(free, robot);
        float base = offered->ranks[first][place] +
                     (tries && !evenly ? (float)(distance_to_ball(self, robot) / CM_PER_RANK) : 0);
        for (int move = 0; move < MOVES; move++)
            self->priorities[place][move] =
                tries && move != first ? offered->ranks[move][place] - base : -HUGE_VALF;
    }
}

static idea next_idea(search *self)
{
    idea next = {0, self->best[0]};
    float top = -HUGE_VALF;
    for (int place = 0; place < SS_TEAM_SIZE; place++) {
        int robot = robot_at(self, 0, place);
        float urge = robot == NOBODY ? 0 : (float)(RANKS_PER_BLAME * self->blames[robot]);
        for (int move = 0; move < MOVES; move++) {
            if (self->priorities[place][move] + urge > top) {
                top = self->priorities[place][move] + urge;
                next = (idea){place, move};
            }
        }
    }
    self->priorities[next.place][next.move] = -HUGE_VALF;
    return next;
}

static int batches_for(const search *self, const wishes *wished, int usual)
{
    if (wished->term)
        return TERM_WORK * usual;
    ss_vec ball = self->now->world.ball.position;
    double nearest = HUGE_VAL;
    for (int robot = 0; robot < SS_TEAM_SIZE; robot++)
        nearest = lesser(nearest, distance_to_ball(self, robot));
    if (nearest > IDLE_RANGE)
        return 1;
    return square(SS_FIELD_X - fabs(ball.x)) + square(ball.y) < square(STAKES_RANGE) ? 2 * usual
                                                                                     : usual;
}

void ss_run_trial(const trial *asked, verdicts *found, search_counts *counts)
{
    ss_best_kernel()->play_through(asked, found);
    counts->rollouts += LANES;
    counts->steps += (long)LANES * found->cycles;
    counts->evaluations += found->cycles >= asked->cycles && !wants_only_goals(asked) ? LANES : 0;
}

/* Takes the best of eight ideas, if it gains. The first batch also judges the first moves. */
static void try_batch(search *self, trial *asked, double trust, decision *made,
                      search_counts *counts)
{
    const proposal *ours = &self->proposals[0];
    idea ideas[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        idea next = ideas[lane] =
            lane == 0 && !made->judged ? (idea){0, self->best[0]} : next_idea(self);
        for (int robot = 0; robot < SS_ROBOTS; robot++)
            asked->orders[lane][robot] = self->orders[robot];
        if (robot_at(self, 0, next.place) != NOBODY)
            asked->orders[lane][robot_at(self, 0, next.place)] =
                ss_order_for(&ours->seen, next.place, next.move);
    }
    verdicts found;
    ss_run_trial(asked, &found, counts);
    int chosen = made->judged ? NOBODY : 0;
    double before = made->judged ? made->value : found.values[0];
    double most = 0;
    for (int lane = 0; lane < LANES; lane++) {
        int place = ideas[lane].place;
        double gain =
            found.values[lane] - before +
            trust * (ours->ranks[ideas[lane].move][place] - ours->ranks[self->best[place]][place]);
        if (gain > most) {
            most = gain;
            chosen = lane;
        }
    }
    made->judged = true;
    if (chosen == NOBODY)
        return;
    self->best[ideas[chosen].place] = ideas[chosen].move;
    for (int robot = 0; robot < SS_TEAM_SIZE; robot++) {
        self->orders[robot] = asked->orders[chosen][robot];
        self->blames[robot] = found.blames[chosen][robot];
    }
    made->value = found.values[chosen];
    made->ball = found.balls[chosen];
}

decision ss_search(const position *now, const ss_physics *physics, unsigned free,
                   const search_settings *settings, const wishes *wished, ss_random *random,
                   search_counts *counts)
{
    search self;
    self.now = now;
    memset(self.orders, 0, sizeof self.orders);
    memset(self.blames, 0, sizeof self.blames);
    int sides = settings->batches > 0 ? 2 : 1;
    ss_best_kernel()->propose(now, sides, self.proposals);
    for (int i = 0; i < MOVES * SS_TEAM_SIZE && settings->whim > 0; i++)
        self.proposals[0].ranks[i % MOVES][i / MOVES] +=
            (float)(settings->whim * ss_random_normal(random));
    /* An author's term may be about any robot, however far it is from the ball. */
    take_first_moves(&self, sides, free, wished->term != NULL);
    decision made = {.leader = robot_at(&self, 0, 0), .ball = now->world.ball};
    if (settings->batches > 0) {
        trial asked = {now,
                       physics,
                       wished,
                       .cycles = settings->cycles,
                       .answered_cycles = settings->answered_cycles,
                       .striker = NOBODY};
        for (int left = batches_for(&self, wished, settings->batches); left > 0; left--)
            try_batch(&self, &asked, settings->trust, &made, counts);
    }
    for (int robot = 0; robot < SS_ROBOTS; robot++)
        made.orders[robot] = self.orders[robot];
    return made;
}
