#include "diagnosis/starts.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/output.h"
#include "os/system.h"
#include "settings/scenario.h"
#include "text/text.h"

#define START_NAME "start-"
enum {
    CYCLES_AFTER = 60,  /* For which a defence must hold, past the moment at which it failed. */
    ATTACK_CYCLES = 600 /* In which a team that was held up must score. */
};

static bool usable_start(const example *item, drill_start *start)
{
    return stored_start(item->found, start) && ss_on_field(start->world.ball.position);
}

int count_starts(const diagnosis_row *row)
{
    int count = 0;
    for (int i = 0; i < row->example_count; i++)
        count += usable_start(&row->examples[i], &(drill_start){0});
    return count;
}

/* The real opponent, if it is known and an INI file can name it. */
static void name_opponent(scenario *drill, const example *item)
{
    const char *name = json_string_value(json_object_get(item->origin, "opponent"));
    bool fits = name && strlen(name) < 180 && !strpbrk(name, "#;\"'");
    snprintf(drill->opponent, sizeof drill->opponent, "%s", fits ? name : "paper");
}

static void write_start(const diagnosis *self, topic cause, const example *item,
                        const drill_start *start, FILE *out)
{
    long cycle = (long)json_integer_value(json_object_get(item->found, "cycle"));
    bool attacks =
        is_lost_time(cause) || cause == FOUL_KEEPER_CHARGE || cause == FOUL_ATTACKER_CROWDING;
    scenario drill = {.cycles =
                          attacks ? ATTACK_CYCLES : (int)(cycle - start->cycle) + CYCLES_AFTER,
                      .success = attacks ? SUCCESS_GOAL : SUCCESS_SAVE,
                      .restart = start->restart,
                      .has_restart = start->is_restart,
                      .has_rules = true,
                      .rules = self->rules};
    name_opponent(&drill, item);
    fprintf(out, "# Cycle %ld of %s, as %s.\n", start->cycle,
            plain(json_string_value(json_object_get(item->origin, "title"))).text,
            colour_name(item->side));
    scenario_write(out, &drill, &start->world);
}

static void write_row(const diagnosis *self, const diagnosis_row *row, const char *folder,
                      error *problem)
{
    int written = 0;
    for (int i = 0; i < row->example_count && !failed(problem); i++) {
        drill_start start;
        if (!usable_start(&row->examples[i], &start))
            continue;
        char *path = format_text("%s/" START_NAME "%03d.ini", folder, ++written);
        output out;
        if (make_folders(folder, problem) && output_open(&out, path, SCENARIO_FILE, problem)) {
            write_start(self, row->cause, &row->examples[i], &start, out.file);
            output_commit(&out, problem);
        }
        free(path);
    }
}

bool starts_folder_check(const char *folder, error *problem)
{
    bool ok = output_folder_check(folder, START_NAME, ".ini", SCENARIO_FILE, problem);
    for (topic cause = 0; cause < TOPICS && ok; cause++) {
        char *inner = format_text("%s/%s", folder, topics[cause].name);
        ok = !examine_path(inner, &(path_facts){0}) ||
             output_folder_check(inner, START_NAME, ".ini", SCENARIO_FILE, problem);
        free(inner);
    }
    return ok;
}

bool write_starts(const diagnosis *self, const char *folder, error *problem)
{
    for (topic cause = 0; cause < TOPICS && !failed(problem); cause++) {
        char *inner = format_text("%s/%s", folder, topics[cause].name);
        /* Without the moments of all its matches, a run that goes on would lose its own starts. */
        if (self->illustrated == self->matches)
            output_folder_clear(inner, START_NAME, ".ini", SCENARIO_FILE);
        write_row(self, &self->lost[cause], inner, problem);
        free(inner);
    }
    return !failed(problem);
}
