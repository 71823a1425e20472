#include "wide/isa.h"

#include <stdbool.h>

#if defined(HAS_AVX2) && defined(_MSC_VER)
#include <intrin.h>

/* The system must also keep the wide registers when it changes threads. */
static bool ask_for_avx2(void)
{
    int basic[4];
    int extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    return (basic[2] >> 27 & 3) == 3 && (extended[1] >> 5 & 1) && (_xgetbv(0) & 6) == 6;
}

/* The question takes long in a virtual machine. Threads that race all store the same answer. */
static bool has_avx2(void)
{
    static volatile int answer = -1;
    if (answer < 0)
        answer = ask_for_avx2();
    return answer;
}
#else
#define has_avx2() __builtin_cpu_supports("avx2")
#endif

isa ss_best_isa(void)
{
#ifdef HAS_AVX512
    if (__builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw"))
        return AVX512_ISA;
#endif
#ifdef HAS_AVX2
    if (has_avx2())
        return AVX2_ISA;
#endif
    return BASE_ISA;
}
