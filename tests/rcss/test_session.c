#include <signal.h>
#include <sys/time.h>

#include "peer.h"
#include "rcss/lib/channel.h"

#define assert_fails(server, call, status, cause)                                                  \
    do {                                                                                           \
        ck_assert_int_eq(call, status);                                                            \
        assert_mentions(rcss_error((server).client), cause);                                       \
    } while (0)

START_TEST(join_leave_and_come_back)
{
    peer server = joined_peer();
    ck_assert_str_eq(server.request, "(init Us (version 19) (goalie))");
    ck_assert(server.me->side == RCSS_LEFT && server.me->number == 2);
    ck_assert_int_ge(rcss_socket(server.client), 0);
    assert_fails(server, rcss_init(server.client, "Us", 19, false), RCSS_BAD_CALL, "already");
    ck_assert_int_eq(rcss_bye(server.client), RCSS_OK);
    expect(&server, "(bye)");
    assert_fails(server, rcss_turn(server.client, 1), RCSS_BAD_CALL, "not on the pitch");

    tell(&server, "(sense_body 99)");
    ck_assert_int_eq(join_peer(&server, 2, "(reconnect l kick_in_r)"), RCSS_OK);
    ck_assert_str_eq(server.request, "(reconnect Us 2)");
    ck_assert(server.me->number == 2 && server.me->time == 0 && server.me->mode == RCSS_KICK_IN);
    rcss_close(server.client);
    expect(&server, "(bye)");
    rcss_close(NULL);
}
END_TEST

START_TEST(a_join_that_fails_says_why)
{
    peer server = open_peer();
    rcss_client *client = server.client;
    const char *full = "(error no_more_player_or_goalie_or_illegal_client_version)";
    assert_fails(server, join_peer(&server, 0, full), RCSS_REFUSED, "the team is full");
    const char *names[] = {"",       NULL,      "two words", "SixteenCharacter",
                           "a)(bye", "\033[2J", "Équipe"};
    for (int i = 0; i < LENGTH_OF(names); i++) {
        assert_fails(server, rcss_init(client, names[i], 19, false), RCSS_BAD_CALL, "1 to 15");
        ck_assert(!strchr(rcss_error(client), '\033'));
    }
    assert_fails(server, rcss_init(client, "Us", 20, false), RCSS_BAD_CALL, "from 3 to 19");
    assert_fails(server, rcss_reconnect(client, "Us", 12), RCSS_BAD_CALL, "from 1 to 11");
    assert_fails(server, rcss_set_timeout(client, NAN), RCSS_BAD_CALL, "time-out");
    rcss_set_timeout(client, 0.05);
    assert_fails(server, rcss_init(client, "Us", 19, false), RCSS_TIMEOUT, "no answer came from");
    close(server.door);
    rcss_set_timeout(client, 60);
    assert_fails(server, rcss_init(client, "Us", 19, false), RCSS_NO_SERVER,
                 "is rcssserver running");
    rcss_close(client);

    server.client = rcss_open(NULL, 65536);
    assert_fails(server, rcss_init(server.client, "Us", 7, false), RCSS_BAD_CALL, "port");
    rcss_close(server.client);
    server.client = rcss_open("", 1);
    assert_fails(server, rcss_init(server.client, "Us", 7, false), RCSS_NO_SERVER, "cannot find");
    rcss_close(server.client);
}
END_TEST

START_TEST(each_command_has_its_text)
{
    peer server = joined_peer();
    rcss_client *client = server.client;
#define SENDS(call, text)                                                                          \
    deliver(&server, "(sense_body 1)");                                                            \
    ck_assert_int_eq(call, RCSS_OK);                                                               \
    expect(&server, text)
    SENDS(rcss_move(client, -10.5, 1e-5), "(move -10.5 1e-05)");
    SENDS(rcss_dash(client, 100, 0), "(dash 100)");
    SENDS(rcss_dash(client, 50, -90), "(dash 50 -90)");
    SENDS(rcss_turn(client, 100.0 / 3), "(turn 33.3333)");
    SENDS(rcss_kick(client, 1e300, 0), "(kick 1e+300 0)");
    SENDS(rcss_catch(client, 5), "(catch 5)");
    SENDS(rcss_tackle(client, 0, false), "(tackle 0)");
    SENDS(rcss_tackle(client, 9, true), "(tackle 9 on)");
    SENDS(rcss_turn_neck(client, -45), "(turn_neck -45)");
    SENDS(rcss_change_view(client, RCSS_WIDE, true), "(change_view wide low)");
    SENDS(rcss_say(client, ")(turn 5"), "(say \")(turn 5\")");
    SENDS(rcss_ask_score(client), "(score)");
    SENDS(rcss_send(client, "(pointto 5 0)"), "(pointto 5 0)");
    SENDS(rcss_ask_body(client), "(sense_body)");
    close_peer(&server);
}
END_TEST

