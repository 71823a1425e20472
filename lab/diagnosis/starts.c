/* A diagnosis's moments as scenario files, with a folder for each row that `drill` runs as one. */
#include <string.h>

#include "diagnosis/diagnosis.h"
#include "os/files.h"
#include "os/output.h"
#include "os/system.h"
#include "settings/scenario.h"

#define START_NAME "start-"
enum {
    CYCLES_AFTER = 60,  /* For which a defence must hold, past the moment at which it failed. */
    ATTACK_CYCLES = 600 /* In which a team that was held up must score. */
};

static void write_start(const diagnosis *self, const example *item, FILE *out)
{
    const moment *found = &item->found;
    const drill_start *start = &found->start;
    bool attacks = is_lost_time(found->cause) || found->cause == FOUL_KEEPER_CHARGE ||
                   found->cause == FOUL_ATTACKER_CROWDING;
    scenario drill = {.cycles = attacks ? ATTACK_CYCLES
                                        : (int)(found->cycle - start->cycle) + CYCLES_AFTER,
                      .success = attacks ? SUCCESS_GOAL : SUCCESS_SAVE,
                      .restart = start->restart,
                      .has_restart = start->is_restart,
                      .has_rules = true,
                      .rules = self->rules};
    /* The real opponent, if it is known and an INI file can name it. */
    const char *name = json_string_value(json_object_get(item->origin, "opponent"));
    bool fits = name && strlen(name) < 180 && !strpbrk(name, "#;\"'");
    snprintf(drill.opponent, sizeof drill.opponent, "%s", fits ? name : "paper");
    fprintf(out, "# Cycle %ld of %s, as %s.\n", start->cycle,
            json_string_value(json_object_get(item->origin, "title")), colour_name(found->side));
    scenario_write(out, &drill, &start->world);
}

static void write_row(const diagnosis *self, const diagnosis_row *row, const char *folder,
                      error *problem)
{
    for (int i = 0, written = 0; i < row->example_count && !failed(problem); i++) {
        if (!row->examples[i].found.start.exists)
            continue;
        SCOPED_TEXT path = format_text("%s/" START_NAME "%03d.ini", folder, ++written);
        output out;
        if (make_folders(folder, problem) && output_open(&out, path, SCENARIO_FILE, problem)) {
            write_start(self, &row->examples[i], out.file);
            output_commit(&out, problem);
        }
    }
}

bool starts_folder_check(const char *folder, error *problem)
{
    bool ok = output_folder_check(folder, START_NAME, ".ini", SCENARIO_FILE, problem);
    for (topic cause = 0; cause < TOPICS && ok; cause++) {
        SCOPED_TEXT inner = format_text("%s/%s", folder, topics[cause].name);
        ok = !examine_path(inner, &(path_facts){0}) ||
             output_folder_check(inner, START_NAME, ".ini", SCENARIO_FILE, problem);
    }
    return ok;
}

bool write_starts(const diagnosis *self, const char *folder, error *problem)
{
    for (topic cause = 0; cause < TOPICS && !failed(problem); cause++) {
        SCOPED_TEXT inner = format_text("%s/%s", folder, topics[cause].name);
        /* Without the moments of all its matches, a run that goes on would lose its own starts. */
        if (self->illustrated == self->matches)
            output_folder_clear(inner, START_NAME, ".ini", SCENARIO_FILE);
        write_row(self, &self->lost[cause], inner, problem);
    }
    return !failed(problem);
}
