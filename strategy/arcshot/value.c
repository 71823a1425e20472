#include "value.h"

#define BODY_REACH 6.5

enum {
    PATH_STRIDE = 2,
    FEINT_CYCLES = 14
};

static double ramp(double value, double width)
{
    return ss_clamp(0.5 + value / width, 0, 1);
}

/* 1 in front of a goal, and falling off faster to the sides than up the field. */
static double nearness_to_goal(double depth, double y)
{
    return 1 / (1 + (depth * depth + 1.8 * y * y) * (1.0 / 2500));
}

static double value_of_place(const parameters *tuning, ss_vec ball, bool ours)
{
    double threat = tuning->threat * nearness_to_goal(SS_FIELD_X - 15 - ball.x, ball.y);
    double danger = tuning->danger * nearness_to_goal(SS_FIELD_X + ball.x, ball.y);
    return tuning->territory * ball.x / SS_FIELD_X +
           (ours ? tuning->possession + threat - 0.4 * danger
                 : 0.4 * threat - danger - tuning->possession);
}

/* Nearly every keeper runs along its line to where the ball's straight run would cross it. Playing
 * that through rewards both placement and a late change of direction. */
static double chance_past_keeper(const situation *now, const ss_rehearsal *result)
{
    if (now->their_keeper == NOBODY)
        return 1;
    const ss_robot *keeper = &now->robots[now->their_keeper];
    double line = keeper->position.x;
    double y = keeper->position.y;
    double speed = keeper->velocity.y;
    double gap = 1e3;
    ss_vec velocity = now->forecast.ball[0].velocity;
    for (int t = 1; t < result->length; t++) {
        ss_vec ball = result->ball[t - 1];
        double distance = fabs(line - ball.x);
        bool coming = velocity.x > 0.3 && distance < 60 * velocity.x;
        double target =
            coming ? ball.y + velocity.y * distance / velocity.x : ball.y * 40 / (40 + distance);
        double wanted = 0.45 * (ss_clamp(target, -17, 17) - y);
        if (fabs(speed) > 0.6 && (wanted - 0.6 * speed) * speed < 0)
            speed *= now->brake_kept;
        else
            speed = now->speed_kept * speed + ss_clamp(wanted - now->speed_kept * speed,
                                                       -now->acceleration, now->acceleration);
        y += speed;
        velocity = ss_sub(result->ball[t], ball);
        double beside = fabs(result->ball[t].x - line) - SS_ROBOT_SIDE / 2;
        if (beside < SS_BALL_RADIUS + 0.5 * velocity.x) {
            double clear = fabs(result->ball[t].y - y) - BODY_REACH + 0.4 * ss_clamp(beside, 0, 9);
            gap = clear < gap ? clear : gap;
        }
    }
    /* Never quite flat, so that the search can climb towards a better shot. */
    double margin = gap / now->tuning->keeper_blur;
    return 0.5 + 0.5 * margin / sqrt(1 + margin * margin);
}

/* A robot's chance to be at the ball, and the first step of the path at which it is that good. */
typedef struct claim {
    double chance;
    int time;
    bool ours;
} claim;

static claim claim_of(const situation *now, int robot, const ss_rehearsal *result, bool is_shot)
{
    const parameters *tuning = now->tuning;
    bool ours = robot < SS_TEAM_SIZE;
    int start = result->first_touch;
    ss_vec from = drifted(&now->robots[robot], start + 3);
    /* A team-mate has to get behind the ball, and on a shot it is only in the way. */
    int delay = start + (int)tuning->their_delay;
    claim best = {0, result->length - 1, ours};
    for (int t = ours ? result->last_touch + 2 : start + 1; t < result->length && best.chance < 1;
         t += PATH_STRIDE) {
        ss_vec way = ss_sub(result->ball[t], from);
        double reach = t > delay && !(ours && is_shot) ? now->reach[t - delay] : 0;
        double limit = BODY_REACH + reach + tuning->cover_blur / 2;
        if (ss_dot(way, way) > limit * limit)
            continue;
        double sideways = fabs(ss_cross(now->axes[robot], way));
        double distance = ss_length(way) + 0.25 * ss_clamp(sideways - BODY_REACH, 0, 30) +
                          (ours && !is_shot ? ss_clamp(6 - way.x, 0, 25) : 0);
        /* Running a ball down is far from playing it, so reach never gives certainty at once. */
        double chance = ramp(BODY_REACH + reach - distance, tuning->cover_blur + 0.6 * reach);
        if (chance > best.chance + 0.1 || (chance > best.chance && best.chance == 0))
            best = (claim){chance, t, ours};
    }
    return best;
}

