/* What the sparring teams that are built on the skills share. A parameter that has the name of
 * one of the skills' own is passed on to them. */
#ifndef STRATEGY_SPARRING_H
#define STRATEGY_SPARRING_H

#include <stdlib.h>

#include <simurosot/simurosot.h>

typedef struct sparring {
    ss_skills *skills;
    double values[SS_MAX_PARAMETERS];
} sparring;

static inline void *sparring_create(const ss_setup *setup, const ss_parameter *table, int count)
{
    sparring *self = calloc(1, sizeof *self);
    if (!self || !(self->skills = ss_skills_new(setup))) {
        free(self);
        return NULL;
    }
    for (int i = 0; i < count; i++) {
        self->values[i] = setup->parameters[i];
        ss_skills_set(self->skills, table[i].name, setup->parameters[i]);
    }
    return self;
}

static inline void sparring_place(void *context, const ss_placement *placement,
                                  ss_formation *formation)
{
    ss_place_robots(((sparring *)context)->skills, placement, formation);
}

static inline void sparring_destroy(void *context)
{
    ss_skills_free(((sparring *)context)->skills);
    free(context);
}

#endif
