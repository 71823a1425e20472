#include "experiments/replay.h"

#include "core/restart.h"
#include "formats/summary.h"
#include "os/hash.h"
#include "os/system.h"

bool replay_log(player *team, colour side, const char *path, replay_visitor *visit, void *context,
                replay_result *result, error *problem)
{
    recording log;
    *result = (replay_result){.hash = HASH_START};
    if (!recording_open(&log, path, problem))
        return false;
    while (!interrupted() && recording_next(&log, problem)) {
        record now = log.latest;
        ss_restart restart;
        bool known = restart_of_record(&now, &restart);
        restart = side == BLUE ? turned_restart(restart) : restart;
        frame seen = side == BLUE ? turned_frame(&now.poses) : now.poses;
        ss_wheels *wheels = side == BLUE ? &now.wheels[SS_TEAM_SIZE] : now.wheels;

        double start = seconds_now();
        if (!player_step(team, (int)result->cycles, known ? &restart : NULL, &seen, wheels))
            break;
        double spent = seconds_now() - start;
        result->seconds += spent;
        result->slowest_seconds = greater(result->slowest_seconds, spent);
        result->hash = hash_bytes(result->hash, wheels, SS_TEAM_SIZE * sizeof *wheels);
        if (visit && !visit(context, result->cycles, &now))
            break;
        result->cycles++;
    }
    result->incidents = team->incidents;
    recording_close(&log);
    return !failed(problem);
}
