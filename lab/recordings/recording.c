#include "recordings/recording.h"

#include <errno.h>
#include <string.h>

#include "os/files.h"
#include "recordings/formats.h"
#include "settings/names.h"
#include "text/text.h"

/* Longer passages are handed over in pieces, which keeps memory flat. */
enum {
    LONGEST_PASSAGE = 16384
};

static const recording_format *format_of(const char *path)
{
    if (ENDS_WITH_ANY(path, ".csv", ".tsv", ".txt"))
        return &trace_format;
    if (ends_with(path, ".json"))
        return &v5_replay_format;
    return ends_with(path, ".ssr") ? &ssr_format : &rlg_format;
}

bool recording_open(recording *source, const char *path, const ss_game_settings *assumed,
                    error *problem)
{
    *source = (recording){.path = path,
                          .info.game = assumed ? *assumed : ss_game_defaults(SS_RULES_MIDDLE),
                          .info.rules_assumed = true,
                          .info.delay_unknown = true,
                          .file = open_input(path, problem),
                          .format = format_of(path)};
    if (!source->file)
        return false;
    source->reader = allocate(1, source->format->reader_size);
    if (ends_with(path, ".html"))
        set_error(problem, "not a match log but a page; open it in a browser");
    else if (source->format->open(source, problem) && assumed &&
             assumed->rules != source->info.game.rules)
        set_error(problem, "it was played under --rules %s, not %s",
                  rules_names[source->info.game.rules], rules_names[assumed->rules]);
    if (!failed(problem))
        return true;
    recording_close(source);
    return FAIL(problem, "%s: %s", path, problem->text);
}

game_text describe_settings(const recording_info *info)
{
    game_text said;
    snprintf(said.text, sizeof said.text, "rules %s%s, delay not recorded",
             rules_names[info->game.rules], info->rules_assumed ? " (assumed)" : "");
    return info->delay_unknown ? said : describe_game(&info->game);
}

json_t *with_settings(json_t *result, const recording_info *info)
{
    json_object_set_new(with_game(result, &info->game), "rules_assumed",
                        json_boolean(info->rules_assumed));
    if (info->delay_unknown)
        json_object_set_new(result, "delay", json_null());
    return result;
}

bool recording_next(recording *source, error *problem)
{
    record cycle;
    if (!source->format->read(source, &cycle, problem)) {
        if (ferror(source->file))
            set_error(problem, "%s", strerror(errno));
        else if (!failed(problem) && source->count == 0)
            set_error(problem, "it has no rows of play");
        return failed(problem) && FAIL(problem, "%s: %s", source->path, problem->text);
    }
    if (source->count++ == 0)
        cycle.restarted = true;
    else if (!source->format->marks_restarts)
        cycle.restarted |= ss_restart_between(&source->latest.poses, &cycle.poses);
    source->latest = cycle;
    return true;
}

void recording_close(recording *source)
{
    if (source->reader && source->format->close)
        source->format->close(source->reader);
    free(source->reader);
    if (source->file)
        fclose(source->file);
    source->file = NULL;
    source->reader = NULL;
}

bool visit_passages(const char *path, const ss_game_settings *assumed, passage_visitor *visit,
                    void *context, error *problem)
{
    SCOPED_BY(recording_close, recording) source = {0};
    if (!recording_open(&source, path, assumed, problem))
        return false;
    passage play = {allocate(LONGEST_PASSAGE, sizeof(record)), 0, &source.info};
    while (recording_next(&source, problem)) {
        if (play.count > 0 && (source.latest.restarted || play.count == LONGEST_PASSAGE)) {
            visit(&play, context);
            play.count = 0;
        }
        play.ends_changed =
            source.latest.detail && source.latest.detail->score.period != SS_FIRST_HALF;
        play.records[play.count] = source.latest;
        play.records[play.count++].detail = NULL;
    }
    if (!failed(problem))
        visit(&play, context);
    free(play.records);
    return !failed(problem);
}
