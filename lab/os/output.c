#include "os/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "os/files.h"
#include "os/system.h"

#define SEALS ".simurosot"
#define DRAFT_START "simurosot-"
#define DRAFT_ENDING ".part"

enum {
    /* A draft has no lock just after it is made and just before it is moved. */
    DRAFT_GRACE_SECONDS = 60,
    LONGEST_SEAL = 256,
    DEEPEST_FOLDER = 16,
    LARGEST_COPY = 1 << 30
};

static bool replaces_any_file;
static atomic_bool was_lost;

void outputs_replace_any_file(bool allowed)
{
    replaces_any_file = allowed;
}

static char *seal_path(const char *path)
{
    return format_text("%.*s" SEALS "/%s.seal", (int)(file_name(path) - path), path,
                       file_name(path));
}

static bool is_sealed(const char *path, const char *kind)
{
    SCOPED_TEXT place = seal_path(path);
    SCOPED_TEXT seal = read_text(place, LONGEST_SEAL, &(error){0});
    SCOPED_TEXT expected = seal ? format_text("%s %s", file_digest(path).text, kind) : NULL;
    return seal && strcmp(seal, expected) == 0;
}

/* Without its seal a file is only safer, so a failure here is no error. */
static void leave_seal(const char *path, const char *kind)
{
    SCOPED_TEXT place = seal_path(path);
    SCOPED_TEXT folder = folder_of(place);
    FILE *file = make_folders(folder, &(error){0}) ? fopen(place, "wb") : NULL;
    if (file) {
        fprintf(file, "%s %s", file_digest(path).text, kind);
        fclose(file);
    }
}

static bool may_replace(const char *path, const char *kind, error *problem)
{
    path_facts facts;
    if (!kind || !examine_path(path, &facts) || facts.size == 0)
        return true;
    if (is_input(path))
        return FAIL(problem, "%s: writing it would overwrite an input", path);
    return replaces_any_file || is_sealed(path, kind) ||
           FAIL(problem,
                "%s: it exists, and is not %s as simurosot wrote it. Move it or choose another "
                "name, or give --force to overwrite it",
                path, kind);
}

static bool is_abandoned(const char *draft, const char *own_start)
{
    struct stat status;
    if (strncmp(file_name(draft), own_start, strlen(own_start)) == 0 || stat(draft, &status) != 0 ||
        !S_ISREG(status.st_mode) || difftime(time(NULL), status.st_mtime) < DRAFT_GRACE_SECONDS)
        return false;
    FILE *file = fopen(draft, "r+b");
    bool unlocked = file && lock_file(file);
    if (file)
        fclose(file);
    return unlocked;
}

/* Once for a run of outputs in one folder, which may hold thousands. */
static void remove_abandoned_drafts(const char *beside, const char *own_start)
{
    static _Thread_local uint64_t swept[2];
    SCOPED_TEXT folder = folder_of(beside);
    path_facts facts;
    if (!examine_path(folder, &facts) || memcmp(facts.identity, swept, sizeof swept) == 0)
        return;
    memcpy(swept, facts.identity, sizeof swept);
    SCOPED(path_list) drafts = list_folder(folder, DRAFT_START, DRAFT_ENDING);
    for (int i = 0; i < drafts.count; i++)
        if (is_abandoned(drafts.paths[i], own_start))
            remove(drafts.paths[i]);
}

static void begin_draft(output *out)
{
    static atomic_int drafts;
    SCOPED_TEXT own_start = format_text(DRAFT_START "%d-", (int)getpid());
    remove_abandoned_drafts(out->path, own_start);
    out->temporary = format_text("%.*s%s%d" DRAFT_ENDING, (int)(file_name(out->path) - out->path),
                                 out->path, own_start, drafts++);
    out->file = open_draft(out->temporary, out->path);
    if (out->file)
        lock_file(out->file);
}

static bool names_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0 ||
           strcmp(path, "/dev/fd/1") == 0;
}

/* Reports and in-process modules print wherever they like, so the data gets the stream alone. */
static FILE *take_standard_output(void)
{
    fflush(stdout);
    int copy = dup(fileno(stdout));
    return copy >= 0 && dup2(fileno(stderr), fileno(stdout)) >= 0 ? fdopen(copy, "wb") : NULL;
}

bool output_open(output *out, const char *path, const char *kind, error *problem)
{
    path_facts facts;
    bool exists = examine_path(path, &facts);
    bool is_new = !exists && errno == ENOENT && *path;
    *out = (output){.kind = kind, .is_standard = names_standard_output(path)};
    if (out->is_standard) {
        out->file = take_standard_output();
    } else if (exists && facts.kind == FOLDER) {
        errno = EISDIR;
    } else if (exists && facts.kind == DEVICE) {
        out->file = fopen(path, "wb"); /* It must not be replaced. */
    } else if (is_new || (exists && is_writable(path))) {
        if (!may_replace(path, kind, problem))
            return false;
        out->path = exists ? absolute_path(path) : format_text("%s", path);
        begin_draft(out);
    }
    if (out->file) {
        out->path = out->path ? out->path : format_text("%s", path);
        return true;
    }
    set_error(problem, "%s: cannot write: %s", path, system_cause());
    output_discard(out);
    return false;
}