START_TEST(what_the_server_would_drop_or_misread_is_not_sent)
{
    peer server = joined_peer();
    rcss_client *client = server.client;
    assert_fails(server, rcss_dash(client, NAN, 0), RCSS_BAD_CALL, "NAN");
    assert_fails(server, rcss_change_view(client, 7, false), RCSS_BAD_CALL, "a view is");
    assert_fails(server, rcss_say(client, "\")(bye)"), RCSS_BAD_CALL, "character 1");
    assert_fails(server, rcss_say(client, "a\n(bye)"), RCSS_BAD_CALL, "character 2");
    assert_fails(server, rcss_say(client, "12345678901"), RCSS_BAD_CALL, "1 to 10");
    assert_fails(server, rcss_say(client, NULL), RCSS_BAD_CALL, "1 to 10");
    assert_fails(server, rcss_send(client, NULL), RCSS_BAD_CALL, "NULL");
    assert_fails(server, rcss_send(client, "(turn 1)( dash 1)"), RCSS_ALREADY_ACTED, "only one");
    static char huge[LONGEST_MESSAGE];
    memset(huge, ' ', sizeof huge - 1);
    assert_fails(server, rcss_send(client, huge), RCSS_BAD_CALL, "longer than");
    expect_nothing(&server);

    deliver(&server, "(server_param (say_msg_size 11))");
    ck_assert_int_eq(rcss_say(client, "12345678901"), RCSS_OK);
    close_peer(&server);
}
END_TEST

START_TEST(one_body_command_in_a_cycle)
{
    peer server = joined_peer();
    rcss_client *client = server.client;
    deliver(&server, "(sense_body 0)");
    ck_assert(!rcss_say(client, "(kick 1 1)") && !rcss_send(client, "(say a)(turn 5)"));
    ck_assert(!rcss_turn_neck(client, 1) && !rcss_turn(client, 1) && !rcss_ask_body(client));
    assert_fails(server, rcss_kick(client, 9, 0), RCSS_ALREADY_ACTED, "(kick 9 0) was not sent");
    assert_fails(server, rcss_turn_neck(client, 1), RCSS_ALREADY_ACTED, "only one turn_neck");
    /* The answer to the request begins no cycle. The next does, though the clock stands. */
    deliver(&server, "(sense_body 0)");
    ck_assert_int_eq(rcss_dash(client, 1, 0), RCSS_ALREADY_ACTED);
    deliver(&server, "(sense_body 0)");
    ck_assert_int_eq(rcss_dash(client, 1, 0), RCSS_OK);
    close_peer(&server);
}
END_TEST

static void count_message(const rcss_message *message, void *context)
{
    *(int *)context += message->kind == RCSS_MSG_SENSE_BODY;
}

START_TEST(a_slow_player_skips_to_the_newest_cycle)
{
    peer server = joined_peer();
    int bodies = 0;
    rcss_on_message(server.client, count_message, &bodies);
    const char *backlog[] = {"(sense_body 1)", "(see 1)", "(broken", "(sense_body 2)", "(see 2)"};
    for (int i = 0; i < LENGTH_OF(backlog); i++)
        tell(&server, backlog[i]);
    ck_assert_int_eq(rcss_next_cycle(server.client), RCSS_OK);
    ck_assert(server.me->time == 2 && server.me->see_age == 0 && bodies == 2);
    tell(&server, "(sense_body 3)");
    ck_assert_int_eq(rcss_next_cycle(server.client), RCSS_OK);
    ck_assert(server.me->time == 3 && server.me->see_age == 1);
    expect_nothing(&server);
    rcss_set_timeout(server.client, 0.05);
    assert_fails(server, rcss_next_cycle(server.client), RCSS_TIMEOUT, "no new cycle");
    close_peer(&server);
}
END_TEST

