#include "recordings/v5_tick.h"

#include "core/restart.h"
#include "physics/wheels.h"
#include "settings/json_fields.h"
#include "text/text.h"

#define TICKS_PER_SECOND 66.0
#define LARGEST_NUMBER 1e9

static const char *const results[] = {
    "NormalMatch", "NextPhase",        "GameOver",         "PlaceKick",       "GoalKick",
    "PenaltyKick", "FreeKickRightTop", "FreeKickRightBot", "FreeKickLeftTop", "FreeKickLeftBot"};
enum {
    PLACE_KICK = 3,
    FIRST_FREE_KICK = 6
};
static const char *const sides[] = {"Nobody", "Yellow", "Blue"};

/* The host's numbers are floats. It writes those that are not finite as words, which give NaN. */
static double number_in(const json_t *object, const char *key, error *problem)
{
    const json_t *field = field_in_any_case(object, key);
    const char *word = json_string_value(field);
    if (word && (ends_with(word, "NaN") || ends_with(word, "Infinity")))
        return NAN;
    if (!json_is_number(field) && !failed(problem))
        set_error(problem, "'%s' %s", key, field ? "must be a number" : "is missing");
    double value = json_number_value(field);
    return fabs(value) < LARGEST_NUMBER ? (float)value : NAN;
}

static int count_in(const json_t *object, const char *key, int most, error *problem)
{
    double value = number_in(object, key, problem);
    if (!(value >= 0 && value <= most && value == floor(value)) && !failed(problem))
        set_error(problem, "'%s' must be a whole number from 0 to %d", key, most);
    return failed(problem) ? 0 : (int)value;
}

static int choice_in(const json_t *object, const char *key, const char *const *names, int count,
                     error *problem)
{
    const char *word = json_string_value(field_in_any_case(object, key));
    if (!word && !failed(problem))
        set_error(problem, "'%s' is missing", key);
    return failed(problem) ? 0 : (int)greater(0, find_name(word, names, count, key, problem));
}

static ss_vec vector_in(const json_t *object, const char *key, error *problem)
{
    if (failed(problem))
        return ss_xy(0, 0);
    const json_t *vector = field_in_any_case(object, key);
    double x = number_in(vector, "x", problem);
    double y = number_in(vector, "y", problem);
    if (failed(problem))
        set_error(problem, "%s: %s", key, problem->text);
    return ss_xy(x, y);
}

/* A body that the host has lost is put far off the field. */
static ss_robot read_body(const json_t *body, bool turns, error *problem)
{
    ss_robot motion = {vector_in(body, "pos", problem)};
    motion.velocity = ss_scale(vector_in(body, "linearVelocity", problem), 1 / TICKS_PER_SECOND);
    double degrees = turns ? number_in(body, "rotation", problem) : 0;
    motion.heading = ss_wrap(degrees * DEGREE);
    /* Unity's turns are clockwise. */
    motion.turn_rate = turns ? -number_in(body, "angularVelocity", problem) / TICKS_PER_SECOND : 0;
    double sum = ss_dot(motion.position, motion.velocity) + degrees + motion.turn_rate;
    return finite_number(sum) ? motion : (ss_robot){{0, 1000}};
}

static void read_team(const json_t *info, colour side, v5_tick *tick, error *problem)
{
    const char *key = side == BLUE ? "BlueRobots" : "YellowRobots";
    const json_t *robots = field_in_any_case(info, key);
    if (json_array_size(robots) != SS_TEAM_SIZE && !failed(problem))
        set_error(problem, "'%s' must be a list of five robots", key);
    for (int i = 0; i < SS_TEAM_SIZE && !failed(problem); i++) {
        const json_t *robot = json_array_get(robots, (size_t)i);
        const json_t *wheel = field_in_any_case(robot, "wheel");
        int index = (int)side * SS_TEAM_SIZE + i;
        tick->world.robots[index] = read_body(robot, true, problem);
        double left = number_in(wheel, "left", problem);
        tick->last_wheels[index] =
            legal_wheels((ss_wheels){left, number_in(wheel, "right", problem)});
        if (failed(problem))
            set_error(problem, "%s %d: %s", key, i, problem->text);
    }
}

