/* Roles, posts, the foul guard and steering, each in situations with one clear answer. */
#include "support.h"

#include "plan/memory.h"

static ss_skills *skills;
static ss_view view;

static void put_robot(int robot, double x, double y, double heading, double speed)
{
    view.world.robots[robot] =
        (ss_robot){{x, y}, heading, ss_scale(ss_direction(heading), speed), 0};
}

/* Both keepers, and the others well apart in their own halves. */
static void begin(ss_rules rules, double ball_x, double ball_y)
{
    ss_skills_free(skills);
    view = (ss_view){.world = empty_world(),
                     .rules = rules,
                     .physics = ss_physics_of(rules),
                     .cycle = 10,
                     .restart_age = 10};
    skills = ss_skills_new(&(ss_setup){rules, view.physics, 1, NULL});
    view.world.ball.position = ss_xy(ball_x, ball_y);
    for (int i = 0; i < SS_ROBOTS; i++) {
        int number = i % SS_TEAM_SIZE;
        put_robot(i, (i < SS_TEAM_SIZE ? -1 : 1) * (number ? 55 : 105),
                  number ? 40.0 * number - 100 : 0, SS_PI / 2, 0);
    }
}

static void advance(const ss_wheels ours[SS_TEAM_SIZE])
{
    ss_wheels wheels[SS_ROBOTS] = {ours[0], ours[1], ours[2], ours[3], ours[4]};
    ss_world_step(view.physics, &view.world, wheels);
    view.cycle++;
    view.restart_age++;
}

static int striker(void)
{
    ss_role roles[SS_TEAM_SIZE];
    unsigned given = 0;
    int found = NOBODY;
    view.cycle++;
    ss_assign_roles(skills, &view, roles);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ck_assert(roles[i] == SS_ROLE_NONE || !has(given, (int)roles[i]));
        given |= 1U << roles[i];
        found = roles[i] == SS_ROLE_STRIKER ? i : found;
    }
    return found;
}

START_TEST(the_striker_is_near_behind_the_ball_and_not_changed_lightly)
{
    begin(SS_RULES_MIDDLE, 0, 0);
    put_robot(1, 22, 0, 0, 0);
    put_robot(2, -26, 0, 0, 0);
    ck_assert_int_eq(striker(), 2);
    put_robot(3, -22, 9, -0.39, 0);
    ck_assert_int_eq(striker(), 2);
    put_robot(2, -60, 0, 0, 0);
    ck_assert_int_eq(striker(), 3);
}
END_TEST

START_TEST(only_the_kicker_moves_in_a_shoot_out)
{
    for (int kicker = 0; kicker < SS_TEAM_SIZE; kicker++) {
        begin(SS_RULES_V5, 72.5, 0);
        put_robot(kicker, 55, 0, 0, 0);
        view.restart = (ss_restart){SS_SHOOT_OUT, true, view.world.ball.position};
        ck_assert_int_eq(striker(), kicker);
        ss_wheels wheels[SS_TEAM_SIZE] = {{9, 9}, {9, 9}, {9, 9}, {9, 9}, {9, 9}};
        ss_avoid_fouls(skills, &view, wheels);
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            ck_assert_double_eq(wheels[i].left, i == kicker ? 9 : 0);
    }
}
END_TEST

/* One robot is told to drive at a point, and the least that `gap` gives on the way comes back. */
static double closest(int robot, ss_vec target, bool guarded, double (*gap)(ss_vec at))
{
    double least = HUGE_VAL;
    for (int cycle = 0; cycle < 60; cycle++) {
        ss_wheels wheels[SS_TEAM_SIZE] = {{0, 0}};
        const ss_robot *body = &view.world.robots[robot];
        wheels[robot] =
            ss_drive_along(view.physics, body, ss_sub(target, body->position), SS_FULL_SPEED);
        if (guarded)
            ss_avoid_fouls(skills, &view, wheels);
        advance(wheels);
        least = lesser(least, gap(body->position));
    }
    return least;
}

static double from_goal_area(ss_vec at)
{
    return at.x + SS_GOAL_AREA_X;
}

static double from_penalty_area(ss_vec at)
{
    return at.x + SS_PENALTY_AREA_X;
}

static double from_their_keeper(ss_vec at)
{
    return ss_distance(at, view.world.robots[SS_TEAM_SIZE].position) - 9.5;
}

