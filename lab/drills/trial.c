#include "drills/trial.h"

#include <string.h>

#include "core/restart.h"
#include "game/state.h"
#include "game/touch.h"
#include "settings/names.h"

bool trial_draw(trial *next, const scenario *drill, uint64_t seed, uint64_t index, error *problem)
{
    ss_random random = ss_random_start(seed, index);
    *next = (trial){drill, (int)(index % INT32_MAX), index % 2 ? BLUE : YELLOW, .shot_cycle = -1};
    if (!scenario_draw(drill, &random, &next->start, problem))
        return FAIL(problem, "%s:%s", drill->name, problem->text);
    next->game_seed = ss_random_bits(&random);
    next->team_seeds[YELLOW] = ss_random_bits(&random);
    next->team_seeds[BLUE] = ss_random_bits(&random);
    for (int i = 0; i < SS_ROBOTS; i++)
        next->frozen |= (unsigned)drill->bodies[i].frozen << i;
    return true;
}

/* `seen` is in the team's frame. */
static bool ask_to_place(player *team, ss_restart restart, bool second, const frame *seen,
                         ss_formation *formation)
{
    ss_placement asked = {restart, second};
    memcpy(asked.opponents, &seen->robots[SS_TEAM_SIZE], sizeof asked.opponents);
    return player_place(team, 0, &asked, SS_BY_ORDER, seen, formation);
}

bool ask_formation(player *team, const ss_restart *restart, ss_formation *given)
{
    ss_restart theirs = turned_restart(*restart);
    ss_formation opposed = ss_default_formation(&theirs);
    *given = ss_default_formation(restart);
    frame seen = {.ball = restart->ball};
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        seen.robots[i] = given->robots[i];
        seen.robots[SS_TEAM_SIZE + i] = turned_pose(opposed.robots[i]);
    }
    return ask_to_place(team, *restart, restart->ours == is_penalty(restart->kind), &seen, given);
}

/* Changes *robot to the one that the team puts nearest to the ball at its own restart, or to its
 * goal at the other's. */
static bool find_nearest(player *team, ss_restart_kind kind, bool ours, int *robot)
{
    ss_restart restart = make_restart(kind, ours, 0);
    ss_vec point = ours ? restart.ball : ss_xy(-SS_FIELD_X, 0);
    ss_formation given;
    if (!ask_formation(team, &restart, &given))
        return false;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        if (ss_distance(given.robots[i].position, point) <
            ss_distance(given.robots[*robot].position, point))
            *robot = i;
    return true;
}

bool ask_roles(player *team, team_roles *roles)
{
    *roles = (team_roles){KEEPER_SLOT, KICKER_SLOT, KICKER_SLOT};
    return player_period(team, SS_FIRST_HALF) &&
           find_nearest(team, SS_KICK_OFF, true, &roles->kicker) &&
           find_nearest(team, SS_PENALTY, false, &roles->keeper) &&
           find_nearest(team, SS_PENALTY, true, &roles->penalty_taker);
}

static void swap_robots(trial *next, int one, int other)
{
    ss_robot held = next->start.robots[one];
    next->start.robots[one] = next->start.robots[other];
    next->start.robots[other] = held;
    if ((next->frozen >> one ^ next->frozen >> other) & 1)
        next->frozen ^= 1U << one | 1U << other;
}

void trial_cast(trial *next, colour side, team_roles roles)
{
    if (!next->drill->by_role[side])
        return;
    int first = (int)side * SS_TEAM_SIZE;
    bool has_keeper = next->drill->bodies[first + KEEPER_SLOT].present;
    int kicker_at = KICKER_SLOT;
    if (has_keeper) {
        swap_robots(next, first + KEEPER_SLOT, first + roles.keeper);
        kicker_at = roles.keeper == KICKER_SLOT ? KEEPER_SLOT : KICKER_SLOT;
    }
    /* Some teams let their keeper take penalties. It cannot do both in one trial. */
    int kicker = is_penalty(next->drill->restart.kind) ? roles.penalty_taker : roles.kicker;
    if (!has_keeper || kicker != roles.keeper)
        swap_robots(next, first + kicker_at, first + kicker);
}

