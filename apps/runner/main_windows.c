/* simurosot-runner.exe MODULE [DLL that it imports]... */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "players/library.h"
#include "runner.h"

/* Without this a crash opens a debugger's window and waits there. */
static LONG WINAPI report_crash(EXCEPTION_POINTERS *crash)
{
    DWORD code = crash->ExceptionRecord->ExceptionCode;
    char cause[100];
    snprintf(cause, sizeof cause, "crashed (%s 0x%08lX)",
             code == EXCEPTION_ACCESS_VIOLATION ? "access violation" : "exception", code);
    send_cause(FAULTED, cause);
    TerminateProcess(GetCurrentProcess(), 3);
    return EXCEPTION_EXECUTE_HANDLER;
}

static int WINAPI dismiss_wide(HWND owner, const wchar_t *text, const wchar_t *title, UINT style)
{
    (void)owner, (void)title, (void)style;
    char narrow[240] = {0};
    char cause[300];
    int length = text ? (int)wcsnlen(text, sizeof narrow / 3 - 1) : 0;
    WideCharToMultiByte(CP_UTF8, 0, text, length, narrow, sizeof narrow - 1, NULL, NULL);
    snprintf(cause, sizeof cause, "opened a message box, which was dismissed: %s", narrow);
    send_cause(NOTICED, cause);
    return IDOK;
}

/* Most teams come from China, and their narrow text is in GBK. */
static int WINAPI dismiss_narrow(HWND owner, const char *text, const char *title, UINT style)
{
    (void)title;
    const UINT gbk = 936;
    wchar_t wide[240] = {0};
    bool is_utf8 =
        !text || MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0) > 0;
    MultiByteToWideChar(is_utf8 ? CP_UTF8 : gbk, 0, text,
                        text ? (int)strnlen(text, COUNT_OF(wide) - 1) : 0, wide,
                        COUNT_OF(wide) - 1);
    return dismiss_wide(owner, wide, NULL, style);
}

/* Overwrites the start of one of this process's own user32 functions with a jump. */
static void divert(const char *name, uintptr_t replacement)
{
#ifdef _WIN64
    unsigned char jump[] = {0x48, 0xB8, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xE0}; /* mov rax; jmp rax */
#else
    unsigned char jump[] = {0xB8, 0, 0, 0, 0, 0xFF, 0xE0}; /* mov eax; jmp eax */
#endif
    memcpy(jump + sizeof jump - 2 - sizeof replacement, &replacement, sizeof replacement);
    void *function = (void *)GetProcAddress(LoadLibraryA("user32.dll"), name);
    DWORD protection;
    if (function && VirtualProtect(function, sizeof jump, PAGE_EXECUTE_READWRITE, &protection))
        memcpy(function, jump, sizeof jump);
}

/* Windows says that a DLL is missing, but not which. */
static bool imports_exist(const wchar_t *module, wchar_t **imports)
{
    wchar_t folder[4096];
    wchar_t *name = NULL;
    if (GetFullPathNameW(module, COUNT_OF(folder), folder, &name) && name) {
        *name = L'\0';
        SetDllDirectoryW(folder);
    }
    for (; *imports; imports++) {
        /* Visual C++ 2005 and 2008 runtimes are found only through the module's manifest. */
        bool side_by_side = wcsstr(*imports, L"80.") || wcsstr(*imports, L"90.");
        if (!side_by_side && !LoadLibraryW(*imports)) {
            char cause[300];
            snprintf(cause, sizeof cause, MISSING_DLL "%ls", *imports);
            send_cause(FAULTED, cause);
            return false;
        }
    }
    return true;
}

int wmain(int argc, wchar_t **argv);

int wmain(int argc, wchar_t **argv)
{
    if (argc < 2) {
        fputs("simurosot starts this program itself.\n", stderr);
        return 2;
    }
    take_streams();
    SetStdHandle(STD_OUTPUT_HANDLE, GetStdHandle(STD_ERROR_HANDLE));
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    SetUnhandledExceptionFilter(report_crash);
    divert("MessageBoxA", (uintptr_t)dismiss_narrow);
    divert("MessageBoxW", (uintptr_t)dismiss_wide);

    char path[16384] = {0};
    WideCharToMultiByte(CP_UTF8, 0, argv[1], -1, path, sizeof path - 1, NULL, NULL);
    return imports_exist(argv[1], argv + 2) ? serve_module(path) : 1;
}
