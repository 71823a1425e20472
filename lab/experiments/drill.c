#include "experiments/drill.h"

#include <stdlib.h>

#include "abi/classic/units.h"
#include "game/pitch.h"
#include "game/touch.h"
#include "os/system.h"

typedef struct session {
    const scenario *drill;
    const drill_settings *settings;
    player *tested, *opponent;
    pitch pitch;
    referee referee;
} session;

static void note_shot(trial *current, const ss_world *world)
{
    if (current->shot_cycle >= 0 ||
        !heads_into_goal(world->ball.position, world->ball.velocity, SS_FIELD_X))
        return;
    frame poses = frame_of(world);
    int robot = robot_on_ball(&poses);
    if (robot != NO_ROBOT && robot < SS_TEAM_SIZE)
        current->shot_cycle = current->cycles;
}

/* A foul ends a trial, or barging the keeper would count as skill. A still ball does not. */
static bool is_decided(session *run, trial *current)
{
    ruling decision = referee_judge(&run->referee, &run->pitch.reported);
    if (run->drill->ignores_fouls && decision.call != CALL_GOAL)
        decision.call = PLAY_ON;
    current->scored = decision.call == CALL_GOAL && decision.against == BLUE;
    current->conceded = decision.call == CALL_GOAL && decision.against == YELLOW;
    bool gave_penalty = decision.call == CALL_DEFENDER_CROWDING && decision.against == YELLOW;
    current->success =
        run->drill->success == SUCCESS_GOAL ? current->scored : !current->conceded && !gave_penalty;
    return decision.call != PLAY_ON && decision.call != CALL_STALEMATE;
}

/* The tested team always has the left of our pitch. Its module is told the trial's colour, so it
 * sees the field turned, and the field's two ends are swapped to match. */
static bool play_trial(session *run, trial *current)
{
    const drill_settings *settings = run->settings;
    player *players[2] = {run->tested, run->opponent};
    pitch_set(&run->pitch, &current->start);
    if (current->side == BLUE)
        pitch_change_ends(&run->pitch);
    referee_init(&run->referee, settings->match.rules);
    ss_restart restart = run->drill->restart;
    record now = {.state = state_of(restart.kind), .owner = owner_of(&restart, YELLOW)};

    for (; !is_decided(run, current) && current->cycles < run->drill->cycles; current->cycles++) {
        now.poses = run->pitch.reported;
        if (!step_players(players, current->cycles, &restart, &now))
            return false;
        for (int i = 0; i < SS_ROBOTS; i++)
            if (run->drill->bodies[i].frozen)
                now.wheels[i] = (ss_wheels){0, 0};
        if (settings->on_cycle)
            settings->on_cycle(settings->context, current, &run->pitch.world, &now);
        pitch_step(&run->pitch, now.wheels);
        note_shot(current, &run->pitch.world);
    }
    if (current->scored && current->shot_cycle < 0)
        current->shot_cycle = current->cycles;
    return true;
}

static void count_trial(drill_result *result, const trial *done)
{
    result->trials[done->side]++;
    result->successes[done->side] += done->success;
    result->goals += done->scored;
    result->conceded += done->conceded;
    if (done->shot_cycle >= 0)
        samples_add(&result->shot_cycles, done->shot_cycle);
    if (done->scored)
        samples_add(&result->goal_cycles, done->cycles);
}

static void run_trials(session *run, drill_result *result, error *problem)
{
    const drill_settings *settings = run->settings;
    for (int i = settings->first_trial;
         i < settings->first_trial + settings->trials && !interrupted(); i++) {
        ss_random random = ss_random_start(settings->match.seed, (uint64_t)i);
        trial current = {.index = i, .side = i % 2 ? BLUE : YELLOW, .shot_cycle = -1};
        if (!scenario_draw(run->drill, &random, &current.start, problem)) {
            set_error(problem, "%s:%s", run->drill->name, problem->text);
            return;
        }
        pitch_init(&run->pitch, settings->match.rules, ss_random_bits(&random),
                   settings->match.noise);
        player_setup home = {
            .side = current.side, .rules = settings->match.rules, .seed = ss_random_bits(&random)};
        player_setup away = {
            .side = other_side(home.side), .rules = home.rules, .seed = ss_random_bits(&random)};
        if (!player_start(run->tested, &home) ||
            (run->opponent && !player_start(run->opponent, &away)) || !play_trial(run, &current))
            return;
        count_trial(result, &current);
        if (settings->on_trial)
            settings->on_trial(settings->context, &current);
    }
}

bool run_drill(const scenario *drill, const team_spec *team, const drill_settings *settings,
               drill_result *result, error *problem)
{
    *result = (drill_result){0};
    bool opposed = false;
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++)
        opposed |= drill->bodies[i].present && !drill->bodies[i].frozen;
    team_spec rival = {0};
    if (opposed && !team_spec_parse(&rival, drill->opponent, problem))
        return FAIL(problem, "%s: opponent: %s", drill->name, problem->text);

    session *run = allocate(1, sizeof *run);
    run->drill = drill;
    run->settings = settings;
    player_setup first = {.rules = settings->match.rules};
    run->tested = player_open(team, &settings->match.hosting, &first, problem);
    if (run->tested && opposed)
        run->opponent = player_open(&rival, &settings->match.hosting, &first, problem);
    if (!failed(problem)) {
        run_trials(run, result, problem);
        result->incidents = run->tested->incidents;
    }
    if (run->opponent && has_faulted(&run->opponent->incidents))
        set_error(problem, "the opponent %s %s", rival.label,
                  run->opponent->incidents.first[INCIDENT_FAULT].cause);
    player_close(run->tested);
    player_close(run->opponent);
    team_spec_free(&rival);
    free(run);
    return !failed(problem);
}

void drill_result_free(drill_result *result)
{
    samples_free(&result->shot_cycles);
    samples_free(&result->goal_cycles);
}