static void read_ruling(const json_t *info, v5_tick *tick, error *problem)
{
    static const ss_restart_kind kinds[] = {SS_KICK_OFF, SS_GOAL_KICK, SS_PENALTY};
    const json_t *judge = field_in_any_case(field_in_any_case(info, "Referee"), "savedJudge");
    int result = choice_in(judge, "ResultType", results, COUNT_OF(results), problem);
    bool yellows = choice_in(judge, "Actor", sides, COUNT_OF(sides), problem) == 1;
    tick->ruled = result >= PLACE_KICK;
    if (result >= FIRST_FREE_KICK) {
        int quarter = result - FIRST_FREE_KICK;
        tick->restart = make_restart(SS_FREE_BALL, quarter >= 2, quarter % 2 ? -1 : 1);
    } else if (tick->ruled) {
        bool shoot_out = tick->period == SS_SHOOT_OUT_PERIOD;
        tick->restart =
            make_restart(shoot_out ? SS_SHOOT_OUT : kinds[result - PLACE_KICK], yellows, 0);
    }
}

static void take_first_colours(v5_tick *tick)
{
    v5_tick shown = *tick;
    tick->world = ss_turned_world(&shown.world);
    tick->restart = turned_restart(shown.restart);
    for (colour side = YELLOW; side <= BLUE; side++)
        tick->goals[side] = shown.goals[other_side(side)];
    for (int i = 0; i < SS_ROBOTS; i++)
        tick->last_wheels[i] = shown.last_wheels[(i + SS_TEAM_SIZE) % SS_ROBOTS];
}

static bool read_tick(const json_t *info, v5_tick *tick, error *problem)
{
    *tick = (v5_tick){0};
    ss_robot ball = read_body(field_in_any_case(info, "Ball"), false, problem);
    if (failed(problem))
        return FAIL(problem, "Ball: %s", problem->text);
    tick->world.ball = (ss_ball){ball.position, ball.velocity, ball.velocity, 0};
    read_team(info, BLUE, tick, problem);
    read_team(info, YELLOW, tick, problem);
    tick->period = (ss_period)count_in(info, "MatchPhase", SS_SHOOT_OUT_PERIOD, problem);
    tick->age = count_in(info, "TickPhase", 1 << 24, problem);
    const json_t *score = field_in_any_case(info, "Score");
    tick->goals[BLUE] = count_in(score, "BlueScore", INT16_MAX, problem);
    tick->goals[YELLOW] = count_in(score, "YellowScore", INT16_MAX, problem);
    read_ruling(info, tick, problem);
    if (tick->period != SS_FIRST_HALF)
        take_first_colours(tick);
    return !failed(problem);
}

/* Null entries, and those of the host's other types, hold no tick of play. */
static bool holds_play(const json_t *entry, error *problem)
{
    static const char *const types[] = {"InPlaying", "AutoPlacement", "NewMatch", "NewRound"};
    const char *type = json_string_value(field_in_any_case(entry, "type"));
    const json_t *info = field_in_any_case(entry, "matchInfo");
    if (json_is_null(entry) || json_is_null(info) ||
        (type && find_name(type, types, COUNT_OF(types), "type", problem) != 0))
        return false;
    return info || FAIL(problem, "'matchInfo' is missing");
}

bool next_v5_tick(json_list *entries, v5_tick *tick, error *problem)
{
    bool found = false;
    for (json_t *entry; !found && (entry = json_list_next(entries, problem));) {
        found = holds_play(entry, problem) &&
                read_tick(field_in_any_case(entry, "matchInfo"), tick, problem);
        json_decref(entry);
        if (failed(problem))
            return FAIL(problem, "line %ld, entry %ld: %s", entries->line, entries->count,
                        problem->text);
    }
    return found;
}
