/* The teams, scenarios and runners that come with the program, wherever it is installed. */
#ifndef SS_LAB_RESOURCES_H
#define SS_LAB_RESOURCES_H

#include "lab/error.h"

/* The path of a file that ships with the program, to be freed. */
char *resource_path(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
