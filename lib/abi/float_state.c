/* The floating-point unit's modes and flags, which a host and its modules share.
 *
 * A host may unmask exceptions, round another way, or shorten the x87's precision, as Direct3D
 * does. Our code needs the defaults, and the host needs its own state back. */
#include <simurosot/module.h>

#if defined(__GNUC__) && (defined(__i386__) || defined(__x86_64__))
/* mingw's FE_DFL_ENV leaves the SSE unit as it is, and glibc's takes as long as a simple team.
 * Gives the x87's control word as it was. */
static unsigned short change_floats(unsigned short x87, unsigned sse)
{
    unsigned short before;
    __asm__ volatile("fnstcw %0" : "=m"(before)::"memory");
    /* An x87 flag that is still set would trap once its exception is unmasked. */
    if (before != x87)
        __asm__ volatile("fnclex; fldcw %0" ::"m"(x87) : "memory");
    __asm__ volatile("ldmxcsr %0" ::"m"(sse) : "memory");
    return before;
}

void ss_detail_enter(ss_detail_host_state *host)
{
    unsigned sse, sse_flags = 0x3F; /* They are slow to clear, and harmless. */
    __asm__ volatile("stmxcsr %0" : "=m"(sse));
    host->room[0] = change_floats(0x37F, 0x1F80 | (sse & sse_flags));
    host->room[1] = sse;
}

void ss_detail_leave(const ss_detail_host_state *host)
{
    change_floats((unsigned short)host->room[0], (unsigned)host->room[1]);
}
#else
#include <fenv.h>

_Static_assert(sizeof(fenv_t) <= sizeof(ss_detail_host_state), "it must have room");

void ss_detail_enter(ss_detail_host_state *host)
{
    fegetenv((fenv_t *)host);
    fesetenv(FE_DFL_ENV);
}

void ss_detail_leave(const ss_detail_host_state *host)
{
    fesetenv((const fenv_t *)host);
}
#endif
