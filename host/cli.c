#include "cli.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "os/files.h"
#include "os/text.h"

enum {
    WORD = 1,
    FIRST_FLAG = 256,
    HELP_COLUMN = 26
};

const char *const rules_names[2] = {"middle", "v5"};

void print_help(const command *chosen)
{
    printf("Usage: simurosot %s%s%s [OPTION...]\n\n%s.\n%s\n\nOptions:\n", chosen->name,
           *chosen->usage ? " " : "", chosen->usage, chosen->summary, chosen->details);
    for (const flag *row = chosen->flags; row->name; row++) {
        int width = row->letter ? printf("  -%c, ", row->letter) : printf("  ");
        width += printf("--%s %s", row->name, row->value ? row->value : "");
        printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "", row->help);
    }
    printf("%-*s%s\n", HELP_COLUMN, "  -h, --help", "show this text");
}

/* `meant` is the flag that the typed one abbreviates, if any. */
static bool refuse_flag(const command *chosen, const char *typed, const char *meant, error *problem)
{
    const char *names[MOST_FLAGS + 1];
    int count = 0;
    for (; chosen->flags[count].name; count++)
        names[count] = chosen->flags[count].name;
    names[count++] = "help";
    const char *start = typed + strspn(typed, "-");
    char *name = format_text("%.*s", (int)strcspn(start, "="), start);
    int index = find_name(name, names, count, "option", problem);
    if (index >= 0)
        set_error(problem, "%s: write it as --%s%s", typed, names[index],
                  strchr(typed, '=') && !chosen->flags[index].value ? ", with no value" : "");
    else if (meant)
        set_error(problem, "unknown option '%s'. Did you mean '%s'?", name, meant);
    free(name);
    return false;
}

static bool parse(const command *chosen, int argc, char **argv, arguments *given, error *problem)
{
    struct option table[MOST_FLAGS + 2] = {{"help", no_argument, NULL, 'h'}};
    char letters[2 * MOST_FLAGS + 4] = "-:h";
    for (int i = 0; chosen->flags[i].name; i++) {
        const flag *row = &chosen->flags[i];
        table[i + 1] = (struct option){row->name, row->value != NULL, NULL, FIRST_FLAG + i};
        if (row->letter)
            snprintf(letters + strlen(letters), 3, "%c%s", row->letter, row->value ? ":" : "");
    }
    while (optind < argc) {
        const char *typed = argv[optind];
        int found = -1;
        int code = getopt_long(argc, argv, letters, table, &found);
        if (code == -1)
            break;
        if (code == ':')
            return FAIL(problem, "%s needs a value", typed);
        if (code == '?')
            return refuse_flag(chosen, typed, NULL, problem);
        /* An abbreviation would stop working when a later release adds a flag that starts alike. */
        const char *full = found < 0 ? NULL : table[found].name;
        if (full && strcspn(typed + 2, "=") != strlen(full))
            return refuse_flag(chosen, typed, full, problem);
        if (code == WORD)
            given->words[given->count++] = optarg;
        else if (code == 'h')
            given->flags[given->flag_count++] = (given_flag){"help", ""};
        for (int i = 0; chosen->flags[i].name; i++)
            if (code == FIRST_FLAG + i || code == chosen->flags[i].letter)
                given->flags[given->flag_count++] =
                    (given_flag){chosen->flags[i].name, optarg ? optarg : ""};
    }
    while (optind < argc)
        given->words[given->count++] = argv[optind++];
    return true;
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

int run_command(const command *chosen, int argc, char **argv, error *problem)
{
    size_t most_flags = 0;
    for (int i = 0; i < argc; i++)
        most_flags += strlen(argv[i]);
    arguments given = {allocate((size_t)argc, sizeof(char *)), 0,
                       allocate(most_flags, sizeof(given_flag)), 0};
    int status = EXIT_SUCCESS;
    if (!parse(chosen, argc, argv, &given, problem))
        status = EXIT_BAD_INPUT;
    else if (flag_text(&given, "help"))
        print_help(chosen);
    else if (given.count < chosen->least_words)
        set_error(problem, "too few arguments. Usage: simurosot %s %s (%s)", chosen->name,
                  chosen->usage, chosen->summary);
    else if (given.count > chosen->most_words)
        refuse_extra_words(chosen, &given, problem);
    else
        status = chosen->run(&given, problem);
    free((void *)given.words);
    free(given.flags);
    return status;
}

const char *flag_text(const arguments *given, const char *name)
{
    for (int i = given->flag_count - 1; i >= 0; i--)
        if (strcmp(given->flags[i].name, name) == 0)
            return given->flags[i].value;
    return NULL;
}

int64_t flag_integer(const arguments *given, const char *name, int64_t usual, int64_t low,
                     int64_t high, error *problem)
{
    const char *text = flag_text(given, name);
    int64_t value;
    if (!text || failed(problem))
        return usual;
    if (parse_integer(text, low, high, &value, problem))
        return value;
    set_error(problem, "--%s: %s", name, problem->text);
    return usual;
}

double flag_number(const arguments *given, const char *name, double usual, double low, double high,
                   error *problem)
{
    const char *text = flag_text(given, name);
    double value;
    if (!text || failed(problem))
        return usual;
    if (!parse_number(text, &value, problem))
        set_error(problem, "--%s: %s", name, problem->text);
    else if (value < low || value > high)
        set_error(problem, "--%s must be from %g to %g", name, low, high);
    return failed(problem) ? usual : value;
}

int flag_choice(const arguments *given, const char *name, const char *const *names, int count,
                int usual, error *problem)
{
    const char *text = flag_text(given, name);
    int index = text && !failed(problem) ? find_name(text, names, count, name, problem) : -1;
    return index < 0 ? usual : index;
}

colour flag_colour(const arguments *given, error *problem)
{
    const char *const names[] = {colour_name(YELLOW), colour_name(BLUE)};
    return (colour)flag_choice(given, "color", names, 2, BLUE, problem);
}

match_settings flag_match_settings(const arguments *given, error *problem)
{
    match_settings settings = {.noise = flag_text(given, "noise") != NULL};
    settings.rules =
        (ss_rules)flag_choice(given, "rules", rules_names, 2, SS_RULES_MIDDLE, problem);
    settings.seed = (uint64_t)flag_integer(given, "seed", 1, 0, INT64_C(1) << 52, problem);
    settings.half_cycles =
        (int)flag_integer(given, "half", usual_half_cycles(settings.rules), 1, 1000000, problem);
    settings.hosting.in_process = flag_text(given, "in-process") != NULL;
    settings.hosting.show_output = flag_text(given, "show-output") != NULL;
    settings.hosting.timeout =
        flag_number(given, "timeout", DEFAULT_TIMEOUT, 0.001, 86400, problem);
    return settings;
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
