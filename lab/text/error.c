#include "text/error.h"

#include <stdarg.h>
#include <stdio.h>

void set_error(error *problem, const char *format, ...)
{
    error fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    *problem = fresh;
}

bool add_context(error *problem, const char *format, ...)
{
    if (!failed(problem))
        return true;
    error place;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place.text, sizeof place.text, format, arguments);
    va_end(arguments);
    return FAIL(problem, "%s: %s", place.text, problem->text);
}

void *required(void *memory)
{
    if (!memory) {
        fputs("simurosot: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return required(calloc(count ? count : 1, size));
}

char *format_text(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return required(length < 0 ? NULL : text);
}

void *grow(void *items, size_t count, size_t size)
{
    bool full = (count & (count - 1)) == 0; /* The capacity is the next power of two. */
    return full ? required(realloc(items, (count ? 2 * count : 1) * size)) : items;
}
