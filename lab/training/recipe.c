#include "training/recipe.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "network/network.h"
#include "settings/ini_file.h"
#include "settings/names.h"
#include "text/text.h"

#define SELF_SHARE 0.35
#define START_SHARE 0.25

static const struct {
    const char *section, *name;
    size_t offset;
    double usual, low, high;
    bool whole;
} numbers[] = {
#define AS_ROW(section, name, ...) {#section, #name, offsetof(recipe, name), __VA_ARGS__},
    RECIPE_NUMBERS(AS_ROW)};

static const char *const shape_names[] = {"policy", "value"};

static double *number_in(const recipe *self, int index)
{
    return (double *)((char *)self + numbers[index].offset);
}

recipe usual_recipe(void)
{
    recipe made = {.rules = -1, .delay = -1, .noise = -1};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        *number_in(&made, i) = numbers[i].usual;
    return made;
}

bool is_team(const ingredient *opponent)
{
    return strcasecmp(opponent->name, SELF_PLAY) != 0 &&
           strcasecmp(opponent->name, START_NETWORK) != 0;
}

bool add_ingredient(ingredients *to, const char *name, double share, error *problem)
{
    if (to->count == MOST_INGREDIENTS)
        return FAIL(problem, "a run may have %d opponents, and as many starts", MOST_INGREDIENTS);
    to->items[to->count++] = (ingredient){name ? format_text("%s", name) : NULL, share, -1};
    return true;
}

void fill_in_recipe(recipe *self)
{
    if (self->opponents.count == 0) {
        add_ingredient(&self->opponents, SELF_PLAY, SELF_SHARE, NULL);
        if (!self->shapes->depth)
            add_ingredient(&self->opponents, START_NETWORK, START_SHARE, NULL);
    }
    if (self->starts.count == 0)
        add_ingredient(&self->starts, MIXED_STARTS, 1, NULL);
}

static bool read_within(const ini_entry *entry, double low, double high, bool whole, double *value,
                        error *problem)
{
    return (parse_number(entry->value, value, problem) && *value >= low && *value <= high &&
            (!whole || *value == floor(*value))) ||
           FAIL(problem, "%s must be %s from %g to %g, not '%s'", entry->key,
                whole ? "a whole number" : "a number", low, high, entry->value);
}

static bool read_ingredient(ingredients *list, bool is_opponent, const ini_entry *entry,
                            error *problem)
{
    static const char *const keys[] = {"name", "share", "wide"};
    if (!entry->key)
        return add_ingredient(list, NULL, 1, problem);
    ingredient *latest = &list->items[list->count - 1];
    int key = find_name(entry->key, keys, 2 + is_opponent, "key", problem);
    if (key == 0 && (latest->name || !*entry->value))
        return FAIL(problem, "each [%s] needs one name", entry->section);
    if (key == 0)
        latest->name = format_text("%s", entry->value);
    return key == 0 ||
           (key == 1 && read_within(entry, 1e-6, 1e6, false, &latest->share, problem)) ||
           (key == 2 && read_within(entry, 0, 1, false, &latest->wide, problem));
}

static bool read_shape(recipe *self, const ini_entry *entry, error *problem)
{
    int which = find_name(entry->key, shape_names, COUNT_OF(shape_names), "key", problem);
    if (which < 0)
        return false;
    mlp_shape shape = {1, {(1 + which) * INPUTS}};
    char *at = (char *)entry->value;
    while (*(at += strspn(at, " ,\t"))) {
        long width = strtol(at, &at, 10);
        if (width < 1 || width > WIDEST || shape.depth == MOST_LAYERS)
            return FAIL(problem,
                        "%s must list up to %d hidden layers of 1 to %d units, as in '128 96'",
                        entry->key, MOST_LAYERS - 1, WIDEST);
        shape.widths[shape.depth++] = (int)width;
    }
    shape.widths[shape.depth] = which ? 2 : ACTIONS;
    self->shapes[which] = shape;
    return true;
}

