#include "diagnosis/recorded_play.h"

#include <string.h>

#include "core/rule_book.h"
#include "diagnosis/series_review.h"
#include "os/files.h"
#include "text/hash.h"
#include "text/text.h"

enum {
    NOT_THERE = -1
};

/* The team that is in every file. Where two are, a served one, or else the first file's blue one.
 * To be freed. */
static char *shared_name(const char *const *paths, int count, error *problem)
{
    recording_info first = {0};
    bool shared[2] = {true, true};
    recording log;
    for (int i = 0; i < count && recording_open(&log, paths[i], NULL, problem); i++) {
        first = i == 0 ? log.info : first;
        shared[BLUE] &= !first.served;
        for (colour side = YELLOW; side <= BLUE; side++)
            shared[side] &= strcmp(first.names[side], log.info.names[YELLOW]) == 0 ||
                            strcmp(first.names[side], log.info.names[BLUE]) == 0;
        recording_close(&log);
        if (!shared[YELLOW] && !shared[BLUE]) {
            set_error(problem,
                      "%s: no team is in all the files up to this one; choose one with --team, "
                      "such as '%s' or '%s'",
                      paths[i], log.info.names[YELLOW], log.info.names[BLUE]);
            return NULL;
        }
    }
    return first.names[shared[BLUE]][0] ? format_text("%s", first.names[shared[BLUE]]) : NULL;
}

/* 2 for the whole name, 1 for a part of it. */
static int fit_of(const char *name, const char *part)
{
    for (const char *at = name; *at; at++)
        if (after_prefix(at, part))
            return strlen(name) == strlen(part) ? 2 : 1;
    return 0;
}

/* With the part of the file's name that may be either side's. To be freed. */
static char *longest_name(const recording_info *info, colour side)
{
    if (!info->unsure_name[0])
        return format_text("%s", info->names[side]);
    return side == YELLOW ? format_text("%s-%s", info->names[YELLOW], info->unsure_name)
                          : format_text("%s-%s", info->unsure_name, info->names[BLUE]);
}

static int chosen_side(const char *path, const recording_info *info, side_choice choice,
                       error *problem)
{
    if (!choice.name)
        return (int)choice.side;
    SCOPED_TEXT yellow = longest_name(info, YELLOW);
    SCOPED_TEXT blue = longest_name(info, BLUE);
    double fits[2] = {
        greater(fit_of(info->names[YELLOW], choice.name), fit_of(yellow, choice.name)),
        greater(fit_of(info->names[BLUE], choice.name), fit_of(blue, choice.name))};
    bool is_tied = fits[YELLOW] == fits[BLUE];
    if (is_tied && fits[BLUE] > 0 && !choice.side_is_given && strcmp(yellow, blue) != 0)
        set_error(problem,
                  "%s: '%s' may be yellow, as '%s', or blue, as '%s'. Give --team the whole name",
                  path, choice.name, yellow, blue);
    if (is_tied)
        return fits[BLUE] > 0 ? (int)choice.side : NOT_THERE;
    return fits[BLUE] > fits[YELLOW];
}

/* A part of a name may fit several, so each is named. A colour alone does not tell one team. */
static void name_team(recorded_play *self, const recorded_file *file, side_choice choice,
                      error *problem)
{
    const recording_info *info = &file->info;
    SCOPED_TEXT name =
        choice.name && !fit_of(info->names[file->side], choice.name)
            ? longest_name(info, file->side)
            : format_text("%s", info->names[file->side][0] ? info->names[file->side]
                                                           : colour_name(file->side));
    self->team = self->team ? self->team : diagnosis_new(name, info->game.rules);
    char *known = self->team->team;
    if (!choice.name && info->names[file->side][0] && strcmp(known, name) != 0 &&
        strcmp(known, colour_name(file->side)) != 0)
        set_error(problem, "%s: %s is '%s' here, but '%s' before; choose the team with --team",
                  file->path, colour_name(file->side), name, known);
    if (!strstr(known, name) && info->names[file->side][0]) {
        self->team->team = format_text("%s and %s", known, name);
        free(known);
    }
}

