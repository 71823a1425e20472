#include <stdlib.h>

#include <simurosot/tracking.h>

#include "commands/commands.h"
#include "core/restart.h"
#include "formats/recording.h"
#include "formats/scenario.h"
#include "formats/summary.h"
#include "os/files.h"
#include "os/text.h"
#include "physics/profile.h"

/* Later in a passage, word of its restart would set off a team's set play in the wrong place. */
static void note_restart(scenario *settings, const record *cycle, colour side)
{
    ss_restart restart;
    settings->has_restart = cycle->restarted && restart_of_record(cycle, &restart);
    if (!settings->has_restart)
        return;
    restart.kind = restart.kind == SS_SHOOT_OUT ? SS_PENALTY : restart.kind;
    settings->restart = side == BLUE ? turned_restart(restart) : restart;
}

/* Where robots are reported late, those of a cycle are in the next record, so that is read too. */
static bool world_at(const char *path, long cycle, colour side, scenario *settings, ss_world *world,
                     error *problem)
{
    recording log;
    if (!recording_open(&log, path, problem))
        return false;
    settings->rules = settings->has_rules ? settings->rules : log.info.game.rules;
    settings->has_rules = true;
    const ss_physics *physics = ss_physics_of(settings->rules);
    ss_ball_track track = {0};
    frame now = {0};
    frame before = now;
    long lag = physics->robot_lag;
    while (log.count <= cycle + lag && recording_next(&log, problem)) {
        lag = log.latest.detail ? 0 : lag;
        if (log.count == cycle + 1)
            note_restart(settings, &log.latest, side);
        before = now;
        now = log.latest.poses;
        if (log.count > cycle + 1) {
            now = log.latest.restarted ? before : now;
        } else if (log.latest.restarted) {
            track = ss_track_ball_start(now.ball);
            before = now;
        } else {
            ss_track_ball(physics, &track, now.ball);
        }
    }
    if (!failed(problem) && log.count <= cycle + lag)
        set_error(problem, "%s: has no cycle %ld to start from; the last is %ld", path, cycle,
                  log.count - 1 - lag);
    world->ball = track.ball;
    for (int i = 0; i < SS_ROBOTS; i++)
        world->robots[i] = ss_track_robot(before.robots[i], now.robots[i]);
    if (log.latest.detail)
        *world = log.latest.detail->world;
    if (side == BLUE)
        *world = turned_world(world);
    recording_close(&log);
    bool anyone = false;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        anyone |= ss_on_field(world->robots[i].position);
    if (!anyone && !failed(problem))
        set_error(problem, "%s: no %s robot is on the field in cycle %ld", path, colour_name(side),
                  cycle);
    return !failed(problem) &&
           (ss_on_field(world->ball.position) ||
            FAIL(problem, "%s: the ball is off the field in cycle %ld", path, cycle));
}

static int run(const arguments *given, error *problem)
{
    static const char *const successes[] = {"goal", "save"};
    scenario settings = {.opponent = "paper"};
    settings.cycles = (int)flag_integer(given, "cycles", 120, 1, 100000, problem);
    settings.success = (success)flag_choice(given, "success", successes, 2, SUCCESS_SAVE, problem);
    settings.has_rules = flag_text(given, "rules") != NULL;
    settings.rules = flag_match_settings(given, problem).game.rules;
    colour side = flag_colour(given, problem);
    const char *path = flag_output(given, "output", problem);
    int64_t cycle;
    if (!failed(problem) && !parse_integer(given->words[1], 0, INT32_MAX - 2, &cycle, problem))
        set_error(problem, "the cycle %s", problem->text);
    ss_world world;
    output out;
    if (!failed(problem) &&
        world_at(given->words[0], (long)cycle, side, &settings, &world, problem) &&
        output_open(&out, path ? path : "-", &cut_file, problem)) {
        fprintf(out.file, "# Cycle %ld of %s, as %s.\n", (long)cycle,
                plain(file_name(given->words[0])).text, colour_name(side));
        scenario_write(out.file, &settings, &world);
        output_commit(&out, problem);
    }
    return EXIT_SUCCESS;
}

const command cut_command = {
    "cut",
    "RECORDING CYCLE",
    "Make a scenario from one cycle of a recording",
    "The opponents become 'paper'. To replay a conceded goal itself, cut just after the\n"
    "last touch. 'inspect' lists the goals.",
    2,
    2,
    run,
    {{"color", "blue|yellow", "the side that the tested team takes (default blue)"},
     {"success", "goal|save", "what counts as success (default save)"},
     {"cycles", "N", "the time limit (default 120)"},
     RECORDED_RULES_FLAG,
     {"output", "FILE.ini", "where to write it (default standard output)", 'o'},
     FORCE_FLAG},
};
