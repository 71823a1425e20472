#include "common.h"

static void assert_refused(const char *text, size_t length, const char *cause)
{
    ck_assert_msg(!rcss_parse(test_parser(), text, length), "%.100s was taken", text);
    assert_mentions(rcss_parser_error(test_parser()), cause);
}

static void assert_repeats_refused(const char *head, const char *part, int count, const char *cause)
{
    static char text[3 * LONGEST_MESSAGE];
    char *end = stpcpy(text, head);
    for (int i = 0; i < count; i++)
        end = stpcpy(end, part);
    assert_refused(text, (size_t)(stpcpy(end, ")") - text), cause);
}

START_TEST(the_count_of_numbers_says_what_they_are)
{
    const rcss_message *message =
        parsed("(see 12 ((f p r t) 20.5 -3 0.4 -0) ((l b) 9) ((B) 1.5 170) ((p \"Us\") 30 5 -40 t)"
               " ((p \"Us\" 7 goalie) 4.5 8 0.1 1.2e-01 90 45 -10 k) ((p) 66.7 1))");
    const rcss_object *const *seen = message->see->objects;
    ck_assert(message->kind == RCSS_MSG_SEE && message->time == 12 && message->see->count == 6);
    ck_assert(!message->body && !message->hear);
    ck_assert_str_eq(seen[0]->name, "f p r t");
    ck_assert(seen[0]->kind == RCSS_FLAG && seen[0]->distance == 20.5 && seen[0]->direction == -3);
    ck_assert(seen[0]->distance_change == 0.4 && seen[0]->direction_change == 0);
    ck_assert(seen[1]->kind == RCSS_LINE && isnan(seen[1]->distance) && seen[1]->direction == 9);
    ck_assert(message->see->ball == seen[2] && seen[2]->behind && isnan(seen[2]->distance_change));
    ck_assert(seen[3]->pointing_direction == -40 && isnan(seen[3]->distance_change));
    ck_assert(seen[3]->tackling && !seen[3]->kicked && seen[3]->number == 0);
    ck_assert_str_eq(seen[4]->team, "Us");
    ck_assert(seen[4]->number == 7 && seen[4]->goalie && seen[4]->kicked && !seen[4]->behind);
    ck_assert(seen[4]->direction_change == 0.12 && seen[4]->body_direction == 90);
    ck_assert(seen[4]->head_direction == 45 && seen[4]->pointing_direction == -10);
    ck_assert_str_eq(seen[5]->team, "");
}
END_TEST

START_TEST(old_names_become_the_short_ones)
{
    const rcss_see *see = parsed("(see 1 ((flag t l 50) 9 1) ((goal r) 9 2) ((Goal) 2 99) "
                                 "((player 12 3) 9 3 0 0 60) ((ball) 9 4))")
                              ->see;
    const char *names[] = {"f t l 50", "g r", "g", "p", "b"};
    for (int i = 0; i < LENGTH_OF(names); i++)
        ck_assert_str_eq(see->objects[i]->name, names[i]);
    ck_assert_str_eq(see->objects[3]->team, "12");
    ck_assert(see->objects[3]->number == 3 && see->objects[3]->body_direction == 60);
    ck_assert(isnan(see->objects[3]->head_direction));
}
END_TEST

START_TEST(what_is_unknown_is_skipped)
{
    const rcss_see *see = parsed("(see 1 ((drone) 1 2) word () ((f of a long new name) 1 2) "
                                 "((b) 3 4 (spin 5)))")
                              ->see;
    ck_assert(see->count == 1 && see->ball->distance == 3 && isnan(see->ball->distance_change));
    ck_assert_int_eq(parsed("(sense_body 1 (mood (glad 1)) (dash 4 5))")->body->dashes, 4);
    ck_assert_int_eq(parsed("(weather (rain 3))")->kind, RCSS_MSG_UNKNOWN);
    ck_assert_int_eq(parsed("(init ok)")->kind, RCSS_MSG_UNKNOWN);
    ck_assert_int_eq(parsed(" (think)\r\n")->kind, RCSS_MSG_THINK);
}
END_TEST

