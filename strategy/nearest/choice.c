#include "choice.h"

#define FAR_FROM_BALL 70.0

/* Attributes are from 0 to 1. */
static const struct player {
    ss_vec home;
    double keenness, tackling, shooting, passing, dribbling;
} players[SS_TEAM_SIZE] = {
    [1] = {{-68, 0}, 0.3, 0.9, 0.5, 0.7, 0.2},
    [2] = {{-35, 35}, 0.6, 0.7, 0.6, 0.8, 0.4},
    [3] = {{-35, -35}, 0.7, 0.6, 0.7, 0.5, 0.7},
    [4] = {{10, 0}, 0.9, 0.5, 0.9, 0.3, 0.6},
};

static bool chance(ss_random *random, double odds_for, double odds_against)
{
    return ss_random_between(random, 0, odds_for + odds_against) < odds_for;
}

static int nearest_of(const double distances[SS_ROBOTS], int first, int last)
{
    int nearest = first;
    for (int i = first + 1; i <= last; i++)
        if (distances[i] < distances[nearest])
            nearest = i;
    return nearest;
}

/* Off the ball, players keep out of both penalty areas, where a crowd is a foul. */
static choice go(action what, ss_vec place)
{
    return (choice){what, ss_inside_walls(ss_xy(ss_clamp(place.x, -70, 68), place.y)), place};
}

static choice choose_on_ball(const ss_view *view, int player, ss_vec ball, double pressure,
                             ss_random *random)
{
    const struct player *traits = &players[player];
    ss_vec goal = {SS_FIELD_X, view->world.robots[SS_TEAM_SIZE].position.y > 0 ? -12 : 12};
    ss_vec mate = {-SS_FIELD_X, 0};
    for (int i = 1; i < SS_TEAM_SIZE; i++) {
        ss_vec at = view->world.robots[i].position;
        if (i != player && ss_on_field(at) && at.x > mate.x)
            mate = at;
    }
    double shoot = traits->shooting * 300 / (10 + ss_distance(ball, goal));
    double pass = mate.x > ball.x + 15 ? traits->passing * pressure : 0;
    double dribble = traits->dribbling * (1 - pressure);
    if (chance(random, shoot, pass + dribble))
        return (choice){SHOOT, ball, goal};
    if (chance(random, pass, dribble))
        return (choice){PASS, ball, ss_xy(mate.x + 25, mate.y)};
    return (choice){DRIBBLE, ball, ss_xy(SS_FIELD_X, 0.2 * ball.y)};
}

choice choose(const ss_view *view, int player, const double distances[SS_ROBOTS], ss_random *random)
{
    const struct player *traits = &players[player];
    const ss_ball *now = &view->world.ball;
    double distance = distances[player];
    ss_vec ball = ss_along(now->position, now->velocity, ss_clamp((distance - 6) / 3, 0, 20));
    ball = ss_xy(ss_clamp(ball.x, -107, 107), ss_clamp(ball.y, -87, 87));
    double opponent = distances[nearest_of(distances, SS_TEAM_SIZE, SS_ROBOTS - 1)];
    ss_vec home = ss_along(traits->home, ball, 0.35);

    if (nearest_of(distances, 1, SS_TEAM_SIZE - 1) != player) {
        if (distance > FAR_FROM_BALL)
            return chance(random, traits->keenness, distance / 150)
                       ? go(RUN, ss_along(home, ss_sub(ball, home), 0.5))
                       : go(WAIT, home);
        return chance(random, 1.5 - traits->keenness, 0.4 * traits->keenness)
                   ? go(SUPPORT, ss_xy(ball.x - 25 - 12 * (4 - player), home.y))
                   : go(RUN_AHEAD, ss_xy(ball.x + 35, 0.5 * traits->home.y));
    }
    if (opponent >= distance)
        return choose_on_ball(view, player, ball, ss_clamp(15 / (opponent + 1), 0, 1), random);
    if (chance(random, traits->tackling, distance / 150))
        return (choice){TACKLE, ball, ss_xy(SS_FIELD_X, 0.5 * ball.y)};
    return go(CLOSE_IN, ss_along(ball, ss_unit(ss_sub(ss_xy(-SS_FIELD_X, 0), ball)), 18));
}
