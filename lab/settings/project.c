#include "settings/project.h"

#include "os/files.h"
#include "os/system.h"
#include "settings/ini_file.h"
#include "settings/names.h"

typedef struct stated_game {
    char *source;     /* The file, for errors. */
    int rules, delay; /* Below 0 if it says nothing. */
} stated_game;

char *find_project_file(const char *folder)
{
    SCOPED_TEXT at = absolute_path(folder);
    while (at && *at) {
        char *path = format_text("%s/" PROJECT_FILE, at);
        if (is_file(path))
            return path;
        free(path);
        size_t parent = (size_t)(file_name(at) - at);
        at[parent > 0 ? parent - 1 : 0] = '\0';
    }
    return NULL;
}

static bool set_entry(const ini_entry *entry, void *context, error *problem)
{
    stated_game *game = context;
    if (is_key(entry, "version"))
        check_ini_version(entry->value, 1, problem);
    else if (is_key(entry, "rules"))
        game->rules = ini_choice(entry, rules_names, RULE_SETS, problem);
    else if (is_key(entry, "delay"))
        game->delay = ini_whole(entry, 0, SS_MAX_DELAY, problem);
    else
        refuse_key(entry, problem);
    return !failed(problem);
}

void add_statement(statements *all, const char *source, int rules)
{
    APPEND(all->items, all->count, ((stated_game){format_text("%s", source), rules, -1}));
}

void add_project_above(statements *all, const char *path, error *problem)
{
    SCOPED_TEXT file = failed(problem) ? NULL : find_project_file(path);
    if (!file)
        return;
    add_statement(all, file, -1);
    read_ini(file, set_entry, &all->items[all->count - 1], problem);
}

void statements_free(statements *all)
{
    for (int i = 0; i < all->count; i++)
        free(all->items[i].source);
    free(all->items);
}

ss_rules agreed_rules(const statements *all, ss_rules usual, error *problem)
{
    const stated_game *first = NULL;
    for (const stated_game *game = all->items; game < all->items + all->count; game++) {
        if (game->rules < 0)
            continue;
        first = first ? first : game;
        if (game->rules != first->rules && !failed(problem))
            set_error(problem, "%s and %s have different rules, %s and %s; choose with --rules",
                      first->source, game->source, rules_names[first->rules],
                      rules_names[game->rules]);
    }
    return first ? (ss_rules)first->rules : usual;
}

int agreed_delay(const statements *all, ss_rules rules, int usual, error *problem)
{
    const stated_game *first = NULL;
    for (const stated_game *game = all->items; game < all->items + all->count; game++) {
        if (game->delay < 0 || (game->rules >= 0 && game->rules != (int)rules))
            continue;
        first = first ? first : game;
        if (game->delay != first->delay && !failed(problem))
            set_error(problem, "%s and %s have different delays, %d and %d; choose with --delay",
                      first->source, game->source, first->delay, game->delay);
    }
    return first ? first->delay : usual;
}
