#include "formats/rlg.h"

#include <string.h>

#include "abi/classic/units.h"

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

bool rlg_decode(const unsigned char bytes[RLG_RECORD_SIZE], record *cycle, error *problem)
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
