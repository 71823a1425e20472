/* Each host's memory, written and read as raw bytes at the offsets and in the units that the host
 * uses. An export and an import adapter that shared a mistake would agree with each other, but
 * not with these. */
#include "support.h"

#include <string.h>

#include "core/restart.h"
#include "players/guest.h"

enum {
    STATE_AT = sizeof(long) == 8 ? 536 : 504,
    OWNER_AT = STATE_AT + sizeof(long)
};

static union {
    double doubles[70];
    float floats[140];
    uint16_t units[280];
    int32_t words[140];
    unsigned char bytes[560];
} memory;

#define DOUBLE_AT(offset) memory.doubles[(offset) / 8]
#define FLOAT_AT(offset) memory.floats[(offset) / 4]

static ss_view seen;
static ss_placement placing;
static ss_wheels command = {11, -22};

static void spy_step(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    (void)context;
    seen = *view;
    wheels[1] = command;
}

static void spy_place(void *context, const ss_placement *placement, ss_formation *formation)
{
    (void)context;
    placing = *placement;
    formation->robots[1] = (ss_pose){{-60, 20}, SS_PI / 2};
    formation->ball = ss_xy(-100, 10);
}

static const ss_team spy = {.version = SS_TEAM_VERSION,
                            .name = "A/\xE9\x98\x9F\xF0\x9F\x98\x80",
                            .step = spy_step,
                            .place = spy_place};

static void start_classic(double keeper_x)
{
    memset(&memory, 0xAB, sizeof memory);
    ss_classic_create((Environment *)&memory, &spy);
    memset(&memory, 0, OWNER_AT + sizeof(long));
    DOUBLE_AT(0) = keeper_x;
    DOUBLE_AT(8) = DOUBLE_AT(248) = DOUBLE_AT(408) = 41.8061;
    DOUBLE_AT(240) = 100 - keeper_x;
    DOUBLE_AT(48) = 6.8118;
    DOUBLE_AT(56) = 77.2392;
    DOUBLE_AT(72) = 30;
    DOUBLE_AT(400) = 60.1189;
    memory.bytes[STATE_AT] = 3;
    memory.bytes[OWNER_AT] = 1;
}

START_TEST(classic_export)
{
    Environment *env = (Environment *)&memory;
    for (int sign = -1; sign <= 1; sign += 2) {
        start_classic(sign > 0 ? 10 : 90);
        DOUBLE_AT(416) = sign > 0;
        ss_classic_strategy(env);
        assert_point(seen.world.robots[1].position, -110 * sign, 90 * sign, 1e-3);
        assert_near(seen.world.robots[1].heading / DEGREE, sign > 0 ? 30 : -150, 1e-3);
        assert_point(seen.world.ball.position, 25.4 * sign, 0, 1e-3);
        ck_assert(seen.restart.kind == SS_PENALTY && seen.restart.ours == (sign < 0));
        ck_assert(seen.rules == (sign > 0 ? SS_RULES_MIDDLE : SS_RULES_V5));
        ck_assert(DOUBLE_AT(80) == 11 && DOUBLE_AT(88) == -22);

        DOUBLE_AT(400) += 1;
        ss_classic_strategy(env);
        ck_assert_int_eq(seen.restart_age, 1);
        assert_point(seen.world.ball.velocity, 2.54 * sign, 0, 1e-3);
        DOUBLE_AT(48) += 5;
        ss_classic_strategy(env);
        ck_assert_int_eq(seen.restart_age, 0);
        assert_point(seen.world.ball.velocity, 0, 0, 0);
        ss_classic_destroy(env);
    }
}
END_TEST

START_TEST(a_team_never_writes_an_illegal_speed)
{
    start_classic(10);
    command = (ss_wheels){NAN, -INFINITY};
    ss_classic_strategy((Environment *)&memory);
    ck_assert(DOUBLE_AT(80) == 0 && DOUBLE_AT(88) == -125);
    ss_classic_destroy((Environment *)&memory);
    command = (ss_wheels){11, -22};
}
END_TEST

