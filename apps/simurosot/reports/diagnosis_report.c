#include "reports/diagnosis_report.h"

#include "text/text.h"

#define LEAST_SHARE 0.2 /* Of a row, for a robot or a place to be named. */
enum {
    LARGEST_DIFFERENCES = 3 /* In each direction, that are printed even if chance explains them. */
};

/* The largest, and the second if it matters, each with its share unless it has them all. */
static void name_commonest(phrase *words, const char *lead, const long *counts,
                           const char *const *names, int size, long total)
{
    int first = -1;
    for (int round = 0; round < 2; round++) {
        int best = first == 0;
        for (int i = 0; i < size; i++)
            best = i != first && counts[i] > counts[best] ? i : best;
        double share = (double)counts[best] / (double)total;
        if (counts[best] == 0 || (round > 0 && share < LEAST_SHARE))
            return;
        const char *joint = round > 0 ? ", " : "; ";
        bool has_lead = round == 0 && best < BY_A_WALL; /* Not "from by a wall". */
        extend(words, "%s%s%s", words->text[0] ? joint : "", has_lead ? lead : "", names[best]);
        if (counts[best] < total)
            extend(words, " %.0f%%", 100 * share);
        first = best;
    }
}

static double seconds_a_match(const diagnosis *self, const diagnosis_row *row)
{
    return per_match(self, row->cycles * cycle_seconds(self->rules));
}

/* How long, which robots and where. */
static phrase row_detail(const diagnosis *self, const diagnosis_row *row)
{
    static const char *const robots[SS_TEAM_SIZE] = {"robot 0", "robot 1", "robot 2", "robot 3",
                                                     "robot 4"};
    static const char *const mirrored[ZONES] = {
        "their goal area",  "their penalty area", "their half", "own half",
        "own penalty area", "own goal area",      "by a wall",  "in a corner"};
    bool is_won = row == &self->won[row->cause];
    phrase words = {""};
    if (is_lost_time(row->cause))
        extend(&words, "%.1f s %s", seconds_a_match(self, row),
               has_rates(self) ? "a match" : "in all");
    if (!is_won && (!is_goal_cause(row->cause) || row->cause == OWN_GOAL))
        name_commonest(&words, "", row->robots, robots, SS_TEAM_SIZE, row->count);
    if (row->cause != FROM_PENALTY)
        name_commonest(&words, is_goal_cause(row->cause) ? "from " : "", row->places,
                       is_won ? mirrored : zone_names, ZONES, row->count);
    return words;
}

static phrase score_phrase(const diagnosis *self)
{
    double scored = per_match(self, (double)goals_in(self->won));
    double conceded = per_match(self, (double)goals_in(self->lost));
    phrase words = {""};
    if (!has_rates(self))
        extend(
            &words,
            "In %.0f cycles it scored %.0f and conceded %.0f. That is too little play for rates.",
            self->cycles, scored, conceded);
    else if (self->played == (double)self->matches)
        extend(&words, "In %ld match%s", self->matches, self->matches == 1 ? "" : "es");
    else
        extend(&words, "In the playing time of %.2f matches", self->played);
    if (has_rates(self))
        extend(&words, " it scored %.2f goals a match, and conceded %.2f.", scored, conceded);
    return words;
}

static json_t *json_rate(estimate rate, bool is_known)
{
    phrase words = {""};
    extend(&words, finite_number(rate.low) ? "%.2f (%.2f to %.2f)" : "%.2f (too few matches)",
           rate.value, rate.low, rate.high);
    return json_pack("{so so ss}", "per_match", json_measure(is_known ? rate.value : NAN),
                     "interval", json_interval(rate), "times", words.text);
}

static json_t *json_moment(const example *item, bool is_won, page *shown)
{
    const moment *found = &item->found;
    json_t *path = json_object_get(item->origin, "recording");
    SCOPED_TEXT group = format_text("%s%s", is_won ? "Scored: " : "", topics[found->cause].label);
    SCOPED_TEXT title =
        format_text("%s: %s, cycle %ld", group, text_at(item->origin, "title"), found->cycle);
    caption words = {title, group, .recording = json_string_value(path)};
    return json_pack(
        "{sI sO* ss sI si so? so*}", "match", (json_int_t)item->match, "recording", path, "color",
        colour_name(found->side), "cycle", (json_int_t)found->cycle, "robot", found->robot, "place",
        ss_on_field(found->place) ? json_pack("[ff]", found->place.x, found->place.y) : NULL,
        "clip",
        item->clip ? page_add_excerpt(shown, item->clip, words,
                                      is_won ? other_side(found->side) : found->side)
                   : NULL);
}

static json_t *json_row(const diagnosis *self, const diagnosis_row *row, page *shown)
{
    json_t *places = json_object();
    for (int i = 0; i < ZONES; i++)
        json_object_set_new(places, zone_names[i], json_integer(row->places[i]));
    json_t *moments = json_array();
    int starts = 0;
    for (int i = 0; i < row->example_count; i++) {
        json_array_append_new(moments,
                              json_moment(&row->examples[i], row == &self->won[row->cause], shown));
        starts += row->examples[i].found.start.exists;
    }
    const topic_words *words = &topics[row->cause];
    const char *kind = is_lost_time(row->cause) ? "lost_time"
                       : row->cause == FORFEIT  ? "forfeit"
                                                : "foul";
    json_t *object = json_pack(
        "{ss ss ss ss ss sI sf so so so so si so}", "name", words->name, "label", words->label,
        "help", words->help, "kind", is_goal_cause(row->cause) ? "goal" : kind, "detail",
        row_detail(self, row).text, "count", (json_int_t)row->count, "cost", row_cost(self, row),
        "goals_per_match", json_measure(has_rates(self) ? row_cost(self, row) : NAN),
        "seconds_per_match", json_measure(has_rates(self) ? seconds_a_match(self, row) : NAN),
        "robots", json_counts(row->robots, SS_TEAM_SIZE), "places", places, "starts", starts,
        "moments", moments);
    json_object_update_new(object, json_rate(row_rate(self, row), has_rates(self)));
    return object;
}

