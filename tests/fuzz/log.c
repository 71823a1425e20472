#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *path = as_file(data, size);
    const struct {
        const command *chosen;
        char *first, *second;
        given_flag setting;
    } uses[] = {{&inspect_command, path, NULL, {"json", ""}},
                {&inspect_command, path, NULL, {"csv", "/dev/null"}},
                {&view_command, path, NULL, {"output", "/dev/null"}},
                {&cut_command, path, "2"},
                {&fidelity_command, path, NULL, {"json", ""}},
                {&replay_command, "paper", path}};
    /* A last record that is cut short is ignored, so the size is free to choose the command. */
    size_t use = size % COUNT_OF(uses);
    run_on(path, uses[use].chosen, uses[use].first, uses[use].second, uses[use].setting);
    return 0;
}
