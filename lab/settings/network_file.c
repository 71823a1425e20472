#include "settings/network_file.h"

#include <string.h>

#include "os/files.h"
#include "os/output.h"
#include "text/text.h"

bool load_network_file(const char *path, ss_network *file, error *problem)
{
    *file = (ss_network){0};
    file->bytes = read_file(path, LARGEST_NETWORK_FILE, &file->size, problem);
    return file->bytes &&
           (ss_network_check(file) || FAIL(problem, "%s: %s", path, plain(file->fault).text));
}

bool save_network_file(const char *path, const ss_network *file, error *problem)
{
    output out;
    if (!output_open(&out, path, NETWORK_FILE, problem))
        return false;
    fwrite(file->bytes, 1, file->size, out.file);
    return output_commit(&out, problem);
}

static void put_number(unsigned char **to, uint32_t number, int size)
{
    for (int i = 0; i < size; i++)
        *(*to)++ = (unsigned char)(number >> 8 * i);
}

static void put_text(unsigned char **to, const char *text, size_t size)
{
    put_number(to, (uint32_t)size, 4);
    *to = (unsigned char *)memcpy(*to, text, size) + size;
}

static void put_mlp(unsigned char **to, const mlp *net)
{
    const int *widths = net->shape.widths;
    put_number(to, (uint32_t)net->shape.depth, 4);
    for (int i = 0; i <= net->shape.depth; i++)
        put_number(to, (uint32_t)widths[i], 4);
    for (int i = 0; i < net->shape.depth; i++) {
        for (int unit = 0; unit < widths[i + 1]; unit++)
            for (int input = 0; input < widths[i]; input++)
                put_number(to, (uint16_t)*weight_of(&net->layers[i], unit, input), 2);
        for (int unit = 0; unit < widths[i + 1]; unit++)
            put_number(to, (uint16_t)net->layers[i].biases[unit], 2);
    }
}

ss_network file_of_network(const network *trained, const char *recipe)
{
    char actions[ACTIONS * 32];
    size_t length = 0;
    for (int i = 0; i < ACTIONS; i++)
        length += (size_t)sprintf(actions + length, "%s ", ss_action_name(i));
    unsigned char *bytes = allocate(LARGEST_NETWORK_FILE + strlen(recipe), 1);
    unsigned char *at = bytes + sprintf((char *)bytes, NETWORK_MAGIC);
    put_number(&at, NETWORK_VERSION, 4);
    unsigned char *size_at = at;
    at += 4;
    put_text(&at, ss_input_names, strlen(ss_input_names) - 1);
    put_text(&at, actions, length - 1);
    put_text(&at, recipe, strlen(recipe));
    put_mlp(&at, &trained->policy);
    put_mlp(&at, &trained->value);
    size_t size = (size_t)(at - bytes);
    put_number(&size_at, (uint32_t)size + 4, 4);
    put_number(&at, ss_adler32(bytes, size), 4);
    return (ss_network){bytes, size + 4};
}
