#include "recordings/rlg.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "abi/classic/units.h"
#include "os/files.h"
#include "text/text.h"

typedef struct stored_record {
    struct {
        double x, y, z, rotation;
    } robots[SS_ROBOTS]; /* Blue first. */
    double ball_x, ball_y, ball_z;
    int32_t state, owner;
} stored_record;

_Static_assert(sizeof(stored_record) == RLG_RECORD_SIZE, "a record has no padding");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "logs are little-endian");

void rlg_encode(const record *cycle, unsigned char bytes[RLG_RECORD_SIZE])
{
    units log = corner_units(YELLOW);
    ss_vec ball = point_to_host(&log, cycle->poses.ball);
    stored_record stored = {.ball_x = ball.x,
                            .ball_y = ball.y,
                            .ball_z = BALL_HEIGHT_INCHES,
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
    memcpy(bytes, &stored, sizeof stored);
}

/* Fails for bytes that no host writes, which is all there is to tell a log from another file. */
static bool decode(const unsigned char bytes[RLG_RECORD_SIZE], record *cycle, error *problem)
{
    static const unsigned char zeros[RLG_RECORD_SIZE];
    stored_record stored;
    memcpy(&stored, bytes, sizeof stored);
    if (stored.state < STATE_NONE || stored.state > STATE_GOAL_KICK)
        return FAIL(problem, "gameState is %d, not 0 to 5", (int)stored.state);
    if (stored.owner < OWNER_NOBODY || stored.owner > OWNER_YELLOW)
        return FAIL(problem, "whosBall is %d, not 0 to 2", (int)stored.owner);
    if (memcmp(bytes, zeros, sizeof zeros) == 0)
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

/* Which of several hyphens parts the names. Teams often end their names with their colour, and
 * a hyphen inside a name mostly comes before a number. Failing that, the last is taken. */
static const char *parting_hyphen(const char *names)
{
    const char *best = NULL;
    int best_score = 0;
    for (const char *at = names; (at = strchr(at, '-')); at++) {
        size_t digits = strspn(at + 1, "0123456789");
        int score = at - names >= 6 && strncasecmp(at - 6, "yellow", 6) == 0 ? 3 : 2;
        if (score == 2 &&
            (digits > 0 || strcasecmp(at, "-blue.rlg") == 0 || strncasecmp(at, "-yellow-", 8) == 0))
            score = 1;
        if (score >= best_score) {
            best = at;
            best_score = score;
        }
    }
    return best;
}

/* The form is TIME-5-YELLOW-BLUE.rlg. */
static void read_names(const char *path, char names[2][TEAM_NAME_SIZE])
{
    const char *name = file_name(path);
    const char *yellow = name + strspn(name, "0123456789");
    if (yellow == name || strncmp(yellow, "-5-", 3) != 0 || !ends_with(name, ".rlg"))
        return;
    yellow += 3;
    const char *hyphen = parting_hyphen(yellow);
    if (!hyphen)
        return;
    snprintf(names[YELLOW], TEAM_NAME_SIZE, "%.*s", (int)(hyphen - yellow), yellow);
    snprintf(names[BLUE], TEAM_NAME_SIZE, "%.*s", (int)strlen(hyphen) - 5, hyphen + 1);
}

typedef struct log_reader {
    FILE *file;
    long count;
} log_reader;

static void *open_log(FILE *file, const char *path, recording_info *info, error *problem)
{
    (void)problem;
    log_reader *reader = allocate(1, sizeof *reader);
    reader->file = file;
    read_names(path, info->names);
    info->has_restarts = true;
    return reader;
}

static bool read_log(void *context, recording_info *info, record *cycle, error *problem)
{
    log_reader *reader = context;
    unsigned char bytes[RLG_RECORD_SIZE];
    size_t size = fread(bytes, 1, sizeof bytes, reader->file);
    if (size < sizeof bytes) {
        info->cut_short = size > 0;
        return reader->count == 0 &&
               FAIL(problem, "not a match log: shorter than one 352-byte record");
    }
    if (reader->count == 0 && !memchr(bytes, 0, sizeof bytes))
        return FAIL(problem, "not a match log but text; a trace's name must end in .csv, .tsv or "
                             ".txt, and a Simuro5v5 replay's in .json");
    if (!decode(bytes, cycle, problem))
        return FAIL(problem, "%s: in record %ld, %s",
                    reader->count ? "damaged, or not a match log" : "not a match log",
                    reader->count, problem->text);
    reader->count++;
    return true;
}

const recording_format rlg_format = {".rlg", open_log, read_log, free, false};