static json_t *json_rows(const diagnosis_view *view, bool is_won, page *shown)
{
    const diagnosis_row *rows = is_won ? view->team->won : view->team->lost;
    const diagnosis_row *old = !view->old ? NULL : is_won ? view->old->won : view->old->lost;
    topic ranked[TOPICS];
    json_t *list = json_array();
    for (int i = 0, count = rank_rows(view->team, rows, old, ranked); i < count; i++) {
        json_t *row = json_row(view->team, &rows[ranked[i]], shown);
        if (old)
            json_object_set_new(row, "old", json_rate(row_rate(view->old, &old[ranked[i]]), true));
        json_array_append_new(list, row);
    }
    return list;
}

json_t *json_diagnosis(const diagnosis_view *view, page *shown)
{
    const diagnosis *self = view->team;
    json_t *costs = json_rows(view, false, shown); /* Their clips come first. */
    return json_pack("{si so ss sO? ss sI sI sI sf sb sI sI so so sO}", "version", 1, "team",
                     json_text(self->team), "rules", rules_names[self->rules], "delay",
                     json_object_get(view->header, "delay"), "summary", score_phrase(self).text,
                     "matches", (json_int_t)self->matches, "matches_with_moments",
                     (json_int_t)self->illustrated, "matches_with_shots",
                     (json_int_t)self->mapped_matches, "playing_time", self->played, "has_rates",
                     has_rates(self), "goals_for", (json_int_t)goals_in(self->won), "goals_against",
                     (json_int_t)goals_in(self->lost), "costs", costs, "scores",
                     json_rows(view, true, shown), "shots", self->shots);
}

json_t *page_add_diagnosis(page *shown, const diagnosis_view *view)
{
    json_t *result = json_diagnosis(view, shown);
    json_object_update_new(shown->report,
                           json_pack("{so so s{so* so sO*}}", "diagnosis", result, "shape",
                                     json_field_shape(view->team->rules), "drill", "folder",
                                     view->drills ? json_text(view->drills) : NULL, "team",
                                     json_text(view->module), "noise",
                                     json_object_get(view->header, "noise")));
    return result;
}

static void print_rows(const json_t *result, const char *list, const char *title)
{
    const json_t *rows = json_object_get(result, list);
    printf("\n%s\n", title);
    if (json_array_size(rows) > 0)
        printf(" goals  %-23s what: who and where\n",
               json_is_true(json_object_get(result, "has_rates")) ? "times a match (95%)"
                                                                  : "times in all");
    else
        puts("  nothing was found");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *detail = text_at(row, "detail");
        SCOPED_TEXT cost =
            format_text("%s%.2f", same_text(text_at(row, "kind"), "lost_time") ? "~" : "",
                        number_at(row, "cost"));
        printf("%6s  %-23s %s%s%s\n", same_text(text_at(row, "kind"), "forfeit") ? "all" : cost,
               text_at(row, "times"), text_at(row, "label"), *detail ? ": " : "", detail);
    }
}

void print_diagnosis(const json_t *result, const char *source)
{
    printf("%s\n%s\n%s\n", text_at(result, "team"), plain(source).text, text_at(result, "summary"));
    print_rows(result, "costs", "What costs it goals:");
    print_rows(result, "scores", "How it scores:");
}

json_t *json_differences(const diagnosis *new_one, const diagnosis *old_one)
{
    topic ranked[TOPICS];
    json_t *list = json_array();
    for (int i = 0, count = rank_differences(new_one, old_one, ranked); i < count; i++) {
        estimate now = row_rate(new_one, &new_one->lost[ranked[i]]);
        estimate before = row_rate(old_one, &old_one->lost[ranked[i]]);
        estimate difference = difference_of(now, before);
        json_t *row = json_pack("{ss ss sf sf sb}", "name", topics[ranked[i]].name, "label",
                                topics[ranked[i]].label, "new", now.value, "old", before.value,
                                "beyond_chance", difference.low > 0 || difference.high < 0);
        json_object_update_new(row, json_rate(difference, true));
        json_array_append_new(list, row);
    }
    return list;
}

void print_differences(const json_t *differences)
{
    size_t count = json_array_size(differences);
    if (count > 0)
        puts("\nWhat differs, in times a match; * marks more than chance:\n"
             "    new     old  difference (95%)            what");
    for (size_t i = 0; i < count; i++) {
        const json_t *row = json_array_get(differences, i);
        bool is_clear = json_is_true(json_object_get(row, "beyond_chance"));
        if (i < LARGEST_DIFFERENCES || i + LARGEST_DIFFERENCES >= count || is_clear)
            printf("%7.2f %7.2f  %-26s%c %s\n", number_at(row, "new"), number_at(row, "old"),
                   text_at(row, "times"), is_clear ? '*' : ' ', text_at(row, "label"));
    }
}
