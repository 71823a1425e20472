#include "network/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const unsigned char default_bytes[] = {
#include "default_network.h"
};

ss_network ss_default_network(void)
{
    return (ss_network){default_bytes, sizeof default_bytes};
}

typedef struct reader {
    const unsigned char *at, *end;
    ss_network *file;
} reader;

/* Where each of a file's inputs, or of its actions, is among today's. */
typedef struct name_map {
    int count;
    int places[INPUTS + ACTIONS];
} name_map;

/* Only the first fault is kept. */
static bool refuse(reader *from, const char *cause)
{
    if (!from->file->fault[0])
        snprintf(from->file->fault, sizeof from->file->fault, "%s", cause);
    return false;
}

static const unsigned char *take(reader *from, size_t size)
{
    if (size > (size_t)(from->end - from->at))
        refuse(from, "its parts are longer than the file");
    if (from->file->fault[0])
        return NULL;
    from->at += size;
    return from->at - size;
}

static uint32_t number_at(const unsigned char *at)
{
    return at ? at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24 : 0;
}

static int16_t weight_at(const unsigned char *numbers, ptrdiff_t index)
{
    return (int16_t)(numbers[2 * index] | numbers[2 * index + 1] << 8);
}

static const char *take_text(reader *from, size_t *size)
{
    *size = number_at(take(from, 4));
    const char *text = (const char *)take(from, *size);
    *size = text ? *size : 0;
    return text ? text : "";
}

uint32_t ss_adler32(const unsigned char *bytes, size_t size)
{
    uint64_t sum = 1;
    uint64_t sum_of_sums = 0;
    for (size_t i = 0; i < size; i++)
        sum_of_sums += sum += bytes[i];
    return (uint32_t)(sum_of_sums % 65521 << 16 | sum % 65521);
}

static bool open_file(reader *from)
{
    size_t size = from->file->size;
    size_t magic = strlen(NETWORK_MAGIC);
    if (size < 4 || memcmp(from->at, NETWORK_MAGIC, 4) != 0)
        return refuse(from, "it is not a network file");
    if (size > LARGEST_NETWORK_FILE)
        return refuse(from, "it is larger than the 8 MB that a network may have");
    if (size >= magic && memcmp(from->at, NETWORK_MAGIC, magic) != 0)
        return refuse(from, "it is damaged: it was copied as text, which changed its line ends");
    if (size < magic + 12 || size < number_at(from->at + magic + 4))
        return refuse(from, "it is damaged: it is cut short");
    if (number_at(from->at + magic) > NETWORK_VERSION)
        return refuse(from, "its version is of a later release; update simurosot");
    from->end -= 4;
    if (ss_adler32(from->at, size - 4) != number_at(from->end))
        return refuse(from, "it is damaged: its checksum is wrong");
    from->at += magic + 8;
    return true;
}

static int find_input(const char *name, size_t length)
{
    const char *known = ss_input_names;
    for (int i = 0; i < INPUTS; i++) {
        size_t own = (size_t)(strchr(known, ' ') - known);
        if (own == length && memcmp(known, name, length) == 0)
            return i;
        known += own + 1;
    }
    return -1;
}

static int find_action(const char *name, size_t length)
{
    for (int i = 0; i < ACTIONS; i++)
        if (strlen(ss_action_name(i)) == length && memcmp(ss_action_name(i), name, length) == 0)
            return i;
    return -1;
}

static void take_names(reader *from, const char *kind, int find(const char *, size_t),
                       name_map *map)
{
    bool taken[COUNT_OF(map->places)] = {false};
    size_t size;
    const char *names = take_text(from, &size);
    map->count = 0;
    for (size_t at = 0, length; at < size; at += length + 1) {
        for (length = 0; at + length < size && names[at + length] != ' ';)
            length++;
        int place = find(names + at, length);
        if (place < 0 || taken[place]) {
            snprintf(from->file->fault, sizeof from->file->fault, "it has the %s '%.*s'%s", kind,
                     (int)lesser((double)length, 40), names + at,
                     place < 0 ? ", which this release does not know" : " twice");
            return;
        }
        taken[place] = true;
        map->places[map->count++] = place;
    }
}

