/* Pieces of output that several subcommands share. */
#ifndef APP_REPORTS_REPORT_H
#define APP_REPORTS_REPORT_H

#include "checks/module_check.h"
#include "matches/match.h"
#include "matches/pace.h"
#include "statistics/statistics.h"

/* A result is described once, as JSON. The terminal's text and a page are both made from that. */

typedef struct phrase {
    char text[1024];
} phrase;

/* What does not fit is cut off. */
void extend(phrase *words, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends to a list in an object, which is made if need be. The item is taken over. */
void add_item(json_t *object, const char *list, json_t *item);

/* The fields of a result: "" and NaN where there is none. */
const char *text_at(const json_t *object, const char *key);
double number_at(const json_t *object, const char *key);

json_t *json_interval(estimate range);

/* Prints the value and frees it. */
void print_json(json_t *value);

/* Such as "3 of 20 matches are missing: ...". Empty if nothing is. */
phrase shortfall_phrase(const shortfall *gap);

/* How every report of play begins: with what is missing. With `json`, it prints the whole report
 * and frees it. Gives the exit status. */
int begin_result(const shortfall *gap, json_t *json);

/* One line on standard error for each incident. */
void warn_of_incidents(const char *team, const incident_log *incidents);

void warn_of_pace(const char *team, const call_pace *own, ss_rules rules);
void warn_if_cut_short(const char *path, const recording_info *info, long cycles);

/* What a side of a match's JSON printed before its fault, on standard error. */
void print_last_lines(const json_t *side);

void report_match(const team_spec *const teams[2], const match_settings *settings,
                  const match_result *result, bool as_json);

/* A parameter table as a file that TEAM:@FILE reads. A default is only a comment, so that the
 * file does not hold on to it when the team's own changes. */
void write_options(FILE *out, const team_info *info, const double *values);

extern const char *const grade_names[3];
void print_findings(const check_report *result, grade least);

/* For CI servers. Each outcome is an object with a `name` and, if it failed, a `failure`. */
void write_junit(FILE *out, const json_t *outcomes, int failures);

/* One line on a terminal, and nothing elsewhere. `done_now` leaves out resumed work. A NULL `what`
 * clears the line. */
void show_progress(const char *what, long done, long done_now, long total, double started);

#endif
