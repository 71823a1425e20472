#include "diagnosis/diagnosis.h"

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

void diagnosis_free(diagnosis *self)
{
    if (!self)
        return;
    for (topic cause = 0; cause < TOPICS; cause++) {
        drop_examples(&self->lost[cause], 0);
        drop_examples(&self->won[cause], 0);
        free(self->lost[cause].examples);
        free(self->won[cause].examples);
    }
    json_decref(self->shots);
    json_decref(self->seen);
    free(self->team);
    free(self);
}

json_t *json_counts(const long *counts, int size)
{
    json_t *list = json_array();
    for (int i = 0; i < size; i++)
        json_array_append_new(list, json_integer(counts[i]));
    return list;
}

static json_t *json_side(const review *notes, colour side)
{
    diagnosis_row rows[TOPICS] = {0};
    json_t *causes = json_object();
    for (int i = 0; i < notes->moment_count; i++) {
        const moment *found = &notes->moments[i];
        diagnosis_row *row = &rows[found->cause];
        if (found->side != side)
            continue;
        row->count++;
        row->goals += found->goals;
        row->cycles += (double)found->cycles;
        if (found->robot != SS_NO_ROBOT)
            row->robots[found->robot]++;
        row->places[zone_of(found->place)] += ss_on_field(found->place);
    }
    for (const diagnosis_row *row = rows; row < rows + TOPICS; row++)
        if (row->count > 0)
            json_object_set_new(causes, topics[row - rows].name,
                                json_pack("{si si si so so}", "count", (int)row->count, "goals",
                                          (int)row->goals, "cycles", (int)row->cycles, "robots",
                                          json_counts(row->robots, SS_TEAM_SIZE), "places",
                                          json_counts(row->places, ZONES)));
    return causes;
}

json_t *json_causes(const review *notes)
{
    return json_pack("{sI so so}", "cycles", (json_int_t)notes->cycle + 1, "yellow",
                     json_side(notes, YELLOW), "blue", json_side(notes, BLUE));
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
    return add_context(problem, "in its causes");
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

static int rank(ranking *order, int count, topic ranked[TOPICS])
{
    qsort(order, (size_t)count, sizeof *order, by_cost);
    for (int i = 0; i < count; i++)
        ranked[i] = order[i].cause;
    return count;
}

int rank_rows(const diagnosis *self, const diagnosis_row rows[TOPICS], const diagnosis_row *beside,
              topic ranked[TOPICS])
{
    ranking order[TOPICS];
    int count = 0;
    for (topic cause = 0; cause < TOPICS && (rows == self->lost || is_goal_cause(cause)); cause++)
        if (rows[cause].count > 0 || (beside && beside[cause].count > 0))
            order[count++] =
                (ranking){cause, row_cost(self, &rows[cause]), (double)rows[cause].count};
    return rank(order, count, ranked);
}

int rank_differences(const diagnosis *self, const diagnosis *other, topic ranked[TOPICS])
{
    ranking order[TOPICS];
    int count = 0;
    for (topic cause = 0; cause < TOPICS && has_rates(self) && has_rates(other); cause++) {
        const diagnosis_row *own = &self->lost[cause];
        const diagnosis_row *beside = &other->lost[cause];
        if (own->count + beside->count > 0)
            order[count++] = (ranking){cause, row_cost(self, own) - row_cost(other, beside),
                                       row_rate(self, own).value - row_rate(other, beside).value};
    }
    return rank(order, count, ranked);
}
