#include "plan/situation.h"

#include <simurosot/intercept.h>

#include "physics/profile.h"
#include "plan/feint.h"

#define CLOSING_SECONDS 60 /* In these, a lead is defended and a deficit is chased. */
#define CLOSING_CAUTION 2.0
#define SLOW_BALL 1.8
#define TIME_TO_SPARE 55
#define SAFE_LEAD 3 /* Goals. Then the last minute changes nothing. */
#define SHOOTING_X (SS_FIELD_X / 2.5)

static int nearest_to(const situation *now, int first, ss_vec point)
{
    int nearest = first;
    for (int i = first; i < first + SS_TEAM_SIZE; i++)
        if (squared_distance(robot_of(now, i)->position, point) <
            squared_distance(robot_of(now, nearest)->position, point))
            nearest = i;
    return nearest;
}

/* The kicker is whoever stands nearest, however it got there. */
static unsigned bystanders(const situation *now)
{
    if (now->view.restart.kind != SS_SHOOT_OUT)
        return 0;
    if (now->view.restart_age > 0 && now->frozen)
        return now->frozen;
    bool ours = now->view.restart.ours;
    return ~(1U << nearest_to(now, 0, ours ? now->ball : OUR_GOAL) |
             1U << nearest_to(now, SS_TEAM_SIZE, ours ? THEIR_GOAL : now->ball));
}

static double caution_for(const situation *now)
{
    const ss_score *score = &now->view.score;
    int lead = score->goals[0] - score->goals[1];
    bool closing = now->view.score_known && score->period >= SS_SECOND_HALF &&
                   score->cycles_left > 0 &&
                   score->cycles_left < CLOSING_SECONDS * now->physics->cycles_per_second;
    if (!closing || lead == 0 || lead >= SAFE_LEAD)
        return now->tuning.caution;
    return now->tuning.caution * (lead > 0 ? CLOSING_CAUTION : 1 / CLOSING_CAUTION);
}

static void find_chasers(situation *now)
{
    unsigned runners = now->present & ~now->frozen & ~ALL_OURS &
                       ~(now->their_keeper == NOBODY ? 0 : 1U << now->their_keeper);
    int first = NOBODY;
    now->their_arrival = NEVER;
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++) {
        if (has(runners, i) && now->arrivals[i] < now->their_arrival) {
            now->their_arrival = now->arrivals[i];
            first = i;
        }
    }
    now->chasers = 0;
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++)
        now->chasers |= (unsigned)(has(runners, i) &&
                                   now->arrivals[i] <= now->their_arrival + now->tuning.contest)
                        << i;
    if (first != NOBODY)
        ss_watch_chaser(&now->seen, meeting_of(now, first), robot_of(now, first));
}

void ss_situation_update(situation *now, const ss_view *view)
{
    now->view = *view;
    now->ball = view->world.ball.position;
    ss_forecast_ball(now->physics, (ss_predictor)now->tuning.predictor, &view->world.ball,
                     &now->forecast);
    now->their_keeper = ss_keeper_of(&view->world, 1);
    now->frozen = bystanders(now);
    now->present = 0;
    for (int i = 0; i < SS_ROBOTS; i++) {
        const ss_robot *robot = robot_of(now, i);
        now->present |= (unsigned)ss_on_field(robot->position) << i;
        now->axes[i] = ss_direction(robot->heading);
        now->arrivals[i] = has(now->present & ~now->frozen, i)
                               ? ss_intercept(now->physics, robot, now->forecast.path, NEVER)
                               : NEVER;
    }
    find_chasers(now);
    if (now->their_keeper != NOBODY)
        ss_watch_keeper(&now->seen, &view->world.ball, robot_of(now, now->their_keeper));
    for (now->crossing = 0; now->crossing < NEVER &&
                            now->forecast.path[now->crossing].x > KEEPER_LINE + BODY_REACH - 1;)
        now->crossing++;
    now->caution = caution_for(now);
    now->unhurried = now->their_keeper != NOBODY && now->their_arrival >= TIME_TO_SPARE &&
                     ss_length(view->world.ball.velocity) < SLOW_BALL && now->ball.x > SHOOTING_X &&
                     fabs(now->ball.y) < SS_PENALTY_AREA_Y;
    /* A shoot-out kick is over too soon. */
    now->may_feint = now->unhurried && now->seen.style == MEETS_THE_SHOT && !now->frozen &&
                     view->world.ball.velocity.x < 0.5 * BEST_FEINT_SPEED;
}
