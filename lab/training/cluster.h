/* The ranks of a run under MPI. Only a module of its own links MPI, so the program starts without.
 */
#ifndef LAB_TRAINING_CLUSTER_H
#define LAB_TRAINING_CLUSTER_H

#include "text/error.h"

typedef struct cluster {
    int rank, size;
    void (*sum)(float *numbers, int count); /* In place, over all ranks. */
    void (*share)(void *bytes, int size);   /* From rank 0 to all. */
    void (*leave)(void);
} cluster;

/* A rank of its own, unless a launcher of MPI has started this process. */
cluster join_cluster(error *problem);

/* The module's one export. */
cluster simurosot_join_mpi(void);

#endif
