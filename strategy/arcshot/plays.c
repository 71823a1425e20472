#include "plays.h"

enum {
    POSTS = 3
};

#define KEEPING_A_POST 15.0

static int choose_striker(const situation *now, const role roles[SS_TEAM_SIZE])
{
    int best = NOBODY;
    double least = 1e9;
    for (int i = 1; i < SS_TEAM_SIZE; i++) {
        if (!now->present[i])
            continue;
        ss_vec meeting = now->forecast.path[now->arrivals[i]];
        ss_vec way = ss_sub(meeting, now->robots[i].position);
        /* In our half anything but towards our goal will do; in theirs it is the goal that counts.
         */
        ss_vec forward = ss_unit(meeting.x > 0 ? ss_sub(ss_xy(SS_FIELD_X + 25, 0), meeting)
                                               : ss_sub(meeting, ss_xy(-SS_FIELD_X - 40, 0)));
        double ahead = 20 * (1 - ss_dot(ss_unit(way), forward));
        double cost = now->arrivals[i] + now->tuning->wrong_side * ahead + 0.01 * ss_length(way) -
                      (roles[i] == STRIKER ? now->tuning->loyalty : 0);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

/* Each post in turn goes to the nearest free robot, the most important first. */
static void open_play(const situation *now, role roles[SS_TEAM_SIZE])
{
    static const role attacking[POSTS] = {DEFENDER, POACHER, COVER};
    static const role defending[POSTS] = {DEFENDER, COVER, POACHER};
    role next[SS_TEAM_SIZE] = {now->present[KEEPER] ? GOALKEEPER : STILL};
    int striker = choose_striker(now, roles);
    if (striker != NOBODY)
        next[striker] = STRIKER;
    for (int post = 0; post < POSTS; post++) {
        role job = (now->ball.x > 30 ? attacking : defending)[post];
        ss_vec place = post_of(now, job).position;
        int best = NOBODY;
        double least = 1e9;
        for (int i = 1; i < SS_TEAM_SIZE; i++) {
            double cost = ss_distance(drifted(&now->robots[i], 4), place) -
                          (roles[i] == job ? KEEPING_A_POST : 0);
            if (now->present[i] && next[i] == STILL && cost < least) {
                least = cost;
                best = i;
            }
        }
        if (best != NOBODY)
            next[best] = job;
    }
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        roles[i] = next[i];
}

/* Only one robot may move. The kicker is whoever stands nearest, however it got there. */
static void shoot_out(const situation *now, role roles[SS_TEAM_SIZE])
{
    if (now->view->restart_age > 0)
        return;
    int nearest = 0;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        roles[i] = STILL;
        if (ss_distance(now->robots[i].position, now->ball) <
            ss_distance(now->robots[nearest].position, now->ball))
            nearest = i;
    }
    if (now->view->restart.ours)
        roles[nearest] = STRIKER;
    else
        roles[KEEPER] = GOALKEEPER;
}

void assign_roles(const situation *now, role roles[SS_TEAM_SIZE])
{
    if (now->view->restart.kind == SS_SHOOT_OUT)
        shoot_out(now, roles);
    else
        open_play(now, roles);
}
