#include "training/gate.h"

enum {
    MATCHES_PER_OPPONENT = 4 /* Goals against a third team show a difference with this much less. */
};

static void play_test(gate_test *test, const recipe *plan, const team_spec teams[3],
                      const hosting *how, const series_plan *workers, error *problem)
{
    match_settings settings = {test->game, *how};
    long pairs = (long)ceil(plan->matches / (test->opponent ? 2 * MATCHES_PER_OPPONENT : 2));
    int count = test->opponent ? 3 : 2;
    SCOPED(series) games = {0};
    if (series_init(&games,
                    series_header(COMPARISON, teams, count, &settings, pairs * 2 * (count - 1)),
                    problem)) {
        json_object_set_new(games.header, "sprt", json_real(plan->margin));
        games.stops_early = plan->margin > 0;
        if (series_play(&games, teams, &settings, workers, problem))
            test->total = comparison_of(&games);
    }
    for (int i = 0; i < games.team_count && !failed(problem); i++)
        *problem = games.members[i].fault;
}

static ss_game_settings game_of(const recipe *plan, bool other)
{
    ss_game_settings made = ss_game_defaults((ss_rules)(plan->rules ^ other));
    made.seed = (uint64_t)plan->seed;
    made.half_cycles = (int)plan->half;
    made.delay = plan->delay >= 0 ? plan->delay : made.delay;
    made.noise = plan->noise;
    return made;
}

bool play_gate(gate *self, const recipe *plan, const char *const networks[2],
               const team_spec *opponents, const hosting *how, const series_plan *workers,
               error *problem)
{
    team_spec teams[3] = {0};
    bool ready = team_spec_parse(&teams[0], networks[0], problem) &&
                 team_spec_parse(&teams[1], networks[1], problem);
    for (int other = 0; other <= (plan->other_rules > 0) && plan->matches > 0 && ready; other++) {
        for (int i = 0; i <= plan->opponents.count && !failed(problem); i++) {
            teams[2] = i < plan->opponents.count ? opponents[i] : (team_spec){0};
            if (i < plan->opponents.count && !teams[2].label)
                continue;
            self->tests[self->count] = (gate_test){teams[2].label, game_of(plan, other)};
            play_test(&self->tests[self->count++], plan, teams, how, workers, problem);
        }
    }
    team_spec_free(&teams[0]);
    team_spec_free(&teams[1]);
    return !failed(problem);
}

verdict gate_verdict(const gate *self)
{
    verdict found = UNDECIDED;
    for (int i = 0; i < self->count && found != WORSE; i++)
        found = self->tests[i].total.verdict >= BETTER ? self->tests[i].total.verdict : found;
    return found;
}
