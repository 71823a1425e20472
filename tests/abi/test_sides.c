/* A classic module on a real host, which tells it nothing: the entry points are called directly,
 * so no link is made. */
#include "support.h"

#include <string.h>

#include "core/restart.h"
#include "game/state.h"
#include "matches/hosted_game.h"
#include "os/files.h"
#include "os/resources.h"
#include "players/library.h"
#include "recordings/recording.h"

static const char *shared_folder;
static ss_view seen;

static void spy_step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    (void)context, (void)wheels;
    seen = *view;
}

static const ss_team spy = {.version = SS_TEAM_VERSION, .step = spy_step};
SS_EXPORT_TEAM(spy)

typedef struct seat {
    imported module;
    Environment env;
} seat;

static seat spy_at(colour side)
{
    return (seat){{CLASSIC,
                   {(entry_point *)Create, (entry_point *)Strategy, (entry_point *)Destroy},
                   .side = side}};
}

static const ss_wheels *ask(seat *team, request asked)
{
    static reply answer;
    classic_serve(&team->module, &team->env, &asked, &answer);
    return answer.step.wheels;
}

/* The next cycle then comes with no Create. */
static void unload(seat *team)
{
    ask(team, (request){.kind = STOP});
}

static bool sees_rightly(seat *team, const frame *poses, ss_restart restart)
{
    ask(team, play_request(STEP, 0, &restart, poses));
    return ss_distance(seen.world.robots[0].position, poses->robots[0].position) < 10 &&
           ss_distance(seen.world.ball.position, poses->ball) < 10;
}

static frame lined_up(ss_restart restart)
{
    ss_restart theirs = turned_restart(restart);
    frame poses = {restart.ball};
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        poses.robots[i] = ss_default_formation(&restart).robots[i];
        poses.robots[SS_TEAM_SIZE + i] = turned_pose(ss_default_formation(&theirs).robots[i]);
    }
    return poses;
}

START_TEST(a_keeper_that_roams_does_not_turn_the_team_round)
{
    ss_restart restart = make_restart(SS_KICK_OFF, true, 0);
    frame poses = lined_up(restart);
    poses.robots[0].position = ss_xy(60, 30);
    poses.robots[SS_TEAM_SIZE].position = ss_xy(10, -50);
    for (colour side = YELLOW; side <= BLUE; side++) {
        seat team = spy_at(side);
        ck_assert(sees_rightly(&team, &poses, restart));
        unload(&team);
    }
}
END_TEST

/* The host goes on calling the team by its first colour. */
START_TEST(ends_may_change_at_any_restart)
{
    seat team = spy_at(YELLOW);
    for (int i = 0; i < 16; i++) {
        ss_restart restart = make_restart((ss_restart_kind)(i % 4), i / 4 % 2, 1);
        frame poses = lined_up(restart);
        team.module.side = (colour)((i + i / 8) % 2);
        ss_restart named = team.module.side == BLUE ? turned_restart(restart) : restart;
        ck_assert_msg(sees_rightly(&team, &poses, named), "restart %d", i);
        ck_assert(seen.restart.kind == restart.kind && seen.restart.ours == restart.ours);
        ck_assert_int_eq(seen.restart_age, 0);
    }
    unload(&team);
}
END_TEST

typedef struct tally {
    seat steady;
    int cycles, swaps, wrong_swaps, wrong_restarts;
} tally;

static void watch_cycle(tally *counts, const record *now)
{
    ss_restart restart = make_restart(SS_KICK_OFF, true, 0);
    bool right = sees_rightly(&counts->steady, &now->poses, restart);
    counts->wrong_restarts += seen.restart_age == 0 && !right;
    if (counts->cycles++ % 10 == 0) {
        seat swapped = spy_at((colour)(counts->swaps++ % 2));
        counts->wrong_swaps += !sees_rightly(&swapped, &now->poses, restart);
        unload(&swapped);
    }
}

START_TEST(real_play_shows_the_side_at_nearly_any_moment)
{
    char *folder = format_text("%s/logs", shared_folder);
    path_list logs = list_folder(folder, "", ".rlg");
    tally counts = {spy_at(YELLOW)};
    for (int i = 0; i < logs.count; i++) {
        error problem = {0};
        recording log;
        ck_assert(recording_open(&log, logs.paths[i], NULL, &problem));
        while (recording_next(&log, &problem))
            watch_cycle(&counts, &log.latest);
        recording_close(&log);
    }
    if (logs.count == 0)
        puts("Skipped the real logs, which are not there.");
    ck_assert_int_eq(counts.wrong_restarts, 0);
    ck_assert_int_le(counts.wrong_swaps, counts.swaps / 200);
    unload(&counts.steady);
    path_list_free(&logs);
    free(folder);
}
END_TEST

/* It is loaded anew every five seconds of the first half, and then changes ends. */
START_TEST(arcshot_still_wins_when_it_is_swapped_in_and_ends_change)
{
    static guest loaded;
    char cause[100];
    char *path = resource_path("strategy/arcshot/arcshot.so");
    ck_assert_msg(library_open(path, &loaded, cause, sizeof cause) != NULL, "%s", cause);
    seat team = {loaded.module};
    team_spec rival;
    error problem = {0};
    ck_assert(team_spec_parse(&rival, "paper", &problem));
    ss_game_settings settings = ss_game_defaults(SS_RULES_MIDDLE);
    settings.half_cycles = 2000;
    settings.allow_draw = true;
    hosted_game host = {.game = new_hosted_game(settings)};
    host.players[BLUE] = player_open(&rival, &(hosting){0}, &(player_setup){BLUE}, &problem);
    for (hosted_begin(&host); hosted_next(&host); hosted_step(&host)) {
        bool first_half = host.game->score.period == SS_FIRST_HALF;
        if (first_half && host.game->cycle % 300 == 0) {
            unload(&team);
            ask(&team, (request){.kind = START, .start.poison = true});
        }
        team.module.side = first_half ? YELLOW : BLUE;
        memcpy(host.now.wheels,
               ask(&team, play_request(STEP, 0, &host.game->restart, &host.now.poses)),
               SS_TEAM_SIZE * sizeof(ss_wheels));
    }
    const int *goals = host.game->score.goals;
    ck_assert_msg(goals[YELLOW] > goals[BLUE] && goals[BLUE] <= 2, "%d : %d", goals[0], goals[1]);
    unload(&team);
    player_close(host.players[BLUE]);
    team_spec_free(&rival);
    free(host.game);
    free(path);
}
END_TEST

int main(int argc, char **argv)
{
    shared_folder = getenv("SIMUROSOT_SHARED") ? getenv("SIMUROSOT_SHARED") : argv[argc - 1];
    return RUN_TESTS(a_keeper_that_roams_does_not_turn_the_team_round,
                     ends_may_change_at_any_restart, real_play_shows_the_side_at_nearly_any_moment,
                     arcshot_still_wins_when_it_is_swapped_in_and_ends_change);
}
