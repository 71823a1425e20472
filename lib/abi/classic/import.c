/* Playing a module of the classic engine: one of the classic host, or of the Middle League. */
#include <string.h>

#include "abi/classic/environment.h"
#include "abi/imported.h"
#include "abi/middle/play_mode.h"

enum {
    CREATE,
    STRATEGY,
    DESTROY
};

static void call(entry_point *entry, Environment *env)
{
    ((void (*)(Environment *))entry)(env);
}

static void fill_environment(const imported *self, Environment *env, const units *host,
                             const request *asked)
{
    const frame *seen = &asked->play.seen;
    env->currentBall.pos = host_vector(host, seen->ball, BALL_HEIGHT_INCHES);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        Robot theirs;
        write_robot(host, seen->robots[i], &env->home[i]);
        write_robot(host, seen->robots[SS_TEAM_SIZE + i], &theirs);
        env->opponent[i] = (OpponentRobot){theirs.pos, theirs.rotation};
    }
    env->fieldBounds = (Bounds){7, 77, 93, 6};
    env->goalBounds = (Bounds){7, 50, 93, 34};
    ss_restart restart = restart_in(asked);
    bool known = asked->play.restart_kind >= 0;
    env->gameState = known ? state_of(restart.kind) : STATE_NONE;
    env->whosBall = known ? owner_of(&restart, self->side) : OWNER_NOBODY;
}

/* Simuro5v5's adapter builds the struct anew for each call, and fills less of it. It calls the
 * module blue in whosBall, even if its Yellow box has turned the field. */
static void strip_to_legacy(Environment *env, const request *asked)
{
    env->lastBall = env->predictedBall = (Ball){{0, 0, 0}};
    env->fieldBounds = env->goalBounds = (Bounds){0, 0, 0, 0};
    env->currentBall.pos.z = 0;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        env->home[i].pos.z = env->opponent[i].pos.z = 0;
    if (env->gameState != STATE_NONE)
        env->whosBall = asked->play.restart_ours ? BLUE_BALL : YELLOW_BALL;
}

static void step_environment(const imported *self, Environment *env, const units *host,
                             entry_point *strategy, const request *asked, reply *answer)
{
    fill_environment(self, env, host, asked);
    if (self->generation == CLASSIC && self->rules == SS_RULES_V5)
        strip_to_legacy(env, asked);
    Ball shown = env->currentBall;
    call(strategy, env);
    env->lastBall = shown;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        answer->step.wheels[i] = (ss_wheels){env->home[i].velocityLeft, env->home[i].velocityRight};
}

static void create(const imported *self, Environment *env, bool poison)
{
    memset(env, poison ? 0x6B : 0, sizeof *env);
    void *untouched = env->userData;
    call(self->entries[CREATE], env);
    void *stored = env->userData;
    *env = (Environment){.userData = stored == untouched ? NULL : stored};
}

/* On the classic host a person places the robots. A linked team stands in for that person. */
static void place(const imported *self, const request *asked, reply *answer)
{
    ss_placement placement = {.restart = restart_in(asked), .second = asked->play.second != 0};
    memcpy(placement.opponents, &asked->play.seen.robots[SS_TEAM_SIZE], sizeof placement.opponents);
    self->link->place(self->link, &placement, &answer->formation);
}

void classic_serve(imported *self, Environment *env, const request *asked, reply *answer)
{
    if (asked->kind == STEP) {
        units inches = inch_units(self->side);
        step_environment(self, env, &inches, self->entries[STRATEGY], asked, answer);
    } else if (asked->kind == START) {
        create(self, env, asked->start.poison);
    } else if (asked->kind == PLACE && self->link) {
        place(self, asked, answer);
    } else if (asked->kind == STOP) {
        call(self->entries[DESTROY], env);
    }
}

enum {
    SET_NAME,
    RUN_STRATEGY,
    SET_FORMER,
    SET_BALL,
    SET_LATER
};

static void ask_to_place(const imported *self, const units *host, const request *asked,
                         ss_formation *formation)
{
    ss_restart restart = restart_in(asked);
    int mode = mode_of_restart(&restart, self->side);
    Robot ours[SS_TEAM_SIZE] = {0};
    Robot theirs[SS_TEAM_SIZE] = {0};
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        write_robot(host, formation->robots[i], &ours[i]);
        write_robot(host, asked->play.seen.robots[SS_TEAM_SIZE + i], &theirs[i]);
    }
    Vector3D ball = host_vector(host, formation->ball, BALL_HEIGHT_INCHES);

    if (asked->play.second) {
        ((void (*)(int, Robot *, Vector3D, Robot *))self->entries[SET_LATER])(mode, theirs, ball,
                                                                              ours);
    } else {
        ((void (*)(int, Robot *))self->entries[SET_FORMER])(mode, ours);
        if (restart.kind == SS_GOAL_KICK)
            ((void (*)(int, Vector3D *))self->entries[SET_BALL])(mode, &ball);
    }
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        formation->robots[i] = read_robot(host, &ours[i]);
    formation->ball = point_from_host(host, ball.x, ball.y);
}

void middle_serve(imported *self, Environment *env, const request *asked, reply *answer)
{
    self->side = self->generation == MIDDLE_BLUE ? BLUE : YELLOW;
    units host = corner_units(self->side);
    if (asked->kind == STEP) {
        step_environment(self, env, &host, self->entries[RUN_STRATEGY], asked, answer);
    } else if (asked->kind == PLACE) {
        ask_to_place(self, &host, asked, &answer->formation);
    } else if (asked->kind == START) {
        *env = (Environment){0};
        ((void (*)(char *))self->entries[SET_NAME])(answer->info.name);
        memset(answer->info.name + MIDDLE_NAME_SIZE, 0, 2);
        /* The league's PCs run Chinese Windows. */
        memcpy(answer->info.name_encoding, "GB18030", sizeof "GB18030");
    }
}
