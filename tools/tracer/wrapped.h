/* Loading the classic module that a wrapper DLL stands in for. */
#ifndef TRACER_WRAPPED_H
#define TRACER_WRAPPED_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

#include <simurosot/classic.h>

typedef void classic_call(Environment *env);

typedef struct inner_module {
    classic_call *create, *strategy, *destroy;
    char folder[MAX_PATH]; /* The wrapper's own, with its last backslash. */
} inner_module;

static inline classic_call *find_call(HMODULE library, const char *name)
{
    return (classic_call *)(void (*)(void))GetProcAddress(library, name);
}

/* Loads `name` from the wrapper's folder. `inner` must be one of the wrapper's globals. */
static inline bool load_wrapped(inner_module *inner, const char *name)
{
    HMODULE self;
    char path[2 * MAX_PATH];
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                           GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       (const char *)inner, &self);
    GetModuleFileNameA(self, inner->folder, sizeof inner->folder);
    strrchr(inner->folder, '\\')[1] = '\0';
    snprintf(path, sizeof path, "%s%s", inner->folder, name);
    HMODULE library = LoadLibraryExA(path, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (!library)
        return false;
    inner->create = find_call(library, "Create");
    inner->strategy = find_call(library, "Strategy");
    inner->destroy = find_call(library, "Destroy");
    return inner->create && inner->strategy && inner->destroy;
}

#endif
