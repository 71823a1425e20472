/* Steers a real match with key events that are put into SDL's queue. */
#include "support.h"

#include <SDL.h>

#include "window/window.h"

enum {
    STEERED = SS_TEAM_SIZE + 4
};

typedef struct session {
    window *screen;
    int cycle;
    record cycles[100];
} session;

static void press(SDL_Keycode key, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.sym = key}};
    ck_assert_int_eq(SDL_PushEvent(&event), 1);
}

static bool script(void *context, record *cycle)
{
    static const struct {
        int cycle;
        SDL_Keycode key;
        bool down;
    } keys[] = {{5, SDLK_UP, true},     {25, SDLK_UP, false}, {30, SDLK_LEFT, true},
                {40, SDLK_LEFT, false}, {45, SDLK_TAB, true}, {45, SDLK_e, true},
                {50, SDLK_ESCAPE, true}};
    session *game = context;
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].cycle == game->cycle)
            press(keys[i].key, keys[i].down);
    bool goes_on = play_window.watch(game->screen, cycle);
    game->cycles[game->cycle++] = *cycle;
    return goes_on;
}

START_TEST(keys_steer_one_robot_and_escape_ends_the_match)
{
    static session game;
    error problem = {0};
    team_spec idle;
    match_result result;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    game.screen = play_window.open(BLUE, 60, 0, &problem);
    ck_assert_msg(game.screen && team_spec_parse(&idle, "idle", &problem), "%s", problem.text);
    ck_assert(play_match((const team_spec *[]){&idle, &idle},
                         &(match_settings){ss_game_defaults(SS_RULES_MIDDLE)},
                         &(watcher){script, &game, false}, &result, &problem));
    ck_assert(result.abandoned && result.cycles == 51);

    const record *at = game.cycles;
    assert_near(at[5].poses.robots[STEERED].position.x, at[0].poses.robots[STEERED].position.x,
                1e-9);
    ck_assert(at[29].poses.robots[STEERED].position.x <
              at[5].poses.robots[STEERED].position.x - 20);
    ck_assert(ss_wrap(at[44].poses.robots[STEERED].heading - at[30].poses.robots[STEERED].heading) >
              0.5);
    int spinning = 0;
    for (int i = SS_TEAM_SIZE + 1; i < STEERED; i++)
        spinning += at[48].wheels[i].left == 125 && at[48].wheels[i].right == -125;
    ck_assert(spinning == 1 && at[48].wheels[STEERED].left == 0);
    play_window.close(game.screen);
    team_spec_free(&idle);
}
END_TEST

int main(void)
{
    return RUN_TESTS(keys_steer_one_robot_and_escape_ends_the_match);
}
