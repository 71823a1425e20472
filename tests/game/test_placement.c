#include "support.h"

#include "core/restart.h"
#include "game/drag.h"
#include "game/placement.h"

#define MIDDLE SS_RULES_MIDDLE
#define V5 SS_RULES_V5

enum {
    THEIRS,
    OURS,
    THE_BALL = SS_TEAM_SIZE
};

static ss_formation last;

/* Corrects the default formation, against the default one, with one body moved. */
static unsigned moved_with(ss_rules rules, ss_restart_kind kind, bool ours, int body, double x,
                           double y)
{
    ss_placement asked = {.restart = make_restart(kind, ours, 1)};
    ss_restart theirs = turned_restart(asked.restart);
    asked.second = !places_first(rules, &asked.restart);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        asked.opponents[i] = turned_pose(ss_default_formation(&theirs).robots[i]);
    last = ss_default_formation(&asked.restart);
    if (body == THE_BALL)
        last.ball = ss_xy(x, y);
    else if (body >= 0)
        last.robots[body] = (ss_pose){{x, y}, 0};
    ss_random random = ss_random_start(1, 0);
    unsigned moved =
        ss_correct_formation(rules, &asked, (placing_facts){YELLOW, SS_NO_ROBOT}, &random, &last)
            .moved;
    ss_formation again = last;
    ck_assert_msg(
        ss_correct_formation(rules, &asked, (placing_facts){YELLOW, SS_NO_ROBOT}, &random, &again)
                .moved == 0,
        "a correction must be legal");
    return moved;
}

static void boundary(ss_rules rules, ss_restart_kind kind, bool ours, int body, ss_vec legal,
                     ss_vec illegal)
{
    ck_assert_msg(moved_with(rules, kind, ours, body, legal.x, legal.y) == 0, "(%g, %g) is legal",
                  legal.x, legal.y);
    ck_assert_msg(moved_with(rules, kind, ours, body, illegal.x, illegal.y) >> body & 1,
                  "(%g, %g) is illegal", illegal.x, illegal.y);
}

START_TEST(default_formations_are_legal_everywhere)
{
    for (int i = 0; i < 20; i++)
        ck_assert_uint_eq(
            moved_with((ss_rules)(i % 2), (ss_restart_kind)(i / 4), i / 2 % 2, -1, 0, 0), 0);
    ck_assert_uint_eq(moved_with(MIDDLE, SS_KICK_OFF, OURS, 2, NAN, 0), 4);
    ck_assert_uint_eq(moved_with(V5, SS_GOAL_KICK, OURS, 2, 0, 94), 4);
}
END_TEST

START_TEST(who_places_first)
{
    for (int i = 0; i < 8; i++) {
        ss_restart restart = make_restart((ss_restart_kind)(i / 2), true, 1);
        static const bool taker_first[] = {true, true, true, true, false, false, true, false};
        ck_assert(places_first((ss_rules)(i % 2), &restart) == taker_first[i]);
    }
}
END_TEST

