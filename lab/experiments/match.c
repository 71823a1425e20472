#include "experiments/match.h"

#include <stdlib.h>

#include "abi/classic/units.h"
#include "game/pitch.h"
#include "game/placement.h"
#include "game/shoot_out.h"
#include "game/touch.h"
#include "os/hash.h"
#include "os/system.h"

/* Between a ruling and its restart the Middle League's physics runs on, with no new commands. */
enum {
    MIDDLE_RULING_CYCLES = 3
};

typedef struct match {
    const match_settings *settings;
    const watcher *viewer;
    match_result *result;
    player *players[2];
    pitch pitch;
    referee referee;
    ss_random placing;
    bool changed_ends;
    ss_restart restart; /* As yellow sees it. */
    match_cycle now;
    bool over;

    int last_touch;      /* A robot, or NO_ROBOT. */
    bool touch_to_blame; /* That robot turned a harmless ball towards its own goal. */
} match;

int usual_half_cycles(ss_rules rules)
{
    return rules == SS_RULES_V5 ? 19800 : 9000;
}

bool step_players(player *const players[2], int cycle, const ss_restart *restart, record *now)
{
    frame blue_view = turned_frame(&now->poses);
    ss_restart blue_restart = turned_restart(*restart);
    return (!players[BLUE] || player_step(players[BLUE], cycle, &blue_restart, &blue_view,
                                          &now->wheels[SS_TEAM_SIZE])) &&
           (!players[YELLOW] ||
            player_step(players[YELLOW], cycle, restart, &now->poses, now->wheels));
}

static void follow_touches(match *game, const ss_ball *before)
{
    const ss_ball *ball = &game->pitch.world.ball;
    if (squared_distance(before->velocity, ball->velocity) < 0.01)
        return;
    frame poses = frame_of(&game->pitch.world);
    int robot = robot_on_ball(&poses);
    if (robot == NO_ROBOT)
        return;
    double own_goal = robot < SS_TEAM_SIZE ? -SS_FIELD_X : SS_FIELD_X;
    bool was_going_in = heads_into_goal(before->position, before->velocity, own_goal);
    game->touch_to_blame = !was_going_in || (robot == game->last_touch && game->touch_to_blame);
    game->last_touch = robot;
}

/* Shows the cycle to the watcher, then moves the world on. */
static void finish_cycle(match *game)
{
    if (game->viewer && !game->viewer->watch(game->viewer->context, &game->now))
        game->result->abandoned = true;
    game->result->abandoned |= interrupted();
    game->over |= game->result->abandoned;

    ss_ball before = game->pitch.world.ball;
    pitch_step(&game->pitch, game->now.record.wheels);
    follow_touches(game, &before);
    game->result->hash = hash_bytes(game->result->hash, &game->pitch.world, sizeof(ss_world));
    game->result->cycles++;
    game->now.record.poses = game->pitch.reported;
    game->now.ruling = NULL;
    game->now.canvases[YELLOW] = game->now.canvases[BLUE] = NULL;
    game->now.cycles_left--;
}

static bool ask_for_wheels(match *game)
{
    game->over |=
        !step_players(game->players, game->result->cycles, &game->restart, &game->now.record);
    for (int side = 0; side < 2 && game->viewer && game->viewer->wants_drawing; side++)
        game->now.canvases[side] = &game->players[side]->answer.step.canvas;
    return !game->over;
}

static correction place_side(match *game, colour side, ss_placement *placement, frame *placed)
{
    frame stale = side == BLUE ? turned_frame(&game->pitch.reported) : game->pitch.reported;
    ss_formation formation;
    if (!player_place(game->players[side], game->result->cycles, placement, &stale, &formation)) {
        game->over = true;
        return (correction){0};
    }
    colour wearing = game->changed_ends ? other_side(side) : side;
    correction fixed =
        correct_formation(game->settings->rules, placement, wearing, &game->placing, &formation);
    game->result->sides[side].illegal_placements += fixed.moved != 0;

    placement->restart.ball = formation.ball;
    *placement = (ss_placement){.restart = turned_restart(placement->restart), .second = true};
    placed->ball = side == BLUE ? turned(formation.ball) : formation.ball;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        placement->opponents[i] = turned_pose(formation.robots[i]);
        placed->robots[(int)side * SS_TEAM_SIZE + i] =
            side == BLUE ? placement->opponents[i] : formation.robots[i];
    }
    return fixed;
}

/* `players` gets each side's kicker or keeper, at a penalty. */
static void restart_play(match *game, ss_restart restart, int players[2])
{
    colour first = places_first(game->settings->rules, &restart) ? YELLOW : BLUE;
    ss_placement placement = {.restart = first == BLUE ? turned_restart(restart) : restart};
    frame placed = {0};
    for (int turn = 0; turn < 2 && !game->over; turn++) {
        colour side = turn ? other_side(first) : first;
        int chosen = place_side(game, side, &placement, &placed).player;
        if (players)
            players[side] = chosen;
    }
    if (game->over)
        return;
    game->restart = restart;
    game->last_touch = NO_ROBOT;
    pitch_place(&game->pitch, &placed);
    referee_restarted(&game->referee, &game->pitch.reported);
    /* No real log has a free kick, so that code marks a shoot-out, whose goals are not the score.
     */
    game->now.record =
        (record){.poses = game->pitch.reported,
                 .state = restart.kind == SS_SHOOT_OUT ? STATE_FREE_KICK : state_of(restart.kind),
                 .owner = owner_of(&restart, YELLOW)};
}

