/* The bytes that a team plays with.
 *
 * Its module and the libraries beside that, or its script, are held from the moment it is named. If
 * one is saved later, the team runs from a copy of what is held. Any other file is known once the
 * team's Python has opened it, and is only watched: a run stops if two matches saw it differently.
 */
#ifndef LAB_PLAYERS_TEAM_FILES_H
#define LAB_PLAYERS_TEAM_FILES_H

#include <jansson.h>
#include <stdint.h>

#include "text/error.h"

typedef struct held_file {
    char *name; /* In the team's folder. */
    char *bytes;
    size_t size;
    uint64_t stamp;
} held_file;

typedef struct team_files {
    char *folder; /* Absolute, and ends in a separator. */
    held_file *items;
    int count;
} team_files;

team_files *team_files_new(char *folder); /* Takes the text over. */
void team_files_free(team_files *files);  /* Takes NULL too. */

bool hold_file(team_files *files, const char *name, error *problem);

/* Of the names and contents of the files from index `first` on, in whatever order. */
uint64_t team_files_hash(const team_files *files, int first);

/* The name of a held file that has been written since it was read, or NULL. */
const char *changed_file(const team_files *files);

/* Fills an empty folder with the held files, and with links to their neighbours. */
bool restore_files(const team_files *files, const char *folder, error *problem);

/* What follows deals in objects that give the digest of each opened file by its name, or null if
 * the team also writes it. This one reads the list that apps/runner/sitecustomize.py has left. */
void read_opened(const char *list, json_t *opened);

/* Adds one such object to another, and leaves only the news in it. Fails if the two disagree. */
bool merge_opened(json_t *known, json_t *opened, error *problem);

/* Fails if a file is no longer what it was. */
bool check_opened(const json_t *known, const team_files *files, error *problem);

#endif