START_TEST(middle_league)
{
    boundary(MIDDLE, SS_KICK_OFF, OURS, 2, ss_xy(24.9, 0), ss_xy(25.1, 0));
    ck_assert(last.robots[2].position.x >= -70 && last.robots[2].position.x <= -30);
    boundary(MIDDLE, SS_KICK_OFF, THEIRS, 2, ss_xy(-0.1, 25.1), ss_xy(-0.1, 24.9));
    boundary(MIDDLE, SS_KICK_OFF, THEIRS, 2, ss_xy(-0.1, 60), ss_xy(0, 60));
    boundary(MIDDLE, SS_GOAL_KICK, OURS, THE_BALL, ss_xy(-95.1, 25), ss_xy(-95, 0));
    assert_point(last.ball, -96, 0, 0);
    boundary(MIDDLE, SS_GOAL_KICK, THEIRS, 2, ss_xy(-0.1, 70), ss_xy(0, 70));
    boundary(MIDDLE, SS_PENALTY, THEIRS, 0, ss_xy(-105, 20), ss_xy(-104, 10));
    assert_point(last.robots[0].position, -105, 10, 0);
    boundary(MIDDLE, SS_PENALTY, THEIRS, 0, ss_xy(-115, 0), ss_xy(-105, 21));
    assert_point(last.robots[0].position, -105, 0, 0);
    boundary(MIDDLE, SS_PENALTY, THEIRS, 1, ss_xy(0.1, 70), ss_xy(0, 70));
    boundary(MIDDLE, SS_PENALTY, OURS, 1, ss_xy(-0.1, 70), ss_xy(0, 70));
    boundary(MIDDLE, SS_PENALTY, OURS, 1, ss_xy(-16, 14), ss_xy(-14.9, 14));
    boundary(MIDDLE, SS_FREE_BALL, OURS, 4, ss_xy(-80, 65), ss_xy(-79.9, 60));
    assert_point(last.robots[4].position, -85, 60, 0);
    boundary(MIDDLE, SS_FREE_BALL, OURS, 2, ss_xy(-50, -0.1), ss_xy(-50, 0));
    ck_assert(last.robots[2].position.y <= -5);
    ck_assert_uint_eq(moved_with(MIDDLE, SS_FREE_BALL, OURS, 0, -60, 30), 0);
}
END_TEST

START_TEST(simuro5v5)
{
    boundary(V5, SS_KICK_OFF, OURS, 2, ss_xy(-4, 60), ss_xy(-3.9, 60));
    assert_point(last.robots[2].position, -32, 0, 0);
    boundary(V5, SS_KICK_OFF, OURS, 4, ss_xy(-4, 0), ss_xy(-3.9, 0));
    assert_point(last.robots[4].position, 0, 12, 0);
    ck_assert_uint_eq(moved_with(V5, SS_KICK_OFF, OURS, 4, -29, 0), 2);
    ck_assert_uint_eq(moved_with(V5, SS_KICK_OFF, THEIRS, 4, -60, 0), 0);
    ck_assert_uint_eq(moved_with(V5, SS_KICK_OFF, THEIRS, 4, -60.2, 0), 2); /* The lower of two. */
    boundary(V5, SS_GOAL_KICK, OURS, THE_BALL, ss_xy(-96, 24.9), ss_xy(-96, 25));
    assert_point(last.ball, -98, 20, 0);
    boundary(V5, SS_GOAL_KICK, OURS, 0, ss_xy(-95.1, 0), ss_xy(-95, 0));
    assert_point(last.robots[0].position, -105, 0, 0);
    boundary(V5, SS_GOAL_KICK, OURS, 0, ss_xy(-101, 14), ss_xy(-101, 14.1));
    boundary(V5, SS_GOAL_KICK, THEIRS, 2, ss_xy(-4, 70), ss_xy(-3.9, 70));
    boundary(V5, SS_PENALTY, THEIRS, 0, ss_xy(-106.1, 5), ss_xy(-105.9, 5));
    assert_point(last.robots[0].position, -106, 5, 0);
    boundary(V5, SS_PENALTY, THEIRS, 1, ss_xy(4, 70), ss_xy(3.9, 70));
    boundary(V5, SS_PENALTY, OURS, 4, ss_xy(68.5, 0), ss_xy(68.6, 0));
    assert_point(last.robots[4].position, 50, 0, 0);
    boundary(V5, SS_FREE_BALL, THEIRS, 4, ss_xy(25, 60), ss_xy(26, 60));
    boundary(V5, SS_FREE_BALL, THEIRS, 3, ss_xy(45, -4), ss_xy(45, -3.9));
    /* Its body is in the quarter and its centre is not, so it is moved but does not contest. */
    ck_assert_uint_eq(moved_with(V5, SS_FREE_BALL, THEIRS, 3, 45, -0.1), 8);
    ck_assert_uint_eq(moved_with(V5, SS_FREE_BALL, THEIRS, 3, 45, 0.1), 8 + 16);
    assert_point(last.robots[3].position, 25, 60, 0);
    boundary(V5, SS_FREE_BALL, OURS, 0, ss_xy(-100, 10), ss_xy(-90, -30));
    assert_point(last.robots[0].position, -102.5, 0, 0);
}
END_TEST

