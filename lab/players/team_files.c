#include "players/team_files.h"

#include <stdlib.h>
#include <string.h>

#include "formats/binary.h"
#include "os/files.h"
#include "os/hash.h"
#include "os/mirror.h"
#include "os/system.h"

team_files *team_files_new(const char *folder)
{
    team_files *files = allocate(1, sizeof *files);
    *files = (team_files){.folder = format_text("%s", folder), .users = 1};
    return files;
}

team_files *team_files_share(team_files *files)
{
    if (files)
        files->users++;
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

bool is_absolute(const char *name)
{
    return *name &&
           (strchr(PATH_SEPARATORS, name[0]) || (name[1] == ':' && strchr(PATH_SEPARATORS, ':')));
}

char *team_file_path(const team_files *files, const char *name)
{
    if (is_absolute(name))
        return format_text("%s", name);
    return format_text("%s%s%s", files->folder, *file_name(files->folder) ? "/" : "", name);
}

const held_file *hold_file(team_files *files, const char *name, error *problem)
{
    char *path = team_file_path(files, name);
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

static bool has_changed(const team_files *files, const held_file *file)
{
    char *path = team_file_path(files, file->name);
    bool changed = file_stamp(path) != file->stamp;
    free(path);
    return changed;
}

const char *changed_file(const team_files *files)
{
    for (int i = 0; files && i < files->count; i++)
        if (has_changed(files, &files->items[i]))
            return files->items[i].name;
    return NULL;
}

static bool restore_file(const held_file *file, const char *scratch, error *problem)
{
    char *path = format_text("%s/%s", scratch, file->name);
    char *folder = folder_of(path);
    bool ok =
        make_folders(folder, problem) && write_program(path, file->bytes, file->size, problem);
    free(folder);
    free(path);
    return ok;
}

/* A link in the copy leads back to the original, so only the copy's real folders are filled. */
static void add_neighbours(const char *original, const char *copy) /* NOLINT(misc-no-recursion) */
{
    path_list inside = list_folder(copy, "", "");
    for (int i = 0; i < inside.count; i++) {
        char *from = format_text("%s/%s", original, file_name(inside.paths[i]));
        if (is_folder(inside.paths[i]))
            add_neighbours(from, inside.paths[i]);
        free(from);
    }
    path_list_free(&inside);
    mirror_folder(original, copy);
}

char *restore_files(const team_files *files, error *problem)
{
    for (const held_file *file = files->items; file < files->items + files->count; file++) {
        if (files->anchored || (is_absolute(file->name) && has_changed(files, file))) {
            const char *name = files->anchored ? changed_file(files) : file->name;
            set_error(problem,
                      "%s has changed during the run. The old one cannot be played, since the "
                      "command reaches outside its folder",
                      name ? name : "a file");
            return NULL;
        }
    }
    char *scratch = make_scratch_folder();
    bool ok = scratch || FAIL(problem, "cannot make a temporary folder: %s", system_cause());
    for (int i = 0; ok && i < files->count; i++)
        ok = is_absolute(files->items[i].name) || restore_file(&files->items[i], scratch, problem);
    if (ok) {
        add_neighbours(files->folder, scratch);
        return scratch;
    }
    if (scratch)
        remove_tree(scratch);
    free(scratch);
    return NULL;
}
