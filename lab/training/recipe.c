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
#define DEFENCES_SHARE 0.1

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
           strcasecmp(opponent->name, START_NETWORK) != 0 &&
           strcasecmp(opponent->name, PLAIN_DEFENCES) != 0;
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
        add_ingredient(&self->opponents, PLAIN_DEFENCES, DEFENCES_SHARE, NULL);
    }
    if (self->starts.count == 0)
        add_ingredient(&self->starts, MIXED_STARTS, 1, NULL);
}

static bool read_ingredient(ingredients *list, bool is_opponent, const ini_entry *entry,
                            error *problem)
{
    if (!entry->key)
        return add_ingredient(list, NULL, 1, problem);
    ingredient *latest = &list->items[list->count - 1];
    if (is_key(entry, "share"))
        latest->share = ini_number(entry, 1e-6, 1e6, problem);
    else if (is_opponent && is_key(entry, "wide"))
        latest->wide = ini_number(entry, 0, 1, problem);
    else if (!is_key(entry, "name"))
        refuse_key(entry, problem);
    else if (latest->name || !*entry->value)
        set_error(problem, "each [%s] needs one name", entry->section);
    else
        latest->name = format_text("%s", entry->value);
    return !failed(problem);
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

static bool read_setting(recipe *self, const ini_entry *entry, error *problem)
{
    bool of_game = same_text(entry->section, "game");
    int i = 0;
    while (i < COUNT_OF(numbers) &&
           !(same_text(entry->section, numbers[i].section) && is_key(entry, numbers[i].name)))
        i++;
    if (i < COUNT_OF(numbers))
        *number_in(self, i) = number_within(entry->key, entry->value, numbers[i].low,
                                            numbers[i].high, numbers[i].whole, problem);
    else if (of_game && is_key(entry, "rules"))
        self->rules = ini_choice(entry, rules_names, RULE_SETS, problem);
    else if (of_game && is_key(entry, "delay"))
        self->delay = ini_whole(entry, 0, SS_MAX_DELAY, problem);
    else if (of_game && is_key(entry, "noise"))
        self->noise = ini_truth(entry, problem);
    else
        refuse_key(entry, problem);
    return !failed(problem);
}

static bool read_entry(const ini_entry *entry, void *context, error *problem)
{
    static const char *const sections[] = {"opponent", "start",      "network",  "run",
                                           "game",     "curriculum", "learning", "gate"};
    recipe *self = context;
    if (!*entry->section)
        return is_key(entry, "version") ? check_ini_version(entry->value, RECIPE_VERSION, problem)
                                        : refuse_key(entry, problem);
    int section = find_name(entry->section, sections, COUNT_OF(sections), "section", problem);
    if (section == 0 || section == 1)
        return read_ingredient(section ? &self->starts : &self->opponents, !section, entry,
                               problem);
    if (section < 0 || !entry->key)
        return section >= 0;
    return section == 2 ? read_shape(self, entry, problem) : read_setting(self, entry, problem);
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
