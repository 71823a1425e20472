/* What wide.h needs of a processor that has neither SSE2 nor NEON, one float at a time. */
#ifndef SS_WIDE_PLAIN_PART_H
#define SS_WIDE_PLAIN_PART_H

#include <math.h>
#include <stdint.h>

typedef union wide_part {
    float number;
    uint32_t bits;
    int16_t halves[2];
} wide_part;

#define PARTS LANES
#define ON_PART(operation) plain_##operation
#define PART_LESS(a, b) ((wide_part){.bits = (a).number < (b).number ? UINT32_MAX : 0})
#define PART_PACKED(a, b) ((wide_part){.halves = {(int16_t)(a).number, (int16_t)(b).number}})

#define plain_set1(value) ((wide_part){value})
#define plain_add(a, b) ((wide_part){(a).number + (b).number})
#define plain_sub(a, b) ((wide_part){(a).number - (b).number})
#define plain_mul(a, b) ((wide_part){(a).number * (b).number})
#define plain_div(a, b) ((wide_part){(a).number / (b).number})
#define plain_min(a, b) ((a).number < (b).number ? (a) : (b))
#define plain_max(a, b) ((a).number > (b).number ? (a) : (b))
#define plain_sqrt(a) ((wide_part){sqrtf((a).number)})
#define plain_and(a, b) ((wide_part){.bits = (a).bits & (b).bits})
#define plain_andnot(a, b) ((wide_part){.bits = ~(a).bits & (b).bits})
#define plain_or(a, b) ((wide_part){.bits = (a).bits | (b).bits})
#define plain_xor(a, b) ((wide_part){.bits = (a).bits ^ (b).bits})
#define plain_loadu(from) ((wide_part){*(from)})
#define plain_storeu(to, a) (*(to) = (a).number)
#define plain_movemask(a) ((a).bits >> 31)

#endif
