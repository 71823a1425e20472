#include "model_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "os/files.h"

enum {
    IN_A_LINE = 20
};

bool save_model(const model *learnt, const char *path, error *problem)
{
    char *draft = format_text("%s.new", path);
    FILE *file = fopen(draft, "wb");
    bool saved = file && fwrite(learnt, sizeof *learnt, 1, file) == 1;
    saved = file && fclose(file) == 0 && saved && rename(draft, path) == 0;
    free(draft);
    return saved || FAIL(problem, "%s: cannot be written", path);
}

bool load_model(model *learnt, const char *path, error *problem)
{
    size_t size = 0;
    char *bytes = read_file(path, sizeof *learnt, &size, problem);
    if (size == sizeof *learnt)
        memcpy(learnt, bytes, size);
    free(bytes);
    return size == sizeof *learnt || FAIL(problem, "%s: is no model of these networks", path);
}

void take_shipped_weights(model *learnt)
{
    for (long i = 0; i < STORED_WEIGHTS; i++)
        if (place_of_stored(i) >= 0)
            learnt->weights[place_of_stored(i)] = WEIGHT_UNIT * (float)ss_weights[i];
}

bool join_models(model *mean, char **paths, int count, error *problem)
{
    static model one;
    memset(mean, 0, sizeof *mean);
    for (int i = 0; i < count; i++) {
        if (!load_model(&one, paths[i], problem))
            return false;
        for (int j = 0; j < WEIGHTS; j++)
            mean->weights[j] += one.weights[j] / (float)count;
    }
    return true;
}

void print_weights(const model *learnt)
{
    printf("/* tools/train writes this file. */\n#include \"plan/networks.h\"\n\n"
           "/* clang-format off */\nconst int16_t ss_weights[STORED_WEIGHTS] = {");
    for (long i = 0; i < STORED_WEIGHTS; i++) {
        float weight =
            place_of_stored(i) < 0 ? 0 : learnt->weights[place_of_stored(i)] / WEIGHT_UNIT;
        printf("%s%ld,", i % IN_A_LINE ? "" : "\n",
               lrintf(fminf(fmaxf(weight, -INT16_MAX), INT16_MAX)));
    }
    printf("\n};\n");
}
