#include "wide/isa.h"

#ifdef HAS_AVX2
#define WIDE_IN_AVX2
#define THIS_KERNEL ss_avx2_wide_kernel
#include "wide/step_body.h"
#endif
