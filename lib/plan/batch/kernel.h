/* The work that is done for eight worlds at once. It is compiled twice: for any processor, and for
 * those with AVX2. Both give the same bits. */
#ifndef SS_PLAN_BATCH_KERNEL_H
#define SS_PLAN_BATCH_KERNEL_H

#include "plan/networks.h"
#include "plan/position.h"

#if (defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)) && !defined(SS_PLAIN_LANES)
#define ON_X86
/* GCC does not align the stack for AVX on 64-bit Windows, and clang-cl hides its intrinsics. */
#if defined(_MSC_VER) ? !defined(__clang__) : !defined(_WIN64)
#define HAS_AVX2_KERNEL
#endif
#endif

#ifdef _MSC_VER
#define INLINE static __forceinline
#elif defined(                                                                                     \
    __SANITIZE_ADDRESS__) /* Inlined and instrumented, a kernel takes minutes to compile. */
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

enum {
    LANES = 8,
    BALL_ROWS = 7, /* The floats of a ball and of a robot, in batch/bodies.h. */
    ROBOT_ROWS = 11
};

/* The directions from which moves are measured. */
typedef enum bearing {
    UP_THE_FIELD,
    AHEAD, /* With the face that is nearer to the ball. */
    TO_THE_BALL,
    BEHIND_THE_BALL,
    NEAR_ARC, /* The arc shot at the post on the ball's side... */
    FAR_ARC,  /* ...and at the other. */
    TO_GUARD, /* To where a keeper, or else a defender, would stand. */
    WAYS
} bearing;

/* What one robot sees, in each lane. It is mirrored so that the robot attacks to the right and the
 * ball is in the upper half. */
typedef struct sight {
    float features[FEATURES][LANES];
    float ways[WAYS][2][LANES], reaches[WAYS][LANES];
    float place[2][LANES];
    float signs[2][LANES]; /* Of that mirroring. */
    float robot[LANES];    /* Its number, or NOBODY. */
} sight;

/* For one side. Its robots are in the first lanes, in the order that `describe` has. */
typedef struct proposal {
    sight seen;
    float ranks[MOVES][LANES]; /* Logarithms of odds. */
} proposal;

typedef struct trial trial;
typedef struct verdicts verdicts;

typedef struct kernel {
    /* For our robots, in order of their distance from the ball, with the keeper last. */
    void (*describe)(const position *const positions[LANES], sight sights[SS_TEAM_SIZE]);
    void (*propose)(const position *from, int sides, proposal proposals[2]);
    void (*play_through)(const trial *asked, verdicts *found);
} kernel;

extern const kernel ss_common_kernel, ss_avx2_kernel;

/* The fastest that this processor can run. */
const kernel *ss_best_kernel(void);

#endif
