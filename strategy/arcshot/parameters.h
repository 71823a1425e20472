/* Every number that shapes the team's play: name, default, range, unit and meaning.
 * Values are in goals: 1 is a goal for us, and -1 a goal against. */
#ifndef ARCSHOT_PARAMETERS_H
#define ARCSHOT_PARAMETERS_H

/* clang-format off */
#define ARCSHOT_PARAMETERS(X) \
    X(lookahead, 2, 0, 2, "choice", "0 plain arc shots, 1 search with one robot, 2 also search in full physics") \
    X(effort, 3, 1, 64, "choice", "Strikes tried in a cycle near the ball; 1 is the fast setting") \
    X(finishing, 8, 1, 24, "choice", "How many times that effort goes into a chance in front of their goal") \
    X(passing, 1, 0, 1, "choice", "Whether to play to team-mates, and to run for passes") \
    X(predictor, 2, 0, 2, "choice", "The ball model: 0 linear, 1 bounce, 2 spin") \
    X(threat, 0.4, 0.05, 0.7, "goals", "Value of the ball in front of their goal") \
    X(danger, 0.4, 0.05, 0.9, "goals", "Cost of the ball in front of our goal") \
    X(territory, 0.1, 0, 0.25, "goals", "Value of half a field's advance") \
    X(possession, 0.05, 0, 0.2, "goals", "Value of being next on the ball") \
    X(feint, 0.8, 0, 0.9, "goals", "Value of a soft touch that draws their keeper to a post") \
    X(pass, 0.12, 0, 0.6, "goals", "Extra value of a pass to a team-mate in front of their goal") \
    X(flick_risk, 0.12, 0, 0.2, "goals", "Cost of a flick, which a small error spoils, when there is no hurry") \
    X(lane, 0.7, 0, 1, "share", "What is left of a strike's value if it risks charging their keeper") \
    X(haste, 0.004, 0.0005, 0.015, "goals", "Cost of each cycle until the ball is played") \
    X(contest, 6, 2, 20, "cycles", "The lead over an opponent that makes a ball safely ours") \
    X(their_delay, 3, 0, 10, "cycles", "How long opponents take to react to a strike") \
    X(cover_blur, 10, 3, 25, "cm", "Doubt about how far an opponent reaches") \
    X(keeper_blur, 3, 1, 12, "cm", "Doubt about where their keeper will be") \
    X(bump, 0.08, 0, 0.5, "goals", "Cost of running into a robot on the way") \
    X(loyalty, 4, 0, 15, "cycles", "The lead that another robot needs to take over the ball") \
    X(wrong_side, 0.3, 0, 1, "cycles/cm", "Cost of being ahead of the ball, in choosing the striker") \
    X(block_depth, 26, 20, 50, "cm", "The defender's distance from our goal") \
    X(press, 0.8, 0, 1.2, "share", "How far the defender follows the ball into their half") \
    X(cover_gap, 26, 18, 80, "cm", "How far behind the ball the cover waits") \
    X(poach_x, 82, 35, 92, "cm", "How far forward the second attacker waits") \
    X(poach_gap, 5, -20, 60, "cm", "How far behind the ball it stays") \
    X(poach_y, 24, -15, 40, "cm", "How far it stands to the side away from the ball") \
    X(keeper_shadow, 25, 5, 80, "cm", "The ball's distance at which the keeper follows half its y") \
    X(keeper_room, 8.5, 0, 13, "cm", "How near their keeper a robot may come, centre to centre") \
    X(post_charge, 24, 20, 32, "cm", "How far past the middle the keeper drives to meet a ball on the wall") \
    X(scrum_depth, 22, 0, 45, "cm", "How near our end wall a contested ball makes a scrum") \
    X(scrum_reach, 32, 10, 50, "cm", "How near the ball a field player must be to join a scrum") \
    X(ramp_tilt, 0.4, 0, 0.8, "radians", "How far the keeper turns outwards to meet a ball pushed along the wall") \
    X(penalty_run, 24, 9, 50, "cm", "The run-up at a penalty") \
    X(penalty_angle, 0, -1.2, 1.2, "radians", "The direction of that run-up") \
    X(kick_off_run, 20, 9, 24, "cm", "The run-up at a kick-off") \
    X(kick_off_angle, 0.5, 0, 1.2, "radians", "The direction of that run-up")
/* clang-format on */

typedef struct parameters {
#define AS_FIELD(name, ...) double name;
    ARCSHOT_PARAMETERS(AS_FIELD)
#undef AS_FIELD
} parameters;

#endif
