/* Intervals and tests. docs/compare.md explains the choices. All intervals are 95%. */
#ifndef SS_LAB_STATISTICS_H
#define SS_LAB_STATISTICS_H

typedef struct estimate {
    double value, low, high;
} estimate;

/* Wilson's interval. */
estimate rate_of(int successes, int trials);

#endif
