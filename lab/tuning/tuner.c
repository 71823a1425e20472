#include "tuning/tuner.h"

#include <string.h>

#include "os/pool.h"
#include "os/system.h"
#include "settings/json_fields.h"
#include "text/hash.h"
#include "tuning/spsa.h"

#define STATE_FORMAT "simurosot-tuning"

enum {
    FEWEST_USUAL_EVALUATIONS = 200,
    FINALISTS = 7, /* Of the evaluations. They meet the optimiser's result. */
    FEWEST_FINAL_MATCHES = 6,
    MATCHES_FOR_A_FINAL_ONE = 50
};

typedef struct scoring {
    team_spec team;
    int64_t first_match; /* Its number gives a match its opponent, colour and seed. */
    long played;
    int64_t lead;
} scoring;

typedef struct finalist {
    spsa_point point;
    double lead;
} finalist;

typedef struct search {
    tuner *job;
    journal state;
    json_t *opened[MOST_TEAMS], *unsaved;
    spsa optimiser;
    finalist finalists[FINALISTS + 1]; /* The best first. The last place is spare. */
    int finalist_count;

    scoring batch[SPSA_LARGEST_BATCH];
    int first, size; /* Of the batch, in evaluations. */
    long matches;    /* For each of the batch. */
    int *leads;      /* Of every match of the batch. */
    long next_job;
} search;

bool tuner_team(const tuner *job, const double *values, team_spec *team, error *problem)
{
    team_spec_copy(team, &job->teams[0]);
    for (int i = 0; i < job->tuned_count; i++) {
        char text[32];
        snprintf(text, sizeof text, "%.17g", values[job->tuned[i]]);
        team_spec_add_option(team, job->info.parameters[job->tuned[i]].name, text, team->label,
                             problem);
    }
    return !failed(problem);
}

static void to_values(const tuner *job, const spsa_point *point, double *values)
{
    memcpy(values, job->start, sizeof job->start);
    for (int i = 0; i < job->tuned_count; i++) {
        const parameter_info *row = &job->info.parameters[job->tuned[i]];
        values[job->tuned[i]] =
            ss_clamp(row->low + point->shares[i] * (row->high - row->low), row->low, row->high);
    }
}

static spsa_point to_point(const tuner *job, const double *values)
{
    spsa_point point = {{0}};
    for (int i = 0; i < job->tuned_count; i++) {
        const parameter_info *row = &job->info.parameters[job->tuned[i]];
        point.shares[i] =
            ss_clamp((values[job->tuned[i]] - row->low) / (row->high - row->low), 0, 1);
    }
    return point;
}

/* Of the evaluation whose score the optimiser is to be told next. */
static json_t *json_next_values(const search *self)
{
    const tuner *job = self->job;
    double values[SS_MAX_PARAMETERS];
    spsa_point point = spsa_candidate(&self->optimiser, self->optimiser.done);
    to_values(job, &point, values);
    json_t *object = json_object();
    for (int i = 0; i < job->tuned_count; i++)
        json_object_set_new(object, job->info.parameters[job->tuned[i]].name,
                            json_real(values[job->tuned[i]]));
    return object;
}

static long next_match(void *context)
{
    search *self = context;
    return self->next_job < self->size * self->matches ? self->next_job++ : NO_JOB;
}

/* Both evaluations of a pair meet the same opponents, as the same colours and on the same seeds.
 * Each pair has new ones, or the search would learn those matches and not the game. */
static json_t *run_match(const tuner *job, const team_spec *team, int64_t index, error *problem)
{
    int64_t round = 2 * (int64_t)(job->team_count - 1); /* Each opponent, as each colour. */
    int opponent = (int)(1 + index % round / 2);
    colour side = index % 2 ? YELLOW : BLUE;
    const team_spec *teams[2] = {&job->teams[opponent], &job->teams[opponent]};
    teams[side] = team;
    match_settings settings = job->settings;
    settings.game.seed += (uint64_t)(index / round);
    settings.game.allow_draw = true;
    settings.opened[YELLOW] = json_object();
    settings.opened[BLUE] = json_object();
    match_result result;
    error forfeit = {0};
    play_match(teams, &settings, NULL, &result, problem);
    for (colour each = YELLOW; each <= BLUE; each++)
        note_team_fault(&forfeit, teams[each]->label, &result.sides[each].incidents);
    return json_pack("[i o [[io] [io]]]",
                     result.sides[side].goals - result.sides[other_side(side)].goals,
                     json_text(forfeit.text), 0, settings.opened[side], opponent,
                     settings.opened[other_side(side)]);
}

