#include <stdlib.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "commands/recorder.h"
#include "os/resources.h"
#include "os/system.h"
#include "physics/profile.h"
#include "reports/report.h"
#include "window/window.h"

typedef struct session {
    const window_calls *calls;
    window *screen;
    recorder tape;
} session;

static bool watch(void *context, record *cycle)
{
    session *game = context;
    return game->calls->watch(game->screen, cycle) && game->tape.watcher.watch(&game->tape, cycle);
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
    char *path = resource_path("apps/window/window.so");
    void *plug_in = dlopen(path, RTLD_NOW);
    const window_calls *calls = plug_in ? dlsym(plug_in, "play_window") : NULL;
    if (!calls)
        set_error(problem, "play needs SDL2: install libsdl2-dev and build again (%s)", dlerror());
    free(path);
    return calls;
}
#endif

/* A match played by hand cannot be played again, so an earlier one is never overwritten. */
static char *unused_log_name(void)
{
    for (int number = 1;; number++) {
        char *name = format_text("play-%d.rlg", number);
        if (!is_file(name))
            return name;
        free(name);
    }
}

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    colour side = flag_colour(given, problem);
    int rate = ss_physics_of(settings.game.rules)->cycles_per_second;
    double pace = rate * flag_number(given, "speed", 1, 0.05, 4, problem);
    char *words[2] = {flag_text(given, "mates") ? (char *)flag_text(given, "mates") : "arcshot",
                      given->words[0]};
    team_spec *parsed = parse_teams(words, 2, problem);
    const team_spec *teams[2] = {&parsed[side == BLUE], &parsed[side == YELLOW]};
    char *log = unused_log_name();
    session game = {.calls = failed(problem) ? NULL : load_window(problem)};
    catch_interrupts();
    if (game.calls && recorder_open(&game.tape, given, log, teams, &settings.game, problem))
        game.screen = game.calls->open(side, rate, pace, problem);
    match_result result = {0};
    if (game.screen &&
        play_match(teams, &settings, &(watcher){watch, &game, game.tape.watcher.wants_drawing},
                   &result, problem)) {
        report_match(teams, &settings, &result, flag_text(given, "json") != NULL);
        if (recorder_finish(&game.tape, &result, problem) && !flag_text(given, "record"))
            fprintf(stderr, "Recorded as %s.\n", log);
    }
    if (game.screen)
        game.calls->close(game.screen);
    recorder_close(&game.tape);
    free_teams(parsed, 2);
    free(log);
    return has_faulted(&result.sides[BLUE].incidents) ||
           has_faulted(&result.sides[YELLOW].incidents);
}

const command play_command = {
    "play",
    "TEAM",
    "Steer one robot yourself, against a team",
    "The arrows or W, A, S and D drive, and Q and E spin. Tab changes to the robot nearest\n"
    "the ball, P pauses and Esc ends. The match is recorded, by default as play-1.rlg.",
    1,
    1,
    run,
    {{"mates", "TEAM", "who runs your team-mates (default arcshot)"},
     {"color", "blue|yellow", "your side (default blue)"},
     {"speed", "FACTOR", "of real time (default 1; try 0.5 at first)"},
     MATCH_FLAGS,
     RECORDER_FLAGS,
     JSON_FLAG},
};