START_TEST(the_guard_stops_what_would_be_a_foul)
{
    for (int run = 0; run < 4; run++) {
        bool guarded = run % 2;
        begin((ss_rules)(run / 2), -60, 50);
        put_robot(2, -40, 14, SS_PI, 3);
        ck_assert((closest(2, ss_xy(-110, 14), guarded, from_goal_area) > 0) == guarded);

        begin((ss_rules)(run / 2), -85, 35);
        put_robot(1, -85, 20, 0, 0);
        put_robot(3, -85, -20, 0, 0);
        put_robot(2, -30, 0, SS_PI, 3);
        ck_assert((closest(2, ss_xy(-90, 0), guarded, from_penalty_area) > 0) == guarded);

        begin((ss_rules)(run / 2), 85, 30);
        put_robot(2, 66, 0, 0, 3);
        ck_assert((closest(2, ss_xy(110, 0), guarded, from_their_keeper) > 0) == guarded);
    }
}
END_TEST

START_TEST(only_simuro5v5_keeps_a_spare_defender_a_shove_away_from_our_penalty_area)
{
    for (int run = 0; run < 4; run++) {
        ss_rules rules = (ss_rules)(run / 2);
        bool is_full = run % 2;
        begin(rules, -85, 35);
        put_robot(1, -85, 20, 0, 0);
        put_robot(3, is_full ? -85 : -55, -20, 0, 0);
        put_robot(2, -72.5, 0, 0, 0);
        for (int cycle = 0; cycle < 30; cycle++) {
            ss_wheels wheels[SS_TEAM_SIZE] = {{0, 0}};
            ss_avoid_fouls(skills, &view, wheels);
            advance(wheels);
        }
        bool backed_off = from_penalty_area(view.world.robots[2].position) > SS_ROBOT_SIDE;
        ck_assert(backed_off == (is_full && rules == SS_RULES_V5));
    }
}
END_TEST

static double from_their_goal_area(ss_vec at)
{
    return SS_GOAL_AREA_X - at.x;
}

START_TEST(only_simuro5v5_keeps_a_second_attacker_out_of_their_goal_area)
{
    for (int run = 0; run < 4; run++) {
        ss_rules rules = (ss_rules)(run / 2);
        bool joins = run % 2;
        begin(rules, 88, 10);
        put_robot(SS_TEAM_SIZE, 105, 0, SS_PI / 2, 0);
        put_robot(1, joins ? 100 : 60, 20, 0, 0);
        put_robot(2, 66, -19, 0, 2);
        bool kept_out = closest(2, ss_xy(110, -19), true, from_their_goal_area) > 0;
        ck_assert(kept_out == (joins && rules == SS_RULES_V5));
    }
}
END_TEST

START_TEST(the_receiver_runs_while_the_pass_is_only_a_plan)
{
    begin(SS_RULES_MIDDLE, 90, 50);
    ss_pose waiting = ss_post_of(skills, &view, SS_ROLE_POACHER);
    ss_vec pass = {0.3, -3};
    skills->earlier = (decision){.judged = true, .ball = {{90, 45}, pass, pass}};
    ss_pose meeting = ss_post_of(skills, &view, SS_ROLE_POACHER);
    ss_vec to_goal = ss_unit(ss_sub(THEIR_GOAL, meeting.position));
    ck_assert_double_gt(ss_distance(meeting.position, waiting.position), 5);
    ck_assert_double_gt(ss_dot(ss_direction(meeting.heading), to_goal), 0.95);
    ck_assert_double_lt(meeting.position.x, 90);

    /* A plan that is made later in the cycle does not move the post. */
    ss_play_ball(skills, &view, 1);
    ck_assert_double_eq(
        ss_distance(ss_post_of(skills, &view, SS_ROLE_POACHER).position, meeting.position), 0);
}
END_TEST

START_TEST(the_cover_marks_a_free_opponent_near_our_goal)
{
    for (int marks = 0; marks < 2; marks++) {
        begin(SS_RULES_MIDDLE, -80, 65);
        ss_skills_set(skills, "mark_range", marks ? 60 : 0);
        put_robot(SS_TEAM_SIZE + 1, -72, 65, SS_PI, 0);
        put_robot(SS_TEAM_SIZE + 2, -70, -20, 0, 0);
        ss_vec free = view.world.robots[SS_TEAM_SIZE + 2].position;
        ss_vec post = ss_post_of(skills, &view, SS_ROLE_COVER).position;
        bool in_the_way = ss_distance(post, free) < 10 && post.x < free.x && post.y > free.y;
        ck_assert(in_the_way == marks);
    }
}
END_TEST

