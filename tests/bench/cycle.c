/* Times arcshot's cycles in real play, and counts what it allocates and searches in them.
 * Each argument is another team, such as an earlier release, to time on the same cycles.
 * The last of them is also arcshot's opponent. */
#include <stdlib.h>
#include <time.h>

#include "matches/match.h"
#include "plan/memory.h"
#include "recordings/recording.h"
#include "statistics/statistics.h"

#define HOST_CYCLE_SECONDS 0.015

enum {
    MOST_TEAMS = 4
};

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

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

typedef struct shadow {
    const char *name;
    team_spec spec;
    player *twin; /* Sees what yellow sees. */
    samples seconds;
    double total;
    long allocated;
} shadow;

typedef struct shadows {
    shadow teams[MOST_TEAMS];
    int count;
} shadows;

static bool time_cycle(void *context, record *cycle)
{
    shadows *all = context;
    ss_restart restart;
    ss_wheels wheels[SS_TEAM_SIZE];
    restart_of_record(cycle, &restart);
    for (shadow *self = all->teams; self < all->teams + all->count; self++) {
        long before = allocations;
        double start = cpu_seconds();
        player_step(self->twin, (int)self->seconds.count, &restart, &cycle->poses, wheels);
        double spent = cpu_seconds() - start;
        self->allocated += self->seconds.count > 0 ? allocations - before : 0;
        self->total += spent;
        samples_add(&self->seconds, spent);
    }
    return true;
}

/* A module does not show its counters, so here the library plays against itself. */
static void count_the_search(void)
{
    ss_game *game = ss_game_new(&(ss_game_settings){SS_GAME_VERSION, .seed = 1});
    ss_setup setup = {SS_RULES_MIDDLE, ss_physics_of(SS_RULES_MIDDLE), 1, NULL};
    ss_skills *sides[2] = {ss_skills_new(&setup), ss_skills_new(&setup)};
    double spent = 0;
    int cycles = 0;
    for (; cycles < 10000; cycles++) {
        ss_wheels wheels[SS_ROBOTS];
        while (ss_game_need(game) == SS_NEED_PLACEMENT)
            ss_game_place(game, NULL);
        for (ss_colour side = SS_YELLOW; side <= SS_BLUE; side++) {
            const ss_view *view = ss_game_view(game, side);
            double start = cpu_seconds();
            ss_play_team(sides[side], view, &wheels[side == SS_YELLOW ? 0 : SS_TEAM_SIZE]);
            spent += side == SS_YELLOW ? cpu_seconds() - start : 0;
        }
        ss_game_step(game, wheels);
    }
    search_counts counts = sides[SS_YELLOW]->counts;
    printf("A cycle has %.1f rollouts, %.0f steps and %.1f evaluations: %.0f steps a millisecond\n",
           (double)counts.rollouts / cycles, (double)counts.steps / cycles,
           (double)counts.evaluations / cycles, (double)counts.steps / (1000 * spent));
    ss_skills_free(sides[0]);
    ss_skills_free(sides[1]);
    ss_game_free(game);
}

int main(int argc, char **argv)
{
    static shadows all;
    error problem = {0};
    match_result result;
    for (; all.count < argc && all.count < MOST_TEAMS && !failed(&problem); all.count++) {
        shadow *self = &all.teams[all.count];
        self->name = all.count == 0 ? "arcshot" : argv[all.count];
        if (team_spec_parse(&self->spec, self->name, &problem))
            self->twin = player_open(&self->spec, &(hosting){.in_process = true},
                                     &(player_setup){.side = YELLOW}, &problem);
    }
    if (failed(&problem) ||
        !play_match((const team_spec *[]){&all.teams[0].spec, &all.teams[all.count - 1].spec},
                    &(match_settings){.game = {.seed = 1}, .hosting = {.in_process = true}},
                    &(watcher){time_cycle, &all, false}, &result, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    for (shadow *self = all.teams; self < all.teams + all.count; self++) {
        double slow = samples_quantile(&self->seconds, 0.999);
        printf("%s: mean %.0f us, 99.9th percentile %.0f us (%.1f%% of the host's cycle); %ld "
               "allocations\n",
               self->name, 1e6 * self->total / (double)self->seconds.count, 1e6 * slow,
               100 * slow / HOST_CYCLE_SECONDS, self->allocated);
    }
    count_the_search();
    return all.teams[0].allocated > 0;
}
