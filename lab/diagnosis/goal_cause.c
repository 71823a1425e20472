/* Why a goal was conceded. */
#include "diagnosis/topics.h"
#include "game/touch.h"
#include "physics/outline.h"

#define REACH (SS_BALL_RADIUS + 1.0) /* From a robot's side to the centre of a ball on it. */
#define LEAST_TOUCH 0.01             /* The squared change of the ball's velocity. */
#define AWAY_AT_SHOT 18.0            /* From the goal mouth to the keeper. */
#define AWAY_AT_GOAL 10.0
#define WALL_STRIP 10.0
#define LINE_STRIP 10.0
#define BLOCKED_COURSE 0.7 /* The cosine of the least turn. */
#define CROSS_MET_X (-65.0)

enum {
    DEFENDERS = (1U << SS_TEAM_SIZE) - 1,
    ATTACKERS = DEFENDERS << SS_TEAM_SIZE,
    SAME_TOUCH_CYCLES = 8,
    PUSH_WINDOW = 25,
    PUSH_CYCLES = 5,
    WALL_WINDOW = 75,
    WALL_CYCLES = 5,
    REBOUND_WINDOW = 45,
    CROSS_WINDOW = 60
};

static ss_vec ball_at(const build_up *play, int at)
{
    return play->frames[(int)ss_clamp(at, 0, play->count - 1)].ball;
}

/* A bit for each robot that is at the ball. */
static unsigned robots_at_ball(const frame *poses)
{
    const double half = SS_ROBOT_SIDE / 2;
    unsigned robots = 0;
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_vec local = to_frame(ss_sub(poses->ball, poses->robots[i].position),
                                ss_direction(poses->robots[i].heading));
        if (ss_distance(local, ss_xy(limit(local.x, half), limit(local.y, half))) < REACH)
            robots |= 1U << i;
    }
    return robots;
}

static ss_vec step_before(const build_up *play, int at)
{
    return ss_sub(ball_at(play, at), ball_at(play, at - 1));
}

/* Those that changed the ball's course in this frame. */
static unsigned touchers(const build_up *play, int at)
{
    if (at + 1 >= play->count ||
        squared_distance(step_before(play, at), step_before(play, at + 1)) < LEAST_TOUCH)
        return 0;
    unsigned robots = robots_at_ball(&play->frames[at]);
    return robots ? robots : robots_at_ball(&play->frames[at + 1]);
}

static bool was_going_in(const build_up *play, int at)
{
    return ss_heads_into_goal(ball_at(play, at), step_before(play, at), -SS_FIELD_X);
}

/* Where the defenders' run of touches began that ends at this frame. */
static int start_of_touch(const build_up *play, int at)
{
    int start = at;
    for (int earlier = at - 1; earlier >= 0 && start - earlier <= SAME_TOUCH_CYCLES; earlier--) {
        unsigned robots = touchers(play, earlier);
        if (robots & ATTACKERS)
            break;
        start = robots ? earlier : start;
    }
    return start;
}

/* The last touch that was more than a defender's graze of a ball that was going in anyway. */
static int deciding_touch(const build_up *play, unsigned *robots)
{
    for (int at = play->count - 1; at >= 0; at--) {
        *robots = ball_at(play, at).x > -SS_FIELD_X ? touchers(play, at) : 0;
        if (*robots & ATTACKERS)
            return at;
        at = *robots ? start_of_touch(play, at) : at;
        if (*robots && !was_going_in(play, at))
            return at;
    }
    *robots = 0;
    return 0;
}

static bool keeper_was_pushed(const build_up *play)
{
    int cycles = 0;
    for (int at = (int)greater(0, play->count - PUSH_WINDOW); at < play->count; at++) {
        const frame *poses = &play->frames[at];
        unsigned robots = robots_at_ball(poses);
        bool pressed = (robots >> play->keeper & 1) && (robots & ATTACKERS);
        for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++)
            pressed |= ss_robots_touch(ss_rule_book(play->rules), poses->robots[play->keeper],
                                       poses->robots[i]);
        cycles += pressed;
    }
    return cycles >= PUSH_CYCLES;
}

