#include <string.h>

#include "../sensing/chasers.h"

static bool same_bits(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

static bool same_event(const ss_event *a, const ss_event *b)
{
    return a && b ? a->kind == b->kind && a->reason == b->reason && a->robot == b->robot &&
                        same_bits(&a->position, &b->position, sizeof a->position)
                  : a == b;
}

static bool same_game(const ss_game *a, const ss_game *b)
{
    bool same = ss_game_need(a) == ss_game_need(b) && ss_game_cycle(a) == ss_game_cycle(b) &&
                same_bits(ss_game_world(a), ss_game_world(b), sizeof(ss_world)) &&
                same_bits(ss_game_score(a), ss_game_score(b), sizeof(ss_score));
    for (int side = 0; side < 2; side++)
        same &= same_bits(&ss_game_view(a, (ss_colour)side)->world,
                          &ss_game_view(b, (ss_colour)side)->world, sizeof(ss_world));
    for (int i = 0; i < 12; i++)
        same &= same_event(ss_game_event(a, i), ss_game_event(b, i));
    return same;
}

static ss_game_settings short_game(int seed)
{
    ss_game_settings settings = ss_game_defaults((ss_rules)(seed % 2));
    settings.seed = (uint64_t)seed;
    settings.half_cycles = 700;
    settings.noise = true;
    settings.delay = seed / 2 % 5;
    return settings;
}

START_TEST(a_copy_stays_with_its_original)
{
    unsigned needs_at_copy = 0;
    for (int seed = 0; seed < 12; seed++) {
        ss_game_settings settings = short_game(seed);
        ss_game_settings unlike = short_game(seed + 3);
        ss_game *game = ss_game_new(&settings);
        ss_game *copy = ss_game_new(&unlike);
        ss_random random = ss_random_start((uint64_t)seed, 0);
        ss_wheels wheels[SS_ROBOTS];
        ss_need wanted = (ss_need)(seed / 2 % 3);
        while (ss_game_need(game) != SS_NEED_NOTHING &&
               (ss_game_cycle(game) < 20 * seed || ss_game_need(game) != wanted))
            advance(game, &random, wheels);
        ck_assert(!same_game(game, copy));
        ss_game_copy(copy, game);
        needs_at_copy |= 1U << ss_game_need(game);
        bool same = true;
        for (ss_random twin = random; ss_game_need(game) != SS_NEED_NOTHING;
             same &= same_game(game, copy)) {
            advance(game, &random, wheels);
            advance(copy, &twin, wheels);
        }
        ck_assert_msg(same, "seed %d", seed);
        ss_game_free(game);
        ss_game_free(copy);
    }
    ck_assert_uint_eq(needs_at_copy & 7, 7);
}
END_TEST

START_TEST(stepping_a_copy_leaves_the_original_alone)
{
    ss_game_settings settings = short_game(3);
    ss_game *games[3];
    ss_wheels wheels[SS_ROBOTS];
    for (int i = 0; i < 3; i++) {
        games[i] = ss_game_new(&settings);
        ss_random random = ss_random_start(1, 0);
        for (int cycle = 0; cycle < 400; cycle++) {
            advance(games[i], &random, wheels);
            if (i == 1 && cycle == 100) {
                ss_game_copy(games[0], games[1]);
                for (ss_random other = ss_random_start(2, 0); ss_game_cycle(games[0]) < 300;)
                    advance(games[0], &other, wheels);
            }
        }
    }
    ck_assert(same_game(games[1], games[2]) && !same_game(games[0], games[1]));
    for (int i = 0; i < 3; i++)
        ss_game_free(games[i]);
}
END_TEST

static ss_game *start_from(ss_rules rules, const ss_world *world, int delay)
{
    ss_game_settings settings = ss_game_defaults(rules);
    settings.delay = delay;
    ss_game *game = ss_game_new(&settings);
    ss_game_start_from(game, &settings, world, &(ss_restart){SS_KICK_OFF});
    return game;
}

static ss_event play_until(ss_game *game, ss_event_kind kind, const ss_wheels *wheels)
{
    for (int cycle = 0; cycle < 200; cycle++) {
        for (int i = 0; ss_game_event(game, i); i++)
            if (ss_game_event(game, i)->kind == kind)
                return *ss_game_event(game, i);
        if (ss_game_need(game) == SS_NEED_PLACEMENT)
            ss_game_place(game, NULL);
        else
            ss_game_step(game, wheels);
    }
    ck_abort_msg("no event of kind %d", (int)kind);
    return (ss_event){0};
}

START_TEST(events_say_who_where_and_why)
{
    const ss_wheels forwards[SS_ROBOTS] = {[3] = {125, 125}, [7] = {125, 125}};
    for (ss_rules rules = SS_RULES_MIDDLE; rules <= SS_RULES_V5; rules++) {
        for (int robot = 3; robot <= 7; robot += 4) {
            ss_world world = empty_world();
            world.ball.position = ss_xy(60, 5);
            world.robots[robot].position = ss_xy(40, 5);
            ss_game *game = start_from(rules, &world, 0);
            ss_event touch = play_until(game, SS_EVENT_TOUCH, forwards);
            ck_assert_int_eq(touch.robot, robot);
            assert_point(touch.position, 61, 5, 2.5);
            ss_event goal = play_until(game, SS_EVENT_GOAL, forwards);
            ck_assert(goal.side == SS_YELLOW && goal.robot == robot &&
                      goal.reason == (robot == 3 ? SS_GOAL : SS_OWN_GOAL));
            ss_event restart = play_until(game, SS_EVENT_RESTART, forwards);
            ck_assert(restart.side == SS_BLUE && restart.restart == SS_KICK_OFF);
            ck_assert(ss_game_view(game, SS_YELLOW)->score.goals[0] == 1 &&
                      ss_game_view(game, SS_BLUE)->score.goals[1] == 1);
            ss_game_free(game);
        }
        ss_world world = empty_world();
        world.ball.position = ss_xy(85, 30);
        world.robots[5].position = ss_xy(104, 0);
        world.robots[3].position = ss_xy(80, 1);
        ss_game *game = start_from(rules, &world, 0);
        ss_event foul = play_until(game, SS_EVENT_FOUL, forwards);
        ck_assert(foul.robot == 3 && foul.side == SS_YELLOW && foul.reason == SS_KEEPER_CHARGE &&
                  foul.restart == SS_GOAL_KICK);
        assert_point(foul.position, 97, 1, 4);
        ss_game_free(game);
    }
}
END_TEST

START_TEST(a_command_acts_after_the_delay)
{
    for (int delay = 0; delay <= SS_MAX_DELAY; delay++) {
        ss_world world = empty_world();
        world.robots[1].position = ss_xy(-50, 0);
        ss_game *game = start_from(SS_RULES_V5, &world, delay);
        while (ss_game_world(game)->robots[1].position.x == -50 && ss_game_cycle(game) < 20)
            ss_game_step(game, (ss_wheels[SS_ROBOTS]){[1] = {50, 50}});
        ck_assert_int_eq(ss_game_cycle(game), delay + 1);
        ss_game_free(game);
    }
}
END_TEST

START_TEST(a_waived_foul_still_ends_in_a_stalemate)
{
    ss_world world = empty_world();
    world.ball.position = ss_xy(60, 30);
    world.robots[6].position = ss_xy(100, -10);
    world.robots[7].position = ss_xy(100, 10);
    ss_game_settings settings = ss_game_defaults(SS_RULES_MIDDLE);
    settings.waived = 1U << SS_DEFENDER_CROWDING;
    ss_game *game = ss_game_new(&settings);
    ss_game_start_from(game, &settings, &world, &(ss_restart){SS_KICK_OFF});
    ck_assert_int_eq(play_until(game, SS_EVENT_STOPPAGE, NULL).reason, SS_STALEMATE);
    ss_game_free(game);
}
END_TEST

START_TEST(simuro5v5_spends_a_tick_of_each_period_on_its_kick_off)
{
    for (ss_rules rules = SS_RULES_MIDDLE; rules <= SS_RULES_V5; rules++) {
        ss_game_settings settings = ss_game_defaults(rules);
        settings.half_cycles = 50;
        settings.allow_draw = true;
        ss_game *game = ss_game_new(&settings);
        ck_assert_int_eq(play_until(game, SS_EVENT_END, NULL).cycle,
                         rules == SS_RULES_V5 ? 98 : 100);
        ss_game_free(game);
    }
}
END_TEST

int main(void)
{
    return RUN_TESTS(a_copy_stays_with_its_original, stepping_a_copy_leaves_the_original_alone,
                     events_say_who_where_and_why, a_command_acts_after_the_delay,
                     a_waived_foul_still_ends_in_a_stalemate,
                     simuro5v5_spends_a_tick_of_each_period_on_its_kick_off);
}
