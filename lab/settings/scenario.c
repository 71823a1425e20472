#include "settings/scenario.h"

#include <string.h>

#include "core/numeric.h"
#include "os/resources.h"
#include "settings/ini_file.h"
#include "settings/names.h"
#include "text/text.h"

const char *const built_in_scenarios[BUILT_IN_SCENARIOS] = {
    "open-goal",        "moving-ball",      "wall-ball",        "with-keeper",
    "penalty",          "keeper-saves",     "kick-off-attack",  "kick-off-defend",
    "goal-kick-attack", "goal-kick-defend", "penalty-attack",   "penalty-defend",
    "free-ball-attack", "free-ball-defend", "shoot-out-attack", "shoot-out-defend",
    "blocked-post",     "blocked-wall",     "wall-push"};
static const char *const sections[] = {"home0",       "home1",       "home2",       "home3",
                                       "home4",       "away0",       "away1",       "away2",
                                       "away3",       "away4",       "ball",        "scenario",
                                       "home_keeper", "home_kicker", "away_keeper", "away_kicker"};
static const char *const quantities[] = {"x", "y", "heading", "speed", "turn", "slip_x", "slip_y"};
static const char *const successes[] = {"goal", "save"};
static const char *const takers[] = {"away", "home"};

/* No recording of play goes past these. */
static const double recorded_limits[QUANTITIES] = {
    SS_FIELD_X + 25, SS_FIELD_Y + 15, 720, 50, 720, 50, 50};

enum {
    USUAL_CYCLES = 300,
    MOST_CYCLES = 100000,
    MOST_CYCLES_A_SECOND = 66,
    MOST_SECONDS = 1500,
    MOST_GOALS = 999,
    SETTINGS_SECTION = SCENARIO_BODIES,
    FIRST_ROLE_SECTION
};

static bool parse_range(const char *text, range *out, error *problem)
{
    const char *dots = strstr(text, "..");
    int length = dots ? (int)(dots - text) : (int)strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    SCOPED_TEXT first = format_text("%.*s", length, text);
    return parse_number(first, &out->low, problem) &&
           parse_number(dots ? dots + 2 : first, &out->high, problem) &&
           (out->low <= out->high || FAIL(problem, "the range %s runs backwards", text));
}

static bool set_quantity(start_spec *body, bool is_ball, const ini_entry *entry, error *problem)
{
    for (int which = 0; which < QUANTITIES; which++) {
        if (is_key(entry, quantities[which])) {
            body->lines[which] = entry->line;
            return parse_range(entry->value, &body->ranges[which], problem) ||
                   add_context(problem, "%s", entry->key);
        }
    }
    if (is_ball || !is_key(entry, "moves"))
        return refuse_key(entry, problem);
    body->frozen = !ini_truth(entry, problem);
    return !failed(problem);
}

static void parse_score(const char *text, int goals[2], error *problem)
{
    char *end;
    long home = strtol(text, &end, 10);
    const char *mark = end + strspn(end, " ");
    bool marked = end > text && (*mark == ':' || *mark == '-');
    int64_t away = 0;
    if (!marked || home < 0 || home > MOST_GOALS ||
        !parse_integer(mark + 1 + strspn(mark + 1, " "), 0, MOST_GOALS, &away, problem))
        set_error(problem, "score must be the goals of home and away, as in 0:1");
    goals[0] = (int)home;
    goals[1] = (int)away;
}

static bool set_setting(scenario *drill, const ini_entry *entry, error *problem)
{
    static const char *const events[] = {"7", "8", "penalty_contest", "breakthrough_contest"};
    if (is_key(entry, "version"))
        check_ini_version(entry->value, SCENARIO_VERSION, problem);
    else if (is_key(entry, "cycles"))
        drill->cycles = ini_whole(entry, 1, MOST_CYCLES, problem);
    else if (is_key(entry, "success"))
        drill->success = (success)ini_choice(entry, successes, COUNT_OF(successes), problem);
    else if (is_key(entry, "opponent"))
        snprintf(drill->opponent, sizeof drill->opponent, "%s", entry->value);
    else if (is_key(entry, "restart"))
        drill->restart.kind =
            (ss_restart_kind)ini_choice(entry, restart_names, RESTART_KINDS, problem);
    else if (is_key(entry, "taker"))
        drill->restart.ours = ini_choice(entry, takers, COUNT_OF(takers), problem);
    else if (is_key(entry, "fouls"))
        drill->ignores_fouls = !ini_truth(entry, problem);
    else if (is_key(entry, "place"))
        drill->placed = ini_truth(entry, problem);
    else if (is_key(entry, "event"))
        drill->side_event = 7 + ini_choice(entry, events, COUNT_OF(events), problem) % 2;
    else if (is_key(entry, "rules"))
        drill->rules = (ss_rules)ini_choice(entry, rules_names, RULE_SETS, problem);
    else if (is_key(entry, "recorded"))
        drill->recorded = ini_truth(entry, problem);
    else if (is_key(entry, "vary"))
        drill->varies = ini_truth(entry, problem);
    else if (is_key(entry, "score"))
        parse_score(entry->value, drill->goals, problem);
    else if (is_key(entry, "period"))
        drill->period = (ss_period)ini_choice(entry, period_names, SS_SHOOT_OUT_PERIOD, problem);
    else if (is_key(entry, "clock"))
        drill->seconds_left = ini_number(entry, 0.1, MOST_SECONDS, problem);
    else
        refuse_key(entry, problem);
    drill->has_restart |= same_text(entry->key, "restart");
    drill->has_rules |= same_text(entry->key, "rules");
    return !failed(problem);
}

