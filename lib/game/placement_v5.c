/* Simuro5v5 tests whole bodies, and puts an illegal robot on the first free spot of a list. */
#include "core/restart.h"
#include "game/fouls.h"
#include "game/placement.h"
#include "physics/outline.h"

#define BOOK ss_rule_book(SS_RULES_V5)

enum {
    SPARE_SPOTS = 10
};

static const area whole_field = {{-SS_FIELD_X, -SS_FIELD_Y}, {SS_FIELD_X, SS_FIELD_Y}};
static const area own_half = {{-SS_FIELD_X, -SS_FIELD_Y}, {0, SS_FIELD_Y}};
static const area their_half = {{0, -SS_FIELD_Y}, {SS_FIELD_X, SS_FIELD_Y}};

typedef struct lineup {
    const ss_placement *placement;
    ss_formation *formation;
    placing_facts known;
    ss_pose bodies[SS_TEAM_SIZE]; /* As it tests them: one that it has moved has heading 0. */
    correction made;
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
    ss_vec far = {SS_FIELD_X * sign_of(ball.x), SS_FIELD_Y * sign_of(ball.y)};
    return (area){{lesser(far.x, 0), lesser(far.y, 0)}, {greater(far.x, 0), greater(far.y, 0)}};
}

static bool is_inside(area region, ss_vec at)
{
    return at.x > region.low.x && at.x < region.high.x && at.y > region.low.y &&
           at.y < region.high.y;
}

static bool overlaps(const ss_pose robots[SS_TEAM_SIZE], int except, ss_pose pose)
{
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (i != except && ss_robots_touch(BOOK, pose, robots[i]))
            return true;
    return false;
}

/* The host tests the corners, so a face may reach a little way into the circle. */
static bool is_in_circle(ss_pose pose)
{
    ss_vec centre = to_frame(pose.position, ss_direction(pose.heading));
    return ss_length(ss_xy(fabs(centre.x) - V5_JUDGED_HALF_SIDE,
                           fabs(centre.y) - V5_JUDGED_HALF_SIDE)) < SS_CIRCLE_RADIUS;
}

static void put(lineup *team, int robot, ss_vec spot, misplacing fault)
{
    if (ss_distance(team->bodies[robot].position, spot) > 1e-3)
        note_fault(&team->made, robot, fault);
    team->formation->robots[robot].position = spot;
    team->bodies[robot] = (ss_pose){spot, 0};
}

/* The host tests the ball's centre, not its rim. */
static bool covers_ball(const lineup *team, int robot)
{
    return gap_to_body(team->bodies[robot], V5_JUDGED_HALF_SIDE, team->formation->ball) == 0;
}

static int settle(lineup *team, int robot)
{
    team->settled |= 1U << robot;
    return robot;
}

static int keeper_of(const lineup *team)
{
    return ss_find_keeper(BOOK, team->bodies, YELLOW, team->known.keeper);
}

/* That keeper, or else `stand_in`, which is put at x. */
static int settle_keeper(lineup *team, int keeper, int stand_in, double x)
{
    if (keeper == SS_NO_ROBOT)
        put(team, stand_in, ss_xy(x, 0), NOT_ON_ITS_SPOT);
    return settle(team, keeper == SS_NO_ROBOT ? stand_in : keeper);
}

static int settle_kicker(lineup *team, ss_vec spare)
{
    bool kick_off = team->placement->restart.kind == SS_KICK_OFF;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        if (kick_off ? is_in_circle(team->bodies[i])
                     : ss_body_touches_area(team->bodies[i], their_half)) {
            if (covers_ball(team, i))
                put(team, i, spare, ON_THE_BALL);
            return settle(team, i);
        }
    }
    put(team, 1, spare, NOT_ON_ITS_SPOT);
    return settle(team, 1);
}

static void settle_goal_kick(lineup *team)
{
    static const double rows[] = {0, 12, -12};
    ss_vec *ball = &team->formation->ball;
    if (!in_end_area(BOOK, BOOK->goal_area, turned(*ball), 0)) {
        *ball = ss_xy(-98, 20);
        note_fault(&team->made, SS_TEAM_SIZE, NOT_ON_ITS_SPOT);
    }
    int keeper = settle_keeper(team, keeper_of(team), 0, -105);
    for (int i = 0; i < COUNT_OF(rows) && covers_ball(team, keeper); i++)
        put(team, keeper, ss_xy(-105, rows[i]), ON_THE_BALL);
    if (ball->x < -SS_FIELD_X) {
        ball->x = -SS_FIELD_X;
        note_fault(&team->made, SS_TEAM_SIZE, OFF_THE_FIELD);
    }
}

static int settle_penalty_keeper(lineup *team)
{
    int keeper = settle_keeper(team, keeper_of(team), 0, -106);
    ss_vec at = team->bodies[keeper].position;
    if (!(at.x < -106 && at.x > -120))
        put(team, keeper, ss_xy(-106, at.y), NOT_ON_ITS_SPOT);
    return keeper;
}

