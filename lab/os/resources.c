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
    const char *named = given_root ? given_root : getenv("SIMUROSOT_DATA");
    if (named)
        return is_folder(named) ? absolute_path(named) : format_text("%s", named);
    SCOPED_TEXT program = program_path();
    const char *path = program ? program : "";
    int length = (int)(file_name(path) - path);
    SCOPED_TEXT beside = format_text("%.*sscenarios", length, path);
    return format_text("%.*s%s", length, path, is_folder(beside) ? "." : INSTALLED_RESOURCES);
}

char *resource_path(const char *format, ...)
{
    char relative[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(relative, sizeof relative, format, arguments);
    va_end(arguments);
    SCOPED_TEXT root = resource_root();
    return format_text("%s/%s", root, relative);
}
