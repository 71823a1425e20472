/* A team behind the Middle League's five entry points. */
#include "abi/classic/environment.h"

#include <simurosot/module.h>

#include "abi/driver.h"
#include "abi/middle/play_mode.h"

void ss_middle_start(void **instance, const ss_team *team, bool blue, char *name)
{
    driver *self = ss_driver_new(team, SS_RULES_MIDDLE, instance);
    if (self)
        self->side = blue ? BLUE : YELLOW;
    if (!name)
        return;
    /* The name becomes part of the log's file name, and the host exits if it cannot make that. */
    int length = 0;
    for (; team->name && team->name[length] && length < MIDDLE_NAME_SIZE - 1; length++) {
        name[length] = team->name[length];
        for (const char *forbidden = "\\/:*?\"<>|\t\r\n"; *forbidden; forbidden++)
            if (name[length] == *forbidden)
                name[length] = '_';
    }
    name[length] = '\0';
}

void ss_middle_run(void *instance, Environment *environment)
{
    driver *self = instance;
    if (!self || !environment)
        return;
    units host = corner_units(self->side);
    frame seen = read_poses(&host, environment);
    ss_driver_step(self, &seen);
    write_wheels(self->senses.commanded, environment);
}

static void place(driver *self, const ss_placement *placement, Robot *robots)
{
    units host = corner_units(self->side);
    ss_formation formation = ss_driver_place(self, *placement);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        write_robot(&host, formation.robots[i], &robots[i]);
}

void ss_middle_place_first(void *instance, int mode, void *robots)
{
    driver *self = instance;
    if (self && robots)
        place(self, &(ss_placement){.restart = restart_of_mode(mode, self->side)}, robots);
}

void ss_middle_place_ball(void *instance, void *ball)
{
    driver *self = instance;
    if (!self || !ball)
        return;
    units host = corner_units(self->side);
    *(Vector3D *)ball = host_vector(&host, self->placed_ball, BALL_HEIGHT_INCHES);
}

void ss_middle_place_second(void *instance, int mode, const void *opponents, ss_middle_point ball,
                            void *robots)
{
    driver *self = instance;
    if (!self || !opponents || !robots)
        return;
    units host = corner_units(self->side);
    ss_placement placement = {.restart = restart_of_mode(mode, self->side), .second = true};
    placement.restart.ball = point_from_host(&host, ball.x, ball.y);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        placement.opponents[i] = read_robot(&host, (const Robot *)opponents + i);
    place(self, &placement, robots);
}
