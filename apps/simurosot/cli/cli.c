#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "os/files.h"
#include "text/text.h"

const command *const *all_commands;

const char about_teams[] =
    "A team is arcshot, paper, basic, nearest, bunker, press or idle, the path of a\n"
    "module (.so or .dll), a Python team (.py), a network (.ssn) or a folder of Visual\n"
    "C++ sources, udp://HOST:PORT, or \"exec:COMMAND {port}\". Options follow a colon:\n"
    "nearest:difficulty=5.";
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
