#include <mpi.h>

#include "training/cluster.h"

static void sum(float *numbers, int count)
{
    MPI_Allreduce(MPI_IN_PLACE, numbers, count, MPI_FLOAT, MPI_SUM, MPI_COMM_WORLD);
}

static void share(void *bytes, int size)
{
    MPI_Bcast(bytes, size, MPI_BYTE, 0, MPI_COMM_WORLD);
}

static void leave(void)
{
    MPI_Finalize();
}

cluster simurosot_join_mpi(void)
{
    cluster joined = {.sum = sum, .share = share, .leave = leave};
    int provided;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &joined.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &joined.size);
    return joined;
}
