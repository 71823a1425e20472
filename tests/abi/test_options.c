/* Options that are built into a module. */
#include <stdio.h>
#include <string.h>

#include "support.h"

#include "abi/link.h"
#include "abi/retired.h"

static const ss_parameter table[] = {{"effort", 1, 1, 8, "choice", ""},
                                     {"back_line", -65, -1e9, 1e9, "cm", ""}};
static const ss_team team = {SS_TEAM_VERSION, "test", table, COUNT_OF(table)};

static const ss_team *with(const char *text)
{
    static ss_detail_tuned_team room;
    room = (ss_detail_tuned_team){0};
    return ss_detail_with_options(&room, &team, text);
}

START_TEST(numbers_come_out_as_the_host_reads_them)
{
    ss_random random = ss_random_start(1, 0);
    for (int i = 0; i < 2000; i++) {
        char line[64];
        int start = snprintf(line, sizeof line, "back_line = ");
        snprintf(line + start, 40, "%.10g", ss_random_normal(&random) * pow(10, i % 16 - 9));
        ck_assert_double_eq(with(line)->parameters[1].value, strtod(line + start, NULL));
    }
}
END_TEST

START_TEST(a_file_may_be_saved_in_any_usual_way)
{
    const ss_team *tuned = with("\xEF\xBB\xBF# mine\r\nversion = 1\r\n[options]\r\n\r\n  EFFORT: "
                                "\"2\" ; why\r\nback_line=+.5e1");
    ck_assert(tuned->parameter_count == 2 && tuned->parameters[0].value == 2 &&
              tuned->parameters[1].value == 5);
}
END_TEST

START_TEST(a_wrong_line_is_passed_on_and_the_rest_applied)
{
    static const char *const lines[] = {"efort = 2",       "effort = 9",       "effort = 1.5",
                                        "back_line = 0,3", "back_line =",      "effort 2",
                                        "version = 2",     "back_line = 1e999"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char text[64];
        snprintf(text, sizeof text, "%s\nback_line = 7\n", lines[i]);
        const ss_team *tuned = with(text);
        ck_assert(tuned->parameter_count == 3 && tuned->parameters[0].value == 1 &&
                  tuned->parameters[1].value == 7);
        ck_assert_str_eq(tuned->parameters[2].unit, WRONG_OPTION_UNIT);
        ck_assert_str_eq(tuned->parameters[2].help, lines[i]);
    }
}
END_TEST

START_TEST(a_retired_name_is_left_out)
{
    static const ss_parameter planner[] = {SS_PLANNER_PARAMETER_ROWS};
    ss_detail_tuned_team room = {0};
    const ss_team *tuned = ss_detail_with_options(
        &room, &(ss_team){SS_TEAM_VERSION, "test", planner, COUNT_OF(planner)},
        "lookahead = 2\nDaring = 0.8\npatience = 0.6\npress = 1\nrange = 60\n");
    ck_assert_str_eq(room.wrong_line, "");
    ck_assert_int_eq(tuned->parameter_count, COUNT_OF(planner) + 1);
    for (int i = 0; i < COUNT_OF(planner); i++)
        ck_assert_double_eq(tuned->parameters[i].value, planner[i].value);
}
END_TEST

START_TEST(no_parameter_of_the_planner_has_a_retired_name)
{
    static const ss_parameter planner[] = {SS_PLANNER_PARAMETER_ROWS};
    for (int i = 0; i < COUNT_OF(planner); i++)
        ck_assert_msg(!ss_is_retired_option(planner[i].name), "%s", planner[i].name);
    ck_assert(ss_is_retired_option("pass") && !ss_is_retired_option("pas") &&
              !ss_is_retired_option(""));
}
END_TEST

int main(void)
{
    return RUN_TESTS(numbers_come_out_as_the_host_reads_them, a_file_may_be_saved_in_any_usual_way,
                     a_wrong_line_is_passed_on_and_the_rest_applied, a_retired_name_is_left_out,
                     no_parameter_of_the_planner_has_a_retired_name);
}
