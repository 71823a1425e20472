#include "settings/project.h"

#include <stdlib.h>
#include <string.h>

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
    project_game *game = context;
    int key = entry->key ? find_name(entry->key, keys, COUNT_OF(keys), "key", problem) : -1;
    int64_t delay;
    if (key == VERSION)
        check_ini_version(entry->value, 1, problem);
    else if (key == RULES)
        game->rules =
            (ss_rules)abs(find_name(entry->value, rules_names, RULE_SETS, "rules", problem));
    else if (key == DELAY && parse_integer(entry->value, 0, SS_MAX_DELAY, &delay, problem))
        game->delay = (int)delay;
    return !failed(problem);
}

bool read_project(const char *path, project_game *game, error *problem)
{
    *game = (project_game){SS_RULES_MIDDLE, -1};
    return read_ini(path, set_entry, game, problem);
}