/* A goal is not as deep under all rules. */
static void keep_in_goal(ss_vec *position, double size, const ss_physics *physics)
{
    if (ss_on_field(*position))
        position->x = limit(position->x, SS_FIELD_X + physics->goal_depth - size);
}

static int cycles_of(const scenario *drill, ss_rules rules)
{
    return (int)(drill->seconds_left * ss_physics_of(rules)->cycles_per_second + 0.5);
}

/* A foul ends a trial, or barging the keeper would count as skill. A still ball does not.
 * A module that is told blue sees the field turned, so the two ends are swapped to match. */
static void start_game(const trial *next, hosted_game *host, ss_game_settings game,
                       const ss_restart *restart)
{
    game.seed = next->game_seed;
    game.half_cycles = next->drill->cycles + 1;
    game.ends_changed = next->side == BLUE;
    game.waived = next->drill->ignores_fouls ? ~(1U << SS_GOAL) : 1U << SS_STALEMATE;
    ss_world start = next->start;
    keep_in_goal(&start.ball.position, 2, ss_physics_of(game.rules));
    for (int i = 0; i < SS_ROBOTS; i++)
        keep_in_goal(&start.robots[i].position, 3.5, ss_physics_of(game.rules));
    ss_game_start_from(host->game, &game, &start, &next->drill->restart);
    ss_score *score = &host->game->score;
    memcpy(score->goals, next->drill->goals, sizeof score->goals);
    score->period = next->drill->period;
    score->cycles_left =
        next->drill->seconds_left > 0 ? cycles_of(next->drill, game.rules) + 1 : score->cycles_left;
    host->tells_score = true;
    if (next->drill->placed)
        ss_game_restart(host->game, restart);
    hosted_begin(host);
    host->game->event_count = 0; /* Or the host would announce a shoot-out once more. */
}

static bool start_player(player *team, const trial *next, colour side, const hosted_game *host)
{
    const scenario *drill = next->drill;
    player_setup setup = {side == YELLOW ? next->side : other_side(next->side),
                          host->game->settings.rules, next->team_seeds[side], host->wants_drawing};
    if (!player_start(team, &setup))
        return false;
    if (drill->side_event)
        return player_side_event(team, (side_event)drill->side_event);
    return player_period(team, host->game->score.period);
}

/* A team learns of a restart by being asked to place. Here the scenario overrules its answer. */
static bool tell_restart(player *team, const trial *next, colour side, ss_restart restart,
                         ss_rules rules)
{
    frame seen = ss_frame_of(&next->start);
    if (side == BLUE) {
        seen = ss_turned_frame(&seen);
        restart = turned_restart(restart);
    }
    return ask_to_place(team, restart, !places_first(rules, &restart), &seen, &(ss_formation){0});
}

bool trial_start(const trial *next, hosted_game *host, ss_game_settings game)
{
    const scenario *drill = next->drill;
    ss_restart restart =
        make_restart(drill->restart.kind, drill->restart.ours, next->start.ball.position.y);
    start_game(next, host, game, &restart);
    for (colour side = YELLOW; side <= BLUE; side++) {
        player *team = host->players[side];
        if (team && !(start_player(team, next, side, host) &&
                      (drill->placed || tell_restart(team, next, side, restart, game.rules))))
            return false;
    }
    return true;
}

static bool goes_on(const trial *current, const hosted_game *host)
{
    ss_need need = ss_game_need(host->game);
    bool time_is_up = current->drill->seconds_left > 0 &&
                      current->cycles >= cycles_of(current->drill, host->game->settings.rules);
    return current->cycles < current->drill->cycles && !time_is_up &&
           (need == SS_NEED_WHEELS || (need == SS_NEED_PLACEMENT && current->cycles == 0));
}

