/* A RoboCup 2D player who finds the ball, runs to it, and kicks it toward the goal.
 *
 *     cc player.c $(pkg-config --cflags --libs simurosot-rcss) -o player
 *     ./player [TEAM [HOST [PORT]]]
 */
#include <stdio.h>
#include <stdlib.h>

#include <simurosot/rcss.h>

/* Sends this cycle's one body command. */
static rcss_status act(rcss_client *client, const rcss_state *me)
{
    const ss_vec start = {-10, 0}, goal = {52.5, 0};
    bool lining_up = me->mode == RCSS_BEFORE_KICK_OFF || me->mode == RCSS_AFTER_GOAL;
    if (lining_up && ss_distance(me->position, start) > 2)
        return rcss_move(client, start.x, start.y);
    if (me->ball_age > 3)
        return rcss_turn(client, 50); /* Look for it. */
    if (me->ball_kickable) {
        double power = ss_distance(me->position, goal) < 25 ? 100 : 40;
        return rcss_kick(client, power, rcss_angle_to(me->position, me->body_direction, goal));
    }
    if (fabs(me->ball_direction) > 10)
        return rcss_turn(client, me->ball_direction);
    /* Whoever takes a restart may not touch the ball again, so leave those to the referee. */
    if (me->mode != RCSS_PLAY_ON)
        return RCSS_OK;
    return rcss_dash(client, me->body->stamina > 3000 ? 100 : 40, 0);
}

static void print_calls(const rcss_message *message, void *context)
{
    (void)context;
    if (message->hear && message->hear->speaker == RCSS_REFEREE)
        printf("%d: %s\n", message->time, message->hear->text);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    rcss_client *client = rcss_open(argc > 2 ? argv[2] : "localhost",
                                    argc > 3 ? (int)strtol(argv[3], NULL, 10) : RCSS_PORT);
    if (!client)
        return EXIT_FAILURE;
    rcss_on_message(client, print_calls, NULL);
    const rcss_state *me = rcss_state_of(client);

    rcss_status status = rcss_init(client, argc > 1 ? argv[1] : "MyTeam", 19, false);
    while (status == RCSS_OK && me->mode != RCSS_TIME_OVER) {
        status = rcss_next_cycle(client);
        if (status == RCSS_OK)
            status = act(client, me);
    }
    if (status == RCSS_OK)
        printf("Final score %d:%d\n", me->our_goals, me->their_goals);
    else
        fprintf(stderr, "player: %s\n", rcss_error(client));
    rcss_close(client);
    return status == RCSS_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
