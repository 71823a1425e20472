/* The reader also takes a recording that is not compressed, so the fuzzer reaches its messages. */
#include "input.h"

static char link_path[64];

static void remove_link(void)
{
    unlink(link_path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *target = as_file(data, size);
    if (!link_path[0]) { /* The suffix gives the format. */
        snprintf(link_path, sizeof link_path, "/tmp/fuzz-%d.ssr", (int)getpid());
        if (symlink(target, link_path) != 0 || atexit(remove_link) != 0)
            abort();
    }
    run_on(link_path, &diagnose_command, link_path, NULL, (given_flag){"output", "/dev/null"});
    run_on(link_path, &view_command, link_path, NULL, (given_flag){"output", "/dev/null"});
    run_on(link_path, &inspect_command, link_path, NULL, (given_flag){"json", ""});
    run_on(link_path, &cut_command, link_path, "2", (given_flag){0});
    return 0;
}
