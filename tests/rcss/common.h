/* What the RoboCup client's Check programs share. */
#ifndef TESTS_RCSS_COMMON_H
#define TESTS_RCSS_COMMON_H

#include <stdio.h>
#include <string.h>

#include "../support.h"
#include "rcss/lib/protocol.h"

#define assert_mentions(text, part) ck_assert_msg(strstr(text, part), "'%s' lacks '%s'", text, part)

static inline rcss_parser *test_parser(void)
{
    static rcss_parser *parser;
    if (!parser)
        parser = rcss_parser_new();
    return parser;
}

static inline const rcss_message *parsed(const char *text)
{
    const rcss_message *message = rcss_parse(test_parser(), text, strlen(text));
    ck_assert_msg(message, "%.200s: %s", text, rcss_parser_error(test_parser()));
    return message;
}

/* NAN if there is none of that name. */
static inline double setting_of(const rcss_message *message, const char *name)
{
    for (int i = 0; i < message->settings->count; i++)
        if (strcmp(message->settings->settings[i]->name, name) == 0)
            return message->settings->settings[i]->value;
    return NAN;
}

typedef struct samples {
    double values[2000];
    int count;
} samples;

static inline void add_sample(samples *all, double value)
{
    ck_assert(all->count < LENGTH_OF(all->values) && isfinite(value));
    all->values[all->count++] = value;
}

static inline int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline double quantile(samples *all, double share)
{
    ck_assert_int_gt(all->count, 0);
    qsort(all->values, (size_t)all->count, sizeof(double), by_value);
    return all->values[lround(share * (all->count - 1))];
}

#endif
