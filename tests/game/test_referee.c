/* Each rule from both sides of its boundary, and at both ends of the field. */
#include "support.h"

#include "game/referee.h"
#include "physics/outline.h"

enum {
    Y0,
    Y1,
    Y2,
    Y3,
    Y4,
    B0,
    B1,
    B2,
    B3,
    B4,
    END
};

#define MIDDLE SS_RULES_MIDDLE
#define V5 SS_RULES_V5

typedef struct standing {
    int robot;
    double x, y;
} standing;

static frame scene(ss_vec ball, const standing *list)
{
    frame seen = {.ball = ball};
    for (int i = 0; i < SS_ROBOTS; i++)
        seen.robots[i].position = ss_xy(0, 15.0 * i - 70);
    for (; list->robot != END; list++)
        seen.robots[list->robot].position = ss_xy(list->x, list->y);
    return seen;
}

#define SCENE(x, y, ...) scene(ss_xy(x, y), (standing[]){__VA_ARGS__, {END, 0, 0}})
#define BALL_AT(x, y) scene(ss_xy(x, y), (standing[]){{END, 0, 0}})

static int first_call(referee *judge, frame seen, int cycles, ruling *made)
{
    for (int cycle = 1; cycle <= cycles; cycle++) {
        *made = ss_referee_judge(judge, &seen);
        if (made->call != SS_PLAY_ON)
            return cycle;
    }
    return 0;
}

/* The scene, held still, gives this call in exactly this cycle. So does its mirror image. */
static ruling expect(ss_rules rules, frame seen, ss_reason wanted, int cycle)
{
    ruling made[2];
    for (int end = 0; end < 2; end++, seen = ss_turned_frame(&seen)) {
        referee judge;
        ss_referee_init(&judge, rules);
        ss_referee_restarted(&judge, &seen);
        ck_assert_int_eq(first_call(&judge, seen, cycle, &made[end]),
                         wanted == SS_PLAY_ON ? 0 : cycle);
        ck_assert_int_eq(made[end].call, wanted);
    }
    ck_assert(wanted == SS_PLAY_ON || made[0].restart.ours != made[1].restart.ours);
    return made[0];
}

START_TEST(goals)
{
    expect(MIDDLE, BALL_AT(112.49, 0), SS_PLAY_ON, 5);
    ruling goal = expect(MIDDLE, BALL_AT(112.5, 0), SS_GOAL, 1);
    ck_assert(goal.against == BLUE && goal.costs_goal && goal.restart.kind == SS_KICK_OFF &&
              !goal.restart.ours);
    expect(V5, BALL_AT(112.51, 0), SS_PLAY_ON, 5);
    expect(V5, BALL_AT(112.53, 17.5), SS_GOAL, 1);
    expect(V5, BALL_AT(112.53, -17.5), SS_GOAL, 1);
}
END_TEST

START_TEST(middle_defenders)
{
    ruling foul =
        expect(MIDDLE, SCENE(30, 60, {B1, 95, 25}, {B2, 115, -20}), SS_DEFENDER_CROWDING, 1);
    ck_assert(foul.restart.kind == SS_PENALTY && foul.restart.ours);
    assert_point(foul.restart.ball, 72.5, 0, 0);
    expect(MIDDLE, SCENE(29.9, 0, {B1, 95, 25}, {B2, 100, 0}), SS_PLAY_ON, 50);
    expect(MIDDLE, SCENE(50, 60.1, {B1, 95, 25}, {B2, 100, 0}), SS_PLAY_ON, 50);
    expect(MIDDLE, SCENE(50, 0, {B0, 105, 0}, {B1, 95, 25}), SS_DEFENDER_CROWDING, 21);
    expect(MIDDLE, SCENE(50, 0, {B0, 105, 0}, {B1, 94.9, 0}, {B2, 100, 25.1}), SS_PLAY_ON, 50);
    expect(MIDDLE, SCENE(50, 0, {B1, 75, 40}, {B2, 80, 0}, {B3, 80, -20}), SS_DEFENDER_CROWDING,
           21);
    expect(MIDDLE, SCENE(50, 0, {B1, 74.9, 20}, {B2, 80, 0}, {B3, 80, -20}, {B4, 90, 40.1}),
           SS_PLAY_ON, 50);
    expect(MIDDLE, SCENE(50, 0, {B1, 75, 20}, {B2, 80, 0}, {B3, 80, -20}, {B4, 90, 40}),
           SS_DEFENDER_CROWDING, 1);
}
END_TEST

