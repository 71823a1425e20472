/* A few words that the terminal and a page share. */
#ifndef APP_REPORTS_PHRASE_H
#define APP_REPORTS_PHRASE_H

#include "text/error.h"

typedef struct phrase {
    char text[1024];
} phrase;

/* What does not fit is cut off. */
void extend(phrase *words, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