START_TEST(middle_export)
{
    void *instance = NULL;
    char name[50];
    ss_middle_start(&instance, &spy, true, name);
    ck_assert(strncmp(name, "A_", 2) == 0);
    ss_middle_place_first(instance, 12, &memory);
    ck_assert(placing.restart.kind == SS_GOAL_KICK && placing.restart.ours && !placing.second);
    assert_point(ss_xy(DOUBLE_AT(48), DOUBLE_AT(56)), 170, 70, 1e-3);
    assert_near(DOUBLE_AT(72), -90, 1e-3);
    ss_middle_place_ball(instance, &memory);
    assert_point(ss_xy(DOUBLE_AT(0), DOUBLE_AT(8)), 210, 80, 1e-9);
    ss_middle_place_first(instance, 3, &memory);
    assert_point(placing.restart.ball, -55, -60, 0);
    ss_middle_place_second(instance, 1, &memory, (ss_middle_point){55, 150, 0}, &DOUBLE_AT(240));
    ck_assert(placing.restart.kind == SS_FREE_BALL && !placing.restart.ours && placing.second);
    assert_point(placing.opponents[1].position, -60, 20, 1e-3);

    DOUBLE_AT(400) = 55;
    DOUBLE_AT(408) = 150;
    ss_middle_run(instance, (Environment *)&memory);
    assert_point(seen.world.ball.position, 55, -60, 0);
    ck_assert(DOUBLE_AT(80) == 11 && DOUBLE_AT(88) == -22);
    free(instance);
}
END_TEST

START_TEST(v5_export)
{
    void *instance = NULL;
    ss_v5_team_info(&instance, &spy, &memory);
    ck_assert_mem_eq(memory.units, ((uint16_t[]){'A', '/', 0x961F, 0xD83D, 0xDE00, 0}), 12);
    ss_v5_event(&instance, &spy, 0, (int32_t[66]){6, 1});
    ss_v5_placement(instance, &memory);
    ck_assert(placing.restart.kind == SS_FREE_BALL && !placing.restart.ours && !placing.second);
    assert_point(placing.restart.ball, 55, 60, 0);
    assert_point(ss_xy(FLOAT_AT(20), FLOAT_AT(24)), 60, -20, 1e-3);
    assert_near(FLOAT_AT(28), -90, 1e-3);
    assert_point(ss_xy(FLOAT_AT(200), FLOAT_AT(204)), 100, -10, 0);

    ss_v5_event(&instance, &spy, 6, NULL);
    ss_v5_event(&instance, &spy, 0, (int32_t[66]){2, 0});
    FLOAT_AT(100) = -105;
    ss_v5_instruction(instance, &memory);
    ck_assert(seen.restart.kind == SS_SHOOT_OUT && seen.restart.ours && seen.rules == SS_RULES_V5);
    assert_point(seen.world.robots[5].position, 105, 0, 0);
    ck_assert(FLOAT_AT(32) == 11 && FLOAT_AT(36) == -22);
    free(instance);
}
END_TEST

static int32_t heard[4];

static void copy_environment(Environment *env)
{
    memcpy(&memory, env, sizeof *env);
    ((double *)env)[80 / 8] = 33;
}

static void copy_field(void *field)
{
    memcpy(&memory, field, 212);
    ((float *)field)[32 / 4] = 33;
}

static void hear_event(int type, const int32_t *argument)
{
    heard[0] = type;
    if (argument)
        memcpy(&heard[1], argument, 12);
}

static void hear_mode(int mode, Robot *robots)
{
    heard[0] = mode;
    robots[1].pos = (Vector3D){170, 70, 0};
}

static reply answer;

static void ask(guest *module, request_kind kind, ss_restart restart)
{
    frame view = {.ball = restart.ball,
                  .robots = {[1] = {{-60, 20}, SS_PI / 2}, [5] = {{105, 0}, 0}}};
    request asked = play_request(kind, 77, &restart, &view);
    guest_serve(module, &asked, &answer);
}

