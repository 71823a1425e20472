#include "settings/game_settings.h"

#include "physics/profile.h"
#include "settings/names.h"

game_text describe_game(const ss_game_settings *game)
{
    game_text words;
    snprintf(words.text, sizeof words.text, "rules %s, delay %d%s", rules_names[game->rules],
             game->delay, game->noise ? ", noise" : "");
    return words;
}

json_t *with_game(json_t *result, const ss_game_settings *game)
{
    json_object_update_new(result, json_pack("{ss si sb}", "rules", rules_names[game->rules],
                                             "delay", game->delay, "noise", game->noise));
    return result;
}

json_t *with_physics(json_t *object, const ss_game_settings *game)
{
    json_object_set_new(object, "physics", json_integer(ss_physics_of(game->rules)->version));
    if (game->overtime_cycles > 0)
        json_object_set_new(object, "overtime", json_integer(game->overtime_cycles));
    return with_game(object, game);
}

static int version_in(const json_t *object, error *problem)
{
    return (int)stored_whole(object, "physics", 0, INT32_MAX, problem);
}

ss_game_settings stored_game(const json_t *object, error *problem)
{
    ss_game_settings game =
        ss_game_defaults((ss_rules)stored_choice(object, "rules", rules_names, RULE_SETS, problem));
    game.noise = stored_truth(object, "noise", problem);
    version_in(object, problem);
    if (json_object_get(object, "delay"))
        game.delay = (int)stored_whole(object, "delay", 0, SS_MAX_DELAY, problem);
    if (json_object_get(object, "overtime"))
        game.overtime_cycles = (int)stored_whole(object, "overtime", 1, INT32_MAX, problem);
    return game;
}

json_t *json_game_settings(const ss_game_settings *game)
{
    return with_physics(json_pack("{sI si sb sb}", "seed",
                                  (json_int_t)(game->seed % (LARGEST_SEED + 1)), "half",
                                  game->half_cycles, "allow_draw", game->allow_draw, "ends_changed",
                                  game->ends_changed),
                        game);
}

ss_game_settings stored_game_settings(const json_t *object, error *problem)
{
    ss_game_settings game = stored_game(object, problem);
    game.seed = (uint64_t)stored_whole(object, "seed", 0, LARGEST_SEED, problem);
    game.half_cycles = (int)stored_whole(object, "half", 0, INT32_MAX, problem);
    game.allow_draw = stored_truth(object, "allow_draw", problem);
    game.ends_changed = stored_truth(object, "ends_changed", problem);
    return game;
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
    return !json_equal(json_object_get(one, "rules"), json_object_get(other, "rules")) ||
           same_version(one, version_in(other, problem), problem);
}