/* Gives the trials that succeeded, where a match gives its lead. */
static json_t *run_drill(const tuner *job, const team_spec *team, int64_t index, error *problem)
{
    const scenario_set *set = &job->drills[index % job->drill_count];
    drill_settings settings = {job->settings, (int)greater(DRILL_TRIALS, 2 * set->count)};
    settings.match.game.seed += (uint64_t)(index / job->drill_count);
    SCOPED(drill_result) result = {0};
    run_drill_set(set, team, &settings, &result, problem);
    return json_pack("[i o []]", result.all.successes * DRILL_TRIALS / settings.trials,
                     json_text(result.gap.why.text));
}

/* Gives the lead, any forfeit, and the files that were opened, as a list in JSON. */
static void *run_job(void *context, long number, error *problem)
{
    const search *self = context;
    const scoring *entry = &self->batch[number / self->matches];
    json_auto_t *outcome = (self->job->drills ? run_drill : run_match)(
        self->job, &entry->team, entry->first_match + number % self->matches, problem);
    return failed(problem) ? NULL : json_dumps(outcome, JSON_COMPACT);
}

/* `files` lists pairs of a team's number and what it has opened. What is new goes to `news`. */
static bool note_files(search *self, const json_t *files, json_t *news, error *problem)
{
    for (size_t i = 0; i < json_array_size(files); i++) {
        int team;
        json_t *opened;
        if (json_unpack(json_array_get(files, i), "[io]", &team, &opened) != 0 || team < 0 ||
            team >= self->job->team_count)
            continue;
        if (!merge_opened(self->opened[team], opened, problem))
            return add_context(problem, "%s has changed", self->job->teams[team].label);
        if (json_object_size(opened) > 0)
            json_array_append(news, json_array_get(files, i));
    }
    return true;
}

/* Of two evaluations with one score, the later is nearer to what the search has learnt. */
static void tell_score(search *self, double lead)
{
    int place = self->finalist_count;
    for (; place > 0 && self->finalists[place - 1].lead <= lead; place--)
        self->finalists[place] = self->finalists[place - 1];
    self->finalists[place] =
        (finalist){spsa_candidate(&self->optimiser, self->optimiser.done), lead};
    self->finalist_count += self->finalist_count < FINALISTS;
    spsa_tell(&self->optimiser, lead);
}

static bool finish_evaluation(search *self, const scoring *scored, error *problem)
{
    const tuner *job = self->job;
    double lead = (double)scored->lead / (double)job->matches;
    json_auto_t *entry = json_pack("{si so sf}", "pair", self->optimiser.done / 2, "values",
                                   json_next_values(self), "goal_difference", lead);
    if (json_array_size(self->unsaved) > 0)
        json_object_set_new(entry, "files", json_copy(self->unsaved));
    json_array_clear(self->unsaved);
    bool kept = !self->state.file || journal_append(&self->state, entry, problem);
    tell_score(self, lead);
    if (kept)
        job->on_evaluation(job, self->optimiser.done, lead);
    return kept;
}

static bool note_forfeit(error *why, const char *cause, const team_spec *team)
{
    set_error(why, "%s, with the values", cause);
    for (int i = 0; i < team->option_count; i++)
        set_error(why, "%s%s%s=%s", why->text, i ? "," : " ", team->options[i].name,
                  team->options[i].value);
    return false;
}

