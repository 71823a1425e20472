/* The parts of a Windows DLL that name its exports and imports. Linux has no header for them.
 * An address counts from the start of the loaded image, and an offset from the start of the file.
 */
#ifndef LAB_PLAYERS_PE_H
#define LAB_PLAYERS_PE_H

#include <stddef.h>
#include <stdint.h>

#define PE_START "MZ"
#define PE_SIGNATURE "PE\0"

enum {
    PE_X86 = 0x14C,
    PE_X64 = 0x8664,
    PE_IS_DLL = 0x2000
};

typedef struct pe_dos_header {
    char for_dos[60];
    uint32_t header; /* The offset of the pe_header. */
} pe_dos_header;

/* The optional header follows it, and then the sections. */
typedef struct pe_header {
    char signature[4];
    uint16_t machine, section_count;
    uint32_t time, symbols, symbol_count;
    uint16_t optional_size, flags;
} pe_header;

/* The optional header up to its directories, for each width. */
typedef struct pe_optional_32 {
    char standard[28], for_windows[68];
} pe_optional_32;

typedef struct pe_optional_64 {
    char standard[24], for_windows[88];
} pe_optional_64;

typedef struct pe_directories {
    struct {
        uint32_t address, size;
    } exports, imports;
} pe_directories;

typedef struct pe_section {
    char name[8];
    uint32_t size, address, size_in_file, offset_in_file, relocations, line_numbers;
    uint16_t relocation_count, line_number_count;
    uint32_t flags;
} pe_section;

typedef struct pe_exports {
    uint32_t flags, time, version, own_name, first_ordinal, function_count, name_count;
    uint32_t functions, names, ordinals; /* Addresses of tables. */
} pe_exports;

typedef struct pe_import {
    uint32_t lookup, time, forwarders, name, functions;
} pe_import;

#ifdef _WIN32
#include <windows.h>

_Static_assert(offsetof(pe_dos_header, header) == offsetof(IMAGE_DOS_HEADER, e_lfanew) &&
                   sizeof(pe_header) == offsetof(IMAGE_NT_HEADERS, OptionalHeader) &&
                   sizeof(pe_optional_32) == offsetof(IMAGE_OPTIONAL_HEADER32, DataDirectory) &&
                   sizeof(pe_optional_64) == offsetof(IMAGE_OPTIONAL_HEADER64, DataDirectory) &&
                   sizeof(pe_section) == sizeof(IMAGE_SECTION_HEADER) &&
                   offsetof(pe_exports, names) ==
                       offsetof(IMAGE_EXPORT_DIRECTORY, AddressOfNames) &&
                   offsetof(pe_import, name) == offsetof(IMAGE_IMPORT_DESCRIPTOR, Name) &&
                   PE_X86 == IMAGE_FILE_MACHINE_I386 && PE_X64 == IMAGE_FILE_MACHINE_AMD64 &&
                   PE_IS_DLL == IMAGE_FILE_DLL,
               "as Windows' own headers have them");
#endif

#endif
