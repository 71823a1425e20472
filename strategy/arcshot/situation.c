#include "situation.h"

void situation_init(situation *now, const parameters *tuning, const ss_physics *physics)
{
    now->tuning = tuning;
    now->physics = physics;
    now->speed_kept = ss_physics_constant(physics, SS_SPEED_KEPT);
    now->brake_kept = round(100 * ss_physics_constant(physics, SS_BRAKE_KEPT)) / 100;
    now->acceleration = round(1e4 * ss_physics_constant(physics, SS_TOP_ACCELERATION)) / 1e4;
    for (int t = 0; t < SS_HORIZON; t++)
        now->reach[t] = ss_reach(physics, 0, t);
}

static int find_their_keeper(const situation *now)
{
    int keeper = NOBODY;
    double least = 30;
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++) {
        double distance = ss_distance(now->robots[i].position, ss_xy(SS_FIELD_X, 0));
        if (distance < least && now->robots[i].position.x > SS_GOAL_AREA_X) {
            least = distance;
            keeper = i;
        }
    }
    return keeper;
}

bool lures_keeper(ss_vec before, ss_vec after)
{
    ss_vec velocity = ss_sub(after, before);
    double distance = SS_FIELD_X - 5 - after.x;
    return velocity.x > 0.4 && distance > 17 && distance < 52 * velocity.x &&
           ss_length(velocity) < 1.3 && fabs(after.y + velocity.y * distance / velocity.x) > 14 &&
           fabs(after.y) < 18;
}

void situation_update(situation *now, const ss_view *view)
{
    now->view = view;
    now->robots = view->world.robots;
    now->ball = view->world.ball.position;
    ss_forecast_ball(now->physics, (ss_predictor)now->tuning->predictor, &view->world.ball,
                     &now->forecast);
    now->their_keeper = find_their_keeper(now);
    now->anchored++;
    if (view->restart_age == 0 || ss_distance(now->ball, now->anchor) > 13) {
        now->anchor = now->ball;
        now->anchored = 0;
    }
    now->their_arrival = NEVER;
    for (int i = 0; i < SS_ROBOTS; i++) {
        const ss_robot *robot = &now->robots[i];
        /* In a shoot-out their field players may not move. */
        bool frozen = view->restart.kind == SS_SHOOT_OUT && view->restart.ours &&
                      i >= SS_TEAM_SIZE && i != now->their_keeper;
        now->present[i] = ss_on_field(robot->position) && !frozen;
        now->axes[i] = ss_direction(robot->heading);
        now->arrivals[i] =
            now->present[i] ? ss_intercept(now->physics, robot, now->forecast.path, NEVER) : NEVER;
        if (i >= SS_TEAM_SIZE && i != now->their_keeper && now->arrivals[i] < now->their_arrival)
            now->their_arrival = now->arrivals[i];
    }
    now->open_goal = now->their_keeper == NOBODY && now->their_arrival >= NEVER;
    bool unopposed = now->their_keeper != NOBODY && now->their_arrival >= NEVER - 20 &&
                     view->restart.kind != SS_SHOOT_OUT;
    now->unhurried = unopposed && ss_length(view->world.ball.velocity) < 1.8 && now->ball.x > 45 &&
                     now->ball.x < 88 && fabs(now->ball.y) < 30;
    bool feinting = lures_keeper(now->forecast.path[8], now->forecast.path[9]);
    now->may_feint = unopposed && !feinting && view->world.ball.velocity.x < 0.5;
}
