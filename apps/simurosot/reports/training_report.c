#include "reports/training_report.h"

#include <stdlib.h>
#include <string.h>

#include "embedded/embedded.h"
#include "os/output.h"
#include "reports/page.h"
#include "reports/report.h"
#include "settings/game_settings.h"
#include "text/text.h"

#define CURVE_CYCLES 6000.0

static double per_match(const team_totals *totals, int goals)
{
    return goals / greater(1, totals->matches);
}

static char *describe_test(const gate *owner, const gate_test *test)
{
    static const char *const verdicts[] = {"No clear change", "No change", "Gained", "Lost"};
    const comparison *total = &test->total;
    const team_totals *now = &total->teams[0];
    const team_totals *then = &total->teams[1];
    estimate elo = elo_of(&total->tally);
    char *result =
        test->opponent
            ? format_text("goals went from %.1f : %.1f with %s to %.1f : %.1f",
                          per_match(then, then->goals_for), per_match(then, then->goals_against),
                          owner->old_name, per_match(now, now->goals_for),
                          per_match(now, now->goals_against))
            : format_text("won %d, drew %d, lost %d; %+.0f Elo (95%%: %+.0f to %+.0f)", total->wins,
                          total->draws, total->losses, elo.value + 0.0, elo.low, elo.high);
    char *line =
        format_text("%s against %s: %s (%d matches of %d cycles, %s).", verdicts[total->verdict],
                    test->opponent ? test->opponent : owner->old_name, result, now->matches,
                    2 * test->game.half_cycles, describe_game(&test->game).text);
    free(result);
    return line;
}

static void write_lines(const training_report *self, FILE *out, void write(FILE *, const char *))
{
    const training_progress *progress = &self->run->progress;
    char *line =
        format_text("Learnt from %.3g million cycles in %lld steps and %.1f minutes.",
                    progress->cycles / 1e6, (long long)progress->steps, progress->seconds / 60);
    write(out, line);
    free(line);
    for (const gate *owner = self->gates; owner < self->gates + COUNT_OF(self->gates); owner++) {
        for (int i = 0; i < owner->count; i++) {
            line = describe_test(owner, &owner->tests[i]);
            write(out, line);
            free(line);
        }
    }
    write(out,
          self->ending ? self->ending : "It is still learning. Load this page again to see more.");
}

static void write_plain(FILE *out, const char *text)
{
    fprintf(out, "%s\n", plain(text).text);
}

void print_training(const training_report *self)
{
    write_lines(self, stdout, write_plain);
}

static json_t *json_goals(const team_totals *totals)
{
    return json_pack("[ff]", per_match(totals, totals->goals_for),
                     per_match(totals, totals->goals_against));
}

json_t *json_training(const training_report *self)
{
    static const char *const verdicts[] = {"undecided", "no difference", "better", "worse"};
    const training_progress *progress = &self->run->progress;
    json_t *tests = json_array();
    for (const gate *owner = self->gates; owner < self->gates + COUNT_OF(self->gates); owner++)
        for (const gate_test *test = owner->tests; test < owner->tests + owner->count; test++)
            json_array_append_new(
                tests, with_game(json_pack("{ss ss? ss si si si si so so}", "old",
                                           plain(owner->old_name).text, "opponent",
                                           test->opponent ? plain(test->opponent).text : NULL,
                                           "verdict", verdicts[test->total.verdict], "matches",
                                           test->total.teams->matches, "wins", test->total.wins,
                                           "draws", test->total.draws, "losses", test->total.losses,
                                           "new_goals", json_goals(&test->total.teams[0]),
                                           "old_goals", json_goals(&test->total.teams[1])),
                                 &test->game));
    return json_pack("{si ss sI sf sf so}", "version", 1, "network", plain(self->saved).text,
                     "steps", (json_int_t)progress->steps, "cycles", progress->cycles, "seconds",
                     progress->seconds, "tests", tests);
}

static void write_paragraph(FILE *out, const char *text)
{
    fputs("<p>", out);
    write_markup(out, text);
    fputs("</p>\n", out);
}