static double keeper_distance(const build_up *play, int at)
{
    ss_vec keeper = play->frames[at].robots[play->keeper].position;
    return ss_distance(keeper, ss_xy(lesser(keeper.x, -SS_FIELD_X), limit(keeper.y, SS_GOAL_Y)));
}

static bool came_along_the_wall(const build_up *play)
{
    int cycles = 0;
    for (int at = play->count - 1; at >= greater(0, play->count - WALL_WINDOW); at--) {
        ss_vec ball = ball_at(play, at);
        if (ball.x > LINE_STRIP - SS_FIELD_X)
            break;
        cycles += ball.x < WALL_STRIP - SS_FIELD_X && fabs(ball.y) > SS_GOAL_AREA_Y;
    }
    return cycles >= WALL_CYCLES;
}

/* The defenders that had just stopped a shot, or the keeper if it had turned any ball back. */
static unsigned earlier_savers(const build_up *play, int shot)
{
    for (int at = shot - 1; at >= greater(0, shot - REBOUND_WINDOW); at--) {
        unsigned robots = touchers(play, at) & DEFENDERS;
        if (!robots || ball_at(play, at).x > -SS_PENALTY_AREA_X)
            continue;
        double kept_course =
            ss_dot(ss_unit(step_before(play, at - 1)), ss_unit(step_before(play, at + 2)));
        if (kept_course < BLOCKED_COURSE && (robots >> play->keeper & 1 || was_going_in(play, at)))
            return robots;
    }
    return 0;
}

static bool came_from_a_wing(const build_up *play, int shot)
{
    ss_vec end = ball_at(play, shot);
    for (int at = shot - 1; at >= greater(0, shot - CROSS_WINDOW); at--) {
        ss_vec start = ball_at(play, at);
        if (fabs(start.y) > SS_PENALTY_AREA_Y)
            return end.x < CROSS_MET_X && fabs(end.y) < SS_GOAL_AREA_Y &&
                   fabs(start.y - end.y) > fabs(start.x - end.x) && start.x < CROSS_MET_X;
    }
    return false;
}

static bool bounced_off_a_side_wall(const build_up *play, int shot)
{
    for (int at = shot + 1; at + 1 < play->count; at++)
        if (fabs(ball_at(play, at).y) > SS_FIELD_Y - WALL_STRIP &&
            step_before(play, at).y * step_before(play, at + 1).y < 0)
            return true;
    return false;
}

static int first_of(unsigned robots)
{
    int robot = 0;
    while (!(robots >> robot & 1))
        robot++;
    return robot;
}

goal_story explain_goal(const build_up *play)
{
    unsigned robots;
    int shot = deciding_touch(play, &robots);
    unsigned savers = earlier_savers(play, shot);
    if (keeper_distance(play, shot) > AWAY_AT_SHOT &&
        keeper_distance(play, play->count - 1) > AWAY_AT_GOAL)
        return (goal_story){KEEPER_AWAY, shot, play->keeper};
    if (keeper_was_pushed(play))
        return (goal_story){KEEPER_PUSHED, shot, play->keeper};
    if (came_along_the_wall(play))
        return (goal_story){ALONG_THE_WALL, shot, play->keeper};
    if (robots && !(robots & ATTACKERS))
        return (goal_story){OWN_GOAL, shot, first_of(robots)};
    if (savers)
        return (goal_story){REBOUND, shot, first_of(savers)};
    if (came_from_a_wing(play, shot))
        return (goal_story){CROSS, shot, play->keeper};
    return (goal_story){bounced_off_a_side_wall(play, shot) ? OFF_THE_WALL : OPEN_SHOT, shot,
                        play->keeper};
}
