/* The checks that run the module: on every restart, and on one stretch of play several times. */
#include <string.h>

#include "checks/module_check.h"
#include "core/restart.h"
#include "matches/match.h"
#include "os/system.h"
#include "recordings/recording.h"

#define HOST_CYCLE_SECONDS 0.015

enum {
    CYCLES = 1500
};

typedef struct commands {
    ss_wheels wheels[CYCLES][SS_TEAM_SIZE];
} commands;

typedef struct trial_run {
    const team_spec *team;
    const hosting *hosting;
    ss_rules rules;
    record sample[CYCLES]; /* Two built-in teams playing; the module is shown yellow's view. */
    int length;
    commands first, other;
    double slowest;
} trial_run;

static bool keep_cycle(void *context, record *cycle)
{
    trial_run *run = context;
    run->sample[run->length++] = *cycle;
    return run->length < CYCLES;
}

static bool play_sample(trial_run *run, error *problem)
{
    SCOPED(team_spec) actor = {0};
    if (!team_spec_parse(&actor, "nearest", problem))
        return false;
    const team_spec *teams[2] = {&actor, &actor};
    match_result result;
    return play_match(teams, &(match_settings){ss_game_defaults(run->rules)},
                      &(watcher){keep_cycle, run, false}, &result, problem);
}

static void show_sample(trial_run *run, player *module, commands *out)
{
    for (int t = 0; t < run->length; t++) {
        ss_restart restart;
        restart_of_record(&run->sample[t], &restart);
        double start = seconds_now();
        if (!player_step(module, t, &restart, &run->sample[t].poses, out->wheels[t]))
            return;
        run->slowest = greater(run->slowest, seconds_now() - start);
    }
}

/* The share of commands that differ by more than rounding can explain. */
static double difference(const trial_run *run, double tolerance)
{
    int differing = 0;
    for (int t = 0; t < run->length; t++) {
        for (int i = 0; i < SS_TEAM_SIZE; i++) {
            ss_wheels a = run->first.wheels[t][i];
            ss_wheels b = run->other.wheels[t][i];
            differing += fabs(a.left - b.left) > tolerance || fabs(a.right - b.right) > tolerance;
        }
    }
    return (double)differing / (run->length * SS_TEAM_SIZE);
}

static void check_incidents(const trial_run *run, const incident_log *incidents,
                            check_report *result)
{
    grade wheels = incidents->clamped_outputs ? WARNED : PASSED;
    add_finding(
        result, "wheel_speeds", incidents->invalid_outputs ? FAILED : wheels,
        format_text("%ld not finite, %ld beyond 125", incidents->invalid_outputs,
                    incidents->clamped_outputs),
        "Guard divisions and square roots. Scale both wheels into -125..125: the host clamps "
        "each alone, which bends the path.");
    add_finding(
        result, "slowest_cycle", run->slowest > HOST_CYCLE_SECONDS ? WARNED : PASSED,
        format_text("%.3f ms", 1000 * run->slowest),
        "The host's cycle is 15 ms, and it waits for you: do less work or file output in each.");
    const incident *dialog = &incidents->first[INCIDENT_DIALOG];
    if (dialog->happened)
        add_finding(result, "message_box", FAILED, format_text("%s", dialog->cause),
                    "Remove it: the real host stands still until someone clicks.");
}

static bool survived(player *module, const char *when, check_report *result)
{
    const incident *fault = &module->incidents.first[INCIDENT_FAULT];
    if (fault->happened)
        add_finding(result, "runs", FAILED,
                    format_text("%s, in cycle %d, it %s", when, fault->cycle, fault->cause),
                    module->team->kind == MODULE_TEAM
                        ? "Read nothing in Create, set up all state there, and look for the rest "
                          "with a debugger and 'match --in-process'."
                        : "Add --show-output to see all that it printed.");
    return !fault->happened;
}

static void check_twice(trial_run *run, player *module, const player_setup *place,
                        check_report *result)
{
    show_sample(run, module, &run->first);
    check_restarts(module, place, result);
    if (!survived(module, "in a first match", result))
        return;
    check_incidents(run, &module->incidents, result);
    if (player_start(module, place))
        show_sample(run, module, &run->other);
    if (!survived(module, "in a second match", result))
        return;
    double changed = difference(run, 0);
    add_finding(
        result, "second_match", changed > 0 ? WARNED : PASSED,
        format_text("%.1f%% of commands differ from the first match", 100 * changed),
        "Reset globals and random seeds when a match starts, or restart the host between matches.");
}

static void check_other_colour(trial_run *run, check_report *result, error *problem)
{
    player_setup yellow = {.side = YELLOW, .rules = run->rules, .seed = 1, .poison = true};
    player *module = player_open(run->team, run->hosting, &yellow, problem);
    if (!module)
        return;
    show_sample(run, module, &run->other);
    /* Rounding differs between the colours and can tip a choice, so some differences are allowed.
     */
    double changed = difference(run, 1);
    if (survived(module, "as yellow", result))
        add_finding(
            result, "colours", changed > 0.1 ? WARNED : PASSED,
            format_text("%.1f%% of commands differ between the colours", 100 * changed),
            "If it is written for one colour, enter it only as that, and here add :color=blue "
            "or :color=yellow. Otherwise find the side from where robot 0 starts.");
    player_close(module);
}

static const char *loading_advice(const team_spec *team, const char *cause)
{
    const name_list *imports = &team->module.imports;
    for (int i = 0; team->module.architecture != LINUX_ELF && i < imports->count; i++)
        if (strstr(cause, imports->names[i]) && runtime_advice(imports->names[i]))
            return runtime_advice(imports->names[i]);
    if (strstr(cause, "cannot be loaded"))
        return team->module.architecture == LINUX_ELF
                   ? "Link every library that it uses into the module: libsimurosot.a and -lm, at "
                     "least."
                   : "Link its libraries statically, and do nothing in DllMain that can fail.";
    return "Remove that cause, and check again.";
}

void check_behaviour(const team_spec *team, const hosting *how, const ss_rules *rules,
                     check_report *result)
{
    error problem = {0};
    trial_run *run = allocate(1, sizeof *run);
    run->team = team;
    run->hosting = how;
    run->rules = rules ? *rules : team->generation == NATIVE_V5 ? SS_RULES_V5 : SS_RULES_MIDDLE;
    result->rules = rules_names[run->rules];
    player_setup blue = {.side = BLUE, .rules = run->rules, .seed = 1, .poison = true};
    player *module = play_sample(run, &problem) ? player_open(team, how, &blue, &problem) : NULL;
    if (module)
        check_twice(run, module, &blue, result);
    bool alive = module && !has_faulted(&module->incidents);
    player_close(module);
    if (alive && team->generation == CLASSIC && run->rules != SS_RULES_V5)
        check_other_colour(run, result, &problem);
    if (failed(&problem))
        add_finding(result, "loads", FAILED, format_text("%s", problem.text),
                    loading_advice(team, problem.text));
    free(run);
}
