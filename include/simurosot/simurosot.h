/**
 * @file
 * Everything that a team needs. The platform's own names are apart, in classic.h.
 */

/**
 * @mainpage
 * - A team: team.h, exported by module.h, and seen in replays through draw.h.
 * - What it sees: world.h, geometry.h, tracking.h.
 * - What will happen: physics.h, predict.h, intercept.h.
 * - What it can do: drive.h, arc.h, strike.h, random.h.
 * - What arcshot can do, each in one call: skills.h, with the trained numbers of network.h.
 * - A whole game to step and copy: game.h.
 * - Apart from these: classic.h for existing sources, and rcss.h for RoboCup 2D.
 */
#ifndef SIMUROSOT_SIMUROSOT_H
#define SIMUROSOT_SIMUROSOT_H

#include "arc.h"
#include "draw.h"
#include "drive.h"
#include "game.h"
#include "intercept.h"
#include "module.h"
#include "network.h"
#include "predict.h"
#include "random.h"
#include "skills.h"
#include "strike.h"
#include "team.h"
#include "tracking.h"

#endif