static bool set_entry(const ini_entry *entry, void *context, error *problem)
{
    scenario *drill = context;
    int section = find_name(*entry->section ? entry->section : "scenario", sections,
                            COUNT_OF(sections), "section", problem);
    if (section < 0)
        return false;
    if (section == SETTINGS_SECTION)
        return !entry->key || set_setting(drill, entry, problem);
    int slot = section;
    if (section >= FIRST_ROLE_SECTION) {
        int role = section - FIRST_ROLE_SECTION;
        slot = role / 2 * SS_TEAM_SIZE + (role % 2 ? KICKER_SLOT : KEEPER_SLOT);
        drill->by_role[role / 2] = true;
    }
    start_spec *body = &drill->bodies[slot];
    if (entry->key)
        return set_quantity(body, slot == SCENARIO_BALL, entry, problem);
    if (body->present && body->section != sections[section])
        return FAIL(problem, "[%s] and [%s] on line %d are the same robot", sections[section],
                    body->section, body->line);
    if (body->present)
        return FAIL(problem, "[%s] is already on line %d", body->section, body->line);
    *body = (start_spec){.present = true, .section = sections[section], .line = entry->line};
    return true;
}

static bool check_body(const scenario *drill, int slot, error *problem)
{
    const start_spec *body = &drill->bodies[slot];
    bool is_ball = slot == SCENARIO_BALL;
    double size = is_ball ? 2 : 3.5;
    const double usual[QUANTITIES] = {
        SS_FIELD_X + 15 - size, SS_FIELD_Y - size, 720, is_ball ? 12 : 6, 90, 12, 12};
    const double *limits = drill->recorded ? recorded_limits : usual;
    for (int i = 0; i < QUANTITIES; i++) {
        bool picks_spot = is_ball && i == AT_Y && drill->restart.kind == SS_FREE_BALL;
        if (drill->placed && body->lines[i] && !picks_spot)
            return FAIL(problem, "%d: %s has no effect, since the teams place themselves",
                        body->lines[i], quantities[i]);
        if (body->ranges[i].low < -limits[i] || body->ranges[i].high > limits[i])
            return FAIL(problem, "%d: this %s is impossible: it must be within -%g..%g",
                        body->lines[i], quantities[i], limits[i], limits[i]);
    }
    return true;
}

static bool any_present(const start_spec *first, int count)
{
    while (count > 0 && !first[count - 1].present)
        count--;
    return count > 0;
}

/* Unless the file names some robots all take part, and a free ball is on either side. */
static void fill_restart(scenario *drill)
{
    bool everyone = !any_present(drill->bodies, SS_ROBOTS);
    for (int i = 0; i < SS_ROBOTS; i++)
        drill->bodies[i].present |= everyone;
    start_spec *ball = &drill->bodies[SCENARIO_BALL];
    ball->present = true;
    if (!ball->lines[AT_Y])
        ball->ranges[AT_Y] = (range){-1, 1};
}

static bool read_scenario(scenario *drill, const char *path, error *problem)
{
    if (!read_ini(path, set_entry, drill, problem))
        return false;
    for (int slot = 0; slot < SCENARIO_BODIES; slot++)
        if (!check_body(drill, slot, problem))
            return FAIL(problem, "%s:%s", path, problem->text);
    if (drill->cycles == 0)
        drill->cycles = drill->seconds_left > 0
                            ? (int)(drill->seconds_left * MOST_CYCLES_A_SECOND) + 1
                            : USUAL_CYCLES;
    if (drill->placed)
        fill_restart(drill);
    if (!drill->bodies[SCENARIO_BALL].present || !any_present(drill->bodies, SS_TEAM_SIZE))
        return FAIL(problem, "%s: a scenario needs a [ball] and at least one of [home0] to [home4]",
                    path);
    if (drill->restart.kind == SS_SHOOT_OUT &&
        (drill->period != SS_FIRST_HALF || drill->seconds_left > 0))
        return FAIL(problem, "%s: a shoot_out has no period and no clock", path);
    if (drill->restart.kind == SS_SHOOT_OUT && !drill->placed)
        return FAIL(problem, "%s: a shoot_out needs 'place = yes'", path);

    ss_random random = ss_random_start(0, 0);
    ss_world world;
    return scenario_draw(drill, &random, &world, problem) ||
           FAIL(problem, "%s:%s", path, problem->text);
}

