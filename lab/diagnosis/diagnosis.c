#include "diagnosis/diagnosis.h"

#include <stdlib.h>

#include "settings/json_fields.h"

#define FIELD_ROBOTS (SS_TEAM_SIZE - 1)
#define LEAST_PLAY 0.25 /* Of a match, for a rate. */
#define LEAST_SAMPLE 0.1

diagnosis *diagnosis_new(const char *team, ss_rules rules)
{
    diagnosis *self = allocate(1, sizeof *self);
    self->team = format_text("%s", team);
    self->rules = rules;
    self->shots = json_array();
    for (topic cause = 0; cause < TOPICS; cause++)
        self->lost[cause].cause = self->won[cause].cause = cause;
    return self;
}

static void drop_examples(diagnosis_row *row, int kept)
{
    while (row->example_count > kept) {
        example *last = &row->examples[--row->example_count];
        json_decref(last->found);
        json_decref(last->origin);
    }
}

void diagnosis_free(diagnosis *self)
{
    if (!self)
        return;
    for (topic cause = 0; cause < TOPICS; cause++) {
        drop_examples(&self->lost[cause], 0);
        drop_examples(&self->won[cause], 0);
    }
    json_decref(self->shots);
    json_decref(self->seen);
    free(self->team);
    free(self);
}

static void add_each(long *totals, size_t count, const json_t *list)
{
    for (size_t i = 0; i < count; i++)
        totals[i] += (long)ss_clamp(json_number_value(json_array_get(list, i)), 0, INT16_MAX);
}

static void count_side(diagnosis_row rows[TOPICS], const json_t *causes, double length,
                       error *problem)
{
    for (topic cause = 0; cause < TOPICS; cause++) {
        const json_t *counts = json_object_get(causes, topics[cause].name);
        diagnosis_row *row = &rows[cause];
        if (!counts)
            continue;
        long count = (long)stored_whole(counts, "count", 0, INT32_MAX, problem);
        row->count += count;
        row->squares += length > 0 ? square((double)count) / length : 0;
        row->goals += (long)stored_whole(counts, "goals", 0, INT32_MAX, problem);
        row->cycles += (double)stored_whole(counts, "cycles", 0, INT32_MAX, problem);
        add_each(row->robots, SS_TEAM_SIZE, json_object_get(counts, "robots"));
        add_each(row->places, ZONES, json_object_get(counts, "places"));
    }
}

bool diagnosis_count(diagnosis *self, const json_t *causes, colour side, uint64_t hash,
                     double length, error *problem)
{
    if (length >= LEAST_SAMPLE) {
        is_repeat(&self->seen, hash + side);
        self->samples++;
    }
    self->played += length;
    self->matches++;
    self->cycles += (double)stored_whole(causes, "cycles", 0, INT32_MAX, problem);
    count_side(self->lost, json_object_get(causes, colour_name(side)), length, problem);
    count_side(self->won, json_object_get(causes, colour_name(other_side(side))), length, problem);
    return !failed(problem) || FAIL(problem, "in its causes: %s", problem->text);
}

static bool comes_before(const example *one, const example *other)
{
    if (one->cost_a_goal != other->cost_a_goal)
        return one->cost_a_goal;
    return one->order != other->order ? one->order < other->order : one->match < other->match;
}

static void add_example(diagnosis_row *row, example added)
{
    int at = row->example_count++;
    for (; at > 0 && comes_before(&added, &row->examples[at - 1]); at--)
        row->examples[at] = row->examples[at - 1];
    row->examples[at] = added;
    for (int i = CLIPS_IN_A_ROW; i < row->example_count; i++)
        json_object_del(row->examples[i].found, "clip");
    drop_examples(row, EXAMPLES_IN_A_ROW);
}

static void add_examples(diagnosis_row rows[TOPICS], const json_t *evidence, example common)
{
    const json_t *moments =
        json_object_get(json_object_get(evidence, colour_name(common.side)), "moments");
    for (size_t i = 0; i < json_array_size(moments); i++) {
        common.found = json_copy(json_array_get(moments, i));
        common.order = (int)json_integer_value(json_object_get(common.found, "order"));
        common.cost_a_goal = json_integer_value(json_object_get(common.found, "goals")) > 0;
        json_incref(common.origin);
        add_example(&rows[json_integer_value(json_object_get(common.found, "topic"))], common);
    }
}

static void add_shots(diagnosis *self, const json_t *evidence, colour side, bool ours)
{
    const json_t *shots = json_object_get(json_object_get(evidence, colour_name(side)), "shots");
    for (size_t i = 0; i < json_array_size(shots); i++) {
        ss_vec place;
        int scored;
        json_unpack(json_array_get(shots, i), "[FFb]", &place.x, &place.y, &scored);
        place = ours ? place : turned(place);
        json_array_append_new(self->shots, json_pack("[ffii]", round(10 * place.x) / 10,
                                                     round(10 * place.y) / 10, ours, scored));
    }
}

