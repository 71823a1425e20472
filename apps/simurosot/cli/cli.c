#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/restart.h"
#include "os/files.h"
#include "settings/host_config.h"
#include "settings/project.h"
#include "text/text.h"

const command *const *all_commands;

const char about_teams[] =
    "A team is arcshot, paper, basic, nearest, bunker, press or idle, the path of a\n"
    "module (.so or .dll), a Python team (.py) or a folder of Visual C++ sources,\n"
    "udp://HOST:PORT, or\n"
    "\"exec:COMMAND {port}\". Options follow a colon: nearest:difficulty=5.";
const char about_exit_status[] = "0 done; 1 a negative verdict, a team failed, or matches "
                                 "are\nmissing; 2 bad input; 130 interrupted.";

void print_help(const command *chosen)
{
    printf("Usage: simurosot %s%s%s [OPTION...]\n\n%s.\n%s\n\nOptions:\n", chosen->name,
           *chosen->usage ? " " : "", chosen->usage, chosen->summary, chosen->details);
    print_flags(chosen->flags);
}

static void refuse_extra_words(const command *chosen, const arguments *given, error *problem)
{
    const char *extra = given->words[chosen->most_words];
    const char *hint = "";
    for (int i = 1; i < given->count; i++) {
        if (strchr(given->words[i], '=') && !strchr(given->words[i], ':')) {
            extra = given->words[i];
            hint = " A team's options follow a colon, as in nearest:difficulty=5.";
        } else if (strcasecmp(given->words[i], "vs") == 0) {
            extra = given->words[i];
        }
    }
    set_error(problem, "too many arguments, such as '%.80s'.%s Usage: simurosot %s %s", extra, hint,
              chosen->name, chosen->usage);
}

static bool has_any(const arguments *given, const char *names)
{
    char *list = format_text("%s", names);
    char *name = strtok(list, " ");
    while (name && !flag_text(given, name))
        name = strtok(NULL, " ");
    free(list);
    return name != NULL;
}

/* What could have no effect is refused, or users would think that it had one. */
static bool check_flags(const command *chosen, const arguments *given, error *problem)
{
    bool has_list = false;
    for (const given_flag *each = given->flags; each < given->flags + given->flag_count; each++) {
        const flag *row = chosen->flags;
        while (strcmp(row->name, each->name) != 0)
            row++;
        bool takes_many = row->value && ends_with(row->value, "...") && !strchr(row->value, ',');
        if (row->needs && !has_any(given, row->needs))
            return FAIL(problem, "--%s has no effect without --%.*s", row->name,
                        (int)strcspn(row->needs, " "), row->needs);
        /* A later number or choice overrides an earlier one, but a team or a file is never passed
         * over. */
        bool is_named = row->value && (strstr(row->value, "TEAM") || strstr(row->value, "FILE") ||
                                       strstr(row->value, "FOLDER") || strstr(row->value, "NAME"));
        if (is_named && !takes_many && strcmp(each->value, flag_text(given, row->name)) != 0)
            return FAIL(problem, "--%s is given twice, as '%s' and as '%s'", row->name, each->value,
                        flag_text(given, row->name));
        if (takes_many && !has_list && each->words_before > chosen->least_words)
            return FAIL(problem, "'%s' is one too many before --%s. Usage: simurosot %s %s",
                        given->words[chosen->least_words], row->name, chosen->name, chosen->usage);
        has_list |= takes_many;
    }
    return true;
}

static int run_as_given(const command *chosen, const arguments *given, error *problem)
{
    outputs_replace_any_file(flag_text(given, "force") != NULL);
    return check_flags(chosen, given, problem) ? chosen->run(given, problem) : EXIT_BAD_INPUT;
}

int run_command(const command *chosen, int argc, char **argv, error *problem)
{
    arguments given;
    int status = EXIT_SUCCESS;
    if (!read_arguments(chosen->flags, WHOLE_FLAGS, argc, argv, &given, problem))
        status = EXIT_BAD_INPUT;
    else if (flag_text(&given, "help"))
        print_help(chosen);
    else if (given.count < chosen->least_words)
        set_error(problem, "too few arguments. Usage: simurosot %s %s (%s)", chosen->name,
                  chosen->usage, chosen->summary);
    else if (given.count > chosen->most_words)
        refuse_extra_words(chosen, &given, problem);
    else
        status = run_as_given(chosen, &given, problem);
    arguments_free(&given);
    return status;
}

colour flag_colour(const arguments *given, error *problem)
{
    const char *const names[] = {colour_name(YELLOW), colour_name(BLUE)};
    return (colour)flag_choice(given, "color", names, 2, BLUE, problem);
}

/* The project of the first team, or else of the present folder. */
static char *project_file_for(const arguments *given)
{
    for (int i = 0; i < given->count; i++) {
        char *path = format_text("%s", given->words[i]);
        for (char *colon; !is_file(path) && !is_folder(path) && (colon = strrchr(path, ':'));)
            *colon = '\0';
        char *found = is_folder(path) || (is_file(path) && !ends_with(path, ".ini"))
                          ? find_project_file(path)
                          : NULL;
        free(path);
        if (found)
            return found;
    }
    return find_project_file(".");
}

match_settings flag_match_settings(const arguments *given, error *problem)
{
    return flag_project_settings(given, SS_RULES_MIDDLE, problem);
}

match_settings flag_project_settings(const arguments *given, ss_rules usual, error *problem)
{
    project_game game = {usual, -1};
    char *path = failed(problem) ? NULL : project_file_for(given);
    if (path)
        read_project(path, &game, problem);
    match_settings settings = flag_settings_under(given, game.rules, problem);
    if (game.delay >= 0 && settings.game.rules == game.rules && !flag_text(given, "delay"))
        settings.game.delay = game.delay;
    free(path);
    return settings;
}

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

const char *flag_output(const arguments *given, const char *name, error *problem)
{
    const char *path = flag_text(given, name);
    for (int i = 0; path && i < given->count && !failed(problem); i++)
        if (team_names_file(given->words[i], path))
            set_error(problem, "--%s %s would overwrite an input", name, path);
    for (int i = 0; path && i < given->flag_count && !failed(problem); i++)
        if (strcmp(given->flags[i].name, name) != 0 &&
            (team_names_file(given->flags[i].value, path) ||
             same_file(path, given->flags[i].value)))
            set_error(problem, "--%s and --%s name the same file, %s", name, given->flags[i].name,
                      path);
    return path;
}