static bool read_number(recipe *self, const char *section, const ini_entry *entry, error *problem)
{
    const char *names[COUNT_OF(numbers) + 3] = {"rules", "delay", "noise"};
    int rows[COUNT_OF(names)] = {0};
    int words = strcmp(section, "game") == 0 ? 3 : 0;
    int count = words;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        rows[count] = i;
        names[count] = numbers[i].name;
        count += strcmp(numbers[i].section, section) == 0;
    }
    int key = find_name(entry->key, names, count, "key", problem);
    double delay = 0;
    if (key >= words)
        read_within(entry, numbers[rows[key]].low, numbers[rows[key]].high,
                    numbers[rows[key]].whole, number_in(self, rows[key]), problem);
    else if (key == 0)
        self->rules = find_name(entry->value, rules_names, RULE_SETS, "rules", problem);
    else if (key == 1 && read_within(entry, 0, SS_MAX_DELAY, true, &delay, problem))
        self->delay = (int)delay;
    else if (key == 2)
        self->noise = find_name(entry->value, (const char *[]){"no", "yes"}, 2, "answer", problem);
    return !failed(problem);
}

static bool read_entry(const ini_entry *entry, void *context, error *problem)
{
    static const char *const sections[] = {"opponent", "start",      "network",  "run",
                                           "game",     "curriculum", "learning", "gate"};
    recipe *self = context;
    if (!*entry->section)
        return !entry->key ||
               (find_name(entry->key, (const char *[]){"version"}, 1, "key", problem) == 0 &&
                check_ini_version(entry->value, RECIPE_VERSION, problem));
    int section = find_name(entry->section, sections, COUNT_OF(sections), "section", problem);
    if (section == 0 || section == 1)
        return read_ingredient(section ? &self->starts : &self->opponents, !section, entry,
                               problem);
    if (section < 0 || !entry->key)
        return section >= 0;
    return section == 2 ? read_shape(self, entry, problem)
                        : read_number(self, sections[section], entry, problem);
}

bool read_recipe(recipe *self, const char *path, error *problem)
{
    if (!read_ini(path, read_entry, self, problem))
        return false;
    for (int i = 0; i < MOST_INGREDIENTS; i++)
        if ((i < self->opponents.count && !self->opponents.items[i].name) ||
            (i < self->starts.count && !self->starts.items[i].name))
            return FAIL(problem, "%s: each [opponent] and [start] needs a name", path);
    if (!self->shapes[0].depth != !self->shapes[1].depth)
        return FAIL(problem, "%s: [network] needs both policy and value", path);
    for (int i = 0; i < self->opponents.count && self->shapes->depth; i++)
        if (strcasecmp(self->opponents.items[i].name, START_NETWORK) == 0)
            return FAIL(problem, "%s: a run from random weights has no opponent '%s'", path,
                        START_NETWORK);
    return (int)self->games % LANES == 0 ||
           FAIL(problem, "%s: games must be a multiple of %d", path, LANES);
}

char *recipe_text(const recipe *self)
{
    char *text = format_text("version = %d\n", RECIPE_VERSION);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        bool opens = i == 0 || strcmp(numbers[i].section, numbers[i - 1].section) != 0;
        if (opens)
            append_text(&text, format_text("\n[%s]\n", numbers[i].section));
        if (opens && strcmp(numbers[i].section, "game") == 0)
            append_text(&text, format_text("rules = %s\nnoise = %s\n", rules_names[self->rules],
                                           self->noise ? "yes" : "no"));
        if (opens && strcmp(numbers[i].section, "game") == 0 && self->delay >= 0)
            append_text(&text, format_text("delay = %d\n", self->delay));
        append_text(&text, format_text("%s = %.15g\n", numbers[i].name, *number_in(self, i)));
    }
    for (int which = 0; which < 2 && self->shapes->depth; which++) {
        append_text(&text, format_text("%s%s =", which ? "" : "\n[network]\n", shape_names[which]));
        for (int i = 1; i < self->shapes[which].depth; i++)
            append_text(&text, format_text(" %d", self->shapes[which].widths[i]));
        append_text(&text, format_text("\n"));
    }
    for (const ingredient *each = self->opponents.items;
         each < self->opponents.items + self->opponents.count; each++)
        append_text(&text, format_text("\n[opponent]\nname = %s\nshare = %.15g\nwide = %.15g\n",
                                       plain(each->name).text, each->share, each->wide));
    for (const ingredient *each = self->starts.items;
         each < self->starts.items + self->starts.count; each++)
        append_text(&text, format_text("\n[start]\nname = %s\nshare = %.15g\n",
                                       plain(each->name).text, each->share));
    return text;
}

void recipe_free(recipe *self)
{
    for (int i = 0; i < MOST_INGREDIENTS; i++) {
        free(self->opponents.items[i].name);
        free(self->starts.items[i].name);
    }
}
