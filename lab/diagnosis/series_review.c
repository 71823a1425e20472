#include "diagnosis/series_review.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/output.h"
#include "os/system.h"
#include "recordings/ssr.h"
#include "settings/json_fields.h"

int team_of(const series *run, long index, colour side)
{
    return pairing_of(run, index)->teams[side == BLUE ? blue_side(index) : 1 - blue_side(index)];
}

char *game_title(const series *run, long index)
{
    return format_text("match %ld (seed %" PRIu64 ")", index, seed_of(run, index));
}

static char *scratch_path(const series_review *self, long index, const char *suffix)
{
    return format_text("%s/%ld%s", self->scratch, index, suffix);
}

typedef struct reviewer {
    review *notes;
    ssr_writer *tape;
} reviewer;

static bool review_and_record(void *context, record *cycle)
{
    reviewer *self = context;
    if (self->tape)
        ssr_write(self->tape, cycle);
    return review_watch(self->notes, cycle);
}

static void leave_evidence(const series_review *self, long index, const review *notes,
                           error *problem)
{
    /* A row's clips come from different matches, if there are enough. */
    json_t *evidence = json_evidence(notes, index < 2L * CLIPS_IN_A_ROW ? CLIPS_IN_A_ROW / 2 : 1);
    char *path = scratch_path(self, index, ".json");
    char *text = json_dumps(evidence, JSON_COMPACT);
    FILE *file = fopen(path, "wb");
    if (!file || (fputs(text, file) < 0) + (fclose(file) != 0))
        set_error(problem, "%s: cannot write: %s", path, system_cause());
    free(text);
    free(path);
    json_decref(evidence);
}

static bool play_reviewed(void *context, long index, const team_spec *const teams[2],
                          const match_settings *settings, match_result *result, json_t *entry,
                          error *problem)
{
    const series_review *self = context;
    const char *names[2] = {teams[YELLOW]->label, teams[BLUE]->label};
    char *draft = scratch_path(self, index, ".ssr");
    reviewer both = {review_new(&settings->game, names),
                     self->folder && self->most_kept > 0
                         ? ssr_begin_draft(draft, &settings->game, names)
                         : NULL};
    bool played =
        play_match(teams, settings, &(watcher){review_and_record, &both, true}, result, problem);
    match_ending ending = ending_of(result);
    if (!ssr_finish(both.tape, &ending) && played)
        set_error(problem, "%s: cannot write: %s", draft, system_cause());
    review_end(both.notes, &ending);
    json_object_set_new(entry, "causes", json_causes(both.notes));
    if (!failed(problem) && self->illustrated >= 0)
        leave_evidence(self, index, both.notes, problem);
    review_free(both.notes);
    free(draft);
    return !failed(problem);
}

/* The name has the match's hash, so that no other run's recording can be taken for it. */
static char *kept_path(const series_review *self, long index)
{
    return self->folder ? format_text("%s/" KEPT_NAME "%ld-%08" PRIx64 ".ssr", self->folder, index,
                                      self->run->games[index].hash >> 32)
                        : NULL;
}

/* Where the opponent forfeits, the play says little of a team. Its own forfeit is a finding. */
static bool is_measured(const series_review *self, long index, colour side)
{
    const game *result = &self->run->games[index];
    return !is_forfeit(result) ||
           result->faulted[side == BLUE ? blue_side(index) : 1 - blue_side(index)];
}

static void illustrate(series_review *self, long index, const json_t *evidence)
{
    char *title = game_title(self->run, index);
    self->games[index].is_illustrated = true;
    for (colour side = YELLOW; side <= BLUE; side++) {
        const char *opponent = series_team(self->run, team_of(self->run, index, other_side(side)));
        json_t *origin = json_pack("{ss so}", "title", title, "opponent", json_text(opponent));
        if (team_of(self->run, index, side) == self->illustrated && is_measured(self, index, side))
            diagnosis_illustrate(self->teams[self->illustrated], evidence, side, index, origin);
        json_decref(origin);
    }
    free(title);
}

/* A match that was played in an earlier part of the run has left none. */
static void collect_evidence(series_review *self, long index, error *problem)
{
    char *path = scratch_path(self, index, ".json");
    char *text = is_file(path) ? read_file(path, INT32_MAX, &(size_t){0}, problem) : NULL;
    json_t *evidence = text ? json_loads(text, 0, NULL) : NULL;
    if (evidence)
        illustrate(self, index, evidence);
    json_decref(evidence);
    remove(path);
    free(path);
    free(text);
}

