#include "embedded/embedded.h"

#include <stdlib.h>

#include "text/text.h"

const char *embedded_text(const char *folder, const char *name)
{
    char *path = format_text("%s/%s", folder, name);
    const embedded_file *file = embedded_files;
    while (file->path && !ends_with(file->path, path))
        file++;
    free(path);
    return file->text;
}
