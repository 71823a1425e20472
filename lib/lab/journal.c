#include "lab/journal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "lab/files.h"
#include "lab/system.h"
#include "lab/text.h"

enum {
    LONGEST_ENTRY = 1 << 20
};

#define HEADER_START "{\"format\":\"simurosot-"

json_t *journal_read(journal *log, error *problem)
{
    static char line[LONGEST_ENTRY];
    while (fgets(line, sizeof line, log->file)) {
        const char *text = skip_bom(line);
        log->line++;
        if (!strchr(text, '\n')) {
            /* Only what we may have begun to write ourselves is passed over. */
            bool ours = log->header ||
                        strncmp(text, HEADER_START, strnlen(text, strlen(HEADER_START))) == 0;
            if (!feof(log->file) || !ours || !*text)
                set_error(problem, "%s:%ld: not a results file, or a damaged one", log->path,
                          log->line);
            return NULL;
        }
        log->whole_bytes = ftell(log->file);
        if (text[strspn(text, " \t\r\n")] == '\0')
            continue;
        json_error_t cause;
        json_t *entry = json_loads(text, 0, &cause);
        if (!entry)
            set_error(problem, "%s:%ld: not a results file, or a damaged one: %s", log->path,
                      log->line, cause.text);
        return entry;
    }
    return NULL;
}

static bool read_header(journal *log, const char *format, error *problem)
{
    log->header = journal_read(log, problem);
    const char *found = json_string_value(json_object_get(log->header, "format"));
    json_int_t version = json_integer_value(json_object_get(log->header, "version"));
    if (!log->header)
        return !failed(problem);
    if (!found || strcmp(found, format) != 0 || version < 1)
        return FAIL(problem, "%s:%ld: not a %s file", log->path, log->line, format);
    return version <= JOURNAL_VERSION ||
           FAIL(problem, "%s: its version is newer than this program reads; upgrade simurosot",
                log->path);
}

bool journal_open(journal *log, const char *path, const char *format, bool writing, error *problem)
{
    *log = (journal){.path = path};
    if (writing && access(path, F_OK) == 0 && !is_file(path))
        return FAIL(problem, "%s: is not a plain file", path);
    log->file = writing ? fopen(path, "a+b") : open_input(path, problem);
    if (!log->file)
        return writing && FAIL(problem, "%s: cannot write: %s", path, strerror(errno));
    rewind(log->file);
    if (writing && !lock_file(log->file))
        return FAIL(problem, "%s: another run is writing to it", path);
    return read_header(log, format, problem) &&
           (writing || log->header || FAIL(problem, "%s: holds no results", path));
}

bool journal_append(journal *log, const json_t *entry, error *problem)
{
    char *text = json_dumps(entry, JSON_COMPACT);
    char *line = format_text("%s\n", text);
    ssize_t size = (ssize_t)strlen(line);
    errno = ENOSPC; /* What a short write means. */
    bool ok = ftruncate(fileno(log->file), log->whole_bytes) == 0 &&
              write(fileno(log->file), line, (size_t)size) == size;
    log->whole_bytes += ok ? (long)size : 0;
    free(line);
    free(text);
    return ok || FAIL(problem, "%s: cannot write: %s. Run the same command again to go on",
                      log->path, strerror(errno));
}

static bool explain_change(const journal *log, const char *key, const json_t *now, error *problem)
{
    const json_t *before = json_object_get(log->header, key);
    for (size_t i = 0; i < json_array_size(now); i++) {
        const json_t *name = json_object_get(json_array_get(now, i), "name");
        const json_t *was = json_array_get(before, i);
        if (json_equal(name, json_object_get(was, "name")) &&
            !json_equal(was, json_array_get(now, i)))
            return FAIL(problem, "%s: %s has changed since these results were made; use a new file",
                        log->path, json_string_value(name));
    }
    return FAIL(problem, "%s: it belongs to another run ('%s' differs); use a new file", log->path,
                key);
}

bool journal_agree(journal *log, const json_t *header, error *problem)
{
    if (!log->header) {
        log->header = json_deep_copy(header);
        return journal_append(log, header, problem);
    }
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)header, key, value)
    {
        if (!json_equal(value, json_object_get(log->header, key)))
            return explain_change(log, key, value, problem);
    }
    return true;
}

void journal_close(journal *log)
{
    if (log->file)
        fclose(log->file);
    json_decref(log->header);
    *log = (journal){0};
}
