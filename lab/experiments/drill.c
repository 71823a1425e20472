#include "experiments/drill.h"

#include "experiments/hosted_game.h"
#include "game/touch.h"
#include "os/system.h"

typedef struct session {
    const scenario *drill;
    const drill_settings *settings;
    hosted_game host; /* The tested team has yellow's place, whatever colour it is told. */
} session;

static void note_shot(trial *current, const ss_world *world)
{
    if (current->shot_cycle >= 0 ||
        !heads_into_goal(world->ball.position, world->ball.velocity, SS_FIELD_X))
        return;
    frame poses = frame_of(world);
    int robot = robot_on_ball(&poses);
    if (robot != SS_NO_ROBOT && robot < SS_TEAM_SIZE)
        current->shot_cycle = current->cycles;
}

static void judge_trial(const session *run, trial *current)
{
    const event_list *events = &run->host.detail.events;
    bool gave_penalty = false;
    for (const ss_event *event = events->items; event < events->items + events->count; event++) {
        bool went_in = event->kind == SS_EVENT_GOAL &&
                       (event->reason == SS_GOAL || event->reason == SS_OWN_GOAL);
        current->scored |= went_in && event->side == YELLOW;
        current->conceded |= went_in && event->side == BLUE;
        gave_penalty |= event->kind == SS_EVENT_FOUL && event->reason == SS_DEFENDER_CROWDING &&
                        event->side == YELLOW;
    }
    current->success =
        run->drill->success == SUCCESS_GOAL ? current->scored : !current->conceded && !gave_penalty;
    if (current->scored && current->shot_cycle < 0)
        current->shot_cycle = current->cycles;
}

/* A foul ends a trial, or barging the keeper would count as skill. A still ball does not.
 * A module that is told blue sees the field turned, so the two ends are swapped to match. */
static void start_trial(session *run, const trial *current, uint64_t seed)
{
    ss_game_settings game = run->settings->match.game;
    game.seed = seed;
    game.half_cycles = run->drill->cycles + 1;
    game.ends_changed = current->side == BLUE;
    game.no_view[YELLOW] = game.no_view[BLUE] = true;
    game.waived = run->drill->ignores_fouls ? ~(1U << SS_GOAL) : 1U << SS_STALEMATE;
    ss_game_start_from(run->host.game, &game, &current->start, &run->drill->restart);
    hosted_begin(&run->host);
}

static bool play_trial(session *run, trial *current)
{
    const drill_settings *settings = run->settings;
    hosted_game *host = &run->host;
    for (; ss_game_need(host->game) == SS_NEED_WHEELS && current->cycles < run->drill->cycles;
         current->cycles++) {
        if (!hosted_next(host))
            return false;
        for (int i = 0; i < SS_ROBOTS; i++)
            if (run->drill->bodies[i].frozen)
                host->now.wheels[i] = (ss_wheels){0, 0};
        if (settings->on_cycle)
            settings->on_cycle(settings->context, current, &host->now);
        hosted_step(host);
        note_shot(current, ss_game_world(host->game));
    }
    judge_trial(run, current);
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
        ss_random random = ss_random_start(settings->match.game.seed, (uint64_t)i);
        trial current = {.index = i, .side = i % 2 ? BLUE : YELLOW, .shot_cycle = -1};
        if (!scenario_draw(run->drill, &random, &current.start, problem)) {
            set_error(problem, "%s:%s", run->drill->name, problem->text);
            return;
        }
        start_trial(run, &current, ss_random_bits(&random));
        for (int side = YELLOW; side <= BLUE; side++) {
            player_setup setup = {.side = side == YELLOW ? current.side : other_side(current.side),
                                  .rules = settings->match.game.rules,
                                  .seed = ss_random_bits(&random)};
            if (run->host.players[side] && !player_start(run->host.players[side], &setup))
                return;
        }
        if (!play_trial(run, &current))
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

    session run = {drill, settings, {.game = new_hosted_game(settings->match.game)}};
    player **players = run.host.players;
    player_setup first = {.rules = settings->match.game.rules};
    players[YELLOW] = player_open(team, &settings->match.hosting, &first, problem);
    if (players[YELLOW] && opposed)
        players[BLUE] = player_open(&rival, &settings->match.hosting, &first, problem);
    if (players[YELLOW] && !failed(problem)) {
        run_trials(&run, result, problem);
        result->incidents = players[YELLOW]->incidents;
    }
    if (players[BLUE] && has_faulted(&players[BLUE]->incidents))
        set_error(problem, "the opponent %s %s", rival.label,
                  players[BLUE]->incidents.first[INCIDENT_FAULT].cause);
    player_close(players[YELLOW]);
    player_close(players[BLUE]);
    team_spec_free(&rival);
    ss_game_free(run.host.game);
    return !failed(problem);
}

void drill_result_free(drill_result *result)
{
    samples_free(&result->shot_cycles);
    samples_free(&result->goal_cycles);
}
