#include "formats/game_settings.h"

#include "formats/names.h"

json_t *json_game_settings(const ss_game_settings *game)
{
    return json_pack("{ss sI si si sb sb sb}", "rules", rules_names[game->rules], "seed",
                     (json_int_t)(game->seed % (LARGEST_SEED + 1)), "half", game->half_cycles,
                     "delay", game->delay, "noise", game->noise, "allow_draw", game->allow_draw,
                     "ends_changed", game->ends_changed);
}

ss_game_settings stored_game_settings(const json_t *object, error *problem)
{
    ss_game_settings game =
        ss_game_defaults((ss_rules)stored_choice(object, "rules", rules_names, RULE_SETS, problem));
    game.seed = (uint64_t)stored_whole(object, "seed", 0, LARGEST_SEED, problem);
    game.half_cycles = (int)stored_whole(object, "half", 0, INT32_MAX, problem);
    game.delay = (int)stored_whole(object, "delay", 0, SS_MAX_DELAY, problem);
    game.noise = stored_truth(object, "noise", problem);
    game.allow_draw = stored_truth(object, "allow_draw", problem);
    game.ends_changed = stored_truth(object, "ends_changed", problem);
    return game;
}
