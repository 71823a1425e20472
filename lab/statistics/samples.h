/* A growing list of measurements, and its quantiles. */
#ifndef LAB_STATISTICS_SAMPLES_H
#define LAB_STATISTICS_SAMPLES_H

#include <stddef.h>

typedef struct samples {
    float *values;
    size_t count;
} samples;

void samples_add(samples *list, double value);

/* Interpolates between neighbours, and sorts the list. NaN if it is empty. */
double samples_quantile(samples *list, double share);

void samples_free(samples *list);

#endif
