/* Eight floats that are worked on side by side. Each operation is one that IEEE 754 fixes to the
 * bit, and no lane depends on another, so AVX2, SSE2, NEON and plain C all give the same results.
 *
 * A file that defines WIDE_IN_AVX2 first gets these for AVX2. The layout in memory is the same. */
#ifndef SS_WIDE_WIDE_H
#define SS_WIDE_WIDE_H

#include <stddef.h>

#include <simurosot/geometry.h>

#include "wide/isa.h"

enum {
    LANES = 8
};

#if defined(WIDE_IN_AVX512)
#define KERNEL static __attribute__((target("avx512bw,avx512vnni")))
#elif defined(WIDE_IN_AVX2) && !defined(_MSC_VER)
#define KERNEL static __attribute__((target("avx2")))
#else
#define KERNEL static
#endif

/* Inlined and instrumented, a kernel takes minutes to compile. */
#ifdef _MSC_VER
#define INLINE KERNEL __forceinline
#elif defined(__SANITIZE_ADDRESS__)
#define INLINE KERNEL inline
#else
#define INLINE KERNEL inline __attribute__((always_inline))
#endif

#if defined(WIDE_IN_AVX2)
#include <immintrin.h>
typedef __m256 wide_part;
#define PARTS 1
#define ON_PART(operation) _mm256_##operation##_ps
#define PART_LESS(a, b) _mm256_cmp_ps(a, b, _CMP_LT_OQ)
#define PART_PACKED(a, b)                                                                          \
    _mm256_castsi256_ps(_mm256_blend_epi16(_mm256_cvttps_epi32(a),                                 \
                                           _mm256_slli_epi32(_mm256_cvttps_epi32(b), 16), 0xAA))
#elif defined(ON_X86)
#include <emmintrin.h>
typedef __m128 wide_part;
#define PARTS 2
#define ON_PART(operation) _mm_##operation##_ps
#define PART_LESS(a, b) _mm_cmplt_ps(a, b)
#define PART_PACKED(a, b)                                                                          \
    _mm_castsi128_ps(_mm_or_si128(_mm_and_si128(_mm_cvttps_epi32(a), _mm_set1_epi32(0xFFFF)),      \
                                  _mm_slli_epi32(_mm_cvttps_epi32(b), 16)))
#elif defined(ON_NEON)
#include "wide/neon_part.h"
#else
#include "wide/plain_part.h"
#endif

/* A comparison gives a mask: all bits set in the lanes where it holds. */
typedef struct wide {
    wide_part parts[PARTS];
} wide;

#define EACH_PART(expression)                                                                      \
    wide result;                                                                                   \
    for (int i = 0; i < PARTS; i++)                                                                \
        result.parts[i] = expression;                                                              \
    return result

#define BINARY(name, operation)                                                                    \
    INLINE wide name(wide a, wide b)                                                               \
    {                                                                                              \
        EACH_PART(operation(a.parts[i], b.parts[i]));                                              \
    }

BINARY(add_w, ON_PART(add))
BINARY(sub_w, ON_PART(sub))
BINARY(mul_w, ON_PART(mul))
BINARY(div_w, ON_PART(div))
BINARY(min_w, ON_PART(min))
BINARY(max_w, ON_PART(max))
BINARY(less_w, PART_LESS)
BINARY(and_w, ON_PART(and))       /* b where a holds, and otherwise 0. */
BINARY(andnot_w, ON_PART(andnot)) /* b where a does not hold. */
BINARY(or_w, ON_PART(or))
BINARY(xor_w, ON_PART(xor))

INLINE wide splat(double value)
{
    EACH_PART(ON_PART(set1)((float)value));
}

INLINE wide load_w(const float values[LANES])
{
    EACH_PART(ON_PART(loadu)(&values[(size_t)i * (LANES / PARTS)]));
}

INLINE void store_w(float values[LANES], wide a)
{
    for (int i = 0; i < PARTS; i++)
        ON_PART(storeu)(&values[(size_t)i * (LANES / PARTS)], a.parts[i]);
}

INLINE wide sqrt_w(wide a)
{
    EACH_PART(ON_PART(sqrt)(a.parts[i]));
}

/* Two numbers of 16 bits in each lane, with their fractions cut off. The first is the lower half.
 */
