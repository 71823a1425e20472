/* One team through every export and import adapter, loaded from its real files. */
#include "support.h"

#include "core/restart.h"
#include "os/resources.h"
#include "players/player.h"

enum {
    CYCLES = 300
};

static player *load(team_spec *team, const char *file, colour side, ss_rules rules)
{
    error problem = {0};
    char *path = resource_path("strategy/%s.so", file);
    ck_assert_msg(team_spec_parse(team, path, &problem), "%s", problem.text);
    free(path);
    player *loaded =
        player_open(team, &(hosting){.in_process = true},
                    &(player_setup){.side = side, .rules = rules, .seed = 9}, &problem);
    ck_assert_msg(loaded != NULL, "%s", problem.text);
    return loaded;
}

/* Coarse enough for Simuro5v5's floats to hold exactly. */
static ss_vec coarse(ss_vec v)
{
    return ss_xy(round(64 * v.x) / 64, round(64 * v.y) / 64);
}

/* Each team stands at the other's end, so a classic module must be told its side. */
static void record_play(const char *file, colour side, ss_rules rules,
                        ss_wheels commands[CYCLES][SS_TEAM_SIZE])
{
    team_spec team;
    player *module = load(&team, file, side, rules);
    ss_placement asked = {.restart = make_restart(SS_KICK_OFF, true, 0)};
    ss_formation formation;
    frame seen = {0};
    ck_assert(player_place(module, 0, &asked, SS_BY_ORDER, &seen, &formation));
    assert_point(formation.robots[0].position, -105.5, 0, 1e-4);
    for (int t = 0; t < CYCLES; t++) {
        seen.ball = coarse(ss_scale(ss_direction(0.02 * t), 0.25 * t));
        for (int i = 0; i < SS_ROBOTS; i++)
            seen.robots[i] =
                (ss_pose){coarse(ss_along(ss_xy(95 - 21.0 * i, 0), ss_direction(0.03 * t + i), 8)),
                          (t + 9 * i) % 96 / 16.0 - 3};
        ck_assert(player_step(module, t, &asked.restart, &seen, commands[t]));
    }
    player_close(module);
    team_spec_free(&team);
}

START_TEST(every_generation_and_colour_gives_the_same_wheels)
{
    static const char *const files[] = {"paper/paper",
                                        "paper/Strategy4Blue",
                                        "paper/Strategy4Yellow",
                                        "paper/paper-v5",
                                        "arcshot/arcshot",
                                        "arcshot/Strategy4Blue",
                                        "arcshot/Strategy4Yellow",
                                        "arcshot/arcshot-v5"};
    static ss_wheels expected[CYCLES][SS_TEAM_SIZE];
    static ss_wheels found[CYCLES][SS_TEAM_SIZE];
    for (int variant = 0; variant < 32; variant++) {
        record_play(files[variant / 2 % 8], (colour)(variant % 2), (ss_rules)(variant / 16),
                    variant % 8 ? found : expected);
        double largest = 0;
        double effort = 0;
        for (int i = 0; i < CYCLES * SS_TEAM_SIZE && variant % 8; i++) {
            ss_wheels a = expected[i / SS_TEAM_SIZE][i % SS_TEAM_SIZE];
            ss_wheels b = found[i / SS_TEAM_SIZE][i % SS_TEAM_SIZE];
            largest = greater(largest, fabs(a.left - b.left) + fabs(a.right - b.right));
            effort += fabs(b.left);
        }
        ck_assert_msg(variant % 8 == 0 || (largest < 1e-3 && effort > 10000),
                      "variant %d differs by %g", variant, largest);
    }
}
END_TEST

START_TEST(wild_poses_never_give_an_illegal_speed)
{
    static const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -1e30, 400, 0, 110, -134};
    static const char *const files[] = {"arcshot/arcshot",    "arcshot/Strategy4Blue",
                                        "arcshot/arcshot-v5", "paper/paper",
                                        "basic/basic",        "nearest/nearest"};
    ss_random random = ss_random_start(8, 0);
    for (int file = 0; file < COUNT_OF(files); file++) {
        team_spec team;
        player *module = load(&team, files[file], BLUE, SS_RULES_MIDDLE);
        union {
            frame poses;
            double numbers[32];
        } seen = {0};
        for (int t = 0; t < 1500; t++) {
            seen.numbers[ss_random_bits(&random) % 32] = wild[ss_random_bits(&random) % 9];
            for (int k = 0; k < 2; k++)
                seen.numbers[ss_random_bits(&random) % 32] = ss_random_between(&random, -100, 100);
            ss_restart restart = make_restart((ss_restart_kind)(t / 300), t % 2, 1);
            ss_wheels wheels[SS_TEAM_SIZE];
            player_step(module, t, &restart, &seen.poses, wheels);
        }
        ck_assert_int_eq(module->incidents.invalid_outputs + module->incidents.clamped_outputs, 0);
        player_close(module);
        team_spec_free(&team);
    }
}
END_TEST

int main(void)
{
    return RUN_TESTS(every_generation_and_colour_gives_the_same_wheels,
                     wild_poses_never_give_an_illegal_speed);
}
