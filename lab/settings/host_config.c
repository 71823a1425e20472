/* Simuro5v5's config.json. */
#include "core/restart.h"
#include "os/files.h"
#include "settings/game_settings.h"
#include "settings/ini_file.h"
#include "text/text.h"

enum {
    LARGEST_CONFIG = 1 << 20,
    MOST_TICKS = 1000000,
    USUAL_TIMEOUT_MS = 3000
};

static bool is_usual_factor(const ini_entry *entry)
{
    static const char *const names[] = {
        "ForwardForceFactor", "DragFactor",        "DoubleZeroDragFactor", "SidewayDragFactor",
        "TorqueFactor",       "AngularDragFactor", "ZeroAngularDragFactor"};
    static const double values[] = {102.897125, 79.81736,   760,       1000,
                                    1156.18176, 3769.77515, 2097.97729};
    int which = find_name(entry->key, names, COUNT_OF(names), "", &(error){0});
    /* The host writes them back with seven digits. */
    return which >= 0 && fabs(strtod(entry->value, NULL) / values[which] - 1) <= 1e-6;
}

/* Older releases wrote the EndOf... names. The ports and TimeScale change no match. */
static void read_entry(const ini_entry *entry, host_config *found, error *problem)
{
    bool is_general = same_text(entry->section, "generalConfig");
    bool is_strategy = same_text(entry->section, "strategyConfig");
    if (same_text(entry->section, "parameterConfig"))
        found->changes_drive |= !is_usual_factor(entry);
    else if (is_general &&
             (is_key(entry, "HalfGameDuration") || is_key(entry, "EndOfHalfGameTime")))
        found->half_cycles = ini_whole(entry, 1, MOST_TICKS, problem);
    else if (is_general &&
             (is_key(entry, "OvertimeGameDuration") || is_key(entry, "EndOfOverGameTime")))
        found->overtime_cycles = ini_whole(entry, 1, MOST_TICKS, problem);
    else if (is_strategy && is_key(entry, "ConnectTimeout"))
        found->timeout_ms = ini_whole(entry, 1, MOST_TICKS, problem);
    else if ((is_general && !is_key(entry, "TimeScale")) ||
             (is_strategy && !is_key(entry, "BlueStrategyPort") &&
              !is_key(entry, "YellowStrategyPort")))
        refuse_key(entry, problem);
}

static void read_section(const char *name, json_t *section, host_config *found, error *problem)
{
    static const char *const sections[] = {"parameterConfig", "strategyConfig", "generalConfig",
                                           "exportConfig"};
    if (find_name(name, sections, COUNT_OF(sections), "section", problem) >= 0 &&
        !json_is_object(section) && !json_is_null(section))
        set_error(problem, "%s must be an object, in { }", name);
    const char *key;
    json_t *value;
    json_object_foreach(section, key, value)
    {
        /* The host's reader takes a number in quotes too. */
        SCOPED_TEXT dumped = json_dumps(value, JSON_ENCODE_ANY);
        const char *text = json_is_string(value) ? json_string_value(value) : dumped;
        if (!failed(problem))
            read_entry(&(ini_entry){name, key, text, 0, &(known_keys){0}}, found, problem);
    }
}

host_config read_host_config(const char *path, error *problem)
{
    int half = ss_rule_book(SS_RULES_V5)->half_cycles;
    host_config found = {half, period_cycles(SS_OVERTIME, half), USUAL_TIMEOUT_MS};
    json_auto_t *root = NULL;
    SCOPED_TEXT text = read_text(path, LARGEST_CONFIG, problem);
    if (!text || !(root = parse_json(path, text, JSON_REJECT_DUPLICATES, problem)))
        return found;
    if (json_object_size(root) == 0)
        set_error(problem, "not Simuro5v5's config.json: it has no generalConfig");
    const char *name;
    json_t *section;
    json_object_foreach(root, name, section)
    {
        if (!failed(problem))
            read_section(name, section, &found, problem);
    }
    add_context(problem, "%s", path);
    return found;
}
