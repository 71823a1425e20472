/* A team's habits at restarts and in goal. */
#include "core/restart.h"
#include "diagnosis/recorded_play.h"

#define ALIKE 10.0 /* cm, for the ball and for each of the team's robots. */
enum {
    CYCLES_BETWEEN_SAMPLES = 10,
    WATCHED_CYCLES = 240
};

static int kept_count(const restart_list *seen)
{
    return seen->count < MOST_SCOUTED ? seen->count : MOST_SCOUTED;
}

static void note_restart(restart_list *same, scouted_restart found, const clip *play)
{
    if (same->count >= MOST_SCOUTED) {
        same->count++;
        return;
    }
    long end = found.cycle + 1;
    while (end < play->count && end < found.cycle + WATCHED_CYCLES && !play->cycles[end].restarted)
        end++;
    found.clip = clip_pack(play, found.cycle, end);
    APPEND(same->items, same->count, found);
}

static void note_keeper(keeping *habits, const frame *seen)
{
    const ss_vec goal = {-SS_FIELD_X, 0};
    int keeper = 0;
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        if (ss_distance(seen->robots[i].position, goal) <
            ss_distance(seen->robots[keeper].position, goal))
            keeper = i;
    ss_vec at = seen->robots[keeper].position;
    if (!(seen->ball.x < 0) || !ss_on_field(at) || !ss_on_field(seen->ball))
        return;
    habits->robots[keeper]++;
    habits->out_cycles += at.x > -SS_GOAL_AREA_X || fabs(at.y) > SS_GOAL_AREA_Y;
    if (fabs(seen->ball.y) < SS_GOAL_Y) {
        habits->ball_squares += square(seen->ball.y);
        habits->products += seen->ball.y * at.y;
    }
    if (habits->cycles++ % CYCLES_BETWEEN_SAMPLES == 0) {
        samples_add(&habits->depths, at.x + SS_FIELD_X);
        samples_add(&habits->reaches, fabs(at.y));
    }
}

bool scout_recording(scouting *notes, const char *path, const clip *play, colour side,
                     error *problem)
{
    SCOPED_BY(recording_close, recording) source = {0};
    if (!recording_open(&source, path, &play->info.game, problem))
        return false;
    while (recording_next(&source, problem)) {
        const record *cycle = &source.latest;
        frame poses = cycle->detail ? ss_frame_of(&cycle->detail->world) : cycle->poses;
        frame seen = side == BLUE ? ss_turned_frame(&poses) : poses;
        ss_restart restart;
        if (cycle->restarted && restart_of_record(cycle, &restart) && source.count <= play->count)
            note_restart(&notes->restarts[restart.kind][restart.ours == (side == YELLOW)],
                         (scouted_restart){seen, path, source.count - 1, side}, play);
        note_keeper(&notes->keeper, &seen);
    }
    return !failed(problem);
}

static bool are_alike(const frame *one, const frame *other)
{
    bool differs = ss_distance(one->ball, other->ball) > ALIKE;
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        differs |= ss_distance(one->robots[i].position, other->robots[i].position) > ALIKE;
    return !differs;
}

/* Of the restarts that are not taken, the one that has the most like it. They become taken. */
static formation take_commonest(const restart_list *seen, bool taken[MOST_SCOUTED])
{
    formation best = {NULL, 0};
    for (int one = 0; one < kept_count(seen); one++) {
        int alike = 0;
        for (int other = 0; other < kept_count(seen) && !taken[one]; other++)
            alike += !taken[other] && are_alike(&seen->items[one].poses, &seen->items[other].poses);
        if (alike > best.alike)
            best = (formation){&seen->items[one], alike};
    }
    for (int i = 0; i < kept_count(seen) && best.shown; i++)
        taken[i] |= are_alike(&best.shown->poses, &seen->items[i].poses);
    return best;
}

int usual_formations(const restart_list *seen, formation found[MOST_FORMATIONS])
{
    bool taken[MOST_SCOUTED] = {false};
    for (int count = 0; count < MOST_FORMATIONS; count++) {
        found[count] = take_commonest(seen, taken);
        if (found[count].alike < (count == 0 ? 1 : 2))
            return count;
    }
    return MOST_FORMATIONS;
}

void scouting_free(scouting *notes)
{
    for (int i = 0; i < 2 * RESTART_KINDS; i++) {
        restart_list *seen = &notes->restarts[i / 2][i % 2];
        for (int k = 0; k < kept_count(seen); k++)
            json_decref(seen->items[k].clip);
        free(seen->items);
    }
    samples_free(&notes->keeper.depths);
    samples_free(&notes->keeper.reaches);
}
