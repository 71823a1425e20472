/* Linkage macros for the other headers. A team has no use for them. */
#ifndef SIMUROSOT_API_H
#define SIMUROSOT_API_H

#ifdef __cplusplus
#define SS_BEGIN_DECLS extern "C" {
#define SS_END_DECLS }
#else
#define SS_BEGIN_DECLS
#define SS_END_DECLS
#endif

/* Only the shared library exports these, so a module that links the static
 * one shows the host nothing but its entry points. */
#ifdef SS_BUILDING_SHARED
#define SS_API __attribute__((visibility("default")))
#else
#define SS_API
#endif

#ifdef _WIN32
#define SS_ENTRY_POINT __declspec(dllexport)
#else
#define SS_ENTRY_POINT __attribute__((visibility("default")))
#endif

#endif
