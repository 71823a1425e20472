#include "diagnosis/review_json.h"

#include <string.h>

#include "recordings/clip.h"
#include "settings/json_fields.h"

enum {
    WORLD_NUMBERS = sizeof(ss_world) / sizeof(double),
    CYCLES_BEFORE = 150,
    CYCLES_AFTER = 60
};

static void add_to(json_t *number, long amount)
{
    json_integer_set(number, json_integer_value(number) + amount);
}

static json_t *json_zeros(int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_integer(0));
    return list;
}

static void count_moment(json_t *causes, const moment *found)
{
    const char *name = topics[found->cause].name;
    if (!json_object_get(causes, name))
        json_object_set_new(causes, name,
                            json_pack("{si si si so so}", "count", 0, "goals", 0, "cycles", 0,
                                      "robots", json_zeros(SS_TEAM_SIZE), "places",
                                      json_zeros(ZONES)));
    json_t *row = json_object_get(causes, name);
    add_to(json_object_get(row, "count"), 1);
    add_to(json_object_get(row, "goals"), found->goals);
    add_to(json_object_get(row, "cycles"), found->cycles);
    if (found->robot != SS_NO_ROBOT)
        add_to(json_array_get(json_object_get(row, "robots"), (size_t)found->robot), 1);
    if (ss_on_field(found->place))
        add_to(json_array_get(json_object_get(row, "places"), zone_of(found->place)), 1);
}

json_t *json_causes(const review *self)
{
    json_t *sides[2] = {json_object(), json_object()};
    for (int i = 0; i < self->moment_count; i++)
        count_moment(sides[self->moments[i].side], &self->moments[i]);
    return json_pack("{sI so so}", "cycles", (json_int_t)self->cycle + 1, "yellow", sides[YELLOW],
                     "blue", sides[BLUE]);
}

static json_t *json_start(const drill_start *start)
{
    if (!start)
        return NULL;
    double numbers[WORLD_NUMBERS];
    memcpy(numbers, &start->world, sizeof numbers);
    json_t *world = json_array();
    for (int i = 0; i < WORLD_NUMBERS; i++)
        json_array_append_new(world, json_real(finite_number(numbers[i]) ? numbers[i] : 1e3));
    return json_pack("{sI sb si sb so}", "cycle", (json_int_t)start->cycle, "is_restart",
                     start->is_restart, "restart", start->restart.kind, "ours", start->restart.ours,
                     "world", world);
}

bool stored_start(const json_t *found, drill_start *start)
{
    json_int_t cycle;
    int is_restart;
    int kind;
    int ours;
    json_t *world;
    if (json_unpack(json_object_get(found, "start"), "{sI sb si sb so}", "cycle", &cycle,
                    "is_restart", &is_restart, "restart", &kind, "ours", &ours, "world", &world))
        return false;
    double numbers[WORLD_NUMBERS];
    for (size_t i = 0; i < WORLD_NUMBERS; i++)
        numbers[i] = json_number_value(json_array_get(world, i));
    *start = (drill_start){(long)cycle, is_restart, {(ss_restart_kind)kind, ours}};
    memcpy(&start->world, numbers, sizeof numbers);
    start->restart.ball = start->world.ball.position;
    return true;
}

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
    if (robot != SS_NO_ROBOT)
        json_object_set_new(packed, "robot", json_integer(robot));
    return packed;
}

static json_t *json_moments(const review *self, colour side, int clips_each)
{
    json_t *list = json_array();
    int counts[TOPICS] = {0};
    /* Two rounds, since those that cost a goal come first. */
    for (int i = 0; i < 2 * self->moment_count; i++) {
        const moment *found = &self->moments[i % self->moment_count];
        if (found->side != side || (found->goals > 0) != (i < self->moment_count))
            continue;
        int order = counts[found->cause]++;
        json_array_append_new(
            list,
            json_pack("{si si si sI si so* so* so*}", "topic", found->cause, "goals", found->goals,
                      "order", order, "cycle", (json_int_t)found->cycle, "robot", found->robot,
                      "place",
                      ss_on_field(found->place) ? json_pack("[ff]", found->place.x, found->place.y)
                                                : NULL,
                      "start", order < MOST_STARTS ? json_start(found->start) : NULL, "clip",
                      order < clips_each ? json_excerpt(&self->play, found) : NULL));
    }
    return list;
}

json_t *json_evidence(const review *self, int clips_each)
{
    json_t *evidence = json_object();
    for (colour side = YELLOW; side <= BLUE; side++) {
        json_t *shots = json_array();
        for (int i = 0; i < self->shot_count; i++) {
            const shot *taken = &self->shots[i];
            if (taken->side == side && ss_on_field(taken->place))
                json_array_append_new(
                    shots, json_pack("[ffb]", taken->place.x, taken->place.y, taken->scored));
        }
        json_object_set_new(evidence, colour_name(side),
                            json_pack("{so so so}", "name", json_text(self->play.info.names[side]),
                                      "shots", shots, "moments",
                                      json_moments(self, side, clips_each)));
    }
    return evidence;
}
