/* Opening inputs, and writing outputs so that a failure never harms the file that was there. */
#ifndef LAB_OS_FILES_H
#define LAB_OS_FILES_H

#include <stdint.h>
#include <stdio.h>

#include "os/error.h"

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

bool is_file(const char *path);
bool is_folder(const char *path);
bool same_file(const char *one, const char *other); /* Whether or not it exists yet. */
bool make_folders(const char *path, error *problem);

/* The part of a path after its last separator. */
const char *file_name(const char *path);
char *folder_of(const char *path); /* To be freed. */

/* A file that is written beside its place and moved there when complete. "-" is standard output. */
typedef struct output {
    FILE *file;
    char *path, *temporary;
} output;

bool output_open(output *out, const char *path, error *problem);
bool output_commit(output *out, error *problem);
void output_discard(output *out); /* Harmless after a commit, or on a zeroed struct. */

bool write_file(const char *path, const void *bytes, size_t size, error *problem);
bool copy_file(const char *from, const char *to, size_t limit, error *problem);

#endif
