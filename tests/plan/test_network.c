/* Networks: their integers against floating point, and their files. */
#include "support.h"

#include "float_mlp.h"
#include "settings/network_file.h"

static play_state random_state(ss_random *random)
{
    ss_view view = {.world.ball = {random_point(random, 100, 80), random_point(random, 3, 3)}};
    for (int i = 0; i < SS_ROBOTS; i++)
        view.world.robots[i] =
            (ss_robot){random_point(random, 100, 80), ss_random_between(random, -3, 3)};
    play_state state = ss_first_state();
    ss_follow_state(&state, &view, 1);
    return state;
}

/* Each activation is rounded to 1/512. That may change a probability by 3% of itself at most. */
START_TEST(integers_agree_with_floats)
{
    network *trained = ss_network_for(NULL);
    ss_random random = ss_random_start(1, 0);
    for (int i = 0; i < 40; i++) {
        play_state state = random_state(&random);
        policy_output found[2];
        double expected[WIDEST] = {0};
        ss_ask_policy(trained, &state, 1, found);
        for (int place = 0; place < SS_TEAM_SIZE; place++) {
            run_in_floats(&trained->policy, found->seen.inputs[place], expected);
            for (int action = 0; action < ACTIONS; action++)
                assert_near(found->logits[place][action], expected[action], 0.03);
        }
        float values[VALUES];
        ss_run_mlp(&trained->value, *found->seen.inputs, 1, NULL, values);
        run_in_floats(&trained->value, *found->seen.inputs, expected);
        assert_near(values[0], expected[0], 0.003);
    }
    free(trained);
}
END_TEST

START_TEST(a_file_is_written_as_it_was_read)
{
    ss_network usual = ss_default_network();
    network *trained = ss_network_read(&usual);
    char *recipe = format_text("%.*s", (int)trained->recipe_size, trained->recipe);
    ss_network again = file_of_network(trained, recipe);
    ck_assert_uint_eq(again.size, usual.size);
    ck_assert_mem_eq(again.bytes, usual.bytes, usual.size);
    free((void *)again.bytes);
    free(recipe);
    free(trained);
}
END_TEST

static unsigned char bytes[200000];
static size_t size;

static void add(const void *part, size_t length)
{
    memcpy(bytes + size, part, length);
    size += length;
}

static void add_text(const char *text)
{
    add(&(uint32_t){(uint32_t)strlen(text)}, 4);
    add(text, strlen(text));
}

static ss_network sealed(void)
{
    memcpy(bytes + 12, &(uint32_t){(uint32_t)size + 4}, 4);
    memcpy(bytes + size, &(uint32_t){ss_adler32(bytes, size)}, 4);
    return (ss_network){bytes, size + 4};
}

/* One layer each, with two inputs and two actions. */
static ss_network small_file(const char *inputs, const char *actions)
{
    size = 0;
    add(NETWORK_MAGIC "\1\0\0\0size", 16);
    add_text(inputs);
    add_text(actions);
    add_text("");
    add((uint32_t[]){1, 2, 2}, 12);
    add((int16_t[]){0, 1024, 2048, 0, 512, 0}, 12);
    add((uint32_t[]){1, 4, 2}, 12);
    add((int16_t[]){0, 0, 0, 1024, 0, 0, 0, 0, 0, 256}, 20);
    return sealed();
}

/* So a later release can add inputs and actions, and still play today's files. */
START_TEST(inputs_and_actions_go_by_their_names)
{
    ss_network file = small_file("ball_vx ball_x", "guard at_ball");
    network *trained = ss_network_read(&file);
    int16_t inputs[2][INPUTS] = {{512, 99, 1024, 99}, {-512, 99}};
    float outputs[LOGITS];
    ss_run_mlp(&trained->policy, *inputs, 1, NULL, outputs);
    for (int action = 0; action < ACTIONS; action++)
        ck_assert_float_eq(outputs[action], action == ACTION_GUARD     ? 1.5F
                                            : action == ACTION_AT_BALL ? 4
                                                                       : -32);
    ss_run_mlp(&trained->value, *inputs, 1, NULL, outputs);
    ck_assert(outputs[0] == -1 && outputs[1] == 0.25F);
    free(trained);
}
END_TEST

static void assert_refused(ss_network file, const char *cause)
{
    ck_assert(!ss_network_check(&file));
    ck_assert_msg(strstr(file.fault, cause), "'%s' lacks '%s'", file.fault, cause);
}

START_TEST(a_damaged_or_foreign_file_is_refused)
{
    assert_refused((ss_network){"PK\3\4 an archive", 15}, "not a network file");
    assert_refused(small_file("ball_vx wind", "guard at_ball"),
                   "input 'wind', which this release does not know");
    assert_refused(small_file("ball_x ball_y", "guard guard"), "action 'guard' twice");
    assert_refused(small_file("ball_x", "guard at_ball"), "sizes do not fit");
    assert_refused(small_file("", ""), "sizes do not fit");
    ss_network file = small_file("ball_vx ball_x", "guard at_ball");
    for (size_t length = 4; length < file.size; length++)
        assert_refused((ss_network){bytes, length}, "cut short");
    bytes[size - 1] ^= 1;
    assert_refused(file, "checksum");
    bytes[8] = 2;
    assert_refused(sealed(), "later release");
    bytes[4] = '\n';
    assert_refused(sealed(), "copied as text");

    ss_setup setup = {.physics = CLASSIC_PHYSICS, .network = &file};
    ss_skills *skills = ss_skills_new(&setup);
    ck_assert(skills && file.read && file.fault[0]);
    ss_skills_free(skills);
}
END_TEST

/* The checksum is made right, so that the reader itself meets each change. */
START_TEST(no_change_of_a_file_does_harm)
{
    ss_random random = ss_random_start(2, 0);
    int refused = 0;
    for (int i = 0; i < 5000; i++) {
        small_file("ball_vx ball_x", "guard at_ball");
        for (int j = 0; j <= i % 3; j++)
            bytes[16 + ss_random_bits(&random) % (size - 16)] =
                (unsigned char)(ss_random_bits(&random) % (i % 2 ? 256 : 4));
        ss_network file = sealed();
        refused += !ss_network_check(&file);
    }
    ck_assert(refused > 2500 && refused < 5000);
}
END_TEST

int main(void)
{
    return RUN_TESTS(integers_agree_with_floats, a_file_is_written_as_it_was_read,
                     inputs_and_actions_go_by_their_names, a_damaged_or_foreign_file_is_refused,
                     no_change_of_a_file_does_harm);
}
