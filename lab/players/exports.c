/* Judging a module by its exports and imports. */
#include <string.h>

#include "players/binary.h"
#include "players/guest.h"
#include "text/text.h"

static void never_called(void)
{
}

static entry_point *find_export(void *module, const char *name)
{
    return has_export(module, name) ? never_called : NULL;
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
    if (has_export(module, "StrategyInit") && has_export(module, "StrategyStep"))
        return FAIL(problem, "it exports StrategyInit and StrategyStep, so it is written for the "
                             "NewNEU simulator of wheeled robots, which is no SimuroSot host");
    if (!missing)
        return true;
    if (!has_export(module, "GetInstruction") && decorated_export(module, "GetInstruction")) {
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

static bool starts_with(const char *text, const char *prefix)
{
    return after_prefix(text, prefix) != NULL;
}

#define STARTS_WITH_ANY(text, ...)                                                                 \
    fits_any(starts_with, text, (const char *const[]){__VA_ARGS__, NULL})

const char *runtime_advice(const char *dll)
{
    if (STARTS_WITH_ANY(dll, "kernel32.", "user32.", "gdi32.", "advapi32.", "msvcrt.", "ntdll.",
                        "shell32.", "ole32.", "oleaut32.", "ws2_32.", "wsock32.", "winmm.",
                        "comctl32.", "comdlg32.", "shlwapi.", "winspool.", "version.", "bcrypt.",
                        "ucrtbase.", "api-ms-win-", "msvcp60.", "mfc42."))
        return NULL;
    if (STARTS_WITH_ANY(dll, "libgcc", "libstdc++", "libwinpthread"))
        return "it is part of MinGW: link with -static";
    if (!STARTS_WITH_ANY(dll, "msvc", "vcruntime", "mfc", "ucrtbase", "concrt"))
        return "put it in the module's folder, or link that library statically";
    if (ends_with(dll, "d.dll"))
        return "it is a debug runtime that only Visual Studio has: build in Release with /MT";
    return "it comes with Microsoft's Visual C++ Redistributable: install that, copy the DLL to "
           "the module's folder, or build with /MT";
}

bool is_system_library(const char *name)
{
    return !runtime_advice(name) ||
           STARTS_WITH_ANY(name, "libc.", "libm.", "libdl.", "libpthread.", "librt.", "ld-",
                           "libgcc_s.", "libstdc++.", "libasan", "libubsan");
}
