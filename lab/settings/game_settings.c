#include "settings/game_settings.h"

#include <string.h>

#include "physics/profile.h"
#include "settings/host_config.h"
#include "settings/names.h"

game_text describe_game(const ss_game_settings *game)
{
    game_text words;
    snprintf(words.text, sizeof words.text, "rules %s, delay %d%s", rules_names[game->rules],
             game->delay, game->noise ? ", noise" : "");
    return words;
}

json_t *json_game_settings(const ss_game_settings *game)
{
    return with_physics(json_pack("{ss sI si sb sb sb}", "rules", rules_names[game->rules], "seed",
                                  (json_int_t)(game->seed % (LARGEST_SEED + 1)), "half",
                                  game->half_cycles, "noise", game->noise, "allow_draw",
                                  game->allow_draw, "ends_changed", game->ends_changed),
                        game);
}

ss_game_settings stored_game_settings(const json_t *object, error *problem)
{
    ss_game_settings game =
        ss_game_defaults((ss_rules)stored_choice(object, "rules", rules_names, RULE_SETS, problem));
    game.seed = (uint64_t)stored_whole(object, "seed", 0, LARGEST_SEED, problem);
    game.half_cycles = (int)stored_whole(object, "half", 0, INT32_MAX, problem);
    game.noise = stored_truth(object, "noise", problem);
    game.allow_draw = stored_truth(object, "allow_draw", problem);
    game.ends_changed = stored_truth(object, "ends_changed", problem);
    stored_physics(object, &game, problem);
    return game;
}

json_t *with_game(json_t *result, const ss_game_settings *game)
{
    json_object_update_new(result, json_pack("{ss si sb}", "rules", rules_names[game->rules],
                                             "delay", game->delay, "noise", game->noise));
    return result;
}

json_t *with_physics(json_t *object, const ss_game_settings *game)
{
    json_object_update_new(object,
                           json_pack("{si si so*}", "physics", ss_physics_of(game->rules)->version,
                                     "delay", game->delay, "drive", json_drive(game->physics)));
    if (game->overtime_cycles > 0)
        json_object_set_new(object, "overtime", json_integer(game->overtime_cycles));
    return object;
}

static int version_in(const json_t *object, error *problem)
{
    return (int)stored_whole(object, "physics", 0, INT32_MAX, problem);
}

static int delay_in(const json_t *object, int missing, error *problem)
{
    return json_object_get(object, "delay")
               ? (int)stored_whole(object, "delay", 0, SS_MAX_DELAY, problem)
               : missing;
}

static const ss_physics *drive_in(const json_t *object, error *problem)
{
    return stored_drive(json_object_get(object, "drive"), problem);
}

void stored_physics(const json_t *object, ss_game_settings *game, error *problem)
{
    version_in(object, problem);
    game->delay = delay_in(object, game->delay, problem);
    game->overtime_cycles = json_object_get(object, "overtime")
                                ? (int)stored_whole(object, "overtime", 1, INT32_MAX, problem)
                                : 0;
    game->physics = drive_in(object, problem);
    if (game->physics && game->rules != SS_RULES_V5)
        set_error(problem, "'drive' goes only with the rules v5");
}

bool is_physics_field(const char *key)
{
    return strcmp(key, "physics") == 0 || strcmp(key, "delay") == 0 || strcmp(key, "drive") == 0;
}

static bool same_version(const json_t *object, int other, error *problem)
{
    int version = version_in(object, problem);
    const char *rules = stored_text(object, "rules", problem);
    return !failed(problem) &&
           (version == other ||
            FAIL(problem,
                 "the physics has changed: this was played with version %d of the %s physics, not "
                 "with version %d",
                 version, rules, other));
}

bool physics_is_current(const json_t *object, error *problem)
{
    ss_rules rules = (ss_rules)stored_choice(object, "rules", rules_names, RULE_SETS, problem);
    return same_version(object, ss_physics_of(rules)->version, problem);
}

bool same_physics(const json_t *one, const json_t *other, error *problem)
{
    if (!json_equal(json_object_get(one, "rules"), json_object_get(other, "rules")))
        return true;
    if (!same_version(one, version_in(other, problem), problem))
        return false;
    int delay = delay_in(one, 0, problem);
    bool same_delay = delay == delay_in(other, 0, problem);
    bool same_constants = drive_in(one, problem) == drive_in(other, problem);
    if (!failed(problem) && !same_delay)
        set_error(problem, "it belongs to another run, with --delay %d", delay);
    if (!failed(problem) && !same_constants)
        set_error(problem, "it belongs to another run, with other constants from --host-config");
    return !failed(problem);
}