static int call_after_break(frame inside, frame between)
{
    referee judge;
    ruling made;
    ss_referee_init(&judge, MIDDLE);
    ck_assert_int_eq(first_call(&judge, inside, 15, &made) + first_call(&judge, between, 1, &made),
                     0);
    return first_call(&judge, inside, 30, &made);
}

START_TEST(middle_counters_reset_as_the_real_ones_do)
{
    frame one = SCENE(50, 0, {B1, 100, 0});
    frame three = SCENE(50, 0, {B1, 80, 20}, {B2, 80, 0}, {B3, 80, -20});
    ck_assert_int_eq(call_after_break(one, BALL_AT(50, 0)), 6);
    ck_assert_int_eq(call_after_break(one, SCENE(50, 0, {B2, 100, 0})), 21);
    ck_assert_int_eq(call_after_break(one, SCENE(20, 0, {B1, 100, 0})), 21);
    ck_assert_int_eq(call_after_break(three, BALL_AT(50, 0)), 21);
}
END_TEST

START_TEST(middle_attackers)
{
    ruling foul = expect(MIDDLE, SCENE(50, 0, {B0, 95, 25}, {Y1, 87.1, 25}), SS_KEEPER_CHARGE, 1);
    ck_assert(foul.against == YELLOW && foul.restart.kind == SS_GOAL_KICK && !foul.restart.ours);
    expect(MIDDLE, SCENE(50, 0, {B0, 94.9, 0}, {Y1, 87.1, 0}), SS_PLAY_ON, 50);
    expect(MIDDLE, SCENE(50, 0, {B0, 100, 0}, {Y1, 91.6, 0}), SS_PLAY_ON, 50);
    expect(MIDDLE, SCENE(50, 0, {Y0, 100, 0}), SS_PLAY_ON, 50);
    expect(MIDDLE, SCENE(50, 0, {Y0, 100, 0}, {Y1, 100, 20}), SS_ATTACKER_CROWDING, 21);
    expect(MIDDLE, SCENE(50, 0, {Y0, 100, 0}, {Y1, 100, 20}, {Y2, 100, -20}), SS_ATTACKER_CROWDING,
           1);
    expect(MIDDLE, SCENE(50, 0, {Y0, 80, 0}, {Y1, 80, 15}, {Y2, 80, 30}), SS_PLAY_ON, 50);
    expect(MIDDLE, SCENE(50, 0, {Y0, 80, 0}, {Y1, 80, 15}, {Y2, 80, 30}, {Y3, 80, -15}),
           SS_ATTACKER_CROWDING, 21);
    expect(MIDDLE,
           SCENE(50, 0, {Y0, 80, 0}, {Y1, 80, 15}, {Y2, 80, 30}, {Y3, 80, -15}, {Y4, 80, -30}),
           SS_ATTACKER_CROWDING, 1);
}
END_TEST

START_TEST(contact_by_a_corner)
{
    ss_pose flat = {{0, 0}, 0};
    ck_assert(ss_robots_touch(ss_rule_book(MIDDLE), flat, (ss_pose){{10.3, 0}, SS_PI / 4}) &&
              !ss_robots_touch(ss_rule_book(MIDDLE), flat, (ss_pose){{10.8, 0}, SS_PI / 4}));
    ck_assert(ss_robots_touch(ss_rule_book(V5), flat, (ss_pose){{9.45, 0}, SS_PI / 4}) &&
              !ss_robots_touch(ss_rule_book(V5), flat, (ss_pose){{9.55, 0}, SS_PI / 4}));
}
END_TEST

