#include "peer.h"

/* From (-10, 0), facing the right goal. */
#define FLAGS "((f c) 10 0) ((g r) 62.5 0)"

START_TEST(between_sights_the_player_reckons)
{
    peer server = joined_peer();
    const rcss_state *me = server.me;
    ck_assert(me->ball_age == 1000 && !me->ball_kickable && me->see->count == 0);
    deliver(&server, "(sense_body 1 (speed 0 0) (head_angle 30))");
    deliver(&server, "(see 1 " FLAGS " ((b) 5 0 1 0))");
    assert_point(me->position, -10, 0, 1e-6);
    assert_near(me->body_direction, -30, 1e-6);
    assert_near(me->ball_direction, 30, 1e-6);

    deliver(&server, "(sense_body 2 (speed 0.2 90) (head_angle 30))");
    assert_point(me->position, -10, 0.5, 1e-6);
    assert_point(me->ball_position, -4, 0, 1e-6);
    assert_point(me->ball_velocity, 0.94, 0, 1e-6);
    ck_assert(me->ball_age == 1 && me->position_age == 1 && me->see->ball->distance == 5);

    rcss_turn(server.client, 100);
    deliver(&server, "(sense_body 3 (speed 0 0) (head_angle 0) (turn 1))");
    assert_near(me->body_direction, 20, 1e-6);
    rcss_turn(server.client, 100);
    deliver(&server, "(sense_body 4 (speed 0 0) (head_angle 0) (turn 1))");
    assert_near(me->body_direction, 20, 1e-6);
    rcss_move(server.client, -20, 5);
    deliver(&server, "(sense_body 5 (turn 1) (move 1))");
    assert_point(me->position, -20, 5, 0);

    /* A late turn that the server counts in the cycle of a dash does not turn by its power. */
    rcss_dash(server.client, 100, 0);
    deliver(&server, "(sense_body 6 (turn 2) (move 1))");
    assert_near(me->body_direction, 20, 1e-6);
    close_peer(&server);
}
END_TEST

START_TEST(a_kick_sends_the_ball_off)
{
    peer server = joined_peer();
    const rcss_state *me = server.me;
    deliver(&server, "(see 0 " FLAGS " ((b) 0.385 0 0 0))");
    ck_assert(me->ball_kickable);
    rcss_kick(server.client, 100, 90);
    deliver(&server, "(sense_body 1 (kick 1))");
    assert_point(me->ball_position, -9.615, 2.7, 1e-6);
    ck_assert(!me->ball_kickable);
    close_peer(&server);
}
END_TEST

START_TEST(a_ball_that_is_felt_or_missed)
{
    peer server = joined_peer();
    const rcss_state *me = server.me;
    deliver(&server, "(see 0 " FLAGS " ((B) 2 180))");
    deliver(&server, "(sense_body 1)");
    deliver(&server, "(see 1 " FLAGS " ((B) 1 180))");
    assert_point(me->ball_velocity, 0.94, 0, 1e-6);
    ck_assert(me->ball_kickable);
    deliver(&server, "(sense_body 2)");
    deliver(&server, "(see 2 " FLAGS ")");
    ck_assert(me->ball_distance < 0.1 && !me->ball_kickable);
    deliver(&server, "(see 2 ((b) 20))");
    assert_near(me->ball_direction, 20, 1e-6);
    close_peer(&server);
}
END_TEST

START_TEST(the_own_type_comes_before_the_servers_settings)
{
    peer server = joined_peer();
    deliver(&server, "(server_param (kickable_margin 0.5)(ball_decay 0.9)(log \"x\"))");
    deliver(&server, "(player_type (id 0)(kickable_margin 0.6))");
    deliver(&server, "(player_type 1 1 45 0.4 5 0.006 0.3 0.8)");
    deliver(&server, "(change_player_type 2)");
    deliver(&server, "(change_player_type 3 1)");
    ck_assert_double_eq(rcss_parameter(server.client, "kickable_margin", -1), 0.6);
    deliver(&server, "(see 0 ((b) 1.1 0))");
    ck_assert(!server.me->ball_kickable);
    deliver(&server, "(change_player_type 2 1)");
    ck_assert(server.me->ball_kickable);
    ck_assert_double_eq(rcss_parameter(server.client, "ball_decay", -1), 0.9);
    ck_assert_double_eq(rcss_parameter(server.client, "log", -1), -1);
    close_peer(&server);
}
END_TEST

START_TEST(only_the_referee_sets_mode_and_score)
{
    peer server = joined_peer();
    const rcss_state *me = server.me;
    deliver(&server, "(hear 1 referee goal_r_3)");
    deliver(&server, "(hear 1 referee yellow_card_l_2)");
    deliver(&server, "(hear 1 self goal_l_9)");
    ck_assert(me->mode == RCSS_AFTER_GOAL && me->mode_side == RCSS_RIGHT);
    ck_assert_str_eq(me->mode_name, "goal_r_3");
    ck_assert(me->our_goals == 0 && me->their_goals == 3);
    close_peer(&server);
}
END_TEST

int main(void)
{
    return RUN_TESTS(between_sights_the_player_reckons, a_kick_sends_the_ball_off,
                     a_ball_that_is_felt_or_missed, the_own_type_comes_before_the_servers_settings,
                     only_the_referee_sets_mode_and_score);
}
