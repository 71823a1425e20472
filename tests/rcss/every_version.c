/* Run by test_real_server.py, with a real server that sends fullstate to both sides. */
#include "common.h"

#define UNTIL(condition)                                                                           \
    for (int cycles = 0; !(condition); cycles++)                                                   \
    ck_assert_msg(cycles < 300 && rcss_next_cycle(client) == RCSS_OK, "version %d: no %s: %s",     \
                  version, #condition, rcss_error(client))

typedef struct news {
    const rcss_state *me;
    bool heard_itself, scored;
    ss_vec true_place;
} news;

static void listen_in(const rcss_message *message, void *context)
{
    news *all = context;
    if (message->hear && message->hear->speaker == RCSS_SELF)
        all->heard_itself = strcmp(message->hear->text, ")(bye)") == 0;
    all->scored |= message->kind == RCSS_MSG_SCORE;
    for (int i = 0; message->fullstate && i < message->fullstate->count; i++) {
        const rcss_full_player *one = message->fullstate->players[i];
        if (one->side == all->me->side && one->number == all->me->number)
            all->true_place = ss_scale(one->position, one->side == RCSS_LEFT ? 1 : -1);
    }
}

static void tour(int version)
{
    rcss_client *client = rcss_open(NULL, RCSS_PORT);
    const rcss_state *me = rcss_state_of(client);
    news all = {me};
    rcss_on_message(client, listen_in, &all);
    rcss_set_timeout(client, 60);
    ck_assert_int_eq(rcss_init(client, version % 2 ? "Odd" : "Even", version, false), RCSS_OK);
    UNTIL(me->see_age < NEVER);
    ck_assert_double_eq(rcss_parameter(client, "ball_decay", 0), version < 7 ? 0 : 0.94);

    ss_vec place = {-15, 5};
    ck_assert(!rcss_move(client, place.x, place.y) &&
              !rcss_change_view(client, RCSS_NARROW, false));
    ck_assert(!rcss_say(client, ")(bye)") && !rcss_ask_score(client) && !rcss_ask_body(client));
    UNTIL(me->position_age == 0 && ss_distance(me->position, place) < 0.7);
    ck_assert(!rcss_turn(client, rcss_angle_to(me->position, me->body_direction, ss_xy(0, 0))));
    UNTIL(me->body->turns == 1 && me->ball_age == 0);
    UNTIL(all.heard_itself && all.scored && me->body->view_width == RCSS_NARROW);
    UNTIL(version < 5 || ss_distance(all.true_place, place) < 0.01);
    assert_point(me->ball_position, 0, 0, 1.5);

    ck_assert(!rcss_bye(client) && !rcss_reconnect(client, me->team, me->number));
    UNTIL(me->body->says == 1);
    ck_assert_str_eq(rcss_error(client), "");
    rcss_close(client);
}

START_TEST(a_player_joins_acts_and_comes_back)
{
    for (int version = 3; version <= 19; version++)
        tour(version);
}
END_TEST

int main(void)
{
    return RUN_TESTS(a_player_joins_acts_and_comes_back);
}
