/* The teams, scenarios and runners that come with the program, wherever it is installed. */
#ifndef LAB_OS_RESOURCES_H
#define LAB_OS_RESOURCES_H

#include "text/error.h"

/* For code that runs in another's program, such as Python. The text must last. */
void set_resource_root(const char *folder);

/* The path of a file that ships with the program, to be freed. */
char *resource_path(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
