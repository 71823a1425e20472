/* Transcripts of the real server: one datagram a line, after "< " if it was received. */
#include <glob.h>
#include <unistd.h>

#include "common.h"
#include "rcss/lib/tracker.h"

static char folder[4000];

static FILE *open_recording(const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "%s", path);
    return file;
}

/* The next received message, of one kind unless that is RCSS_MSG_UNKNOWN. */
static const rcss_message *next_message(FILE *file, rcss_message_kind kind)
{
    char line[LONGEST_MESSAGE];
    while (fgets(line, sizeof line, file)) {
        const rcss_message *message = *line == '<' ? parsed(line + 2) : NULL;
        if (message && (message->kind == kind || kind == RCSS_MSG_UNKNOWN))
            return message;
    }
    return NULL;
}

/* The number after the first `label` of a text, read without the parser. */
static double number_after(const char *text, const char *label, double otherwise)
{
    const char *at = strstr(text, label);
    return at ? strtod(at + strlen(label), NULL) : otherwise;
}

static void check_see(const rcss_message *message)
{
    int count = 0;
    for (const char *at = message->text; (at = strstr(at, " ((")); count++) {
        char *end;
        ck_assert_int_lt(count, message->see->count);
        const rcss_object *object = message->see->objects[count];
        ck_assert_int_eq(object->name[0], at[3] | 0x20);
        at = strchr(at, ')') + 1;
        double first = strtod(at, &end), second = strtod(end, NULL);
        if (*end == ')')
            ck_assert(isnan(object->distance) && object->direction == first);
        else
            ck_assert(object->distance == first && object->direction == second);
    }
    ck_assert_int_eq(count, message->see->count);
}

static void check_values(const rcss_message *message)
{
    const char *text = message->text;
    ck_assert_msg(message->kind != RCSS_MSG_UNKNOWN, "%s", text);
    if (message->time >= 0)
        ck_assert_double_eq(message->time, number_after(text, " ", -1));
    if (message->see)
        check_see(message);
    const rcss_body *body = message->body;
    if (body) {
        ck_assert(body->stamina == number_after(text, "(stamina ", -1));
        ck_assert(body->speed == number_after(text, "(speed ", -1));
        ck_assert(body->dashes == number_after(text, "(dash ", -1));
        ck_assert(body->turns == number_after(text, "(turn ", -1));
        ck_assert(body->catches == number_after(text, "(catch ", 0));
        ck_assert(body->tackle_cycles == number_after(text, "(tackle (expires ", 0));
    }
    for (int i = 0; message->settings && strchr(text + 1, '(') && i < message->settings->count;
         i++) {
        const rcss_setting *setting = message->settings->settings[i];
        char label[80];
        snprintf(label, sizeof label, "(%s ", setting->name);
        ck_assert(isnan(setting->value) || setting->value == number_after(text, label, NAN));
    }
    if (message->hear)
        ck_assert(*message->hear->text && strstr(text, message->hear->text) &&
                  !strchr(message->hear->text, '"'));
    if (message->kind == RCSS_MSG_ERROR || message->kind == RCSS_MSG_WARNING)
        ck_assert_str_ne(message->notice->explanation, message->notice->words);
}

