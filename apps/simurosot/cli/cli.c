#include "cli/cli.h"

#include <string.h>

#include "text/text.h"

const command *const *all_commands;

void print_help(const command *chosen)
{
    printf("Usage: simurosot %s%s%s [OPTION...]\n\n%s.\n%s\n\nOptions:\n", chosen->name,
           *chosen->usage ? " " : "", chosen->usage, chosen->summary, chosen->details);
    print_flags(chosen->flags);
}

int count_words(const command *chosen, int *most)
{
    int least = *most = 0;
    for (const char *at = chosen->usage; *at && at[*at == '['] != '-'; at += *at == ' ') {
        least += *at != '[';
        at += strcspn(at, " ");
        *most += at[-1] == '.' ? UNLIMITED : 1;
    }
    return least;
}

static bool refuse_extra_words(const command *chosen, const arguments *given, int most,
                               error *problem)
{
    const char *extra = given->words[most];
    const char *hint = "";
    for (int i = 1; i < given->count; i++) {
        if (strchr(given->words[i], '=') && !strchr(given->words[i], ':')) {
            extra = given->words[i];
            hint = " A team's options follow a colon, as in nearest:difficulty=5.";
        } else if (same_text(given->words[i], "vs")) {
            extra = given->words[i];
        }
    }
    return FAIL(problem, "too many arguments, such as '%.80s'.%s Usage: simurosot %s %s", extra,
                hint, chosen->name, chosen->usage);
}

/* What could have no effect is refused, or users would think that it had one. */
static bool check_flag(const given_flag *each, const arguments *given, error *problem)
{
    const flag *row = each->row;
    bool has_effect = !row->needs[0];
    for (int i = 0; row->needs[i]; i++)
        has_effect |= flag_text(given, row->needs[i]) != NULL;
    if (!has_effect)
        return FAIL(problem, "--%s has no effect without --%s", row->name, row->needs[0]);
    /* A later number or choice overrides an earlier one, but a team or a file is never passed
     * over. */
    bool is_named = row->value && (strstr(row->value, "TEAM") || strstr(row->value, "FILE") ||
                                   strstr(row->value, "FOLDER") || strstr(row->value, "NAME"));
    const char *last = flag_text(given, row->name);
    return !is_named || takes_list(row) || strcmp(each->value, last) == 0 ||
           FAIL(problem, "--%s is given twice, as '%s' and as '%s'", row->name, each->value, last);
}

static bool check_arguments(const command *chosen, const arguments *given, error *problem)
{
    int most;
    int least = count_words(chosen, &most);
    if (given->count < least)
        return FAIL(problem, "too few arguments. Usage: simurosot %s %s (%s)", chosen->name,
                    chosen->usage, chosen->summary);
    for (int i = 0; i < given->flag_count && check_flag(&given->flags[i], given, problem); i++)
        most = takes_list(given->flags[i].row) ? least : most;
    return given->count > most ? refuse_extra_words(chosen, given, most, problem)
                               : !failed(problem);
}

int run_command(const command *chosen, int argc, char **argv, error *problem)
{
    SCOPED(arguments) given = {0};
    int least = count_words(chosen, &(int){0});
    if (!read_arguments(chosen->flags, WHOLE_FLAGS, least, argc, argv, &given, problem))
        return EXIT_BAD_INPUT;
    if (flag_text(&given, "help")) {
        print_help(chosen);
        return EXIT_SUCCESS;
    }
    outputs_replace_any_file(flag_text(&given, "force"));
    return check_arguments(chosen, &given, problem) ? chosen->run(&given, problem) : EXIT_BAD_INPUT;
}

colour flag_colour(const arguments *given, error *problem)
{
    const char *const names[] = {colour_name(YELLOW), colour_name(BLUE)};
    return (colour)flag_choice(given, "color", names, 2, BLUE, problem);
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
