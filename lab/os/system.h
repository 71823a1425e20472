/* The few services of the operating system that the C library lacks. All text is UTF-8. */
#ifndef LAB_OS_SYSTEM_H
#define LAB_OS_SYSTEM_H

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
bool random_bytes(void *bytes, size_t size);

/* The time that a team has left to answer. It stands still while this process is suspended, for the
 * team may be too. A long gap shows that, so wait at most LONGEST_WAIT between two looks. */
#define LONGEST_WAIT 0.1
typedef struct countdown {
    double left, looked;
} countdown;

static inline countdown countdown_from(double seconds)
{
    return (countdown){seconds, seconds_now()};
}

static inline double seconds_left(countdown *timer)
{
    double gap = seconds_now() - timer->looked;
    timer->looked += gap;
    timer->left -= gap < 3 * LONGEST_WAIT ? gap : 0;
    return timer->left;
}

/* Convert from UTF-8, UTF-16LE or GB18030. What does not fit is cut off, and what
 * does not convert ends in a question mark. */
void to_utf8(const char *encoding, const void *bytes, size_t size, char *out, size_t capacity);

/* Ctrl-C and termination only raise a flag from now on, so that work can be saved. */
void catch_interrupts(void);
bool interrupted(void);

/* What follows is in disk.c, and sets errno on failure. This puts errno into words. */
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
} path_facts;

bool examine_path(const char *path, path_facts *facts);
bool is_writable(const char *path);                 /* For a file that exists. */
bool same_name(const char *one, const char *other); /* As this system compares file names. */

/* These give text to be freed, or NULL. */
char *absolute_path(const char *path); /* NULL if nothing is there. */
char *program_path(void);
char *make_scratch_folder(void); /* What is left of it goes even if we are killed. */

bool begin_scratch(void);   /* POSIX: call before forking, so that workers share our scratch. */
int scratch_lifeline(void); /* POSIX: a file, or -1. Our scratch stays while it is open anywhere. */

/* A number that changes whenever the file is written or replaced. 0 if it is not there. */
uint64_t file_stamp(const char *path);

bool link_file(const char *from, const char *to); /* Windows copies it, and skips a folder. */
bool make_folder(const char *path);
void remove_tree(const char *path); /* Never follows links. */

/* Opens a file that will be at `path` once name_draft has been called. Where the system can, it has
 * no name until then, and so vanishes if we are killed. */
FILE *open_draft(const char *path);
bool name_draft(FILE *file, const char *path);
void copy_permissions(const char *from, FILE *file, const char *path); /* To a draft. */

bool sync_file(FILE *file);
bool truncate_file(FILE *file, int64_t size);
bool replace_file(const char *from, const char *to);
bool lock_file(FILE *file); /* Until it is closed. False if another process holds it. */

#endif
