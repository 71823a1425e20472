/* Each cause of a goal from a sketch that is drawn for it, and the intervals of a diagnosis. */
#include <simurosot/random.h>

#include "diagnosis/topics.h"
#include "statistics/statistics.h"
#include "support.h"

enum {
    KEEPER = 0,
    DEFENDER = 1,
    ATTACKER = 9,
    NOBODY = -1,
    LEG_CYCLES = 12,
    MOST_LEGS = 4
};

/* The ball runs straight from each point to the next, and the robot turns it there. */
typedef struct waypoint {
    ss_vec ball;
    int robot;
} waypoint;

typedef struct sketch {
    topic cause;
    ss_vec keeper;
    waypoint path[MOST_LEGS + 1];
} sketch;

static const sketch sketchs[] = {
    {OPEN_SHOT, {-105, 12}, {{{-20, 0}, NOBODY}, {{-50, 0}, ATTACKER}, {{-113, -12}, NOBODY}}},
    {KEEPER_AWAY, {-70, 60}, {{{-20, 0}, NOBODY}, {{-50, 0}, ATTACKER}, {{-113, -12}, NOBODY}}},
    {OWN_GOAL, {-105, 12}, {{{-60, 40}, NOBODY}, {{-60, 0}, DEFENDER}, {{-113, -12}, NOBODY}}},
    {CROSS, {-105, 15}, {{{-95, 60}, NOBODY}, {{-85, 0}, ATTACKER}, {{-113, -12}, NOBODY}}},
    {ALONG_THE_WALL,
     {-105, -15},
     {{{-107, 70}, NOBODY}, {{-107, 18}, ATTACKER}, {{-113, 10}, NOBODY}}},
    {OFF_THE_WALL,
     {-105, -15},
     {{{40, 0}, NOBODY}, {{20, 20}, ATTACKER}, {{-40, 87}, NOBODY}, {{-113, 10}, NOBODY}}},
    {REBOUND,
     {-105, 12},
     {{{-40, 0}, NOBODY}, {{-98, 5}, KEEPER}, {{-80, 0}, ATTACKER}, {{-113, -12}, NOBODY}}},
    /* A keeper that only grazes a shot has not scored an own goal. */
    {OPEN_SHOT,
     {-105, 12},
     {{{-20, 0}, NOBODY}, {{-50, 0}, ATTACKER}, {{-100, 2}, KEEPER}, {{-113, -5}, NOBODY}}},
};

static build_up draw_sketch(const sketch *drawn, frame *frames)
{
    build_up play = {frames, 0, KEEPER, SS_RULES_MIDDLE};
    for (const waypoint *from = drawn->path; from->ball.x > -113; from++) {
        for (int step = 0; step < LEG_CYCLES; step++) {
            frame *now = &frames[play.count++];
            *now = (frame){
                ss_along(from->ball, ss_sub(from[1].ball, from->ball), (double)step / LEG_CYCLES)};
            for (int i = 0; i < SS_ROBOTS; i++)
                now->robots[i] = (ss_pose){i == KEEPER ? drawn->keeper : ss_xy(100, 15 * i - 70)};
            if (step == 0 && from->robot != NOBODY)
                now->robots[from->robot].position = ss_add(from->ball, ss_xy(0, 6.5));
        }
    }
    return play;
}

START_TEST(each_sketch_has_its_cause)
{
    frame frames[MOST_LEGS * LEG_CYCLES];
    for (const sketch *drawn = sketchs; drawn < sketchs + COUNT_OF(sketchs); drawn++) {
        build_up play = draw_sketch(drawn, frames);
        ck_assert_str_eq(topics[explain_goal(&play).cause].name, topics[drawn->cause].name);
    }
}
END_TEST

START_TEST(an_opponent_that_leans_on_the_keeper_has_pushed_it)
{
    frame frames[MOST_LEGS * LEG_CYCLES];
    build_up play = draw_sketch(&sketchs[0], frames);
    for (int i = 0; i < play.count; i++)
        frames[i].robots[ATTACKER - 1].position = ss_add(sketchs[0].keeper, ss_xy(7.8, 0));
    ck_assert_int_eq(explain_goal(&play).cause, KEEPER_PUSHED);
}
END_TEST

/* Counts may come in bursts, as the goals of a weakness do. */
static void check_coverage(double chance, int burst)
{
    ss_random random = ss_random_start(1, (uint64_t)burst);
    int held = 0;
    for (int run = 0; run < 1000; run++) {
        double sum = 0;
        double squares = 0;
        for (int match = 0; match < 20; match++) {
            int count = 0;
            for (int i = 0; i < 50; i++)
                count += burst * (ss_random_between(&random, 0, 1) < chance);
            sum += count;
            squares += square(count);
        }
        estimate found = mean_count_of(sum, squares, 20);
        held += found.low <= 50 * chance * burst && 50 * chance * burst <= found.high;
    }
    ck_assert_int_ge(held, 930);
    ck_assert_int_le(held, 995);
}

START_TEST(intervals_hold_the_true_rate)
{
    for (int burst = 1; burst <= 3; burst += 2) {
        check_coverage(0.1, burst);
        check_coverage(0.005, burst);
    }
}
END_TEST

int main(void)
{
    return RUN_TESTS(each_sketch_has_its_cause, an_opponent_that_leans_on_the_keeper_has_pushed_it,
                     intervals_hold_the_true_rate);
}
