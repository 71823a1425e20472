#include "commands/series_report.h"

#include "commands/series_flags.h"
#include "os/system.h"
#include "reports/series_reports.h"
#include "text/text.h"

enum {
    MOST_KEPT = 1000
};

bool begin_report(series *run, void *context, const arguments *given, error *problem)
{
    series_review *seen = context;
    bool compares = run->kind == COMPARISON;
    *seen = (series_review){
        .folder = flag_text(given, "report"),
        .most_kept = (int)flag_integer(given, "keep", compares ? 4 : 15, 0, MOST_KEPT, problem),
        .illustrated = compares ? 0 : -1};
    if (!compares && flag_text(given, "require-better"))
        set_error(problem, "--require-better has no effect, since these are no results of compare");
    if (failed(problem) || !seen->folder)
        return !failed(problem);
    return series_folder_check(seen->folder, run->kind, problem) &&
           series_review_begin(seen, run, problem);
}

int finish_report(const series *run, series_review *seen, const arguments *given, error *problem)
{
    int status = run->kind == COMPARISON ? report_comparison(run, seen->teams, given)
                                         : report_tournament(run, given);
    fflush(stdout);
    if (seen->folder && series_review_end(seen, problem))
        write_series_pages(seen, problem);
    return status;
}

int play_and_report(series *run, const team_spec *teams, const match_settings *settings,
                    const arguments *given, error *problem)
{
    SCOPED(series_review) seen = {0};
    int status = EXIT_SUCCESS;
    if (begin_report(run, &seen, given, problem) &&
        play_series(run, teams, settings, given, &status, problem)) {
        if (seen.folder && seen.illustrated >= 0 && !interrupted())
            find_stored_moments(&seen, teams, settings, given, USUAL_REVIEWS);
        status = finish_report(run, &seen, given, problem);
    } else if (!failed(problem) && seen.folder && flag_text(given, "shard") &&
               series_review_end(&seen, problem))
        fprintf(stderr, "Its most telling matches are in %s. 'merge --report' writes the pages.\n",
                plain(seen.folder).text);
    return status;
}
