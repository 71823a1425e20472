/* The floating-point unit's modes and flags, which a host and its modules share.
 *
 * A host may unmask exceptions, round another way, or shorten the x87's precision, as Direct3D
 * does. Our code needs the defaults, and the host needs its own state back. */
#ifndef SS_ABI_FLOAT_STATE_H
#define SS_ABI_FLOAT_STATE_H

#if defined(__GNUC__) && (defined(__i386__) || defined(__x86_64__))
/* mingw's FE_DFL_ENV leaves the SSE unit as it is, and glibc's takes as long as a simple team. */
typedef struct float_state {
    unsigned short x87;
    unsigned sse;
} float_state;

/* An x87 flag that is still set would trap once its exception is unmasked. */
static inline void change_floats(unsigned short x87_now, const float_state *wanted)
{
    if (x87_now != wanted->x87)
        __asm__ volatile("fnclex; fldcw %0" ::"m"(wanted->x87) : "memory");
    __asm__ volatile("ldmxcsr %0" ::"m"(wanted->sse) : "memory");
}

static inline void enter_default_floats(float_state *saved)
{
    const unsigned sse_flags = 0x3F; /* They are slow to clear, and harmless. */
    __asm__ volatile("fnstcw %0; stmxcsr %1" : "=m"(saved->x87), "=m"(saved->sse));
    change_floats(saved->x87, &(float_state){0x37F, 0x1F80 | (saved->sse & sse_flags)});
}

static inline void restore_floats(const float_state *saved)
{
    unsigned short x87_now;
    __asm__ volatile("fnstcw %0" : "=m"(x87_now)::"memory");
    change_floats(x87_now, saved);
}
#else
#include <fenv.h>

typedef fenv_t float_state;

static inline void enter_default_floats(float_state *saved)
{
    fegetenv(saved);
    fesetenv(FE_DFL_ENV);
}

static inline void restore_floats(const float_state *saved)
{
    fesetenv(saved);
}
#endif

#endif