START_TEST(speech_of_every_version)
{
    static const struct {
        const char *message, *text;
        rcss_speaker speaker;
        int number;
        double direction;
    } cases[] = {
        {"(hear 5 -30 our 7 \"go (left\")", "go (left", RCSS_TEAM_MATE, 7, -30},
        {"(hear 5 40 opp \"our 2\")", "our 2", RCSS_OPPONENT, 0, 40},
        {"(hear 5 40 \"opp x\")", "opp x", RCSS_SOME_PLAYER, 0, 40},
        {"(hear 5 40 our 2 a))", "our 2 a)", RCSS_SOME_PLAYER, 0, 40},
        {"(hear 5 self (((()", "((((", RCSS_SELF, 0, NAN},
        {"(hear 5 our 3)", "", RCSS_TEAM_MATE, 3, NAN},
        {"(hear 5 opp)\n", "", RCSS_OPPONENT, 0, NAN},
        {"(hear 5 online_coach_left (info (a \"b\")))", "(info (a \"b\"))", RCSS_COACH, 0, NAN},
        {"(hear 5 referee play_on)", "play_on", RCSS_REFEREE, 0, NAN},
    };
    for (int i = 0; i < LENGTH_OF(cases); i++) {
        const rcss_message *message = parsed(cases[i].message);
        const rcss_hear *hear = message->hear;
        ck_assert_str_eq(hear->text, cases[i].text);
        ck_assert_str_eq(message->text, cases[i].message);
        ck_assert(message->time == 5 && hear->speaker == cases[i].speaker);
        ck_assert_int_eq(hear->number, cases[i].number);
        ck_assert(isnan(hear->direction) ? isnan(cases[i].direction)
                                         : hear->direction == cases[i].direction);
    }
}
END_TEST

START_TEST(the_referees_words)
{
    static const struct {
        const char *word;
        rcss_mode mode;
        rcss_side side;
    } cases[] = {
        {"goal_r_12", RCSS_AFTER_GOAL, RCSS_RIGHT},
        {"goal_kick_l", RCSS_GOAL_KICK, RCSS_LEFT},
        {"goalie_catch_ball_r", RCSS_GOALIE_CATCH, RCSS_RIGHT},
        {"free_kick_l", RCSS_FREE_KICK, RCSS_LEFT},
        {"free_kick_fault_l", RCSS_OFFENCE, RCSS_LEFT},
        {"penalty_ready_l", RCSS_SHOOT_OUT, RCSS_LEFT},
        {"yellow_card_r_4", RCSS_NO_MODE, RCSS_RIGHT},
        {"time_over", RCSS_TIME_OVER, RCSS_NO_SIDE},
        {"tea_break_", RCSS_NO_MODE, RCSS_NO_SIDE},
    };
    for (int i = 0; i < LENGTH_OF(cases); i++) {
        char text[80];
        snprintf(text, sizeof text, "(hear 1 referee %s)", cases[i].word);
        const rcss_hear *hear = parsed(text)->hear;
        ck_assert_msg(hear->mode == cases[i].mode && hear->side == cases[i].side, "%s", text);
    }
}
END_TEST

START_TEST(a_body_in_full)
{
    const rcss_body *body =
        parsed(
            "(sense_body 3 (view_mode low wide) (stamina 7000.5 0.9 1200) (speed 0.3 -20) "
            "(head_angle 45) (kick 1) (dash 2) (turn 3) (say 4) (turn_neck 5) (catch 6) (move 7) "
            "(change_view 8) (arm (expires 11) (count 12)) (tackle (expires 10) (count 9)) "
            "(collision (ball) (post)) (foul (charged 4) (card yellow)))")
            ->body;
    ck_assert(body->low_quality && body->view_width == RCSS_WIDE);
    ck_assert(body->stamina == 7000.5 && body->effort == 0.9 && body->capacity == 1200);
    ck_assert(body->speed == 0.3 && body->speed_direction == -20 && body->head_angle == 45);
    int counts[] = {body->kicks,      body->dashes,       body->turns, body->says,
                    body->neck_turns, body->catches,      body->moves, body->view_changes,
                    body->tackles,    body->tackle_cycles};
    for (int i = 0; i < LENGTH_OF(counts); i++)
        ck_assert_int_eq(counts[i], i + 1);
    ck_assert(body->hit_ball && !body->hit_player && body->hit_post && body->foul_cycles == 4);
    ck_assert(body->yellow_card && !body->red_card);
}
END_TEST

START_TEST(both_layouts_of_fullstate)
{
    const char *texts[] = {
        "(fullstate 9 (pmode kick_in_r) (ball 1 2 3 4) (r_11 5 6 7 8 90 -45 7000 0.9 0.8))",
        "(fullstate 9 (pmode kick_in_r) ((b) 1 2 3 4) ((p r 11 g 3) 5 6 7 8 90 -45 10 20 "
        "(focus_point 0 0) (stamina 7000 0.9 0.8 500) t y))"};
    for (int newer = 0; newer < 2; newer++) {
        const rcss_fullstate *full = parsed(texts[newer])->fullstate;
        const rcss_full_player *one = full->players[0];
        ck_assert(full->count == 1 && full->mode == RCSS_KICK_IN && full->mode_side == RCSS_RIGHT);
        assert_point(full->ball_position, 1, 2, 0);
        assert_point(full->ball_velocity, 3, 4, 0);
        assert_point(one->position, 5, 6, 0);
        assert_point(one->velocity, 7, 8, 0);
        ck_assert(one->side == RCSS_RIGHT && one->number == 11 && one->goalie == newer);
        ck_assert(one->body_direction == 90 && one->head_angle == -45);
        ck_assert(one->stamina == 7000 && one->effort == 0.9 && one->recovery == 0.8);
        ck_assert(newer ? one->type == 3 && one->capacity == 500
                        : one->type == -1 && isnan(one->capacity));
    }
}
END_TEST

