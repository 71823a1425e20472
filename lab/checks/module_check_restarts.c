/* Every restart and the shoot-out, played from both sides under the real referee. */
#include <string.h>

#include "checks/module_check.h"
#include "game/drag.h"
#include "game/placement.h"
#include "game/state.h"
#include "matches/hosted_game.h"
#include "settings/names.h"

enum {
    FIRST_CYCLES = 2, /* A foul in these comes of the placement alone. */
    KICK_CYCLES = 66
};

typedef struct complaints {
    error placing, dragging, playing;
} complaints;

static const char *closed_part(const ss_restart *restart)
{
    if (restart->kind == SS_FREE_BALL)
        return "is in the ball's quarter";
    if (restart->kind == SS_KICK_OFF)
        return "is in their half or the centre circle";
    return is_penalty(restart->kind) ? "is in the half of the kick" : "is in their half";
}

static void complain(error *list, const ss_restart *restart, int body, const char *what)
{
    char who[24] = "the ball";
    if (body < SS_TEAM_SIZE)
        snprintf(who, sizeof who, "robot %d", body);
    error line;
    set_error(&line, "%s %s: %s %s", restart->ours ? "our" : "their", restart_names[restart->kind],
              who, what);
    if (!strstr(list->text, line.text))
        set_error(list, "%s%s%s", list->text, *list->text ? "; " : "", line.text);
}

static void judge_placing(const placing *turn, ss_rules rules, complaints *found)
{
    const char *const faults[] = {[OFF_THE_FIELD] = "is off the field",
                                  [IN_A_CLOSED_PART] = closed_part(&turn->asked.restart),
                                  [ON_ANOTHER_ROBOT] = "touches another robot",
                                  [ON_THE_BALL] = "covers the ball",
                                  [NOT_ON_ITS_SPOT] = "is not on the spot that the rules give it"};
    ss_random random = ss_random_start(1, 0);
    ss_formation formation = turn->given;
    correction made = ss_correct_formation(rules, &turn->asked, (placing_facts){BLUE, SS_NO_ROBOT},
                                           &random, &formation);
    bool dragged = !ss_rule_book(rules)->places_exactly;
    for (int body = 0; body <= SS_TEAM_SIZE; body++) {
        if (made.moved >> body & 1)
            complain(&found->placing, &turn->asked.restart, body, faults[made.faults[body]]);
        else if (dragged && body < SS_TEAM_SIZE &&
                 spoils_a_drag(body, formation.robots[body].position, turn->asked.second))
            complain(&found->dragging, &turn->asked.restart, body,
                     "is put where another still stands");
    }
}

static void judge_events(const hosted_game *host, const ss_restart *restart, complaints *found)
{
    const event_list *events = &host->detail.events;
    for (const ss_event *event = events->items; event < events->items + events->count; event++) {
        if (event->robot < 0 || event->robot >= SS_TEAM_SIZE)
            continue;
        if (event->reason == SS_BYSTANDER_MOVED)
            complain(&found->playing, restart, event->robot,
                     "moves, and is neither kicker nor keeper");
        else if (event->kind == SS_EVENT_FOUL)
            complain(&found->placing, restart, event->robot,
                     event->reason == SS_DEFENDER_CROWDING
                         ? "crowds our area, which gives a penalty away"
                         : "fouls at once");
    }
}

static void try_restart(hosted_game *host, ss_rules rules, ss_restart restart, complaints *found)
{
    ss_game_settings settings = without_views(ss_game_defaults(rules));
    ss_game_start(host->game, &settings);
    ss_game_restart(host->game, &restart);
    hosted_begin(host);
    int cycles = restart.kind == SS_SHOOT_OUT ? KICK_CYCLES : FIRST_CYCLES;
    for (int t = 0; t < cycles && hosted_next(host); t++) {
        for (int i = 0; i < host->detail.placing_count; i++)
            if (host->detail.placings[i].side == YELLOW)
                judge_placing(&host->detail.placings[i], rules, found);
        judge_events(host, &restart, found);
        hosted_step(host);
        judge_events(host, &restart, found);
        if (host->game->need != SS_NEED_WHEELS)
            break;
    }
}

void check_restarts(player *module, const player_setup *setup, check_report *result)
{
    complaints found = {0};
    hosted_game host = {new_hosted_game(ss_game_defaults(setup->rules)), {module}};
    for (int kind = SS_KICK_OFF; kind <= SS_SHOOT_OUT; kind++)
        for (int i = 0; i < (kind == SS_FREE_BALL ? 4 : 2); i++)
            try_restart(&host, setup->rules,
                        make_restart((ss_restart_kind)kind, i % 2, i < 2 ? 1 : -1), &found);
    ss_game_free(host.game);
    if (has_faulted(&module->incidents))
        return;
    const team_spec *team = module->team;
    bool adapted = setup->rules == SS_RULES_V5 && team->generation == CLASSIC &&
                   (!module->name[0] || is_users_dll(team));
    const char *native =
        "V5DLLAdapter neither lets a classic DLL place its robots nor tells it of a shoot-out. "
        "Enter the native DLL, which a project builds as NAME-v5.dll.";
    const char *advice = "The referee will move or punish these. The manual's page on the rules "
                         "says where they may stand.";
    if (team->generation == NATIVE_V5 && strstr(found.placing.text, "is in their half"))
        advice = "If it defends the left goal, add :color=yellow, and tick V5DLLAdapter's box "
                 "Yellow. Otherwise see the manual's page on the rules.";
    add_finding(result, "placements", failed(&found.placing) ? FAILED : PASSED,
                failed(&found.placing) ? format_text("%s", found.placing.text)
                                       : format_text("legal at every restart under --rules %s",
                                                     rules_names[setup->rules]),
                adapted ? native : advice);
    if (failed(&found.dragging))
        add_finding(result, "drags", WARNED, format_text("%s", found.dragging.text),
                    "The Middle League may then drag the wrong robot, and leave both far from "
                    "their places. Keep 10 cm away from (+-28, +-47), (+-79, +-47) and (+-101, 0), "
                    "where robots wait for their turn.");
    add_finding(result, "shoot_out", failed(&found.playing) ? FAILED : PASSED,
                format_text("%s", failed(&found.playing) ? found.playing.text
                                                         : "no foul in a kick of either side"),
                adapted ? native
                        : "That loses the kick. Give every other robot wheel speeds of exactly 0.");
}
