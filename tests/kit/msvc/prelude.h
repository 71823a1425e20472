/* Reads the system's headers while they may still use GNU extensions, and then forbids those. */
#pragma clang system_header
#define _X86_ 1
#define __declspec(x)
#include <stdlib.h>
#undef __declspec
#include <assert.h>
#include <fenv.h>
#include <math.h>
#include <stdint.h>
#include <string.h>
#undef __attribute__

#include <emmintrin.h>

#undef M_PI
#pragma GCC poison                                                                                 \
    __attribute__ __typeof__ __asm__ __builtin_ctz __builtin_clz __builtin_expect M_PI
