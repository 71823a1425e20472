/**
 * @file
 * The numbers of the skills that are worth tuning. A later release may add or remove some.
 * Values are in goals: 1 is a goal for us now, and -1 a goal against.
 */
#ifndef SIMUROSOT_SKILL_PARAMETERS_H
#define SIMUROSOT_SKILL_PARAMETERS_H

/**
 * Put one of these in a team's table of ss_parameter, and pass each value on with ss_skills_set.
 * A team that only calls ss_play_team needs only the planner's.
 */
#define SS_SKILL_PARAMETER_ROWS SS_SKILL_PARAMETERS(SS_SKILL_PARAMETER_ROW)
/** The planner's rows alone. */
#define SS_PLANNER_PARAMETER_ROWS SS_PLANNER_PARAMETERS(SS_SKILL_PARAMETER_ROW)
/** One such row. */
#define SS_SKILL_PARAMETER_ROW(name, value, low, high, unit, help)                                 \
    {#name, value, low, high, unit, help},

/** X(name, default, lowest, highest, unit, meaning) for each number. */
#define SS_SKILL_PARAMETERS(X) SS_PLANNER_PARAMETERS(X) SS_ROLE_PARAMETERS(X)

/* clang-format off */
/** Those of the search and the set pieces. */
#define SS_PLANNER_PARAMETERS(X) \
    X(effort, 6, 1, 64, "choice", "How much searching a choice may have; 1 is the fast setting, with no rollouts") \
    X(rethink, 3, 1, 3, "choice", "After how many cycles the robots choose again") \
    X(surprise, 1.5, 0.1, 20, "cm/cycle", "The change in the ball's velocity at which they choose again at once") \
    X(horizon, 6, 3, 60, "cycles", "How long a rollout is") \
    X(answers, 12, 0, 60, "cycles", "For how much of it the robots near the ball choose again") \
    X(trust, 0.005, 0, 0.1, "goals", "What an action must gain for each 1 by which its logit is lower") \
    X(caution, 1, 0.3, 3, "share", "How much a goal against counts, beside a goal for us") \
    X(charge_cost, 0.7, 0, 1, "goals", "Cost of charging their keeper") \
    X(wariness, 0.005, 0, 0.3, "share", "The part of a foul's cost that it pays for each cycle at the edge of one") \
    X(penalty_run, 50, 9, 50, "cm", "The run-up at a penalty or a shoot-out kick, until it has failed") \
    X(penalty_angle, 0.5, -1.2, 1.2, "radians", "The direction of that run-up") \
    X(kick_off_run, 20, 9, 24, "cm", "The run-up at a kick-off") \
    X(kick_off_angle, 0.5, 0, 1.2, "radians", "The direction of that run-up")

/** Those of the roles, the posts and the foul guard. */
#define SS_ROLE_PARAMETERS(X) \
    X(passing, 1, 0, 1, "choice", "Whether the poacher's post is up the field, where it runs for passes") \
    X(help_within, 12, 0, 40, "cycles", "How soon a robot must be able to reach the ball to look for a way to help") \
    X(loyalty, 0.5, 0, 15, "cycles", "The lead that another robot needs to take over the ball") \
    X(wrong_side, 0.42, 0, 1, "cycles/cm", "Cost of being ahead of the ball, in choosing the striker") \
    X(block_depth, 36, 20, 50, "cm", "The defender's distance from our goal") \
    X(press, 0.6, 0, 1.2, "share", "How far the defender follows the ball into their half") \
    X(cover_gap, 27, 12, 80, "cm", "How far behind the ball the cover waits") \
    X(end_gap, 22, 12, 50, "cm", "The same for a ball at their end wall") \
    X(poach_x, 90, 35, 102, "cm", "How far forward the second attacker waits") \
    X(poach_gap, 0, -20, 60, "cm", "How far behind the ball it stays") \
    X(poach_y, 15, -40, 40, "cm", "How far it stands to the side away from the ball") \
    X(pass_run, 28, 0, 50, "cm", "How far it runs to meet a pass that is only planned") \
    X(mark_range, 62, 0, 100, "cm", "How near our goal a free opponent must be for the cover to mark it") \
    X(keeper_room, 11, 0, 13, "cm", "How near their keeper a robot that faces it may come, centre to centre")
/* clang-format on */

#endif
