#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *path = as_file(data, size);
    run_on(path, &merge_command, path, NULL, (given_flag){size % 2 ? "json" : NULL, ""});
    return 0;
}
