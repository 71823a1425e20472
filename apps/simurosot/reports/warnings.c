/* What goes to standard error while a command works. */
#include "os/system.h"
#include "reports/report.h"
#include "text/text.h"

void print_last_lines(const json_t *side)
{
    const json_t *fault = json_array_get(json_object_get(side, "incidents"), 0);
    const json_t *lines = json_object_get(fault, "output");
    for (size_t i = 0; i < json_array_size(lines); i++)
        fprintf(stderr, "  | %s\n", json_string_value(json_array_get(lines, i)));
}

void warn_of_incidents(const char *team, const incident_log *incidents)
{
    for (int kind = 0; kind < INCIDENT_KINDS; kind++) {
        const incident *first = &incidents->first[kind];
        if (first->happened)
            fprintf(stderr, "simurosot: %s, in cycle %d, %s\n", plain(team).text, first->cycle,
                    plain(first->cause).text);
        if (first->happened && kind == INCIDENT_FAULT) {
            json_t *shown = add_incidents(json_object(), incidents);
            print_last_lines(shown);
            json_decref(shown);
        }
    }
}

void warn_if_cut_short(const char *path, const recording_info *info, long cycles)
{
    if (info->cut_short)
        fprintf(stderr, "simurosot: %s: it is cut off after cycle %ld\n", plain(path).text,
                cycles - 1);
}

void warn_of_pace(const char *team, const call_pace *own, ss_rules rules)
{
    if (is_too_slow(own))
        fprintf(
            stderr,
            "simurosot: %s took longer than the host's cycle of %.0f ms in %ld of %ld cycles: "
            "%.0f ms on average, and %.0f ms in cycle %ld. A real host would not keep its pace\n",
            plain(team).text, 1e3 * cycle_seconds(rules), own->slow_calls, own->calls,
            1e3 * own->slow_seconds / (double)own->slow_calls, 1e3 * own->slowest,
            own->slowest_cycle);
}

void show_progress(const char *what, long done, long done_now, long total, double started)
{
    if (!is_terminal(stderr))
        return;
    long left =
        (long)((seconds_now() - started) * (double)(total - done) / greater(1, (double)done_now));
    if (what)
        fprintf(stderr, "\r%ld of %ld %s, %ld:%02ld left   ", done, total, what, left / 60,
                left % 60);
    else
        fprintf(stderr, "\r%60s\r", "");
}
