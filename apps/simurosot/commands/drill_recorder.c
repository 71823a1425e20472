#include "commands/drill_recorder.h"

#include <stdlib.h>
#include <string.h>

#include "text/text.h"

enum {
    LONGEST_TRIAL = 10000, /* A cycle takes 9 kB while it is held. */
    RANKS = 3
};

struct kept_cycle {
    record shown;
    record_detail detail;
    ss_canvas canvases[2];
};

static const char *away_name(const drill_recorder *self, const scenario *drill)
{
    if (!scenario_is_opposed(drill))
        return "nobody";
    return self->against ? self->against : drill->opponent;
}

bool drill_recorder_open(drill_recorder *self, const arguments *given, const scenario_set *set,
                         const ss_game_settings *game, error *problem)
{
    const char *log = flag_output(given, "record", problem);
    const char *html = flag_output(given, "output", problem);
    html = html || !flag_text(given, "view") ? html : "drill.html";
    *self = (drill_recorder){log || html,
                             (int)flag_integer(given, "keep", 20, 1, 1000, problem),
                             *game,
                             set->count > 1,
                             flag_text(given, "against"),
                             .replay.title = set->name,
                             .ending.known = true};
    const scenario *longest = set->items;
    for (int i = 0; i < set->count; i++)
        longest = set->items[i].cycles > longest->cycles ? &set->items[i] : longest;
    if (self->wanted && longest->cycles > LONGEST_TRIAL)
        return FAIL(problem, "%s: trials of over %d cycles cannot be viewed or recorded",
                    longest->name, LONGEST_TRIAL);
    if (self->wanted)
        self->current.cycles = allocate((size_t)longest->cycles + 1, sizeof(kept_cycle));
    if (log && given->count > 2)
        return FAIL(problem, "--record holds the trials of one team; name only one");
    return !failed(problem) && (!html || output_open(&self->html, html, PAGE_FILE, problem)) &&
           (!log || recorder_open_log(
                        &self->tape, log, game,
                        (const char *[]){given->words[1], away_name(self, set->items)}, problem));
}

void drill_recorder_begin_team(drill_recorder *self, const char *name)
{
    self->team = name;
    self->team_number++;
    self->shown = 0;
}

void drill_recorder_cycle(drill_recorder *self, const record *cycle)
{
    if (!self->wanted)
        return;
    kept_trial *current = &self->current;
    kept_cycle *kept = &current->cycles[current->count++];
    kept->shown = *cycle;
    kept->detail = *cycle->detail;
    for (int side = 0; side < 2; side++)
        if (kept->detail.canvases[side])
            kept->canvases[side] = *kept->detail.canvases[side];
}

/* Its pointers are set only now, since it may have been moved. */
static record *record_of(kept_cycle *kept)
{
    kept->shown.detail = &kept->detail;
    for (int side = 0; side < 2; side++)
        if (kept->detail.canvases[side])
            kept->detail.canvases[side] = &kept->canvases[side];
    return &kept->shown;
}

static void add_to_page(drill_recorder *self, const kept_trial *kept, const char *fault)
{
    static const char *const groups[RANKS] = {"fault", "failures", "successes"};
    const trial *done = &kept->played;
    clip play;
    clip_begin(&play, &self->game, (const char *[]){self->team, away_name(self, done->drill)});
    for (int i = 0; i < kept->count; i++)
        clip_add(&play, record_of(&kept->cycles[i]));
    play.info.ending = (match_ending){true, .score = kept->cycles[kept->count - 1].detail.score};
    snprintf(play.info.ending.faults[kept->faulted], sizeof play.info.ending.faults[YELLOW], "%s",
             fault ? fault : "");
    verdict_text ended = describe_ruling(&done->ruling);
    if (!fault) {
        char *note = format_text("%s: %s", done->success ? "Success" : "Failure", ended.text);
        add_note(play.events, kept->count - 1, done->ruling.robot, note);
        free(note);
    }
    int rank = fault ? 0 : 1 + done->success;
    char place[48] = "";
    if (self->tape.log.file)
        snprintf(place, sizeof place, " (recorded from cycle %ld)", self->recorded);
    char *title = format_text("Trial %d%s%s: %s%s", done->index, self->names_files ? ", " : "",
                              self->names_files ? file_name(done->drill->name) : "",
                              fault ? fault : ended.text, place);
    char *group = format_text("%s: %s", self->team, groups[rank]);
    page_add(&self->replay, &play, (caption){title, group, rank * UNLIMITED + self->team_number});
    free(title);
    free(group);
    clip_free(&play);
}

static void add_to_recording(drill_recorder *self, kept_trial *kept, const char *fault)
{
    ss_score before = self->ending.score;
    for (int i = 0; i < kept->count; i++) {
        record_detail *detail = &kept->cycles[i].detail;
        for (int side = 0; side < 2; side++) {
            detail->score.goals[side] += before.goals[side];
            detail->score.shoot_out_goals[side] += before.shoot_out_goals[side];
        }
        for (int k = 0; k < detail->events.count; k++)
            detail->events.items[k].cycle += (int)self->recorded;
        recorder_add(&self->tape, record_of(&kept->cycles[i]));
        self->ending.score = detail->score;
    }
    self->recorded += kept->count;
    if (fault)
        snprintf(self->ending.faults[kept->faulted], sizeof self->ending.faults[YELLOW], "%s",
                 fault);
}

static void show(drill_recorder *self, kept_trial *kept, const char *fault)
{
    self->shown++;
    if (self->html.file)
        add_to_page(self, kept, fault);
    if (self->tape.log.file)
        add_to_recording(self, kept, fault);
}

static void hold_success(drill_recorder *self)
{
    kept_trial held = self->current;
    held.cycles = allocate((size_t)held.count, sizeof *held.cycles);
    memcpy(held.cycles, self->current.cycles, (size_t)held.count * sizeof *held.cycles);
    APPEND(self->successes, self->success_count, held);
    self->waiting_cycles += held.count;
}

/* A fault is always shown. It ends the recording, as it does that of a match. */
void drill_recorder_trial(drill_recorder *self, const trial *done, colour side, const char *fault)
{
    if (!self->wanted)
        return;
    self->current.played = *done;
    self->current.faulted = side;
    if (fault)
        drill_recorder_end_team(self);
    if (fault || (!done->success && self->shown < self->most))
        show(self, &self->current, fault);
    else if (self->shown + self->success_count < self->most && self->waiting_cycles < LONGEST_TRIAL)
        hold_success(self);
    self->current.count = 0;
}

void drill_recorder_end_team(drill_recorder *self)
{
    for (int i = 0; i < self->success_count; i++) {
        if (self->shown < self->most)
            show(self, &self->successes[i], NULL);
        free(self->successes[i].cycles);
    }
    free(self->successes);
    self->successes = NULL;
    self->success_count = 0;
    self->waiting_cycles = 0;
}

bool drill_recorder_finish(drill_recorder *self, error *problem)
{
    return recorder_finish_log(&self->tape, &self->ending, problem) &&
           (!self->html.file || publish_page(&self->replay, &self->html, problem));
}

void drill_recorder_close(drill_recorder *self)
{
    self->most = 0;
    drill_recorder_end_team(self);
    free(self->current.cycles);
    recorder_close(&self->tape);
    output_discard(&self->html);
    page_free(&self->replay);
}
