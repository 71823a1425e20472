#include <stdlib.h>

#include "commands/commands.h"
#include "commands/series_flags.h"
#include "commands/series_report.h"
#include "os/files.h"
#include "settings/game_settings.h"

static int run(const arguments *given, error *problem)
{
    const char *path = flag_output(given, "results", problem);
    output merged = {0};
    series whole = {0};
    series_review seen = {0};
    int status = EXIT_SUCCESS;
    if (path && is_file(path) && !failed(problem))
        set_error(problem, "%s: it exists, and may hold results; name a new file", path);
    if (path && !failed(problem))
        output_open(&merged, path, NULL, problem);
    load_results(&whole, given, merged.file, begin_report, &seen, problem);
    if (!failed(problem) && (!path || output_commit(&merged, problem))) {
        error change = {0};
        if (!physics_is_current(whole.header, &change))
            fprintf(stderr, "simurosot: %s; do not compare it with new results\n", change.text);
        warn_of_bad_wheels(&whole);
        status = finish_report(&whole, &seen, given, problem);
    }
    output_discard(&merged);
    series_review_free(&seen);
    series_free(&whole);
    return status;
}

const command merge_command = {
    "merge",
    "FILE.jsonl...",
    "Report on the results of one run, or of its shards",
    "A match that is in several files counts once. The exit status is that of the run's\n"
    "own command, or 1 if matches are missing. --report shows what the parts kept there.",
    1,
    UNLIMITED,
    run,
    {{"results", "FILE.jsonl",
      "also write them as one new file, from which the run can be resumed"},
     {"require-better", NULL, "for a comparison: exit with 1 unless NEW is better"},
     REPORT_FLAGS,
     JSON_FLAG},
};
