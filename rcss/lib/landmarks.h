/* Where the flags, goals and lines are, in the left team's frame. */
#ifndef SS_RCSS_LANDMARKS_H
#define SS_RCSS_LANDMARKS_H

#include "protocol.h"

/* False for a name that is not that of a flag or goal. */
bool rcss_landmark(const char *name, ss_vec *place);

/* The point of a line that is nearest to the centre spot. */
bool rcss_line_foot(const char *name, ss_vec *foot);

#endif
