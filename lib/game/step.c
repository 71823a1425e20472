/* One cycle of a game: commands, physics, touches, and then what follows. */
#include <stddef.h>

#include "game/state.h"
#include "physics/wheels.h"

static void take_commands(ss_game *game, const ss_wheels *wheels)
{
    for (int i = 0; i < SS_ROBOTS; i++)
        game->wheels[i] = wheels ? legal_wheels(wheels[i]) : (ss_wheels){0, 0};
    for (colour side = YELLOW; side <= BLUE; side++)
        if (!game->settings.no_view[side])
            ss_sensing_command(&game->senses[side],
                               side == BLUE ? &game->wheels[SS_TEAM_SIZE] : game->wheels);
}

void ss_game_step_to(ss_game *game, const ss_wheels wheels[SS_ROBOTS], const ss_world *next)
{
    bool in_play = game->need == SS_NEED_WHEELS;
    if (!in_play && game->need != SS_NEED_STEP)
        return;
    game->event_count = 0;
    if (in_play)
        take_commands(game, wheels);
    kick_outcome outcome = KICK_GOES_ON;
    if (game->score.period == SS_SHOOT_OUT_PERIOD)
        outcome = ss_judge_kick(&game->kick, game->pitch.reported.ball, game->wheels);
    if (outcome != KICK_GOES_ON)
        game->at_whistle = game->pitch.reported;

    ss_ball before = game->pitch.world.ball;
    ss_pitch_step(&game->pitch, game->wheels, next);
    game->cycle += game->cycle < INT32_MAX;
    game->score.cycles_left -= game->score.cycles_left > 0;
    if (ss_follow_touch(&game->touch, game->cycle, &before, &game->pitch.world))
        add_event(game, SS_EVENT_TOUCH, SS_PLAY_ON, (colour)(game->touch.robot / SS_TEAM_SIZE),
                  game->touch.robot);

    if (!in_play)
        ss_follow_ruling(game);
    else if (outcome != KICK_GOES_ON)
        ss_end_kick(game, outcome);
    else
        ss_begin_cycle(game);
}

void ss_game_step(ss_game *game, const ss_wheels wheels[SS_ROBOTS])
{
    ss_game_step_to(game, wheels, NULL);
}
