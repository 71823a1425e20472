#include "plan/scoring.h"

#include "plan/field.h"
#include "plan/hazards.h"

#define CYCLE_DISCOUNT 0.99666 /* DISCOUNT, for one cycle of an action. */
#define NEAR_ROBOTS 12.0
#define LEAST_COST 1e-6 /* A charge ends a rollout, even for a team that does not mind it. */
#define LEAST_SURE 0.6
#define FOUL_DOUBT 0.05 /* For each cycle, so a later foul is the lesser evil. */
#define OPPOSED_AIM_WORTH 0.01
#define AIM_WORTH 0.25 /* Of sending the ball straight at the aim, at... */
#define AIM_SPEED 3.0  /* ...this speed. */
#define AIM_STRICTNESS 6.0

static double heading_in(const wide_worlds *now, int robot, int lane)
{
    return ss_angle(vec_in(&now->robots[robot].axis, lane));
}

void ss_open_scores(scores *self, const rollouts *asked)
{
    *self = (scores){asked, (1U << LANES) - 1, 0, 1};
}

/* From 1 for a ball that goes fast and straight to the aim, to -1 for one that goes wide. */
static double aptness(ss_ball ball, ss_vec aim)
{
    double cosine = ss_dot(ss_unit(ball.velocity), ss_unit(ss_sub(aim, ball.position)));
    return lesser(1, ss_length(ball.velocity) / AIM_SPEED) *
           greater(-1, 1 - AIM_STRICTNESS * (1 - cosine));
}

static void decide(scores *self, const wide_worlds *now, int lane, double value)
{
    const wishes *wished = self->asked->wishes;
    self->balls[lane] = ss_ball_in(now, lane);
    if (wished->aims)
        value += (wished->unopposed ? AIM_WORTH : OPPOSED_AIM_WORTH) *
                 aptness(self->balls[lane], wished->aim);
    if (wished->term) {
        wide headings[SS_ROBOTS];
        ss_world world;
        ss_find_headings(now, headings);
        ss_take_world(now, headings, lane, &world);
        double added = wished->term(wished->context, &world);
        value += finite_number(added) ? added : 0;
    }
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        value -= self->blames[lane][i];
    self->values[lane] = self->kept * value;
    self->open &= ~(1U << lane);
}

/* Headings are slow to find, and count only for a robot that is near another. */
static void find_headings(frame *seen, const wide_worlds *now, int lane, int robot, int first)
{
    for (int i = first; i < first + SS_TEAM_SIZE; i++) {
        if (i == robot || squared_distance(seen->robots[i].position, seen->robots[robot].position) >
                              square(NEAR_ROBOTS))
            continue;
        seen->robots[i].heading = heading_in(now, i, lane);
        seen->robots[robot].heading = heading_in(now, robot, lane);
    }
}

typedef struct foul {
    int robot;
    double cost;
} foul;

static foul foul_in_an_area(const scores *self, frame *seen, const wide_worlds *now, int lane)
{
    const rule_book *book = ss_rule_book(self->asked->start->rules);
    colour end = seen->ball.x > 0 ? BLUE : YELLOW;
    bool watched = in_end_area(book, book->watched, towards_goal(seen->ball, end), 0);
    int keeper = ss_find_keeper(book, robots_of(seen, BLUE), BLUE, SS_NO_ROBOT);
    if (watched && end == BLUE && keeper != SS_NO_ROBOT) {
        find_headings(seen, now, lane, SS_TEAM_SIZE + keeper, 0);
        int charger = ss_keeper_charger(book, seen, BLUE, keeper);
        if (charger != SS_NO_ROBOT)
            return (foul){charger, self->asked->wishes->charge_cost};
    }
    if (!watched && !book->watches_defenders_always)
        return (foul){SS_NO_ROBOT};
    end = watched ? end : YELLOW;
    return (foul){ss_crowder(book, book->allowance, &(crowding){{0}}, seen, YELLOW, end),
                  end == YELLOW ? PENALTY_COST : FOUL_COST};
}

static foul foul_at_a_wall(const rule_book *book, frame *seen, const wide_worlds *now, int lane)
{
    bool at_wall = in_strip(book, END_STRIP, seen->ball, seen->ball, 0) ||
                   in_strip(book, SIDE_STRIP, seen->ball, seen->ball, 0);
    bool pushes = false;
    for (int i = 0; i < SS_TEAM_SIZE && at_wall; i++) {
        if (squared_distance(seen->robots[i].position, seen->ball) < square(book->on_the_ball)) {
            find_headings(seen, now, lane, i, 0);
            pushes = true;
        }
    }
    return pushes ? (foul){ss_wall_play(book, seen).pushers[YELLOW], wall_pushing_cost(book)}
                  : (foul){SS_NO_ROBOT};
}

/* Adds to the blames. The opponents are not counted on to make any foul. */
static bool makes_a_foul(scores *self, const wide_worlds *now, int lane)
{
    const rule_book *book = ss_rule_book(self->asked->start->rules);
    frame seen = {.ball = vec_in(&now->ball, lane)};
    for (int i = 0; i < SS_ROBOTS; i++)
        seen.robots[i].position = vec_in(&now->robots[i].at, lane);
    double hazards[SS_TEAM_SIZE];
    if (!ss_find_hazards(book, &seen, YELLOW, greater(self->asked->wishes->charge_cost, LEAST_COST),
                         hazards))
        return false;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        self->blames[lane][i] += self->asked->wishes->wariness * hazards[i];
    foul made = foul_in_an_area(self, &seen, now, lane);
    if (made.robot == SS_NO_ROBOT)
        made = foul_at_a_wall(book, &seen, now, lane);
    if (made.robot != SS_NO_ROBOT)
        self->blames[lane][made.robot] +=
            made.cost * greater(LEAST_SURE, 1 - FOUL_DOUBT * self->cycles);
    return made.robot != SS_NO_ROBOT;
}

void ss_referee_lanes(scores *self, const wide_worlds *now)
{
    const play_state *start = self->asked->start;
    const rule_book *book = ss_rule_book(start->rules);
    double line = start->kick ? book->kick_goal_x : book->goal_x;
    self->cycles++;
    self->kept *= CYCLE_DISCOUNT;
    for (int lane = 0; lane < LANES; lane++) {
        if (!has(self->open, lane))
            continue;
        double x = vec_in(&now->ball, lane).x;
        bool fouls = !start->kick && fabs(x) <= line && makes_a_foul(self, now, lane);
        if (fabs(x) > line)
            decide(self, now, lane, x > 0 ? 1 : -self->asked->wishes->caution);
        else if (fouls || (start->kick && self->cycles >= start->kick_cycles))
            decide(self, now, lane, 0);
    }
}

void ss_close_scores(scores *self, const wide_worlds *now)
{
    for (int lane = 0; lane < LANES; lane++) {
        double worth = self->worth[lane];
        if (has(self->open, lane))
            decide(self, now, lane, worth < 0 ? self->asked->wishes->caution * worth : worth);
    }
}
