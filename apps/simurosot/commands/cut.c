#include "commands/commands.h"
#include "core/restart.h"
#include "settings/scenario.h"

typedef struct cutting {
    long wanted, count;
    colour side;
    scenario *settings;
    ss_world world;
    recording_info info;
} cutting;

static bool keep_cycle(void *context, record *cycle)
{
    cutting *cut = context;
    ss_restart restart;
    /* Later in a passage, word of its restart would set off a team's set play in the wrong place.
     */
    cut->settings->has_restart = restart_of_record(cycle, &restart) && cycle->restarted;
    cut->settings->restart = cut->side == BLUE ? turned_restart(restart) : restart;
    cut->world = cut->side == BLUE ? ss_turned_world(&cycle->detail->world) : cycle->detail->world;
    return cut->count++ < cut->wanted;
}

static bool find_cycle(cutting *cut, const char *path, const ss_game_settings *assumed,
                       error *problem)
{
    if (!visit_in_detail(path, assumed, keep_cycle, cut, &cut->info, problem))
        return false;
    cut->settings->rules = cut->info.game.rules;
    if (cut->count <= cut->wanted)
        return FAIL(problem, "%s: has no cycle %ld to start from; the last is %ld", path,
                    cut->wanted, cut->count - 1);
    /* Only the referee can set up a kick, with its time limit and its robots that must wait. */
    if (cut->settings->restart.kind == SS_SHOOT_OUT)
        return FAIL(problem,
                    "%s: cycle %ld is in a shoot-out, whose kicks cannot start from a recorded "
                    "moment. Use 'simurosot drill shoot-out-%s TEAM --rules %s'",
                    path, cut->wanted, cut->settings->restart.ours ? "attack" : "defend",
                    rules_names[cut->info.game.rules]);
    bool anyone = false;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        anyone |= ss_on_field(cut->world.robots[i].position);
    if (!anyone)
        return FAIL(problem, "%s: no %s robot is on the field in cycle %ld", path,
                    colour_name(cut->side), cut->wanted);
    return ss_on_field(cut->world.ball.position) ||
           FAIL(problem, "%s: the ball is off the field in cycle %ld", path, cut->wanted);
}

static int run(const arguments *given, error *problem)
{
    static const char *const successes[] = {"goal", "save"};
    scenario settings = {.opponent = "paper", .has_rules = true};
    settings.cycles = (int)flag_integer(given, "cycles", 120, 1, 100000, problem);
    settings.success = (success)flag_choice(given, "success", successes, 2, SUCCESS_SAVE, problem);
    const ss_game_settings *assumed = flag_assumed(given, &(ss_game_settings){0}, problem);
    colour side = flag_colour(given, problem);
    const char *path = flag_output(given, "output", problem);
    int64_t cycle = 0;
    if (!failed(problem) && !parse_integer(given->words[1], 0, INT32_MAX - 2, &cycle, problem))
        set_error(problem, "the cycle %s", problem->text);
    cutting cut = {(long)cycle, 0, side, &settings};
    output out;
    if (!failed(problem) && find_cycle(&cut, given->words[0], assumed, problem) &&
        output_open(&out, path ? path : "-", SCENARIO_FILE, problem)) {
        fprintf(out.file, "# Cycle %ld of %s, as %s: %s.\n", (long)cycle,
                plain(file_name(given->words[0])).text, colour_name(side),
                describe_settings(&cut.info).text);
        scenario_write(out.file, &settings, &cut.world);
        if (output_commit(&out, problem) && path)
            printf("It tests %s. The recording has %s.\n", colour_name(side),
                   describe_settings(&cut.info).text);
    }
    return EXIT_SUCCESS;
}

const command cut_command = {
    "cut",
    "RECORDING CYCLE",
    "Make a scenario from one cycle of a recording",
    "The opponents become 'paper'. To replay a conceded goal itself, cut just after the\n"
    "last touch. 'inspect' lists the goals.",
    run,
    {{"color", "blue|yellow", "the side that the tested team takes (default blue)"},
     {"success", "goal|save", "what counts as success (default save)"},
     {"cycles", "N", "the time limit (default 120)"},
     RECORDED_RULES_FLAG,
     {"output", "FILE.ini", "where to write it (default standard output)", 'o'},
     FORCE_FLAG},
};
