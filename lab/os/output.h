/* Writing outputs so that neither a failure nor a mistyped name harms a file of the user's.
 *
 * An output replaces only what is still exactly as we wrote it. To know that, each leaves its
 * fingerprint, called a seal, in the folder .simurosot beside it. */
#ifndef LAB_OS_OUTPUT_H
#define LAB_OS_OUTPUT_H

#include <stdio.h>

#include "text/error.h"

/* A file that is written beside its place and moved there when complete. */
typedef struct output {
    FILE *file;
    char *path, *temporary;
    const char *kind;
    bool is_standard;
} output;

/* `kind` is what messages call it, such as "a page", and only the same kind is replaced. With NULL,
 * the caller has judged what is there, and no seal is left. "-" is standard output, and whatever
 * the program prints from then on goes to standard error. */
bool output_open(output *out, const char *path, const char *kind, error *problem);
bool output_commit(output *out, error *problem);
void output_discard(output *out); /* Harmless after a commit, or on a zeroed struct. */

/* An error after Ctrl-C is mostly its echo, but one that cost an output must be shown. A failed
 * commit notes that by itself. */
void output_lost(void);
bool outputs_were_lost(void);

/* Whether output_open would succeed, for an output that is only opened after the work. */
bool output_check(const char *path, const char *kind, error *problem);

/* Makes a folder, and checks that files START, a number, ENDING can be written there, and replaced.
 */
bool output_folder_check(const char *path, const char *start, const char *ending, const char *kind,
                         error *problem);

/* Removes the files START...ENDING that are as we wrote them and are no inputs, and a folder that
 * is then empty. */
void output_folder_clear(const char *path, const char *start, const char *ending, const char *kind);

/* For --force: from now on only inputs are protected. */
void outputs_replace_any_file(bool allowed);

/* Flushes it. A reader that has had enough is no error, and an earlier error is left alone. */
bool finish_standard_output(FILE *file, error *problem);

/* These replace whatever is there. */
bool write_file(const char *path, const void *bytes, size_t size, error *problem);
bool copy_file(const char *from, const char *to, size_t limit, error *problem);

/* Copies the files and folders that are wanted, or with NULL all of them. */
typedef bool path_filter(const char *path, const void *context);
bool copy_folder(const char *from, const char *to, path_filter *wanted, const void *context,
                 error *problem);

#endif