static void play_on(int cycles)
{
    for (int cycle = 0; cycle < cycles && fabs(view.world.ball.position.x) < SS_FIELD_X; cycle++) {
        ss_wheels wheels[SS_TEAM_SIZE] = {{0, 0}};
        ss_play_team(skills, &view, wheels);
        advance(wheels);
    }
}

START_TEST(a_taken_robot_is_left_alone_and_another_plays_its_ball)
{
    begin(SS_RULES_MIDDLE, 0, 0);
    put_robot(2, -15, 12, 0, 0);
    ss_take_robot(skills, 2, true);
    ss_wheels wheels[SS_TEAM_SIZE] = {[2] = {7, 7}};
    ss_play_team(skills, &view, wheels);
    ck_assert(wheels[2].left == 7 && ss_chosen_plan(skills).robot != 2 && striker() != 2);
    play_on(60);
    ck_assert_double_gt(ss_length(view.world.ball.position), 10);
    ss_take_robot(skills, 2, false);
    wheels[2] = (ss_wheels){777, 777};
    ss_play_team(skills, &view, wheels);
    ck_assert_double_le(fabs(wheels[2].left), SS_WHEEL_MAX);
}
END_TEST

START_TEST(any_robot_can_keep_goal)
{
    begin(SS_RULES_V5, -50, 0);
    ss_choose_keeper(skills, 3);
    ss_placement asked = {{SS_KICK_OFF}};
    ss_formation formation = ss_default_formation(&asked.restart);
    ss_place_robots(skills, &asked, &formation);
    ck_assert_double_lt(formation.robots[3].position.x, -SS_GOAL_AREA_X);
    put_robot(3, -105, -4, SS_PI / 2, 0);
    put_robot(0, 20, 70, 0, 0);
    put_robot(2, 20, -70, 0, 0);
    view.world.ball.velocity = view.world.ball.roll = ss_xy(-3, 0.6);
    play_on(40);
    ck_assert_double_gt(view.world.ball.position.x, -SS_FIELD_X);
}
END_TEST

START_TEST(the_ball_goes_where_the_author_aims)
{
    for (int side = -1; side <= 1; side += 2) {
        ss_vec aim = {10, 70.0 * side};
        begin(SS_RULES_MIDDLE, -10, 0);
        put_robot(2, -35, 0, 0, 0);
        ss_aim_at(skills, &aim);
        for (int cycle = 0;
             cycle < 120 && ss_length(ss_sub(view.world.ball.position, ss_xy(-10, 0))) < 30;
             cycle++)
            play_on(1);
        ck_assert_double_gt(ss_dot(ss_unit(view.world.ball.velocity),
                                   ss_unit(ss_sub(aim, view.world.ball.position))),
                            0.8);
    }
}
END_TEST

START_TEST(an_aim_does_not_stop_the_team_mates)
{
    begin(SS_RULES_MIDDLE, 0, 0);
    put_robot(2, -20, 0, 0, 0);
    put_robot(3, -15, 25, 0, 0);
    ss_aim_at(skills, &(ss_vec){SS_FIELD_X, 0});
    double travelled = 0;
    for (int cycle = 0; cycle < 25; cycle++) {
        play_on(1);
        travelled += ss_length(view.world.robots[3].velocity);
    }
    ck_assert_double_gt(travelled, 10);
}
END_TEST

static double upper_wing(void *side, const ss_world *end)
{
    return *(double *)side * 0.05 * end->robots[2].position.y;
}

START_TEST(a_term_of_the_value_moves_a_robot)
{
    for (int turn = 0; turn < 2; turn++) {
        double side = turn ? 1 : -1;
        begin(SS_RULES_MIDDLE, -20, 0);
        put_robot(2, -50, 0, 0, 0);
        ss_add_to_value(skills, upper_wing, &side);
        play_on(45);
        ck_assert_double_gt(side * view.world.robots[2].position.y, 25);
        ck_assert(ss_chosen_plan(skills).judged);
    }
}
END_TEST

/* Gives its run-up. */
static double take_kick(bool scores)
{
    ss_placement asked = {{SS_SHOOT_OUT, true, {72.5, 0}}};
    ss_formation formation = ss_default_formation(&asked.restart);
    ss_place_robots(skills, &asked, &formation);
    view.restart = asked.restart;
    for (view.restart_age = 0; view.restart_age < 20; view.restart_age++, view.cycle++) {
        ss_vec velocity = {scores ? 2 : 1, 0};
        view.world.ball =
            (ss_ball){ss_along(asked.restart.ball, velocity, view.restart_age), velocity};
        ss_look_at(skills, &view);
    }
    return ss_distance(formation.robots[KICKER].position, asked.restart.ball);
}