START_TEST(every_message_parses_to_the_values_in_its_text)
{
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/*.txt", folder);
    glob_t found;
    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    int total = 0, kinds = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = open_recording(strrchr(found.gl_pathv[i], '/') + 1);
        for (const rcss_message *message; (message = next_message(file, RCSS_MSG_UNKNOWN));
             total++) {
            check_values(message);
            kinds |= 1 << message->kind;
        }
        fclose(file);
    }
    printf("%d messages in %zu recordings\n", total, found.gl_pathc);
    globfree(&found);
    ck_assert_int_eq(kinds, (2 << RCSS_MSG_ERROR) - 2);
}
END_TEST

START_TEST(the_bare_values_of_version_7_get_the_names_of_version_19)
{
    FILE *bare = open_recording("handshake-v7.txt"), *named = open_recording("handshake-v19.txt");
    rcss_parser *second = rcss_parser_new();
    int compared = 0;
    for (int kind = RCSS_MSG_SERVER_PARAM; kind <= RCSS_MSG_PLAYER_TYPE; kind++) {
        const char *text = next_message(bare, (rcss_message_kind)kind)->text;
        const rcss_settings *old = rcss_parse(second, text, strlen(text))->settings;
        const rcss_message *new = next_message(named, (rcss_message_kind)kind);
        for (int i = 0; i < old->count; i++) {
            const rcss_setting *setting = old->settings[i];
            if (strstr("control_radius_width kickable_area lcm_step half_time_cycles",
                       setting->name) &&
                isnan(setting_of(new, setting->name)))
                continue;
            ck_assert_msg(setting->value == setting_of(new, setting->name), "%s", setting->name);
            compared++;
        }
    }
    ck_assert_int_eq(compared, 123);
    rcss_parser_free(second);
    fclose(bare);
    fclose(named);
}
END_TEST

START_TEST(the_pose_and_the_ball_agree_with_the_truth)
{
    FILE *file = open_recording("localise-v19.txt");
    samples places = {0}, faces = {0}, balls = {0}, speeds = {0};
    int located = 0;
    for (const rcss_message *message; (message = next_message(file, RCSS_MSG_FULLSTATE));) {
        rcss_fullstate truth = *message->fullstate;
        rcss_full_player self = *truth.players[0];
        const rcss_see *see = next_message(file, RCSS_MSG_SEE)->see;
        rcss_pose pose;
        if (!rcss_locate(see, RCSS_LEFT, &pose)) {
            add_sample(&places, 1000);
            continue;
        }
        located++;
        add_sample(&places, ss_distance(pose.position, self.position));
        add_sample(&faces, fabs(wrap_degrees(pose.face - self.body_direction - self.head_angle)));
        if (see->ball)
            add_sample(&balls, ss_distance(rcss_position_of(see->ball, pose), truth.ball_position) /
                                   ss_distance(self.position, truth.ball_position));
        if (see->ball && !isnan(see->ball->distance_change))
            add_sample(&speeds, ss_distance(rcss_velocity_of(see->ball, pose, self.velocity),
                                            truth.ball_velocity));
    }
    fclose(file);
    printf("located %d of %d: median %.3f m, 95th percentile %.3f m, worst %.3f m; heading %.2f "
           "degrees; ball %.1f%% of its distance; its velocity %.3f\n",
           located, places.count, quantile(&places, 0.5), quantile(&places, 0.95),
           quantile(&places, (located - 1.0) / (places.count - 1)), quantile(&faces, 0.5),
           100 * quantile(&balls, 0.5), quantile(&speeds, 0.5));
    ck_assert_int_eq(places.count, 300);
    ck_assert_double_lt(quantile(&places, 0.5), 0.2);
    ck_assert_double_lt(quantile(&places, 0.95), 0.5);
    ck_assert_double_lt(quantile(&faces, 0.5), 0.5);
    ck_assert_double_lt(quantile(&balls, 0.5), 0.05);
    ck_assert_double_lt(quantile(&speeds, 0.5), 0.2);
}
END_TEST

/* Four players of one match, each against the truth that the first was sent. */
START_TEST(players_of_either_side_and_any_version_know_where_they_are)
{
    static ss_vec truth[201][3][3];
    FILE *file = open_recording("play-v19-left.txt");
    for (const rcss_message *message; (message = next_message(file, RCSS_MSG_FULLSTATE));)
        for (int i = 0; i < message->fullstate->count && message->time <= 200; i++) {
            const rcss_full_player *one = message->fullstate->players[i];
            truth[message->time][one->side][one->number] =
                ss_scale(one->position, one->side == RCSS_LEFT ? 1 : -1);
        }
    fclose(file);
    const char *names[] = {"play-v19-left.txt", "play-v19-goalie.txt", "play-v3-left.txt",
                           "play-v7-right.txt"};
    for (int i = 0; i < LENGTH_OF(names); i++) {
        static tracker world;
        const rcss_state *me = &world.state;
        samples errors = {0};
        rcss_tracker_start(&world, "", 0);
        file = open_recording(names[i]);
        for (const rcss_message *message; (message = next_message(file, RCSS_MSG_UNKNOWN));) {
            if (message->body && me->mode == RCSS_PLAY_ON && message->time == me->time + 1)
                add_sample(&errors,
                           ss_distance(me->position, truth[me->time][me->side][me->number]));
            rcss_tracker_update(&world, message);
        }
        fclose(file);
        ck_assert(errors.count > 80 && me->mode == RCSS_TIME_OVER);
        ck_assert_double_lt(quantile(&errors, 0.5), 0.3);
    }
}
END_TEST

int main(int argc, char **argv)
{
    const char *shared = getenv("SIMUROSOT_SHARED");
    snprintf(folder, sizeof folder, "%s/rcss", shared ? shared : argv[argc - 1]);
    if (access(folder, R_OK) != 0) {
        printf("skipped: no recordings in %s\n", folder);
        return 77;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    return RUN_TESTS(every_message_parses_to_the_values_in_its_text,
                     the_bare_values_of_version_7_get_the_names_of_version_19,
                     the_pose_and_the_ball_agree_with_the_truth,
                     players_of_either_side_and_any_version_know_where_they_are);
}
