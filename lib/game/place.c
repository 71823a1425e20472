/* The sides place in turn, and the referee corrects each. */
#include <string.h>

#include "game/drag.h"
#include "game/placement.h"
#include "game/state.h"

static void note_corrections(ss_game *game, colour side, const ss_formation *given, unsigned moved)
{
    for (int i = 0; i <= SS_TEAM_SIZE; i++) {
        bool is_ball = 1 << i == BALL_MOVED;
        int robot = is_ball ? SS_NO_ROBOT : (int)side * SS_TEAM_SIZE + i;
        if (!(moved >> i & 1) || (!is_ball && game->absent >> robot & 1))
            continue;
        ss_vec wanted = is_ball ? given->ball : given->robots[i].position;
        ss_event *event = add_event(game, SS_EVENT_MOVED, SS_ILLEGAL_PLACE, side, robot);
        event->restart = game->next.restart.kind;
        if (ss_on_field(wanted))
            event->position = side == BLUE ? turned(wanted) : wanted;
    }
}

/* Puts one side on the field, and prepares the request for the other. */
static void line_up(ss_game *game, colour side, const ss_formation *formation)
{
    lining_up *next = &game->next;
    next->asked.restart.ball = formation->ball;
    next->asked = (ss_placement){.restart = turned_restart(next->asked.restart), .second = true};
    next->placed.ball = side == BLUE ? turned(formation->ball) : formation->ball;
    next->side = other_side(side);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        int robot = (int)side * SS_TEAM_SIZE + i;
        ss_pose pose = formation->robots[i];
        if (game->absent >> robot & 1) {
            pose = pose_of(&game->pitch.world.robots[robot]);
            pose = side == BLUE ? turned_pose(pose) : pose;
        }
        next->asked.opponents[i] = turned_pose(pose);
        next->placed.robots[robot] = side == BLUE ? turned_pose(pose) : pose;
    }
}

static ss_world placed_world(ss_game *game)
{
    const lining_up *next = &game->next;
    if (game->referee.book->places_exactly)
        return ss_world_at_rest(&next->placed);
    if (!game->changed_ends)
        return dragged_world(&game->pitch.random, &next->placed, next->side);
    frame wanted = ss_turned_frame(&next->placed);
    ss_world dragged = dragged_world(&game->pitch.random, &wanted, other_side(next->side));
    return ss_turned_world(&dragged);
}

static void resume_play(ss_game *game)
{
    game->restart = game->next.restart;
    game->touch.robot = SS_NO_ROBOT;
    memset(game->wheels, 0, sizeof game->wheels);
    ss_world start = placed_world(game);
    ss_pitch_set(&game->pitch, &start);
    ss_referee_restarted(&game->referee, &game->pitch.reported);
    add_event(game, SS_EVENT_RESTART, game->next.reason, game->restart.ours ? YELLOW : BLUE,
              SS_NO_ROBOT);
    ss_begin_cycle(game);
}

void ss_game_place(ss_game *game, const ss_formation *formation)
{
    if (game->need != SS_NEED_PLACEMENT)
        return;
    game->event_count = 0;
    colour side = game->next.side;
    const ss_placement *asked = &game->next.asked;
    bool last = asked->second;
    ss_formation given = formation ? *formation : ss_default_formation(&asked->restart);
    ss_formation legal = given;
    placing_facts known = {game->changed_ends ? other_side(side) : side,
                           game->referee.keepers[side]};
    ss_placement judged = *asked;
    frame standing = side == BLUE ? ss_turned_frame(&game->at_whistle) : game->at_whistle;
    if (!last)
        memcpy(judged.opponents, &standing.robots[SS_TEAM_SIZE], sizeof judged.opponents);
    correction fixed =
        ss_correct_formation(game->settings.rules, &judged, known, &game->placing, &legal);
    note_corrections(game, side, &given, fixed.moved);
    game->referee.keepers[side] =
        ss_find_keeper(game->referee.book, legal.robots, YELLOW, known.keeper);
    game->kick.players[side] = fixed.player;
    ss_sensing_placement(&game->senses[side], *asked);
    line_up(game, side, &legal);
    if (last)
        resume_play(game);
}
