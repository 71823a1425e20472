#include "formats/scenario.h"

#include <stdlib.h>
#include <string.h>

#include "core/numeric.h"
#include "formats/ini_file.h"
#include "formats/names.h"
#include "os/files.h"
#include "os/resources.h"
#include "os/text.h"

const char *const built_in_scenarios[BUILT_IN_SCENARIOS] = {
    "open-goal", "moving-ball", "wall-ball", "with-keeper", "penalty", "keeper-saves"};
static const char *const sections[] = {"home0", "home1", "home2", "home3", "home4", "away0",
                                       "away1", "away2", "away3", "away4", "ball",  "scenario"};
static const char *const quantities[] = {"x", "y", "heading", "speed", "turn", "moves"};
static const char *const successes[] = {"goal", "save"};
static const char *const answers[] = {"yes", "no"};
static const char *const takers[] = {"away", "home"};

enum {
    MOST_CYCLES = 100000,
    MOST_DRAWS = 2000
};

static bool parse_range(const char *text, range *out, error *problem)
{
    const char *dots = strstr(text, "..");
    int length = dots ? (int)(dots - text) : (int)strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    char *first = format_text("%.*s", length, text);
    bool ok = parse_number(first, &out->low, problem) &&
              parse_number(dots ? dots + 2 : first, &out->high, problem);
    free(first);
    return ok && (out->low <= out->high || FAIL(problem, "the range %s runs backwards", text));
}

static bool set_quantity(start_spec *body, bool is_ball, const ini_entry *entry, error *problem)
{
    int which =
        find_name(entry->key, quantities, is_ball ? TURN : COUNT_OF(quantities), "key", problem);
    if (which < 0)
        return false;
    if (which == QUANTITIES) {
        body->frozen = find_name(entry->value, answers, 2, "answer", problem) == 1;
        return !failed(problem);
    }
    double size = is_ball ? 2 : 3.5;
    const double limits[] = {SS_FIELD_X + 10 - size, SS_FIELD_Y - size, 720, is_ball ? 12 : 6, 90};
    range *values = &body->ranges[which];
    if (!parse_range(entry->value, values, problem))
        return FAIL(problem, "%s: %s", entry->key, problem->text);
    return (values->low >= -limits[which] && values->high <= limits[which]) ||
           FAIL(problem, "%s = %s is impossible: it must be within -%g..%g", entry->key,
                entry->value, limits[which], limits[which]);
}

static bool set_setting(scenario *drill, const ini_entry *entry, error *problem)
{
    enum {
        VERSION,
        CYCLES,
        SUCCESS,
        OPPONENT,
        RESTART,
        TAKER,
        FOULS
    };
    static const char *const keys[] = {"version", "cycles", "success", "opponent",
                                       "restart", "taker",  "fouls"};
    int64_t cycles;
    switch (find_name(entry->key, keys, COUNT_OF(keys), "key", problem)) {
    case VERSION:
        return check_ini_version(entry->value, SCENARIO_VERSION, problem);
    case CYCLES:
        if (parse_integer(entry->value, 1, MOST_CYCLES, &cycles, problem))
            drill->cycles = (int)cycles;
        break;
    case SUCCESS:
        drill->success =
            (success)(find_name(entry->value, successes, 2, "kind of success", problem) > 0);
        break;
    case OPPONENT:
        snprintf(drill->opponent, sizeof drill->opponent, "%s", entry->value);
        break;
    case RESTART:
        drill->restart.kind = (ss_restart_kind)abs(
            find_name(entry->value, restart_names, SS_SHOOT_OUT, "restart", problem));
        break;
    case FOULS:
        drill->ignores_fouls = find_name(entry->value, answers, 2, "answer", problem) == 1;
        break;
    case TAKER:
        drill->restart.ours = find_name(entry->value, takers, 2, "taker", problem) == 1;
        break;
    default:
        break;
    }
    return !failed(problem);
}

static bool set_entry(const ini_entry *entry, void *context, error *problem)
{
    scenario *drill = context;
    int section = find_name(*entry->section ? entry->section : "scenario", sections,
                            COUNT_OF(sections), "section", problem);
    if (section < 0)
        return false;
    if (section == SCENARIO_BODIES)
        return !entry->key || set_setting(drill, entry, problem);
    start_spec *body = &drill->bodies[section];
    if (entry->key)
        return set_quantity(body, section == SCENARIO_BALL, entry, problem);
    if (body->present)
        return FAIL(problem, "[%s] is already on line %d", sections[section], body->line);
    *body = (start_spec){.present = true, .line = entry->line};
    return true;
}

