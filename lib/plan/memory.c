#include "plan/memory.h"

#include "network/file.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include <simurosot/intercept.h>

#define WEDGED_SPEED 1.0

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
    if (!skills || !(skills->network = ss_network_for(setup->network))) {
        free(skills);
        return NULL;
    }
    skills->now.book = ss_rule_book(setup->rules);
    skills->now.physics = setup->physics;
    skills->now.state = ss_first_state();
    skills->seed = setup->seed;
    for (int i = 0; i < COUNT_OF(rows); i++)
        ss_skills_set(skills, rows[i].name, rows[i].value);
    return skills;
}

void ss_skills_free(ss_skills *skills)
{
    if (skills)
        free(skills->network);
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
    bool ball_was_played =
        squared_distance(view->world.ball.velocity, now->view.world.ball.velocity) >
        square(now->tuning.surprise);
    now->view = *view;
    now->ball = view->world.ball.position;
    now->surveyed = false;
    now->state.keepers[0] = now->keeper;
    ss_follow_state(&now->state, view, 1);
    now->their_keeper = now->state.keepers[1];
    ss_follow_kick(&skills->kicks, view);

    skills->asked_before = in_sequence ? skills->asked : 0;
    skills->asked = 0;
    bool wedged = now->tuning.effort > 1 && now->ball.x > 0 && is_beside_a_goal(now->ball) &&
                  ss_length(view->world.ball.velocity) < WEDGED_SPEED;
    if (++skills->age >= now->tuning.rethink || !in_sequence || ball_was_played || wedged) {
        if (in_sequence && skills->decided && skills->latest.judged)
            ss_check_guesses(&skills->guessed, now->physics, &view->world, skills->age);
        skills->decided = 0;
    }
    skills->age *= skills->decided != 0;
    skills->earlier = skills->latest;
    skills->earlier.judged &= skills->asked_before != 0;
    return now;
}

const situation *ss_survey(ss_skills *skills, const ss_view *view)
{
    situation *now = &skills->now;
    if (ss_look_at(skills, view)->surveyed)
        return now;
    now->surveyed = true;
    ss_forecast_ball(now->physics, SS_PREDICT_SPIN, &view->world.ball, &now->forecast);
    now->their_arrival = NEVER;
    for (int i = 0; i < SS_ROBOTS; i++) {
        now->arrivals[i] =
            plays(now, i) ? ss_intercept(now->physics, robot_of(now, i), now->forecast.path, NEVER)
                          : NEVER;
        if (!is_ours(i) && i != now->their_keeper && now->arrivals[i] < now->their_arrival)
            now->their_arrival = now->arrivals[i];
    }
    return now;
}