START_TEST(each_think_gets_one_done)
{
    peer server = joined_peer();
    rcss_client *client = server.client;
    deliver(&server, "(server_param (synch_mode 1))");
    tell(&server, "(sense_body 1)");
    tell(&server, "(see 1)");
    rcss_set_timeout(client, 0.05);
    ck_assert_int_eq(rcss_next_cycle(client), RCSS_TIMEOUT);
    rcss_set_timeout(client, 60);
    tell(&server, "(think)");
    ck_assert_int_eq(rcss_next_cycle(client), RCSS_OK);
    expect_nothing(&server);

    tell(&server, "(sense_body 2)");
    tell(&server, "(think)");
    ck_assert(rcss_next_cycle(client) == RCSS_OK && server.me->time == 2);
    expect(&server, "(done)");
    expect_nothing(&server);
    ck_assert(!rcss_done(client) && !rcss_done(client));
    expect(&server, "(done)");
    expect_nothing(&server);

    /* A think whose sense_body was lost must not stall the server. */
    tell(&server, "(think)");
    tell(&server, "(sense_body 4)");
    tell(&server, "(think)");
    ck_assert(rcss_next_cycle(client) == RCSS_OK && server.me->time == 4);
    expect(&server, "(done)");
    close_peer(&server);
}
END_TEST

START_TEST(bad_datagrams_and_strangers_do_not_end_the_session)
{
    peer server = joined_peer();
    const rcss_message *message;
    tell(&server, "(see 1 ((b) 1");
    assert_fails(server, rcss_receive(server.client, 60, &message), RCSS_BAD_MESSAGE, "cut short");
    static char huge[20000];
    send_bytes(&server, server.own, memset(huge, '(', sizeof huge), sizeof huge);
    assert_fails(server, rcss_receive(server.client, 60, &message), RCSS_BAD_MESSAGE,
                 "longer than");
    send_bytes(&server, loopback_socket(), "(score 1 9 9)", sizeof "(score 1 9 9)");
    assert_fails(server, rcss_receive(server.client, 0, &message), RCSS_TIMEOUT, "no message");
    ck_assert(!message && server.me->our_goals == 0);
    deliver(&server, "(error too_many_moves)");
    assert_mentions(rcss_error(server.client), "only twice");
    ck_assert_int_eq(server.me->server_errors, 1);

    close(server.own);
    rcss_turn(server.client, 0);
    assert_fails(server, rcss_next_cycle(server.client), RCSS_NO_SERVER, "has stopped");
    rcss_close(server.client);
}
END_TEST

static void do_nothing(int number)
{
    (void)number;
}

START_TEST(a_signal_ends_a_wait)
{
    peer server = joined_peer();
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 10000}, {0, 10000}}, NULL);
    rcss_status status = rcss_next_cycle(server.client);
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    ck_assert_int_eq(status, RCSS_INTERRUPTED);
    close_peer(&server);
}
END_TEST

START_TEST(compression_goes_both_ways)
{
    peer server = joined_peer();
    char packed[200], text[200] = "";
    const rcss_message *message;
    deliver(&server, "(ok compression 6)");
    send_bytes(&server, server.own, packed, rcss_zlib(6, "(score 1 2 3)", 14, packed, 200));
    ck_assert(!rcss_receive(server.client, 60, &message) && server.me->their_goals == 3);
    rcss_ask_score(server.client);
    rcss_zlib(INFLATE, packed, (size_t)recv(server.own, packed, sizeof packed, 0), text,
              sizeof text);
    ck_assert_str_eq(text, "(score)");

    static const char zeros[100000];
    send_bytes(&server, server.own, packed, rcss_zlib(9, zeros, sizeof zeros, packed, 200));
    assert_fails(server, rcss_receive(server.client, 60, &message), RCSS_BAD_MESSAGE,
                 "longer than");
    close_peer(&server);
}
END_TEST

int main(void)
{
    return RUN_TESTS(join_leave_and_come_back, a_join_that_fails_says_why,
                     each_command_has_its_text, what_the_server_would_drop_or_misread_is_not_sent,
                     one_body_command_in_a_cycle, a_slow_player_skips_to_the_newest_cycle,
                     each_think_gets_one_done, bad_datagrams_and_strangers_do_not_end_the_session,
                     a_signal_ends_a_wait, compression_goes_both_ways);
}
