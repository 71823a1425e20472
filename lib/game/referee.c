#include "game/referee.h"

static const ruling play_on;

void ss_referee_init(referee *self, ss_rules rules)
{
    *self = (referee){.book = ss_rule_book(rules),
                      .allowance = ss_rule_book(rules)->allowance,
                      .keepers = {SS_NO_ROBOT, SS_NO_ROBOT}};
    SS_ASSERT(self->book->stalemate_cycles <= LONGEST_STALEMATE, "the history is too short");
}

void ss_referee_restarted(referee *self, const frame *placed)
{
    self->slow_cycles = 0;
    self->last_ball = placed->ball;
}

/* `robot` is the offender's number within its team, or SS_NO_ROBOT. */
static ruling make_ruling(ss_reason what, colour against, int robot, ss_restart_kind kind,
                          colour taker, double y)
{
    return (ruling){what, against, make_restart(kind, taker == YELLOW, y), what == SS_GOAL,
                    robot == SS_NO_ROBOT ? robot : (int)against * SS_TEAM_SIZE + robot};
}

static bool calls(const referee *self, ss_reason reason)
{
    return !(self->waived >> reason & 1);
}

/* The halfway line belongs to the real host's left half. */
static colour half_of(const referee *self, ss_vec ball)
{
    return ball.x > 0 || (ball.x == 0 && self->changed_ends) ? BLUE : YELLOW;
}

/* A free ball in the quarter where the ball is. */
static ruling free_ball_here(const referee *self, ss_reason what, ss_vec ball)
{
    if (!calls(self, what))
        return play_on;
    if (!self->book->borders_count && ball.x * ball.y == 0)
        ball = self->changed_ends ? ss_xy(1, 1) : ss_xy(-1, -1); /* The host's lower left. */
    colour half = half_of(self, ball);
    return make_ruling(what, half, SS_NO_ROBOT, SS_FREE_BALL, half, ball.y >= 0 ? 1 : -1);
}

static int crowder(referee *self, const frame *seen, colour side, colour end)
{
    crowding *counts = side == end ? &self->defenders[end] : &self->attackers[end];
    return calls(self, side == end ? SS_DEFENDER_CROWDING : SS_ATTACKER_CROWDING)
               ? ss_crowder(self->book, self->allowance, counts, seen, side, end)
               : SS_NO_ROBOT;
}

static ruling judge_areas(referee *self, const frame *seen, colour end)
{
    const rule_book *book = self->book;
    colour visitor = other_side(end);
    bool watched = in_end_area(book, book->watched, towards_goal(seen->ball, end), 0);
    for (int side = 0; side < 2 && !watched; side++)
        self->defenders[side] = self->attackers[side] = (crowding){0};
    /* A referee that always watches the defenders also looks at them first. */
    int robot = book->watches_defenders_always ? crowder(self, seen, end, end) : SS_NO_ROBOT;
    if (robot == SS_NO_ROBOT && !watched)
        return play_on;
    int charger = robot == SS_NO_ROBOT && calls(self, SS_KEEPER_CHARGE)
                      ? ss_keeper_charger(book, seen, end, self->keepers[end])
                      : SS_NO_ROBOT;
    if (charger != SS_NO_ROBOT)
        return make_ruling(SS_KEEPER_CHARGE, visitor, charger, SS_GOAL_KICK, end, 0);
    if (!book->watches_defenders_always)
        robot = crowder(self, seen, end, end);
    if (robot != SS_NO_ROBOT)
        return make_ruling(SS_DEFENDER_CROWDING, end, robot, SS_PENALTY, visitor, 0);
    robot = crowder(self, seen, visitor, end);
    return robot == SS_NO_ROBOT
               ? play_on
               : make_ruling(SS_ATTACKER_CROWDING, visitor, robot, SS_GOAL_KICK, end, 0);
}

static ruling judge_walls(referee *self, const frame *seen)
{
    wall_play found = ss_wall_play(self->book, seen);
    for (colour side = YELLOW; side <= BLUE; side++) {
        if (found.pushers[side] == SS_NO_ROBOT || !calls(self, SS_WALL_PUSHING))
            continue;
        ruling foul = make_ruling(SS_WALL_PUSHING, side, found.pushers[side], SS_FREE_BALL, side,
                                  seen->ball.y);
        foul.costs_goal = ++self->wall_pushes[side] % self->book->pushes_per_goal == 0;
        return foul;
    }
    self->deadlock_cycles = found.deadlocked ? self->deadlock_cycles + 1 : 0;
    if (!found.deadlocked || self->deadlock_cycles < self->book->deadlock_cycles)
        return play_on;
    self->deadlock_cycles = 0;
    return free_ball_here(self, SS_WALL_DEADLOCK, seen->ball);
}

static ruling judge_slow_ball(referee *self, ss_vec ball, colour end)
{
    const rule_book *book = self->book;
    bool slow = squared_distance(ball, self->last_ball) <= square(book->stalemate_step);
    self->last_ball = ball;
    self->slow_cycles = slow ? self->slow_cycles + 1 : 0;
    if (self->slow_cycles < book->stalemate_cycles)
        return play_on;
    self->slow_cycles = 0;
    if (in_end_area(book, book->goal_area, towards_goal(ball, end), 0))
        return make_ruling(SS_STALEMATE, end, SS_NO_ROBOT, SS_GOAL_KICK, end, 0);
    return free_ball_here(self, SS_STALEMATE, ball);
}

static ruling judge_held_ball(referee *self, ss_vec ball)
{
    int cycles = self->book->stalemate_cycles;
    self->history[self->history_count++ % cycles] = ball;
    if (self->history_count < cycles)
        return play_on;
    for (int i = 0; i < cycles; i++) {
        long index = (self->last_far + i) % cycles;
        if (!(squared_distance(self->history[index], ball) <
              square(self->book->stalemate_radius))) {
            self->last_far = index;
            return play_on;
        }
    }
    self->history_count = 0;
    return free_ball_here(self, SS_STALEMATE, ball);
}

ruling ss_referee_judge(referee *self, const frame *seen)
{
    colour end = half_of(self, seen->ball);
    for (colour side = YELLOW; side <= BLUE; side++)
        self->keepers[side] =
            ss_find_keeper(self->book, robots_of(seen, side), side, self->keepers[side]);
    if (ball_in_goal(self->book, seen->ball, end) && calls(self, SS_GOAL))
        return make_ruling(SS_GOAL, end, SS_NO_ROBOT, SS_KICK_OFF, end, 0);
    ruling result = judge_areas(self, seen, end);
    if (result.call == SS_PLAY_ON)
        result = judge_walls(self, seen);
    if (result.call != SS_PLAY_ON || !calls(self, SS_STALEMATE))
        return result;
    return self->book->stalemate_step > 0 ? judge_slow_ball(self, seen->ball, end)
                                          : judge_held_ball(self, seen->ball);
}
