#include "diagnosis/series_review.h"

#include <inttypes.h>
#include <string.h>

#include "os/files.h"
#include "os/output.h"
#include "os/system.h"
#include "recordings/ssr.h"
#include "series/series_play.h"

bool is_built_in_team(const char *text)
{
    size_t length = strcspn(text, ":");
    for (int i = 0; i < BUILT_IN_TEAMS; i++)
        if (strlen(built_in_teams[i]) == length && strncmp(text, built_in_teams[i], length) == 0)
            return true;
    return false;
}

int team_of(const series *run, long index, colour side)
{
    return pairing_of(run, index)->teams[side == BLUE ? blue_side(index) : 1 - blue_side(index)];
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

static bool play_reviewed(void *context, long index, const team_spec *const teams[2],
                          const match_settings *settings, match_result *result, json_t *entry,
                          error *problem)
{
    const series_review *self = context;
    const char *names[2] = {teams[YELLOW]->label, teams[BLUE]->label};
    SCOPED_TEXT draft = scratch_path(self, index, ".ssr");
    SCOPED_TEXT saved = scratch_path(self, index, ".review");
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
    if (!failed(problem) && self->illustrated >= 0 && !review_save(both.notes, saved))
        set_error(problem, "%s: cannot write: %s", saved, system_cause());
    review_free(both.notes);
    return !failed(problem);
}

/* The name has the match's hash, so that no other run's recording can be taken for it. */
char *kept_path(const series_review *self, long index)
{
    return format_text("%s/" KEPT_NAME "%ld-%08" PRIx64 ".ssr", self->folder, index,
                       self->run->games[index].hash >> 32);
}

/* Where the opponent forfeits, the play says little of a team. Its own forfeit is a finding. */
static bool is_measured(const series_review *self, long index, colour side)
{
    const game *result = &self->run->games[index];
    return !is_forfeit(result) ||
           result->faulted[side == BLUE ? blue_side(index) : 1 - blue_side(index)];
}

/* Frees the review. A match that was played in an earlier part of the run has left none. */
static void illustrate(series_review *self, long index, review *notes)
{
    const series *run = self->run;
    self->games[index].is_illustrated |= notes != NULL;
    colour side = team_of(run, index, BLUE) == self->illustrated ? BLUE : YELLOW;
    SCOPED_TEXT title = format_text("match %ld (seed %" PRIu64 ")", index, seed_of(run, index));
    json_auto_t *origin =
        json_pack("{ss so}", "title", title, "opponent",
                  json_text(series_team(run, team_of(run, index, other_side(side)))));
    if (notes && team_of(run, index, side) == self->illustrated && is_measured(self, index, side))
        diagnosis_illustrate(self->teams[self->illustrated], notes, side, index, origin);
    review_free(notes);
}

static void drop_dull_matches(series_review *self, bool waits)
{
    for (int kept = sort_kept_matches(self, waits); self->kept_count > kept;) {
        SCOPED_TEXT draft = scratch_path(self, self->kept[--self->kept_count].index, ".ssr");
        remove(draft);
    }
}

static void offer_match(series_review *self, long index, bool has_play)
{
    SCOPED_TEXT draft = scratch_path(self, index, ".ssr");
    SCOPED_TEXT path = kept_path(self, index);
    if (has_play && (is_file(draft) || is_file(path)) && !is_kept(self, index))
        APPEND(self->kept, self->kept_count, ((kept_match){index, is_file(draft)}));
    else
        remove(draft);
    drop_dull_matches(self, true);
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
    SCOPED_TEXT saved = scratch_path(self, index, ".review");
    if (self->illustrated >= 0)
        illustrate(self, index, review_load(saved));
    if (self->folder)
        offer_match(self, index, cycles > 0);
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
    self->observer = (series_observer){self, play_reviewed, count_reviewed};
    run->observer = &self->observer;
    for (int i = 0; i < run->team_count; i++)
        self->teams[i] = diagnosis_new(series_team(run, i), rules);
    self->scratch = make_scratch_folder();
    return self->scratch ? !failed(problem)
                         : FAIL(problem, "cannot make a temporary folder: %s", system_cause());
}

static void save_draft(const series_review *self, long index, const char *path, error *problem)
{
    SCOPED_TEXT draft = scratch_path(self, index, ".ssr");
    SCOPED_BY(output_discard, output) out = {0};
    if (output_open(&out, path, KEPT_RECORDING, problem) && !ssr_compress(draft, out.file))
        set_error(problem, "%s: cannot write: %s", path, system_cause());
    if (!failed(problem))
        output_commit(&out, problem);
}

static void link_examples(const diagnosis_row rows[TOPICS], long match, const char *path)
{
    for (const diagnosis_row *row = rows; row < rows + TOPICS; row++)
        for (int i = 0; i < row->example_count; i++)
            if (row->examples[i].match == match)
                json_object_set_new(row->examples[i].origin, "recording", json_text(path));
}

bool series_review_end(series_review *self, error *problem)
{
    drop_dull_matches(self, false);
    for (int i = 0; i < self->kept_count && !failed(problem); i++) {
        long index = self->kept[i].index;
        SCOPED_TEXT path = kept_path(self, index);
        if (self->kept[i].has_draft)
            save_draft(self, index, path, problem);
        if (self->illustrated < 0)
            continue;
        if (!self->games[index].is_illustrated && !failed(problem))
            illustrate(self, index, review_recording(path, NULL, problem));
        link_examples(self->teams[self->illustrated]->lost, index, path);
        link_examples(self->teams[self->illustrated]->won, index, path);
    }
    return !failed(problem);
}

bool review_again(series_review *self, const team_spec *teams, const match_settings *settings,
                  int workers, long most, error *problem)
{
    SCOPED(series) again = {0};
    if (!series_init(&again, json_incref(self->run->header), problem))
        return false;
    long chosen = 0;
    for (long i = 0; i < again.count; i++) {
        const int *pair = pairing_of(&again, i)->teams;
        bool wanted = chosen < most && self->run->games[i].played &&
                      !self->games[i].is_illustrated &&
                      (pair[0] == self->illustrated || pair[1] == self->illustrated);
        again.games[i].played = !wanted;
        chosen += wanted;
    }
    again.observer = &self->observer;
    if (chosen > 0)
        series_play(&again, teams, settings, &(series_plan){.workers = workers}, problem);
    if (self->unrepeated > 0)
        set_error(problem,
                  "%ld of %ld matches went differently when played again, so a team has changed "
                  "or does not repeat itself",
                  self->unrepeated, chosen);
    return !failed(problem);
}

void series_review_free(series_review *self)
{
    free(self->kept);
    for (int i = 0; i < MOST_TEAMS; i++)
        diagnosis_free(self->teams[i]);
    if (self->scratch)
        remove_tree(self->scratch);
    free(self->scratch);
    free(self->games);
    *self = (series_review){0};
}