static void shelve(series_review *self, long index, char *path)
{
    kept_match match = {index, path, scratch_path(self, index, ".ssr")};
    if (!is_file(match.draft)) {
        free(match.draft);
        match.draft = NULL;
    }
    if (path && (match.draft || is_file(path)) && !shelf_find(&self->shelf, index)) {
        APPEND(self->shelf.matches, self->shelf.count, match);
        shelf_prune(&self->shelf, self->run, true);
    } else {
        drop_match(&match);
    }
}

static void count_reviewed(void *context, long index, const json_t *entry, error *problem)
{
    series_review *self = context;
    uint64_t hash = self->run->games[index].hash;
    if (hash_in(entry) != hash) {
        self->unrepeated++;
        return;
    }
    const json_t *causes = self->games[index].is_counted ? NULL : json_object_get(entry, "causes");
    self->games[index].is_counted |= causes != NULL;
    double whole = 2 * json_number_value(json_object_get(self->run->header, "half"));
    double cycles = json_number_value(json_object_get(entry, "cycles"));
    double length =
        is_forfeit(&self->run->games[index]) ? ss_clamp(cycles / greater(1, whole), 0, 1) : 1;
    for (colour side = YELLOW; side <= BLUE && causes && !failed(problem); side++)
        if (is_measured(self, index, side))
            diagnosis_count(self->teams[team_of(self->run, index, side)], causes, side, hash,
                            length, problem);
    collect_evidence(self, index, problem);
    shelve(self, index, cycles > 0 ? kept_path(self, index) : NULL);
}

long count_unreviewed(const series_review *self)
{
    long count = 0;
    for (long i = 0; i < self->run->count; i++)
        count += self->run->games[i].played && !self->games[i].is_counted;
    return count;
}

bool series_review_begin(series_review *self, series *run, error *problem)
{
    ss_rules rules = (ss_rules)stored_choice(run->header, "rules", rules_names, RULE_SETS, problem);
    self->run = run;
    self->games = allocate((size_t)run->count, sizeof *self->games);
    self->shelf.room = self->most_kept;
    self->observer = (series_observer){self, play_reviewed, count_reviewed};
    run->observer = &self->observer;
    for (int i = 0; i < run->team_count; i++)
        self->teams[i] = diagnosis_new(series_team(run, i), rules);
    self->scratch = make_scratch_folder();
    return self->scratch ? !failed(problem)
                         : FAIL(problem, "cannot make a temporary folder: %s", system_cause());
}

static void save_draft(const kept_match *match, error *problem)
{
    output out;
    if (!output_open(&out, match->path, KEPT_RECORDING, problem))
        return;
    if (ssr_compress(match->draft, out.file))
        output_commit(&out, problem);
    else
        set_error(problem, "%s: cannot write: %s", match->path, system_cause());
    output_discard(&out);
}

static void illustrate_from_recording(series_review *self, const kept_match *match, error *problem)
{
    review *notes = review_recording(match->path, NULL, problem);
    json_t *evidence = notes ? json_evidence(notes, CLIPS_IN_A_ROW) : NULL;
    if (evidence)
        illustrate(self, match->index, evidence);
    json_decref(evidence);
    review_free(notes);
}

bool series_review_end(series_review *self, error *problem)
{
    shelf_prune(&self->shelf, self->run, false);
    for (int i = 0; i < self->shelf.count && !failed(problem); i++) {
        const kept_match *match = &self->shelf.matches[i];
        if (match->draft)
            save_draft(match, problem);
        else if (self->illustrated >= 0 && !self->games[match->index].is_illustrated)
            illustrate_from_recording(self, match, problem);
        if (self->illustrated >= 0)
            diagnosis_link(self->teams[self->illustrated], match->index, match->path);
    }
    return !failed(problem);
}

void series_review_free(series_review *self)
{
    shelf_free(&self->shelf);
    for (int i = 0; i < MOST_TEAMS; i++)
        diagnosis_free(self->teams[i]);
    if (self->scratch)
        remove_tree(self->scratch);
    free(self->scratch);
    free(self->games);
    *self = (series_review){0};
}
