#include "support.h"

#include <sched.h>
#include <string.h>
#include <unistd.h>

#include "os/files.h"
#include "os/output.h"
#include "os/pool.h"
#include "os/resources.h"
#include "os/system.h"
#include "players/player.h"

static atomic_int begun, done;

static long next_job(void *context)
{
    return (*(long *)context)++;
}

/* The first waits for the others to begin, and those never end by themselves. */
static void *run_job(void *context, long job, error *problem)
{
    (void)context, (void)problem;
    for (begun++; job == 0 ? begun < 3 : !interrupted();)
        usleep(1000);
    return format_text("%ld", job);
}

static bool stop_at_once(void *context, long job, const void *result, error *problem)
{
    (void)context, (void)job, (void)problem;
    done += 1 + atoi(result);
    return false;
}

START_TEST(a_pool_that_stops_cuts_its_other_jobs_short_and_drops_them)
{
    ck_assert(run_pool(&(pool_work){&(long){0}, next_job, stop_at_once, run_job}, 3, &(error){0}));
    ck_assert_int_eq(begun, 3);
    ck_assert_int_eq(done, 1);
    ck_assert(!interrupted());
}
END_TEST

START_TEST(a_runner_ties_its_thread_to_a_core_unless_any_will_do)
{
    SCOPED_TEXT path = resource_path("strategy/idle/idle.so");
    SCOPED(team_spec) team = {0};
    ck_assert(team_spec_parse(&team, path, &(error){0}));
    int cores = core_count();
    int scheduler = sched_getscheduler(0);
    for (int any = 1; any >= 0; any--) {
        hosting how = {.timeout = 30, .any_core = any};
        player *module = player_open(&team, &how, &(player_setup){0}, &(error){0});
        ck_assert(module && module->playing);
        ck_assert_int_eq(core_count(), any ? cores : 1);
        ck_assert(!any || sched_getscheduler(0) == scheduler);
        player_close(module);
        ck_assert_int_eq(core_count(), cores);
    }
}
END_TEST

static uint64_t fingerprint_after(const char *folder, const char *name, const char *text)
{
    SCOPED_TEXT path = path_from(folder, name);
    SCOPED(team_spec) team = {0};
    ck_assert(write_file(path, text, strlen(text), &(error){0}));
    ck_assert(team_spec_parse(&team, folder, &(error){0}));
    return loaded_fingerprint(&team);
}

START_TEST(a_loaded_fingerprint_covers_what_a_script_imports_and_no_more)
{
    SCOPED_TEXT folder = make_scratch_folder();
    fingerprint_after(folder, PYTHON_TEAM_FILE, "from helper import *");
    uint64_t first = fingerprint_after(folder, "helper.py", "SPEED = 1");
    ck_assert_uint_eq(fingerprint_after(folder, "plot.py", "SPEED = 2"), first);
    ck_assert_uint_ne(fingerprint_after(folder, "helper.py", "SPEED = 2"), first);
}
END_TEST

int main(void)
{
    return RUN_TESTS(a_pool_that_stops_cuts_its_other_jobs_short_and_drops_them,
                     a_runner_ties_its_thread_to_a_core_unless_any_will_do,
                     a_loaded_fingerprint_covers_what_a_script_imports_and_no_more);
}