/* A robot pushes in one strip, and its mate stands only in the other. The two ends differ. */
START_TEST(a_push_carries_on_from_left_to_right_in_a_corner)
{
    const frame scenes[] = {SCENE(-102.5, 82.5, {Y1, -102.4, 76.2}, {Y2, -97.5, 82.1}),
                            SCENE(102.5, 82.5, {Y1, 96.2, 82.4}, {Y2, 102.1, 77.5}),
                            SCENE(102.5, -82.5, {B1, 102.4, -76.2}, {B2, 97.5, -82.1})};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        wall_play found = ss_wall_play(ss_rule_book(MIDDLE), &scenes[i]);
        ck_assert_int_eq(found.pushers[YELLOW], i < 2 ? Y2 : SS_NO_ROBOT);
        ck_assert_int_eq(found.pushers[BLUE], SS_NO_ROBOT);
    }
}
END_TEST

START_TEST(middle_wall_pushing)
{
    frame pushing = SCENE(40, 86, {Y1, 33.4, 86}, {Y2, 25.5, 86});
    assert_point(expect(MIDDLE, pushing, SS_WALL_PUSHING, 1).restart.ball, -55, 60, 0);
    expect(MIDDLE, SCENE(40, 86, {Y1, 33.3, 86}, {Y2, 25.4, 86}), SS_PLAY_ON, 60);
    expect(MIDDLE, SCENE(40, 82, {Y1, 33.4, 82}, {Y2, 25.5, 81.9}), SS_PLAY_ON, 60);
    expect(MIDDLE, SCENE(40, 86, {B1, 33.4, 86}, {B2, 25.5, 86}), SS_PLAY_ON, 60);
    expect(MIDDLE, SCENE(106, 62, {Y1, 106, 68}, {Y2, 106, 75}), SS_WALL_PUSHING, 1);
    expect(MIDDLE, SCENE(106, 62, {B1, 106, 68}, {B2, 106, 75}), SS_PLAY_ON, 60);
    expect(MIDDLE, SCENE(106, -70, {B1, 106, -64}, {B2, 106, -57}), SS_WALL_PUSHING, 1);
    assert_point(
        expect(MIDDLE, SCENE(40, -86, {Y1, 33.4, -86}, {B1, 46.6, -86}), SS_WALL_DEADLOCK, 50)
            .restart.ball,
        55, -60, 0);
    /* A cycle counts once, however many opponents are on the ball. */
    expect(MIDDLE, SCENE(40, -86, {Y1, 46.6, -86}, {B1, 33.4, -86}, {B2, 35, -82}),
           SS_WALL_DEADLOCK, 50);

    referee judge;
    ss_referee_init(&judge, MIDDLE);
    for (int foul = 1; foul <= 8; foul++)
        ck_assert(ss_referee_judge(&judge, &pushing).costs_goal == (foul % 4 == 0));
}
END_TEST

static int cycles_to_stalemate(ss_rules rules, double swing)
{
    referee judge;
    ss_referee_init(&judge, rules);
    for (int cycle = 1; cycle < 2000; cycle++) {
        frame seen = BALL_AT(cycle % 2 ? 0 : swing, 0);
        if (ss_referee_judge(&judge, &seen).call == SS_STALEMATE)
            return cycle;
    }
    return 0;
}

