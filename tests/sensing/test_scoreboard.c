/* The score as a team works it out on a real host, against the game's own. */
#include "chasers.h"

#include "game/state.h"
#include "sensing/scoreboard.h"

static void follow_match(ss_rules rules, bool told_periods, ss_view *shown, ss_score *truth,
                         int *clock_errors)
{
    ss_game_settings settings = ss_game_defaults(rules);
    settings.allow_draw = true;
    ss_game *game = ss_game_new(&settings);
    ss_random random = ss_random_start(5, 0);
    ss_wheels wheels[SS_ROBOTS];
    scoreboard board = {0};
    for (; ss_game_need(game) != SS_NEED_NOTHING; advance(game, &random, wheels)) {
        for (int i = 0; ss_game_event(game, i) && told_periods; i++)
            if (ss_game_event(game, i)->kind == SS_EVENT_PERIOD)
                ss_scoreboard_period(&board, ss_game_score(game)->period);
        if (ss_game_need(game) != SS_NEED_WHEELS)
            continue;
        *shown = *ss_game_view(game, SS_BLUE);
        *truth = shown->score;
        ss_scoreboard_observe(&board, shown, &game->senses[BLUE].ball.ball);
        ss_scoreboard_show(&board, shown);
        *clock_errors +=
            shown->score.cycles_left != truth->cycles_left || shown->score.period != truth->period;
    }
    ss_game_free(game);
}

START_TEST(with_events_it_knows_score_period_and_clock)
{
    ss_view shown = {0};
    ss_score truth = {0};
    int clock_errors = 0;
    follow_match(SS_RULES_V5, true, &shown, &truth, &clock_errors);
    ck_assert(truth.goals[0] > 3 && truth.goals[1] > 3 && shown.score_known);
    ck_assert_int_eq(shown.score.goals[0], truth.goals[0]);
    ck_assert_int_eq(shown.score.goals[1], truth.goals[1]);
    ck_assert_int_eq(clock_errors, 0);
}
END_TEST

START_TEST(without_events_it_counts_goals_and_says_what_it_cannot_know)
{
    ss_view shown = {0};
    ss_score truth = {0};
    int clock_errors = 0;
    follow_match(SS_RULES_MIDDLE, false, &shown, &truth, &clock_errors);
    ck_assert(truth.goals[0] > 3 && !shown.score_known);
    ck_assert(shown.score.period == SS_PERIOD_UNKNOWN && shown.score.cycles_left == -1);
    ck_assert_int_eq(shown.score.goals[0], truth.goals[0]);
    ck_assert_int_eq(shown.score.goals[1], truth.goals[1]);
}
END_TEST

int main(void)
{
    return RUN_TESTS(with_events_it_knows_score_period_and_clock,
                     without_events_it_counts_goals_and_says_what_it_cannot_know);
}