/* Evaluations are finished in their order, so the path does not depend on the number of workers. */
static bool match_done(void *context, long number, const void *line, error *problem)
{
    search *self = context;
    scoring *scored = &self->batch[number / self->matches];
    json_auto_t *outcome = json_loads(line, 0, NULL);
    int lead = (int)json_integer_value(json_array_get(outcome, 0));
    const char *forfeit = json_string_value(json_array_get(outcome, 1));
    if (*forfeit)
        return note_forfeit(&self->job->gap.why, forfeit, &scored->team);
    if (!note_files(self, json_array_get(outcome, 2), self->unsaved, problem))
        return false;
    scored->lead += lead;
    scored->played++;
    self->leads[number] = lead;
    for (int slot; self->optimiser.done < self->optimiser.planned &&
                   (slot = self->optimiser.done - self->first) < self->size &&
                   self->batch[slot].played == self->job->matches;)
        if (!finish_evaluation(self, &self->batch[slot], problem))
            return false;
    return true;
}

static void enter(search *self, const spsa_point *point, int64_t first_match, error *problem)
{
    double values[SS_MAX_PARAMETERS];
    scoring *entry = &self->batch[self->size++];
    *entry = (scoring){.first_match = first_match};
    to_values(self->job, point, values);
    tuner_team(self->job, values, &entry->team, problem);
}

/* Plays all that have been entered, and empties the batch. */
static void play_batch(search *self, long matches, error *problem)
{
    const tuner *job = self->job;
    self->matches = matches;
    self->next_job = 0;
    free(self->leads);
    self->leads = allocate((size_t)(self->size * matches), sizeof *self->leads);
    int workers = workers_for(job->teams, job->team_count,
                              (int)lesser(job->plan.workers, (double)(self->size * matches)));
    if (!failed(problem))
        run_pool(&(pool_work){self, next_match, match_done, run_job}, workers, problem);
    while (self->size > 0)
        team_spec_free(&self->batch[--self->size].team);
}

static void play_evaluations(search *self, error *problem)
{
    self->first = self->optimiser.done;
    int end = (int)lesser(spsa_batch_end(&self->optimiser), self->optimiser.planned);
    for (int number = self->first; number < end; number++) {
        spsa_point point = spsa_candidate(&self->optimiser, number);
        enter(self, &point, (int64_t)(number / 2) * self->job->matches, problem);
    }
    play_batch(self, self->job->matches, problem);
}

/* The optimiser's result may lie between two good places, or beside a narrow one. But a best
 * evaluation may only have been lucky, so it must beat that result clearly in the same new matches.
 */
static spsa_point play_final(search *self, error *problem)
{
    tuner *job = self->job;
    spsa_point best = spsa_result(&self->optimiser);
    int64_t unused = (int64_t)(job->evaluations / 2 + 1) * job->matches;
    long matches = (long)ss_clamp((double)unused * 2 / MATCHES_FOR_A_FINAL_ONE,
                                  FEWEST_FINAL_MATCHES, MOST_EVALUATION_MATCHES);
    enter(self, &best, unused, problem);
    for (int i = 0; i < self->finalist_count; i++)
        enter(self, &self->finalists[i].point, unused, problem);
    play_batch(self, matches, problem);
    double surest_gain = 0;
    for (int i = 0; i < self->finalist_count; i++) {
        pair_tally gains = {0};
        for (long match = 0; match < matches; match++)
            pairs_add(&gains, 1, self->leads[(i + 1) * matches + match] - self->leads[match]);
        if (goal_lead_of(&gains).low > surest_gain) {
            surest_gain = goal_lead_of(&gains).low;
            best = self->finalists[i].point;
        }
    }
    if (failed(&job->gap.why))
        job->gap = (shortfall){matches, matches, "matches of the best evaluations", job->gap.why};
    return best;
}

static bool check_entry(const search *self, const json_t *entry, error *problem)
{
    const tuner *job = self->job;
    const json_t *stored = json_object_get(entry, "values");
    const json_t *score = json_object_get(entry, "goal_difference");
    json_auto_t *expected = json_next_values(self);
    bool same_names = json_object_size(stored) == (size_t)job->tuned_count;
    bool same_values = true;
    for (int i = 0; i < job->tuned_count; i++) {
        const parameter_info *row = &job->info.parameters[job->tuned[i]];
        const json_t *value = json_object_get(stored, row->name);
        double miss =
            json_number_value(value) - json_number_value(json_object_get(expected, row->name));
        same_names &= json_is_number(value);
        same_values &= fabs(miss) <= 1e-9 * (row->high - row->low);
    }
    if (!same_names)
        return FAIL(problem,
                    "it belongs to another run, which tuned other parameters; use a new file");
    if (!json_is_number(score) || fabs(json_number_value(score)) >= INT16_MAX)
        return FAIL(problem, "'goal_difference' must be a number of goals");
    return same_values || FAIL(problem, "the optimiser now takes another path; use a new file");
}

