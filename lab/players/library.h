/* Loading a module into this process. The runners use this too, so it needs only libc. */
#ifndef LAB_PLAYERS_LIBRARY_H
#define LAB_PLAYERS_LIBRARY_H

#include "players/guest.h"

#define MISSING_DLL "needs the missing DLL " /* A runner's cause. Its name follows. */

/* `path` is absolute. Gives a handle, or NULL and the cause. */
void *library_open(const char *path, guest *module, char *cause, size_t size);

bool library_is_open(const char *path);

void library_close(void *library);

#endif
