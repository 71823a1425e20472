/* Roles, the value, the foul guard and the search, each in situations with one clear answer. */
#include "support.h"

#include "plan/foul_margins.h"
#include "plan/memory.h"
#include "plan/value/network.h"
#include "plan/wedge.h"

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

static double chance(const ss_world *world, int output)
{
    float features[FEATURES];
    activity result;
    ss_describe_position(view.physics, world, 1, features);
    ss_run_network(&ss_fitted_network, features, &result);
    return chance_of(result.outputs[output]);
}

static double chance_of_shot(double y, double speed)
{
    ss_ball *ball = &view.world.ball;
    ball->velocity = ball->roll =
        ss_scale(ss_unit(ss_sub(ss_xy(SS_FIELD_X, y), ball->position)), speed);
    return chance(&view.world, WE_SCORE);
}

START_TEST(the_value_knows_a_good_shot_from_a_bad_one)
{
    for (ss_rules rules = SS_RULES_MIDDLE; rules <= SS_RULES_V5; rules++) {
        begin(rules, 0, 0);
        ck_assert_double_lt(chance(&view.world, WE_SCORE) + chance(&view.world, THEY_SCORE), 0.25);
        begin(rules, 85, 8);
        ck_assert_double_lt(chance_of_shot(-2, 2), 0.3);
        ck_assert_double_lt(chance_of_shot(40, 5), 0.3);
        ck_assert_double_gt(chance_of_shot(15, 5), 0.5);
        put_robot(SS_TEAM_SIZE, 105, -8, SS_PI / 2, 0);
        ck_assert_double_gt(chance_of_shot(15, 5), 0.8);
        ss_world other = ss_turned_world(&view.world);
        ck_assert_double_gt(chance(&other, THEY_SCORE), 0.8);
        put_robot(SS_TEAM_SIZE, 105, 13, SS_PI / 2, 0);
        ck_assert_double_lt(chance_of_shot(15, 5), 0.4);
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

START_TEST(a_corner_is_nearer_to_the_keeper_than_a_face)
{
    ss_vec keeper = {12, 0};
    ck_assert_double_eq_tol(face_on_distance(&(ss_robot){{0, 0}, SS_PI / 2}, keeper), 12, 1e-3);
    ck_assert_double_eq_tol(face_on_distance(&(ss_robot){{0, 0}, SS_PI / 4}, keeper),
                            12 - (sqrt(2) - 1) * SS_ROBOT_SIDE / 2, 1e-3);
}
END_TEST

START_TEST(the_value_foresees_a_charge)
{
    begin(SS_RULES_MIDDLE, 100, 12);
    put_robot(1, 80, 0, 0, 0);
    double standing_off = chance(&view.world, WE_FOUL);
    put_robot(1, 94, 0, 0, 2.5);
    ck_assert_double_lt(standing_off, 0.1);
    ck_assert_double_gt(chance(&view.world, WE_FOUL), 0.4);
}
END_TEST

START_TEST(the_receiver_runs_while_the_pass_is_only_a_plan)
{
    begin(SS_RULES_MIDDLE, 90, 50);
    ss_pose waiting = ss_post_of(skills, &view, SS_ROLE_POACHER);
    ss_vec pass = {0.3, -3};
    skills->best = (verdict){.ball = {{90, 45}, pass, pass}, .toucher = 1};
    skills->judged = true;
    ss_pose meeting = ss_post_of(skills, &view, SS_ROLE_POACHER);
    ss_vec to_goal = ss_unit(ss_sub(THEIR_GOAL, meeting.position));
    ck_assert_double_gt(ss_distance(meeting.position, waiting.position), 5);
    ck_assert_double_gt(ss_dot(ss_direction(meeting.heading), to_goal), 0.95);
    ck_assert_double_lt(meeting.position.x, 90);

    skills->best.toucher = SS_TEAM_SIZE + 1;
    ss_pose cut_out = ss_post_of(skills, &view, SS_ROLE_POACHER);
    ck_assert_double_eq(ss_distance(cut_out.position, waiting.position), 0);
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

START_TEST(it_learns_how_their_keeper_keeps)
{
    for (keeping_style style = 0; style < KEEPING_STYLES; style++) {
        habits seen = ss_usual_habits();
        ss_random random = ss_random_start(style, 0);
        for (int shot = 0; shot < 15; shot++) {
            ss_ball ball = {random_point(&random, 1, 30)};
            ball.position.x = 30;
            ball.velocity =
                ss_scale(ss_sub(ss_xy(SS_FIELD_X, -ball.position.y / 2), ball.position), 1.0 / 30);
            ss_robot keeper = {{105, 0}, SS_PI / 2};
            for (int cycle = 0; cycle < 28; cycle++) {
                ss_pose post = {{105, ss_keepers_aim(style, &ball, ss_xy(105, 0))}, SS_PI / 2};
                ss_robot_step(CLASSIC_PHYSICS, &keeper,
                              ss_stand_at(CLASSIC_PHYSICS, &keeper, post));
                ball.position = ss_add(ball.position, ball.velocity);
                ss_watch_keeper(&seen, &ball, &keeper);
            }
        }
        ck_assert_int_eq(seen.style, style);
    }
}
END_TEST

START_TEST(late_in_a_match_the_score_sets_the_risk)
{
    begin(SS_RULES_V5, 0, 0);
    view.score_known = true;
    for (int lead = -1; lead <= 1; lead++) {
        view.score = (ss_score){{2 + lead, 2}, {0, 0}, SS_SECOND_HALF, 500};
        view.cycle++;
        ck_assert_double_eq(ss_look_at(skills, &view)->caution, lead ? (lead > 0 ? 2 : 0.5) : 1);
        view.score.period = SS_FIRST_HALF;
        view.cycle++;
        ck_assert_double_eq(ss_look_at(skills, &view)->caution, 1);
    }
}
END_TEST

/* How far a defender that drives at the ball pushes it back along their end wall, in cm. */
static double ground_lost(double wedge)
{
    const ss_robot *defender = &view.world.robots[SS_TEAM_SIZE + 1];
    begin(SS_RULES_MIDDLE, SS_FIELD_X - SS_BALL_RADIUS, 50);
    ss_skills_set(skills, "wedge", wedge);
    put_robot(1, 105, 56.5, -SS_PI / 2, 0);
    put_robot(SS_TEAM_SIZE + 1, 105, 43.5, SS_PI / 2, 0);
    for (int cycle = 0; cycle < 150; cycle++) {
        ss_wheels wheels[SS_ROBOTS] = {[1] = ss_play_ball(skills, &view, 1)};
        wheels[SS_TEAM_SIZE + 1] =
            ss_drive_along(view.physics, defender,
                           ss_sub(view.world.ball.position, defender->position), SS_FULL_SPEED);
        ss_world_step(view.physics, &view.world, wheels);
        view.cycle++;
    }
    return view.world.ball.position.y - 50;
}

START_TEST(a_steady_push_holds_a_ball_that_the_search_loses)
{
    ck_assert_double_lt(ground_lost(0.4), 2);
    ck_assert_double_gt(ground_lost(0), 10);
}
END_TEST

static bool would_wedge(void)
{
    ss_wheels wheels;
    view.cycle++;
    return ss_wedge_ball(ss_look_at(skills, &view), 1, &wheels);
}

START_TEST(the_push_stops_for_a_lead_and_for_their_keeper)
{
    begin(SS_RULES_MIDDLE, SS_FIELD_X - SS_BALL_RADIUS, 24);
    put_robot(1, 105.5, 30.5, -SS_PI / 2, 0);
    put_robot(SS_TEAM_SIZE, 105.5, -15, SS_PI / 2, 0);
    ck_assert(!would_wedge());
    put_robot(SS_TEAM_SIZE + 1, 105.5, 17.5, SS_PI / 2, 0);
    ck_assert(would_wedge());
    view.score.goals[0] = 1;
    ck_assert(would_wedge());
    view.score_known = true;
    ck_assert(!would_wedge());
    view.score.goals[1] = 1;
    ck_assert(would_wedge());
    put_robot(SS_TEAM_SIZE, 97.5, 22.5, SS_PI / 2, 0);
    ck_assert(!would_wedge());
}
END_TEST

START_TEST(wrong_arguments_do_no_harm)
{
    begin(SS_RULES_MIDDLE, 0, 0);
    ck_assert(!ss_skills_set(skills, "efort", 1) && ss_skills_set(skills, "effort", 1e9) &&
              ss_skills_set(skills, "predictor", NAN));
    ck_assert(skills->now.tuning.effort == 64 && skills->now.tuning.predictor == 2);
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
        only_the_kicker_moves_in_a_shoot_out, the_value_knows_a_good_shot_from_a_bad_one,
        the_guard_stops_what_would_be_a_foul,
        only_simuro5v5_keeps_a_spare_defender_a_shove_away_from_our_penalty_area,
        only_simuro5v5_keeps_a_second_attacker_out_of_their_goal_area,
        a_corner_is_nearer_to_the_keeper_than_a_face, the_value_foresees_a_charge,
        the_receiver_runs_while_the_pass_is_only_a_plan,
        the_cover_marks_a_free_opponent_near_our_goal, it_learns_how_their_keeper_keeps,
        late_in_a_match_the_score_sets_the_risk, a_steady_push_holds_a_ball_that_the_search_loses,
        the_push_stops_for_a_lead_and_for_their_keeper, wrong_arguments_do_no_harm);
    ss_skills_free(skills);
    return status;
}
