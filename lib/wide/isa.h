/* The instruction sets for which kernels are compiled. All give the same bits. */
#ifndef SS_WIDE_ISA_H
#define SS_WIDE_ISA_H

#if defined(SS_PLAIN_LANES)
#elif defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)
#define ON_X86
/* GCC does not align the stack for AVX on 64-bit Windows, and clang-cl hides its intrinsics. */
#if defined(_MSC_VER) ? !defined(__clang__) : !defined(_WIN64)
#define HAS_AVX2
#endif
#if defined(__x86_64__) && !defined(_WIN32)
#define HAS_AVX512
#endif
#elif defined(__aarch64__) || defined(_M_ARM64)
#define ON_NEON
#endif

typedef enum isa {
    BASE_ISA, /* SSE2, NEON or plain C: what the compiler takes for granted. */
    AVX2_ISA,
    AVX512_ISA /* With its products of 16-bit integers, VNNI. */
} isa;

/* The best that this processor can run. */
isa ss_best_isa(void);

#endif
