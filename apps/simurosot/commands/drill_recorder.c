#include "commands/drill_recorder.h"

#include "os/files.h"

enum {
    LONGEST_TRIAL = 10000, /* A cycle takes 9 kB while it is held. */
    RANKS = 3
};

typedef struct kept_cycle {
    record shown;
    record_detail detail;
    ss_canvas canvases[2];
} kept_cycle;

static const char *away_name(const drill_recorder *self, const scenario *drill)
{
    if (!scenario_is_opposed(drill))
        return "nobody";
    return self->against ? self->against : drill->opponent;
}

bool drill_recorder_open(drill_recorder *self, const arguments *given, const scenario_set *set,
                         const ss_game_settings *game, error *problem)
{
    *self = (drill_recorder){flag_text(given, "record") || flag_text(given, "output") ||
                                 flag_text(given, "view"),
                             (int)flag_integer(given, "keep", 20, 1, 1000, problem),
                             set->count > 1,
                             flag_text(given, "against"),
                             .tape.replay.title = set->name,
                             .ending.known = true};
    for (int i = 0; i < set->count && self->wanted; i++)
        if (set->items[i].cycles > LONGEST_TRIAL)
            return FAIL(problem, "%s: trials of over %d cycles cannot be viewed or recorded",
                        set->items[i].name, LONGEST_TRIAL);
    if (flag_text(given, "record") && given->count > 2)
        return FAIL(problem, "--record holds the trials of one team; name only one");
    return recorder_begin(&self->tape, given, "drill.html", game,
                          (const char *[]){given->words[1], away_name(self, set->items)}, problem);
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
    APPEND(self->current.cycles, self->current.count, ((kept_cycle){*cycle, *cycle->detail}));
    kept_cycle *kept = &self->current.cycles[self->current.count - 1];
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

static void add_to_page(drill_recorder *self, const kept_trial *kept)
{
    static const char *const groups[RANKS] = {"fault", "failures", "successes"};
    const trial *done = &kept->played;
    SCOPED(clip) play = {0};
    clip_begin(&play, &self->tape.game, (const char *[]){self->team, away_name(self, done->drill)});
    for (int i = 0; i < kept->count; i++)
        clip_add(&play, record_of(&kept->cycles[i]));
    play.info.ending = (match_ending){true, .score = kept->cycles[kept->count - 1].detail.score};
    verdict_text ended = describe_ruling(&done->ruling);
    SCOPED_TEXT note = format_text("%s: %s", done->success ? "Success" : "Failure", ended.text);
    if (done->fault)
        snprintf(play.info.ending.faults[done->faulted], sizeof play.info.ending.faults[YELLOW],
                 "%s", done->fault);
    else
        add_note(play.events, kept->count - 1, done->ruling.robot, note);
    int rank = done->fault ? 0 : 1 + done->success;
    SCOPED_TEXT place = format_text(" (recorded from cycle %ld)", self->recorded);
    SCOPED_TEXT title =
        format_text("Trial %d%s%s: %s%s", done->index, self->names_files ? ", " : "",
                    self->names_files ? file_name(done->drill->name) : "",
                    done->fault ? done->fault : ended.text, self->tape.log.file ? place : "");
    SCOPED_TEXT group = format_text("%s: %s", self->team, groups[rank]);
    page_add(&self->tape.replay, &play,
             (caption){title, group, rank * UNLIMITED + self->team_number});
}

static void add_to_recording(drill_recorder *self, kept_trial *kept)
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
    if (kept->played.fault)
        snprintf(self->ending.faults[kept->played.faulted], sizeof self->ending.faults[YELLOW],
                 "%s", kept->played.fault);
}

static void show(drill_recorder *self, kept_trial *kept)
{
    self->shown++;
    if (self->tape.html.file)
        add_to_page(self, kept);
    if (self->tape.log.file)
        add_to_recording(self, kept);
}

/* A fault is always shown. It ends the recording, as it does that of a match. */
void drill_recorder_trial(drill_recorder *self, const trial *done)
{
    if (!self->wanted)
        return;
    self->current.played = *done;
    if (done->fault)
        drill_recorder_end_team(self);
    if (done->fault || (!done->success && self->shown < self->most)) {
        show(self, &self->current);
    } else if (self->shown + self->success_count < self->most &&
               self->waiting_cycles < LONGEST_TRIAL) {
        APPEND(self->successes, self->success_count, self->current);
        self->waiting_cycles += self->current.count;
        self->current.cycles = NULL;
    }
    self->current.count = 0;
}

void drill_recorder_end_team(drill_recorder *self)
{
    for (int i = 0; i < self->success_count; i++) {
        if (self->shown < self->most)
            show(self, &self->successes[i]);
        free(self->successes[i].cycles);
    }
    self->success_count = 0;
    self->waiting_cycles = 0;
}

void drill_recorder_close(drill_recorder *self)
{
    self->most = 0;
    drill_recorder_end_team(self);
    free(self->successes);
    free(self->current.cycles);
    recorder_close(&self->tape);
}
