#include "embedded/embedded.h"

#include <stdlib.h>
#include <string.h>

#include "os/error.h"

const char *embedded_text(const char *folder, const char *name)
{
    char *path = format_text("apps/simurosot/%s/%s", folder, name);
    const embedded_file *file = embedded_files;
    while (file->path && strcmp(file->path, path) != 0)
        file++;
    free(path);
    return file->text;
}
