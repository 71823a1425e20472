#include "os/resources.h"

#include <stdarg.h>
#include <stdlib.h>

#include "os/files.h"
#include "os/system.h"

static const char *given_root;

void set_resource_root(const char *folder)
{
    given_root = folder;
}

/* In a build folder and in the Windows zip they lie beside the program. */
static char *resource_root(void)
{
    if (given_root)
        return format_text("%s", given_root);
    if (getenv("SIMUROSOT_DATA"))
        return format_text("%s", getenv("SIMUROSOT_DATA"));
    char *program = program_path();
    const char *path = program ? program : "";
    int length = (int)(file_name(path) - path);
    char *beside = format_text("%.*sscenarios", length, path);
    char *root = format_text("%.*s%s", length, path, is_folder(beside) ? "." : INSTALLED_RESOURCES);
    free(beside);
    free(program);
    return root;
}

char *resource_path(const char *format, ...)
{
    char relative[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(relative, sizeof relative, format, arguments);
    va_end(arguments);
    char *root = resource_root();
    char *path = format_text("%s/%s", root, relative);
    free(root);
    return path;
}
