/* A robot loses time only while it tries to move. */
#include "diagnosis/topics.h"
#include "support.h"

enum {
    RATE = 60
};

typedef struct setup {
    motion_watch watch;
    record_detail detail;
    bool has_wheels;
} setup;

static setup robot_at(ss_vec position, double heading, bool has_wheels)
{
    setup set = {.detail.world = empty_world(), .has_wheels = has_wheels};
    set.detail.world.robots[0] = (ss_robot){position, heading};
    return set;
}

/* The robot stays where it is. Gives the last loss that was noticed. */
static time_loss hold(setup *set, int cycles, double command, double turn_rate)
{
    record cycle = {.wheels = {{command, command}}, .detail = &set->detail};
    set->detail.world.robots[0].turn_rate = turn_rate;
    time_loss found = {TOPICS, 0};
    for (int i = 0; i < cycles; i++) {
        time_loss loss = follow_motion(&set->watch, &cycle, 0, set->has_wheels, RATE);
        found = loss.cause == TOPICS ? found : loss;
    }
    return found;
}

START_TEST(waiting_before_or_after_a_short_drive_is_not_being_stuck)
{
    for (int y = 40; y <= 86; y += 46) { /* In the open, and at a wall. */
        setup set = robot_at(ss_xy(50, y), 0, true);
        hold(&set, RATE, 0, 0);
        ck_assert_int_eq(hold(&set, 12, 125, 0).cause, TOPICS);
        ck_assert_int_eq(hold(&set, RATE, 0, 0).cause, TOPICS);
    }
}
END_TEST

START_TEST(lost_time_begins_when_the_waiting_ends)
{
    setup set = robot_at(ss_xy(50, 86), SS_PI / 2, true);
    hold(&set, 200, 0, 0);
    time_loss stuck = hold(&set, 70, 50, 0);
    ck_assert(stuck.cause == STUCK && stuck.cycles == 70);
    hold(&set, 200, 0, 0);
    time_loss spinning = hold(&set, 50, 0, 30 * DEGREE);
    ck_assert(spinning.cause == SPINNING && spinning.cycles == 50);
}
END_TEST

START_TEST(in_a_log_a_robot_must_face_the_wall)
{
    setup along = robot_at(ss_xy(50, 86), 0, false);
    setup against = robot_at(ss_xy(50, 86), -SS_PI / 2, false);
    ck_assert_int_eq(hold(&along, 3 * RATE, 0, 0).cause, TOPICS);
    ck_assert_int_eq(hold(&against, 3 * RATE, 0, 0).cause, STUCK);
}
END_TEST

int main(void)
{
    return RUN_TESTS(waiting_before_or_after_a_short_drive_is_not_being_stuck,
                     lost_time_begins_when_the_waiting_ends, in_a_log_a_robot_must_face_the_wall);
}