static void join_settings(recorded_play *self, const recorded_file *file, error *problem)
{
    const recording_info *info = &file->info;
    recording_info *joint = &self->settings;
    if (!self->team) {
        *joint = *info;
        self->match_cycles =
            2 * (info->game.half_cycles > 0 && info->game.half_cycles < INT32_MAX / 2
                     ? info->game.half_cycles
                     : ss_rule_book(info->game.rules)->half_cycles);
    }
    joint->rules_assumed |= info->rules_assumed;
    joint->delay_unknown |= info->delay_unknown;
    joint->game.noise |= info->game.noise;
    if (joint->game.rules != info->game.rules ||
        (!joint->delay_unknown && joint->game.delay != info->game.delay))
        set_error(problem, "%s: it has %s, unlike the files before it", file->path,
                  describe_settings(info).text);
}

/* Of the poses as a page holds them, so that a copy under any name has the same. */
static uint64_t hash_of_play(const clip *play)
{
    uint64_t hash = HASH_START;
    for (long i = 0; i < play->count; i++)
        hash = hash_bytes(hash, play->cycles[i].robots, sizeof play->cycles[i].robots);
    return hash;
}

/* As in a series, the team's own forfeit is a finding, and its opponent's tells nothing of it. */
static const char *reason_to_leave_out(recorded_play *self, const recorded_file *file)
{
    for (const recorded_file *other = self->files; other < file; other++)
        if (other->hash == file->hash && other->side == file->side)
            return "it has the same play as an earlier file";
    const match_ending *ending = &file->info.ending;
    colour failing = ending->faults[file->side][0] ? file->side : other_side(file->side);
    self->forfeits.wanted++;
    if (!ending->faults[failing][0])
        return NULL;
    if (self->forfeits.missing++ == 0)
        set_error(&self->forfeits.why, "%s: %s, in cycle %ld, %s", file->path,
                  file->info.names[failing], file->cycles, ending->faults[failing]);
    return failing == file->side ? NULL : "the opponent forfeited";
}

static void take_in(recorded_play *self, const review *notes, recorded_file *file)
{
    const char *opponent = file->info.names[other_side(file->side)];
    json_auto_t *causes = json_causes(notes);
    json_auto_t *origin = json_pack("{so so so*}", "title", json_text(file_name(file->path)),
                                    "recording", json_text(file->path), "opponent",
                                    is_built_in_team(opponent) ? json_text(opponent) : NULL);
    diagnosis_count(self->team, causes, file->side, file->hash,
                    (double)notes->playing_cycles / self->match_cycles, &(error){0});
    diagnosis_illustrate(self->team, notes, file->side, file - self->files, origin);
    for (int i = 0; i < notes->moment_count; i++)
        file->goals[other_side(notes->moments[i].side)] += is_goal_cause(notes->moments[i].cause);
}

static void read_one(recorded_play *self, const review *notes, recorded_file *file,
                     side_choice choice, error *problem)
{
    file->info = notes->play.info;
    file->cycles = notes->cycle + 1;
    int side = chosen_side(file->path, &file->info, choice, problem);
    if (side == NOT_THERE || failed(problem)) {
        file->left_out = "the team is not in it";
        return;
    }
    file->side = (colour)side;
    file->hash = hash_of_play(&notes->play);
    join_settings(self, file, problem);
    name_team(self, file, choice, problem);
    file->left_out = reason_to_leave_out(self, file);
    if (file->left_out || failed(problem))
        return;
    take_in(self, notes, file);
    scout_recording(&self->habits, file->path, &notes->play, file->side, problem);
}

bool read_recorded_play(recorded_play *self, const char *const *paths, int count,
                        side_choice choice, error *problem)
{
    SCOPED_TEXT shared =
        choice.name || choice.side_is_given ? NULL : shared_name(paths, count, problem);
    choice.name = shared ? shared : choice.name;
    self->files = allocate((size_t)count, sizeof *self->files);
    self->forfeits.units = "matches";
    for (int i = 0; i < count && !failed(problem); i++) {
        review *notes = review_recording(paths[i], choice.assumed, problem);
        self->files[self->file_count++].path = paths[i];
        if (notes)
            read_one(self, notes, &self->files[i], choice, problem);
        review_free(notes);
    }
    const recording_info *last = &self->files[count - 1].info;
    if (!self->team && !failed(problem))
        set_error(problem, "no team is called '%s'; in %s, yellow is '%s', and blue is '%s'",
                  choice.name, paths[count - 1], last->names[YELLOW], last->names[BLUE]);
    return !failed(problem);
}

void recorded_play_free(recorded_play *self)
{
    diagnosis_free(self->team);
    scouting_free(&self->habits);
    free(self->files);
}
