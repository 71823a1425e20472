/* Enters a classic module in the Middle League, as our host does: it sees inches, and its robots
 * take the default formations. The module is classic.dll in the folder of its colour. */
#include <simurosot/module.h>

#include "abi/classic/units.h"
#include "tracer/wrapped.h"

#ifdef SS_HOST_MIDDLE_BLUE
#define MODULE "blue\\classic.dll"
#else
#define MODULE "yellow\\classic.dll"
#endif

static inner_module team;
static Environment shown;

static Vector3D in_inches(Vector3D cm)
{
    return (Vector3D){CORNER_X_INCHES + cm.x / CM_PER_INCH, CORNER_Y_INCHES + cm.y / CM_PER_INCH,
                      cm.z};
}

static void run_classic(void *instance, Environment *env)
{
    (void)instance;
    if (!team.strategy) {
        if (!load_wrapped(&team, MODULE))
            return;
        team.create(&shown);
    }
    void *kept = shown.userData;
    shown = *env;
    shown.userData = kept;
    shown.currentBall.pos = in_inches(env->currentBall.pos);
    shown.lastBall.pos = in_inches(env->lastBall.pos);
    for (int i = 0; i < PLAYERS_PER_SIDE; i++) {
        shown.home[i].pos = in_inches(env->home[i].pos);
        shown.opponent[i].pos = in_inches(env->opponent[i].pos);
    }
    team.strategy(&shown);
    for (int i = 0; i < PLAYERS_PER_SIDE; i++) {
        env->home[i].velocityLeft = shown.home[i].velocityLeft;
        env->home[i].velocityRight = shown.home[i].velocityRight;
    }
}

static const ss_team placer = {.version = SS_TEAM_VERSION, .name = "classic"};

/* The library answers every call but RunStrategy. */
#define ss_middle_run run_classic
SS_EXPORT_TEAM(placer)