/* The optimiser is deterministic, so resuming is giving it the recorded scores again. */
static void resume(search *self, error *problem)
{
    for (json_t *entry; self->optimiser.done < self->optimiser.planned && !failed(problem) &&
                        (entry = journal_read(&self->state, problem));
         json_decref(entry)) {
        if (check_entry(self, entry, problem) &&
            note_files(self, json_object_get(entry, "files"), NULL, problem))
            tell_score(self, json_number_value(json_object_get(entry, "goal_difference")));
        add_context(problem, "%s:%ld", self->state.path, self->state.line);
    }
}

static void choose_sizes(tuner *job, const json_t *stored, error *problem)
{
    if (job->matches == 0)
        job->matches =
            stored ? (long)stored_whole(stored, "games", 1, MOST_EVALUATION_MATCHES, problem) : 1;
    if (job->evaluations == 0)
        job->evaluations =
            (int)greater(FEWEST_USUAL_EVALUATIONS, USUAL_MATCHES / (double)job->matches);
}

static uint64_t hash_of_drills(const tuner *job)
{
    uint64_t hash = HASH_START;
    for (const scenario_set *set = job->drills; set < job->drills + job->drill_count; set++) {
        for (const scenario *each = set->items; each < set->items + set->count; each++) {
            digest file = file_digest(each->name);
            hash = hash_bytes(hash_bytes(hash, each->name, strlen(each->name)), file.text,
                              strlen(file.text));
        }
    }
    return hash;
}

static bool open_state(search *self, tuner *job, const char *path, error *problem)
{
    if (path && !journal_open(&self->state, path, STATE_FORMAT, true, problem))
        return false;
    choose_sizes(job, self->state.header, problem);
    if (failed(problem))
        return add_context(problem, "%s", path);
    json_auto_t *header =
        series_header(GAUNTLET, job->teams, job->team_count, &job->settings, job->matches);
    json_object_set_new(header, "format", json_string(STATE_FORMAT));
    json_object_del(header, "kind");
    if (job->drills)
        json_object_set_new(header, "drills", json_string(show_hash(hash_of_drills(job)).text));
    return !path || journal_agree(&self->state, header, problem);
}

bool tuner_search(tuner *job, const char *state_path, double best[SS_MAX_PARAMETERS],
                  error *problem)
{
    search self = {job, .unsaved = json_array()};
    for (int i = 0; i < job->team_count; i++)
        self.opened[i] = json_object();
    memcpy(best, job->start, sizeof job->start);
    catch_interrupts();
    if (open_state(&self, job, state_path, problem)) {
        spsa_point start = to_point(job, best);
        self.optimiser =
            spsa_begin(&start, job->tuned_count, job->settings.game.seed, job->evaluations);
        if (state_path)
            resume(&self, problem);
        for (int i = 0; i < job->team_count && !failed(problem); i++)
            if (!check_opened(self.opened[i], job->teams[i].files, problem))
                set_error(problem, "%s: %s: %s; use a new file", state_path, job->teams[i].label,
                          problem->text);
        while (self.optimiser.done < self.optimiser.planned && !failed(problem) && !interrupted() &&
               !failed(&job->gap.why))
            play_evaluations(&self, problem);
        job->gap = (shortfall){(self.optimiser.planned - self.optimiser.done) * job->matches,
                               job->evaluations * job->matches, "matches", job->gap.why};
        if (job->gap.missing == 0 && job->evaluations >= 2 && !failed(problem) && !interrupted()) {
            spsa_point found = play_final(&self, problem);
            to_values(job, &found, best);
        }
    }
    journal_close(&self.state);
    for (int i = 0; i < job->team_count; i++)
        json_decref(self.opened[i]);
    json_decref(self.unsaved);
    free(self.leads);
    return !failed(problem) && !interrupted() && !failed(&job->gap.why);
}
