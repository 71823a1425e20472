/* What wide.h needs of a 64-bit ARM processor. */
#ifndef SS_WIDE_NEON_PART_H
#define SS_WIDE_NEON_PART_H

#include <arm_neon.h>

typedef float32x4_t wide_part;

#define PARTS 2
#define ON_PART(operation) neon_##operation
#define BITS_OF vreinterpretq_u32_f32
#define PART_LESS(a, b) vreinterpretq_f32_u32(vcltq_f32(a, b))
#define PART_PACKED(a, b) vreinterpretq_f32_s32(vsliq_n_s32(vcvtq_s32_f32(a), vcvtq_s32_f32(b), 16))

#define neon_set1 vdupq_n_f32
#define neon_add vaddq_f32
#define neon_sub vsubq_f32
#define neon_mul vmulq_f32
#define neon_div vdivq_f32
/* NEON's own min and max choose between 0 and -0 in another way than SSE2. */
#define neon_min(a, b) vbslq_f32(vcltq_f32(a, b), a, b)
#define neon_max(a, b) vbslq_f32(vcgtq_f32(a, b), a, b)
#define neon_sqrt vsqrtq_f32
#define neon_and(a, b) vreinterpretq_f32_u32(vandq_u32(BITS_OF(a), BITS_OF(b)))
#define neon_andnot(a, b) vreinterpretq_f32_u32(vbicq_u32(BITS_OF(b), BITS_OF(a)))
#define neon_or(a, b) vreinterpretq_f32_u32(vorrq_u32(BITS_OF(a), BITS_OF(b)))
#define neon_xor(a, b) vreinterpretq_f32_u32(veorq_u32(BITS_OF(a), BITS_OF(b)))
#define neon_loadu vld1q_f32
#define neon_storeu vst1q_f32

static inline unsigned neon_movemask(wide_part a)
{
    static const int32_t places[] = {0, 1, 2, 3};
    return vaddvq_u32(vshlq_u32(vshrq_n_u32(BITS_OF(a), 31), vld1q_s32(places)));
}

#endif
