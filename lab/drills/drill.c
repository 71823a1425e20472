#include "drills/drill.h"

#include <string.h>

#include "os/system.h"
#include "settings/json_fields.h"
#include "text/hash.h"

typedef struct session {
    const drill_settings *settings;
    ss_game_settings game;
    hosted_game host;
    team_spec rival;
    player *opponent; /* Kept through scenarios that need none. */
    team_roles roles[2];
    bool roles_known[2];
    json_t *seen;
} session;

static bool cast_side(session *run, trial *next, colour side)
{
    const drill_settings *settings = run->settings;
    player *team = run->host.players[side];
    if (!team || !next->drill->by_role[side])
        return true;
    if (!run->roles_known[side] && !ask_roles(team, &run->roles[side]))
        return false;
    run->roles_known[side] = true;
    team_roles roles = run->roles[side];
    if (side == YELLOW && settings->sets_roles && settings->roles.keeper != SS_NO_ROBOT)
        roles.keeper = settings->roles.keeper;
    if (side == YELLOW && settings->sets_roles && settings->roles.kicker != SS_NO_ROBOT)
        roles.kicker = roles.penalty_taker = settings->roles.kicker;
    trial_cast(next, side, roles);
    return true;
}

static bool play_trial(session *run, trial *current)
{
    const drill_settings *settings = run->settings;
    hosted_game *host = &run->host;
    bool sound = cast_side(run, current, YELLOW) && cast_side(run, current, BLUE);
    sound = trial_start(current, host, run->game) && sound;
    sound = sound && trial_play(current, host, settings->on_cycle, settings->context);
    hosted_show(host, true);
    host->now.poses = ss_frame_of(&host->detail.world);
    if (settings->on_cycle)
        settings->on_cycle(settings->context, current, &host->now);
    return sound;
}

static void count_failure(drill_result *result, verdict_text cause)
{
    int row = 0;
    while (row < result->failure_kinds && strcmp(result->failures[row].cause.text, cause.text) != 0)
        row++;
    if (row == result->failure_kinds)
        APPEND(result->failures, result->failure_kinds, ((failure_count){cause, 0}));
    failure_count counted = {cause, result->failures[row].count + 1};
    for (; row > 0 && result->failures[row - 1].count < counted.count; row--)
        result->failures[row] = result->failures[row - 1];
    result->failures[row] = counted;
}

static void count_trial(drill_result *result, tally *start, const trial *done)
{
    tally *tallies[] = {start, &result->all, &result->by_colour[done->side]};
    for (int i = 0; i < COUNT_OF(tallies); i++)
        *tallies[i] = (tally){tallies[i]->trials + 1, tallies[i]->successes + done->success};
    result->goals += done->scored;
    result->conceded += done->conceded;
    if (done->shot_cycle >= 0)
        samples_add(&result->shot_cycles, done->shot_cycle);
    if (done->scored)
        samples_add(&result->goal_cycles, done->cycles);
    if (!done->success)
        count_failure(result, describe_ruling(&done->ruling));
}

static void dismiss_opponent(session *run)
{
    player_close(run->opponent);
    team_spec_free(&run->rival);
    run->opponent = NULL;
    run->roles_known[BLUE] = false;
}

static bool seat_opponent(session *run, const scenario *drill, error *problem)
{
    bool opposed = scenario_is_opposed(drill);
    const char *name = run->settings->opponent ? run->settings->opponent : drill->opponent;
    if (opposed && !(run->opponent && strcmp(run->rival.label, name) == 0)) {
        dismiss_opponent(run);
        if (!team_spec_parse(&run->rival, name, problem))
            return FAIL(problem, "%s: opponent: %s", drill->name, problem->text);
        run->opponent = player_open(&run->rival, &run->settings->match.hosting,
                                    &(player_setup){.rules = run->game.rules}, problem);
    }
    run->host.players[BLUE] = opposed ? run->opponent : NULL;
    return !failed(problem);
}

static void run_trials(session *run, const scenario_set *set, drill_result *result, error *problem)
{
    const drill_settings *settings = run->settings;
    trial current = {0};
    for (int i = 0; i < settings->trials && !interrupted(); i++) {
        int start = (settings->trials < 2 * set->count ? i : i / 2) % set->count;
        if (!seat_opponent(run, &set->items[start], problem) ||
            !trial_draw(&current, &set->items[start], run->game.seed, (uint64_t)i, problem) ||
            !play_trial(run, &current))
            break;
        count_trial(result, &result->starts[start], &current);
        uint64_t hash = hash_bytes((uint64_t)current.cycles, &current.start, sizeof current.start);
        result->distinct += !is_repeat(
            &run->seen, hash_bytes(hash, ss_game_world(run->host.game), sizeof(ss_world)));
        if (settings->on_trial)
            settings->on_trial(settings->context, &current);
    }
    result->incidents = run->host.players[YELLOW]->incidents;
    result->gap = (shortfall){settings->trials - result->all.trials, settings->trials, "trials"};
    for (colour side = YELLOW; side <= BLUE && result->gap.missing > 0 && !failed(&result->gap.why);
         side++) {
        const player *team = run->host.players[side];
        if (!team || !note_team_fault(&result->gap.why, team->team->label, &team->incidents))
            continue;
        current.fault = team->incidents.first[INCIDENT_FAULT].cause;
        current.faulted = side;
        if (current.drill && settings->on_trial)
            settings->on_trial(settings->context, &current);
    }
}

bool run_drill_set(const scenario_set *set, const team_spec *team, const drill_settings *settings,
                   drill_result *result, error *problem)
{
    *result = (drill_result){.starts = allocate((size_t)set->count, sizeof(tally)),
                             .start_count = set->count};
    if (settings->trials < set->count)
        return FAIL(problem, "%s: it has %d starts, so give at least that many --trials", set->name,
                    set->count);
    session run = {settings, settings->match.game};
    if (set->items->has_rules && set->items->rules != run.game.rules) {
        run.game = ss_game_defaults(set->items->rules);
        run.game.seed = settings->match.game.seed;
        run.game.noise = settings->match.game.noise;
    }
    run.game = without_views(run.game);
    run.host = (hosted_game){new_hosted_game(run.game), .wants_drawing = settings->wants_drawing,
                             .wants_times = settings->wants_drawing};
    run.host.players[YELLOW] = player_open(team, &settings->match.hosting,
                                           &(player_setup){.rules = run.game.rules}, problem);
    if (run.host.players[YELLOW])
        run_trials(&run, set, result, problem);
    player_close(run.host.players[YELLOW]);
    dismiss_opponent(&run);
    ss_game_free(run.host.game);
    json_decref(run.seen);
    return !failed(problem);
}

estimate drill_rate(const drill_result *result, int count)
{
    if (result->all.trials == 0)
        return (estimate){NAN, 0, 1};
    int worth = result->start_count > 1 ? (int)lesser(result->start_count, result->distinct)
                                        : result->distinct;
    double rate = (double)count / result->all.trials;
    return (estimate){rate, rate_of((int)floor(rate * worth + 1e-9), worth).low,
                      rate_of((int)ceil(rate * worth - 1e-9), worth).high};
}

estimate drill_success_rate(const drill_result *result)
{
    return drill_rate(result, result->all.successes);
}

void drill_result_free(drill_result *result)
{
    samples_free(&result->shot_cycles);
    samples_free(&result->goal_cycles);
    free(result->starts);
    free(result->failures);
}
