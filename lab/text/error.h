/* Errors as one line of text for the user: the file, the place and the cause. */
#ifndef LAB_TEXT_ERROR_H
#define LAB_TEXT_ERROR_H

#include <stdbool.h>
#include <stdlib.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#else
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#endif

typedef struct error {
    char text[2048];
} error;

/* The arguments may include problem->text, to put context before it. */
void set_error(error *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Set the error and give false, as in `return FAIL(problem, ...)`. */
#define FAIL(problem, ...) (set_error(problem, __VA_ARGS__), false)

static inline bool failed(const error *problem)
{
    return problem->text[0] != '\0';
}

/* If there is an error, puts this place and a colon before it. True if there is none. */
bool add_context(error *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Allocation that ends the program with a message when memory runs out. */
void *required(void *memory);
void *allocate(size_t count, size_t size);
char *format_text(const char *format, ...) PRINTF_LIKE(1, 2);

/* For a local variable, which needs an initial value. Every way out of its block releases it, so
 * `SCOPED(path_list) all = ...` needs no call of path_list_free. Jansson has json_auto_t. */
#define SCOPED_BY(release, type) __attribute__((cleanup(release))) type
#define SCOPED(type) SCOPED_BY(type##_free, type)
#define SCOPED_TEXT SCOPED_BY(free_variable, char *)

static inline void free_variable(const void *variable)
{
    free(*(void *const *)variable);
}

/* Make room for one more item in an array that holds `count`, and give the array back. */
void *grow(void *items, size_t count, size_t size);

#define APPEND(items, count, item)                                                                 \
    ((items) = grow(items, (size_t)(count), sizeof *(items)), (items)[(count)++] = (item))

#endif
