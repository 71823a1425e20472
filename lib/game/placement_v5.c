/* Simuro5v5 tests whole bodies, and puts an illegal robot on the first free spot of a list. */
#include "core/restart.h"
#include "game/placement.h"
#include "physics/outline.h"

#define BOOK ss_rule_book(SS_RULES_V5)

enum {
    SPARE_SPOTS = 10,
    NOBODY = -1
};

static const area own_half = {{-200, -200}, {0, 200}};
static const area their_half = {{0, -200}, {200, 200}};

typedef struct lineup {
    const ss_placement *placement;
    ss_formation *formation;
    unsigned moved;
    unsigned settled; /* The keeper, kicker or contestant, once it is known. */
} lineup;

/* Just outside the ball's quarter, along its two inner borders in turn. */
static ss_vec free_ball_spot(ss_vec ball, double turn, int index)
{
    static const double columns[2][2][5] = {{{10, 40, 70, 25, 55}, {80, 50, 20, 65, 35}},
                                            {{10, 40, 70, 25, 55}, {10, 40, 70, 25, 45}}};
    static const double rows[] = {65, 35, 80, 50, 20};
    ss_vec spot = index % 2 ? ss_xy(-10, rows[index / 2])
                            : ss_xy(columns[turn * ball.x > 0][turn * ball.y > 0][index / 2], -10);
    return ss_xy(spot.x * sign_of(ball.x), spot.y * sign_of(ball.y));
}

static ss_vec spare_spot(const ss_restart *restart, colour side, int index)
{
    static const double rows[SPARE_SPOTS] = {0, 15, -15, 30, -30, 45, -45, 60, -60, 0};
    double turn = side == BLUE ? -1 : 1; /* The lists are in the host's frame. */
    if (restart->kind == SS_FREE_BALL)
        return free_ball_spot(restart->ball, turn, index);
    if (is_penalty(restart->kind)) {
        bool blue_kicks = (side == BLUE) == restart->ours;
        double y = blue_kicks ? 6 + 10 * (index % 5) : 5 + 15 * (index % 5);
        return ss_xy(restart->ours ? -5 : 5, turn * (index < 5 ? -y : y));
    }
    bool last = index == SPARE_SPOTS - 1;
    if (restart->kind == SS_GOAL_KICK)
        return ss_xy(last ? -25 : -10, turn * rows[index]);
    return ss_xy(last ? -45 : -32, turn * rows[index]);
}

static area quarter_of(ss_vec ball)
{
    ss_vec far = {200 * sign_of(ball.x), 200 * sign_of(ball.y)};
    return (area){{lesser(far.x, 0), lesser(far.y, 0)}, {greater(far.x, 0), greater(far.y, 0)}};
}

static bool in_goal_area(ss_vec at)
{
    return in_end_area(BOOK, BOOK->goal_area, turned(at), 0);
}

static bool overlaps_mate(const lineup *team, int robot, ss_pose pose)
{
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (i != robot && ss_robots_touch(BOOK, pose, team->formation->robots[i]))
            return true;
    return false;
}

static bool overlaps_opponent(const lineup *team, ss_pose pose)
{
    for (int i = 0; i < SS_TEAM_SIZE && team->placement->second; i++)
        if (ss_robots_touch(BOOK, pose, team->placement->opponents[i]))
            return true;
    return false;
}

static void put(lineup *team, int robot, ss_vec spot)
{
    if (ss_distance(team->formation->robots[robot].position, spot) > 1e-3)
        team->moved |= 1U << robot;
    team->formation->robots[robot].position = spot;
}

/* The host tests the ball's centre, not its rim. */
static bool covers_ball(const lineup *team, int robot)
{
    return ss_body_touches_circle(team->formation->robots[robot], team->formation->ball, 0);
}

static int settle(lineup *team, int robot)
{
    team->settled |= 1U << robot;
    return robot;
}

/* The robot in the goal area, or else `stand_in`, which is put at x. */
static int settle_keeper(lineup *team, int stand_in, double x)
{
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (!(team->settled >> i & 1) && in_goal_area(team->formation->robots[i].position))
            return settle(team, i);
    put(team, stand_in, ss_xy(x, 0));
    return settle(team, stand_in);
}

