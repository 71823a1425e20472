/* A team's files as they were when it was named. A run plays these, whatever is saved meanwhile.
 *
 * While nothing has changed, the team runs where it lies, with all its neighbours. After a change
 * it runs from a temporary folder that is rebuilt from what is held here. */
#ifndef LAB_PLAYERS_TEAM_FILES_H
#define LAB_PLAYERS_TEAM_FILES_H

#include <stdint.h>

#include "os/error.h"

typedef struct held_file {
    char *name;  /* From the team's folder, unless it is absolute. */
    char *bytes; /* With a NUL after them. */
    size_t size;
    uint64_t stamp;
} held_file;

typedef struct team_files {
    char *folder; /* Absolute. */
    held_file *items;
    int count;
    bool anchored; /* A command would not find the files of a copy. */
    int users;
} team_files;

team_files *team_files_new(const char *folder);
team_files *team_files_share(team_files *files); /* These two take NULL too. */
void team_files_free(team_files *files);

bool is_absolute(const char *name);

/* The path of a name, to be freed. */
char *team_file_path(const team_files *files, const char *name);

/* Reads a file. The result is good until the next is read. */
const held_file *hold_file(team_files *files, const char *name, error *problem);

/* Of the names and contents of the files from index `first` on, in whatever order. */
uint64_t team_files_hash(const team_files *files, int first);

/* The name of a file that has been written since it was read, or NULL. */
const char *changed_file(const team_files *files);

/* A temporary folder like the team's own as it was, to be removed and freed. NULL on failure. */
char *restore_files(const team_files *files, error *problem);

#endif
