#include "matches/replay.h"
#include "commands/commands.h"
#include "text/hash.h"

typedef struct sheet {
    output out;
    colour side;
} sheet;

static void write_row(void *context, long cycle, const record *commanded)
{
    sheet *csv = context;
    for (int i = 0; cycle == 0 && i < SS_TEAM_SIZE; i++)
        fprintf(csv->out.file, "%s,left%d,right%d%s", i ? "" : "cycle", i, i,
                i == SS_TEAM_SIZE - 1 ? "\n" : "");
    fprintf(csv->out.file, "%ld", cycle);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_wheels wheels = commanded->wheels[(int)csv->side * SS_TEAM_SIZE + i];
        fprintf(csv->out.file, ",%.6f,%.6f", wheels.left, wheels.right);
    }
    fputc('\n', csv->out.file);
}

static json_t *json_replay(const team_spec *team, colour side, const replay_result *result,
                           const recording_info *info)
{
    json_t *root = json_pack(
        "{si so ss sI sf sf ss so* so*}", "version", 1, "name", json_text(team->label), "color",
        colour_name(side), "cycles", (json_int_t)result->cycles, "mean_call_us",
        1e6 * result->seconds / greater(1, (double)result->cycles), "slowest_call_us",
        1e6 * result->slowest_seconds, "hash", show_hash(result->hash).text, "differing_cycles",
        result->compared ? json_integer(result->differing) : NULL, "first_difference",
        result->differing > 0 ? json_integer(result->first_difference) : NULL);
    return add_incidents(with_settings(root, info), &result->incidents);
}

static void print_replay(const json_t *root, const replay_result *result,
                         const recording_info *info)
{
    printf("%s as %s: %ld cycles, %ld invalid outputs, %.1f us a call (slowest %.0f), hash %s\n",
           text_at(root, "name"), text_at(root, "color"), result->cycles,
           result->incidents.invalid_outputs, number_at(root, "mean_call_us"),
           number_at(root, "slowest_call_us"), text_at(root, "hash"));
    printf("The recording has %s.\n", describe_settings(info).text);
    if (result->differing > 0)
        printf("Its commands differ from the recorded ones in %ld cycles, first in cycle %ld.\n",
               result->differing, result->first_difference);
    else if (result->compared)
        puts("Its commands are the recorded ones in every cycle.");
}

/* The recording's own seed holds, unless a flag says otherwise. */
static match_settings settings_for(recording *log, const arguments *given, error *problem)
{
    const ss_game_settings *assumed = flag_assumed(given, &(ss_game_settings){0}, problem);
    if (!failed(problem) && recording_open(log, given->words[1], assumed, problem))
        recording_next(log, problem);
    recording_close(log);
    match_settings settings = flag_settings_under(given, log->info.game.rules, problem);
    if (!flag_text(given, "seed"))
        settings.game.seed = log->info.game.seed;
    return settings;
}

static int run(const arguments *given, error *problem)
{
    sheet csv = {.side = flag_colour(given, problem)};
    const char *csv_path = flag_output(given, "csv", problem);
    SCOPED(roster) named = parse_teams(given->words, 1, problem);
    const team_spec *team = named.teams;
    recording log = {0};
    match_settings settings = settings_for(&log, given, problem);
    player_setup setup = setup_for_match(&settings.game, csv.side);
    player *module = NULL;
    replay_result result = {0};
    catch_interrupts();
    if (!failed(problem) &&
        (!csv_path || output_open(&csv.out, csv_path, "a table of commands", problem)))
        module = player_open(team, &settings.hosting, &setup, problem);
    if (module &&
        replay_match(module,
                     &(replay_job){given->words[1], &settings.game, csv.side,
                                   csv_path ? write_row : NULL, &csv},
                     &result, problem) &&
        !interrupted()) {
        warn_of_incidents(team->label, &result.incidents);
        json_auto_t *root = json_replay(team, csv.side, &result, &log.info);
        if (flag_text(given, "json"))
            print_json(json_incref(root));
        else if (!csv.out.is_standard)
            print_replay(root, &result, &log.info);
        if (csv_path)
            output_commit(&csv.out, problem);
    }
    output_discard(&csv.out);
    player_close(module);
    return has_faulted(&result.incidents) || result.incidents.invalid_outputs ? EXIT_NEGATIVE
                                                                              : EXIT_SUCCESS;
}

const command replay_command = {
    "replay",
    "MODULE RECORDING",
    "Feed a recording through a module",
    "The module is told all that it would be in a match, but its commands change nothing.\n"
    "The exit status is 1 if it fails or writes a wheel speed that is not finite.",
    run,
    {{"color", "blue|yellow", "the side that the module takes (default blue)"},
     {"csv", "FILE", "write its commands; - is standard output"},
     FORCE_FLAG,
     {"seed", "N", "the seed of the match (default: the recording's, or 1)"},
     RECORDED_RULES_FLAG,
     HOSTING_FLAGS,
     JSON_FLAG},
};
