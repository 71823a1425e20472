#include "reports/diagnosis_page.h"

#include <stdlib.h>

#include "diagnosis/starts.h"
#include "reports/diagnosis_text.h"
#include "settings/json_fields.h"

json_t *with_field(json_t *block, ss_rules rules)
{
    json_object_set_new(block, "shape", json_field_shape(rules));
    return block;
}

static void add_figure(json_t *finding, const char *whose, estimate rate)
{
    add_item(finding, "figures",
             json_pack("{so sf so so}", "text", json_format("%s%s", whose, rate_phrase(rate).text),
                       "value", rate.value, "low", json_measure(rate.low), "high",
                       json_measure(rate.high)));
}

json_t *add_team_clip(page *report, json_t *packed, caption shown, colour side)
{
    json_t *copy = json_copy(packed);
    json_object_set_new(copy, "tested", json_integer(side));
    return json_integer(page_add_packed(report, copy, shown));
}

static void add_moments(page *report, json_t *finding, const diagnosis_row *row, bool is_won)
{
    char *group = format_text("%s%s", is_won ? "Scored: " : "", topics[row->cause].label);
    for (const example *item = row->examples; item < row->examples + row->example_count; item++) {
        ss_vec place;
        if (json_unpack(json_object_get(item->found, "place"), "[FF]", &place.x, &place.y) == 0)
            add_item(finding, "places",
                     json_pack("[ff]", is_won ? -place.x : place.x, is_won ? -place.y : place.y));
        json_t *packed = json_object_get(item->found, "clip");
        if (!packed)
            continue;
        char *title = format_text("%s: %s, cycle %.0f", group,
                                  json_string_value(json_object_get(item->origin, "title")),
                                  json_number_value(json_object_get(item->found, "cycle")));
        caption shown = {title, group,
                         .recording =
                             json_string_value(json_object_get(item->origin, "recording"))};
        add_item(
            finding, "clips",
            add_team_clip(report, packed, shown, is_won ? other_side(item->side) : item->side));
        free(title);
    }
    free(group);
}

static json_t *json_finding(page *report, const diagnosis *team, const diagnosis_row *row)
{
    const topic_words *words = &topics[row->cause];
    phrase detail = row_detail(team, row);
    json_t *finding =
        json_pack("{ss ss so s[] s[]}", "label", words->label, "help", words->help, "detail",
                  is_goal_cause(row->cause) || row->cause == FORFEIT
                      ? json_string(detail.text)
                      : json_format("costs %s%.2f goals %s%s%s",
                                    is_lost_time(row->cause) ? "roughly " : "", row_cost(team, row),
                                    rate_unit(team), detail.text[0] ? "; " : "", detail.text),
                  "clips", "places");
    add_moments(report, finding, row, row == &team->won[row->cause]);
    return finding;
}

static void add_drill(json_t *finding, const diagnosis_view *view, const diagnosis_row *row)
{
    add_item(finding, "drill", json_format("%s/%s", view->drills, topics[row->cause].name));
    add_item(finding, "drill", json_text(view->module));
    const json_t *delay = json_object_get(view->header, "delay");
    if (json_is_number(delay) &&
        json_number_value(delay) != ss_game_defaults(view->team->rules).delay)
        add_item(finding, "drillFlags", json_format("--delay %.0f", json_number_value(delay)));
    if (json_is_true(json_object_get(view->header, "noise")))
        add_item(finding, "drillFlags", json_string("--noise"));
}

static json_t *json_cost(page *report, const diagnosis_view *view, const diagnosis_row *row)
{
    json_t *finding = json_finding(report, view->team, row);
    add_figure(finding, view->other ? "new " : "", row_rate(view->team, row));
    if (view->other) {
        estimate difference = rate_difference(view->team, view->other, row->cause);
        add_figure(finding, "old ", row_rate(view->other, &view->other->lost[row->cause]));
        if (differs_clearly(difference))
            json_object_update_new(
                finding,
                json_pack("{ss so}", "tone", difference.value > 0 ? "bad" : "good", "label",
                          json_format("%s (%s than before)", topics[row->cause].label,
                                      difference.value > 0 ? "more" : "less")));
    }
    if (view->drills && count_starts(row) > 0)
        add_drill(finding, view, row);
    return finding;
}

void add_costs(page *report, const diagnosis_view *view)
{
    const diagnosis *team = view->team;
    json_t *block = with_field(
        add_block(report, view->other ? "What costs the new version goals" : "What costs it goals",
                  json_format("The costliest comes first. Figures are times %s, with 95%% "
                              "intervals. Open a row for its meaning, its places and its drill.",
                              rate_unit(team))),
        team->rules);
    const diagnosis_row *ranked[TOPICS];
    for (int i = 0, count = rank_rows(team, team->lost, ranked); i < count; i++)
        add_item(block, "findings", json_cost(report, view, ranked[i]));
    for (topic cause = 0; view->other && cause < TOPICS; cause++)
        if (team->lost[cause].count == 0 && view->other->lost[cause].count > 0)
            add_item(block, "findings", json_cost(report, view, &team->lost[cause]));
    if (team->illustrated < team->matches)
        add_item(block, "lines",
                 json_format("The moments are from %ld of the %ld matches.", team->illustrated,
                             team->matches));
    if (!json_object_get(block, "findings"))
        add_item(block, "lines",
                 json_string(team->matches ? "Nothing was found." : "No match was measured."));
}

void add_scoring(page *report, const diagnosis_view *view)
{
    const diagnosis *team = view->team;
    const diagnosis_row *ranked[TOPICS];
    int count = rank_rows(team, team->won, ranked);
    json_t *block = with_field(
        add_block(report, "How it scores", count ? NULL : json_string("It scored no goal.")),
        team->rules);
    for (int i = 0; i < count; i++) {
        json_t *finding = json_finding(report, team, ranked[i]);
        add_figure(finding, view->other ? "new " : "", row_rate(team, ranked[i]));
        if (view->other)
            add_figure(finding, "old ", row_rate(view->other, &view->other->won[ranked[i]->cause]));
        add_item(block, "findings", finding);
    }
    if (team->mapped_matches == 0)
        return;
    block = add_block(
        report, "Shots",
        json_format(
            "Where the shots on goal were taken, in %ld of the %ld matches or recordings. The "
            "team defends the left. Its own shots are green and those against "
            "it red. A filled dot went in.",
            team->mapped_matches, team->matches));
    json_object_set(with_field(block, team->rules), "shots", team->shots);
}