static correction corrected(ss_placement asked, int keeper)
{
    ss_random random = ss_random_start(1, 0);
    return ss_correct_formation(V5, &asked, (placing_facts){YELLOW, keeper}, &random, &last);
}

/* The values are those of Simuro5v5's Referee.cs. */
START_TEST(simuro5v5_in_its_corners)
{
    boundary(V5, SS_KICK_OFF, THEIRS, 2, ss_xy(-113.9, 12), ss_xy(-116, 12));
    assert_point(last.robots[2].position, -32, 15, 0);
    /* Side on, a face reaches 0.3 cm into the circle before a corner does. */
    boundary(V5, SS_KICK_OFF, THEIRS, 4, ss_xy(-28.7, 0), ss_xy(-28.6, 0));
    ck_assert_uint_eq(moved_with(V5, SS_GOAL_KICK, OURS, THE_BALL, -118, 0), BALL_MOVED);
    assert_point(last.ball, -110, 0, 0);

    ss_placement asked = {make_restart(SS_GOAL_KICK, true, 1)};
    asked.opponents[0].position = ss_xy(-10, 0);
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        asked.opponents[i].position = ss_xy(50, 20.0 * i);
    last = ss_default_formation(&asked.restart);
    last.robots[2].position = ss_xy(-116, -10);
    last.robots[3].position = ss_xy(-105, -18);
    last.robots[4].position = ss_xy(-50, 70);
    ss_formation given = last;
    ck_assert_int_eq(corrected(asked, SS_NO_ROBOT).faults[2], OFF_THE_FIELD);
    assert_point(last.robots[2].position, -10, 15, 0);
    /* The keeper may stand in its goal. It is the latest one, or else the highest-numbered. */
    last = given;
    ck_assert_uint_eq(corrected(asked, 2).moved, 0);
    last.robots[3].position = ss_xy(-50, -70);
    ck_assert_uint_eq(corrected(asked, SS_NO_ROBOT).moved, 0);
    ck_assert_uint_eq(corrected(asked, 0).moved, 1U << 2);
}
END_TEST

/* The world after a restart, with yellow placed as given and blue by default. */
static ss_world placed(ss_game_settings settings, ss_restart restart, const ss_formation *yellow)
{
    ss_game *game = ss_game_new(&settings);
    ss_game_restart(game, &restart);
    while (ss_game_need(game) == SS_NEED_PLACEMENT)
        ss_game_place(game, ss_game_placing(game) == YELLOW ? yellow : NULL);
    ss_world world = *ss_game_world(game);
    ss_game_free(game);
    return world;
}

/* The places are those of the competition logs. */
START_TEST(the_ball_lands_where_the_real_one_does)
{
    static const struct {
        ss_restart restart;
        ss_vec real;
    } spots[] = {{{SS_KICK_OFF}, {-0.32, -0.79}},
                 {{SS_PENALTY, OURS}, {70.40, -0.28}},
                 {{SS_PENALTY, THEIRS}, {-70.64, -0.24}},
                 {{SS_FREE_BALL, THEIRS, {0, 1}}, {53.12, 58.94}},
                 {{SS_FREE_BALL, THEIRS, {0, -1}}, {52.91, -59.34}},
                 {{SS_FREE_BALL, OURS, {0, 1}}, {-53.19, 59.12}},
                 {{SS_FREE_BALL, OURS, {0, -1}}, {-53.12, -59.46}}};
    ss_game_settings settings = ss_game_defaults(MIDDLE);
    for (int i = 0; i < COUNT_OF(spots); i++) {
        ss_restart restart = spots[i].restart;
        ss_vec real = spots[i].real;
        settings.ends_changed = false;
        assert_point(placed(settings, restart, NULL).ball.position, real.x, real.y, 0.4);
        settings.ends_changed = true;
        assert_point(placed(settings, turned_restart(restart), NULL).ball.position, -real.x,
                     -real.y, 0.4);
    }
    assert_point(placed(ss_game_defaults(V5), spots[1].restart, NULL).ball.position, 72.5, 0, 0);
}
END_TEST

