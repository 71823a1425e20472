/* What lanes.h needs of a processor that has no SSE2, one float at a time. */
#ifndef SS_PLAN_BATCH_PLAIN_PART_H
#define SS_PLAN_BATCH_PLAIN_PART_H

#include <math.h>
#include <stdint.h>

typedef union part {
    float number;
    uint32_t bits;
    int32_t whole;
    int16_t halves[2];
} part;

#define PARTS LANES
#define ON_PART(operation) plain_##operation
#define PART_BELOW(a, b) ((part){.bits = (a).number < (b).number ? UINT32_MAX : 0})

#define plain_set1(value) ((part){value})
#define plain_add(a, b) ((part){(a).number + (b).number})
#define plain_sub(a, b) ((part){(a).number - (b).number})
#define plain_mul(a, b) ((part){(a).number * (b).number})
#define plain_div(a, b) ((part){(a).number / (b).number})
#define plain_min(a, b) ((a).number < (b).number ? (a) : (b))
#define plain_max(a, b) ((a).number > (b).number ? (a) : (b))
#define plain_sqrt(a) ((part){sqrtf((a).number)})
#define plain_and(a, b) ((part){.bits = (a).bits & (b).bits})
#define plain_andnot(a, b) ((part){.bits = ~(a).bits & (b).bits})
#define plain_or(a, b) ((part){.bits = (a).bits | (b).bits})
#define plain_xor(a, b) ((part){.bits = (a).bits ^ (b).bits})
#define plain_loadu(from) ((part){*(from)})
#define plain_storeu(to, a) (*(to) = (a).number)
#define plain_movemask(a) ((a).bits >> 31)

#define plain_cvttps_epi32(a) ((part){.whole = (int32_t)(a).number})
#define plain_cvtepi32_ps(a) ((part){(float)(a).whole})
#define plain_slli_epi32(a, count) ((part){.bits = (a).bits << (count)})
#define plain_srli_epi32(a, count) ((part){.bits = (a).bits >> (count)})
#define plain_set1_epi32(value) ((part){.whole = (value)})
#define plain_add_epi32(a, b) ((part){.bits = (a).bits + (b).bits})
#define plain_madd_epi16(a, b)                                                                     \
    ((part){.whole = (a).halves[0] * (b).halves[0] + (a).halves[1] * (b).halves[1]})

#endif
