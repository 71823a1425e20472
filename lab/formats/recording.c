#include "formats/recording.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "formats/rlg.h"
#include "os/files.h"
#include "os/text.h"

/* Longer passages are handed over in pieces, which keeps memory flat. */
enum {
    LONGEST_PASSAGE = 16384
};

bool recording_open(recording *source, const char *path, error *problem)
{
    *source = (recording){.path = path, .file = open_input(path, problem)};
    if (!source->file)
        return false;
    if (ends_with(path, ".html")) {
        recording_close(source);
        return FAIL(problem, "%s: not a match log but a page; open it in a browser", path);
    }
    if (ends_with(path, ".csv")) {
        source->trace = trace_open(source->file, problem);
        if (!source->trace) {
            recording_close(source);
            return FAIL(problem, "%s: %s", path, problem->text);
        }
    }
    return true;
}

static bool read_log_record(recording *source, record *cycle, error *problem)
{
    unsigned char bytes[RLG_RECORD_SIZE];
    size_t size = fread(bytes, 1, sizeof bytes, source->file);
    if (size < sizeof bytes) {
        source->stray_bytes = size;
        return false;
    }
    return rlg_decode(bytes, cycle, problem) ||
           FAIL(problem, "%s: in record %ld, %s",
                source->count ? "damaged, or not a match log" : "not a match log", source->count,
                problem->text);
}

bool recording_next(recording *source, error *problem)
{
    record cycle;
    if (!(source->trace ? trace_read(source->trace, &cycle, problem)
                        : read_log_record(source, &cycle, problem))) {
        if (ferror(source->file))
            set_error(problem, "%s", strerror(errno));
        else if (!failed(problem) && source->count == 0)
            set_error(problem, source->trace ? "the trace has no rows"
                                             : "not a match log: shorter than one 352-byte record");
        return failed(problem) && FAIL(problem, "%s: %s", source->path, problem->text);
    }
    source->restarted =
        source->count++ == 0 || restart_between(&source->latest.poses, &cycle.poses);
    source->latest = cycle;
    return true;
}

void recording_close(recording *source)
{
    trace_close(source->trace);
    if (source->file)
        fclose(source->file);
    source->file = NULL;
    source->trace = NULL;
}

bool visit_passages(const char *path, passage_visitor *visit, void *context, error *problem)
{
    recording source;
    if (!recording_open(&source, path, problem))
        return false;
    passage play = {allocate(LONGEST_PASSAGE, sizeof(record)), 0, source.trace != NULL};
    while (recording_next(&source, problem)) {
        if (play.count > 0 && (source.restarted || play.count == LONGEST_PASSAGE)) {
            visit(&play, context);
            play.count = 0;
        }
        play.records[play.count++] = source.latest;
    }
    if (!failed(problem))
        visit(&play, context);
    free(play.records);
    recording_close(&source);
    return !failed(problem);
}
