#include "commands/commands.h"
#include "players/guest.h"

static void print_as_json(const char *module, const check_report *result)
{
    json_t *checks = json_array();
    for (int i = 0; i < result->count; i++) {
        const finding *found = &result->findings[i];
        json_array_append_new(checks, json_pack("{ss ss so ss?}", "name", found->name, "status",
                                                grade_names[found->grade], "detail",
                                                json_text(found->detail), "fix", found->fix));
    }
    print_json(json_pack("{si so ss ss ss? sb so}", "version", 1, "name", json_text(module),
                         "architecture", architecture_name(result->architecture), "generation",
                         generation_names[result->generation], "rules", result->rules, "passed",
                         check_passed(result), "checks", checks));
}

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    /* The same rules under both defaults were named, by the flag or by the project. */
    game_sources other = {given->words, 1, .usual = SS_RULES_V5};
    bool named = flag_game(given, other, problem).game.rules == settings.game.rules;
    SCOPED(check_report) result = {0};
    catch_interrupts();
    if (failed(problem) ||
        !check_module(given->words[0], &settings.hosting, named ? &settings.game.rules : NULL,
                      &result, problem) ||
        interrupted())
        return EXIT_BAD_INPUT;
    if (flag_text(given, "json"))
        print_as_json(given->words[0], &result);
    else
        print_findings(&result, PASSED);
    if (result.rules && !flag_text(given, "json"))
        printf("It was run under --rules %s.\n", result.rules);
    return check_passed(&result) ? EXIT_SUCCESS : EXIT_NEGATIVE;
}

const command check_command = {
    "check",
    "MODULE",
    "Check that a module is fit for a competition",
    "Reads its exports and dependencies, then runs it on every restart, on the shoot-out and on\n"
    "1500 cycles of play. The exit status is 1 if a check fails; warnings do not count.",
    run,
    {{"rules", "middle|v5", "the referee (default: the project's, or that of the module's host)"},
     HOSTING_FLAGS,
     JSON_FLAG},
};