static double value_of_goal(const situation *now, const ss_rehearsal *result)
{
    ss_vec end = result->ball[result->length - 1];
    ss_vec before = result->ball[result->length > 4 ? result->length - 4 : 0];
    /* The longer the run, the more a small error grows, and the more room a post needs. */
    double run = ss_distance(end, result->ball[result->last_touch]);
    double crossing = before.y + (end.y - before.y) * (SS_FIELD_X - 1 - before.x) /
                                     (fabs(end.x - before.x) + 1e-6);
    double room = SS_GOAL_Y - 1.5 - fabs(crossing);
    double chance =
        (0.35 + 0.65 * ss_clamp(room / (1 + 0.04 * run), 0, 1)) * chance_past_keeper(now, result);
    return chance +
           (1 - chance) * value_of_place(now->tuning, ss_xy(SS_GOAL_AREA_X, crossing), false);
}

static double value_of_path(const situation *now, int striker, const ss_rehearsal *result)
{
    ss_vec end = result->ball[result->length - 1];
    if (end.x < -SS_FIELD_X)
        return -1;
    const ss_vec *later = &result->ball[result->last_touch + FEINT_CYCLES];
    bool gentle = ss_distance(result->robot[result->first_touch - 1],
                              result->robot[result->first_touch]) < 1.3;
    if (now->may_feint && gentle && result->last_touch + FEINT_CYCLES < result->length &&
        lures_keeper(later[-1], later[0]))
        return now->tuning->feint - 0.3 * fabs(later[0].x - later[-1].x - 0.6) -
               0.1 * fabs(later[0].y - later[-1].y);
    bool is_shot = end.x > SS_FIELD_X + 1;
    claim claims[SS_ROBOTS];
    int count = 0;
    for (int i = 1; i < SS_ROBOTS; i++) {
        bool ours = i < SS_TEAM_SIZE;
        if (i == striker || !now->present[i] || (is_shot && i == now->their_keeper) ||
            (ours && !is_shot && now->tuning->passing == 0))
            continue;
        claim next = claim_of(now, i, result, is_shot);
        if (next.chance == 0)
            continue;
        int place = count++;
        for (; place > 0 && claims[place - 1].time > next.time; place--)
            claims[place] = claims[place - 1];
        claims[place] = next;
    }
    double value = 0;
    double free = 1;
    for (int i = 0; i < count; i++) {
        ss_vec place = result->ball[claims[i].time];
        /* A pass across the goal also leaves their keeper behind. */
        double bonus =
            claims[i].ours && !is_shot
                ? now->tuning->pass * nearness_to_goal(SS_FIELD_X - 25 - place.x, place.y)
                : 0;
        value +=
            free * claims[i].chance * (value_of_place(now->tuning, place, claims[i].ours) + bonus);
        free *= 1 - claims[i].chance;
    }
    return value +
           free * (is_shot ? value_of_goal(now, result) : value_of_place(now->tuning, end, true));
}

/* Fouls, and robots in the way that the rehearsal left out. */
static double cost_of_run(const situation *now, int striker, unsigned crowd,
                          const ss_rehearsal *result)
{
    double cost = 0;
    for (int t = 1; t < result->driven && t <= result->last_touch + 1 && striker != KEEPER; t++)
        if (in_our_goal_area(result->robot[t], 3)) {
            cost = 0.8;
            break;
        }
    for (int i = 0; i < SS_ROBOTS; i++) {
        if (i == striker || !now->present[i] || (crowd >> i & 1 && i != now->their_keeper))
            continue;
        double least = 100;
        for (int t = result->last_touch; t > 1; t -= 3) {
            ss_vec apart = ss_sub(result->robot[t], drifted(&now->robots[i], t));
            least = ss_clamp(ss_dot(apart, apart), 0, least);
        }
        cost += now->tuning->bump * ss_clamp((100 - least) / 50, 0, 1);
    }
    return cost;
}

/* Their keeper slides along its line, and a robot in that lane is called for charging it. */
static bool blocks_keepers_lane(const situation *now, const ss_rehearsal *result)
{
    if (now->their_keeper == NOBODY)
        return false;
    double lane = now->robots[now->their_keeper].position.x - 11.5;
    for (int t = 1; t < result->driven && t <= result->last_touch + 1 && t < result->length - 3;
         t++)
        if (result->robot[t].x > lane && fabs(result->robot[t].y) < SS_GOAL_Y)
            return true;
    return false;
}

double value_of_strike(const situation *now, int striker, unsigned crowd,
                       const ss_rehearsal *result)
{
    const parameters *tuning = now->tuning;
    if (result->first_touch < 0)
        return WORTHLESS;
    double lead = (now->their_arrival - result->first_touch) / tuning->contest;
    double first = 0.6 + 0.4 * lead / (1 + fabs(lead));
    double played = value_of_path(now, striker, result);
    if (played > 0 && blocks_keepers_lane(now, result))
        played *= tuning->lane;
    /* With time in hand a poor shot is a waste: a good one will come. */
    if (now->unhurried && played < 0.45 && result->first_touch < 12)
        played -= 0.5;
    double lost = value_of_place(tuning, now->forecast.path[now->their_arrival], false);
    return (played > lost ? first * played + (1 - first) * lost : played) -
           tuning->haste * (0.7 * result->first_touch + 0.3 * result->last_touch) -
           cost_of_run(now, striker, crowd, result);
}
