#include "plan/batch/kernel.h"

#ifdef HAS_AVX2_KERNEL
#include <immintrin.h>
#include <math.h>
#include <string.h>

#include <simurosot/drive.h>

#include "physics/edge.h"
#include "plan/verdicts.h"
#include "skills/steer.h"

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC target("avx2")
#endif

#define LANES_IN_AVX2
#define THIS_KERNEL ss_avx2_kernel
#include "plan/batch/kernel_body.h"

#if defined(__clang__)
#pragma clang attribute pop
#endif
#endif
