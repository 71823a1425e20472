#include "players/team_files.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/output.h"
#include "os/system.h"
#include "players/binary.h"
#include "text/hash.h"

team_files *team_files_new(char *folder)
{
    team_files *files = allocate(1, sizeof *files);
    *files = (team_files){.folder = folder, .users = 1};
    return files;
}

void team_files_free(team_files *files)
{
    if (!files || --files->users > 0)
        return;
    for (int i = 0; i < files->count; i++) {
        free(files->items[i].name);
        free(files->items[i].bytes);
    }
    free(files->items);
    free(files->folder);
    free(files);
}

const held_file *hold_file(team_files *files, const char *name, error *problem)
{
    char *path = format_text("%s%s", files->folder, name);
    held_file file = {.stamp = file_stamp(path)};
    file.bytes = read_file(path, LARGEST_MODULE, &file.size, problem);
    free(path);
    if (!file.bytes)
        return NULL;
    file.name = format_text("%s", name);
    APPEND(files->items, files->count, file);
    return &files->items[files->count - 1];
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
    const char *changed = NULL;
    for (int i = 0; files && i < files->count && !changed; i++) {
        char *path = format_text("%s%s", files->folder, files->items[i].name);
        changed = file_stamp(path) != files->items[i].stamp ? files->items[i].name : NULL;
        free(path);
    }
    return changed;
}

bool restore_files(const team_files *files, const char *scratch, error *problem)
{
    for (int i = 0; i < files->count && !failed(problem); i++) {
        char *path = format_text("%s/%s", scratch, files->items[i].name);
        write_file(path, files->items[i].bytes, files->items[i].size, problem);
        free(path);
    }
    path_list neighbours = list_folder(files->folder, "", "");
    for (int i = 0; i < neighbours.count && !failed(problem); i++) {
        char *path = format_text("%s/%s", scratch, file_name(neighbours.paths[i]));
        link_file(neighbours.paths[i], path);
        free(path);
    }
    path_list_free(&neighbours);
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
        bool is_absolute = name[0] == '/' || (name[0] && name[1] == ':');
        char *path = format_text("%s%s", is_absolute || !files ? "" : files->folder, name);
        bool same = !json_is_string(before) ||
                    strcmp(json_string_value(before), file_digest(path).text) == 0;
        free(path);
        if (!same)
            return FAIL(problem, "%s has changed since these results were made", name);
    }
    return true;
}
