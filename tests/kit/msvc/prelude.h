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
#ifndef __cplusplus
#include <stdio.h>
#endif
#include <string.h>
#undef __attribute__

#include <emmintrin.h>

/* Microsoft's runtime has this helper for the % of 64-bit numbers, and libgcc has another. */
#ifndef __cplusplus
uint64_t __umoddi3(uint64_t a, uint64_t b);
extern inline uint64_t __stdcall long_remainder(uint64_t a, uint64_t b) __asm__("__aullrem");
extern inline uint64_t __stdcall long_remainder(uint64_t a, uint64_t b)
{
    return __umoddi3(a, b);
}
#endif

#undef M_PI
#pragma GCC poison                                                                                 \
    __attribute__ __typeof__ __asm__ __builtin_ctz __builtin_clz __builtin_expect M_PI
