#include "abi/middle/import.h"

#include <string.h>

#include "abi/middle/play_mode.h"

enum {
    SET_NAME,
    RUN_STRATEGY,
    SET_FORMER,
    SET_BALL,
    SET_LATER
};

static void place(const imported *self, const units *host, const request *asked,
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
        place(self, &host, asked, &answer->formation);
    } else if (asked->kind == START) {
        *env = (Environment){0};
        ((void (*)(char *))self->entries[SET_NAME])(answer->info.name);
        memset(answer->info.name + MIDDLE_NAME_SIZE, 0, 2);
        /* The league's PCs run Chinese Windows. */
        memcpy(answer->info.name_encoding, "GB18030", sizeof "GB18030");
    }
}