/* Gives its weights, after which the reader stands. */
static const unsigned char *take_shape(reader *from, int inputs, int outputs, mlp_shape *shape)
{
    *shape = (mlp_shape){(int)lesser(number_at(take(from, 4)), MOST_LAYERS + 1)};
    if (shape->depth < 1 || shape->depth > MOST_LAYERS) {
        refuse(from, "a network must have 1 to 6 layers");
        return NULL;
    }
    size_t count = 0;
    for (int i = 0; i <= shape->depth; i++) {
        shape->widths[i] = (int)lesser(number_at(take(from, 4)), WIDEST + 1);
        if (shape->widths[i] < 1 || shape->widths[i] > WIDEST)
            refuse(from, "a layer must have 1 to 512 units");
        count += i > 0 ? (size_t)(shape->widths[i - 1] + 1) * (size_t)shape->widths[i] : 0;
    }
    if (shape->widths[0] != inputs || shape->widths[shape->depth] != outputs)
        refuse(from, "its sizes do not fit its inputs and actions");
    return take(from, 2 * count);
}

/* An input that the file lacks has no weight, and an action that it lacks has the lowest logit. */
static void fill(const mlp *net, const mlp_shape *stored, const unsigned char *numbers,
                 const name_map *inputs, const name_map *actions)
{
    for (int i = 0; i < stored->depth; i++) {
        const layer *to = &net->layers[i];
        ptrdiff_t width = stored->widths[i];
        ptrdiff_t height = stored->widths[i + 1];
        const int *outputs = actions && i == stored->depth - 1 ? actions->places : NULL;
        ptrdiff_t columns[WIDEST];
        for (int j = 0; j < width; j++) {
            int input = i > 0 ? j : j / inputs->count * INPUTS + inputs->places[j % inputs->count];
            columns[j] = weight_of(to, 0, input) - to->weights;
        }
        for (int action = 0; action < ACTIONS && outputs; action++)
            to->biases[action] = INT16_MIN;
        for (int row = 0; row < height; row++) {
            int output = outputs ? outputs[row] : row;
            int16_t *weights = weight_of(to, output, 0);
            for (int j = 0; j < width; j++)
                weights[columns[j]] = weight_at(numbers, row * width + j);
            to->biases[output] = weight_at(numbers, height * width + row);
        }
        numbers += 2 * height * (width + 1);
    }
}

network *ss_network_read(ss_network *file)
{
    reader from = {file->bytes, (const unsigned char *)file->bytes + file->size, file};
    name_map inputs;
    name_map actions;
    mlp_shape stored[2];
    size_t recipe_size;
    file->fault[0] = '\0';
    if (!open_file(&from))
        return NULL;
    take_names(&from, "input", find_input, &inputs);
    take_names(&from, "action", find_action, &actions);
    const char *recipe = take_text(&from, &recipe_size);
    const unsigned char *policy = take_shape(&from, inputs.count, actions.count, &stored[0]);
    const unsigned char *value = take_shape(&from, 2 * inputs.count, 2, &stored[1]);
    if (!policy || !value || (from.at != from.end && !refuse(&from, "it has bytes after its end")))
        return NULL;

    mlp_shape shapes[2] = {stored[0], stored[1]};
    shapes[0].widths[0] = INPUTS;
    shapes[0].widths[shapes[0].depth] = ACTIONS;
    shapes[1].widths[0] = 2 * INPUTS;
    network *made = ss_network_new(&shapes[0], &shapes[1]);
    if (!made) {
        refuse(&from, "there is no memory for it");
        return NULL;
    }
    fill(&made->policy, &stored[0], policy, &inputs, &actions);
    fill(&made->value, &stored[1], value, &inputs, NULL);
    made->recipe = recipe;
    made->recipe_size = recipe_size;
    return made;
}

network *ss_network_for(ss_network *file)
{
    ss_network usual = ss_default_network();
    network *own = file ? ss_network_read(file) : NULL;
    if (file)
        file->read = true;
    return own ? own : ss_network_read(&usual);
}

bool ss_network_check(ss_network *file)
{
    free(ss_network_read(file));
    return !file->fault[0];
}
