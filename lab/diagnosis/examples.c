/* The moments that a diagnosis keeps of each row, with their clips, and its map of shots. */
#include "diagnosis/diagnosis.h"

enum {
    CLIPS_IN_A_ROW = 6,
    EXAMPLES_IN_A_ROW = 100,
    MOST_STARTS = 20, /* That a match gives for one row. */
    MOST_MAPPED_SHOTS = 3000,
    CYCLES_BEFORE = 150,
    CYCLES_AFTER = 60
};

/* The moment is marked, and the clip plays up to the mark. Lost time is marked a while in. */
static json_t *json_excerpt(const clip *play, const moment *found)
{
    long marked = found->cycle;
    if (found->cause != SLOW_CYCLES)
        marked += (long)lesser((double)found->cycles, CYCLES_BEFORE - CYCLES_AFTER);
    if (marked > play->count)
        return NULL;
    long first = marked;
    while (
        first > 0 && marked - first < CYCLES_BEFORE &&
        (first == play->count || !play->cycles[first].restarted || found->cause == FOUL_BYSTANDER))
        first--;
    json_t *packed = clip_pack(play, first, marked + CYCLES_AFTER);
    int robot =
        found->robot == SS_NO_ROBOT ? SS_NO_ROBOT : found->robot + (int)found->side * SS_TEAM_SIZE;
    add_note(json_object_get(packed, "events"), marked, robot, topics[found->cause].label);
    return packed;
}

static bool comes_before(const example *one, const example *other)
{
    if ((one->found.goals > 0) != (other->found.goals > 0))
        return one->found.goals > 0;
    return one->order != other->order ? one->order < other->order : one->match < other->match;
}

void drop_examples(diagnosis_row *row, int kept)
{
    while (row->example_count > kept) {
        example *last = &row->examples[--row->example_count];
        json_decref(last->clip);
        json_decref(last->origin);
    }
}

/* An example only ever moves down its row, so one that ends with a clip began with it. */
static void add_example(diagnosis_row *row, example added, const clip *play)
{
    added.found.start.exists &= added.order < MOST_STARTS;
    APPEND(row->examples, row->example_count, added);
    int at = row->example_count - 1;
    for (; at > 0 && comes_before(&added, &row->examples[at - 1]); at--)
        row->examples[at] = row->examples[at - 1];
    added.clip = at < CLIPS_IN_A_ROW ? json_excerpt(play, &added.found) : NULL;
    row->examples[at] = added;
    if (row->example_count > CLIPS_IN_A_ROW) {
        json_decref(row->examples[CLIPS_IN_A_ROW].clip);
        row->examples[CLIPS_IN_A_ROW].clip = NULL;
    }
    drop_examples(row, EXAMPLES_IN_A_ROW);
}

void diagnosis_illustrate(diagnosis *self, const review *notes, colour side, long match,
                          json_t *origin)
{
    self->illustrated++;
    int counts[2][TOPICS] = {{0}};
    /* Two rounds, since those that cost a goal come first. */
    for (int i = 0; i < 2 * notes->moment_count; i++) {
        const moment *found = &notes->moments[i % notes->moment_count];
        if ((found->goals > 0) == (i < notes->moment_count) &&
            (found->side == side || is_goal_cause(found->cause)))
            add_example(
                &(found->side == side ? self->lost : self->won)[found->cause],
                (example){*found, match, counts[found->side][found->cause]++, json_incref(origin)},
                &notes->play);
    }
    if (json_array_size(self->shots) >= MOST_MAPPED_SHOTS)
        return;
    self->mapped_matches++;
    for (int i = 0; i < notes->shot_count; i++) {
        const shot *taken = &notes->shots[i];
        ss_vec place = taken->side == side ? taken->place : turned(taken->place);
        if (ss_on_field(place))
            json_array_append_new(self->shots, json_pack("[ffii]", round(10 * place.x) / 10,
                                                         round(10 * place.y) / 10,
                                                         taken->side == side, taken->scored));
    }
}
