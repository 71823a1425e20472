#define THIS_KERNEL ss_base_wide_kernel
#include "wide/step_body.h"

const wide_kernel *ss_wide_kernel(void)
{
#ifdef HAS_AVX2
    if (ss_best_isa() >= AVX2_ISA)
        return &ss_avx2_wide_kernel;
#endif
    return &ss_base_wide_kernel;
}