START_TEST(stalemates)
{
    ck_assert_int_eq(cycles_to_stalemate(MIDDLE, 0.5), 100);
    ck_assert_int_eq(cycles_to_stalemate(MIDDLE, 0.51), 0);
    ck_assert_int_eq(cycles_to_stalemate(V5, 11.7), 660);
    ck_assert_int_eq(cycles_to_stalemate(V5, 11.9), 0);
    ck_assert_int_eq(expect(MIDDLE, BALL_AT(95, 25), SS_STALEMATE, 100).restart.kind, SS_GOAL_KICK);
    assert_point(expect(MIDDLE, BALL_AT(94.9, 25), SS_STALEMATE, 100).restart.ball, 55, 60, 0);
    assert_point(expect(V5, BALL_AT(100, -5), SS_STALEMATE, 660).restart.ball, 55, -60, 0);
}
END_TEST

START_TEST(v5_fouls)
{
    expect(V5, SCENE(0.1, 80, {B0, 105, 0}, {B1, 95.1, 24.9}), SS_DEFENDER_CROWDING, 1);
    expect(V5, SCENE(-0.1, 80, {B0, 105, 0}, {B1, 95.1, 24.9}), SS_PLAY_ON, 50);
    expect(V5, SCENE(50, 0, {B0, 105, 0}, {B1, 95, 10}, {B2, 100, 25}), SS_PLAY_ON, 50);
    expect(V5, SCENE(50, 0, {B0, 105, 0}, {B1, 80, 10}, {B2, 80, 25}, {B3, 75.1, -39.9}),
           SS_DEFENDER_CROWDING, 1);
    expect(V5, SCENE(50, 0, {B0, 105, 0}, {B1, 80, 10}, {B2, 80, 25}, {B3, 75, -20}), SS_PLAY_ON,
           50);
    expect(V5, SCENE(75.1, 0, {B3, 100, 0}, {Y1, 92.2, 0}), SS_KEEPER_CHARGE, 1);
    expect(V5, SCENE(75, 0, {B3, 100, 0}, {Y1, 92.2, 0}), SS_PLAY_ON, 50);
    expect(V5, SCENE(80, 0, {B3, 100, 0}, {Y1, 92.1, 0}), SS_PLAY_ON, 50);
    expect(V5, SCENE(80, 0, {Y1, 100, 0}, {Y2, 100, 20}), SS_ATTACKER_CROWDING, 1);
    expect(V5, SCENE(80, 0, {Y1, 100, 0}, {Y2, 90, 20}, {Y3, 90, -20}), SS_PLAY_ON, 50);
    expect(V5, SCENE(80, 0, {Y1, 100, 0}, {Y2, 90, 20}, {Y3, 90, -20}, {Y4, 90, 35}),
           SS_ATTACKER_CROWDING, 1);
}
END_TEST

START_TEST(v5_details)
{
    ck_assert(ss_robots_touch(ss_rule_book(V5), (ss_pose){{0, 0}, 0}, (ss_pose){{7.868, 0}, 0}) &&
              !ss_robots_touch(ss_rule_book(V5), (ss_pose){{0, 0}, 0}, (ss_pose){{7.869, 0}, 0}));
    /* The halfway line is in the host's left half. A free ball on an axis goes to its lower left.
     */
    frame crowded = SCENE(0, 80, {B0, 105, 0}, {B1, 100, 20});
    for (int changed = 0; changed < 2; changed++) {
        referee judge;
        ruling made;
        ss_referee_init(&judge, V5);
        judge.changed_ends = changed;
        ck_assert_int_eq(first_call(&judge, crowded, 1, &made), changed);
        ck_assert(first_call(&judge, BALL_AT(0, 0), 700, &made));
        assert_point(made.restart.ball, changed ? 55 : -55, changed ? 60 : -60, 0);
    }
}
END_TEST

static void expect_with_waiver(ss_rules rules, frame seen, ss_reason waived, ss_reason wanted,
                               int cycle)
{
    referee judge;
    ruling made;
    ss_referee_init(&judge, rules);
    ss_referee_restarted(&judge, &seen);
    judge.waived = 1U << waived;
    ck_assert_int_eq(first_call(&judge, seen, 700, &made), cycle);
    ck_assert_int_eq(made.call, wanted);
}

