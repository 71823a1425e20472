/* Files of the source tree that the program carries, so that it needs nothing beside it to start
 * a project or write a page. */
#ifndef APP_EMBEDDED_EMBEDDED_H
#define APP_EMBEDDED_EMBEDDED_H

#include <stddef.h>

typedef struct embedded_file {
    const char *path; /* From the top of the source tree. */
    const char *text;
    size_t size; /* A network is no text. */
} embedded_file;

/* Ends with a NULL path. */
extern const embedded_file embedded_files[];

/* The text of a file that is known to be there, by its path under apps/simurosot. */
const char *embedded_text(const char *folder, const char *name);

#endif
