#include "reports/report.h"

#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "os/system.h"
#include "settings/game_settings.h"
#include "text/hash.h"
#include "text/text.h"

const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double number_at(const json_t *object, const char *key)
{
    const json_t *number = json_object_get(object, key);
    return json_is_number(number) ? json_number_value(number) : NAN;
}

json_t *json_interval(estimate range)
{
    return json_pack("[oo]", json_measure(range.low), json_measure(range.high));
}

void print_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(value);
}

phrase shortfall_phrase(const shortfall *gap)
{
    phrase words = {""};
    if (gap->missing > 0)
        extend(&words, "%ld of %ld %s %s missing: %s", gap->missing, gap->wanted, gap->units,
               gap->missing == 1 ? "is" : "are", plain(gap->why.text).text);
    return words;
}

int begin_result(const shortfall *gap, json_t *json)
{
    phrase words = shortfall_phrase(gap);
    if (json) {
        json_t *whole =
            json_pack("{so* sI}", "incomplete", *words.text ? json_text(words.text) : NULL,
                      "missing", (json_int_t)gap->missing);
        json_object_update_new(whole, json);
        print_json(whole);
    } else if (*words.text) {
        puts(words.text);
    }
    return gap->missing > 0 ? EXIT_NEGATIVE : EXIT_SUCCESS;
}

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

static int fouls_of(const side_result *side)
{
    int fouls = 0;
    for (int kind = SS_KEEPER_CHARGE; kind <= SS_WALL_PUSHING; kind++)
        fouls += side->calls[kind];
    return fouls;
}

void report_match(const team_spec *const teams[2], const match_settings *settings,
                  const match_result *result, bool as_json)
{
    const side_result *blue = &result->sides[BLUE];
    const side_result *yellow = &result->sides[YELLOW];
    warn_of_incidents(teams[BLUE]->label, &blue->incidents);
    warn_of_incidents(teams[YELLOW]->label, &yellow->incidents);
    if (as_json) {
        print_json(json_match(teams, settings, result));
        return;
    }
    printf("%s (blue) %d : %d %s (yellow)", plain(teams[BLUE]->label).text, blue->goals,
           yellow->goals, plain(teams[YELLOW]->label).text);
    if (result->abandoned)
        printf(", abandoned");
    else if (has_faulted(&blue->incidents) && has_faulted(&yellow->incidents))
        printf(", forfeited by both");
    else if (has_faulted(&blue->incidents) || has_faulted(&yellow->incidents))
        printf(", forfeited by %s", has_faulted(&blue->incidents) ? "blue" : "yellow");
    else if (result->last_period == SS_SHOOT_OUT_PERIOD)
        printf(", shoot-out %d : %d", blue->shoot_out_goals, yellow->shoot_out_goals);
    else if (result->last_period == SS_OVERTIME)
        printf(", after overtime");
    printf("\nfouls committed %d : %d, %d cycles, %s, seed %" PRIu64 ", hash %s\n", fouls_of(blue),
           fouls_of(yellow), result->cycles, describe_game(&settings->game).text,
           settings->game.seed, show_hash(result->hash).text);
    for (colour side = YELLOW; side <= BLUE; side++) {
        int placements = result->sides[side].illegal_placements;
        if (placements > 0)
            printf(
                "The referee corrected %d illegal placement%s of %s. 'check' names the robots.\n",
                placements, placements > 1 ? "s" : "", colour_name(side));
        int kicks = result->sides[side].calls[SS_BYSTANDER_MOVED];
        if (kicks > 0)
            printf("%d kick%s went against %s because its robot %d moved. In a shoot-out, only the "
                   "kicker and the keeper may.\n",
                   kicks, kicks > 1 ? "s" : "", colour_name(side), result->sides[side].bystander);
    }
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

void write_options(FILE *out, const team_info *info, const double *values)
{
    fprintf(out, "version = %d\n%s", OPTIONS_VERSION,
            info->parameter_count ? "# To change a default, remove the # before its name.\n"
                                  : "# This team has no parameters.\n");
    for (int i = 0; i < info->parameter_count; i++) {
        const parameter_info *row = &info->parameters[i];
        if (strcmp(row->unit, "retired") == 0 && values[i] == row->value)
            continue;
        fprintf(out, "\n# %s (%s, %g to %g)\n%s%s = %.10g\n", plain(row->help).text,
                plain(row->unit).text, row->low, row->high, values[i] == row->value ? "# " : "",
                plain(row->name).text, values[i]);
    }
}

const char *const grade_names[3] = {"ok", "warning", "failed"};

void print_findings(const check_report *result, grade least)
{
    for (int i = 0; i < result->count; i++) {
        const finding *found = &result->findings[i];
        if (found->grade >= least)
            printf("%-8s%-15s%s\n", grade_names[found->grade], found->name,
                   plain(found->detail).text);
        if (found->grade >= least && found->fix)
            printf("%-8s%-15s%s\n", "", "  to fix:", found->fix);
    }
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
