#include <stdarg.h>
#include <stdio.h>

#include "parser.h"

const char *rcss_parser_error(const rcss_parser *parser)
{
    return parser->error;
}

bool rcss_parser_fail(rcss_parser *parser, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(parser->error, sizeof parser->error, format, values);
    va_end(values);
    return false;
}
