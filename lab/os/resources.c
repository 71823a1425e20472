#include "os/resources.h"

#include <stdarg.h>

#include "os/files.h"
#include "os/system.h"

static const char *given_root;

void set_resource_root(const char *folder)
{
    given_root = folder;
}

char *resource_path(const char *format, ...)
{
    char relative[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(relative, sizeof relative, format, arguments);
    va_end(arguments);
    const char *named = given_root ? given_root : getenv("SIMUROSOT_DATA");
    SCOPED_TEXT found = named ? absolute_path(named) : program_path();
    if (named)
        return path_from(found ? found : named, relative);
    /* In a build folder and in the Windows zip they lie beside the program. */
    SCOPED_TEXT folder = folder_of(found ? found : "");
    SCOPED_TEXT beside = path_from(folder, "scenarios");
    return format_text("%s%s/%s", folder, is_folder(beside) ? "" : "/" INSTALLED_RESOURCES,
                       relative);
}
