#include "players/binary.h"

#include <string.h>

#include "text/text.h"

enum {
    MOST_NAMES = 65536,
    MOST_SECTIONS = 96
};

const char *architecture_name(architecture kind)
{
    static const char *const names[] = {"linux", "win32", "win64"};
    return names[kind];
}

/* False, and zeros, for what is not wholly in the file. That ends every loop over a damaged table.
 */
static bool copy_out(const binary *module, uint64_t offset, void *into, size_t size)
{
    bool inside = offset < module->size && size <= module->size - offset;
    if (inside)
        memcpy(into, module->bytes + offset, size);
    else
        memset(into, 0, size);
    return inside;
}

static void add_name(const binary *module, name_list *list, uint64_t offset)
{
    if (offset < module->size &&
        list->count < (list == &module->imports ? MOST_IMPORTS : MOST_NAMES))
        APPEND(list->names, list->count, module->bytes + offset);
}

/* Where the fields of a Windows DLL lie in their records. Linux has no header for them. */
enum {
    DOS_HEADER_AT = 60,
    HEADER_MACHINE = 4,
    HEADER_SECTION_COUNT = 6,
    HEADER_OPTIONAL_SIZE = 20,
    HEADER_FLAGS = 22,
    HEADER_SIZE = 24,
    OPTIONAL_EXPORTS_32 = 96,
    OPTIONAL_EXPORTS_64 = 112,
    DIRECTORY_SIZE = 8, /* The imports' is next. */
    SECTION_ADDRESS = 12,
    SECTION_FILE_SIZE = 16,
    SECTION_OFFSET = 20,
    SECTION_SIZE = 40,
    EXPORTS_NAME_COUNT = 24,
    EXPORTS_NAMES = 32,
    IMPORT_NAME = 12,
    IMPORT_SIZE = 20,
    PE_SIGNATURE = 0x4550,
    PE_X86 = 0x14C,
    PE_X64 = 0x8664,
    PE_IS_DLL = 0x2000
};

static uint64_t field(const binary *module, uint64_t offset, size_t size)
{
    uint64_t value = 0;
    copy_out(module, offset, &value, size);
    return value;
}

/* The field at `pointer` is an address in the loaded image. Gives that place in the file, or the
 * file's size if it has none. */
static uint64_t follow(const binary *module, uint64_t header, uint64_t pointer)
{
    uint64_t address = field(module, pointer, 4);
    uint64_t section = header + HEADER_SIZE + field(module, header + HEADER_OPTIONAL_SIZE, 2);
    uint64_t count = field(module, header + HEADER_SECTION_COUNT, 2);
    for (uint64_t i = 0; address && i < count && i < MOST_SECTIONS; i++, section += SECTION_SIZE) {
        uint64_t within = address - field(module, section + SECTION_ADDRESS, 4);
        if (within < field(module, section + SECTION_FILE_SIZE, 4))
            return field(module, section + SECTION_OFFSET, 4) + within;
    }
    return module->size;
}

static bool parse_pe(binary *module, error *problem)
{
    uint64_t header = field(module, DOS_HEADER_AT, 4);
    unsigned machine = (unsigned)field(module, header + HEADER_MACHINE, 2);
    if (field(module, header, 4) != PE_SIGNATURE)
        return FAIL(problem, "not a module: its Windows header is missing or damaged");
    if (machine != PE_X86 && machine != PE_X64)
        return FAIL(problem,
                    "wrong architecture: Windows machine type 0x%x; build it for x86 or x64",
                    machine);
    if (!(field(module, header + HEADER_FLAGS, 2) & PE_IS_DLL))
        return FAIL(problem, "not a module: it is a Windows program, not a DLL");
    module->architecture = machine == PE_X86 ? WINDOWS_32 : WINDOWS_64;

    uint64_t directory =
        header + HEADER_SIZE + (machine == PE_X86 ? OPTIONAL_EXPORTS_32 : OPTIONAL_EXPORTS_64);
    uint64_t exports = follow(module, header, directory);
    uint64_t names = follow(module, header, exports + EXPORTS_NAMES);
    for (uint64_t i = 0; i < field(module, exports + EXPORTS_NAME_COUNT, 4) && i < MOST_NAMES; i++)
        add_name(module, &module->exports, follow(module, header, names + 4 * i));
    uint64_t name = follow(module, header, directory + DIRECTORY_SIZE) + IMPORT_NAME;
    for (int i = 0; i < MOST_IMPORTS && field(module, name, 4); i++, name += IMPORT_SIZE)
        add_name(module, &module->imports, follow(module, header, name));
    return true;
}

