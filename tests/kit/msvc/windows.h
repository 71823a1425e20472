/* mingw-w64's own windows.h needs GNU C. This is all that the library uses of it. */
typedef int(__stdcall *FARPROC)(void);
__declspec(dllimport) void *__stdcall GetModuleHandleA(const char *name);
__declspec(dllimport) FARPROC __stdcall GetProcAddress(void *module, const char *name);
