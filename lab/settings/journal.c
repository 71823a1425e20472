#include "settings/journal.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "os/files.h"
#include "os/system.h"
#include "settings/game_settings.h"
#include "settings/migrations.h"
#include "text/text.h"

enum {
    LONGEST_ENTRY = 1 << 20
};

#define HEADER_START "{\"format\":\"simurosot-"

/* Only what we may have begun to write ourselves is passed over, since appending erases it. */
static bool was_cut_off(const journal *log, const char *text, const json_error_t *cause)
{
    bool ours = log->header ||
                (*text && strncmp(text, HEADER_START, strnlen(text, strlen(HEADER_START))) == 0);
    return ours && json_error_code(cause) != json_error_end_of_input_expected;
}

json_t *journal_read(journal *log, error *problem)
{
    static char line[LONGEST_ENTRY];
    size_t length;
    for (line_end end; (end = read_line(log->file, line, sizeof line, &length)) != NO_LINE;) {
        const char *text = skip_bom(line);
        log->line++;
        length -= (size_t)(text - line);
        if (end == TOO_LONG) {
            set_error(problem, "%s:%ld: not a results file: the line is longer than 1 MB",
                      log->path, log->line);
            return NULL;
        }
        if (strspn(text, " \t") == length)
            continue;
        json_error_t cause;
        json_t *entry = json_loadb(text, length, 0, &cause);
        if (entry) {
            log->whole_bytes = ftello(log->file);
            log->unended = end == UNENDED;
        } else if (end != UNENDED || !was_cut_off(log, text, &cause)) {
            set_error(problem, "%s:%ld: not a results file in UTF-8, or a damaged one: %s",
                      log->path, log->line, cause.text);
        }
        return entry;
    }
    if (ferror(log->file))
        set_error(problem, "%s: %s", log->path, system_cause());
    return NULL;
}

bool journal_open(journal *log, const char *path, const char *format, bool writing, error *problem)
{
    *log = (journal){.path = path};
    path_facts facts;
    if (writing && strcmp(path, "-") == 0)
        return FAIL(problem, "-: results are read back to resume a run, so name a file");
    if (writing && examine_path(path, &facts) && facts.kind != PLAIN_FILE)
        return FAIL(problem, "%s: is not a plain file", path);
    log->file = writing ? fopen(path, "a+b") : open_input(path, problem);
    if (!log->file)
        return writing && FAIL(problem, "%s: cannot write: %s", path, system_cause());
    note_input(path);
    rewind(log->file);
    if (writing && !lock_file(log->file))
        return FAIL(problem, "%s: another run is writing to it", path);
    log->header = journal_read(log, problem);
    if (!log->header)
        return !failed(problem) && (writing || FAIL(problem, "%s: holds no results", path));
    migrate_header(log->header);
    stored_format(log->header, format, JOURNAL_VERSION, problem);
    return add_context(problem, "%s:%ld", path, log->line);
}

bool journal_append(journal *log, const json_t *entry, error *problem)
{
    SCOPED_TEXT text = json_dumps(entry, JSON_COMPACT);
    SCOPED_TEXT line = format_text("%s%s\n", log->unended ? "\n" : "", text);
    ssize_t size = (ssize_t)strlen(line);
    errno = ENOSPC; /* What a short write means. */
    if (!truncate_file(log->file, log->whole_bytes) ||
        write(fileno(log->file), line, (unsigned)size) != size)
        return FAIL(problem, "%s: cannot write: %s. Run the same command again to go on", log->path,
                    system_cause());
    log->whole_bytes += size;
    log->unended = false;
    return true;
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
    SCOPED_TEXT was = json_is_integer(before) ? json_dumps(before, JSON_ENCODE_ANY) : NULL;
    return FAIL(problem, "%s: it belongs to another run ('%s' %s%s); use a new file", log->path,
                key, was ? "is " : "differs", was ? was : "");
}

bool journal_agree(journal *log, const json_t *header, error *problem)
{
    if (!log->header) {
        log->header = json_deep_copy(header);
        return journal_append(log, header, problem);
    }
    if (!same_physics(log->header, header, problem))
        return FAIL(problem, "%s: %s; use a new file", log->path, problem->text);
    /* These are written only when they are not as usual. */
    json_auto_t *wanted = json_pack("{sn sn sn sn}", "knockout", "overtime", "drills", "drive");
    json_object_update(wanted, (json_t *)header);
    const char *key;
    json_t *value;
    json_object_foreach(wanted, key, value)
    {
        const json_t *stored = json_object_get(log->header, key);
        if (!json_equal(stored ? stored : json_null(), value))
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
