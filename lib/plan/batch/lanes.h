/* Eight floats that are worked on side by side. Each operation is one that IEEE 754 fixes to the
 * bit, and no lane depends on another, so AVX2, SSE2 and plain C all give the same results. */
#ifndef SS_PLAN_BATCH_LANES_H
#define SS_PLAN_BATCH_LANES_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "plan/batch/kernel.h"

#if defined(LANES_IN_AVX2)
#include <immintrin.h>
typedef __m256 part;
#define PARTS 1
#define ON_PART(operation) _mm256_##operation##_ps
#define PART_BELOW(a, b) _mm256_cmp_ps(a, b, _CMP_LT_OQ)
#elif defined(ON_X86)
#include <emmintrin.h>
typedef __m128 part;
#define PARTS 2
#define ON_PART(operation) _mm_##operation##_ps
#define PART_BELOW(a, b) _mm_cmplt_ps(a, b)
#else
#include "plan/batch/plain_part.h"
#endif

/* A comparison gives a mask: all bits set in the lanes where it holds. */
typedef struct lanes {
    part parts[PARTS];
} lanes;

#define EACH_PART(expression)                                                                      \
    lanes result;                                                                                  \
    for (int i = 0; i < PARTS; i++)                                                                \
        result.parts[i] = expression;                                                              \
    return result

#define BINARY(name, operation)                                                                    \
    INLINE lanes name(lanes a, lanes b)                                                            \
    {                                                                                              \
        EACH_PART(operation(a.parts[i], b.parts[i]));                                              \
    }

BINARY(add, ON_PART(add))
BINARY(sub, ON_PART(sub))
BINARY(mul, ON_PART(mul))
BINARY(over, ON_PART(div))
BINARY(least, ON_PART(min))
BINARY(most, ON_PART(max))
BINARY(below, PART_BELOW)
BINARY(where, ON_PART(and))     /* b where a holds, and otherwise 0. */
BINARY(unless, ON_PART(andnot)) /* b where a does not hold. */
BINARY(either, ON_PART(or))
BINARY(toggled, ON_PART(xor))

INLINE lanes all(double value)
{
    EACH_PART(ON_PART(set1)((float)value));
}

INLINE lanes loaded(const float values[LANES])
{
    EACH_PART(ON_PART(loadu)(&values[(size_t)i * (LANES / PARTS)]));
}

INLINE void store(float values[LANES], lanes a)
{
    for (int i = 0; i < PARTS; i++)
        ON_PART(storeu)(&values[(size_t)i * (LANES / PARTS)], a.parts[i]);
}

INLINE lanes root(lanes a)
{
    EACH_PART(ON_PART(sqrt)(a.parts[i]));
}

/* A bit for each lane in which a mask holds. */
INLINE unsigned any(lanes mask)
{
    unsigned bits = 0;
    for (int i = 0; i < PARTS; i++)
        bits |= (unsigned)ON_PART(movemask)(mask.parts[i]) << (i * LANES) / PARTS;
    return bits;
}

INLINE lanes choose(lanes mask, lanes yes, lanes no)
{
    return either(where(mask, yes), unless(mask, no));
}

INLINE lanes under(lanes a, double b)
{
    return below(a, all(b));
}

INLINE lanes above(lanes a, double b)
{
    return below(all(b), a);
}

INLINE lanes plus(lanes a, double b)
{
    return add(a, all(b));
}

INLINE lanes times(lanes a, double b)
{
    return mul(a, all(b));
}

INLINE lanes negated(lanes a)
{
    return toggled(a, all(-0.0));
}

INLINE lanes size(lanes a)
{
    return unless(all(-0.0), a);
}

/* a times the sign of b. */
INLINE lanes signed_by(lanes a, lanes b)
{
    return toggled(a, where(all(-0.0), b));
}

INLINE lanes between(lanes a, double low, double high)
{
    return least(most(a, all(low)), all(high));
}

INLINE lanes within(lanes a, double bound)
{
    return between(a, -bound, bound);
}

/* Eight vectors. */
typedef struct pair {
    lanes x, y;
} pair;

INLINE pair everywhere(double x, double y)
{
    return (pair){all(x), all(y)};
}

INLINE pair from_to(pair from, pair to)
{
    return (pair){sub(to.x, from.x), sub(to.y, from.y)};
}

INLINE pair scaled(pair a, lanes factor)
{
    return (pair){mul(a.x, factor), mul(a.y, factor)};
}

INLINE pair along(pair from, pair direction, lanes distance)
{
    return (pair){add(from.x, mul(direction.x, distance)), add(from.y, mul(direction.y, distance))};
}

INLINE lanes dot(pair a, pair b)
{
    return add(mul(a.x, b.x), mul(a.y, b.y));
}

INLINE lanes cross(pair a, pair b)
{
    return sub(mul(a.x, b.y), mul(a.y, b.x));
}

/* Never 0, so it can divide. */
INLINE lanes length(pair a)
{
    return root(plus(dot(a, a), 1e-8));
}

INLINE pair unit(pair a)
{
    return scaled(a, over(all(1), length(a)));
}

INLINE pair leftward(pair a)
{
    return (pair){negated(a.y), a.x};
}

/* As to_frame and from_frame. */
INLINE pair seen_along(pair a, pair axis)
{
    return (pair){dot(axis, a), cross(axis, a)};
}

INLINE pair turned_by(pair a, pair axis)
{
    return (pair){sub(mul(a.x, axis.x), mul(a.y, axis.y)), add(mul(a.x, axis.y), mul(a.y, axis.x))};
}

INLINE pair choose_pair(lanes mask, pair yes, pair no)
{
    return (pair){choose(mask, yes.x, no.x), choose(mask, yes.y, no.y)};
}

INLINE pair mirrored(pair a, pair signs)
{
    return (pair){signed_by(a.x, signs.x), signed_by(a.y, signs.y)};
}

#endif
