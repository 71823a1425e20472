#include "training/checkpoint.h"

#include "os/files.h"
#include "os/output.h"
#include "text/hash.h"

static uint64_t checksum_of(const training *run)
{
    return hash_bytes(hash_bytes(HASH_START, &run->progress, sizeof run->progress),
                      run->learner.weights, 3 * (size_t)run->learner.size * sizeof(float));
}

bool save_checkpoint(const training *run, error *problem)
{
    output out;
    uint64_t checksum = checksum_of(run);
    if (!output_open(&out, run->checkpoint, NULL, problem))
        return false;
    json_dumpf(run->inputs, out.file, JSON_COMPACT);
    fputc('\n', out.file);
    fwrite(&run->progress, sizeof run->progress, 1, out.file);
    fwrite(run->learner.weights, sizeof(float), 3 * (size_t)run->learner.size, out.file);
    fwrite(&checksum, sizeof checksum, 1, out.file);
    return output_commit(&out, problem);
}

static const char *first_change(json_t *now, json_t *stored)
{
    const char *key;
    json_t *value;
    json_object_foreach(now, key,
                        value) if (!json_equal(value, json_object_get(stored, key))) return key;
    return NULL;
}

bool load_checkpoint(training *run, error *problem)
{
    FILE *file = open_input(run->checkpoint, problem);
    if (!file)
        return false;
    json_auto_t *stored = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
    const char *change = json_is_object(stored) ? first_change(run->inputs, stored) : NULL;
    size_t count = 3 * (size_t)run->learner.size;
    uint64_t checksum;
    if (change)
        set_error(problem,
                  "%s: is of a run in which %s was different. Give the same inputs to go on, or "
                  "remove that file to start again",
                  run->checkpoint, change);
    else if (!stored || fgetc(file) != '\n' ||
             fread(&run->progress, sizeof run->progress, 1, file) != 1 ||
             fread(run->learner.weights, sizeof(float), count, file) != count ||
             fread(&checksum, sizeof checksum, 1, file) != 1 || checksum != checksum_of(run))
        set_error(problem, "%s: is damaged, or is no checkpoint. Remove it to start again",
                  run->checkpoint);
    fclose(file);
    return !failed(problem);
}
