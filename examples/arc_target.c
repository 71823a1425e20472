/* Prints the arc shot's target point for a robot, a ball and an aim point. */
#include <stdio.h>
#include <stdlib.h>

#include <simurosot/arc.h>

int main(int argc, char **argv)
{
    double numbers[6];
    bool valid = argc == 7;
    for (int i = 0; valid && i < 6; i++) {
        char *end;
        numbers[i] = strtod(argv[i + 1], &end);
        valid = end != argv[i + 1] && *end == '\0' && fabs(numbers[i]) < 1e6;
    }
    if (!valid) {
        fputs("Usage: arc-target ROBOT_X ROBOT_Y BALL_X BALL_Y AIM_X AIM_Y, in cm\n", stderr);
        return 2;
    }
    ss_vec robot = {numbers[0], numbers[1]};
    ss_vec ball = {numbers[2], numbers[3]};
    ss_vec aim = {numbers[4], numbers[5]};
    ss_vec target;
    if (ss_arc_target(robot, ball, aim, &target)) {
        printf("target %.2f %.2f\n", target.x, target.y);
    } else {
        target = ss_reposition(robot, ball, aim, 20);
        printf("none: the robot is not behind the ball; reposition by %.2f %.2f\n", target.x,
               target.y);
    }
    return 0;
}
