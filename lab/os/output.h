/* Writing outputs so that neither a failure nor a mistyped name harms a file of the user's. */
#ifndef LAB_OS_OUTPUT_H
#define LAB_OS_OUTPUT_H

#include <stdio.h>

#include "os/error.h"

typedef struct file_head {
    const char *path;
    char bytes[16384]; /* The start of the file, and a NUL. */
    size_t size;
} file_head;

/* formats/file_kinds.h has one for everything that we write. */
typedef struct file_kind {
    const char *name; /* Such as "a page". */
    bool (*is_ours)(const file_head *head);
} file_kind;

/* A file that is written beside its place and moved there when complete. */
typedef struct output {
    FILE *file;
    char *path, *temporary;
    const file_kind *kind;
    bool is_standard;
} output;

/* Refuses to replace an input, or a file that is not one of ours of this kind. With a NULL kind,
 * the caller has judged that. "-" is standard output, and whatever the program prints from then on
 * goes to standard error. */
bool output_open(output *out, const char *path, const file_kind *kind, error *problem);
bool output_commit(output *out, error *problem);
void output_discard(output *out); /* Harmless after a commit, or on a zeroed struct. */

/* Whether output_open would succeed, for an output that is only opened after the work. */
bool output_check(const char *path, const file_kind *kind, error *problem);

/* Makes a folder, and checks that files START...ENDING can be written there, and replaced. */
bool output_folder_check(const char *path, const char *start, const char *ending,
                         const file_kind *kind, error *problem);

/* Removes what an earlier run left of those files. Inputs, and files that are not ours, stay. */
void output_folder_clear(const char *path, const char *start, const char *ending,
                         const file_kind *kind);

/* For --force: from now on only inputs are protected. */
void outputs_replace_any_file(bool allowed);

/* Flushes it. A reader that has had enough is no error, and an earlier error is left alone. */
bool finish_standard_output(FILE *file, error *problem);

/* These replace whatever is there. */
bool write_file(const char *path, const void *bytes, size_t size, error *problem);
bool copy_file(const char *from, const char *to, size_t limit, error *problem);

#endif