INLINE wide packed(wide first, wide second)
{
    EACH_PART(PART_PACKED(first.parts[i], second.parts[i]));
}

/* A bit for each lane in which a mask holds. */
INLINE unsigned any(wide mask)
{
    unsigned bits = 0;
    for (int i = 0; i < PARTS; i++)
        bits |= (unsigned)ON_PART(movemask)(mask.parts[i]) << (i * LANES) / PARTS;
    return bits;
}

INLINE wide select_w(wide mask, wide yes, wide no)
{
    return or_w(and_w(mask, yes), andnot_w(mask, no));
}

INLINE wide under(wide a, double b)
{
    return less_w(a, splat(b));
}

INLINE wide above(wide a, double b)
{
    return less_w(splat(b), a);
}

INLINE wide plus(wide a, double b)
{
    return add_w(a, splat(b));
}

INLINE wide times(wide a, double b)
{
    return mul_w(a, splat(b));
}

INLINE wide neg_w(wide a)
{
    return xor_w(a, splat(-0.0));
}

INLINE wide abs_w(wide a)
{
    return andnot_w(splat(-0.0), a);
}

/* a times the sign of b. */
INLINE wide signed_by(wide a, wide b)
{
    return xor_w(a, and_w(splat(-0.0), b));
}

INLINE wide clamp_w(wide a, double low, double high)
{
    return min_w(max_w(a, splat(low)), splat(high));
}

INLINE wide within(wide a, double bound)
{
    return clamp_w(a, -bound, bound);
}

/* For one lane at a time. */
static inline float *lanes_of(const wide *a)
{
    return (float *)a;
}

/* Eight vectors. */
typedef struct wide_vec {
    wide x, y;
} wide_vec;

static inline ss_vec vec_in(const wide_vec *a, int lane)
{
    return ss_xy(lanes_of(&a->x)[lane], lanes_of(&a->y)[lane]);
}

INLINE wide_vec splat_vec(double x, double y)
{
    return (wide_vec){splat(x), splat(y)};
}

INLINE wide_vec from_to(wide_vec from, wide_vec to)
{
    return (wide_vec){sub_w(to.x, from.x), sub_w(to.y, from.y)};
}

INLINE wide_vec scaled(wide_vec a, wide factor)
{
    return (wide_vec){mul_w(a.x, factor), mul_w(a.y, factor)};
}

INLINE wide_vec along(wide_vec from, wide_vec direction, wide distance)
{
    return (wide_vec){add_w(from.x, mul_w(direction.x, distance)),
                      add_w(from.y, mul_w(direction.y, distance))};
}

INLINE wide dot(wide_vec a, wide_vec b)
{
    return add_w(mul_w(a.x, b.x), mul_w(a.y, b.y));
}

INLINE wide cross(wide_vec a, wide_vec b)
{
    return sub_w(mul_w(a.x, b.y), mul_w(a.y, b.x));
}

/* Never 0, so it can divide. */
INLINE wide length(wide_vec a)
{
    return sqrt_w(plus(dot(a, a), 1e-8));
}

INLINE wide_vec unit(wide_vec a)
{
    return scaled(a, div_w(splat(1), length(a)));
}

INLINE wide_vec leftward(wide_vec a)
{
    return (wide_vec){neg_w(a.y), a.x};
}

/* As to_frame and from_frame. */
INLINE wide_vec seen_along(wide_vec a, wide_vec axis)
{
    return (wide_vec){dot(axis, a), cross(axis, a)};
}

INLINE wide_vec turned_by(wide_vec a, wide_vec axis)
{
    return (wide_vec){sub_w(mul_w(a.x, axis.x), mul_w(a.y, axis.y)),
                      add_w(mul_w(a.x, axis.y), mul_w(a.y, axis.x))};
}

INLINE bool are_near(wide_vec a, wide_vec b, double reach)
{
    wide_vec offset = from_to(a, b);
    return any(under(dot(offset, offset), reach * reach));
}

INLINE wide_vec select_vec(wide mask, wide_vec yes, wide_vec no)
{
    return (wide_vec){select_w(mask, yes.x, no.x), select_w(mask, yes.y, no.y)};
}

INLINE wide_vec mirrored(wide_vec a, wide_vec signs)
{
    return (wide_vec){signed_by(a.x, signs.x), signed_by(a.y, signs.y)};
}

#endif