bool finish_standard_output(FILE *file, error *problem)
{
    if (fflush(file) == 0 && !ferror(file))
        return true;
    int cause = errno;
    struct stat status;
    /* The only way for a write to a pipe to fail is that its reader has had enough. */
    bool piped = cause == EPIPE || (fstat(fileno(file), &status) == 0 && S_ISFIFO(status.st_mode));
    if (!piped && !failed(problem))
        set_error(problem, "cannot write the output: %s", strerror(cause));
    return piped;
}

static bool finish_file(output *out, error *problem)
{
    bool ok = fflush(out->file) == 0 && !ferror(out->file);
    if (out->temporary) {
        ok = ok && finish_draft(out->file, out->temporary);
        ok = fclose(out->file) == 0 && ok;
        out->file = NULL;
        ok = ok && replace_file(out->temporary, out->path);
    }
    return ok || FAIL(problem, "%s: cannot write: %s", out->path, system_cause());
}

bool output_commit(output *out, error *problem)
{
    /* The place is judged again, since the work may have read it, or someone may have filled it. */
    bool ok = out->is_standard ? finish_standard_output(out->file, problem)
                               : (!out->temporary || may_replace(out->path, out->kind, problem)) &&
                                     finish_file(out, problem);
    if (ok && out->temporary && out->kind)
        leave_seal(out->path, out->kind);
    if (!ok)
        output_lost();
    output_discard(out);
    return ok;
}

void output_lost(void)
{
    was_lost = true;
}

bool outputs_were_lost(void)
{
    return was_lost;
}

void output_discard(output *out)
{
    if (out->file)
        fclose(out->file);
    if (out->temporary)
        remove(out->temporary);
    free(out->temporary);
    free(out->path);
    *out = (output){0};
}

bool output_check(const char *path, const char *kind, error *problem)
{
    /* A pipe's reader would take the trial for the whole output. */
    path_facts facts;
    if (names_standard_output(path) || (examine_path(path, &facts) && facts.kind == DEVICE))
        return true;
    SCOPED_BY(output_discard, output) trial = {0};
    return output_open(&trial, path, kind, problem);
}

bool output_folder_check(const char *path, const char *start, const char *ending, const char *kind,
                         error *problem)
{
    if (strcmp(path, "-") == 0)
        return FAIL(problem, "-: this output is a folder, and cannot go to standard output");
    if (!make_folders(path, problem))
        return false;
    SCOPED(path_list) found = list_folder(path, start, ending);
    APPEND(found.paths, found.count, format_text("%s/%s%s", path, start, ending));
    bool ok = true;
    for (int i = 0; ok && i < found.count; i++) {
        const char *number = file_name(found.paths[i]) + strlen(start);
        if (strlen(number + strspn(number, "0123456789")) == strlen(ending))
            ok = output_check(found.paths[i], kind, problem);
    }
    return ok;
}

void output_folder_clear(const char *path, const char *start, const char *ending, const char *kind)
{
    SCOPED(path_list) found = list_folder(path, start, ending);
    for (int i = 0; i < found.count; i++) {
        SCOPED_TEXT seal = seal_path(found.paths[i]);
        if (!is_input(found.paths[i]) && is_sealed(found.paths[i], kind) &&
            remove(found.paths[i]) == 0)
            remove(seal);
    }
    SCOPED_TEXT seals = format_text("%s/" SEALS, path);
    if (rmdir(seals) == 0)
        rmdir(path);
}

bool write_file(const char *path, const void *bytes, size_t size, error *problem)
{
    output out;
    if (!output_open(&out, path, NULL, problem))
        return false;
    fwrite(bytes, 1, size, out.file);
    return output_commit(&out, problem);
}

bool copy_file(const char *from, const char *to, size_t limit, error *problem)
{
    path_facts facts;
    if (examine_path(from, &facts) && facts.kind == PLAIN_FILE && facts.size == 0)
        return write_file(to, "", 0, problem);
    size_t size;
    SCOPED_TEXT bytes = read_file(from, limit, &size, problem);
    return bytes && write_file(to, bytes, size, problem);
}

/* NOLINTNEXTLINE(misc-no-recursion): it stops at DEEPEST_FOLDER. */
static bool copy_tree(const char *from, const char *to, path_filter *wanted, const void *context,
                      int depth, error *problem)
{
    if (depth > DEEPEST_FOLDER)
        return FAIL(problem, "%s: it is more than %d folders deep", from, DEEPEST_FOLDER);
    SCOPED(path_list) all = list_folder(from, "", "");
    bool ok = make_folders(to, problem);
    for (int i = 0; ok && i < all.count; i++) {
        const char *path = all.paths[i];
        SCOPED_TEXT copy = format_text("%s/%s", to, file_name(path));
        if (!wanted || wanted(path, context))
            ok = is_folder(path) ? copy_tree(path, copy, wanted, context, depth + 1, problem)
                                 : !is_file(path) || copy_file(path, copy, LARGEST_COPY, problem);
    }
    return ok;
}

bool copy_folder(const char *from, const char *to, path_filter *wanted, const void *context,
                 error *problem)
{
    return copy_tree(from, to, wanted, context, 0, problem);
}