void trial_hold_frozen(const trial *current, hosted_game *host)
{
    for (int i = 0; i < SS_ROBOTS; i++)
        if (current->frozen >> i & 1)
            host->now.wheels[i] = (ss_wheels){0, 0};
}

static bool is_shot(const ss_world *world)
{
    if (!ss_heads_into_goal(world->ball.position, world->ball.velocity, SS_FIELD_X))
        return false;
    frame poses = ss_frame_of(world);
    int robot = ss_robot_on_ball(&poses);
    return robot != SS_NO_ROBOT && robot < SS_TEAM_SIZE;
}

bool trial_play(trial *current, hosted_game *host, void show(void *, const trial *, const record *),
                void *context)
{
    while (goes_on(current, host)) {
        if (!hosted_next(host))
            return false;
        if (host->detail.whistled) /* At the very placement. */
            break;
        trial_hold_frozen(current, host);
        if (show)
            show(context, current, &host->now);
        hosted_step(host);
        if (current->shot_cycle < 0 && is_shot(ss_game_world(host->game)))
            current->shot_cycle = current->cycles;
        current->cycles++;
    }
    trial_judge(current, host);
    return true;
}

static bool is_ruling(const ss_event *event)
{
    if (event->kind == SS_EVENT_GOAL) /* One that is given for a foul does not count. */
        return event->reason == SS_GOAL || event->reason == SS_OWN_GOAL;
    return event->kind == SS_EVENT_FOUL || event->kind == SS_EVENT_STOPPAGE ||
           event->kind == SS_EVENT_KICK_SCORED || event->kind == SS_EVENT_KICK_MISSED;
}

void trial_judge(trial *done, const hosted_game *host)
{
    const event_list *events = &host->detail.events;
    ss_event last = {.kind = SS_EVENT_END, .cycle = done->cycles, .robot = SS_NO_ROBOT};
    for (int i = 0; i < events->count; i++)
        if (is_ruling(&events->items[i]))
            last = events->items[i];
    bool went_in = last.kind == SS_EVENT_GOAL || last.kind == SS_EVENT_KICK_SCORED;
    bool gave_penalty =
        last.kind == SS_EVENT_FOUL && last.reason == SS_DEFENDER_CROWDING && last.side == YELLOW;
    done->ruling = last;
    done->scored = went_in && last.side == YELLOW;
    done->conceded = went_in && last.side == BLUE;
    done->success =
        done->drill->success == SUCCESS_GOAL ? done->scored : !done->conceded && !gave_penalty;
    if (done->scored && done->shot_cycle < 0)
        done->shot_cycle = done->cycles;
}

verdict_text describe_ruling(const ss_event *event)
{
    verdict_text said = {"the time ran out"};
    SCOPED_TEXT robot = format_text("%s robot %d", event->robot < SS_TEAM_SIZE ? "home" : "away",
                                    event->robot % SS_TEAM_SIZE);
    const char *scorer = event->side == YELLOW ? "home" : "away";
    if (event->reason == SS_BYSTANDER_MOVED)
        snprintf(said.text, sizeof said.text,
                 "%s moved in the shoot-out, where only kicker and keeper may", robot);
    else if (event->reason == SS_OWN_GOAL || event->kind == SS_EVENT_FOUL)
        snprintf(said.text, sizeof said.text, "%s by %s", reason_names[event->reason], robot);
    else if (event->kind == SS_EVENT_GOAL || event->kind == SS_EVENT_KICK_SCORED)
        snprintf(said.text, sizeof said.text, "the %s team scored", scorer);
    else if (event->kind == SS_EVENT_KICK_MISSED)
        snprintf(said.text, sizeof said.text, "the kick ended without a goal");
    else if (event->kind == SS_EVENT_STOPPAGE)
        snprintf(said.text, sizeof said.text, "%s", reason_names[event->reason]);
    for (char *at = said.text; (at = strchr(at, '_'));)
        *at = ' ';
    return said;
}
