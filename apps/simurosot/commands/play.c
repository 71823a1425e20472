#include "commands/commands.h"
#include "commands/recorder.h"
#include "os/resources.h"
#include "physics/profile.h"
#include "window/window.h"

typedef struct session {
    const window_calls *calls;
    const watcher *tape;
    window *screen;
} session;

static bool watch(void *context, record *cycle)
{
    session *game = context;
    return game->calls->watch(game->screen, cycle) && game->tape->watch(game->tape->context, cycle);
}

#ifdef _WIN32
static const window_calls *load_window(error *problem)
{
    set_error(problem, "play is not available on Windows; 'match --view' shows a match there");
    return NULL;
}
#else
#include <dlfcn.h>

static const window_calls *load_window(error *problem)
{
    SCOPED_TEXT path = resource_path("apps/window/window.so");
    void *plug_in = dlopen(path, RTLD_NOW);
    const window_calls *calls = plug_in ? dlsym(plug_in, "play_window") : NULL;
    if (!calls)
        set_error(problem, "play needs SDL2: install libsdl2-dev and build again (%s)", dlerror());
    return calls;
}
#endif

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    colour side = flag_colour(given, problem);
    int rate = ss_physics_of(settings.game.rules)->cycles_per_second;
    double pace = rate * flag_number(given, "speed", 1, 0.05, 4, problem);
    char *words[2] = {flag_text(given, "mates") ? (char *)flag_text(given, "mates") : "arcshot",
                      given->words[0]};
    SCOPED(roster) named = parse_teams(words, 2, problem);
    const team_spec *teams[2] = {&named.teams[side == BLUE], &named.teams[side == YELLOW]};
    /* A match played by hand cannot be played again, so an earlier one is never overwritten. */
    char log[32] = "play-1.rlg";
    for (int number = 2; is_file(log); number++)
        snprintf(log, sizeof log, "play-%d.rlg", number);
    SCOPED_BY(recorder_close, recorder) tape = {0};
    session game = {failed(problem) ? NULL : load_window(problem), &tape.watcher};
    catch_interrupts();
    if (game.calls && recorder_open(&tape, given, log, teams, &settings.game, problem))
        game.screen = game.calls->open(side, rate, pace, problem);
    if (!game.screen)
        return EXIT_BAD_INPUT;
    match_result result;
    if (play_match(teams, &settings, &(watcher){watch, &game, tape.watcher.wants_drawing}, &result,
                   problem)) {
        report_match(teams, &settings, &result, flag_text(given, "json"));
        if (recorder_finish(&tape, &result, problem) && !flag_text(given, "record"))
            fprintf(stderr, "Recorded as %s.\n", log);
    }
    game.calls->close(game.screen);
    return result.is_forfeit ? EXIT_NEGATIVE : EXIT_SUCCESS;
}

const command play_command = {
    "play",
    "TEAM",
    "Steer one robot yourself, against a team",
    "The arrows or W, A, S and D drive, and Q and E spin. Tab changes to the robot nearest\n"
    "the ball, P pauses and Esc ends. The match is recorded, by default as play-1.rlg.",
    run,
    {{"mates", "TEAM", "who runs your team-mates (default arcshot)"},
     {"color", "blue|yellow", "your side (default blue)"},
     {"speed", "FACTOR", "of real time (default 1; try 0.5 at first)"},
     MATCH_FLAGS,
     RECORDER_FLAGS,
     JSON_FLAG},
};
