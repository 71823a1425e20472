#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "os/system.h"
#include "text/text.h"

typedef struct known_input {
    uint64_t identity[2];
    struct known_input *next;
} known_input;

static known_input *_Atomic inputs; /* All threads add to it. */

static known_input *find_input(const char *path)
{
    path_facts facts;
    known_input *known = examine_path(path, &facts) ? inputs : NULL;
    while (known && memcmp(known->identity, facts.identity, sizeof facts.identity) != 0)
        known = known->next;
    return known;
}

bool is_input(const char *path)
{
    return find_input(path) != NULL;
}

void note_input(const char *path)
{
    path_facts facts;
    if (!examine_path(path, &facts) || facts.kind != PLAIN_FILE || is_input(path))
        return;
    known_input *fresh = allocate(1, sizeof *fresh);
    memcpy(fresh->identity, facts.identity, sizeof facts.identity);
    while (!atomic_compare_exchange_weak(&inputs, &fresh->next, fresh))
        continue;
}

void forget_input(const char *path)
{
    for (known_input *known; (known = find_input(path));)
        memset(known->identity, 0xFF, sizeof known->identity);
}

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
    else
        note_input(path);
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
    *size = (size_t)whole;
    char *bytes = whole > limit ? NULL : allocate(*size + 1, 1);
    if (!bytes) {
        set_error(problem, "%s: larger than the limit of %zu MB", path, limit >> 20);
    } else if (fread(bytes, 1, *size, file) != *size) {
        set_error(problem, "%s: %s", path,
                  ferror(file) ? system_cause() : "it shrank while it was read");
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}

/* NULL unless all of it is text. */
static char *from_utf16(const char *bytes, size_t size)
{
    SCOPED_TEXT text = allocate(size + 1, 2);
    to_utf8("UTF-16LE", bytes, size, text, 2 * size + 1);
    size_t converted = 0;
    for (const char *at = text; *at; at += utf8_size(*at))
        converted += utf8_size(*at) == 4 ? 4 : 2;
    return converted == size ? format_text("%s", text) : NULL;
}

char *read_text(const char *path, size_t limit, error *problem)
{
    size_t size;
    SCOPED_TEXT bytes = read_file(path, limit, &size, problem);
    char *text = NULL;
    if (bytes && after_prefix(bytes, "\xFF\xFE"))
        text = from_utf16(bytes + 2, size - 2);
    else if (bytes && strlen(bytes) == size)
        text = format_text("%s", skip_bom(bytes));
    if (bytes && !text)
        set_error(problem, "%s: not text, or not saved as UTF-8", path);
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

digest file_digest(const char *path)
{
    digest found = {"absent"};
    FILE *file = is_file(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return found;
    unsigned char block[16384];
    uLong sum = 0;
    uint64_t size = 0;
    for (size_t got; (got = fread(block, 1, sizeof block, file)) > 0; size += got)
        sum = crc32(sum, block, (uInt)got);
    fclose(file);
    snprintf(found.text, sizeof found.text, "%" PRIu64 "-%08lx", size, sum);
    return found;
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
    SCOPED_TEXT first = folder_of(one);
    SCOPED_TEXT second = folder_of(other);
    return same_identity(one, other) ||
           (same_name(file_name(one), file_name(other)) && same_identity(first, second));
}

bool make_folders(const char *path, error *problem)
{
    SCOPED_TEXT partial = format_text("%s/", path);
    int cause = 0;
    for (char *at = partial; (at = strpbrk(at + 1, PATH_SEPARATORS));) {
        char separator = *at;
        *at = '\0';
        cause = separator == ':' || make_folder(partial) ? 0 : errno;
        *at = separator;
    }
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

char *path_from(const char *folder, const char *path)
{
    bool is_absolute = *path == '/' || *path == '\\' || (*path && path[1] == ':');
    return is_absolute ? format_text("%s", path)
                       : format_text("%s%s%s", folder, *file_name(folder) ? "/" : "", path);
}

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

path_list list_folder(const char *path, const char *start, const char *ending)
{
    path_list list = {0};
    DIR *folder = opendir(path);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *name = entry->d_name;
        if (name[strspn(name, ".")] && strncmp(name, start, strlen(start)) == 0 &&
            ends_with(name, ending))
            APPEND(list.paths, list.count,
                   format_text("%s%s%s", path, *file_name(path) ? "/" : "", name));
    }
    if (folder)
        closedir(folder);
    if (list.count > 0)
        qsort((void *)list.paths, (size_t)list.count, sizeof *list.paths, by_name);
    return list;
}

void path_list_free(path_list *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free((void *)list->paths);
    *list = (path_list){0};
}
