/* Times each of arcshot's cycles in real play, and counts what it allocates in them. */
#include <stdlib.h>

#include "matches/match.h"
#include "os/system.h"
#include "recordings/summary.h"
#include "statistics/samples.h"

#define HOST_CYCLE_SECONDS 0.015

static long allocations;

/* These stand in for the C library's, in the module too. */
/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
void *__libc_realloc(void *memory, size_t size);
void *__libc_calloc(size_t count, size_t size);

void *realloc(void *memory, size_t size)
{
    allocations++;
    return __libc_realloc(memory, size);
}

void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

void *malloc(size_t size)
{
    allocations++;
    return __libc_realloc(NULL, size);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */

typedef struct shadow {
    player *twin; /* Sees what yellow sees, and so does the same work. */
    samples seconds;
    long allocated;
} shadow;

static bool time_cycle(void *context, record *cycle)
{
    shadow *self = context;
    ss_restart restart;
    ss_wheels wheels[SS_TEAM_SIZE];
    restart_of_record(cycle, &restart);
    long before = allocations;
    double start = seconds_now();
    player_step(self->twin, (int)self->seconds.count, &restart, &cycle->poses, wheels);
    double spent = seconds_now() - start;
    self->allocated += self->seconds.count > 0 ? allocations - before : 0;
    samples_add(&self->seconds, spent);
    return true;
}

int main(void)
{
    error problem = {0};
    team_spec arcshot;
    team_spec paper;
    match_result result;
    shadow watch = {0};
    if (team_spec_parse(&arcshot, "arcshot", &problem) &&
        team_spec_parse(&paper, "paper", &problem))
        watch.twin =
            player_open(&arcshot, &(hosting){0}, &(player_setup){.side = YELLOW}, &problem);
    if (!watch.twin || !play_match((const team_spec *[]){&arcshot, &paper},
                                   &(match_settings){.game = {.seed = 1, .half_cycles = 25000}},
                                   &(watcher){time_cycle, &watch, false}, &result, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    double slow = samples_quantile(&watch.seconds, 0.999);
    printf("%zu cycles: median %.0f us, 99.9th percentile %.0f us (%.1f%% of the host's cycle); "
           "%ld allocations\n",
           watch.seconds.count, 1e6 * samples_quantile(&watch.seconds, 0.5), 1e6 * slow,
           100 * slow / HOST_CYCLE_SECONDS, watch.allocated);
    return watch.allocated > 0;
}
