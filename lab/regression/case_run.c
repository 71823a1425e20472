/* Running one case of a regression suite, and comparing what comes out with what did before. */
#include "drills/drill.h"
#include "matches/replay.h"
#include "recordings/recording.h"
#include "regression/baseline.h"

/* Wheel speeds are kept in hundredths. The module plays yellow, whose frame is the host's. */
enum {
    PER_CYCLE = 2 * SS_TEAM_SIZE
};

typedef struct tracking {
    case_outcome expected, found; /* The first is empty when recording. */
    case_run *result;
    clip trial;       /* The one that a drill is playing. */
    bool keeps_trial; /* The first that succeeded in the baseline and fails now. */
} tracking;

static void track_wheels(tracking *track, const ss_wheels *wheels)
{
    for (int i = 0; i < PER_CYCLE; i++) {
        size_t index = track->found.count;
        long now = lround(100 * (i % 2 ? wheels[i / 2].right : wheels[i / 2].left));
        APPEND(track->found.values, track->found.count, (int16_t)now);
        if (index >= track->expected.count || failed(&track->result->failure) ||
            labs(track->expected.values[index] - now) <= 1)
            continue;
        track->result->cycle = (long)(index / PER_CYCLE);
        track->result->robot = i / 2;
        set_error(&track->result->failure,
                  "cycle %ld, robot %d, %s wheel: %.2f, and in the baseline %.2f",
                  track->result->cycle, i / 2, i % 2 ? "right" : "left", (double)now / 100,
                  track->expected.values[index] / 100.0);
    }
}

static bool watch_match(void *context, record *cycle)
{
    tracking *track = context;
    track_wheels(track, cycle->wheels);
    clip_add(&track->result->replay, cycle);
    return true;
}

static void watch_log(void *context, long cycle, const record *commanded)
{
    (void)cycle;
    tracking *track = context;
    track_wheels(track, commanded->wheels);
    clip_add(&track->result->replay, commanded);
}

static void note_fault(case_run *result, const char *team, const incident_log *incidents)
{
    error why = {0};
    if (!result->faulted && note_team_fault(&why, team, incidents))
        *result = (case_run){why, true, result->replay, incidents->first[INCIDENT_FAULT].cycle,
                             SS_NO_ROBOT};
}

static void run_match(const suite_case *item, const team_spec *team, const match_settings *settings,
                      tracking *track, error *problem)
{
    SCOPED(team_spec) opponent = {0};
    match_result outcome;
    if (!team_spec_parse(&opponent, item->subject, problem))
        return;
    const team_spec *teams[2] = {[YELLOW] = team, [BLUE] = &opponent};
    clip *replay = &track->result->replay;
    clip_begin(replay, &settings->game, (const char *[]){team->label, opponent.label});
    if (play_match(teams, settings, &(watcher){watch_match, track, true}, &outcome, problem)) {
        for (colour side = YELLOW; side <= BLUE; side++)
            note_fault(track->result, teams[side]->label, &outcome.sides[side].incidents);
        match_ending ending = ending_of(&outcome);
        clip_end(replay, &ending);
    }
}

static void run_log(const suite_case *item, const team_spec *team, const match_settings *settings,
                    tracking *track, error *problem)
{
    player_setup setup = setup_for_match(&settings->game, YELLOW);
    player *module = player_open(team, &settings->hosting, &setup, problem);
    replay_result outcome;
    clip *replay = &track->result->replay;
    /* A log only gives the team something to answer, so it may be of other rules than the baseline.
     */
    recording log;
    bool is_unstated =
        recording_open(&log, item->subject, NULL, &(error){0}) && log.info.rules_assumed;
    const ss_game_settings *assumed = is_unstated ? &settings->game : NULL;
    recording_close(&log);
    clip_begin(replay, assumed ? assumed : &log.info.game,
               (const char *[]){log.info.names[YELLOW], log.info.names[BLUE]});
    replay->info.delay_unknown = log.info.delay_unknown;
    replay_job job = {item->subject, assumed, YELLOW, watch_log, track};
    if (module && replay_match(module, &job, &outcome, problem))
        note_fault(track->result, team->label, &outcome.incidents);
    player_close(module);
}

