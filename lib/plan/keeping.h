/* The one save that is a rule: the keeper runs to where a shot will cross its line. */
#ifndef SS_PLAN_KEEPING_H
#define SS_PLAN_KEEPING_H

#include "plan/situation.h"

/* False if no shot is on its way, or the keeper is too far out. */
bool ss_make_a_save(const situation *now, ss_wheels *wheels);

#endif
