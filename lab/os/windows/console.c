/* The C library prints a byte at a time, which tears UTF-8 apart on a console whatever its code
 * page. So text for the console goes through a pipe, to a thread that writes whole characters. */
#include "os/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "text/text.h"

enum {
    CHUNK = 4096
};

/* Windows' shells leave wildcards to the program. This asks the C library to expand them. */
int _dowildcard = -1; /* NOLINT(bugprone-reserved-identifier) */

static bool on_console[3];
static HANDLE console, relay;
static int pipe_ends[2];

static DWORD WINAPI relay_text(void *unused)
{
    (void)unused;
    char bytes[CHUNK];
    wchar_t wide[CHUNK];
    for (int held = 0, got;
         (got = _read(pipe_ends[0], bytes + held, (unsigned)(CHUNK - held))) > 0;) {
        held += got;
        int whole = 0;
        while (whole < held && whole + (int)utf8_size(bytes[whole]) <= held)
            whole += (int)utf8_size(bytes[whole]);
        DWORD length = (DWORD)MultiByteToWideChar(CP_UTF8, 0, bytes, whole, wide, CHUNK);
        WriteConsoleW(console, wide, length, &length, NULL);
        held -= whole;
        memmove(bytes, bytes + whole, (size_t)held);
    }
    return 0;
}

static void drain_relay(void)
{
    for (int stream = 1; stream <= 2; stream++)
        if (on_console[stream])
            _close(stream);
    _close(pipe_ends[1]);
    WaitForSingleObject(relay, INFINITE);
}

static bool start_relay(HANDLE original)
{
    HANDLE self = GetCurrentProcess();
    if (DuplicateHandle(self, original, self, &console, 0, FALSE, DUPLICATE_SAME_ACCESS) &&
        _pipe(pipe_ends, CHUNK, _O_BINARY | _O_NOINHERIT) == 0)
        relay = CreateThread(NULL, 0, relay_text, NULL, 0, NULL);
    return relay && atexit(drain_relay) == 0;
}

static void prepare_stream(FILE *stream, HANDLE handle)
{
    int number = stream == stdout ? 1 : 2;
    DWORD mode;
    _setmode(number, _O_BINARY);
    /* isatty would also say yes for NUL. */
    on_console[number] = GetConsoleMode(handle, &mode) && (relay || start_relay(handle)) &&
                         _dup2(pipe_ends[1], number) == 0;
    if (on_console[number] || stream == stderr)
        setvbuf(stream, NULL, _IONBF, 0);
}

void prepare_process(void)
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    prepare_stream(stdout, GetStdHandle(STD_OUTPUT_HANDLE));
    prepare_stream(stderr, GetStdHandle(STD_ERROR_HANDLE));
}

bool is_terminal(FILE *stream)
{
    return on_console[stream == stdout ? 1 : 2];
}
