#include <stdlib.h>

#include <simurosot/tracking.h>

#include "commands/commands.h"
#include "formats/recording.h"
#include "formats/scenario.h"
#include "os/files.h"
#include "os/text.h"

/* The robots of a cycle are in the next record, so that one is read too. */
static bool world_at(const char *path, long cycle, colour side, ss_world *world, error *problem)
{
    recording log;
    if (!recording_open(&log, path, problem))
        return false;
    ss_ball_track track = {0};
    frame now = {0};
    frame before = now;
    while (log.count <= cycle + 1 && recording_next(&log, problem)) {
        before = now;
        now = side == BLUE ? turned_frame(&log.latest.poses) : log.latest.poses;
        if (log.count > cycle + 1)
            now = log.restarted ? before : now;
        else if (log.restarted)
            track = ss_track_ball_start(now.ball);
        else
            ss_track_ball(ss_physics_of(SS_RULES_MIDDLE), &track, now.ball);
    }
    recording_close(&log);
    if (!failed(problem) && log.count <= cycle + 1)
        set_error(problem, "%s: has no cycle %ld to start from; the last is %ld", path, cycle,
                  log.count - 2);
    world->ball = track.ball;
    for (int i = 0; i < SS_ROBOTS; i++)
        world->robots[i] = ss_track_robot(before.robots[i], now.robots[i]);
    return !failed(problem) &&
           (ss_on_field(track.ball.position) ||
            FAIL(problem, "%s: the ball is off the field in cycle %ld", path, cycle));
}

static int run(const arguments *given, error *problem)
{
    static const char *const successes[] = {"goal", "save"};
    scenario settings = {.opponent = "paper"};
    settings.cycles = (int)flag_integer(given, "cycles", 120, 1, 100000, problem);
    settings.success = (success)flag_choice(given, "success", successes, 2, SUCCESS_SAVE, problem);
    colour side = flag_colour(given, problem);
    const char *path = flag_output(given, "output", problem);
    int64_t cycle;
    if (!failed(problem) && !parse_integer(given->words[1], 0, INT32_MAX - 2, &cycle, problem))
        set_error(problem, "the cycle %s", problem->text);
    ss_world world;
    output out;
    if (!failed(problem) && world_at(given->words[0], (long)cycle, side, &world, problem) &&
        output_open(&out, path ? path : "-", problem)) {
        fprintf(out.file, "# Cycle %ld of %s, as %s.\n", (long)cycle,
                plain(file_name(given->words[0])).text, colour_name(side));
        scenario_write(out.file, &settings, &world);
        output_commit(&out, problem);
    }
    return EXIT_SUCCESS;
}

const command cut_command = {
    "cut",
    "FILE.rlg CYCLE",
    "Make a scenario from one cycle of a recording",
    "The opponents become 'paper'. To replay a conceded goal itself, cut just after the\n"
    "last touch. 'inspect' lists the goals.",
    2,
    2,
    run,
    {{"color", "blue|yellow", "the side that the tested team takes (default blue)"},
     {"success", "goal|save", "what counts as success (default save)"},
     {"cycles", "N", "the time limit (default 120)"},
     {"output", "FILE.ini", "where to write it (default standard output)", 'o'}},
};