static void enforce(match *game, const ruling *decision)
{
    side_result *offender = &game->result->sides[decision->against];
    offender->calls[decision->call]++;
    game->result->sides[other_side(decision->against)].goals += decision->costs_goal;
    offender->own_goals += decision->call == CALL_GOAL && game->last_touch != NO_ROBOT &&
                           game->last_touch / SS_TEAM_SIZE == (int)decision->against &&
                           game->touch_to_blame;
    game->now.ruling = decision;
    int cycles = game->settings->rules == SS_RULES_MIDDLE ? MIDDLE_RULING_CYCLES : 1;
    for (int i = 0; i < cycles && !game->over; i++)
        finish_cycle(game);
    game->now.ruling = NULL;
}

static colour blue_at_present(const match *game)
{
    return game->changed_ends ? YELLOW : BLUE;
}

static void announce(match *game, period which)
{
    game->result->last_period = which;
    game->over |=
        !player_period(game->players[BLUE], which) || !player_period(game->players[YELLOW], which);
}

static void play_period(match *game, period which, int cycles)
{
    if (game->over)
        return;
    announce(game, which);
    game->now.cycles_left = cycles;
    restart_play(game, make_restart(SS_KICK_OFF, blue_at_present(game) == YELLOW, 0), NULL);
    while (game->now.cycles_left > 0 && !game->over) {
        ruling decision = referee_judge(&game->referee, &game->pitch.reported);
        if (decision.call == PLAY_ON) {
            if (ask_for_wheels(game))
                finish_cycle(game);
            continue;
        }
        enforce(game, &decision);
        bool golden_goal =
            decision.costs_goal && which == OVERTIME && game->settings->rules == SS_RULES_MIDDLE;
        if (golden_goal || game->now.cycles_left <= 0)
            return;
        restart_play(game, decision.restart, NULL);
    }
}

static void play_shoot_out(match *game)
{
    side_result *sides = game->result->sides;
    colour first = blue_at_present(game);
    announce(game, SHOOT_OUT);
    for (int kicks = 0; !game->over && !shoot_out_is_over(game->settings->rules, kicks,
                                                          sides[first].shoot_out_goals,
                                                          sides[other_side(first)].shoot_out_goals);
         kicks++) {
        kick attempt = {.rules = game->settings->rules,
                        .taker = kicks % 2 ? other_side(first) : first};
        restart_play(game, make_restart(SS_SHOOT_OUT, attempt.taker == YELLOW, 0), attempt.players);
        kick_outcome outcome = KICK_GOES_ON;
        while (outcome == KICK_GOES_ON && !game->over && ask_for_wheels(game)) {
            outcome = judge_kick(&attempt, game->pitch.reported.ball, game->now.record.wheels);
            sides[attempt.taker].shoot_out_goals += outcome == KICK_SCORED;
            game->now.cycles_left = 0;
            finish_cycle(game);
        }
    }
}

static int blue_lead(const match_result *result)
{
    const side_result *sides = result->sides;
    return sides[BLUE].goals + sides[BLUE].shoot_out_goals - sides[YELLOW].goals -
           sides[YELLOW].shoot_out_goals;
}

static void play_periods(match *game)
{
    const match_settings *settings = game->settings;
    int half = settings->half_cycles ? settings->half_cycles : usual_half_cycles(settings->rules);
    play_period(game, FIRST_HALF, half);
    game->changed_ends = true;
    pitch_change_ends(&game->pitch);
    play_period(game, SECOND_HALF, half);
    if (!settings->allow_draw && blue_lead(game->result) == 0)
        play_period(game, OVERTIME, (3 * half + 4) / 5);
    if (!settings->allow_draw && blue_lead(game->result) == 0 && !game->over)
        play_shoot_out(game);
}

static void conclude(match *game)
{
    match_result *result = game->result;
    int lead = blue_lead(result);
    int faults = has_faulted(&game->players[YELLOW]->incidents) -
                 has_faulted(&game->players[BLUE]->incidents);
    lead = faults ? faults : lead;
    result->abandoned |= interrupted();
    result->winner = lead > 0 ? BLUE : YELLOW;
    if (lead == 0 || result->abandoned)
        result->winner = NO_WINNER;
    for (int side = 0; side < 2; side++) {
        player *team = game->players[side];
        player_stop(team);
        result->sides[side].incidents = team->incidents;
        /* An interrupt cuts a call short, which is not the team's fault. */
        result->sides[side].incidents.first[INCIDENT_FAULT].happened &= !interrupted();
        memcpy(result->sides[side].name, team->name, sizeof team->name);
    }
}

bool play_match(const team_spec *const teams[2], const match_settings *settings,
                const watcher *viewer, match_result *result, error *problem)
{
    *result = (match_result){.hash = HASH_START};
    match *game = allocate(1, sizeof *game);
    *game = (match){.settings = settings,
                    .viewer = viewer,
                    .result = result,
                    .placing = ss_random_start(settings->seed, 2),
                    .now.so_far = result};
    for (int side = BLUE; side >= YELLOW && !failed(problem); side--) {
        ss_random random = ss_random_start(settings->seed, 3 + (uint64_t)side);
        player_setup place = {(colour)side, settings->rules, ss_random_bits(&random),
                              viewer && viewer->wants_drawing, false};
        game->players[side] = player_open(teams[side], &settings->hosting, &place, problem);
    }
    if (!failed(problem)) {
        pitch_init(&game->pitch, settings->rules, settings->seed, settings->noise);
        referee_init(&game->referee, settings->rules);
        play_periods(game);
        conclude(game);
    }
    player_close(game->players[YELLOW]);
    player_close(game->players[BLUE]);
    free(game);
    return !failed(problem);
}
