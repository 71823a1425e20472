#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/system.h"
#include "os/text.h"

static FILE *open_sized(const char *path, uint64_t *size, error *problem)
{
    path_facts facts = {0};
    FILE *file = NULL;
    bool exists = examine_path(path, &facts);
    if (exists && facts.kind != PLAIN_FILE)
        set_error(problem, "%s: is %s, not a file", path,
                  facts.kind == FOLDER ? "a folder" : "a device or pipe");
    else if (exists && facts.size == 0)
        set_error(problem, "%s: the file is empty", path);
    else if (!exists || (file = fopen(path, "rb")) == NULL)
        set_error(problem, "%s: %s", path, system_cause());
    *size = facts.size;
    return file;
}

FILE *open_input(const char *path, error *problem)
{
    return open_sized(path, &(uint64_t){0}, problem);
}

char *read_file(const char *path, size_t limit, size_t *size, error *problem)
{
    uint64_t whole;
    FILE *file = open_sized(path, &whole, problem);
    if (!file)
        return NULL;
    char *bytes = NULL;
    if (whole > limit) {
        set_error(problem, "%s: larger than the limit of %zu MB", path, limit >> 20);
    } else {
        *size = (size_t)whole;
        bytes = allocate(*size + 1, 1);
        if (fread(bytes, 1, *size, file) != *size) {
            set_error(problem, "%s: %s", path,
                      ferror(file) ? system_cause() : "it shrank while it was read");
            free(bytes);
            bytes = NULL;
        }
    }
    fclose(file);
    return bytes;
}

/* NULL unless all of it is text. */
static char *from_utf16(const char *bytes, size_t size)
{
    char *text = allocate(size + 1, 2);
    to_utf8("UTF-16LE", bytes, size, text, 2 * size + 1);
    size_t converted = 0;
    for (const char *at = text; *at; at += utf8_size(*at))
        converted += utf8_size(*at) == 4 ? 4 : 2;
    if (converted == size)
        return text;
    free(text);
    return NULL;
}

char *read_text(const char *path, size_t limit, error *problem)
{
    size_t size;
    char *bytes = read_file(path, limit, &size, problem);
    if (!bytes)
        return NULL;
    char *text = NULL;
    if (strncmp(bytes, "\xFF\xFE", 2) == 0)
        text = from_utf16(bytes + 2, size - 2);
    else if (strlen(bytes) == size)
        text = format_text("%s", skip_bom(bytes));
    if (!text)
        set_error(problem, "%s: not text, or not saved as UTF-8", path);
    free(bytes);
    return text;
}

line_end read_line(FILE *file, char *line, size_t capacity, size_t *length)
{
    int letter = 0;
    *length = 0;
    while (*length < capacity - 1 && (letter = getc(file)) != EOF && letter != '\n' &&
           letter != '\r')
        line[(*length)++] = (char)letter;
    line[*length] = '\0';
    int following = letter == '\r' ? getc(file) : '\n';
    if (following != '\n')
        ungetc(following, file);
    if (letter == EOF)
        return *length > 0 ? UNENDED : NO_LINE;
    return letter == '\n' || letter == '\r' ? ENDED : TOO_LONG;
}

bool is_file(const char *path)
{
    path_facts facts;
    return examine_path(path, &facts) && facts.kind == PLAIN_FILE;
}

bool is_folder(const char *path)
{
    path_facts facts;
    return examine_path(path, &facts) && facts.kind == FOLDER;
}

static bool same_identity(const char *one, const char *other)
{
    path_facts first;
    path_facts second;
    return examine_path(one, &first) && examine_path(other, &second) && first.kind != DEVICE &&
           memcmp(first.identity, second.identity, sizeof first.identity) == 0;
}

bool same_file(const char *one, const char *other)
{
    char *first = folder_of(one);
    char *second = folder_of(other);
    bool same = same_identity(one, other) ||
                (same_name(file_name(one), file_name(other)) && same_identity(first, second));
    free(first);
    free(second);
    return same;
}

bool make_folders(const char *path, error *problem)
{
    char *partial = format_text("%s/", path);
    int cause = 0;
    for (char *at = partial; (at = strpbrk(at + 1, PATH_SEPARATORS));) {
        char separator = *at;
        *at = '\0';
        cause = separator == ':' || make_folder(partial) ? 0 : errno;
        *at = separator;
    }
    free(partial);
    if (is_folder(path))
        return true;
    errno = cause ? cause : errno;
    return FAIL(problem, "%s: cannot make this folder: %s", path, system_cause());
}

const char *file_name(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));)
        path = separator + 1;
    return path;
}

char *folder_of(const char *path)
{
    return format_text("%.*s.", (int)(file_name(path) - path), path);
}

bool output_open(output *out, const char *path, error *problem)
{
    path_facts facts;
    bool exists = examine_path(path, &facts);
    *out = (output){0};
    if (strcmp(path, "-") == 0) {
        out->file = stdout;
    } else if (!*path || (exists && facts.kind == FOLDER)) {
        errno = *path ? EISDIR : ENOENT;
    } else if (exists && facts.kind == DEVICE) {
        out->file = fopen(path, "wb"); /* It must not be replaced. */
    } else if (!exists || is_writable(path)) {
        out->path = exists ? absolute_path(path) : format_text("%s", path);
        out->temporary = format_text("%s.%d.part", out->path, (int)getpid());
        out->file = fopen(out->temporary, "wb");
    }
    if (out->file) {
        out->path = out->path ? out->path : format_text("%s", path);
        return true;
    }
    set_error(problem, "%s: cannot write: %s", path, system_cause());
    output_discard(out);
    return false;
}

bool output_commit(output *out, error *problem)
{
    /* Standard output is judged once, when the program ends. */
    bool ok = (fflush(out->file) == 0 && !ferror(out->file)) || out->file == stdout;
    if (out->temporary) {
        ok = ok && sync_file(out->file);
        ok = fclose(out->file) == 0 && ok;
        out->file = NULL;
        ok = ok && replace_file(out->temporary, out->path);
    }
    if (!ok)
        set_error(problem, "%s: cannot write: %s", out->path, system_cause());
    output_discard(out);
    return ok;
}

void output_discard(output *out)
{
    if (out->file && out->file != stdout)
        fclose(out->file);
    if (out->temporary)
        remove(out->temporary);
    free(out->temporary);
    free(out->path);
    *out = (output){0};
}

bool write_file(const char *path, const void *bytes, size_t size, error *problem)
{
    output out;
    if (!output_open(&out, path, problem))
        return false;
    fwrite(bytes, 1, size, out.file);
    return output_commit(&out, problem);
}

bool copy_file(const char *from, const char *to, size_t limit, error *problem)
{
    size_t size;
    char *bytes = read_file(from, limit, &size, problem);
    bool ok = bytes && write_file(to, bytes, size, problem);
    free(bytes);
    return ok;
}
