/**
 * @file
 * The numbers of the skills that are worth tuning. A later release may add or remove some.
 * Values are in goals: 1 is a goal for us now, and -1 a goal against.
 */
#ifndef SIMUROSOT_SKILL_PARAMETERS_H
#define SIMUROSOT_SKILL_PARAMETERS_H

/** Put this in a team's table of ss_parameter, and pass each value on with ss_skills_set. */
#define SS_SKILL_PARAMETER_ROWS SS_SKILL_PARAMETERS(SS_SKILL_PARAMETER_ROW)
/** One such row. */
#define SS_SKILL_PARAMETER_ROW(name, value, low, high, unit, help)                                 \
    {#name, value, low, high, unit, help},

/** X(name, default, lowest, highest, unit, meaning) for each number. */
/* clang-format off */
#define SS_SKILL_PARAMETERS(X) \
    X(lookahead, 2, 0, 2, "choice", "0 plain arc shots, 1 the striker searches, 2 the keeper and helpers search too") \
    X(effort, 4, 1, 64, "choice", "How much searching a cycle may do; 1 is the fast setting") \
    X(finishing, 3, 1, 24, "choice", "How many times that effort goes into a ball in front of a goal") \
    X(passing, 1, 0, 1, "choice", "Whether to play to team-mates, and to run for passes") \
    X(predictor, 2, 0, 2, "choice", "The ball model: 0 linear, 1 bounce, 2 spin") \
    X(caution, 1, 0.3, 3, "share", "How much a goal against counts, beside a goal for us") \
    X(pressure, 0.06, 0, 0.25, "goals", "Value of keeping the ball in front of their goal") \
    X(hurry, 0.0012, 0, 0.015, "goals", "Cost of each cycle until the ball is played") \
    X(feint, 0.8, 0, 0.9, "goals", "Value of a soft touch that draws a lone keeper to a post") \
    X(charge_cost, 0.1, 0, 0.5, "goals", "Cost of charging their keeper") \
    X(foul_cost, 0.16, 0, 0.5, "goals", "Cost of a position from which a foul is sure to follow") \
    X(stray_cost, 0.004, 0, 0.02, "goals/cm", "Cost of our keeper being off its line") \
    X(steadiness, 0.003, 0, 0.02, "goals", "The gain for which a plan is given up for a new one") \
    X(eagerness, 0.004, 0, 0.1, "goals", "The gain for which a keeper or helper leaves its post") \
    X(refining, 0.25, 0, 0.9, "share", "How much of the search changes the present plan, and tries no new one") \
    X(helping, 0.75, 0.1, 2, "share", "How much a helper searches, beside the striker") \
    X(high_stakes, 0.14, 0.02, 1, "goals", "The value of a plan from which on it gets the most work") \
    X(patience, 3, 0, 20, "cycles", "How long a rollout waits for a touch after an opponent could have made it") \
    X(settle, 4, 1, 30, "cycles", "How long a rollout follows a struggle for the ball") \
    X(their_delay, 3, 0, 10, "cycles", "How long opponents are taken to go on as they are") \
    X(their_speed, 4, 1, 5, "cm/cycle", "How fast opponents are taken to run at the ball") \
    X(contest, 7, 0, 20, "cycles", "How far behind their first robot another is still taken to chase") \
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
    X(keeper_shadow, 25, 5, 80, "cm", "The ball's distance at which the keeper follows half its y") \
    X(keeper_room, 11, 0, 13, "cm", "How near their keeper a robot that faces it may come, centre to centre") \
    X(lunge, 0.6, 0, 1, "share", "How much of its thrust their keeper is feared to use towards a robot") \
    X(charge_blur, 4, 0.5, 8, "cm", "How much nearer their keeper may come than a rollout has it") \
    X(daring, 0.8, 0, 1, "goals", "The value of a plan from which on it need not keep that room") \
    X(wedge, 0.4, 0, 0.8, "share", "How far a robot leans into the wall to push a held ball along it; 0 never pushes so") \
    X(wedge_lead, 1, 0, 200, "goals", "The lead from which on it no longer pushes so") \
    X(wedge_room, 0.5, 0, 3, "cm", "The gap that it then keeps to their keeper") \
    X(scrum_depth, 22, 0, 45, "cm", "How near an end wall the ball must be for two robots to help") \
    X(ramp_tilt, 0.4, 0, 0.8, "radians", "How far the keeper turns outwards to meet a ball pushed along the wall") \
    X(penalty_run, 24, 9, 50, "cm", "The run-up at a penalty") \
    X(penalty_angle, 0, -1.2, 1.2, "radians", "The direction of that run-up") \
    X(kick_off_run, 20, 9, 24, "cm", "The run-up at a kick-off") \
    X(kick_off_angle, 0.5, 0, 1.2, "radians", "The direction of that run-up")
/* clang-format on */

#endif
