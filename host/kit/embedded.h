/* Files of the source tree that the program carries, so that it needs nothing beside it to start
 * a project. */
#ifndef HOST_KIT_EMBEDDED_H
#define HOST_KIT_EMBEDDED_H

typedef struct embedded_file {
    const char *path; /* From the top of the source tree. */
    const char *text;
} embedded_file;

/* Ends with a NULL path. */
extern const embedded_file embedded_files[];

#endif
