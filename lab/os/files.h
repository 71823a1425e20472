/* Paths, folders and the reading of inputs. */
#ifndef LAB_OS_FILES_H
#define LAB_OS_FILES_H

#include <stdint.h>
#include <stdio.h>

#include "text/error.h"

/* Opens a regular, non-empty file for reading. */
FILE *open_input(const char *path, error *problem);

/* The whole file with a NUL after it, to be freed. Refuses one of more than `limit` bytes. */
char *read_file(const char *path, size_t limit, size_t *size, error *problem);

/* The whole file as text without a BOM, to be freed. PowerShell's UTF-16 becomes UTF-8. */
char *read_text(const char *path, size_t limit, error *problem);

typedef enum line_end {
    NO_LINE,
    ENDED, /* By LF, CR LF or CR, which is left out. */
    UNENDED,
    TOO_LONG
} line_end;

line_end read_line(FILE *file, char *line, size_t capacity, size_t *length);

/* A file's size and CRC-32, as apps/runner/sitecustomize.py also writes them, or "absent". */
typedef struct digest {
    char text[32];
} digest;
digest file_digest(const char *path);

bool is_file(const char *path);
bool is_folder(const char *path);
bool same_file(const char *one, const char *other); /* Whether or not it exists yet. */
bool make_folders(const char *path, error *problem);

/* The part of a path after its last separator. */
const char *file_name(const char *path);
char *folder_of(const char *path);                     /* To be freed. */
char *path_from(const char *folder, const char *path); /* Likewise. An absolute one stays. */

typedef struct path_list {
    char **paths;
    int count;
} path_list;

/* The paths, sorted, of what in a folder has a name with this start and, in any case, ending. */
path_list list_folder(const char *path, const char *start, const char *ending);
void path_list_free(path_list *list);

/* No output replaces an input. Whatever was opened here is one; note those that are read later. */
void note_input(const char *path);
bool is_input(const char *path);
void forget_input(const char *path); /* For a file that the command is meant to improve. */

#endif
