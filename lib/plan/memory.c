#include "plan/memory.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "core/frame.h"

#define AS_ROW(name, value, low, high, ...)                                                        \
    {#name, offsetof(skill_parameters, name), value, low, high},
static const struct {
    const char *name;
    size_t offset;
    double value, low, high;
} rows[] = {SS_SKILL_PARAMETERS(AS_ROW)};

ss_skills *ss_skills_new(const ss_setup *setup)
{
    ss_skills *skills = calloc(1, sizeof *skills);
    if (!skills)
        return NULL;
    skills->now.book = ss_rule_book(setup->rules);
    skills->now.physics = setup->physics;
    skills->now.rough_physics = *setup->physics;
    skills->now.rough_physics.rough = true;
    skills->now.seen = ss_usual_habits();
    skills->random = ss_random_start(setup->seed, 0);
    for (int i = 0; i < COUNT_OF(rows); i++)
        ss_skills_set(skills, rows[i].name, rows[i].value);
    return skills;
}

void ss_skills_free(ss_skills *skills)
{
    free(skills);
}

bool ss_skills_set(ss_skills *skills, const char *name, double value)
{
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (strcmp(rows[i].name, name) != 0)
            continue;
        value = finite_number(value) ? ss_clamp(value, rows[i].low, rows[i].high) : rows[i].value;
        memcpy((char *)&skills->now.tuning + rows[i].offset, &value, sizeof value);
        return true;
    }
    return false;
}

/* A plan holds only if it was followed in the cycle before. */
static void carry_plans_on(ss_skills *skills, bool in_sequence)
{
    skills->planned = in_sequence ? skills->searched : 0;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        routine *plan = &skills->intents[i].plan;
        *plan = has(skills->planned, i) ? skills->next[i] : (routine){.first.kind = REFLEX};
        if (is_striking(plan) && plan->strike.cycles > 0)
            plan->strike.meeting = skills->now.forecast.path[plan->strike.cycles];
        if (!in_sequence)
            skills->intents[i].post = pose_of(robot_of(&skills->now, i));
    }
    skills->searched = skills->wedging = 0;
    skills->judged = false;
    skills->others.known = 0;
}

const situation *ss_look_at(ss_skills *skills, const ss_view *view)
{
    situation *now = &skills->now;
    bool same_cycle = skills->started && view->cycle == now->view.cycle;
    if (same_cycle && view->world.ball.position.x == now->ball.x &&
        view->world.ball.position.y == now->ball.y)
        return now;
    bool in_sequence =
        skills->started && view->cycle - 1 == now->view.cycle && view->restart_age > 0;
    skills->started = true;
    ss_situation_update(now, view);
    carry_plans_on(skills, in_sequence);
    return now;
}
