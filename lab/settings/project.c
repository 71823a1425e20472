#include "settings/project.h"

#include <stdlib.h>

#include "core/numeric.h"
#include "os/files.h"
#include "os/system.h"
#include "settings/ini_file.h"
#include "settings/names.h"
#include "text/text.h"

char *find_project_file(const char *folder)
{
    char *at = absolute_path(folder);
    char *found = NULL;
    while (at && *at && !found) {
        found = format_text("%s/" PROJECT_FILE, at);
        if (!is_file(found)) {
            free(found);
            found = NULL;
        }
        size_t parent = (size_t)(file_name(at) - at);
        at[parent > 0 ? parent - 1 : 0] = '\0';
    }
    free(at);
    return found;
}

static bool set_entry(const ini_entry *entry, void *context, error *problem)
{
    enum {
        VERSION,
        RULES,
        DELAY
    };
    static const char *const keys[] = {"version", "rules", "delay"};
    stated_game *game = context;
    int key = entry->key ? find_name(entry->key, keys, COUNT_OF(keys), "key", problem) : -1;
    int64_t delay;
    if (key == VERSION)
        check_ini_version(entry->value, 1, problem);
    else if (key == RULES)
        game->rules = find_name(entry->value, rules_names, RULE_SETS, "rules", problem);
    else if (key == DELAY && parse_integer(entry->value, 0, SS_MAX_DELAY, &delay, problem))
        game->delay = (int)delay;
    return !failed(problem);
}

bool read_project(stated_game *game, error *problem)
{
    game->rules = game->delay = UNSTATED;
    return read_ini(game->source, set_entry, game, problem);
}

ss_rules agreed_rules(const stated_game *games, int count, ss_rules usual, error *problem)
{
    const stated_game *first = NULL;
    for (const stated_game *game = games; game < games + count && !failed(problem); game++) {
        if (game->rules == UNSTATED)
            continue;
        first = first ? first : game;
        if (game->rules != first->rules)
            set_error(problem, "%s and %s have different rules, %s and %s; choose with --rules",
                      first->source, game->source, rules_names[first->rules],
                      rules_names[game->rules]);
    }
    return first ? (ss_rules)first->rules : usual;
}

int agreed_delay(const stated_game *games, int count, ss_rules rules, int usual, error *problem)
{
    const stated_game *first = NULL;
    for (const stated_game *game = games; game < games + count && !failed(problem); game++) {
        if (game->delay == UNSTATED || (game->rules != UNSTATED && game->rules != (int)rules))
            continue;
        first = first ? first : game;
        if (game->delay != first->delay)
            set_error(problem, "%s and %s have different delays, %d and %d; choose with --delay",
                      first->source, game->source, first->delay, game->delay);
    }
    return first ? first->delay : usual;
}
