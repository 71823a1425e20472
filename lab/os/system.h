/* The few services of the operating system that the C library lacks. All text is UTF-8. */
#ifndef LAB_OS_SYSTEM_H
#define LAB_OS_SYSTEM_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef _WIN32
#define PATH_SEPARATORS "/\\:"
#else
#define PATH_SEPARATORS "/"
#endif

/* Call first. From then on the standard streams carry bytes, and a terminal reads them as UTF-8. */
void prepare_process(void);

bool is_terminal(FILE *stream); /* For stdout or stderr. */
double seconds_now(void);       /* From a clock that never steps. */
int core_count(void);

/* Whether times by the wall clock say more about other programs than about ours. */
bool machine_is_busy(void);

/* Convert from UTF-8, UTF-16LE or GB18030. What does not fit is cut off, and what
 * does not convert ends in a question mark. */
void to_utf8(const char *encoding, const void *bytes, size_t size, char *out, size_t capacity);

/* Ctrl-C and termination only raise a flag from now on, so that work can be saved. */
void catch_interrupts(void);
bool interrupted(void);
void interrupt_thread_by(const atomic_bool *flag); /* It counts too, until NULL is given. */

/* What follows sets errno on failure. This puts errno into words. */
const char *system_cause(void);

typedef enum path_kind {
    PLAIN_FILE,
    FOLDER,
    DEVICE /* Or a pipe. */
} path_kind;

typedef struct path_facts {
    path_kind kind;
    uint64_t size;
    uint64_t identity[2]; /* The same for every name of one file. */
    uint64_t stamp;       /* Changes whenever the file is written or replaced. */
} path_facts;

bool examine_path(const char *path, path_facts *facts);
bool is_writable(const char *path);                 /* For a file that exists. */
bool same_name(const char *one, const char *other); /* As this system compares file names. */

/* These give text to be freed, or NULL. */
char *absolute_path(const char *path); /* NULL if nothing is there. */
char *program_path(void);
char *make_scratch_folder(void); /* What is left of it goes even if we are killed. */
char *make_scratch_root(void);   /* The one folder that holds all of those. */

bool link_file(const char *from, const char *to); /* Windows copies it, and skips a folder. */
bool make_folder(const char *path);
void remove_tree(const char *path); /* Never follows links. */

/* Opens a file that will be at `path`, and on the disk, once finish_draft has been called. Where
 * the system can, it has no name until then, and so vanishes if we are killed. It gets the
 * permissions of the file `old`. */
FILE *open_draft(const char *path, const char *old);
bool finish_draft(FILE *file, const char *path);

bool truncate_file(FILE *file, int64_t size);
bool replace_file(const char *from, const char *to);
bool lock_file(FILE *file); /* Until it is closed. False if another process holds it. */

#endif
