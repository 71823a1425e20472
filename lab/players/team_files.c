#include "players/team_files.h"

#include <string.h>

#include "os/files.h"
#include "os/output.h"
#include "os/system.h"
#include "players/binary.h"
#include "text/hash.h"

team_files *team_files_new(char *folder)
{
    team_files *files = allocate(1, sizeof *files);
    files->folder = folder;
    return files;
}

void team_files_free(team_files *files)
{
    if (!files)
        return;
    for (int i = 0; i < files->count; i++) {
        free(files->items[i].name);
        free(files->items[i].bytes);
    }
    free(files->items);
    free(files->folder);
    free(files);
}

static uint64_t stamp_of(const team_files *files, const char *name)
{
    SCOPED_TEXT path = path_from(files->folder, name);
    path_facts facts;
    return examine_path(path, &facts) ? facts.stamp : 0;
}

bool hold_file(team_files *files, const char *name, error *problem)
{
    SCOPED_TEXT path = path_from(files->folder, name);
    held_file file = {.stamp = stamp_of(files, name)};
    if (!(file.bytes = read_file(path, LARGEST_MODULE, &file.size, problem)))
        return false;
    file.name = format_text("%s", name);
    APPEND(files->items, files->count, file);
    return true;
}

uint64_t team_files_hash(const team_files *files, int first)
{
    uint64_t sum = 0;
    for (const held_file *file = files->items + first; file < files->items + files->count; file++)
        sum += hash_bytes(hash_bytes(HASH_START, file->name, strlen(file->name)), file->bytes,
                          file->size);
    return sum;
}

const char *changed_file(const team_files *files)
{
    for (int i = 0; files && i < files->count; i++)
        if (stamp_of(files, files->items[i].name) != files->items[i].stamp)
            return files->items[i].name;
    return NULL;
}

bool restore_files(const team_files *files, const char *folder, error *problem)
{
    for (int i = 0; i < files->count && !failed(problem); i++) {
        SCOPED_TEXT path = path_from(folder, files->items[i].name);
        write_file(path, files->items[i].bytes, files->items[i].size, problem);
    }
    SCOPED(path_list) neighbours = list_folder(files->folder, "", "");
    for (int i = 0; i < neighbours.count && !failed(problem); i++) {
        SCOPED_TEXT path = path_from(folder, file_name(neighbours.paths[i]));
        link_file(neighbours.paths[i], path);
    }
    return !failed(problem);
}

void read_opened(const char *list, json_t *opened)
{
    FILE *file = fopen(list, "rb");
    for (json_t *line; file && (line = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL));
         json_decref(line))
        merge_opened(opened, line, &(error){0});
    if (file)
        fclose(file);
}

bool merge_opened(json_t *known, json_t *opened, error *problem)
{
    const char *name;
    json_t *now;
    void *next;
    json_object_foreach_safe(opened, next, name, now)
    {
        const json_t *before = json_object_get(known, name);
        if (json_is_null(before) || json_equal(before, now))
            json_object_del(opened, name);
        else if (before && !json_is_null(now))
            return FAIL(problem, "%s was not the same file in all matches", name);
        else
            json_object_set(known, name, now);
    }
    return true;
}

bool check_opened(const json_t *known, const team_files *files, error *problem)
{
    const char *name;
    json_t *before;
    json_object_foreach((json_t *)known, name, before)
    {
        SCOPED_TEXT path = path_from(files ? files->folder : "", name);
        if (json_is_string(before) &&
            strcmp(json_string_value(before), file_digest(path).text) != 0)
            return FAIL(problem, "%s has changed since these results were made", name);
    }
    return true;
}
