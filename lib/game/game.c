/* Making, starting and reading a game. */
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "game/state.h"

#define LONGEST_HALF 1e8

static void set_up(ss_game *game, const ss_game_settings *given)
{
    ss_game_settings settings = {0}; /* A copy, as those given may be the game's own. */
    memcpy(&settings, given,
           given->version < 2 ? offsetof(ss_game_settings, overtime_cycles) : sizeof settings);
    settings.rules = settings.rules == SS_RULES_V5 ? SS_RULES_V5 : SS_RULES_MIDDLE;
    settings.half_cycles = settings.half_cycles > 0
                               ? (int)lesser(settings.half_cycles, LONGEST_HALF)
                               : ss_rule_book(settings.rules)->half_cycles;
    settings.overtime_cycles = (int)ss_clamp(settings.overtime_cycles, 0, LONGEST_HALF);
    settings.delay = (int)ss_clamp(settings.delay, 0, SS_MAX_DELAY);

    memset(game, 0, offsetof(ss_game, referee));
    ss_pitch_init(&game->pitch, &settings);
    ss_referee_init(&game->referee, settings.rules);
    game->settings = settings;
    game->settings.physics = NULL;
    game->referee.waived = settings.waived;
    game->referee.changed_ends = game->changed_ends = settings.ends_changed;
    game->placing = ss_random_start(settings.seed, 2);
    game->touch.robot = SS_NO_ROBOT;
    for (int side = 0; side < 2; side++)
        ss_sensing_begin(&game->senses[side], settings.rules);
}

ss_game *ss_game_new(const ss_game_settings *settings)
{
    ss_game *game = malloc(sizeof *game);
    if (game)
        ss_game_start(game, settings);
    return game;
}

void ss_game_free(ss_game *game)
{
    free(game);
}

void ss_game_copy(ss_game *to, const ss_game *from)
{
    *to = *from;
}

void ss_game_start(ss_game *game, const ss_game_settings *settings)
{
    set_up(game, settings);
    ss_begin_period(game, SS_FIRST_HALF);
}

static ss_restart known_restart(const ss_restart *restart)
{
    ss_restart_kind kind = (unsigned)restart->kind <= SS_SHOOT_OUT ? restart->kind : SS_KICK_OFF;
    return (ss_restart){kind, restart->ours, restart->ball};
}

void ss_game_start_from(ss_game *game, const ss_game_settings *settings, const ss_world *world,
                        const ss_restart *restart)
{
    ss_world start = *world; /* It may be the game's own. */
    ss_restart latest = known_restart(restart);
    set_up(game, settings);
    ss_pitch_set(&game->pitch, &start);
    for (int i = 0; i < SS_ROBOTS; i++)
        game->absent |= (unsigned)!ss_on_field(start.robots[i].position) << i;
    game->score.cycles_left = game->settings.half_cycles;
    game->restart = game->senses[YELLOW].restart = latest;
    game->senses[BLUE].restart = turned_restart(latest);
    ss_begin_cycle(game);
}

void ss_game_restart(ss_game *game, const ss_restart *restart)
{
    ss_restart wanted = known_restart(restart);
    if (game->need == SS_NEED_NOTHING)
        return;
    game->event_count = 0;
    game->at_whistle = game->pitch.reported;
    if (wanted.kind == SS_SHOOT_OUT || game->score.period == SS_SHOOT_OUT_PERIOD)
        ss_begin_shoot_out(game, wanted.ours ? YELLOW : BLUE);
    else
        ss_order_restart(game, make_restart(wanted.kind, wanted.ours, wanted.ball.y), SS_BY_ORDER);
}

ss_need ss_game_need(const ss_game *game)
{
    return game->need;
}

ss_colour ss_game_placing(const ss_game *game)
{
    return game->next.side;
}

const ss_placement *ss_game_placement(const ss_game *game)
{
    return &game->next.asked;
}

const ss_world *ss_game_world(const ss_game *game)
{
    return &game->pitch.world;
}

const ss_view *ss_game_view(const ss_game *game, ss_colour side)
{
    return game->settings.no_view[side == BLUE] ? NULL : &game->senses[side == BLUE].view;
}

const ss_score *ss_game_score(const ss_game *game)
{
    return &game->score;
}

int ss_game_cycle(const ss_game *game)
{
    return game->cycle;
}

const ss_event *ss_game_event(const ss_game *game, int index)
{
    return index >= 0 && index < game->event_count ? &game->events[index] : NULL;
}
