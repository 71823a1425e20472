#include "plan/memory.h"

#include "network/file.h"
#include "plan/feint.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include <simurosot/intercept.h>

#define AT_THE_BALL 20.0
#define HEADWAY 6.0
#define CLOSE_QUARTERS_X 90.0 /* Beyond it a touch must be exact, so every cycle has a search. */
#define FORGETTING 0.001      /* The share of a habit of theirs that one cycle replaces. */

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
    skills->random = ss_random_start(setup->seed, 0);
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
    if (!now->state.kick)
        skills->empty_goal += FORGETTING * ((now->their_keeper == NOBODY) - skills->empty_goal);

    bool held = false;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        held |= squared_distance(robot_of(now, i)->position, now->ball) < square(AT_THE_BALL);
    skills->ball_headway.cycles += held;
    skills->ball_rest++;
    if (!in_sequence || squared_distance(skills->ball_headway.since, now->ball) > square(HEADWAY)) {
        skills->ball_headway = (headway){now->ball};
        skills->ball_rest = 0;
    }

    skills->asked_before = in_sequence ? skills->asked : 0;
    skills->asked = 0;
    bool at_close_quarters = now->tuning.effort > 1 && now->ball.x > CLOSE_QUARTERS_X;
    if (++skills->age >= now->tuning.rethink || !in_sequence || ball_was_played ||
        at_close_quarters)
        skills->decided = 0;
    skills->shot.strike.cycles--;
    skills->luring = in_sequence && skills->luring > 0 ? skills->luring - 1 : 0;
    if (!in_sequence || !is_striking(&skills->shot.strike)) {
        if (in_sequence && skills->shot.followed)
            skills->luring = skills->shot.feints ? LURING_CYCLES : 0;
        skills->decided *= !skills->shot.followed;
        skills->shot = (strike_plan){NOBODY};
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
