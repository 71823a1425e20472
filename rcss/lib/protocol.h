/* The protocol's numbers and words, which the whole client shares. */
#ifndef SS_RCSS_PROTOCOL_H
#define SS_RCSS_PROTOCOL_H

#include <string.h>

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
#define GOALPOST_Y 7.01
#define DEGREE (SS_PI / 180)
#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define FORMAT_AT(at) __attribute__((format(printf, at, (at) + 1)))
#define BLANKS " \t\r\n"
#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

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

static inline bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

rcss_side rcss_side_named(const char *word);
rcss_mode rcss_mode_named(const char *word, rcss_side *side);

/* Where a flag or goal is, or the point of a line that is nearest to the centre spot, in the left
 * team's frame. False for any other name. */
bool rcss_landmark(const char *name, ss_vec *place);

/* Plain words for those of an error or warning, or else the same ones. */
const char *rcss_explain(const char *words);

/* How many commands of a text are limited to one in a cycle. */
typedef struct command_count {
    int body, neck;
} command_count;

command_count rcss_count_commands(const char *text);

/* Whether a text, after any blanks, starts with "(name" as a whole word. */
bool rcss_is_command(const char *text, const char *name);

#endif
