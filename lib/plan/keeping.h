/* Two saves that need a finer control than the actions give, and in every cycle. */
#ifndef SS_PLAN_KEEPING_H
#define SS_PLAN_KEEPING_H

#include "plan/situation.h"

/* Sets the keeper's wheels if a shot is on its way, or a ball is pushed along the end wall. */
bool ss_make_a_save(const situation *now, ss_wheels *wheels);

#endif
