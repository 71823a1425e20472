#include "plan/habits.h"

#include "plan/field.h"

#define WIDEST_AIM 17.0      /* A keeper there covers the post. */
#define SHADOW_DISTANCE 40.0 /* From so far off, the ball draws a keeper half of the way. */
#define SLOWEST_THREAT 0.3   /* A keeper does not move for a slower ball. */
#define LONGEST_SHOT 60      /* Cycles. */
#define MISS_KEPT 0.995      /* Some ten shots are remembered. */
#define KEENNESS_KEPT 0.997
#define KEEN_SPEED 1.5 /* The mean speed towards a distant ball of a robot that runs for it. */
#define DISTANT_BALL 20.0
#define TELLING_GAP 5.0
#define KEEPERS_FORESIGHT 5 /* Cycles. Where it is going tells more than where it is. */
#define FIRST_MISS                                                                                 \
    0.5 /* Until a shot has been seen, it is taken to be the best kind of keeper.                  \
         */

habits ss_usual_habits(void)
{
    return (habits){
        {[FOLLOWS_THE_BALL] = FIRST_MISS, [STANDS_STILL] = FIRST_MISS}, MEETS_THE_SHOT, 1};
}

double ss_keepers_aim(keeping_style style, const ss_ball *ball, ss_vec keeper)
{
    double distance = fabs(keeper.x - ball->position.x);
    double y = style == STANDS_STILL ? keeper.y : ball->position.y;
    if (style == MEETS_THE_SHOT) {
        bool coming =
            ball->velocity.x > SLOWEST_THREAT && distance < LONGEST_SHOT * ball->velocity.x;
        y = coming ? y + ball->velocity.y * distance / ball->velocity.x
                   : y * SHADOW_DISTANCE / (SHADOW_DISTANCE + distance);
    }
    return limit(y, WIDEST_AIM);
}

/* Only moments in which the styles disagree tell them apart. */
void ss_watch_keeper(habits *self, const ss_ball *ball, const ss_robot *keeper)
{
    double aims[KEEPING_STYLES];
    for (keeping_style style = 0; style < KEEPING_STYLES; style++)
        aims[style] = ss_keepers_aim(style, ball, keeper->position);
    aims[STANDS_STILL] = 0;
    if (ball->velocity.x < SLOWEST_THREAT || ball->position.x < 0 ||
        fabs(ball->position.y) > SS_PENALTY_AREA_Y ||
        fabs(aims[MEETS_THE_SHOT] - aims[FOLLOWS_THE_BALL]) < TELLING_GAP)
        return;
    for (keeping_style style = 0; style < KEEPING_STYLES; style++) {
        double miss = fabs(drifted(keeper, KEEPERS_FORESIGHT).y - aims[style]);
        self->misses[style] = MISS_KEPT * self->misses[style] + (1 - MISS_KEPT) * miss;
    }
    for (keeping_style style = 0; style < KEEPING_STYLES; style++)
        self->style = self->misses[style] < self->misses[self->style] ? style : self->style;
}

void ss_watch_chaser(habits *self, ss_vec meeting, const ss_robot *chaser)
{
    ss_vec way = ss_sub(meeting, chaser->position);
    if (ss_length(way) > DISTANT_BALL)
        self->keenness +=
            (1 - KEENNESS_KEPT) * (ss_length(chaser->velocity) / KEEN_SPEED - self->keenness);
}

double ss_keepers_reach(const habits *self)
{
    static const double shares[KEEPING_STYLES] = {
        [MEETS_THE_SHOT] = 1, [FOLLOWS_THE_BALL] = 0.7, [STANDS_STILL] = 0.1};
    return shares[self->style];
}
