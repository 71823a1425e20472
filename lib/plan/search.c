#include "plan/search.h"

#include <string.h>

#include "core/numeric.h"

/* So much further from the ball, a robot's second thoughts count as if their logits were 1 lower.
 */
#define CM_PER_LOGIT 7.0
#define STAKES_RANGE 55.0 /* From a goal. Within it, a ball gets twice the work. */
#define TERM_WORK 8
#define LOGITS_PER_BLAME 100.0 /* A robot that risks a foul looks for other actions first. */
#define IDLE_RANGE 45.0        /* With all of ours so far from the ball, one batch is enough. */

/* One robot's action, in place of its action in the best plan so far. */
typedef struct candidate {
    int place, action;
} candidate;

typedef struct search {
    const play_state *now;
    policy_output choices[2];
    float priorities[SS_TEAM_SIZE][ACTIONS]; /* -HUGE_VALF once it has been tried. */
    double blames[SS_TEAM_SIZE];             /* By robot, in the best plan so far. */
    int best[SS_TEAM_SIZE];
    order orders[SS_ROBOTS];
} search;

static int robot_at(const search *self, int side, int place)
{
    return (int)self->choices[side].seen.robot[place];
}

static double distance_to_ball(const search *self, int robot)
{
    const ss_world *world = &self->now->world;
    return ss_distance(world->robots[robot].position,
                       ss_along(world->ball.position, world->ball.velocity, ACTION_CYCLES));
}

static void take_best_actions(search *self, unsigned free, bool evenly)
{
    const policy_output *offered = &self->choices[0];
    for (int place = 0; place < SS_TEAM_SIZE; place++) {
        int robot = robot_at(self, 0, place);
        int first = self->best[place] = best_action(offered->logits[place]);
        if (robot != NOBODY)
            self->orders[robot] = ss_order_for(&offered->seen, place, first);
        bool tries = robot != NOBODY && has(free, robot);
        float base = offered->logits[place][first] +
                     (tries && !evenly ? (float)(distance_to_ball(self, robot) / CM_PER_LOGIT) : 0);
        for (int action = 0; action < ACTIONS; action++)
            self->priorities[place][action] =
                tries && action != first ? offered->logits[place][action] - base : -HUGE_VALF;
    }
}

static candidate next_candidate(search *self)
{
    candidate next = {0, self->best[0]};
    float top = -HUGE_VALF;
    for (int place = 0; place < SS_TEAM_SIZE; place++) {
        int robot = robot_at(self, 0, place);
        float urge = robot == NOBODY ? 0 : (float)(LOGITS_PER_BLAME * self->blames[robot]);
        for (int action = 0; action < ACTIONS; action++) {
            if (self->priorities[place][action] + urge > top) {
                top = self->priorities[place][action] + urge;
                next = (candidate){place, action};
            }
        }
    }
    self->priorities[next.place][next.action] = -HUGE_VALF;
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

/* Takes the best of eight candidates, if it gains. The first batch also judges the first actions.
 */
static void try_batch(search *self, rollouts *asked, double trust, decision *made,
                      search_counts *counts)
{
    const policy_output *ours = &self->choices[0];
    candidate candidates[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        candidate next = candidates[lane] =
            lane == 0 && !made->judged ? (candidate){0, self->best[0]} : next_candidate(self);
        for (int robot = 0; robot < SS_ROBOTS; robot++)
            asked->orders[lane][robot] = self->orders[robot];
        if (robot_at(self, 0, next.place) != NOBODY)
            asked->orders[lane][robot_at(self, 0, next.place)] =
                ss_order_for(&ours->seen, next.place, next.action);
    }
    scores found;
    ss_roll_out(asked, &found);
    counts->rollouts += LANES;
    counts->steps += (long)LANES * found.cycles;
    counts->evaluations += found.cycles == asked->cycles ? LANES : 0;
    int chosen = made->judged ? NOBODY : 0;
    double before = made->judged ? made->value : found.values[0];
    double most = 0;
    for (int lane = 0; lane < LANES; lane++) {
        int place = candidates[lane].place;
        double gain = found.values[lane] - before +
                      trust * (ours->logits[place][candidates[lane].action] -
                               ours->logits[place][self->best[place]]);
        if (gain > most) {
            most = gain;
            chosen = lane;
        }
    }
    made->judged = true;
    if (chosen == NOBODY)
        return;
    self->best[candidates[chosen].place] = candidates[chosen].action;
    for (int robot = 0; robot < SS_TEAM_SIZE; robot++) {
        self->orders[robot] = asked->orders[chosen][robot];
        self->blames[robot] = found.blames[chosen][robot];
    }
    made->value = found.values[chosen];
    made->ball = found.balls[chosen];
}

decision ss_search(const network *trained, const play_state *now, const ss_physics *physics,
                   unsigned free, const search_settings *settings, const wishes *wished,
                   guesses *guessed, search_counts *counts)
{
    search self;
    self.now = now;
    memset(self.orders, 0, sizeof self.orders);
    memset(self.blames, 0, sizeof self.blames);
    int sides = settings->batches > 0 ? 2 : 1;
    ss_ask_policy(trained, now, sides, self.choices);
    for (int place = 0; place < SS_TEAM_SIZE; place++)
        ss_prefer_aim(wished, &self.choices->seen, place, place, self.choices->logits[place]);
    /* An author's term may be about any robot, however far it is from the ball. */
    take_best_actions(&self, free, wished->term != NULL);
    decision made = {.leader = robot_at(&self, 0, 0), .ball = now->world.ball};
    if (settings->batches > 0) {
        ss_make_guesses(guessed, &now->world, &self.choices[1], self.orders);
        rollouts asked = {trained,
                          now,
                          physics,
                          wished,
                          guessed,
                          .cycles = settings->cycles,
                          .answered_cycles = settings->answered_cycles};
        for (int left = batches_for(&self, wished, settings->batches); left > 0; left--)
            try_batch(&self, &asked, settings->trust, &made, counts);
    }
    for (int robot = 0; robot < SS_TEAM_SIZE; robot++)
        made.orders[robot] = self.orders[robot];
    for (int place = 0; place < SS_TEAM_SIZE; place++)
        if (robot_at(&self, 0, place) != NOBODY)
            made.actions[robot_at(&self, 0, place)] = self.best[place];
    return made;
}