void diagnosis_illustrate(diagnosis *self, const json_t *evidence, colour side, long match,
                          json_t *origin)
{
    self->illustrated++;
    add_examples(self->lost, evidence, (example){.match = match, .side = side, origin});
    add_examples(self->won, evidence, (example){.match = match, .side = other_side(side), origin});
    if (json_array_size(self->shots) >= MOST_MAPPED_SHOTS)
        return;
    self->mapped_matches++;
    add_shots(self, evidence, side, true);
    add_shots(self, evidence, other_side(side), false);
}

static void link_row(diagnosis_row *row, long match, const char *path)
{
    for (int i = 0; i < row->example_count; i++)
        if (row->examples[i].match == match)
            json_object_set_new(row->examples[i].origin, "recording", json_text(path));
}

void diagnosis_link(diagnosis *self, long match, const char *path)
{
    for (topic cause = 0; cause < TOPICS; cause++) {
        link_row(&self->lost[cause], match, path);
        link_row(&self->won[cause], match, path);
    }
}

bool has_rates(const diagnosis *self)
{
    return self->played >= LEAST_PLAY;
}

double per_match(const diagnosis *self, double total)
{
    return has_rates(self) ? total / self->played : total;
}

estimate row_rate(const diagnosis *self, const diagnosis_row *row)
{
    double count = (double)row->count;
    if (!has_rates(self) || self->samples == 0)
        return (estimate){per_match(self, count), NAN, NAN};
    if (row->cause == FORFEIT) /* It is what makes a match short. */
        return mean_count_of(count, count, (double)self->matches);
    double distinct = (double)json_object_size(self->seen);
    double share = distinct / (double)self->samples;
    double length = self->played / (double)self->samples;
    estimate each = mean_count_of(share * count, share * length * row->squares, distinct);
    return (estimate){each.value / length, each.low / length, each.high / length};
}

long goals_in(const diagnosis_row rows[TOPICS])
{
    long goals = 0;
    for (topic cause = 0; is_goal_cause(cause); cause++)
        goals += rows[cause].count;
    return goals;
}

/* A robot that is out of play for a whole match is taken to cost its share of all the goals. */
double row_cost(const diagnosis *self, const diagnosis_row *row)
{
    if (!is_lost_time(row->cause))
        return per_match(self, (double)row->goals);
    double at_stake =
        greater(1, per_match(self, (double)(goals_in(self->lost) + goals_in(self->won))));
    double share = row->cycles / greater(1, self->cycles);
    return at_stake * share / (row->cause >= BALL_HELD ? 1 : FIELD_ROBOTS);
}

estimate rate_difference(const diagnosis *self, const diagnosis *other, topic cause)
{
    return difference_of(row_rate(self, &self->lost[cause]), row_rate(other, &other->lost[cause]));
}

typedef struct ranking {
    topic cause;
    double cost, rate;
} ranking;

static int by_cost(const void *one, const void *other)
{
    const ranking *a = one;
    const ranking *b = other;
    if ((a->cause == FORFEIT) != (b->cause == FORFEIT))
        return a->cause == FORFEIT ? -1 : 1;
    if (a->cost != b->cost)
        return a->cost > b->cost ? -1 : 1;
    if (a->rate != b->rate)
        return a->rate > b->rate ? -1 : 1;
    return (int)a->cause - (int)b->cause;
}

int rank_rows(const diagnosis *self, const diagnosis_row rows[TOPICS],
              const diagnosis_row *ranked[TOPICS])
{
    ranking order[TOPICS];
    int count = 0;
    for (topic cause = 0; cause < TOPICS; cause++)
        if (rows[cause].count > 0 && (rows == self->lost || is_goal_cause(cause)))
            order[count++] =
                (ranking){cause, row_cost(self, &rows[cause]), (double)rows[cause].count};
    qsort(order, (size_t)count, sizeof *order, by_cost);
    for (int i = 0; i < count; i++)
        ranked[i] = &rows[order[i].cause];
    return count;
}

int rank_differences(const diagnosis *self, const diagnosis *other, topic ranked[TOPICS])
{
    ranking order[TOPICS];
    int count = 0;
    for (topic cause = 0; cause < TOPICS && has_rates(self) && has_rates(other); cause++)
        if (self->lost[cause].count + other->lost[cause].count > 0)
            order[count++] = (ranking){
                cause, row_cost(self, &self->lost[cause]) - row_cost(other, &other->lost[cause]),
                rate_difference(self, other, cause).value};
    qsort(order, (size_t)count, sizeof *order, by_cost);
    for (int i = 0; i < count; i++)
        ranked[i] = order[i].cause;
    return count;
}
