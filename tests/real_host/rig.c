/* Sets up a one-against-keeper drill on the real host, where a program cannot place robots.
 *
 * After each restart it drives one robot to the pose in start.txt ("robot x y degrees", in the
 * team's own frame) and parks the others. Then it gives that robot to a fresh drilled.dll, which
 * sees only the two robots that take part. */
#include <stdlib.h>

#include <simurosot/simurosot.h>

#include "tracer/wrapped.h"

enum {
    SET_UP_CYCLES = 150
};

static inner_module team;
static Environment shown;
static bool playing;
static int age, player;
static ss_pose start;

static void read_start(void)
{
    char text[2 * MAX_PATH];
    snprintf(text, sizeof text, "%sstart.txt", team.folder);
    FILE *file = fopen(text, "r");
    char *rest = file ? fgets(text, sizeof text, file) : NULL;
    if (rest) {
        player = (int)strtol(rest, &rest, 10);
        start.position.x = strtod(rest, &rest);
        start.position.y = strtod(rest, &rest);
        start.heading = strtod(rest, &rest) * SS_PI / 180;
    }
    if (file)
        fclose(file);
}

static void set_up(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE])
{
    (void)context;
    age = view->restart_age;
    if (age == 0)
        read_start();
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        const ss_robot *robot = &view->world.robots[i];
        /* The defenders park at the far end, and the attackers nearer their own goal. */
        double side = i == 1 || i == 3 ? 1 : -1;
        ss_vec bay = {player == 0 ? 40 + 8.0 * i : -100, side * (player == 0 ? 82 : 15.0 * i)};
        ss_vec target = i == player ? start.position : bay;
        if (i == player && ss_distance(robot->position, target) < 2.5)
            wheels[i] = ss_turn_to(view->physics, robot, start.heading);
        else
            wheels[i] =
                ss_drive_to(view->physics, robot,
                            ss_steer_round(robot->position, target, view->world.ball.position, 14));
    }
}

static const ss_team stagehand = {.version = SS_TEAM_VERSION, .name = "rig", .step = set_up};

void Create(Environment *env)
{
    load_wrapped(&team, "drilled.dll");
    ss_classic_create(env, &stagehand);
}

void Strategy(Environment *env)
{
    ss_classic_strategy(env);
    if (playing && age < SET_UP_CYCLES)
        team.destroy(&shown);
    if (!playing && age >= SET_UP_CYCLES)
        team.create(&shown);
    playing = age >= SET_UP_CYCLES;
    if (!playing)
        return;
    void *kept = shown.userData;
    shown = *env;
    shown.userData = kept;
    shown.gameState = FREE_BALL;
    for (int i = 0; i < PLAYERS_PER_SIDE; i++) {
        shown.home[i].pos.y += i == player ? 0 : 300;
        shown.opponent[i].pos.y += i == 4 - player ? 0 : 300;
    }
    team.strategy(&shown);
    env->home[player].velocityLeft = shown.home[player].velocityLeft;
    env->home[player].velocityRight = shown.home[player].velocityRight;
}

void Destroy(Environment *env)
{
    ss_classic_destroy(env);
}