bool scenario_load(scenario *drill, const char *name, error *problem)
{
    *drill = (scenario){.opponent = "paper", .restart = {SS_FREE_BALL, false, {0, 0}}};
    snprintf(drill->name, sizeof drill->name, "%s", name);
    if (strpbrk(name, "./\\") || is_file(name))
        return read_scenario(drill, name, problem);
    int index = find_name(name, built_in_scenarios, BUILT_IN_SCENARIOS, "scenario", problem);
    SCOPED_TEXT path =
        index < 0 ? NULL : resource_path("scenarios/%s.ini", built_in_scenarios[index]);
    return path && read_scenario(drill, path, problem);
}

path_list scenario_files(const char *name)
{
    bool built_in = find_name(name, built_in_scenarios, BUILT_IN_SCENARIOS, "", &(error){0}) >= 0;
    path_list files = {0};
    if (built_in || !is_folder(name)) {
        APPEND(files.paths, files.count, format_text("%s", name));
        return files;
    }
    files = list_folder(name, "", ".ini");
    SCOPED(path_list) folders = files.count ? (path_list){0} : list_folder(name, "", "");
    for (int i = 0; i < folders.count; i++) {
        SCOPED(path_list) inner = list_folder(folders.paths[i], "", ".ini");
        for (int j = 0; j < inner.count && *file_name(folders.paths[i]) != '.'; j++)
            APPEND(files.paths, files.count, format_text("%s", inner.paths[j]));
    }
    return files;
}

bool scenario_set_load(scenario_set *set, const char *name, error *problem)
{
    SCOPED(path_list) files = scenario_files(name);
    *set = (scenario_set){.name = name};
    if (files.count == 0 || files.count > MOST_SCENARIOS)
        return FAIL(problem, "%s: a folder of scenarios must hold 1 to %d .ini files", name,
                    MOST_SCENARIOS);
    set->items = allocate((size_t)files.count, sizeof *set->items);
    while (set->count < files.count &&
           scenario_load(&set->items[set->count], files.paths[set->count], problem))
        set->count++;
    return !failed(problem);
}

void scenario_set_free(scenario_set *set)
{
    free(set->items);
}

bool scenario_is_opposed(const scenario *drill)
{
    bool opposed = false;
    for (int i = SS_TEAM_SIZE; i < SS_ROBOTS; i++)
        opposed |= drill->bodies[i].present && !drill->bodies[i].frozen;
    return opposed;
}

/* `along` is the part of the velocity that is no slip. */
static void write_body(FILE *out, int slot, const ss_robot *body, double along)
{
    ss_vec slip = ss_sub(body->velocity, ss_scale(ss_direction(body->heading), along));
    const double values[QUANTITIES] = {body->position.x,
                                       body->position.y,
                                       ss_wrap(body->heading) / DEGREE,
                                       along,
                                       body->turn_rate / DEGREE,
                                       slip.x,
                                       slip.y};
    fprintf(out, "\n[%s]\n", sections[slot]);
    for (int i = 0; i < QUANTITIES; i++) {
        double value = finite_number(values[i]) ? limit(values[i], recorded_limits[i]) : 0;
        if (i <= HEADING || fabs(value) >= 0.0005)
            fprintf(out, "%s = %.3f\n", quantities[i], value);
    }
}

void scenario_write(FILE *out, const scenario *settings, const ss_world *world)
{
    fprintf(out,
            "[scenario]\nversion = %d\ncycles = %d\nsuccess = %s\nopponent = %s\nrecorded = "
            "yes\nvary = yes\n",
            SCENARIO_VERSION, settings->cycles, successes[settings->success], settings->opponent);
    if (settings->has_rules)
        fprintf(out, "rules = %s\n", rules_names[settings->rules]);
    const ss_restart *restart = &settings->restart;
    if (settings->has_restart)
        fprintf(out, "restart = %s\ntaker = %s\n", restart_names[restart->kind],
                takers[restart->ours]);
    const ss_ball *ball = &world->ball;
    write_body(out, SCENARIO_BALL,
               &(ss_robot){ball->position, ss_angle(ball->roll), ball->velocity, ball->spin},
               ss_length(ball->roll));
    for (int i = 0; i < SS_ROBOTS; i++) {
        const ss_robot *robot = &world->robots[i];
        if (ss_on_field(robot->position))
            write_body(out, i, robot, ss_dot(robot->velocity, ss_direction(robot->heading)));
    }
}