static int settle_kicker(lineup *team, ss_vec spare)
{
    bool kick_off = team->placement->restart.kind == SS_KICK_OFF;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_pose pose = team->formation->robots[i];
        if (kick_off ? ss_body_touches_circle(pose, ss_xy(0, 0), SS_CIRCLE_RADIUS)
                     : ss_body_touches_area(pose, their_half)) {
            if (covers_ball(team, i))
                put(team, i, spare);
            return settle(team, i);
        }
    }
    put(team, 1, spare);
    return settle(team, 1);
}

static void settle_goal_kick(lineup *team)
{
    static const double rows[] = {0, 12, -12};
    if (!in_goal_area(team->formation->ball)) {
        team->formation->ball = ss_xy(-98, 20);
        team->moved |= BALL_MOVED;
    }
    int keeper = settle_keeper(team, 0, -105);
    for (int i = 0; i < COUNT_OF(rows) && covers_ball(team, keeper); i++)
        put(team, keeper, ss_xy(-105, rows[i]));
}

static int settle_penalty_keeper(lineup *team)
{
    int keeper = settle_keeper(team, 0, -106);
    ss_vec at = team->formation->robots[keeper].position;
    if (!(at.x < -106 && at.x > -120))
        put(team, keeper, ss_xy(-106, at.y));
    return keeper;
}

static void settle_free_ball(lineup *team)
{
    ss_vec ball = team->formation->ball;
    int contestant = 1;
    for (int i = SS_TEAM_SIZE - 1; i >= 0; i--) {
        ss_vec at = team->formation->robots[i].position;
        if (!in_goal_area(at) && at.x * ball.x > 0 && at.y * ball.y > 0)
            contestant = i;
    }
    put(team, settle(team, contestant), ss_xy(ball.x - 30, ball.y));
    if (team->placement->restart.ours)
        settle_keeper(team, contestant == 0, -102.5);
}

static bool is_forbidden(const ss_restart *restart, ss_pose pose)
{
    if (restart->kind == SS_KICK_OFF)
        return ss_body_touches_area(pose, their_half) ||
               ss_body_touches_circle(pose, ss_xy(0, 0), SS_CIRCLE_RADIUS);
    if (restart->kind == SS_FREE_BALL)
        return ss_body_touches_area(pose, quarter_of(restart->ball));
    if (restart->kind == SS_GOAL_KICK)
        return !restart->ours && ss_body_touches_area(pose, their_half);
    return ss_body_touches_area(pose, restart->ours ? their_half : own_half);
}

static void put_on_spare_spot(lineup *team, colour side, int robot)
{
    ss_pose pose = team->formation->robots[robot];
    for (int spot = 0; spot < SPARE_SPOTS; spot++) {
        pose.position = spare_spot(&team->placement->restart, side, spot);
        if (!overlaps_mate(team, robot, pose) && !overlaps_opponent(team, pose))
            break;
    }
    put(team, robot, pose.position);
}

/* Robots are taken by number, so of two that overlap the lower is moved. At a kick-off or a penalty
 * the host looks for those in a second round, which does not spare the kicker or the keeper. */
static void move_the_illegal(lineup *team, colour side)
{
    const ss_restart *restart = &team->placement->restart;
    const ss_pose *robots = team->formation->robots;
    bool two_rounds = restart->kind == SS_KICK_OFF || is_penalty(restart->kind);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (!(team->settled >> i & 1) &&
            (is_forbidden(restart, robots[i]) ||
             (restart->kind != SS_KICK_OFF && overlaps_opponent(team, robots[i])) ||
             (!two_rounds && overlaps_mate(team, i, robots[i]))))
            put_on_spare_spot(team, side, i);
    for (int i = 0; i < SS_TEAM_SIZE && two_rounds; i++)
        if (overlaps_mate(team, i, robots[i]))
            put_on_spare_spot(team, side, i);
}

correction ss_correct_v5(const ss_placement *placement, colour side, ss_formation *formation)
{
    const ss_restart *restart = &placement->restart;
    lineup team = {placement, formation, 0, 0};
    int player = NOBODY;
    if (is_penalty(restart->kind))
        player = restart->ours ? settle_kicker(&team, ss_xy(50, 0)) : settle_penalty_keeper(&team);
    else if (restart->kind == SS_FREE_BALL)
        settle_free_ball(&team);
    else if (restart->ours && restart->kind == SS_GOAL_KICK)
        settle_goal_kick(&team);
    else if (restart->ours)
        settle_kicker(&team, ss_xy(0, side == BLUE ? -12 : 12));

    move_the_illegal(&team, side);
    return (correction){team.moved, player};
}
