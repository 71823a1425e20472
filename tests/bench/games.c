/* Usage: bench-games RULES VIEWS GAMES STEPS HOLD COMMANDS
 *
 * Steps many games side by side, as learning.py has a vector environment do. Prints the CPU
 * seconds, and a sum of where the balls end. COMMANDS holds frames of 20 floats a game, each for
 * HOLD steps. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <simurosot/game.h>

#include "text/error.h"

static void play_on(ss_game *game)
{
    while (ss_game_need(game) == SS_NEED_STEP || ss_game_need(game) == SS_NEED_PLACEMENT) {
        ss_game_step(game, NULL);
        if (ss_game_need(game) == SS_NEED_PLACEMENT)
            ss_game_place(game, NULL);
    }
}

static void step(ss_game *game, const float *commands)
{
    ss_wheels wheels[SS_ROBOTS];
    for (int i = 0; i < SS_ROBOTS; i++, commands += 2)
        wheels[i] = (ss_wheels){commands[0] * SS_WHEEL_MAX, commands[1] * SS_WHEEL_MAX};
    ss_game_step(game, wheels);
    play_on(game);
}

int main(int argc, char **argv)
{
    FILE *file = argc == 7 ? fopen(argv[6], "rb") : NULL;
    if (!file)
        return 2;
    ss_game_settings settings = ss_game_defaults((ss_rules)atoi(argv[1]));
    settings.no_view[0] = settings.no_view[1] = !atoi(argv[2]);
    size_t count = (size_t)atoi(argv[3]);
    size_t steps = (size_t)atoi(argv[4]);
    size_t hold = (size_t)atoi(argv[5]);
    size_t frames = (steps + hold - 1) / hold;
    float(*commands)[2 * SS_ROBOTS] = allocate(frames * count, sizeof *commands);
    bool whole = fread(commands, sizeof *commands, frames * count, file) == frames * count;
    fclose(file);

    ss_game **games = allocate(count, sizeof(ss_game *));
    for (size_t i = 0; i < count; i++, settings.seed++)
        play_on(games[i] = ss_game_new(&settings));
    clock_t start = clock();
    for (size_t t = 0; t < steps; t++)
        for (size_t i = 0; i < count; i++)
            step(games[i], commands[t / hold * count + i]);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += ss_game_world(games[i])->ball.position.x;
        ss_game_free(games[i]);
    }
    printf("%f %.17g\n", seconds, sum);
    free((void *)games);
    free(commands);
    return !whole;
}
