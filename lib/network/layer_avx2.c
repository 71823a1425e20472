#include "wide/isa.h"

#ifdef HAS_AVX2
#define WIDE_IN_AVX2
#define THIS_KERNEL ss_run_layer_avx2
#include "network/layer_body.h"
#endif
