/* Which game a command plays: its flags come first, and then what its projects and scenarios say.
 */
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "core/restart.h"
#include "os/files.h"
#include "settings/host_config.h"
#include "settings/project.h"
#include "settings/scenario.h"
#include "text/text.h"

typedef struct statements {
    stated_game *items;
    int count;
} statements;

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

static void add_project_above(statements *all, const char *path, error *problem)
{
    stated_game game = {failed(problem) ? NULL : find_project_file(path)};
    if (game.source && read_project(&game, problem))
        APPEND(all->items, all->count, game);
    else
        free(game.source);
}

static void add_project_of(statements *all, const char *word, error *problem)
{
    static const char *const no_teams[] = {".ini", ".json", ".jsonl", ".rlg", ".ssr"};
    char *home = team_home(word);
    bool is_team = home != NULL;
    for (int i = 0; is_team && i < COUNT_OF(no_teams); i++)
        is_team = !ends_with(home, no_teams[i]);
    if (is_team)
        add_project_above(all, home, problem);
    free(home);
}

static statements projects_of(const arguments *given, error *problem)
{
    statements all = {0};
    for (int i = 0; i < given->count; i++)
        add_project_of(&all, given->words[i], problem);
    for (const given_flag *each = given->flags; each < given->flags + given->flag_count; each++)
        if (strcmp(each->name, "against") == 0 || strcmp(each->name, "mates") == 0)
            add_project_of(&all, each->value, problem);
    if (all.count == 0)
        add_project_above(&all, ".", problem);
    return all;
}

/* Frees the statements. */
static match_settings settle(statements all, const arguments *given, ss_rules usual, error *problem)
{
    if (!flag_text(given, "rules"))
        usual = agreed_rules(all.items, all.count, usual, problem);
    match_settings settings = flag_settings_under(given, usual, problem);
    ss_game_settings *chosen = &settings.game;
    if (!flag_text(given, "delay"))
        chosen->delay = agreed_delay(all.items, all.count, chosen->rules, chosen->delay, problem);
    for (int i = 0; i < all.count; i++)
        free(all.items[i].source);
    free(all.items);
    return settings;
}

match_settings flag_project_settings(const arguments *given, ss_rules usual, error *problem)
{
    return settle(projects_of(given, problem), given, usual, problem);
}

match_settings flag_match_settings(const arguments *given, error *problem)
{
    return flag_project_settings(given, SS_RULES_MIDDLE, problem);
}

match_settings flag_drill_settings(const arguments *given, scenario_set *sets, int count,
                                   error *problem)
{
    statements all = projects_of(given, problem);
    for (scenario_set *set = sets; set < sets + count; set++) {
        for (scenario *drill = set->items; drill < set->items + set->count; drill++) {
            if (drill->has_rules)
                APPEND(
                    all.items, all.count,
                    ((stated_game){format_text("%s", drill->name), (int)drill->rules, UNSTATED}));
            drill->has_rules = false;
        }
    }
    return settle(all, given, SS_RULES_MIDDLE, problem);
}
