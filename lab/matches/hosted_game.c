#include "matches/hosted_game.h"

#include "game/state.h"
#include "os/system.h"
#include "recordings/record.h"

ss_game *new_hosted_game(ss_game_settings settings)
{
    ss_game *game = allocate(1, sizeof *game);
    settings = without_views(settings);
    ss_game_start(game, &settings);
    return game;
}

static void collect_events(hosted_game *host)
{
    for (int i = 0; i < host->game->event_count; i++)
        list_event(&host->detail.events, &host->game->events[i]);
}

static void begin_passage(hosted_game *host)
{
    host->now = (record){.restarted = true, .detail = &host->detail};
    mark_restart(&host->now, &host->game->restart);
}

void hosted_begin(hosted_game *host)
{
    host->detail = (record_detail){0};
    begin_passage(host);
    collect_events(host);
}

static bool announce_period(hosted_game *host)
{
    const ss_game *game = host->game;
    bool ok = true;
    for (int i = 0; i < game->event_count; i++)
        for (int side = BLUE; side >= YELLOW && game->events[i].kind == SS_EVENT_PERIOD; side--)
            ok = ok &&
                 (!host->players[side] || player_period(host->players[side], game->score.period));
    return ok;
}

static bool place_side(hosted_game *host)
{
    ss_game *game = host->game;
    colour side = ss_game_placing(game);
    const frame *stale = &game->at_whistle;
    const ss_placement *asked = ss_game_placement(game);
    placing *turn = &host->detail.placings[asked->second];
    *turn = (placing){side, game->next.reason, side == BLUE ? ss_turned_frame(stale) : *stale,
                      *asked, ss_default_formation(&asked->restart)};
    host->detail.placing_count = asked->second + 1;
    player *team = host->players[side];
    if (team &&
        !player_place(team, game->cycle, &turn->asked, turn->reason, &turn->stale, &turn->given))
        return false;
    if (!team && host->place)
        host->place(host, &turn->asked, &turn->given);
    ss_game_place(game, &turn->given);
    collect_events(host);
    begin_passage(host);
    return true;
}

static bool ask_for_wheels(hosted_game *host, colour side)
{
    const ss_game *game = host->game;
    player *team = host->players[side];
    if (!team)
        return true;
    host->detail.canvases[side] = host->wants_drawing ? &team->answer.step.canvas : NULL;
    team->score_told = host->tells_score || game->settings.rules != SS_RULES_V5;
    team->score = side == BLUE ? turned_score(game->score) : game->score;
    frame seen = side == BLUE ? ss_turned_frame(&host->now.poses) : host->now.poses;
    ss_restart restart = side == BLUE ? turned_restart(game->restart) : game->restart;
    double start = host->wants_times ? seconds_now() : 0;
    bool answered = player_step(team, game->cycle, &restart, &seen,
                                &host->now.wheels[side == BLUE ? SS_TEAM_SIZE : 0]);
    host->detail.call_seconds[side] = host->wants_times ? seconds_now() - start : 0;
    return answered;
}

void hosted_show(hosted_game *host, bool whistled)
{
    host->now.poses = host->game->pitch.reported;
    host->detail.world = host->game->pitch.world;
    host->detail.score = host->game->score;
    host->detail.whistled = whistled;
    host->detail.canvases[YELLOW] = host->detail.canvases[BLUE] = NULL;
    host->detail.call_seconds[YELLOW] = host->detail.call_seconds[BLUE] = 0;
}

bool hosted_next(hosted_game *host)
{
    ss_game *game = host->game;
    while (game->need == SS_NEED_PLACEMENT)
        if (!announce_period(host) || !place_side(host))
            return false;
    if (game->need == SS_NEED_NOTHING)
        return false;
    hosted_show(host, game->need == SS_NEED_STEP);
    return host->detail.whistled || (ask_for_wheels(host, BLUE) && ask_for_wheels(host, YELLOW));
}

void hosted_step_to(hosted_game *host, const ss_world *next)
{
    ss_game_step_to(host->game, host->now.wheels, next);
    host->now.restarted = false;
    host->detail.events.count = host->detail.placing_count = 0;
    collect_events(host);
}
