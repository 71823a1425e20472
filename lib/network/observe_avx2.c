#include "wide/isa.h"

#ifdef HAS_AVX2
#define WIDE_IN_AVX2
#define THIS_KERNEL ss_avx2_observer
#include "network/observe_body.h"
#endif