/* One line of a chart: the ratio of two sums, which are given in the first point. */
typedef struct curve {
    const char *name;
    const float *sum, *count;
    double scale;
} curve;

static double point_of(const curve *line, ptrdiff_t index)
{
    return line->scale * line->sum[index * TALLY_FLOATS] / line->count[index * TALLY_FLOATS];
}

static void write_chart(FILE *out, const char *title, const curve *lines, int count)
{
    static const char *const inks[] = {"good", "bad", "faint"};
    double top = 1e-3;
    for (int i = 0; i < count * CURVE_POINTS; i++)
        top = greater(point_of(&lines[i % count], i / count), top);
    fputs("<figure style='margin:0'><h2 style='overflow-wrap:anywhere'>", out);
    write_markup(out, title);
    fprintf(out,
            "</h2><svg viewBox='-50 -10 365 200' font-size='11' fill='var(--faint)' role='img'>"
            "<path d='M0 0V150H300' fill='none' stroke='var(--line)'/><text x='-5' y='4' "
            "text-anchor='end'>%.2g</text>"
            "<text x='-5' y='154' text-anchor='end'>0</text><text y='166'>start</text><text "
            "x='300' y='166' text-anchor='end'>end</text>",
            top);
    for (int i = 0; i < count; i++) {
        fprintf(out,
                "<text x='%d' y='182' fill='var(--%s)'>%s</text><polyline fill='none' "
                "stroke='var(--%s)' stroke-width='1.5' points='",
                100 * i, inks[i], lines[i].name, inks[i]);
        for (int at = 0; at < CURVE_POINTS; at++)
            if (finite_number(point_of(&lines[i], at)))
                fprintf(out, "%.1f,%.1f ", 300 * (at + 0.5) / CURVE_POINTS,
                        150 * (1 - point_of(&lines[i], at) / top));
        fputs("'/>", out);
    }
    fputs("</svg></figure>\n", out);
}

bool save_training_page(const training_report *self, const char *path, error *problem)
{
    const rollout_tally *first = self->run->progress.curve;
    const ingredients *opponents = &self->run->plan->opponents;
    output out;
    if (!output_open(&out, path, PAGE_FILE, problem))
        return false;
    fprintf(out.file,
            "<!doctype html>\n<html lang='en'><meta charset='utf-8'><meta name='viewport' "
            "content='width=device-width'>"
            "<title>Training</title><style>\n%s</style><h1>Training</h1>\n",
            embedded_text("reports/page", "style.css"));
    write_lines(self, out.file, write_paragraph);
    fputs("<p class='faint'>The curves count for each 6,000 cycles of training. There the policy "
          "plays with no search, tries actions by chance, and often starts with an advantage, even "
          "against itself. So they show a trend, and only matches show a result.</p>\n"
          "<div "
          "style='display:grid;gap:16px;grid-template-columns:repeat(auto-fill,minmax(320px,1fr))'>"
          "\n",
          out.file);
    for (int i = 0; i < opponents->count; i++) {
        const opponent_tally *sums = &first->against[i];
        const curve lines[] = {{"goals for", &sums->goals[0], &sums->cycles, CURVE_CYCLES},
                               {"goals against", &sums->goals[1], &sums->cycles, CURVE_CYCLES},
                               {"our fouls", &sums->fouls, &sums->cycles, CURVE_CYCLES}};
        char *title = format_text("Against %s", opponents->items[i].name);
        write_chart(out.file, title, lines, COUNT_OF(lines));
        free(title);
    }
    write_chart(out.file, "How much the policy still tries",
                &(curve){"entropy", &first->entropy, &first->actions, 1}, 1);
    write_chart(out.file, "How wrong the value is",
                &(curve){"mean squared error", &first->squared_error, &first->states, 1}, 1);
    char *recipe_file = recipe_text(self->run->plan);
    fputs("</div><h2>The recipe</h2><pre style='white-space:pre-wrap'>", out.file);
    for (char *line = strtok(recipe_file, "\n"); line; line = strtok(NULL, "\n")) {
        write_markup(out.file, line);
        fputc('\n', out.file);
    }
    fputs("</pre>\n", out.file);
    free(recipe_file);
    return output_commit(&out, problem);
}
