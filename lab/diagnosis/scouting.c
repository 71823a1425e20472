#include "diagnosis/scouting.h"

#include "core/restart.h"

enum {
    CYCLES_BETWEEN_SAMPLES = 10
};

static void note_formation(scouting *notes, ss_restart restart, const frame *seen)
{
    formations *same = &notes->restarts[restart.kind][restart.ours];
    double up = restart.kind == SS_FREE_BALL ? sign_of(seen->ball.y) : 1;
    for (int i = 0; i < SS_TEAM_SIZE && same->count < MOST_FORMATIONS; i++) {
        ss_vec at = seen->robots[i].position;
        same->robots[same->count][i] =
            ss_on_field(at) ? ss_xy(at.x, up * at.y) : ss_xy(0, SS_FIELD_Y);
    }
    same->ball = ss_on_field(seen->ball) ? ss_xy(seen->ball.x, up * seen->ball.y) : same->ball;
    same->count++;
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

bool scout_recording(scouting *notes, const char *path, colour side,
                     const ss_game_settings *assumed, error *problem)
{
    recording source;
    if (!recording_open_under(&source, path, assumed, problem))
        return false;
    while (recording_next(&source, problem)) {
        const record *cycle = &source.latest;
        frame seen = side == BLUE ? ss_turned_frame(&cycle->poses) : cycle->poses;
        ss_restart restart;
        bool is_named = restart_of_record(cycle, &restart);
        if (cycle->restarted && (is_named || source.count > 1))
            note_formation(notes, side == BLUE ? turned_restart(restart) : restart, &seen);
        note_keeper(&notes->keeper, &seen);
    }
    recording_close(&source);
    return !failed(problem);
}

ss_vec usual_place(const formations *seen, int robot)
{
    int kept = seen->count < MOST_FORMATIONS ? seen->count : MOST_FORMATIONS;
    int usual = 0;
    double least = HUGE_VAL;
    for (int one = 0; one < kept; one++) {
        double apart = 0;
        for (int other = 0; other < kept; other++)
            for (int i = 0; i < SS_TEAM_SIZE; i++)
                apart += ss_distance(seen->robots[one][i], seen->robots[other][i]);
        if (apart < least) {
            least = apart;
            usual = one;
        }
    }
    return seen->robots[usual][robot];
}

void scouting_free(scouting *notes)
{
    samples_free(&notes->keeper.depths);
    samples_free(&notes->keeper.reaches);
}
