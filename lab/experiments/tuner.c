#include "experiments/tuner.h"

#include <nlopt.h>
#include <stdlib.h>
#include <string.h>

#include "os/system.h"

#define STATE_FORMAT "simurosot-tuning"

/* Of each range. Matches are too noisy to show the effect of a small one. */
#define FIRST_STEP 0.2

typedef struct search {
    const tuner *job;
    nlopt_opt optimiser;
    journal state;
    bool replaying;
    int done;
    error *problem;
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

static void to_values(const tuner *job, const double *shares, double *values)
{
    memcpy(values, job->start, sizeof job->start);
    for (int i = 0; i < job->tuned_count; i++) {
        const parameter_info *row = &job->info.parameters[job->tuned[i]];
        values[job->tuned[i]] =
            ss_clamp(row->low + shares[i] * (row->high - row->low), row->low, row->high);
    }
}

/* The mean goal difference, on the same seeds every time. A crash counts as a heavy defeat. */
static double play(const tuner *job, const double *values, error *problem)
{
    team_spec teams[MOST_TEAMS];
    memcpy(teams, job->teams, (size_t)job->team_count * sizeof *teams);
    series games = {0};
    double lead = 0;
    if (tuner_team(job, values, &teams[0], problem) &&
        series_init(&games,
                    series_header(GAUNTLET, teams, job->team_count, &job->settings, job->matches),
                    problem) &&
        series_play(&games, teams, &job->settings, &job->plan, problem))
        for (long i = 0; i < games.count; i++)
            lead += games.games[i].faulted[0] ? -100
                                              : games.games[i].goals[0] - games.games[i].goals[1];
    series_free(&games);
    team_spec_free(&teams[0]);
    return lead / (double)job->matches;
}

/* The optimiser is deterministic, so resuming is giving it the recorded answers again. */
static json_t *recall(search *self, const json_t *asked)
{
    json_t *entry = self->replaying ? journal_read(&self->state, self->problem) : NULL;
    self->replaying = entry != NULL;
    if (entry && !json_equal(json_object_get(entry, "values"), asked))
        set_error(self->problem, "%s:%ld: the optimiser now takes another path; use a new file",
                  self->state.path, self->state.line);
    else if (entry && !json_is_number(json_object_get(entry, "goal_difference")))
        set_error(self->problem, "%s:%ld: 'goal_difference' must be a number", self->state.path,
                  self->state.line);
    return entry;
}

static double evaluate(unsigned count, const double *shares, double *gradient, void *context)
{
    (void)gradient;
    search *self = context;
    const tuner *job = self->job;
    double values[SS_MAX_PARAMETERS];
    to_values(job, shares, values);
    json_t *asked = json_object();
    for (unsigned i = 0; i < count; i++)
        json_object_set_new(asked, job->info.parameters[job->tuned[i]].name,
                            json_real(values[job->tuned[i]]));

    json_t *entry = recall(self, asked);
    self->done++;
    if (!entry && !failed(self->problem)) {
        entry = json_pack("{sO sf}", "values", asked, "goal_difference",
                          play(job, values, self->problem));
        if (!failed(self->problem) && !interrupted() &&
            journal_append(&self->state, entry, self->problem))
            job->on_trial(job, self->done,
                          json_real_value(json_object_get(entry, "goal_difference")));
    }
    double lead = json_number_value(json_object_get(entry, "goal_difference"));
    json_decref(entry);
    json_decref(asked);
    if (failed(self->problem) || interrupted())
        nlopt_force_stop(self->optimiser);
    return lead;
}

bool tuner_search(const tuner *job, const char *state_path, double best[SS_MAX_PARAMETERS],
                  error *problem)
{
    search self = {job, nlopt_create(NLOPT_LN_BOBYQA, (unsigned)job->tuned_count),
                   .replaying = true, .problem = problem};
    json_t *header =
        series_header(GAUNTLET, job->teams, job->team_count, &job->settings, job->matches);
    json_object_set_new(header, "format", json_string(STATE_FORMAT));
    json_object_del(header, "kind");
    double shares[SS_MAX_PARAMETERS];
    for (int i = 0; i < job->tuned_count; i++) {
        const parameter_info *row = &job->info.parameters[job->tuned[i]];
        shares[i] = ss_clamp((job->start[job->tuned[i]] - row->low) / (row->high - row->low), 0, 1);
    }
    catch_interrupts();
    if (journal_open(&self.state, state_path, STATE_FORMAT, true, problem) &&
        journal_agree(&self.state, header, problem)) {
        double lead;
        nlopt_set_lower_bounds1(self.optimiser, 0);
        nlopt_set_upper_bounds1(self.optimiser, 1);
        nlopt_set_initial_step1(self.optimiser, FIRST_STEP);
        nlopt_set_maxeval(self.optimiser, job->evaluations);
        nlopt_set_max_objective(self.optimiser, evaluate, &self);
        nlopt_optimize(self.optimiser, shares, &lead);
        to_values(job, shares, best);
    }
    journal_close(&self.state);
    json_decref(header);
    nlopt_destroy(self.optimiser);
    return !failed(problem) && !interrupted();
}
