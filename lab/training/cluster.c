#include "training/cluster.h"

#include <stdlib.h>

#include "os/resources.h"

#ifndef _WIN32
#include <dlfcn.h>
#endif

cluster join_cluster(error *problem)
{
    cluster joined = {0, 1};
    /* Those of Open MPI, of MPICH and Intel MPI, and of Slurm. */
    if (!getenv("OMPI_COMM_WORLD_SIZE") && !getenv("PMI_SIZE") && !getenv("PMIX_RANK"))
        return joined;
#ifdef _WIN32
    set_error(problem, "the program for Windows has no MPI");
#else
    char *path = resource_path("simurosot-mpi.so");
    void *module = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
    if (module)
        joined = ((cluster(*)(void))dlsym(module, "simurosot_join_mpi"))();
    else
        set_error(problem,
                  "cannot run under MPI: install its headers, and build simurosot again (%s)",
                  dlerror());
    free(path);
#endif
    return joined;
}
