#include "reports/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void extend(phrase *words, const char *format, ...)
{
    size_t used = strlen(words->text);
    va_list values;
    va_start(values, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, values);
    va_end(values);
}
