#include <stdlib.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "experiments/replay.h"
#include "os/files.h"
#include "os/hash.h"
#include "os/system.h"
#include "os/text.h"
#include "reports/report.h"

typedef struct sheet {
    output out;
    colour side;
} sheet;

static bool write_row(void *context, long cycle, const record *commanded)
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
    return true;
}

static void report(const team_spec *team, colour side, const replay_result *result, bool as_json)
{
    double mean = 1e6 * result->seconds / greater(1, (double)result->cycles);
    if (as_json)
        print_json(add_incidents(json_pack("{si so ss sI sf sf ss}", "version", 1, "name",
                                           json_text(team->label), "color", colour_name(side),
                                           "cycles", (json_int_t)result->cycles, "mean_call_us",
                                           mean, "slowest_call_us", 1e6 * result->slowest_seconds,
                                           "hash", show_hash(result->hash).text),
                                 &result->incidents));
    else
        printf(
            "%s as %s: %ld cycles, %ld invalid outputs, %.1f us a call (slowest %.0f), hash %s\n",
            plain(team->label).text, colour_name(side), result->cycles,
            result->incidents.invalid_outputs, mean, 1e6 * result->slowest_seconds,
            show_hash(result->hash).text);
}

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    sheet csv = {.side = flag_colour(given, problem)};
    const char *csv_path = flag_output(given, "csv", problem);
    team_spec *team = parse_teams(given->words, 1, problem);
    player *module = NULL;
    replay_result result = {0};
    catch_interrupts();
    if (!failed(problem) && (!csv_path || output_open(&csv.out, csv_path, &commands_file, problem)))
        module = player_open(team, &settings.hosting,
                             &(player_setup){.side = csv.side,
                                             .rules = settings.game.rules,
                                             .seed = settings.game.seed},
                             problem);
    if (module &&
        replay_log(module, csv.side, given->words[1], csv_path ? write_row : NULL, &csv, &result,
                   problem) &&
        !interrupted()) {
        warn_of_incidents(team->label, &result.incidents);
        if (!csv.out.is_standard)
            report(team, csv.side, &result, flag_text(given, "json") != NULL);
        if (csv_path)
            output_commit(&csv.out, problem);
    }
    output_discard(&csv.out);
    player_close(module);
    free_teams(team, 1);
    return has_faulted(&result.incidents) || result.incidents.invalid_outputs ? EXIT_NEGATIVE
                                                                              : EXIT_SUCCESS;
}

const command replay_command = {
    "replay",
    "MODULE RECORDING",
    "Feed a recording through a module",
    "The module's commands change nothing. The exit status is 1 if it fails or writes a\n"
    "wheel speed that is not finite.",
    2,
    2,
    run,
    {{"color", "blue|yellow", "the side that the module takes (default blue)"},
     {"csv", "FILE", "write its commands; - is standard output"},
     FORCE_FLAG,
     SEED_FLAG,
     RULES_FLAG,
     HOSTING_FLAGS,
     JSON_FLAG},
};
