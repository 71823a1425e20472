/* Which game a command plays: its flags come first, and then what its projects and scenarios say.
 */
#include "cli/cli.h"
#include "core/restart.h"
#include "settings/game_settings.h"
#include "settings/project.h"
#include "settings/scenario.h"
#include "text/text.h"

static void apply_host_config(const char *path, match_settings *settings, error *problem)
{
    host_config config = read_host_config(path, problem);
    settings->game.half_cycles = config.half_cycles;
    settings->game.overtime_cycles = config.overtime_cycles;
    settings->hosting.timeout = config.timeout_ms / 1000.0;
    if (config.changes_drive && !failed(problem))
        fprintf(stderr,
                "simurosot: %s: its parameterConfig is not used, because no release of Simuro5v5 "
                "uses it\n",
                plain(path).text);
}

match_settings flag_settings_under(const arguments *given, ss_rules usual, error *problem)
{
    ss_rules rules =
        (ss_rules)flag_choice(given, "rules", rules_names, RULE_SETS, (int)usual, problem);
    match_settings settings = {ss_game_defaults(rules), {.timeout = DEFAULT_TIMEOUT}};
    settings.game.half_cycles = ss_rule_book(rules)->half_cycles;
    const char *config = flag_text(given, "host-config");
    if (config && !failed(problem) && rules != SS_RULES_V5)
        set_error(problem, "--host-config is Simuro5v5's file, so it needs --rules v5");
    if (config && !failed(problem))
        apply_host_config(config, &settings, problem);
    settings.game.noise = flag_text(given, "noise") != NULL;
    settings.is_knockout = flag_text(given, "knockout") != NULL;
    settings.game.seed = (uint64_t)flag_integer(given, "seed", 1, 0, INT64_C(1) << 52, problem);
    settings.game.half_cycles =
        (int)flag_integer(given, "half", settings.game.half_cycles, 1, 1000000, problem);
    settings.game.delay =
        (int)flag_integer(given, "delay", settings.game.delay, 0, SS_MAX_DELAY, problem);
    settings.hosting.in_process = flag_text(given, "in-process") != NULL;
    settings.hosting.show_output = flag_text(given, "show-output") != NULL;
    settings.hosting.timeout =
        flag_number(given, "timeout", settings.hosting.timeout, 0.001, 86400, problem);
    return settings;
}

const ss_game_settings *flag_assumed(const arguments *given, ss_game_settings *game, error *problem)
{
    *game = flag_settings_under(given, SS_RULES_MIDDLE, problem).game;
    return flag_text(given, "rules") ? game : NULL;
}

static void add_project_of(statements *all, const char *word, error *problem)
{
    SCOPED_TEXT home = team_home(word);
    if (home && !ENDS_WITH_ANY(home, ".ini", ".json", ".jsonl", ".rlg", ".ssr"))
        add_project_above(all, home, problem);
}

match_settings flag_game(const arguments *given, game_sources from, error *problem)
{
    SCOPED(statements) all = {0};
    for (int i = 0; i < from.team_count; i++)
        add_project_of(&all, from.teams[i], problem);
    for (int i = 0; i < given->flag_count && !from.ignores_opponents; i++)
        if (IS_ANY(given->flags[i].name, "against", "mates"))
            add_project_of(&all, given->flags[i].value, problem);
    if (all.count == 0)
        add_project_above(&all, ".", problem);
    for (scenario_set *set = from.sets; set < from.sets + from.set_count; set++) {
        for (scenario *drill = set->items; drill < set->items + set->count; drill++) {
            if (drill->has_rules)
                add_statement(&all, drill->name, (int)drill->rules);
            drill->has_rules = false;
        }
    }
    if (!flag_text(given, "rules") && !from.is_fixed)
        from.usual = agreed_rules(&all, from.usual, problem);
    match_settings settings = flag_settings_under(given, from.usual, problem);
    if (!flag_text(given, "delay"))
        settings.game.delay = agreed_delay(&all, settings.game.rules, settings.game.delay, problem);
    return settings;
}

match_settings flag_match_settings(const arguments *given, error *problem)
{
    return flag_game(given, (game_sources){given->words, given->count}, problem);
}