/* Where the real host put the default formations. The first two are 4 and 2.8 cm off. */
START_TEST(robots_land_where_the_real_ones_do)
{
    ss_restart penalty = {SS_PENALTY, OURS};
    ss_world world = placed(ss_game_defaults(MIDDLE), penalty, NULL);
    assert_point(world.robots[6].position, -10.96, -13.39, 0.6);
    assert_point(world.robots[2].position, -4.38, 29.02, 0.6);
    assert_point(world.robots[5].position, 106.3, 0.2, 0.6);
    assert_point(world.robots[8].position, -6.95, -42.2, 0.6);
    assert_point(placed(ss_game_defaults(V5), penalty, NULL).robots[6].position, -7, -14, 0);
}
END_TEST

/* On the real host, blue 3 ended at (14.8, -2.3) and blue 4 at (28.8, 47.1). */
START_TEST(a_robot_on_the_home_of_another_is_dragged_in_its_place)
{
    ss_game_settings settings = ss_game_defaults(MIDDLE);
    settings.ends_changed = true;
    ss_restart kick_off = {SS_KICK_OFF, OURS};
    ss_formation formation = ss_default_formation(&kick_off);
    formation.robots[3].position = ss_xy(-30, -45);
    ck_assert(spoils_a_drag(3, formation.robots[3].position, false));
    ss_world world = placed(settings, kick_off, &formation);
    assert_point(world.robots[3].position, -14.8, 2.3, 1);
    assert_point(world.robots[4].position, -28.8, -47.1, 0.1);
    ck_assert(!spoils_a_drag(4, ss_xy(-30, 45), true) && spoils_a_drag(4, ss_xy(30, 45), false));
}
END_TEST

START_TEST(no_drag_spoils_a_default_formation)
{
    for (int i = 0; i < 20; i++) {
        ss_restart restart = make_restart((ss_restart_kind)(i / 4), i % 2, i / 2 % 2 ? 1 : -1);
        for (int robot = 0; robot < SS_TEAM_SIZE; robot++)
            ck_assert(!spoils_a_drag(robot, ss_default_formation(&restart).robots[robot].position,
                                     !places_first(MIDDLE, &restart)));
    }
}
END_TEST

/* Where Simuro5v5 puts robot 1 of the first placer, which is asked for in the other half. */
static ss_vec first_spare_spot(const ss_world *start, int half_cycles)
{
    ss_game_settings settings = ss_game_defaults(V5);
    settings.half_cycles = half_cycles;
    ss_game *game = ss_game_new(&settings);
    ss_game_start_from(game, &settings, start, &(ss_restart){SS_KICK_OFF});
    while (ss_game_need(game) != SS_NEED_PLACEMENT)
        ss_game_step(game, NULL);
    ck_assert_int_eq(ss_game_placing(game), YELLOW);
    ss_formation formation = ss_default_formation(&ss_game_placement(game)->restart);
    formation.robots[1].position = ss_xy(50, 50);
    ss_game_place(game, &formation);
    ss_vec spot = turned(ss_game_placement(game)->opponents[1].position);
    ss_game_free(game);
    return spot;
}

START_TEST(simuro5v5_keeps_clear_of_the_field_at_the_whistle)
{
    ss_world world = empty_world();
    world.ball.position = ss_xy(-114, 0);
    world.robots[1].position = ss_xy(-60, 60);
    world.robots[5] = (ss_robot){{-32, -7.5}, SS_PI / 2, {0, -4}};
    assert_point(first_spare_spot(&world, 100), -32, 15, 0);
    /* At half time the team's own robots become the opponents. */
    world = empty_world();
    world.robots[1].position = ss_xy(32, 0);
    assert_point(first_spare_spot(&world, 1), -32, -15, 0);
}
END_TEST

int main(void)
{
    return RUN_TESTS(
        default_formations_are_legal_everywhere, who_places_first, middle_league, simuro5v5,
        simuro5v5_in_its_corners, the_ball_lands_where_the_real_one_does,
        robots_land_where_the_real_ones_do, a_robot_on_the_home_of_another_is_dragged_in_its_place,
        no_drag_spoils_a_default_formation, simuro5v5_keeps_clear_of_the_field_at_the_whistle);
}
