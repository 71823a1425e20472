/* Each shell's script is a few lines that ask the program, so all of them follow the tables. */
#include <string.h>

#include "cli/cli.h"
#include "embedded/embedded.h"
#include "settings/scenario.h"
#include "text/text.h"

static void offer(const char *typed, const char *before, const char *name)
{
    SCOPED_TEXT candidate = format_text("%s%s", before, name);
    if (strncmp(candidate, typed, strlen(typed)) == 0)
        puts(candidate);
}

/* `kind` starts with what the help calls a value, such as TEAM, FILE.rlg or blue|yellow. */
static void offer_values(const char *typed, const char *kind)
{
    kind += *kind == '[';
    SCOPED_TEXT word = format_text("%.*s", (int)strcspn(kind, " .]"), kind);
    bool team = IS_ANY(word, "TEAM", "MODULE", "BLUE", "YELLOW", "NEW", "OLD");
    for (int i = 0; team && i < BUILT_IN_TEAMS; i++)
        offer(typed, "", built_in_teams[i]);
    for (int i = 0; strcmp(word, "SCENARIO") == 0 && i < BUILT_IN_SCENARIOS; i++)
        offer(typed, "", built_in_scenarios[i]);
    if (team || IS_ANY(word, "SCENARIO", "FILE", "RECORDING", "OTHER", "BASELINE", "FOLDER", "DIR"))
        puts(":files");
    if (strchr(word, '|'))
        for (const char *choice = strtok(word, "|"); choice; choice = strtok(NULL, "|"))
            offer(typed, "", choice);
}

/* The flag that a word names, if a value must follow it. */
static const flag *flag_with_value(const command *chosen, const char *word)
{
    for (const flag *row = chosen->flags; row->name && word[0] == '-'; row++)
        if (word[1] == '-' ? strcmp(word + 2, row->name) == 0
                           : word[1] && word[1] == row->letter && !word[2])
            return row->value ? row : NULL;
    return NULL;
}

/* The place in the usage of an argument. The last one stands for any more. */
static const char *kind_of_argument(const command *chosen, int index)
{
    const char *kind = chosen->usage;
    for (const char *space; index > 0 && (space = strchr(kind, ' ')) && space[1] != '-'; index--)
        kind = space + 1;
    return kind;
}

static void offer_arguments(const command *chosen, char **words, int count, const char *typed)
{
    const flag *open = NULL;
    int index = 0;
    for (int i = 0; i < count; i++) {
        if (strcmp(words[i], "=") == 0) /* bash splits --rules=v5 into three words. */
            continue;
        index += !open && words[i][0] != '-';
        const flag *named = flag_with_value(chosen, words[i]);
        open = words[i][0] != '-' && open && takes_list(open) ? open : named;
    }
    int most;
    count_words(chosen, &most);
    if (open && (typed[0] != '-' || !takes_list(open))) {
        offer_values(typed, open->value);
    } else if (typed[0] != '-' && index < most) {
        offer_values(typed, kind_of_argument(chosen, index));
    } else {
        for (const flag *row = chosen->flags; row->name; row++)
            offer(typed, "--", row->name);
        offer(typed, "--", "help");
    }
}

static void offer_after(char **words, int count, const char *typed)
{
    bool naming = count == 0 || (count == 1 && strcmp(words[0], "help") == 0);
    for (const command *const *row = all_commands; *row; row++)
        if (naming)
            offer(typed, "", (*row)->name);
        else if (strcmp(words[0], (*row)->name) == 0)
            offer_arguments(*row, words + 1, count - 1, typed);
    if (count == 0 && typed[0] == '-') {
        offer(typed, "--", "help");
        offer(typed, "--", "version");
    }
}

static int run(const arguments *given, error *problem)
{
    static const char *const shells[] = {"bash", "zsh", "fish", "powershell"};
    int shell = find_name(given->words[0], shells, COUNT_OF(shells), "shell", problem);
    const char *typed = flag_text(given, "word");
    if (shell < 0)
        return EXIT_BAD_INPUT;
    if (typed)
        offer_after(given->words + 1, given->count - 1, typed);
    else if (given->count > 1)
        set_error(problem, "too many arguments: give one shell");
    else
        fputs(embedded_text("kit/shells", shells[shell]), stdout);
    return EXIT_SUCCESS;
}

const command completion_command = {
    "completion",
    "bash|zsh|fish|powershell...",
    "Print a script that completes commands in a shell",
    "The comment at its top says how to load it. An installation on Linux needs no such step.",
    run,
    {{"word", "TEXT", "for the scripts: complete TEXT, after the words that follow the shell"}},
};
