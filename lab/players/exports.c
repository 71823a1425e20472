#include "players/exports.h"

#include <string.h>

#include "players/guest.h"
#include "text/text.h"

static void never_called(void)
{
}

static entry_point *find_export(void *module, const char *name)
{
    return binary_export(module, name) ? never_called : NULL;
}

static const char *decorated_export(const binary *module, const char *wanted)
{
    for (int i = 0; i < module->exports.count; i++) {
        const char *name = module->exports.names[i];
        if (strstr(name, wanted) && (strpbrk(name, "?@") || name[0] == '_'))
            return name;
    }
    return NULL;
}

bool recognise_generation(const binary *module, generation *found, error *problem)
{
    guest probe;
    const char *missing = guest_bind(&probe, find_export, (void *)module);
    *found = probe.module.generation;
    /* Such teams often keep the classic entry points, empty. */
    if (binary_export(module, "StrategyInit") && binary_export(module, "StrategyStep"))
        return FAIL(problem, "it exports StrategyInit and StrategyStep, so it is written for the "
                             "NewNEU simulator of "
                             "wheeled robots, which is no SimuroSot host");
    if (!missing)
        return true;
    if (!binary_export(module, "GetInstruction") && decorated_export(module, "GetInstruction")) {
        *found = NATIVE_V5;
        missing = "GetInstruction";
    }
    if (decorated_export(module, missing))
        return FAIL(problem,
                    "the export %s is decorated, as %.100s; declare it extern \"C\" and __cdecl",
                    missing, decorated_export(module, missing));
    return FAIL(problem,
                "the export %s is missing; a %s module must export it, as SS_EXPORT_TEAM does",
                missing, generation_names[*found]);
}

static bool starts_with_any(const char *name, const char *const *prefixes)
{
    for (; *prefixes; prefixes++)
        if (after_prefix(name, *prefixes))
            return true;
    return false;
}

const char *runtime_advice(const char *dll)
{
    static const char *const shipped[] = {
        "kernel32.", "user32.",     "gdi32.",    "advapi32.", "msvcrt.",  "ntdll.",
        "shell32.",  "ole32.",      "oleaut32.", "ws2_32.",   "wsock32.", "winmm.",
        "comctl32.", "comdlg32.",   "shlwapi.",  "winspool.", "version.", "bcrypt.",
        "ucrtbase.", "api-ms-win-", "msvcp60.",  "mfc42.",    NULL};
    static const char *const visual[] = {"msvc", "vcruntime", "mfc", "ucrtbase", "concrt", NULL};
    static const char *const mingw[] = {"libgcc", "libstdc++", "libwinpthread", NULL};
    if (starts_with_any(dll, shipped))
        return NULL;
    if (starts_with_any(dll, mingw))
        return "it is part of MinGW: link with -static";
    if (!starts_with_any(dll, visual))
        return "put it in the module's folder, or link that library statically";
    const char *dot = strrchr(dll, '.');
    if (dot && (dot[-1] == 'd' || dot[-1] == 'D'))
        return "it is a debug runtime that only Visual Studio has: build in Release with /MT";
    return "it comes with Microsoft's Visual C++ Redistributable: install that, copy the DLL to "
           "the module's folder, or build with /MT";
}

bool is_system_library(const char *name)
{
    static const char *const usual[] = {"libc.",   "libm.",    "libdl.",    "libpthread.",
                                        "librt.",  "ld-",      "libgcc_s.", "libstdc++.",
                                        "libasan", "libubsan", NULL};
    return starts_with_any(name, usual) || !runtime_advice(name);
}
