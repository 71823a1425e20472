#include "statistics/samples.h"

#include <math.h>
#include <stdlib.h>

#include "text/error.h"

void samples_add(samples *list, double value)
{
    APPEND(list->values, list->count, value < 1e30 ? (float)value : 1e30F);
}

static int ascending(const void *one, const void *other)
{
    float a = *(const float *)one;
    float b = *(const float *)other;
    return (a > b) - (a < b);
}

double samples_quantile(samples *list, double share)
{
    if (list->count == 0)
        return NAN;
    qsort(list->values, list->count, sizeof *list->values, ascending);
    double rank = share * (double)(list->count - 1);
    size_t below = (size_t)rank;
    size_t above = below + 1 < list->count ? below + 1 : below;
    return list->values[below] +
           (rank - (double)below) * (list->values[above] - list->values[below]);
}

void samples_free(samples *list)
{
    free(list->values);
    *list = (samples){0};
}
