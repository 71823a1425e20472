/* Usage: value-play SEED CYCLES YELLOW BLUE >FILE
 * Plays two teams, and writes the positions with what came of them. Good teams seldom score, and
 * never visit the bad positions that a search must be able to judge. So play is disturbed often. */
#include <stdio.h>
#include <stdlib.h>

#include "game/state.h"
#include "matches/hosted_game.h"
#include "plan/field.h"
#include "position.h"

enum {
    GAME_CYCLES = 1500
};

static ss_vec any_direction(ss_random *random)
{
    return ss_direction(ss_random_between(random, -SS_PI, SS_PI));
}

static bool has_room(const ss_world *world, ss_vec place, double room)
{
    for (int i = 0; i < SS_ROBOTS; i++)
        if (ss_distance(world->robots[i].position, place) < room)
            return false;
    return fabs(place.x) < SS_FIELD_X - 0.4 * room && fabs(place.y) < SS_FIELD_Y - 15;
}

static void put_robot(ss_world *world, int robot, ss_vec place, ss_vec axis, double speed)
{
    if (ss_on_field(world->robots[robot].position) && has_room(world, place, 11.5) &&
        ss_distance(place, world->ball.position) > 8)
        world->robots[robot] = (ss_robot){place, ss_angle(axis), ss_scale(axis, speed), 0};
}

static void send_ball(ss_ball *ball, ss_vec direction, double speed)
{
    ball->velocity = ss_scale(direction, speed);
}

/* The ball somewhere before the goal that it was nearer to, and an attacker on its way there. */
static void make_chance(ss_world *world, double end, ss_random *random)
{
    ss_vec place = {end * (106 - 75 * square(ss_random_between(random, 0, 1)))};
    place.y = 24 * ss_random_normal(random);
    if (!has_room(world, place, 8.2))
        return;
    world->ball = (ss_ball){place};
    ss_vec way = any_direction(random);
    send_ball(&world->ball, way, 3 * square(ss_random_between(random, 0, 1)));
    ss_vec axis = ss_unit(ss_add(any_direction(random), ss_xy(0.8 * end, 0)));
    int attacker = (end > 0 ? 0 : SS_TEAM_SIZE) + (int)ss_random_between(random, 1, SS_TEAM_SIZE);
    ss_vec from = ss_along(place, axis, -ss_random_between(random, 8, 40));
    put_robot(world, attacker, from, axis, ss_random_between(random, 0, 3));
}

/* Gives the cycles until the next disturbance. */
static int disturb(ss_world *world, ss_random *random)
{
    double end = sign_of(world->ball.position.x);
    if (by_chance(random, 0.12)) {
        ss_vec axis = any_direction(random);
        ss_vec place = ss_along(ss_xy(end * 100, 0), any_direction(random), 20);
        put_robot(world, end > 0 ? SS_TEAM_SIZE : 0, place, axis, 0);
    }
    if (by_chance(random, 0.6))
        make_chance(world, end, random);
    if (by_chance(random, 0.35)) {
        ss_vec aim = {end * SS_FIELD_X, ss_random_between(random, -24, 24)};
        send_ball(&world->ball, ss_unit(ss_sub(aim, world->ball.position)),
                  ss_random_between(random, 1, 7));
        return 40;
    }
    if (by_chance(random, 0.4)) {
        ss_vec way = any_direction(random);
        send_ball(&world->ball, way, ss_random_between(random, 0, 5));
    }
    return (int)ss_random_between(random, 50, 350);
}

/* Now and then some robots stay away, as they do in drills. */
static void start_game(hosted_game *host, ss_game_settings settings, ss_random *random)
{
    ss_game_start(host->game, &settings);
    ss_game_place(host->game, NULL);
    ss_game_place(host->game, NULL);
    ss_world world = *ss_game_world(host->game);
    bool short_handed = by_chance(random, 0.08);
    for (int i = 0; i < SS_ROBOTS && short_handed; i++)
        if (i != 4 && by_chance(random, i < SS_TEAM_SIZE || i == SS_TEAM_SIZE ? 0.5 : 0.85))
            world.robots[i].position = ss_xy(20.0 * i, 1000);
    ss_game_start_from(host->game, &settings, &world, &(ss_restart){SS_KICK_OFF});
    hosted_begin(host);
}

static void play_game(hosted_game *host, ss_random *random, long goals[2])
{
    ss_game *game = host->game;
    position last = {.sequel = -1};
    for (int calm = 100; game->cycle < GAME_CYCLES && hosted_next(host); calm--) {
        hosted_step(host);
        const event_list *events = &host->detail.events;
        for (const ss_event *event = events->items; event < events->items + events->count;
             event++) {
            if (event->kind == SS_EVENT_FOUL)
                last.fouls[event->side] = true;
            if (event->kind == SS_EVENT_GOAL && last.sequel == GOES_ON) {
                last.sequel = event->side == YELLOW ? YELLOW_SCORES : BLUE_SCORES;
                goals[event->side]++;
            }
        }
        if (game->need != SS_NEED_WHEELS || game->cycle % CYCLES_APART)
            continue;
        if (calm <= 0) {
            last.sequel = last.sequel == GOES_ON ? CUT_OFF : last.sequel;
            calm = disturb(&game->pitch.world, random);
            continue;
        }
        if (last.sequel >= 0)
            fwrite(&last, sizeof last, 1, stdout);
        last = (position){game->pitch.world, (int32_t)game->settings.rules, GOES_ON};
    }
    last.sequel = last.sequel == GOES_ON ? CUT_OFF : last.sequel;
    fwrite(&last, sizeof last, 1, stdout);
}

int main(int argc, char **argv)
{
    error problem = {0};
    team_spec teams[2] = {0};
    if (argc != 5)
        set_error(&problem, "Usage: value-play SEED CYCLES YELLOW BLUE >FILE");
    hosted_game host = {.game = new_hosted_game(ss_game_defaults(SS_RULES_MIDDLE))};
    for (int side = 0; side < 2 && !failed(&problem); side++)
        if (team_spec_parse(&teams[side], argv[3 + side], &problem))
            host.players[side] = player_open(&teams[side], &(hosting){.in_process = true},
                                             &(player_setup){0}, &problem);
    long goals[2] = {0, 0};
    for (long game = 0; !failed(&problem) && game < atol(argv[2]) / GAME_CYCLES; game++) {
        ss_random random = ss_random_start((uint64_t)atol(argv[1]), (uint64_t)game);
        ss_game_settings settings = ss_game_defaults(game % 3 == 2 ? SS_RULES_V5 : SS_RULES_MIDDLE);
        settings.seed = ss_random_bits(&random);
        settings.noise = by_chance(&random, 0.2);
        for (int side = 0; side < 2; side++)
            player_start(host.players[side],
                         &(player_setup){(colour)side, settings.rules, ss_random_bits(&random)});
        start_game(&host, without_views(settings), &random);
        play_game(&host, &random, goals);
    }
    for (int side = 0; side < 2; side++) {
        player_close(host.players[side]);
        team_spec_free(&teams[side]);
    }
    ss_game_free(host.game);
    if (failed(&problem))
        fprintf(stderr, "%s\n", problem.text);
    else
        fprintf(stderr, "Goals %ld : %ld\n", goals[YELLOW], goals[BLUE]);
    return failed(&problem);
}
