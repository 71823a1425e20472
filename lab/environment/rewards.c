#include "environment/rewards.h"

#include "game/state.h"
#include "network/state.h"
#include "plan/hazards.h"

/* In goals. A foul also costs whatever comes of its restart. */
#define CHARGE_COST 0.7
#define STALL_COST 0.02
#define TERRITORY 0.0012   /* For each action with a lively ball at their goal. */
#define OWN_SHARE 0.5      /* Of a foul's cost, which the robot that made it pays again. */
#define HAZARD_SHARE 0.015 /* The same for each action at the edge of a foul. */

static void charge_for_foul(const ss_event *event, ss_rules rules, outcome *own)
{
    double cost = event->reason == SS_KEEPER_CHARGE  ? CHARGE_COST
                  : event->reason == SS_WALL_PUSHING ? wall_pushing_cost(ss_rule_book(rules))
                                                     : FOUL_COST;
    own->reward -= cost;
    cost += event->reason == SS_DEFENDER_CROWDING ? PENALTY_COST : 0;
    own->blames[event->robot % SS_TEAM_SIZE] += (float)(OWN_SHARE * cost);
}

void count_event(const ss_event *event, ss_rules rules, bool shaped, outcome results[2])
{
    outcome *own = &results[event->side];
    outcome *other = &results[other_side(event->side)];
    /* Each wall push has paid its part of the goal that they add up to. */
    bool scored = event->kind == SS_EVENT_KICK_SCORED ||
                  (event->kind == SS_EVENT_GOAL && !(shaped && event->reason == SS_WALL_PUSHING));
    own->scored += scored;
    other->conceded += scored;
    own->fouls += event->kind == SS_EVENT_FOUL;
    own->touches += event->kind == SS_EVENT_TOUCH;
    if (shaped && event->kind == SS_EVENT_FOUL)
        charge_for_foul(event, rules, own);
    if (shaped && event->kind == SS_EVENT_STOPPAGE) {
        own->reward -= STALL_COST;
        other->reward -= STALL_COST;
    }
}

/* From -1 in yellow's goal to 1 in blue's. */
static double advance(ss_vec ball)
{
    return (ss_distance(ball, ss_xy(-SS_FIELD_X, 0)) - ss_distance(ball, ss_xy(SS_FIELD_X, 0))) /
           (2 * SS_FIELD_X);
}

static void blame_hazards(const ss_game *game, outcome results[2])
{
    for (colour side = YELLOW; side <= BLUE; side++) {
        double hazards[SS_TEAM_SIZE];
        if (ss_find_hazards(game->referee.book, &game->pitch.reported, side, CHARGE_COST, hazards))
            for (int i = 0; i < SS_TEAM_SIZE; i++)
                results[side].blames[i] += (float)(HAZARD_SHARE * hazards[i]);
    }
}

void reward_play(const ss_world *before, const ss_game *game, bool shaped, outcome results[2])
{
    double from = advance(before->ball.position);
    double gain = advance(game->pitch.world.ball.position) - from;
    double ground = shaped ? TERRITORY * from * ball_liveliness(&before->ball) : gain / 2;
    for (colour side = YELLOW; side <= BLUE; side++) {
        double sign = side == YELLOW ? 1 : -1;
        results[side].progress = sign * gain * SS_FIELD_X;
        results[side].reward += results[side].scored - results[side].conceded + sign * ground;
    }
    if (shaped && game->need == SS_NEED_WHEELS && game->restart.kind != SS_SHOOT_OUT)
        blame_hazards(game, results);
}
