#include "settings/host_config.h"

#include <stdlib.h>
#include <string.h>

#include "core/restart.h"
#include "os/files.h"
#include "physics/profile.h"
#include "text/text.h"

enum {
    LARGEST_CONFIG = 1 << 20,
    MOST_TICKS = 1000000,
    USUAL_TIMEOUT_MS = 3000
};

/* A faster robot would pass through bodies, and its moves would be taken for restarts. */
#define HIGHEST_SPEED 8.0
#define HIGHEST_TURN_RATE (170 * DEGREE)
#define HIGHEST_FACTOR 20000

static const char *const factor_names[V5_FACTORS] = {
    "ForwardForceFactor", "DragFactor",        "DoubleZeroDragFactor", "SidewayDragFactor",
    "TorqueFactor",       "AngularDragFactor", "ZeroAngularDragFactor"};

/* The host's reader takes a number in quotes too. */
static void read_factor(const char *name, const json_t *value, double *factor, error *problem)
{
    *factor = json_number_value(value);
    if (json_is_string(value) && !parse_number(json_string_value(value), factor, problem))
        set_error(problem, "%s: %s", name, problem->text);
    else if (!(json_is_number(value) || json_is_string(value)) || *factor < 0 ||
             *factor > HIGHEST_FACTOR)
        set_error(problem, "%s must be a number from 0 to %d", name, HIGHEST_FACTOR);
}

static bool check_drive(const ss_physics *physics, error *problem)
{
    double speed = top_speed(physics);
    double turn_rate = ss_physics_constant(physics, SS_TOP_TURN_RATE);
    if (!(speed > 0.01 && speed <= HIGHEST_SPEED))
        return FAIL(problem,
                    "ForwardForceFactor and DragFactor give a top speed of %.3g cm a cycle; it "
                    "must be from 0.01 to %g",
                    speed, HIGHEST_SPEED);
    if (!(turn_rate > 0 && turn_rate <= HIGHEST_TURN_RATE))
        return FAIL(problem,
                    "TorqueFactor and AngularDragFactor give a top turn of %.3g degrees a cycle; "
                    "it must be above 0 and at most %.0f",
                    turn_rate / DEGREE, HIGHEST_TURN_RATE / DEGREE);
    if (lesser(physics->slip_kept, physics->slip_kept_braking) <= -1)
        return FAIL(problem, "DragFactor with %s is so strong that robots would shake ever faster",
                    physics->slip_kept <= -1 ? "SidewayDragFactor" : "DoubleZeroDragFactor");
    return true;
}

/* Settings point at their physics and are copied freely, so each drive is kept once, for good. */
static const ss_physics *kept_for_good(const ss_physics *physics)
{
    static struct kept {
        ss_physics physics;
        struct kept *next;
    } * all;
    for (const struct kept *old = all; old; old = old->next)
        if (same_drive(&old->physics, physics))
            return &old->physics;
    struct kept *fresh = allocate(1, sizeof *fresh);
    *fresh = (struct kept){*physics, all};
    all = fresh;
    return &fresh->physics;
}

const ss_physics *stored_drive(const json_t *constants, error *problem)
{
    if (!constants || json_is_null(constants) || failed(problem))
        return NULL;
    if (!json_is_object(constants))
        set_error(problem, "the drive's constants must be an object, in { }");
    const ss_physics *usual = ss_physics_of(SS_RULES_V5);
    double factors[V5_FACTORS];
    memcpy(factors, usual->factors, sizeof factors);
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)constants, name, value)
    {
        int index = find_name(name, factor_names, V5_FACTORS, "constant", problem);
        double factor = 0;
        if (index >= 0)
            read_factor(factor_names[index], value, &factor, problem);
        if (failed(problem))
            break;
        /* The host writes its usual constants back with seven digits. */
        if (fabs(factor - usual->factors[index]) > 1e-6 * factor)
            factors[index] = factor;
    }
    ss_physics physics = ss_v5_physics_with(factors);
    if (failed(problem) || !check_drive(&physics, problem) || same_drive(&physics, usual))
        return NULL;
    return kept_for_good(&physics);
}

json_t *json_drive(const ss_physics *physics)
{
    json_t *constants = physics && physics->host == SS_RULES_V5 ? json_object() : NULL;
    for (int i = 0; constants && i < V5_FACTORS; i++)
        json_object_set_new(constants, factor_names[i], json_real(physics->factors[i]));
    return constants;
}

static void read_count(const char *name, const json_t *value, int *count, error *problem)
{
    double given = json_number_value(value);
    int64_t number = given == floor(given) ? (int64_t)ss_clamp(given, 0, MOST_TICKS + 1) : 0;
    if (json_is_string(value))
        parse_integer(json_string_value(value), 1, MOST_TICKS, &number, &(error){0});
    if (number < 1 || number > MOST_TICKS)
        set_error(problem, "%s must be a whole number from 1 to %d", name, MOST_TICKS);
    *count = (int)number;
}

/* The keys that change a match come first in each list. Older releases wrote the EndOf... names. */
static void read_section(bool is_general, json_t *section, host_config *found, error *problem)
{
    static const char *const general[] = {"HalfGameDuration", "OvertimeGameDuration",
                                          "EndOfHalfGameTime", "EndOfOverGameTime", "TimeScale"};
    static const char *const strategy[] = {"ConnectTimeout", "BlueStrategyPort",
                                           "YellowStrategyPort"};
    const char *name;
    json_t *value;
    if (!json_is_object(section))
        set_error(problem, "a section must be an object, in { }");
    json_object_foreach(section, name, value)
    {
        if (failed(problem))
            break;
        int key = is_general ? find_name(name, general, COUNT_OF(general), "key", problem)
                             : find_name(name, strategy, COUNT_OF(strategy), "key", problem);
        if (is_general && key >= 0 && key < COUNT_OF(general) - 1)
            read_count(name, value, key % 2 ? &found->overtime_cycles : &found->half_cycles,
                       problem);
        else if (!is_general && key == 0)
            read_count(name, value, &found->timeout_ms, problem);
    }
}

host_config read_host_config(const char *path, error *problem)
{
    enum {
        PARAMETERS,
        STRATEGY,
        GENERAL
    };
    static const char *const sections[] = {"parameterConfig", "strategyConfig", "generalConfig",
                                           "exportConfig"};
    int half = ss_rule_book(SS_RULES_V5)->half_cycles;
    host_config found = {half, period_cycles(SS_OVERTIME, half), USUAL_TIMEOUT_MS};
    char *text = read_text(path, LARGEST_CONFIG, problem);
    json_t *root = text ? parse_json(path, text, JSON_REJECT_DUPLICATES, problem) : NULL;
    free(text);
    const char *name;
    json_t *section;
    json_object_foreach(root, name, section)
    {
        int which = failed(problem)
                        ? -1
                        : find_name(name, sections, COUNT_OF(sections), "section", problem);
        if (which == PARAMETERS)
            found.changes_drive = stored_drive(section, problem) != NULL;
        else if (which == STRATEGY || which == GENERAL)
            read_section(which == GENERAL, section, &found, problem);
    }
    if (root && json_object_size(root) == 0)
        set_error(problem, "not Simuro5v5's config.json: it has no generalConfig");
    if (root && failed(problem))
        set_error(problem, "%s: %s", path, problem->text);
    json_decref(root);
    return found;
}