START_TEST(settings_by_name_and_by_place)
{
    const rcss_message *named =
        parsed("(server_param (log \"a (b\")(empty \"\")(odd)(decay 9e-1))");
    ck_assert(named->settings->count == 3 && setting_of(named, "decay") == 0.9);
    ck_assert_str_eq(named->settings->settings[0]->text, "a (b");
    ck_assert_double_nan(named->settings->settings[0]->value);
    ck_assert_double_eq(setting_of(parsed("(server_param 14 6)"), "inertia_moment"), 6);
    ck_assert_double_eq(setting_of(parsed("(player_param 18 3)"), "subs_max"), 3);
    const rcss_message *type = parsed("(player_type 2 1 2 3 4 5 6 7 8 9 10 11 12 13)");
    ck_assert(type->settings->count == 12 && setting_of(type, "kickable_margin") == 7);
}
END_TEST

START_TEST(short_messages)
{
    const rcss_welcome *welcome = parsed("(init r 4 free_kick_l)")->welcome;
    ck_assert(welcome->side == RCSS_RIGHT && welcome->number == 4);
    ck_assert(welcome->mode == RCSS_FREE_KICK && welcome->mode_side == RCSS_LEFT);
    ck_assert_int_eq(parsed("(reconnect l play_on)")->welcome->mode, RCSS_PLAY_ON);
    const rcss_score *score = parsed("(score 70 2 1)")->score;
    ck_assert(score->ours == 2 && score->theirs == 1);
    ck_assert_int_eq(parsed("(change_player_type 3 17)")->type_change->type, 17);
    ck_assert_int_eq(parsed("(change_player_type 3)")->type_change->type, -1);
    ck_assert_str_eq(parsed("(ok clang (ver 7 8))")->notice->words, "clang (ver 7 8)");
    assert_mentions(parsed("(error no_more_team)")->notice->explanation, "two other teams");
    assert_mentions(parsed("(warning moving_to_opponent_field)")->notice->explanation, "own half");
    ck_assert_str_eq(parsed("(error new trouble)")->notice->explanation, "new trouble");
}
END_TEST

START_TEST(a_broken_message_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"", "does not start"},
        {"see 1", "does not start"},
        {"(see 1 ((b) 1 2", "cut short: ')' is missing, at byte 16"},
        {"(see 1 ((p \"Us", "quote is open, at byte 12"},
        {"(think))", "text after"},
        {"(see)", "no cycle"},
        {"(see -1)", "no cycle"},
        {"(see 1e99)", "no cycle"},
        {"(see 1 ((b) nan 3))", "a ball in the see message has no direction"},
        {"(hear 1 self", "cut short"},
        {"(hear 1 self \"a)", "cut short"},
        {"(hear x self a)", "no cycle"},
        {"(hear )", "no speaker"},
        {"(init x 1 play_on)", "lacks its side"},
        {"(score 1 2)", "lacks"},
        {"(change_player_type)", "no player"},
    };
    for (int i = 0; i < LENGTH_OF(cases); i++)
        assert_refused(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    assert_repeats_refused("(see 1", "(", 8000, "nested more than 32 deep");
    assert_repeats_refused("(see 1", " ", 8186, "longer than");
    assert_repeats_refused("(see 1", "((b) 1)", 257, "more than 256 objects");
    assert_repeats_refused("(fullstate 1", "(l_1)", 65, "more than 64 players");
    assert_repeats_refused("(server_param", "(a 1)", 1025, "more than 1024 settings");
}
END_TEST

START_TEST(every_truncation_is_refused)
{
    const char *text = "(see 12 ((f c) 20.5 -3) ((p \"Us\" 7) 4.5 8))";
    for (size_t length = 1; length < strlen(text); length++)
        assert_refused(text, length, "cut short");
}
END_TEST

int main(void)
{
    return RUN_TESTS(the_count_of_numbers_says_what_they_are, old_names_become_the_short_ones,
                     what_is_unknown_is_skipped, speech_of_every_version, the_referees_words,
                     a_body_in_full, both_layouts_of_fullstate, settings_by_name_and_by_place,
                     short_messages, a_broken_message_is_refused_with_its_cause,
                     every_truncation_is_refused);
}
