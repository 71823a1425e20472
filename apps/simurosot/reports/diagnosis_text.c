#include "reports/diagnosis_text.h"

#include "reports/report.h"
#include "text/text.h"

#define LEAST_SHARE 0.2 /* Of a row, for a robot or a place to be named. */
enum {
    LARGEST_DIFFERENCES = 3 /* In each direction, that are printed even if chance explains them. */
};

const char *rate_unit(const diagnosis *self)
{
    return has_rates(self) ? "a match" : "in all";
}

phrase rate_phrase(estimate rate)
{
    phrase words = {""};
    extend(&words, finite_number(rate.low) ? "%.2f (%.2f to %.2f)" : "%.2f (too few matches)",
           rate.value, rate.low, rate.high);
    return words;
}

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

phrase row_detail(const diagnosis *self, const diagnosis_row *row)
{
    static const char *const robots[SS_TEAM_SIZE] = {"robot 0", "robot 1", "robot 2", "robot 3",
                                                     "robot 4"};
    static const char *const mirrored[ZONES] = {
        "their goal area",  "their penalty area", "their half", "own half",
        "own penalty area", "own goal area",      "by a wall",  "in a corner"};
    bool is_won = row == &self->won[row->cause];
    phrase words = {""};
    if (is_lost_time(row->cause))
        extend(&words, "%.1f s %s", seconds_a_match(self, row), rate_unit(self));
    if (!is_won && (!is_goal_cause(row->cause) || row->cause == OWN_GOAL))
        name_commonest(&words, "", row->robots, robots, SS_TEAM_SIZE, row->count);
    if (row->cause != FROM_PENALTY)
        name_commonest(&words, is_goal_cause(row->cause) ? "from " : "", row->places,
                       is_won ? mirrored : zone_names, ZONES, row->count);
    return words;
}

phrase score_phrase(const diagnosis *self)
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

bool differs_clearly(estimate difference)
{
    return difference.low > 0 || difference.high < 0;
}

static void print_rows(const diagnosis *self, const diagnosis_row rows[TOPICS], const char *title)
{
    const diagnosis_row *ranked[TOPICS];
    int count = rank_rows(self, rows, ranked);
    printf("\n%s\n", title);
    if (count > 0)
        printf(" goals  %-23s what: who and where\n",
               has_rates(self) ? "times a match (95%)" : "times in all");
    else
        puts("  nothing was found");
    for (int i = 0; i < count; i++) {
        char cost[32];
        snprintf(cost, sizeof cost, "%s%.2f", is_lost_time(ranked[i]->cause) ? "~" : "",
                 row_cost(self, ranked[i]));
        phrase detail = row_detail(self, ranked[i]);
        printf("%6s  %-23s %s%s%s\n", ranked[i]->cause == FORFEIT ? "all" : cost,
               rate_phrase(row_rate(self, ranked[i])).text, topics[ranked[i]->cause].label,
               detail.text[0] ? ": " : "", detail.text);
    }
}

void print_diagnosis(const diagnosis *self, const char *source)
{
    printf("%s\n%s\n%s\n", plain(self->team).text, plain(source).text, score_phrase(self).text);
    print_rows(self, self->lost, "What costs it goals:");
    print_rows(self, self->won, "How it scores:");
}

static json_t *json_rate(json_t *object, estimate rate)
{
    json_object_update_new(
        object, json_pack("{sf so}", "per_match", rate.value, "interval", json_interval(rate)));
    return object;
}

static json_t *json_examples(const diagnosis_row *row)
{
    json_t *list = json_array();
    for (const example *item = row->examples; item < row->examples + row->example_count; item++)
        json_array_append_new(
            list, json_pack("{sI sO* ss sO sO sO?}", "match", (json_int_t)item->match, "recording",
                            json_object_get(item->origin, "recording"), "color",
                            colour_name(item->side), "cycle", json_object_get(item->found, "cycle"),
                            "robot", json_object_get(item->found, "robot"), "place",
                            json_object_get(item->found, "place")));
    return list;
}

static json_t *json_row(const diagnosis *self, const diagnosis_row *row)
{
    json_t *robots = json_array();
    json_t *places = json_object();
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        json_array_append_new(robots, json_integer(row->robots[i]));
    for (int i = 0; i < ZONES; i++)
        json_object_set_new(places, zone_names[i], json_integer(row->places[i]));
    json_t *object = json_rate(json_pack("{ss ss sI sf}", "name", topics[row->cause].name, "label",
                                         topics[row->cause].label, "count", (json_int_t)row->count,
                                         "goals_per_match", row_cost(self, row)),
                               row_rate(self, row));
    json_object_update_new(object, json_pack("{sf so so so}", "seconds_per_match",
                                             seconds_a_match(self, row), "robots", robots, "places",
                                             places, "moments", json_examples(row)));
    if (!has_rates(self))
        json_object_update_new(
            object, json_pack("{sn sn sn}", "per_match", "goals_per_match", "seconds_per_match"));
    return object;
}

static json_t *json_rows(const diagnosis *self, const diagnosis_row rows[TOPICS])
{
    const diagnosis_row *ranked[TOPICS];
    json_t *list = json_array();
    for (int i = 0, count = rank_rows(self, rows, ranked); i < count; i++)
        json_array_append_new(list, json_row(self, ranked[i]));
    return list;
}

json_t *json_diagnosis(const diagnosis *self)
{
    return json_pack("{si so sI sf sI sI so so sO}", "version", 1, "team", json_text(self->team),
                     "matches", (json_int_t)self->matches, "playing_time", self->played,
                     "goals_for", (json_int_t)goals_in(self->won), "goals_against",
                     (json_int_t)goals_in(self->lost), "costs", json_rows(self, self->lost),
                     "scores", json_rows(self, self->won), "shots", self->shots);
}

void print_differences(const diagnosis *new_one, const diagnosis *old_one)
{
    topic ranked[TOPICS];
    int count = rank_differences(new_one, old_one, ranked);
    if (count > 0)
        puts("\nWhat differs, in times a match; * marks more than chance:\n"
             "    new     old  difference (95%)            what");
    for (int i = 0; i < count; i++) {
        topic cause = ranked[i];
        estimate difference = rate_difference(new_one, old_one, cause);
        if (i < LARGEST_DIFFERENCES || i >= count - LARGEST_DIFFERENCES ||
            differs_clearly(difference))
            printf("%7.2f %7.2f  %-26s%c %s\n", row_rate(new_one, &new_one->lost[cause]).value,
                   row_rate(old_one, &old_one->lost[cause]).value, rate_phrase(difference).text,
                   differs_clearly(difference) ? '*' : ' ', topics[cause].label);
    }
}

json_t *json_differences(const diagnosis *new_one, const diagnosis *old_one)
{
    topic ranked[TOPICS];
    json_t *list = json_array();
    for (int i = 0, count = rank_differences(new_one, old_one, ranked); i < count; i++) {
        topic cause = ranked[i];
        json_array_append_new(
            list, json_rate(json_pack("{ss sf sf}", "name", topics[cause].name, "new",
                                      row_rate(new_one, &new_one->lost[cause]).value, "old",
                                      row_rate(old_one, &old_one->lost[cause]).value),
                            rate_difference(new_one, old_one, cause)));
    }
    return list;
}