static void settle_free_ball(lineup *team)
{
    bool ours = team->placement->restart.ours;
    ss_vec ball = team->formation->ball;
    int keeper = ours ? keeper_of(team) : SS_NO_ROBOT;
    int contestant = 1;
    for (int i = SS_TEAM_SIZE - 1; i >= 0; i--)
        if (i != keeper && is_inside(quarter_of(ball), team->bodies[i].position))
            contestant = i;
    if (ours)
        settle_keeper(team, keeper, contestant == 0, -102.5);
    ss_vec spot = {ball.x - 30, ball.y};
    if (ss_distance(team->bodies[settle(team, contestant)].position, spot) > 1e-3)
        put(team, contestant, spot, NOT_ON_ITS_SPOT);
}

static bool is_in_closed_part(const ss_restart *restart, ss_pose pose)
{
    if (restart->kind == SS_KICK_OFF)
        return ss_body_touches_area(pose, their_half) || is_in_circle(pose);
    if (restart->kind == SS_FREE_BALL)
        return ss_body_touches_area(pose, quarter_of(restart->ball));
    if (restart->kind == SS_GOAL_KICK)
        return !restart->ours && ss_body_touches_area(pose, their_half);
    return ss_body_touches_area(pose, restart->ours ? their_half : own_half);
}

static misplacing fault_of(const lineup *team, int robot, bool minds_mates)
{
    const ss_placement *asked = team->placement;
    ss_pose pose = team->bodies[robot];
    if (!ss_body_touches_area(pose, whole_field))
        return OFF_THE_FIELD;
    if (is_in_closed_part(&asked->restart, pose))
        return IN_A_CLOSED_PART;
    bool minds_opponents = asked->second && asked->restart.kind != SS_KICK_OFF;
    return (minds_opponents && overlaps(asked->opponents, SS_NO_ROBOT, pose)) ||
                   (minds_mates && overlaps(team->bodies, robot, pose))
               ? ON_ANOTHER_ROBOT
               : WELL_PLACED;
}

/* The robot's own body counts as in the way too. With no spot free, it stays. */
static void put_on_spare_spot(lineup *team, int robot, misplacing fault)
{
    for (int index = 0; index < SPARE_SPOTS; index++) {
        ss_pose spot = {spare_spot(&team->placement->restart, team->known.wearing, index), 0};
        if (!overlaps(team->bodies, SS_NO_ROBOT, spot) &&
            !overlaps(team->placement->opponents, SS_NO_ROBOT, spot)) {
            put(team, robot, spot.position, fault);
            return;
        }
    }
}

/* Robots are taken by number, so of two that overlap the lower is moved. At a kick-off or a penalty
 * the host looks for those in a second round, which does not spare the kicker or the keeper. */
static void move_the_illegal(lineup *team)
{
    ss_restart_kind kind = team->placement->restart.kind;
    bool two_rounds = kind == SS_KICK_OFF || is_penalty(kind);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        misplacing fault = team->settled >> i & 1 ? WELL_PLACED : fault_of(team, i, !two_rounds);
        if (fault != WELL_PLACED)
            put_on_spare_spot(team, i, fault);
    }
    for (int i = 0; i < SS_TEAM_SIZE && two_rounds; i++)
        if (overlaps(team->bodies, i, team->bodies[i]))
            put_on_spare_spot(team, i, ON_ANOTHER_ROBOT);
}

/* Who may move in a shoot-out is found anew once the robots stand. */
static int shoot_out_player(const lineup *team, int placed)
{
    if (!team->placement->restart.ours)
        return keeper_of(team);
    for (int i = SS_TEAM_SIZE - 1; i >= 0; i--)
        if (is_inside(their_half, team->bodies[i].position))
            return i;
    return placed;
}

correction ss_correct_v5(const ss_placement *placement, placing_facts known,
                         ss_formation *formation)
{
    const ss_restart *restart = &placement->restart;
    lineup team = {placement, formation, known, .made.player = SS_NO_ROBOT};
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        team.bodies[i] = formation->robots[i];
    int player = SS_NO_ROBOT;
    if (is_penalty(restart->kind))
        player = restart->ours ? settle_kicker(&team, ss_xy(50, 0)) : settle_penalty_keeper(&team);
    else if (restart->kind == SS_FREE_BALL)
        settle_free_ball(&team);
    else if (restart->ours && restart->kind == SS_GOAL_KICK)
        settle_goal_kick(&team);
    else if (restart->ours)
        settle_kicker(&team, ss_xy(0, known.wearing == BLUE ? -12 : 12));

    move_the_illegal(&team);
    if (is_penalty(restart->kind))
        team.made.player = shoot_out_player(&team, player);
    return team.made;
}