static void begin_trial(tracking *track)
{
    const recording_info *info = &track->result->replay.info;
    clip_free(&track->trial);
    clip_begin(&track->trial, &info->game,
               (const char *[]){info->names[YELLOW], info->names[BLUE]});
}

static void keep_trial(tracking *track)
{
    clip spare = track->result->replay;
    track->result->replay = track->trial;
    track->trial = spare;
    track->keeps_trial = true;
}

static void note_trial(void *context, const trial *done)
{
    tracking *track = context;
    if (done->fault) {
        keep_trial(track);
        return;
    }
    bool succeeded_before =
        (size_t)done->index < track->expected.count && track->expected.values[done->index];
    APPEND(track->found.values, track->found.count, done->success);
    if (!track->keeps_trial && succeeded_before && !done->success) {
        SCOPED_TEXT text =
            format_text("Trial %d fails, and in the baseline it succeeded", done->index);
        add_note(track->trial.events, 0, SS_NO_ROBOT, text);
        track->trial.info.ending =
            (match_ending){.known = true, .score.goals = {done->scored, done->conceded}};
        keep_trial(track);
    }
    begin_trial(track);
}

static void watch_trial(void *context, const trial *current, const record *cycle)
{
    (void)current;
    clip_add(&((tracking *)context)->trial, cycle);
}

/* A changed team wins some starts and loses others, so only a fall past chance is a failure. */
static void judge_rate(tracking *track, int successes, int trials)
{
    int before = 0;
    for (size_t i = 0; i < track->expected.count; i++)
        before += track->expected.values[i];
    estimate expected = rate_of(before, (int)track->expected.count);
    estimate found = rate_of(successes, trials);
    if (difference_of(expected, found).low > 0)
        set_error(&track->result->failure, "the success rate fell from %.1f%% to %.1f%%",
                  100 * expected.value, 100 * found.value);
}

static void run_trials(const suite_case *item, const team_spec *team,
                       const match_settings *settings, tracking *track, error *problem)
{
    SCOPED(scenario_set) set = {0};
    if (!scenario_set_load(&set, item->subject, problem))
        return;
    drill_settings plan = {*settings, (int)greater(item->size, set.count), .on_cycle = watch_trial,
                           .on_trial = note_trial, .context = track};
    clip_begin(&track->result->replay, &settings->game,
               (const char *[]){team->label, item->subject});
    begin_trial(track);
    SCOPED(drill_result) outcome = {0};
    run_drill_set(&set, team, &plan, &outcome, problem);
    judge_rate(track, outcome.all.successes, plan.trials);
    track->result->faulted = failed(&outcome.gap.why);
    if (track->result->faulted)
        track->result->failure = outcome.gap.why;
    clip_free(&track->trial);
}

bool run_case(suite_case *item, const team_spec *team, const match_settings *settings,
              case_run *result, error *problem)
{
    *result = (case_run){.robot = SS_NO_ROBOT};
    tracking track = {item->outcome, {0}, result};
    match_settings used = *settings;
    used.game.seed = item->seed;
    used.game.half_cycles = item->size;
    used.game.allow_draw = true;
    if (item->kind == MATCH_CASE)
        run_match(item, team, &used, &track, problem);
    else if (item->kind == LOG_CASE)
        run_log(item, team, &used, &track, problem);
    else
        run_trials(item, team, &used, &track, problem);
    if (track.expected.count > 0 && !failed(&result->failure) && item->kind != DRILL_CASE &&
        track.expected.count != track.found.count) {
        set_error(&result->failure, "it ran for another length than in the baseline");
        result->cycle = result->replay.count;
    }
    if (failed(&result->failure))
        add_note(result->replay.events, result->cycle, result->robot, result->failure.text);
    free(item->outcome.values);
    item->outcome = track.found;
    return !failed(problem);
}
