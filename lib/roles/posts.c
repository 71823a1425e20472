/* Where the robots off the ball wait. */
#include <simurosot/drive.h>

#include "plan/memory.h"

#define CROSS_BLOCK ss_xy(-87, 15) /* Where the defender meets a cross from the corner. */
#define WIDEST_BLOCK 34.0
/* Outside our penalty area, where a third field player is a foul. */
#define DEEPEST_COVER (-65.0)
#define DEEPEST_POACHER (-45.0)
#define POACHERS_ROOM 25.0  /* It keeps so far from a ball in the middle. */
#define END_PLAY_X 65.0     /* From here on the cover closes up... */
#define END_PLAY_BLEND 30.0 /* ...over this distance. */
#define BACK_OF_THEIR_GOAL ss_xy(118, 0)
#define RECEIVERS_RUN_UP 15.0
#define DEEPEST_RECEIVER 103.0 /* Most passes that score run along their end wall. */
#define MARKING_X (-30.0)      /* From further out, a pass is slow enough to meet. */

enum {
    MARKERS_FORESIGHT = 4,
    DEFENDERS_FORESIGHT = 6,
    FORESIGHT = 10,
    BLOCKED_SHOT_CYCLES = 40,
    DEFENDERS_TRUST = 15, /* A ball that an opponent reaches so much sooner may yet go anywhere. */
    SHORTEST_PASS = 4,
    LONGEST_PASS = 40
};

/* On the line of a shot, side on, so that it can slide across like a second keeper. */
static ss_pose defender_post(const situation *now)
{
    const ss_vec *path = now->forecast.path;
    ss_vec ball = path[DEFENDERS_FORESIGHT];
    double depth = now->tuning.block_depth + now->tuning.press * greater(ball.x, 0);
    double x = depth - SS_FIELD_X;
    if (ball.x < x + SS_ROBOT_SIDE && fabs(ball.y) > SS_GOAL_AREA_Y + SS_ROBOT_SIDE)
        return (ss_pose){{CROSS_BLOCK.x, CROSS_BLOCK.y * sign_of(ball.y)}, SS_PI / 2};
    double y = ball.y * depth / greater(ball.x + SS_FIELD_X, depth);
    for (int t = 1; t < BLOCKED_SHOT_CYCLES && now->ball.x >= x + BODY_REACH; t++) {
        if (path[t].x < x + BODY_REACH) {
            y = t < now->their_arrival + DEFENDERS_TRUST ? path[t].y : y;
            break;
        }
    }
    return (ss_pose){{x, limit(y, WIDEST_BLOCK)}, SS_PI / 2};
}

static ss_pose facing(ss_vec place, ss_vec point)
{
    return (ss_pose){ss_inside_walls(place), ss_angle(ss_sub(point, place))};
}

static ss_pose cover_post(const situation *now)
{
    ss_vec ball = now->forecast.path[FORESIGHT];
    double at_their_end = ss_clamp((ball.x - END_PLAY_X) / END_PLAY_BLEND, 0, 1);
    double gap =
        now->tuning.cover_gap + at_their_end * (now->tuning.end_gap - now->tuning.cover_gap);
    ss_vec place = ss_along(ball, ss_unit(ss_sub(ss_xy(-SS_FIELD_X, ball.y / 2), ball)), gap);
    return facing(place.x < DEEPEST_COVER ? ss_xy(DEEPEST_COVER, ball.y / 2) : place, ball);
}

static ss_pose poacher_post(const situation *now)
{
    const skill_parameters *tuning = &now->tuning;
    ss_vec ball = now->forecast.path[FORESIGHT];
    double x = ss_clamp(ball.x - tuning->poach_gap, DEEPEST_POACHER,
                        tuning->passing > 0 ? tuning->poach_x : 0);
    ss_vec place = {x, -tuning->poach_y * limit(ball.y / SS_GOAL_Y, 1)};
    if (fabs(ball.y) < POACHERS_ROOM && ss_distance(place, ball) < POACHERS_ROOM)
        place.y = ball.y - POACHERS_ROOM * sign_of(ball.y);
    return facing(place, THEIR_GOAL);
}

/* The receiver starts its run while the pass is still a plan: to the spot, nearest to its post,
 * from which it could turn that ball into the goal. */
static ss_pose meeting_the_pass(const ss_skills *skills, ss_pose post)
{
    const situation *now = &skills->now;
    ss_ball ball = skills->earlier.ball;
    if (!skills->earlier.judged || ball.position.x < 0 || now->tuning.passing == 0)
        return post;
    ss_pose best = post;
    double least = square(now->tuning.pass_run);
    for (int t = 0; t < LONGEST_PASS && ball.position.x < SS_FIELD_X; t++) {
        ss_ball_step(now->physics, &ball);
        if (t < SHORTEST_PASS || ball.position.x < SS_FIELD_X / 2 ||
            fabs(ball.position.y) > SS_PENALTY_AREA_Y)
            continue;
        ss_vec place = ss_along(ball.position, ss_unit(ss_sub(ball.position, BACK_OF_THEIR_GOAL)),
                                RECEIVERS_RUN_UP);
        if (squared_distance(place, post.position) < least && place.x < DEEPEST_RECEIVER) {
            least = squared_distance(place, post.position);
            best = facing(place, ball.position);
        }
    }
    return best;
}

/* Beside the free opponent that is nearest to our goal, in the way of both a pass and a shot. */
static ss_pose marking(const situation *now, ss_pose post)
{
    double least = square(now->tuning.mark_range);
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS && now->ball.x < MARKING_X; i++) {
        ss_vec at = drifted(robot_of(now, i), MARKERS_FORESIGHT);
        if (now->arrivals[i] == now->their_arrival ||
            squared_distance(at, now->ball) < square(POACHERS_ROOM) ||
            squared_distance(at, OUR_GOAL) > least)
            continue;
        least = squared_distance(at, OUR_GOAL);
        ss_vec between = ss_add(ss_unit(ss_sub(OUR_GOAL, at)), ss_unit(ss_sub(now->ball, at)));
        ss_vec place = ss_along(at, ss_unit(between), SS_ROBOT_SIDE + 1);
        post = facing(ss_xy(greater(place.x, CROSS_BLOCK.x), place.y), now->ball);
    }
    return post;
}

ss_pose ss_post_of(ss_skills *skills, const ss_view *view, ss_role role)
{
    const situation *now = ss_survey(skills, view);
    if (role == SS_ROLE_DEFENDER)
        return defender_post(now);
    return role == SS_ROLE_POACHER ? meeting_the_pass(skills, poacher_post(now))
                                   : marking(now, cover_post(now));
}