START_TEST(a_run_up_is_kept_while_it_scores_and_changed_when_it_fails)
{
    begin(SS_RULES_V5, 0, 0);
    double usual = take_kick(false);
    ck_assert_double_eq(take_kick(false), usual); /* One miss may be bad luck. */
    double other = take_kick(true);
    ck_assert_double_gt(fabs(other - usual), 10);
    for (int i = 0; i < 3; i++)
        ck_assert_double_eq(take_kick(true), other);
}
END_TEST

START_TEST(the_guess_at_an_opponent_follows_how_it_moves)
{
    begin(SS_RULES_MIDDLE, 0, 0);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        ss_take_robot(skills, i, i > 0);
    for (int cycle = 0; cycle < 300; cycle++, view.cycle++, view.restart_age++) {
        ss_wheels wheels[SS_ROBOTS] = {{0, 0}};
        const ss_robot *chaser = &view.world.robots[SS_TEAM_SIZE + 1];
        view.world.ball = (ss_ball){{cycle / 40 % 2 ? 80 : -80, 70}};
        ss_play_team(skills, &view, wheels);
        wheels[SS_TEAM_SIZE + 1] =
            ss_drive_along(view.physics, chaser, ss_sub(view.world.ball.position, chaser->position),
                           SS_FULL_SPEED);
        ss_world_step(view.physics, &view.world, wheels);
    }
    ck_assert_int_eq(skills->guessed.actions[1], ACTION_AT_BALL);
    ck_assert_int_eq(skills->guessed.actions[2], ACTION_BRAKE);
}
END_TEST

START_TEST(any_set_piece_can_be_made_legal)
{
    ss_random random = ss_random_start(5, 0);
    for (int i = 0; i < 200; i++) {
        begin((ss_rules)(i % 2), 0, 0);
        ss_placement asked = {{SS_KICK_OFF, i / 2 % 2}};
        ss_formation formation = ss_default_formation(&asked.restart);
        formation.robots[2].position = ss_add(random_point(&random, 30, 80), ss_xy(70, 0));
        ck_assert_uint_eq(ss_make_legal(skills, &asked, &formation), 1U << 2);
        ck_assert_uint_eq(ss_make_legal(skills, &asked, &formation), 0);
    }
}
END_TEST

START_TEST(wrong_arguments_do_no_harm)
{
    begin(SS_RULES_MIDDLE, 0, 0);
    ck_assert(!ss_skills_set(skills, "efort", 1) && ss_skills_set(skills, "effort", 1e9) &&
              ss_skills_set(skills, "caution", NAN));
    ck_assert(skills->now.tuning.effort == 64 && skills->now.tuning.caution == 1);
    ss_wheels answers[] = {ss_play_ball(skills, &view, 7),
                           ss_support(skills, &view, -1, (ss_pose){{0, 0}, 0}),
                           ss_go_to_post(skills, &view, 1, (ss_pose){{NAN, 0}, 0})};
    for (int i = 0; i < COUNT_OF(answers); i++)
        ck_assert(answers[i].left == 0 && answers[i].right == 0);
}
END_TEST

int main(void)
{
    int status = RUN_TESTS(
        the_striker_is_near_behind_the_ball_and_not_changed_lightly,
        only_the_kicker_moves_in_a_shoot_out, the_guard_stops_what_would_be_a_foul,
        only_simuro5v5_keeps_a_spare_defender_a_shove_away_from_our_penalty_area,
        only_simuro5v5_keeps_a_second_attacker_out_of_their_goal_area,
        the_receiver_runs_while_the_pass_is_only_a_plan,
        the_cover_marks_a_free_opponent_near_our_goal,
        the_guess_at_an_opponent_follows_how_it_moves, an_aim_does_not_stop_the_team_mates,
        a_taken_robot_is_left_alone_and_another_plays_its_ball, any_robot_can_keep_goal,
        the_ball_goes_where_the_author_aims, a_term_of_the_value_moves_a_robot,
        a_run_up_is_kept_while_it_scores_and_changed_when_it_fails, any_set_piece_can_be_made_legal,
        wrong_arguments_do_no_harm);
    ss_skills_free(skills);
    return status;
}
