#include "wide/isa.h"

#ifdef HAS_AVX512
#define WIDE_IN_AVX512
#define THIS_KERNEL ss_run_layer_avx512
#include "network/layer_body.h"
#endif
