#include "common.h"
#include "rcss/team/mind.h"

static rcss_body body;
static rcss_state me;
static mind self;

/* A player of the left team who faces the other goal, and knows exactly where the ball is. */
static void stand(int number, ss_vec place, ss_vec ball, ss_vec ball_velocity)
{
    static const rcss_see nothing;
    static tracker fresh;
    rcss_tracker_start(&fresh, "Us", number);
    body = (rcss_body){.stamina = 8000};
    me = (rcss_state){"Us",
                      RCSS_LEFT,
                      number,
                      .mode_name = "",
                      .mode = RCSS_PLAY_ON,
                      .body = &body,
                      .see = &nothing,
                      .see_age = 1,
                      .position = place,
                      .ball_position = ball,
                      .ball_velocity = ball_velocity,
                      .ball_distance = ss_distance(place, ball),
                      .ball_direction = rcss_angle_to(place, 0, ball),
                      .ball_kickable = ss_distance(place, ball) < 1};
    self = (mind){&me, fresh.laws, ss_random_start(1, 0), 1, number, .mode = me.mode};
}

static void add(allegiance team, double x, double y)
{
    self.others[self.other_count++] = (known_player){team, {x, y}};
}

static const ss_vec still;

START_TEST(the_nearest_goes_to_where_the_ball_will_be)
{
    stand(7, ss_xy(0, 8), ss_xy(-10, 0), ss_xy(1.5, 0));
    add(MATE, -30, 0);
    play_cycle(&self);
    ck_assert_int_eq(self.chosen.what, CHASE);
    assert_point(self.chosen.target, 1, 0, 1.5);
    add(MATE, -5, 1);
    play_cycle(&self);
    ck_assert_int_lt(self.chosen.what, CLOSE_IN);
}
END_TEST

START_TEST(difficulty_is_how_long_a_choice_lasts_unless_something_is_hit)
{
    stand(7, ss_xy(0, 0), ss_xy(10, 0), still);
    self.period = 7;
    play_cycle(&self);
    for (int cycle = 1; cycle <= 7; cycle++) {
        me.ball_position.y = cycle;
        play_cycle(&self);
        ck_assert_double_eq(self.chosen.target.y, cycle < 7 ? 0 : 7);
    }
    me.ball_position.y = 9;
    body.hit_player = true;
    play_cycle(&self);
    ck_assert_double_eq(self.chosen.target.y, 9);
}
END_TEST

START_TEST(a_shot_goes_past_the_goalie)
{
    stand(11, ss_xy(42, 0), ss_xy(42.5, 0), still);
    add(OPPONENT, 51, -3);
    order next = play_cycle(&self);
    ck_assert(next.what == DO_KICK && next.power > 99);
    double crossing = 10 * tan(next.direction * DEGREE);
    ck_assert(crossing > 2 && crossing < GOALPOST_Y);
}
END_TEST

START_TEST(a_pass_goes_to_the_free_team_mate)
{
    int passes = 0;
    stand(6, ss_xy(0, 0), ss_xy(0.5, 0), still);
    add(MATE, 12, 12);
    add(MATE, 14, -12);
    add(OPPONENT, 4, -3);
    for (int trial = 0; trial < 100; trial++) {
        choice made = choose_on_ball(&self);
        passes += made.what == PASS;
        ck_assert(made.what != PASS || made.target.y > 0);
    }
    ck_assert_int_gt(passes, 60);
}
END_TEST

START_TEST(the_goalie_catches_only_what_it_may)
{
    stand(GOALIE, ss_xy(-50, 0), ss_xy(-49.2, 0.4), ss_xy(-2, 0));
    ck_assert_int_eq(play_cycle(&self).what, DO_CATCH);
    ck_assert_int_eq(play_cycle(&self).what, DO_KICK);
    stand(GOALIE, ss_xy(-50, 0), ss_xy(-49.2, 0.4), ss_xy(-2, 0));
    self.mate_touched_last = true;
    ck_assert_int_eq(play_cycle(&self).what, DO_KICK);
    stand(GOALIE, ss_xy(-35, 0), ss_xy(-34.2, 0.4), still);
    ck_assert_int_eq(play_cycle(&self).what, DO_KICK);
}
END_TEST

START_TEST(the_taker_of_a_restart_kicks_once)
{
    stand(4, ss_xy(0, -33.5), ss_xy(0.5, -34), still);
    me.mode = RCSS_KICK_IN;
    me.mode_side = RCSS_RIGHT;
    for (int cycle = 0; cycle < 30; cycle++)
        ck_assert_int_ne(play_cycle(&self).what, DO_KICK);
    me.mode_side = RCSS_LEFT;
    order next = play_cycle(&self);
    ck_assert(next.what == DO_KICK && next.direction > 0);
    me.mode = RCSS_PLAY_ON;
    ck_assert_int_ne(play_cycle(&self).what, DO_KICK);
}
END_TEST

START_TEST(a_forward_stays_onside)
{
    stand(11, ss_xy(20, 0), ss_xy(10, 0), still);
    add(MATE, 10, 0);
    add(OPPONENT, 15, 10);
    add(OPPONENT, 50, 0);
    play_cycle(&self);
    ck_assert_double_lt(self.chosen.target.x, 15);
}
END_TEST

START_TEST(each_penalty_has_another_taker)
{
    stand(10, ss_xy(-9.4, 0), ss_xy(-10, 0), still);
    me.mode = RCSS_SHOOT_OUT;
    me.mode_side = RCSS_LEFT;
    for (int round = 1; round <= 3; round++) {
        me.mode_name = "penalty_setup_l";
        ck_assert_int_ne(play_cycle(&self).what, DO_KICK);
        me.mode_name = "penalty_ready_l";
        order next = play_cycle(&self);
        ck_assert((next.what == DO_KICK) == (round == 2) && fabs(next.direction) > 170);
    }
}
END_TEST

int main(void)
{
    return RUN_TESTS(the_nearest_goes_to_where_the_ball_will_be,
                     difficulty_is_how_long_a_choice_lasts_unless_something_is_hit,
                     a_shot_goes_past_the_goalie, a_pass_goes_to_the_free_team_mate,
                     the_goalie_catches_only_what_it_may, the_taker_of_a_restart_kicks_once,
                     a_forward_stays_onside, each_penalty_has_another_taker);
}