START_TEST(classic_import)
{
    guest loaded = {.module = {.generation = CLASSIC,
                               .side = BLUE,
                               .entries = {[1] = (entry_point *)copy_environment}}};
    ask(&loaded, STEP, make_restart(SS_GOAL_KICK, false, 0));
    assert_point(ss_xy(DOUBLE_AT(48), DOUBLE_AT(56)), 50.1189 + 60 / 2.54, 41.8061 - 20 / 2.54,
                 1e-3);
    assert_near(DOUBLE_AT(72), -90, 1e-9);
    assert_near(DOUBLE_AT(240), 50.1189 - 105 / 2.54, 1e-3);
    ck_assert(memory.bytes[STATE_AT] == 5 && memory.bytes[OWNER_AT] == 2 && DOUBLE_AT(424) == 0);
    ck_assert(memory.bytes[472] == 7 && memory.bytes[472 + sizeof(long)] == 77 &&
              answer.step.wheels[1].left == 33);
    ask(&loaded, STEP, make_restart(SS_FREE_BALL, true, 1));
    assert_near(DOUBLE_AT(424), 50.1189 - 96 / 2.54, 1e-3);
    ck_assert(memory.bytes[STATE_AT] == 1 && memory.bytes[OWNER_AT] == 0 && DOUBLE_AT(80) == 33);
    loaded.module.rules = SS_RULES_V5;
    ask(&loaded, STEP, make_restart(SS_FREE_BALL, true, 1));
    ck_assert(DOUBLE_AT(424) == 0 && memory.bytes[472] == 0 && memory.bytes[OWNER_AT] == 1);
}
END_TEST

START_TEST(middle_import)
{
    guest loaded = {
        .module = {
            .generation = MIDDLE_BLUE,
            .entries = {[1] = (entry_point *)copy_environment, [2] = (entry_point *)hear_mode}}};
    ask(&loaded, STEP, make_restart(SS_PENALTY, true, 0));
    assert_point(ss_xy(DOUBLE_AT(400), DOUBLE_AT(408)), 37.5, 90, 0);
    ck_assert(memory.bytes[STATE_AT] == 3 && memory.bytes[OWNER_AT] == 1);
    ask(&loaded, PLACE, make_restart(SS_FREE_BALL, true, 1));
    ck_assert_int_eq(heard[0], 4);
    assert_point(answer.formation.robots[1].position, -60, 20, 0);
    ask(&loaded, PLACE, make_restart(SS_PENALTY, false, 0));
    ck_assert_int_eq(heard[0], 7);
}
END_TEST

START_TEST(v5_import)
{
    guest loaded = {.module = {.generation = NATIVE_V5,
                               .side = BLUE,
                               .entries = {NULL, (entry_point *)hear_event,
                                           (entry_point *)copy_field, (entry_point *)copy_field}}};
    ask(&loaded, STEP, make_restart(SS_PENALTY, true, 0));
    ck_assert(FLOAT_AT(20) == 60 && FLOAT_AT(24) == -20 && FLOAT_AT(28) == -90 &&
              FLOAT_AT(100) == -105);
    ck_assert(FLOAT_AT(200) == -72.5F && memory.words[208 / 4] == 77 &&
              answer.step.wheels[1].left == 33);
    ask(&loaded, PLACE, make_restart(SS_FREE_BALL, true, -1));
    ck_assert(heard[0] == 0 && heard[1] == 3 && heard[2] == 0);
    ck_assert_int_eq(heard[3], 'T' | 'h' << 16); /* The reason, in UTF-16. */
    guest_serve(&loaded, &(request){.kind = SIDE_EVENT, .side_event = BREAKTHROUGH_CONTEST},
                &answer);
    ck_assert_int_eq(heard[0], 8);
    guest_serve(&loaded, &(request){.kind = PERIOD, .period = SS_OVERTIME}, &answer);
    ck_assert_int_eq(heard[0], 5);
}
END_TEST

int main(void)
{
    return RUN_TESTS(classic_export, a_team_never_writes_an_illegal_speed, middle_export, v5_export,
                     classic_import, middle_import, v5_import);
}
