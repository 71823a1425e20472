#include "commands/commands.h"
#include "commands/series_flags.h"
#include "commands/train_flags.h"
#include "network/file.h"
#include "os/pool.h"
#include "reports/page.h"
#include "reports/training_report.h"
#include "settings/network_file.h"

#define SECONDS_BETWEEN_PAGES 10.0

enum {
    TENTH = CURVE_POINTS / 10
};

typedef struct train_run {
    training run; /* First, so that it leads back here. */
    train_inputs inputs;
    training_report report;
    char *page;
    int shown; /* The latest point of the curves that has been printed. */
    double page_saved;
} train_run;

static char *beside_output(const train_run *self, const char *ending)
{
    const char *path = self->inputs.output;
    return format_text("%.*s%s", (int)(strlen(path) - strlen(NETWORK_SUFFIX)), path, ending);
}

/* A terminal has one line that changes, and a log gets ten. */
static void show_step(const training *run)
{
    train_run *self = (train_run *)run;
    const training_progress *progress = &run->progress;
    int point = (int)(progress->done * CURVE_POINTS);
    int last = run->plan->opponents.count - 1;
    bool live = is_terminal(stderr);
    if (point == self->shown || (!live && point / TENTH == self->shown / TENTH))
        return;
    opponent_tally recent = {0};
    for (int i = point < TENTH ? 0 : point - TENTH; i < point; i++) {
        recent.cycles += progress->curve[i].against[last].cycles;
        for (int side = 0; side < 2; side++)
            recent.goals[side] += progress->curve[i].against[last].goals[side];
    }
    double scale = 6000 / greater(1, recent.cycles);
    long left = (long)(progress->seconds * (1 - progress->done) / progress->done);
    self->shown = point;
    fprintf(stderr,
            "%s%3.0f%%, %ld:%02ld left. Goals in 6,000 cycles against %.24s: %.1f : %.1f  %s",
            live ? "\r" : "", 100 * progress->done, left / 60, left % 60,
            plain(file_name(run->plan->opponents.items[last].name)).text, scale * recent.goals[0],
            scale * recent.goals[1], live && progress->done < 1 ? "" : "\n");
    if (seconds_now() > self->page_saved + SECONDS_BETWEEN_PAGES) {
        save_training_page(&self->report, self->page, &(error){0});
        self->page_saved = seconds_now();
    }
}

/* The recipes of the earlier runs follow as comments. */
static ss_network trained_file(train_run *self)
{
    training *run = &self->run;
    network *start = run->start.bytes ? required(ss_network_read(&run->start)) : NULL;
    const char *earlier = start ? start->recipe : "";
    const char *end = earlier + (start ? start->recipe_size : 0);
    SCOPED_TEXT text = recipe_text(run->plan);
    append_text(&text,
                format_text("\n# It took %lld steps, with %d jobs.\n%s",
                            (long long)run->progress.steps, run->jobs * run->ranks.size,
                            start ? "\n# The recipe of the network that it began with:\n" : ""));
    for (const char *line = earlier; line < end;) {
        const char *next = memchr(line, '\n', (size_t)(end - line));
        next = next ? next : end;
        append_text(&text, format_text("%s%.*s\n", *line == '#' || next == line ? "" : "# ",
                                       (int)(next - line), line));
        line = next + 1;
    }
    free(start);
    return file_of_network(run->learner.played, text);
}

/* Gives the gate against what the output holds, or NULL if it holds nothing. */
static const gate *judge(train_run *self, const ss_network *trained, const arguments *given,
                         error *problem)
{
    const train_inputs *inputs = &self->inputs;
    gate *gates = self->report.gates;
    series_plan workers = flag_series_plan(given, problem);
    SCOPED_TEXT scratch = required(make_scratch_folder());
    SCOPED_TEXT new_path = path_from(scratch, "new.ssn");
    SCOPED_TEXT old_path = path_from(scratch, "old.ssn");
    const char *const paths[] = {new_path, old_path};
    gates[0].old_name = inputs->start_name;
    gates[1].old_name = inputs->output;
    if (write_file(paths[0], trained->bytes, trained->size, problem) &&
        write_file(paths[1], inputs->start.bytes, inputs->start.size, problem))
        play_gate(&gates[0], &inputs->plan, paths, inputs->opponents, &inputs->hosting, &workers,
                  problem);
    const gate *deciding =
        !is_file(inputs->output)
            ? NULL
            : &gates[strcmp(file_digest(inputs->output).text, file_digest(paths[1]).text) != 0];
    /* With --force, the output may be anything. */
    ss_network held = {0};
    if (deciding == &gates[1] && !load_network_file(inputs->output, &held, &(error){0}))
        deciding = NULL;
    if (deciding == &gates[1] && !failed(problem) &&
        write_file(paths[1], held.bytes, held.size, problem))
        play_gate(&gates[1], &inputs->plan, paths, inputs->opponents, &inputs->hosting, &workers,
                  problem);
    remove_tree(scratch);
    free((void *)held.bytes);
    return deciding;
}

static char *choose_file(const train_run *self, bool replaces)
{
    char *path = format_text("%s", self->inputs.output);
    for (int number = 2; !replaces && is_file(path); number++) {
        SCOPED_TEXT ending = format_text("-%d" NETWORK_SUFFIX, number);
        free(path);
        path = beside_output(self, ending);
    }
    return path;
}

