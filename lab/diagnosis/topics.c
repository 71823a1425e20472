#include "diagnosis/topics.h"

#include "core/rule_book.h"

#define WALL_ZONE 12.0
#define CORNER_ZONE 25.0

const topic_words topics[TOPICS] = {
    {"penalty", "Penalty", "The goal came within two seconds of a penalty."},
    {"free_ball", "After a free ball", "The goal came within two seconds of a free ball."},
    {"goal_kick", "After a goal kick", "The goal came within two seconds of a goal kick."},
    {"kick_off", "After a kick-off", "The goal came within two seconds of a kick-off."},
    {"awarded", "Goal awarded", "Every fourth foul for wall pushing costs a goal."},
    {"keeper_pushed", "Keeper pushed",
     "An opponent pressed on the keeper, with its body or through the ball, until the ball was "
     "in."},
    {"keeper_away", "Keeper out of position",
     "The keeper was far from its goal at the shot, and did not get back."},
    {"along_wall", "Along the wall",
     "The ball came along the end wall and round the post, close to the goal line."},
    {"own_goal", "Own goal", "A defender or the keeper turned in a ball that was not going in."},
    {"rebound", "Rebound",
     "The keeper or a defender blocked the ball, and an opponent put the loose ball in."},
    {"cross", "Cross", "The ball came across the goal from a wing, and an opponent turned it in."},
    {"bounce", "Bounce off a wall", "The shot bounced off a side wall on its way in."},
    {"shot", "Shot past the keeper",
     "The keeper was at its goal, and a shot from open play went past it."},
    {"keeper_charge", "Foul: charging the keeper",
     "A robot touched their keeper in its goal area, which ends the attack."},
    {"defender_crowding", "Foul: too many defenders",
     "Too many robots were in the own goal area or penalty area, which gives away a penalty."},
    {"attacker_crowding", "Foul: too many attackers",
     "Too many robots were in their goal area or penalty area, which ends the attack."},
    {"wall_pushing", "Foul: wall pushing", "Two robots pushed the ball along a wall together."},
    {"illegal_place", "Illegal placement",
     "At a restart the referee had to move a robot or the ball."},
    {"bystander_moved", "Moving in a shoot-out",
     "A kick was lost because a robot moved that was neither the kicker nor the keeper."},
    {"stuck", "Stuck",
     "A robot drove against a wall or an opponent for a second or more, away from the ball. In a "
     "log, it stood facing a wall for two seconds."},
    {"spinning", "Spinning", "A robot turned three times or more on the spot, away from the ball."},
    {"blocking", "Blocked by a team-mate",
     "A robot drove against a team-mate for a second or more, away from the ball."},
    {"ball_held", "Ball held",
     "The ball stayed near one spot for three seconds or more, so nobody could score."},
    {"slow", "Slow cycles", "The team took longer to answer than the real host's cycle lasts."},
    {"forfeit", "Forfeit", "The team crashed, hung or exited, and so lost the match."},
};

const char *const zone_names[ZONES] = {"own goal area", "own penalty area",   "own half",
                                       "their half",    "their penalty area", "their goal area",
                                       "by a wall",     "in a corner"};

zone zone_of(ss_vec place)
{
    double x = fabs(place.x);
    double y = fabs(place.y);
    const rule_book *book = ss_rule_book(SS_RULES_MIDDLE); /* Both have the same areas. */
    if (in_end_area(book, book->goal_area, ss_xy(x, y), 0))
        return place.x < 0 ? OWN_GOAL_AREA : THEIR_GOAL_AREA;
    if (in_end_area(book, book->penalty_area, ss_xy(x, y), 0))
        return place.x < 0 ? OWN_PENALTY_AREA : THEIR_PENALTY_AREA;
    if (x > SS_FIELD_X - CORNER_ZONE && y > SS_FIELD_Y - CORNER_ZONE)
        return IN_A_CORNER;
    if (x > SS_FIELD_X - WALL_ZONE || y > SS_FIELD_Y - WALL_ZONE)
        return BY_A_WALL;
    return place.x < 0 ? OWN_HALF : THEIR_HALF;
}
