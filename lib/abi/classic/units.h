/* The classic engine's frames: inches for modules, and centimetres from the bottom-left corner
 * for the Middle League and its logs. Both use degrees. */
#ifndef SS_ABI_CLASSIC_UNITS_H
#define SS_ABI_CLASSIC_UNITS_H

#include <simurosot/team.h>

#include "core/frame.h"

#define CM_PER_INCH 2.54
#define CORNER_X_INCHES 6.8118
#define CORNER_Y_INCHES 6.3730
#define BALL_HEIGHT_INCHES 0.9946
#define ROBOT_HEIGHT_INCHES 1.13

/* host = origin + scale * ours. A negative scale turns the field round. */
typedef struct units {
    ss_vec origin;
    double scale, inverse_scale;
} units;

static inline units corner_units(colour side)
{
    double scale = side == BLUE ? -1 : 1;
    return (units){{SS_FIELD_X, SS_FIELD_Y}, scale, scale};
}

static inline units inch_units(colour side)
{
    double facing = side == BLUE ? -1 : 1;
    return (units){
        {CORNER_X_INCHES + SS_FIELD_X / CM_PER_INCH, CORNER_Y_INCHES + SS_FIELD_Y / CM_PER_INCH},
        facing / CM_PER_INCH,
        facing * CM_PER_INCH};
}

static inline ss_vec point_to_host(const units *host, ss_vec ours)
{
    return ss_along(host->origin, ours, host->scale);
}

static inline ss_vec point_from_host(const units *host, double x, double y)
{
    return ss_scale(ss_sub(ss_xy(x, y), host->origin), host->inverse_scale);
}

static inline double heading_to_host(const units *host, double heading)
{
    return (host->scale < 0 ? turned_heading(heading) : heading) * (1 / DEGREE);
}

static inline ss_pose pose_from_host(const units *host, double x, double y, double degrees)
{
    double heading = degrees * DEGREE;
    return (ss_pose){point_from_host(host, x, y),
                     host->scale < 0 ? turned_heading(heading) : heading};
}

/* The values of gameState and whosBall, which keep the latest restart all through play. */
enum {
    STATE_NONE,
    STATE_FREE_BALL,
    STATE_KICK_OFF,
    STATE_PENALTY,
    STATE_FREE_KICK,
    STATE_GOAL_KICK
};
enum {
    OWNER_NOBODY,
    OWNER_BLUE,
    OWNER_YELLOW
};

static inline int state_of(ss_restart_kind kind)
{
    static const int states[] = {STATE_KICK_OFF, STATE_GOAL_KICK, STATE_PENALTY, STATE_FREE_BALL,
                                 STATE_PENALTY};
    return states[kind];
}

static inline int owner_of(const ss_restart *restart, colour side)
{
    if (restart->kind == SS_FREE_BALL)
        return OWNER_NOBODY;
    return (side == BLUE) == restart->ours ? OWNER_BLUE : OWNER_YELLOW;
}

#endif