static char *describe_ending(const train_run *self, const gate *refusing)
{
    const train_inputs *inputs = &self->inputs;
    const char *saved = self->report.saved;
    if (refusing)
        return format_text(
            "%s stays as it is, because the new network %s. The new one is in %s.", inputs->output,
            gate_verdict(refusing) == WORSE ? "has lost something" : "has not shown a gain", saved);
    if (inputs->project_network && same_file(inputs->project_network, inputs->output))
        return format_text("Wrote %s. The project plays it once it is built again.", saved);
    return format_text(
        "Wrote %s. Play it as arcshot:network=%s, or copy it over a project's " PROJECT_NETWORK ".",
        saved, saved);
}

static int conclude(train_run *self, const arguments *given, error *problem)
{
    ss_network trained = trained_file(self);
    if (self->inputs.plan.matches > 0)
        fputs("Playing matches with the new network ...\n", stderr);
    const gate *deciding = judge(self, &trained, given, problem);
    bool replaces = failed(problem) ? !is_file(self->inputs.output)
                                    : !deciding || gate_verdict(deciding) == BETTER;
    self->report.saved = choose_file(self, replaces);
    forget_input(self->inputs.output);
    /* An opponent that always fails in a whole match must not cost the user the run. */
    if (failed(problem) && !interrupted() &&
        save_network_file(self->report.saved, &trained, &(error){0})) {
        remove(self->run.checkpoint);
        set_error(problem, "%s. The new network is in %s, untested", problem->text,
                  self->report.saved);
    }
    if (!failed(problem) && !interrupted() &&
        save_network_file(self->report.saved, &trained, problem)) {
        self->report.ending = describe_ending(self, replaces ? NULL : deciding);
        remove(self->run.checkpoint);
        if (flag_text(given, "json"))
            print_json(json_training(&self->report));
        else
            print_training(&self->report);
        if (save_training_page(&self->report, self->page, problem))
            fprintf(stderr, "The learning curves are in %s.\n", plain(self->page).text);
    }
    free((void *)trained.bytes);
    return replaces ? EXIT_SUCCESS : EXIT_NEGATIVE;
}

static int train_and_judge(train_run *self, const arguments *given, error *problem)
{
    train_inputs *inputs = &self->inputs;
    training *run = &self->run;
    bool leads = run->ranks.rank == 0;
    SCOPED_TEXT checkpoint = beside_output(self, ".checkpoint");
    *run = (training){
        &inputs->plan,
        inputs->afresh ? (ss_network){0} : inputs->start,
        {.in_process = inputs->hosting.in_process, .timeout = inputs->hosting.timeout},
        (int)flag_integer(given, "jobs",
                          run->ranks.size > 1 ? 1 : (int)lesser(core_count(), MOST_WORKERS), 1,
                          MOST_WORKERS, problem),
        run->ranks,
        checkpoint,
        json_train_inputs(inputs),
        show_step};
    self->report.run = run;
    self->page = beside_output(self, ".html");
    /* The output may well be the first network. */
    forget_input(inputs->output);
    if (leads && !failed(problem) && output_check(inputs->output, NETWORK_FILE, problem) &&
        output_check(self->page, PAGE_FILE, problem) && is_file(checkpoint))
        fprintf(stderr, "Going on from %s.\n", plain(checkpoint).text);
    catch_interrupts();
    bool learnt = !failed(problem) && train(run, problem);
    /* A rank that fails alone must not wait for the others. The launcher then ends them all. */
    if (run->ranks.leave && !failed(problem))
        run->ranks.leave();
    int status = learnt && leads ? conclude(self, given, problem) : EXIT_SUCCESS;
    if (leads && run->progress.steps > 0 && is_file(checkpoint) && (interrupted() || learnt))
        fputs("\nStopped. The same command goes on from here.\n", stderr);
    json_decref(run->inputs);
    return status;
}

static int run(const arguments *given, error *problem)
{
    train_run *self = allocate(1, sizeof *self);
    int status = EXIT_SUCCESS;
    self->run.ranks = join_cluster(problem);
    if (!failed(problem) && read_train_inputs(&self->inputs, given, problem))
        status = train_and_judge(self, given, problem);
    model_free(&self->run.learner);
    free_train_inputs(&self->inputs);
    free(self->report.saved);
    free(self->report.ending);
    free(self->page);
    free(self);
    return status;
}

const command train_command = {
    "train",
    "[--against TEAM...]",
    "Train the planner's network for your own team",
    "Learns on from the project's network, or else the default one, against the teams that you\n"
    "name and against itself. It ends with matches that show what was gained and lost. After a\n"
    "kill, the same command goes on. The exit status is 1 if the output was not replaced, for\n"
    "lack of a gain. To use many machines, start it with mpirun.",
    run,
    {{"against", "TEAM...", "opponents to learn against"},
     {"starts", "SCENARIO...", "also start from these scenarios, or folders of them"},
     {"minutes", "N", "how long to learn (default 5)"},
     {"from", "FILE.ssn", "the network to begin with"},
     {"output", "FILE.ssn", "where the new one goes (default: the project's network.ssn)", 'o'},
     {"recipe", "FILE.ini", "all other settings of the run"},
     {"matches", "N", "at the end, against the first network (default 40)"},
     {"jobs", "N", "threads (default: one for each core, or under MPI one for each rank)"},
     SEED_FLAG,
     RULES_FLAG,
     DELAY_FLAG,
     NOISE_FLAG,
     {"in-process", NULL, "run modules inside the host, for speed"},
     {"timeout", "SECONDS", "how long one call of a module may take (default 3)"},
     FORCE_FLAG,
     JSON_FLAG},
};
