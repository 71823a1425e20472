#include "abi/link.h"

typedef bool attach_function(module_link *link);

#ifdef _WIN32
#include <windows.h>

#ifndef SS_HOST_FILE
#define SS_HOST_FILE NULL /* The program. In the Python package, the host is a library. */
#endif

static attach_function *find_attach(void)
{
    return (attach_function *)(void (*)(void))GetProcAddress(GetModuleHandleA(SS_HOST_FILE),
                                                             "simurosot_attach");
}
#else
__attribute__((weak, visibility("default"))) attach_function simurosot_attach;

static attach_function *find_attach(void)
{
    return simurosot_attach;
}
#endif

bool ss_offer_link(module_link *link)
{
    attach_function *attach = find_attach();
    return attach && attach(link);
}
