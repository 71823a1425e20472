#include "plan/verdicts.h"

#include "game/fouls.h"

#define CYCLE_DISCOUNT 0.99666 /* DISCOUNT, for one cycle of a move. */
#define CROWDING_COST 0.5      /* Of giving a penalty away. */
#define FOUL_COST 0.15
#define NEAR_ROBOTS 12.0
#define GRAZING 6.5 /* From the ball to the centre of a robot. */
#define AMPLE_ROOM 5.0
#define POST_WEIGHT 1.5
#define LEAST_SURE 0.6
#define DOUBT 0.005     /* For each cycle. */
#define AIM_WORTH 1.5   /* Of sending the ball straight at the aim, at... */
#define AIM_SPEED 3.0   /* ...this speed. */
#define AIM_HASTE 0.015 /* For each cycle until then. */
#define AIM_STRICTNESS 6.0

static ss_vec pair_at(const float rows[][LANES], int row, int lane)
{
    return ss_xy(rows[row][lane], rows[row + 1][lane]);
}

static ss_ball ball_in(const float rows[][LANES], int lane)
{
    return (ss_ball){pair_at(rows, 0, lane), pair_at(rows, 2, lane), pair_at(rows, 4, lane),
                     rows[6][lane]};
}

static ss_world world_in(const float rows[][LANES], int lane)
{
    ss_world world = {ball_in(rows, lane)};
    for (int i = 0, row = BALL_ROWS; i < SS_ROBOTS; i++, row += ROBOT_ROWS)
        world.robots[i] =
            (ss_robot){pair_at(rows, row, lane), ss_angle(pair_at(rows, row + 4, lane)),
                       pair_at(rows, row + 2, lane), rows[row + 6][lane]};
    return world;
}

void ss_open_verdicts(verdicts *self, const trial *asked)
{
    *self = (verdicts){asked, (1U << LANES) - 1, 0, 1};
}

static double worth_of_aim(ss_ball ball, ss_vec aim)
{
    double cosine = ss_dot(ss_unit(ball.velocity), ss_unit(ss_sub(aim, ball.position)));
    return AIM_WORTH * lesser(1, ss_length(ball.velocity) / AIM_SPEED) *
           greater(-1, 1 - AIM_STRICTNESS * (1 - cosine));
}

static void decide(verdicts *self, const float rows[][LANES], int lane, double value)
{
    const wishes *wished = self->asked->wishes;
    self->balls[lane] = ball_in(rows, lane);
    ss_ball ball = self->asked->striker == NOBODY ? self->balls[lane] : self->shots[lane];
    if (wished->aims)
        value += worth_of_aim(ball, wished->aim) * (1 - AIM_HASTE * self->asked->played[lane]);
    if (wished->term) {
        ss_world world = world_in(rows, lane);
        double added = wished->term(wished->context, &world);
        value += finite_number(added) ? added : 0;
    }
    self->values[lane] = self->kept * value;
    self->open &= ~(1U << lane);
}

/* Headings are slow to find, and count only for a robot that is near another. */
static frame frame_in(const float rows[][LANES], int lane, bool touching)
{
    frame seen = {pair_at(rows, 0, lane)};
    for (int i = 0; i < SS_ROBOTS; i++)
        seen.robots[i].position = pair_at(rows, BALL_ROWS + i * ROBOT_ROWS, lane);
    for (int i = 0; i < SS_ROBOTS && touching; i++) {
        bool near = false;
        for (int j = 0; j < (i < SS_TEAM_SIZE ? SS_ROBOTS : SS_TEAM_SIZE); j++)
            near |= i != j && squared_distance(seen.robots[i].position, seen.robots[j].position) <
                                  square(NEAR_ROBOTS);
        if (near)
            seen.robots[i].heading = ss_angle(pair_at(rows, BALL_ROWS + i * ROBOT_ROWS + 4, lane));
    }
    return seen;
}

/* What our foul in that lane costs, or 0. The opponents are not counted on to make any. */
static double cost_of_foul(const verdicts *self, const float rows[][LANES], int lane, bool touching)
{
    const rule_book *book = ss_rule_book(self->asked->start->rules);
    ss_vec ball = pair_at(rows, 0, lane);
    colour end = ball.x > 0 ? BLUE : YELLOW;
    bool watched = in_end_area(book, book->watched, towards_goal(ball, end), 0);
    bool at_wall =
        in_strip(book, END_STRIP, ball, ball, 0) || in_strip(book, SIDE_STRIP, ball, ball, 0);
    bool counted = self->cycles % MOVE_CYCLES == 0 &&
                   (watched || (end == YELLOW && book->watches_defenders_always));
    touching &= at_wall || (watched && end == BLUE);
    if (!counted && !touching)
        return 0;
    frame seen = frame_in(rows, lane, touching);
    int keeper = ss_find_keeper(book, robots_of(&seen, BLUE), BLUE, SS_NO_ROBOT);
    if (touching && end == BLUE && ss_keeper_charger(book, &seen, BLUE, keeper) != SS_NO_ROBOT)
        return self->asked->wishes->charge_cost;
    if (counted &&
        ss_crowder(book, book->allowance, &(crowding){0}, &seen, YELLOW, end) != SS_NO_ROBOT)
        return end == YELLOW ? CROWDING_COST : FOUL_COST;
    return touching && at_wall && ss_wall_play(book, &seen).pushers[YELLOW] != SS_NO_ROBOT
               ? FOUL_COST + 1.0 / book->pushes_per_goal
               : 0;
}

/* A strike is tuned to our guess at the opponents, so a goal that only just goes in counts less. */
static double sureness(const verdicts *self, const float rows[][LANES], int lane)
{
    if (self->asked->striker == NOBODY)
        return 1;
    double room = lesser(sqrtf(self->clearances[lane]) - GRAZING,
                         POST_WEIGHT * (SS_GOAL_Y - SS_BALL_RADIUS - fabsf(rows[1][lane])) + 1);
    return (LEAST_SURE + (1 - LEAST_SURE) * ss_clamp(room / AMPLE_ROOM, 0, 1)) *
           (1 - DOUBT * self->cycles);
}

void ss_referee_lanes(verdicts *self, const float rows[][LANES], unsigned touching)
{
    const position *start = self->asked->start;
    const rule_book *book = ss_rule_book(start->rules);
    double line = start->kick ? book->kick_goal_x : book->goal_x;
    self->cycles++;
    self->kept *= CYCLE_DISCOUNT;
    for (int lane = 0; lane < LANES; lane++) {
        if (!has(self->open, lane))
            continue;
        double x = rows[0][lane];
        double cost = start->kick ? 0 : cost_of_foul(self, rows, lane, has(touching, lane));
        if (self->asked->striker != NOBODY && self->cycles <= self->asked->played[lane])
            self->shots[lane] = ball_in(rows, lane);
        if (fabs(x) > line)
            decide(self, rows, lane,
                   x > 0 ? sureness(self, rows, lane) : -self->asked->wishes->caution);
        else if (cost > 0 || (start->kick && self->cycles >= start->kick_cycles))
            decide(self, rows, lane, -cost);
    }
}

void ss_close_verdicts(verdicts *self, const float rows[][LANES])
{
    for (int lane = 0; lane < LANES; lane++) {
        double worth = self->worth[0][lane];
        if (has(self->open, lane))
            decide(self, rows, lane, worth < 0 ? self->asked->wishes->caution * worth : worth);
    }
}
