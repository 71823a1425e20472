#include "text/arguments.h"

#include <getopt.h>
#include <string.h>

#include "text/text.h"

enum {
    WORD = 1,
    FIRST_FLAG = 256,
    HELP_COLUMN = 26
};

void print_flags(const flag *flags)
{
    for (const flag *row = flags; row->name; row++) {
        int width = row->letter ? printf("  -%c, ", row->letter) : printf("  ");
        width += printf("--%s %s", row->name, row->value ? row->value : "");
        printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "", row->help);
    }
    printf("%-*s%s\n", HELP_COLUMN, "  -h, --help", "show this text");
}

/* `meant` is the flag that the typed one abbreviates, if any. */
static bool refuse_flag(const flag *flags, const char *typed, const char *meant, error *problem)
{
    char spellings[MOST_FLAGS + 1][32];
    const char *names[MOST_FLAGS + 1];
    int count = 0;
    for (bool more = true; more; count++) {
        more = flags[count].name != NULL;
        snprintf(spellings[count], sizeof spellings[0], "--%s", more ? flags[count].name : "help");
        names[count] = spellings[count];
    }
    const char *start = typed + strspn(typed, "-");
    SCOPED_TEXT name = format_text("--%.*s", (int)strcspn(start, "="), start);
    int index = find_name(name, names, count, "option", problem);
    if (index >= 0)
        set_error(problem, "%s: write it as %s%s", typed, names[index],
                  strchr(typed, '=') && !flags[index].value ? ", with no value" : "");
    else if (meant)
        set_error(problem, "unknown option '%s'. Did you mean '--%s'?", name, meant);
    return false;
}

/* Neither "-" nor a negative number is one. */
static bool is_flag(const char *word, const char *letters)
{
    return word[0] == '-' && (word[1] == '-' || (strlen(word) == 2 && strchr(letters, word[1])));
}

bool takes_list(const flag *row)
{
    return row->value && ends_with(row->value, "...") && !strchr(row->value, ',');
}

bool read_arguments(const flag *flags, flag_spelling spelling, int least_words, int argc,
                    char **argv, arguments *given, error *problem)
{
    static const flag help = {"help"};
    const flag *latest = &help;
    *given = (arguments){allocate((size_t)argc, sizeof(char *))};
    struct option table[MOST_FLAGS + 2] = {{"help", no_argument, NULL, 'h'}};
    char letters[2 * MOST_FLAGS + 4] = "-:h";
    for (int i = 0; flags[i].name; i++) {
        const flag *row = &flags[i];
        table[i + 1] = (struct option){row->name, row->value != NULL, NULL, FIRST_FLAG + i};
        if (row->letter)
            snprintf(letters + strlen(letters), 3, "%c%s", row->letter, row->value ? ":" : "");
    }
    while (optind < argc) {
        const char *typed = argv[optind];
        int found = -1;
        int code = (spelling == LOOSE_FLAGS ? getopt_long_only : getopt_long)(argc, argv, letters,
                                                                              table, &found);
        if (code == -1)
            break;
        if (code == ':')
            return FAIL(problem, "%s needs a value", typed);
        if (code != WORD && optarg && optarg == argv[optind - 1] && is_flag(optarg, letters))
            return FAIL(problem, "%s needs a value, and %.80s is an option", typed, optarg);
        if (code == '?')
            return refuse_flag(flags, typed, NULL, problem);
        /* An abbreviation would stop working when a later release adds a flag that starts alike. */
        const char *full = found < 0 || spelling == LOOSE_FLAGS ? NULL : table[found].name;
        if (full && strcspn(typed + 2, "=") != strlen(full))
            return refuse_flag(flags, typed, full, problem);
        latest = code == 'h' ? &help : latest;
        for (int i = 0; flags[i].name; i++)
            latest = code == FIRST_FLAG + i || code == flags[i].letter ? &flags[i] : latest;
        if (code == WORD && (given->count < least_words || !takes_list(latest)))
            given->words[given->count++] = optarg;
        else
            APPEND(given->flags, given->flag_count,
                   ((given_flag){latest->name, optarg ? optarg : "", latest}));
    }
    while (optind < argc)
        given->words[given->count++] = argv[optind++];
    return true;
}

void arguments_free(arguments *given)
{
    free((void *)given->words);
    free(given->flags);
}

const char *flag_text(const arguments *given, const char *name)
{
    for (int i = given->flag_count - 1; i >= 0; i--)
        if (strcmp(given->flags[i].name, name) == 0)
            return given->flags[i].value;
    return NULL;
}

static double flag_within(const arguments *given, const char *name, double usual, double low,
                          double high, bool whole, error *problem)
{
    const char *text = failed(problem) ? NULL : flag_text(given, name);
    SCOPED_TEXT spelt = format_text("--%s", name);
    return text ? number_within(spelt, text, low, high, whole, problem) : usual;
}

int64_t flag_integer(const arguments *given, const char *name, int64_t usual, int64_t low,
                     int64_t high, error *problem)
{
    return (int64_t)flag_within(given, name, (double)usual, (double)low, (double)high, true,
                                problem);
}

double flag_number(const arguments *given, const char *name, double usual, double low, double high,
                   error *problem)
{
    return flag_within(given, name, usual, low, high, false, problem);
}

int flag_choice(const arguments *given, const char *name, const char *const *names, int count,
                int usual, error *problem)
{
    const char *text = flag_text(given, name);
    int index = text && !failed(problem) ? find_name(text, names, count, name, problem) : -1;
    return index < 0 ? usual : index;
}
