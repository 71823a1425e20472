#include <stdlib.h>

#include "commands/commands.h"
#include "commands/series_flags.h"
#include "formats/game_settings.h"
#include "os/files.h"
#include "reports/comparison.h"
#include "reports/standings.h"

static void merge_file(series *run, const char *path, FILE *copy, error *problem)
{
    journal log;
    if (journal_open(&log, path, RESULTS_FORMAT, false, problem)) {
        if (!run->header && !series_init(run, json_incref(log.header), problem))
            set_error(problem, "%s:%ld: %s", path, log.line, problem->text);
        else if (copy && ftell(copy) <= 0 && json_dumpf(run->header, copy, JSON_COMPACT) == 0)
            fputc('\n', copy);
        if (!failed(problem) && journal_agree(&log, run->header, problem))
            series_load(run, &log, copy, problem);
    }
    journal_close(&log);
}

static int run(const arguments *given, error *problem)
{
    const char *path = flag_output(given, "results", problem);
    output merged = {0};
    series whole = {0};
    int status = EXIT_SUCCESS;
    if (path && is_file(path) && !failed(problem))
        set_error(problem, "%s: it exists, and may hold results; name a new file", path);
    if (path && !failed(problem))
        output_open(&merged, path, NULL, problem);
    for (int i = 0; i < given->count && !failed(problem); i++)
        merge_file(&whole, given->words[i], merged.file, problem);
    if (!failed(problem) && (!path || output_commit(&merged, problem))) {
        error change = {0};
        if (!physics_is_current(whole.header, &change))
            fprintf(stderr, "simurosot: %s; do not compare it with new results\n", change.text);
        if (whole.played < whole.count)
            fprintf(stderr, "simurosot: %ld of %ld matches have been played\n", whole.played,
                    whole.count);
        warn_of_bad_wheels(&whole);
        status = whole.kind == COMPARISON ? report_comparison(&whole, given)
                                          : report_tournament(&whole, given);
    }
    output_discard(&merged);
    series_free(&whole);
    return status;
}

const command merge_command = {
    "merge",
    "FILE.jsonl...",
    "Report on the results of one run, or of its shards",
    "A match that is in several files counts once. The exit status is that of the run's\n"
    "own command.",
    1,
    UNLIMITED,
    run,
    {{"results", "FILE.jsonl",
      "also write them as one new file, from which the run can be resumed"},
     {"require-better", NULL, "for a comparison: exit with 1 unless NEW is better"},
     JSON_FLAG},
};
