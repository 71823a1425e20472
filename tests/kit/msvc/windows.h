/* mingw-w64's own windows.h needs GNU C. This is all that the library uses of it. */
#define MAX_PATH 260
#define GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT 2
#define GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS 4
typedef void *HMODULE;
typedef int(__stdcall *FARPROC)(void);
__declspec(dllimport) HMODULE __stdcall GetModuleHandleA(const char *name);
__declspec(dllimport) int __stdcall GetModuleHandleExA(unsigned long flags, const char *name,
                                                       HMODULE *module);
__declspec(dllimport) unsigned long __stdcall GetModuleFileNameA(HMODULE module, char *path,
                                                                 unsigned long size);
__declspec(dllimport) FARPROC __stdcall GetProcAddress(HMODULE module, const char *name);
