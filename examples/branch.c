/* Plays a whole refereed match. At its first penalty it copies the game, and plays each copy on
 * with another aim, to see how many would have scored. */
#include <stdio.h>

#include <simurosot/simurosot.h>

/* A small team: a keeper, and four robots that all go for an arc shot. */
static void play_side(const ss_view *view, double aim_y, ss_wheels *wheels)
{
    const ss_robot *robots = view->world.robots;
    ss_vec ball = view->world.ball.position;
    ss_pose post = {{-106, ss_clamp(ball.y / 4, -15, 15)}, SS_PI / 2};
    wheels[0] = ss_stand_at(view->physics, &robots[0], post);
    for (int i = 1; i < SS_TEAM_SIZE; i++) {
        ss_vec way = ss_arc_direction(robots[i].position, ball, ss_xy(SS_FIELD_X, aim_y));
        wheels[i] = ss_drive_along(view->physics, &robots[i], way, SS_FULL_SPEED);
    }
}

/* Gives the game what it waits for. */
static void advance(ss_game *game, double aim_y)
{
    ss_wheels wheels[SS_ROBOTS] = {{0, 0}};
    if (ss_game_need(game) == SS_NEED_PLACEMENT) {
        ss_game_place(game, NULL);
        return;
    }
    play_side(ss_game_view(game, SS_YELLOW), aim_y, &wheels[0]);
    play_side(ss_game_view(game, SS_BLUE), aim_y, &wheels[SS_TEAM_SIZE]);
    ss_game_step(game, wheels);
}

static const ss_event *find_event(const ss_game *game, ss_event_kind kind)
{
    const ss_event *event;
    for (int i = 0; (event = ss_game_event(game, i)) && event->kind != kind;)
        i++;
    return event;
}

static void try_penalty(const ss_game *game, ss_game *copy, ss_colour taker)
{
    int goals = 0;
    for (int way = 0; way < 100; way++) {
        ss_game_copy(copy, game);
        for (int i = 0; i < 120 && ss_game_need(copy) == SS_NEED_WHEELS; i++)
            advance(copy, 0.6 * way - 30);
        goals += ss_game_score(copy)->goals[taker] > ss_game_score(game)->goals[taker];
    }
    printf("The penalty in cycle %d scores in %d of 100 ways.\n", ss_game_cycle(game), goals);
}

int main(void)
{
    ss_game_settings settings = ss_game_defaults(SS_RULES_MIDDLE);
    ss_game *game = ss_game_new(&settings);
    ss_game *copy = ss_game_new(&settings);
    bool tried = false;
    while (game && copy && ss_game_need(game) != SS_NEED_NOTHING) {
        advance(game, 0);
        const ss_event *restart = find_event(game, SS_EVENT_RESTART);
        if (!tried && restart && restart->restart == SS_PENALTY) {
            try_penalty(game, copy, restart->side);
            tried = true;
        }
    }
    if (tried) {
        const int *goals = ss_game_score(game)->goals;
        printf("Blue %d : %d yellow, after %d cycles.\n", goals[SS_BLUE], goals[SS_YELLOW],
               ss_game_cycle(game));
    }
    ss_game_free(game);
    ss_game_free(copy);
    return !tried;
}