#ifdef _WIN32
static bool parse_elf(binary *module, error *problem)
{
    (void)module;
    return FAIL(problem, "wrong architecture: it is a Linux module; on Windows give the DLL");
}
#else
#include <elf.h>

#ifdef __aarch64__
#define NATIVE_MACHINE EM_AARCH64
#else
#define NATIVE_MACHINE EM_X86_64
#endif

/* Reads one row of a table that starts at `offset`. */
#define READ(module, offset, row, into)                                                            \
    copy_out(module, (offset) + (uint64_t)(row) * sizeof *(into), into, sizeof *(into))

static void read_elf_imports(binary *module, const Elf64_Shdr *section, uint64_t strings)
{
    Elf64_Dyn entry;
    for (uint64_t i = 0;
         i < section->sh_size / sizeof entry && READ(module, section->sh_offset, i, &entry); i++)
        if (entry.d_tag == DT_NEEDED)
            add_name(module, &module->imports, strings + entry.d_un.d_val);
}

/* A process has one state of rand(), and one of each static variable of an inline C++ function. */
static void read_elf_symbols(binary *module, const Elf64_Shdr *section, uint64_t strings)
{
    Elf64_Sym symbol;
    for (uint64_t i = 0;
         i < section->sh_size / sizeof symbol && READ(module, section->sh_offset, i, &symbol);
         i++) {
        uint64_t name = strings + symbol.st_name;
        if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_shndx != SHN_UNDEF)
            add_name(module, &module->exports, name);
        module->shares_state |= ELF64_ST_BIND(symbol.st_info) == STB_GNU_UNIQUE ||
                                (name < module->size && IS_ANY(module->bytes + name, "rand",
                                                               "random", "drand48", "lrand48"));
    }
}

static bool parse_elf(binary *module, error *problem)
{
    Elf64_Ehdr header;
    bool whole = READ(module, 0, 0, &header);
    bool wide = header.e_ident[EI_CLASS] == ELFCLASS64;
    if (whole && (!wide || header.e_machine != NATIVE_MACHINE))
        return FAIL(
            problem,
            "wrong architecture: a %d-bit Linux file for ELF machine %u; rebuild it on this "
            "computer",
            wide ? 64 : 32, (unsigned)header.e_machine);
    if (whole && header.e_type != ET_DYN)
        return FAIL(problem, "not a module: it is not a shared library; link it with -shared");
    module->architecture = LINUX_ELF;
    if (!whole || header.e_shoff > module->size ||
        header.e_shnum * sizeof(Elf64_Shdr) > module->size - header.e_shoff)
        return FAIL(problem, "not a module: the file is cut short");
    for (int i = 0; i < header.e_shnum && i < MOST_SECTIONS; i++) {
        Elf64_Shdr section;
        Elf64_Shdr strings;
        READ(module, header.e_shoff, i, &section);
        READ(module, header.e_shoff, section.sh_link, &strings);
        if (section.sh_type == SHT_DYNAMIC)
            read_elf_imports(module, &section, strings.sh_offset);
        else if (section.sh_type == SHT_DYNSYM)
            read_elf_symbols(module, &section, strings.sh_offset);
    }
    return true;
}
#endif

bool binary_parse(binary *module, error *problem)
{
    if (strncmp(module->bytes, "MZ", 2) == 0)
        return parse_pe(module, problem);
    if (strncmp(module->bytes, "\177ELF", 4) == 0)
        return parse_elf(module, problem);
    return FAIL(problem, "not a module: neither a Linux shared library nor a Windows DLL");
}

bool has_export(const binary *module, const char *name)
{
    for (int i = 0; i < module->exports.count; i++)
        if (strcmp(module->exports.names[i], name) == 0)
            return true;
    return false;
}

void binary_free(binary *module)
{
    free((void *)module->exports.names);
    free((void *)module->imports.names);
    *module = (binary){0};
}
