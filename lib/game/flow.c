/* The order of a match: what follows a period, a ruling and a shoot-out kick. */
#include "game/state.h"

void ss_order_restart(ss_game *game, ss_restart restart, ss_reason reason)
{
    colour first = places_first(game->settings.rules, &restart) ? YELLOW : BLUE;
    game->next = (lining_up){
        restart, reason, first, {.restart = first == BLUE ? turned_restart(restart) : restart}};
    game->need = SS_NEED_PLACEMENT;
}

static void announce(ss_game *game, ss_period period, colour taker)
{
    game->score.period = period;
    game->score.cycles_left = period == SS_OVERTIME && game->settings.overtime_cycles > 0
                                  ? game->settings.overtime_cycles
                                  : period_cycles(period, game->settings.half_cycles);
    /* A host that counts cycles spends a period's first on its kick-off. */
    game->score.cycles_left -= game->referee.book->counts_cycles && game->score.cycles_left > 0;
    add_event(game, SS_EVENT_PERIOD, SS_PERIOD_START, taker, SS_NO_ROBOT);
}

static void order_kick(ss_game *game, colour taker, ss_reason reason)
{
    game->kick = (kick){.book = game->referee.book, .taker = taker};
    ss_order_restart(game, make_restart(SS_SHOOT_OUT, taker == YELLOW, 0), reason);
}

void ss_begin_shoot_out(ss_game *game, colour first)
{
    announce(game, SS_SHOOT_OUT_PERIOD, first);
    game->kicks = 0;
    order_kick(game, first, SS_PERIOD_START);
}

void ss_begin_period(ss_game *game, ss_period period)
{
    if (period == SS_SECOND_HALF) {
        game->referee.changed_ends = game->changed_ends = !game->changed_ends;
        change_ends(&game->pitch.physics);
        /* The robots stay where they are, and the teams swap them. */
        game->at_whistle = ss_turned_frame(&game->at_whistle);
    }
    colour taker = game->changed_ends ? YELLOW : BLUE; /* Whoever wears blue at present. */
    if (period == SS_SHOOT_OUT_PERIOD) {
        ss_begin_shoot_out(game, taker);
        return;
    }
    announce(game, period, taker);
    ss_order_restart(game, make_restart(SS_KICK_OFF, taker == YELLOW, 0), SS_PERIOD_START);
}

static void end_game(ss_game *game)
{
    add_event(game, SS_EVENT_END, SS_PLAY_ON, YELLOW, SS_NO_ROBOT);
    game->need = SS_NEED_NOTHING;
}

static void end_period(ss_game *game)
{
    const ss_score *score = &game->score;
    bool undecided = !game->settings.allow_draw && score->goals[YELLOW] == score->goals[BLUE];
    if (score->period == SS_FIRST_HALF || undecided)
        ss_begin_period(game, (ss_period)(score->period + 1));
    else
        end_game(game);
}

static void award_goal(ss_game *game, const ruling *made)
{
    colour scorer = other_side(made->against);
    int robot = made->call == SS_GOAL ? game->touch.robot : made->robot;
    bool own_goal = made->call == SS_GOAL && is_own_goal(&game->touch, scorer);
    game->score.goals[scorer]++;
    add_event(game, SS_EVENT_GOAL, own_goal ? SS_OWN_GOAL : made->call, scorer, robot)->restart =
        made->restart.kind;
}

static void whistle(ss_game *game, const ruling *made)
{
    if (made->call != SS_GOAL) {
        bool foul = made->robot != SS_NO_ROBOT;
        ss_event *event = add_event(game, foul ? SS_EVENT_FOUL : SS_EVENT_STOPPAGE, made->call,
                                    made->against, made->robot);
        event->restart = made->restart.kind;
        if (foul)
            event->position = game->pitch.reported.robots[made->robot].position;
    }
    if (made->costs_goal)
        award_goal(game, made);
    game->ruling = *made;
    game->at_whistle = game->pitch.reported;
    game->ruling_cycles = ss_rule_book(game->settings.rules)->cycles_after_whistle;
    game->need = SS_NEED_STEP;
}

static void show_view(ss_game *game, colour side)
{
    sensing *senses = &game->senses[side];
    frame seen = side == BLUE ? ss_turned_frame(&game->pitch.reported) : game->pitch.reported;
    ss_sensing_observe(senses, &seen);
    senses->view.score = side == BLUE ? turned_score(game->score) : game->score;
    senses->view.score_known = true;
}

void ss_begin_cycle(ss_game *game)
{
    if (game->score.period != SS_SHOOT_OUT_PERIOD) {
        if (game->score.cycles_left == 0) {
            game->at_whistle = game->pitch.reported;
            end_period(game);
            return;
        }
        ruling made = ss_referee_judge(&game->referee, &game->pitch.reported);
        if (made.call != SS_PLAY_ON) {
            whistle(game, &made);
            return;
        }
    }
    game->need = SS_NEED_WHEELS;
    for (colour side = YELLOW; side <= BLUE; side++)
        if (!game->settings.no_view[side])
            show_view(game, side);
}

void ss_follow_ruling(ss_game *game)
{
    SS_ASSERT(game->ruling_cycles > 0, "no ruling waits for its restart");
    if (--game->ruling_cycles > 0)
        return;
    bool golden_goal = game->ruling.costs_goal && game->score.period == SS_OVERTIME &&
                       game->referee.book->golden_goal;
    if (golden_goal || game->score.cycles_left == 0)
        end_period(game);
    else
        ss_order_restart(game, game->ruling.restart, game->ruling.call);
}

void ss_end_kick(ss_game *game, kick_outcome outcome)
{
    const kick *taken = &game->kick;
    bool scored = outcome == KICK_SCORED;
    ss_reason reason = scored ? SS_GOAL : SS_KICK_OVER;
    int robot = (int)taken->taker * SS_TEAM_SIZE + taken->players[taken->taker];
    if (taken->fouled) {
        reason = SS_BYSTANDER_MOVED;
        robot = taken->bystander;
    }
    int *goals = game->score.shoot_out_goals;
    goals[taken->taker] += scored;
    add_event(game, scored ? SS_EVENT_KICK_SCORED : SS_EVENT_KICK_MISSED, reason, taken->taker,
              robot);
    if (ss_shoot_out_is_over(game->referee.book, ++game->kicks, goals[YELLOW], goals[BLUE]))
        end_game(game);
    else
        order_kick(game, other_side(taken->taker), reason);
}
