/**
 * @file
 * Everything that a team needs. The platform's own names are apart, in classic.h.
 */
#ifndef SIMUROSOT_SIMUROSOT_H
#define SIMUROSOT_SIMUROSOT_H

#include "arc.h"
#include "draw.h"
#include "drive.h"
#include "intercept.h"
#include "module.h"
#include "predict.h"
#include "random.h"
#include "strike.h"
#include "team.h"
#include "tracking.h"

#endif