static bool read_scenario(scenario *drill, const char *path, error *problem)
{
    if (!read_ini(path, set_entry, drill, problem))
        return false;
    bool anyone = false;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        anyone |= drill->bodies[i].present;
    if (!drill->bodies[SCENARIO_BALL].present || !anyone)
        return FAIL(problem, "%s: a scenario needs a [ball] and at least one of [home0] to [home4]",
                    path);

    ss_random random = ss_random_start(0, 0);
    ss_world world;
    return scenario_draw(drill, &random, &world, problem) ||
           FAIL(problem, "%s:%s", path, problem->text);
}

bool scenario_load(scenario *drill, const char *name, error *problem)
{
    *drill =
        (scenario){.opponent = "paper", .cycles = 300, .restart = {SS_FREE_BALL, false, {0, 0}}};
    snprintf(drill->name, sizeof drill->name, "%s", name);
    if (strpbrk(name, "./\\") || is_file(name))
        return read_scenario(drill, name, problem);
    int index = find_name(name, built_in_scenarios, BUILT_IN_SCENARIOS, "scenario", problem);
    if (index < 0)
        return false;
    char *path = resource_path("scenarios/%s.ini", built_in_scenarios[index]);
    bool ok = read_scenario(drill, path, problem);
    free(path);
    return ok;
}

static ss_robot draw_body(const start_spec *body, ss_random *random)
{
    double values[QUANTITIES];
    for (int i = 0; i < QUANTITIES; i++)
        values[i] = ss_random_between(random, body->ranges[i].low, body->ranges[i].high);
    double heading = ss_wrap(values[HEADING] * DEGREE);
    return (ss_robot){{values[AT_X], values[AT_Y]},
                      heading,
                      ss_scale(ss_direction(heading), values[SPEED]),
                      values[TURN] * DEGREE};
}

/* The margins let in the slight overlaps of recorded play. Gives what a body is in, or NULL. */
static const char *obstruction(const scenario *drill, const ss_robot *bodies, int index)
{
    double size = index == SCENARIO_BALL ? 2 : 3.5;
    ss_vec at = {fabs(bodies[index].position.x), fabs(bodies[index].position.y)};
    if ((at.x > SS_FIELD_X - size && at.y > SS_GOAL_Y) || at.x + at.y > 189.5 - size)
        return "the wall";
    for (int other = 0; other < index; other++)
        if (drill->bodies[other].present &&
            ss_distance(bodies[index].position, bodies[other].position) < size + 3.5)
            return sections[other];
    return NULL;
}

bool scenario_draw(const scenario *drill, ss_random *random, ss_world *world, error *problem)
{
    ss_robot bodies[SCENARIO_BODIES];
    const char *obstacle = NULL;
    int body = 0;
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
        for (body = 0, obstacle = NULL; body < SCENARIO_BODIES && !obstacle; body++) {
            /* Absent robots wait far outside, at their own end. */
            double end = body < SS_TEAM_SIZE ? -1 : 1;
            bodies[body] =
                (ss_robot){.position = {end * (100 - 10 * (body % SS_TEAM_SIZE)), end * 400}};
            if (drill->bodies[body].present) {
                bodies[body] = draw_body(&drill->bodies[body], random);
                obstacle = obstruction(drill, bodies, body);
            }
        }
        if (!obstacle) {
            const ss_robot *ball = &bodies[SCENARIO_BALL];
            world->ball = (ss_ball){ball->position, ball->velocity, ball->velocity, 0};
            memcpy(world->robots, bodies, sizeof world->robots);
            return true;
        }
    }
    return FAIL(problem, "%d: impossible pose: %s is inside %s", drill->bodies[body - 1].line,
                sections[body - 1], obstacle);
}

void scenario_write(FILE *out, const scenario *settings, const ss_world *world)
{
    fprintf(out, "[scenario]\nversion = %d\ncycles = %d\nsuccess = %s\nopponent = %s\n",
            SCENARIO_VERSION, settings->cycles, successes[settings->success], settings->opponent);
    const ss_ball *ball = &world->ball;
    fprintf(out, "\n[ball]\nx = %.3f\ny = %.3f\nheading = %.2f\nspeed = %.3f\n", ball->position.x,
            ball->position.y, ss_angle(ball->velocity) / DEGREE,
            lesser(12, ss_length(ball->velocity)));
    for (int i = 0; i < SS_ROBOTS; i++) {
        const ss_robot *robot = &world->robots[i];
        if (ss_on_field(robot->position))
            fprintf(out, "\n[%s]\nx = %.3f\ny = %.3f\nheading = %.2f\nspeed = %.3f\nturn = %.2f\n",
                    sections[i], robot->position.x, robot->position.y, robot->heading / DEGREE,
                    limit(ss_dot(robot->velocity, ss_direction(robot->heading)), 6),
                    limit(robot->turn_rate / DEGREE, 90));
    }
}
