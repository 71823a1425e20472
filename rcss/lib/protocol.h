/* Numbers and small conversions that the whole client shares. */
#ifndef SS_RCSS_PROTOCOL_H
#define SS_RCSS_PROTOCOL_H

#include <simurosot/rcss.h>

enum {
    LONGEST_MESSAGE = 8192,
    LONGEST_TEAM_NAME = 15,
    TEAM_SIZE = 11,
    NEVER = 1000,
    ERROR_SIZE = 400
};

#define PITCH_X 52.5
#define PITCH_Y 34.0
#define PENALTY_AREA_X 36.0
#define PENALTY_AREA_Y 20.16
#define GOAL_POST_Y 7.01
#define DEGREE (SS_PI / 180)
#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define FORMAT_AT(at) __attribute__((format(printf, at, (at) + 1)))

static inline double wrap_degrees(double angle)
{
    return remainder(angle, 360);
}

static inline ss_vec polar(double length, double degrees)
{
    return ss_xy(length * cos(degrees * DEGREE), length * sin(degrees * DEGREE));
}

static inline double degrees_of(ss_vec v)
{
    return atan2(v.y, v.x) / DEGREE;
}

#endif
