/* The platform's log format: 352 bytes a cycle, and no header. */
#include <string.h>
#include <strings.h>

#include "abi/classic/units.h"
#include "os/files.h"
#include "recordings/formats.h"
#include "settings/names.h"
#include "text/text.h"

typedef struct stored_record {
    struct {
        double x, y, z, rotation;
    } robots[SS_ROBOTS]; /* Blue first. */
    double ball_x, ball_y, ball_z;
    int32_t state, owner;
} stored_record;

_Static_assert(sizeof(stored_record) == 352, "a record has no padding");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "logs are little-endian");

/* The format has no place for settings, so ours are in the last digits of the ball's height. */
#define SETTINGS_UNIT 1e-9
enum {
    DELAYS = SS_MAX_DELAY + 1
};

void rlg_write(FILE *file, const record *cycle, const ss_game_settings *game)
{
    units log = corner_units(YELLOW);
    ss_vec ball = point_to_host(&log, cycle->poses.ball);
    int settings = 1 + (int)game->rules * DELAYS + game->delay;
    stored_record stored = {.ball_x = ball.x,
                            .ball_y = ball.y,
                            .ball_z = BALL_HEIGHT_INCHES + SETTINGS_UNIT * settings,
                            .state = cycle->state,
                            .owner = cycle->owner};
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_pose pose = cycle->poses.robots[(i + SS_TEAM_SIZE) % SS_ROBOTS];
        ss_vec position = point_to_host(&log, pose.position);
        stored.robots[i].x = position.x;
        stored.robots[i].y = position.y;
        stored.robots[i].z = ROBOT_HEIGHT_INCHES;
        stored.robots[i].rotation = heading_to_host(&log, pose.heading);
    }
    fwrite(&stored, sizeof stored, 1, file);
}

/* Fails for bytes that no host writes, which is all there is to tell a log from another file. */
static bool decode(stored_record stored, record *cycle, error *problem)
{
    static const unsigned char zeros[sizeof stored];
    if (stored.state < STATE_NONE || stored.state > STATE_GOAL_KICK)
        return FAIL(problem, "gameState is %d, not 0 to 5", (int)stored.state);
    if (stored.owner < OWNER_NOBODY || stored.owner > OWNER_YELLOW)
        return FAIL(problem, "whosBall is %d, not 0 to 2", (int)stored.owner);
    if (memcmp((const unsigned char *)&stored, zeros, sizeof zeros) == 0)
        return FAIL(problem, "all its bytes are zero");

    units log = corner_units(YELLOW);
    *cycle = (record){.poses.ball = point_from_host(&log, stored.ball_x, stored.ball_y),
                      .state = stored.state,
                      .owner = stored.owner};
    for (int i = 0; i < SS_ROBOTS; i++)
        cycle->poses.robots[(i + SS_TEAM_SIZE) % SS_ROBOTS] =
            pose_from_host(&log, stored.robots[i].x, stored.robots[i].y, stored.robots[i].rotation);
    return true;
}

/* Only the Middle League's host and ours write logs, and only ours keeps the robots level. Our
 * logs from before the settings were in them tell nothing. */
static void read_settings(FILE *file, recording_info *info)
{
    stored_record first;
    bool is_whole = fread(&first, sizeof first, 1, file) == 1;
    rewind(file);
    if (!is_whole || !decode(first, &(record){0}, &(error){0}))
        return;
    double settings = round((first.ball_z - BALL_HEIGHT_INCHES) / SETTINGS_UNIT) - 1;
    if (first.robots[0].z != ROBOT_HEIGHT_INCHES) {
        note_rules(info, SS_RULES_MIDDLE);
    } else if (settings >= 0 && settings < RULE_SETS * DELAYS) {
        note_rules(info, (ss_rules)((int)settings / DELAYS));
        info->game.delay = (int)settings % DELAYS;
        info->delay_unknown = false;
    }
}

/* A squad's number, as in NWPU-1, or a colour is no name by itself. */
static bool is_end_of_name(const char *piece)
{
    size_t length = strcspn(piece, "-");
    return (length > 0 && length <= 2 && strspn(piece, "0123456789") == length) ||
           strcasecmp(piece, "blue") == 0 || after_prefix(piece, "yellow-");
}

/* The first and the last hyphen that may part two names. Teams often end theirs with the colour. */
static void find_parting(char *names, char **first, char **last)
{
    *first = *last = NULL;
    for (char *at = names; (at = strchr(at, '-')); at++) {
        if (is_end_of_name(at + 1))
            continue;
        bool is_sure = at - names >= 6 && strncasecmp(at - 6, "yellow", 6) == 0;
        *first = *first && !is_sure ? *first : at;
        *last = at;
        if (is_sure)
            return;
    }
    if (!*first) {
        *first = strchr(names, '-');
        *last = strrchr(names, '-');
    }
}

/* The form is TIME-5-YELLOW-BLUE.rlg. */
static void read_names(const char *path, recording_info *info)
{
    const char *name = file_name(path);
    size_t time = strspn(name, "0123456789");
    if (time == 0 || strncmp(name + time, "-5-", 3) != 0 || !ends_with(name, ".rlg"))
        return;
    char *names = format_text("%s", name + time + 3);
    *strrchr(names, '.') = '\0';
    char *first;
    char *last;
    find_parting(names, &first, &last);
    if (first) {
        *first = *last = '\0';
        snprintf(info->names[YELLOW], TEAM_NAME_SIZE, "%s", names);
        snprintf(info->unsure_name, TEAM_NAME_SIZE, "%s", first < last ? first + 1 : "");
        snprintf(info->names[BLUE], TEAM_NAME_SIZE, "%s", last + 1);
    }
    free(names);
}

static bool open_log(recording *source, error *problem)
{
    (void)problem;
    read_names(source->path, &source->info);
    read_settings(source->file, &source->info);
    source->info.has_restarts = true;
    return true;
}

static bool read_log(recording *source, record *cycle, error *problem)
{
    stored_record stored;
    size_t size = fread(&stored, 1, sizeof stored, source->file);
    if (size < sizeof stored) {
        source->info.cut_short = size > 0;
        return source->count == 0 &&
               FAIL(problem, "not a match log: shorter than one 352-byte record");
    }
    if (source->count == 0 && !memchr(&stored, 0, sizeof stored))
        return FAIL(problem, "not a match log but text; a trace's name must end in .csv, .tsv or "
                             ".txt, and a Simuro5v5 replay's in .json");
    return decode(stored, cycle, problem) ||
           FAIL(problem, "%snot a match log: in record %ld, %s",
                source->count ? "damaged, or " : "", source->count, problem->text);
}

const recording_format rlg_format = {0, open_log, read_log};
