#include <stdlib.h>
#include <string.h>

#include "players/binary.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    error problem = {0};
    SCOPED_TEXT bytes = memcpy(allocate(size + 1, 1), data, size);
    binary module = {bytes, size};
    generation found;
    if (binary_parse(&module, &problem)) {
        recognise_generation(&module, &found, &problem);
        for (int i = 0; i < module.imports.count; i++)
            runtime_advice(module.imports.names[i]);
    }
    binary_free(&module);
    return 0;
}
