#include "os/system.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <bcrypt.h>

#include "text/error.h"

enum {
    CODE_PAGE_GBK = 936
};

static atomic_bool interrupt_seen;

double seconds_now(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}

int core_count(void)
{
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    return (int)machine.dwNumberOfProcessors;
}

bool random_bytes(void *bytes, size_t size)
{
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

void to_utf8(const char *encoding, const void *bytes, size_t size, char *out, size_t capacity)
{
    wchar_t *wide = allocate(size + 1, sizeof *wide);
    if (strcmp(encoding, "UTF-16LE") == 0)
        memcpy(wide, bytes, size / 2 * 2);
    else
        MultiByteToWideChar(strcmp(encoding, "UTF-8") == 0 ? CP_UTF8 : CODE_PAGE_GBK, 0, bytes,
                            (int)size, wide, (int)size);
    /* Each attempt that does not fit costs one character. */
    int length = (int)wcsnlen(wide, capacity - 1);
    int used = 0;
    for (; length > 0 && used == 0; length--)
        used = WideCharToMultiByte(CP_UTF8, 0, wide, length, out, (int)capacity - 1, NULL, NULL);
    out[used] = '\0';
    free(wide);
}

/* A second Ctrl-C is fatal, for a module that hangs in this process. */
static BOOL WINAPI note_interrupt(DWORD event)
{
    (void)event;
    return !atomic_exchange(&interrupt_seen, true);
}

void catch_interrupts(void)
{
    static bool catching;
    catching = catching || SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool interrupted(void)
{
    return interrupt_seen;
}