START_TEST(a_waived_call_hides_no_other)
{
    frame charge = SCENE(80, 0, {B0, 100, 0}, {Y1, 92.2, 0});
    expect_with_waiver(MIDDLE, charge, SS_KEEPER_CHARGE, SS_STALEMATE, 100);
    expect_with_waiver(V5, charge, SS_KEEPER_CHARGE, SS_STALEMATE, 660);
    expect_with_waiver(MIDDLE, BALL_AT(114, 0), SS_GOAL, SS_STALEMATE, 100);
    expect_with_waiver(V5, SCENE(80, 0, {B0, 100, 0}, {B1, 100, 20}, {Y1, 92.2, 20}),
                       SS_DEFENDER_CROWDING, SS_KEEPER_CHARGE, 1);
    expect_with_waiver(MIDDLE, SCENE(40, 86, {Y1, 33.4, 86}, {Y2, 25.5, 86}, {B1, 46.6, 86}),
                       SS_WALL_PUSHING, SS_WALL_DEADLOCK, 50);
    expect_with_waiver(MIDDLE, SCENE(40, 86, {Y1, 33.4, 86}, {B1, 46.6, 86}), SS_WALL_DEADLOCK,
                       SS_STALEMATE, 100);
}
END_TEST

static kick_outcome kick_once(kick *attempt, double ball_x, int moving)
{
    ss_wheels wheels[SS_ROBOTS] = {{0, 0}};
    wheels[moving].left = 1;
    return ss_judge_kick(attempt, ss_xy(ball_x, 0), wheels);
}

START_TEST(shoot_outs)
{
    const kick v5 = {ss_rule_book(V5), YELLOW, {4, 0}, 0, false};
    kick attempt = v5;
    for (int cycle = 1; cycle < 66; cycle++)
        ck_assert_int_eq(kick_once(&attempt, 110, cycle % 2 ? Y4 : B0), KICK_GOES_ON);
    ck_assert_int_eq(kick_once(&attempt, 110, Y4), KICK_MISSED);
    attempt = v5;
    ck_assert_int_eq(kick_once(&attempt, 110.1, Y4), KICK_SCORED);
    ck_assert_int_eq(kick_once(&attempt, 80, Y3), KICK_MISSED);
    ck_assert_int_eq(kick_once(&attempt, 80, B1), KICK_SCORED);

    attempt.book = ss_rule_book(MIDDLE);
    ck_assert_int_eq(kick_once(&attempt, 94, Y3), KICK_GOES_ON);
    ck_assert_int_eq(kick_once(&attempt, 112, B1), KICK_GOES_ON);
    ck_assert_int_eq(kick_once(&attempt, 94, Y4), KICK_MISSED);

    ck_assert(!ss_shoot_out_is_over(ss_rule_book(V5), 9, 5, 0) &&
              ss_shoot_out_is_over(ss_rule_book(V5), 10, 1, 0) &&
              ss_shoot_out_is_over(ss_rule_book(V5), 11, 3, 2));
    ck_assert(!ss_shoot_out_is_over(ss_rule_book(MIDDLE), 4, 2, 0) &&
              ss_shoot_out_is_over(ss_rule_book(MIDDLE), 6, 1, 0) &&
              !ss_shoot_out_is_over(ss_rule_book(MIDDLE), 7, 3, 2));
    ck_assert(!ss_shoot_out_is_over(ss_rule_book(V5), 38, 0, 0) &&
              ss_shoot_out_is_over(ss_rule_book(V5), 40, 0, 0));
}
END_TEST

int main(void)
{
    return RUN_TESTS(goals, middle_defenders, middle_counters_reset_as_the_real_ones_do,
                     middle_attackers, contact_by_a_corner, middle_wall_pushing,
                     a_push_carries_on_from_left_to_right_in_a_corner, stalemates, v5_fouls,
                     v5_details, a_waived_call_hides_no_other, shoot_outs);
}
