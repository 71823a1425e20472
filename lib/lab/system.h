/* The few services of the operating system that the C library lacks. */
#ifndef SS_LAB_SYSTEM_H
#define SS_LAB_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>

double seconds_now(void); /* From a clock that never steps. */
int core_count(void);

/* These give text to be freed, or NULL. */
char *absolute_path(const char *path);
char *program_path(void);
char *make_scratch_folder(void);

bool make_folder(const char *path);
void remove_tree(const char *path); /* Never follows links. */
bool sync_file(FILE *file);
bool replace_file(const char *from, const char *to);
bool lock_file(FILE *file); /* Until it is closed. False if another process holds it. */

/* Ctrl-C and termination only raise a flag from now on, so that work can be saved. */
void catch_interrupts(void);
bool interrupted(void);

#endif
