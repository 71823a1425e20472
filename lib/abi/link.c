#include "abi/link.h"

typedef bool attach_function(module_link *link);

#ifdef _WIN32
#include <windows.h>

static attach_function *find_attach(void)
{
    return (attach_function *)(void (*)(void))GetProcAddress(GetModuleHandleA(NULL),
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
