#include "landmarks.h"

#include <string.h>

#define FLAGS_OUTSIDE 5.0

/* In a pattern, X stands for l or r and Y for t or b, which give the signs. N gives metres along
 * the side of the pitch, for the coordinate that is NAN. */
typedef struct pattern {
    const char *name;
    ss_vec place;
} pattern;

static const pattern points[] = {
    {"f Y X N", {NAN, PITCH_Y + FLAGS_OUTSIDE}},
    {"f X Y N", {PITCH_X + FLAGS_OUTSIDE, NAN}},
    {"f Y 0", {0, PITCH_Y + FLAGS_OUTSIDE}},
    {"f X 0", {PITCH_X + FLAGS_OUTSIDE, 0}},
    {"f c", {0, 0}},
    {"f c Y", {0, PITCH_Y}},
    {"f X Y", {PITCH_X, PITCH_Y}},
    {"g X", {PITCH_X, 0}},
    {"f g X Y", {PITCH_X, GOAL_POST_Y}},
    {"f p X c", {PENALTY_AREA_X, 0}},
    {"f p X Y", {PENALTY_AREA_X, PENALTY_AREA_Y}},
};

static const pattern lines[] = {{"l X", {PITCH_X, 0}}, {"l Y", {0, PITCH_Y}}};

static bool match(const pattern *row, const char *name, ss_vec *place)
{
    ss_vec sign = {1, 1}, size = row->place;
    for (const char *wanted = row->name; *wanted; wanted++, name++) {
        if (*wanted == 'X' && (*name == 'l' || *name == 'r')) {
            sign.x = *name == 'l' ? -1 : 1;
        } else if (*wanted == 'Y' && (*name == 't' || *name == 'b')) {
            sign.y = *name == 't' ? -1 : 1;
        } else if (*wanted == 'N' && *name >= '1' && *name <= '5' && name[1] == '0') {
            *(isnan(size.x) ? &size.x : &size.y) = 10.0 * (*name++ - '0');
        } else if (*wanted != *name || strchr("XYN", *wanted)) {
            return false;
        }
    }
    *place = ss_xy(sign.x * size.x, sign.y * size.y);
    return !*name;
}

static bool find(const pattern *rows, int count, const char *name, ss_vec *place)
{
    for (int i = 0; i < count; i++)
        if (match(&rows[i], name, place))
            return true;
    return false;
}

bool rcss_landmark(const char *name, ss_vec *place)
{
    return find(points, LENGTH_OF(points), name, place);
}

bool rcss_line_foot(const char *name, ss_vec *foot)
{
    return find(lines, LENGTH_OF(lines), name, foot);
}
