#include "abi/link.h"

#include <string.h>

typedef bool attach_function(module_link *link);
typedef host_link *ask_function(void);

#ifdef _WIN32
#include <windows.h>

#ifndef SS_HOST_FILE
#define SS_HOST_FILE NULL /* The program. In the Python package, the host is a library. */
#endif

#define FROM_HOST(name) (void (*)(void)) GetProcAddress(GetModuleHandleA(SS_HOST_FILE), #name)

static bool is_in_folder(const char *path, const char *name)
{
    const char *end = strrchr(path, '\\');
    size_t length = strlen(name);
    if (!end || (size_t)(end - path) <= length || *(end - length - 1) != '\\')
        return false;
    return _strnicmp(end - length, name, length) == 0;
}

bool ss_side_from_folder(ss_colour *side)
{
    static const char in_this_module;
    HMODULE module = NULL;
    char path[MAX_PATH + 1] = "";
    if (GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                               GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                           &in_this_module, &module))
        GetModuleFileNameA(module, path, MAX_PATH);
    *side = is_in_folder(path, "yellow") ? SS_YELLOW : SS_BLUE;
    return *side == SS_YELLOW || is_in_folder(path, "blue");
}
#else
__attribute__((weak, visibility("default"))) attach_function simurosot_attach;
__attribute__((weak, visibility("default"))) ask_function simurosot_host_link;

#define FROM_HOST(name) (name)

bool ss_side_from_folder(ss_colour *side)
{
    *side = SS_BLUE;
    return false;
}
#endif

bool ss_offer_link(module_link *link)
{
    attach_function *attach = (attach_function *)FROM_HOST(simurosot_attach);
    return attach && attach(link);
}

host_link *ss_ask_host(void)
{
    ask_function *ask = (ask_function *)FROM_HOST(simurosot_host_link);
    return ask ? ask() : NULL;
}
