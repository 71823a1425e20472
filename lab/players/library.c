#include "players/library.h"

#include <stdio.h>

#ifdef _WIN32
#include <windows.h>

typedef struct wide_path {
    wchar_t text[4096];
} wide_path;

/* The search for the module's own DLLs works only with backslashes. */
static wide_path widen(const char *path)
{
    wide_path wide = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, COUNT_OF(wide.text) - 1);
    for (wchar_t *at = wide.text; *at; at++)
        *at = *at == L'/' ? L'\\' : *at;
    return wide;
}

static void *load(const char *path, char *cause, size_t size)
{
    HMODULE library = LoadLibraryExW(widen(path).text, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    snprintf(cause, size, "cannot be loaded (Windows error %lu)", GetLastError());
    return library;
}

static entry_point *find(void *library, const char *name)
{
    return (entry_point *)GetProcAddress(library, name);
}

bool library_is_open(const char *path)
{
    return GetModuleHandleW(widen(path).text) != NULL;
}

void library_close(void *library)
{
    FreeLibrary(library);
}
#else
#include <dlfcn.h>

static void *load(const char *path, char *cause, size_t size)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        snprintf(cause, size, "cannot be loaded: %s", dlerror());
    return library;
}

static entry_point *find(void *library, const char *name)
{
    return (entry_point *)dlsym(library, name);
}

bool library_is_open(const char *path)
{
    void *library = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
    if (library)
        dlclose(library);
    return library != NULL;
}

void library_close(void *library)
{
    dlclose(library);
}
#endif

void *library_open(const char *path, guest *module, char *cause, size_t size)
{
    void *library = load(path, cause, size);
    const char *missing = library ? guest_bind(module, find, library) : NULL;
    if (!missing)
        return library;
    snprintf(cause, size, "lacks the export %s", missing);
    library_close(library);
    return NULL;
}
