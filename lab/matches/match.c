#include "matches/match.h"

#include <string.h>

#include <simurosot/random.h>

#include "matches/hosted_game.h"
#include "os/system.h"
#include "text/hash.h"

static void count_events(match_result *result, const event_list *events)
{
    bool corrected[2] = {false, false};
    for (const ss_event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == SS_EVENT_FOUL || event->kind == SS_EVENT_STOPPAGE)
            result->sides[event->side].calls[event->reason]++;
        else if (event->kind == SS_EVENT_GOAL)
            result->sides[other_side(event->side)].own_goals += event->reason == SS_OWN_GOAL;
        else if (event->kind == SS_EVENT_MOVED)
            corrected[event->side] = true;
        if (event->reason == SS_BYSTANDER_MOVED && event->kind >= SS_EVENT_KICK_SCORED) {
            side_result *mover = &result->sides[event->robot / SS_TEAM_SIZE];
            mover->calls[SS_BYSTANDER_MOVED]++;
            mover->bystander = event->robot % SS_TEAM_SIZE;
        }
    }
    for (int side = 0; side < 2; side++)
        result->sides[side].illegal_placements += corrected[side];
}

static void play(hosted_game *host, ss_rules rules, const watcher *viewer, match_result *result)
{
    hosted_begin(host);
    while (!result->abandoned && hosted_next(host)) {
        count_events(result, &host->detail.events);
        if (viewer)
            time_calls(result->paces, rules, result->cycles++, &host->detail);
        result->abandoned =
            (viewer && !viewer->watch(viewer->context, &host->now)) || interrupted();
        hosted_step(host);
        result->hash = hash_bytes(result->hash, ss_game_world(host->game), sizeof(ss_world));
    }
    result->closing = host->detail.events;
    count_events(result, &result->closing);
}

static void conclude(const hosted_game *host, const match_settings *settings, match_result *result)
{
    const ss_score *score = ss_game_score(host->game);
    int lead = score->goals[BLUE] + score->shoot_out_goals[BLUE] - score->goals[YELLOW] -
               score->shoot_out_goals[YELLOW];
    result->abandoned |= interrupted();
    result->last_period = score->period;
    result->cycles = ss_game_cycle(host->game);
    for (int side = 0; side < 2; side++) {
        player *team = host->players[side];
        side_result *own = &result->sides[side];
        player_stop(team);
        own->goals = score->goals[side];
        own->shoot_out_goals = score->shoot_out_goals[side];
        own->incidents = team->incidents;
        /* An interrupt cuts a call short, which is not the team's fault. */
        own->incidents.first[INCIDENT_FAULT].happened &= !interrupted();
        memcpy(own->name, team->name, sizeof team->name);
        if (settings->opened[side] && team->opened_list)
            read_opened(team->opened_list, settings->opened[side]);
    }
    bool faulted[2] = {has_faulted(&result->sides[0].incidents),
                       has_faulted(&result->sides[1].incidents)};
    result->is_forfeit = faulted[YELLOW] || faulted[BLUE];
    lead = result->is_forfeit ? faulted[YELLOW] - faulted[BLUE] : lead;
    result->winner = lead == 0 || result->abandoned ? NO_WINNER : lead > 0 ? BLUE : YELLOW;
}

player_setup setup_for_match(const ss_game_settings *game, colour side)
{
    ss_random random = ss_random_start(game->seed, 3 + (uint64_t)side);
    return (player_setup){side, game->rules, ss_random_bits(&random)};
}

bool play_match(const team_spec *const teams[2], const match_settings *settings,
                const watcher *viewer, match_result *result, error *problem)
{
    *result = (match_result){.hash = HASH_START};
    hosted_game host = {.wants_drawing = viewer && viewer->wants_drawing,
                        .wants_times = viewer != NULL};
    for (int side = BLUE; side >= YELLOW && !failed(problem); side--) {
        player_setup setup = setup_for_match(&settings->game, (colour)side);
        setup.draw = host.wants_drawing;
        host.players[side] = player_open(teams[side], &settings->hosting, &setup, problem);
    }
    if (!failed(problem)) {
        host.game = new_hosted_game(settings->game);
        play(&host, settings->game.rules, viewer, result);
        conclude(&host, settings, result);
    }
    player_close(host.players[YELLOW]);
    player_close(host.players[BLUE]);
    ss_game_free(host.game);
    return !failed(problem);
}

match_ending ending_of(const match_result *result)
{
    match_ending ending = {
        true, result->abandoned, {.period = result->last_period}, result->closing};
    for (int side = 0; side < 2; side++) {
        const side_result *team = &result->sides[side];
        ending.score.goals[side] = team->goals;
        ending.score.shoot_out_goals[side] = team->shoot_out_goals;
        if (has_faulted(&team->incidents))
            snprintf(ending.faults[side], sizeof ending.faults[side], "%s",
                     team->incidents.first[INCIDENT_FAULT].cause);
    }
    return ending;
}

bool note_team_fault(error *why, const char *team, const incident_log *incidents)
{
    const incident *fault = &incidents->first[INCIDENT_FAULT];
    if (fault->happened && !failed(why))
        set_error(why, "%s, in cycle %d, %s", team, fault->cycle, fault->cause);
    return fault->happened;
}
