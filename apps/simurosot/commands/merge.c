#include "commands/commands.h"
#include "commands/series_flags.h"
#include "commands/series_report.h"

static int run(const arguments *given, error *problem)
{
    const char *path = flag_output(given, "results", problem);
    SCOPED_BY(output_discard, output) merged = {0};
    SCOPED(series) whole = {0};
    SCOPED(series_review) seen = {0};
    if (path && is_file(path) && !failed(problem))
        set_error(problem, "%s: it exists, and may hold results; name a new file", path);
    if (failed(problem) || (path && !output_open(&merged, path, NULL, problem)) ||
        !load_results(&whole, given, merged.file, begin_report, &seen, problem) ||
        (path && !output_commit(&merged, problem)))
        return EXIT_BAD_INPUT;
    error change = {0};
    if (!physics_is_current(whole.header, &change))
        fprintf(stderr, "simurosot: %s; do not compare it with new results\n", change.text);
    warn_of_bad_wheels(&whole);
    return finish_report(&whole, &seen, given, problem);
}

const command merge_command = {
    "merge",
    "FILE.jsonl...",
    "Report on the results of one run, or of its shards",
    "A match that is in several files counts once. The exit status is that of the run's\n"
    "own command, or 1 if matches are missing. --report shows what the parts kept there.",
    run,
    {{"results", "FILE.jsonl",
      "also write them as one new file, from which the run can be resumed"},
     {"require-better", NULL, "for a comparison: exit with 1 unless NEW is better"},
     REPORT_FLAGS,
     JSON_FLAG},
};
