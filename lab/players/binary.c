#include "players/binary.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "players/pe.h"

#define ELF_START "\177ELF"

enum {
    MOST_NAMES = 65536,
    MOST_IMPORTS = 256,
    MOST_SECTIONS = 96
};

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

/* Reads one row of a table that starts at `offset`. */
#define READ(module, offset, row, into)                                                            \
    copy_out(module, (offset) + (uint64_t)(row) * sizeof *(into), into, sizeof *(into))

static void add_name(const binary *module, name_list *list, uint64_t offset)
{
    if (offset > 0 && offset < module->size && list->count < MOST_NAMES)
        APPEND(list->names, list->count, module->bytes + offset);
}

typedef struct pe_image {
    binary *module;
    pe_section sections[MOST_SECTIONS];
    int section_count;
} pe_image;

/* The file offset of an address in the loaded image, or the file's size if it has none. */
static uint64_t pe_offset(const pe_image *image, uint32_t address)
{
    for (const pe_section *part = image->sections; part < image->sections + image->section_count;
         part++)
        if (address >= part->address && address - part->address < part->size_in_file)
            return (uint64_t)part->offset_in_file + (address - part->address);
    return image->module->size;
}

static void read_pe_names(const pe_image *image, const pe_directories *tables)
{
    binary *module = image->module;
    pe_exports exports;
    READ(module, pe_offset(image, tables->exports.address), 0, &exports);
    uint64_t names = pe_offset(image, exports.names);
    for (uint32_t i = 0, name;
         i < exports.name_count && i < MOST_NAMES && READ(module, names, i, &name) && name; i++)
        add_name(module, &module->exports, pe_offset(image, name));

    uint64_t imports = pe_offset(image, tables->imports.address);
    pe_import import;
    for (int i = 0; i < MOST_IMPORTS && READ(module, imports, i, &import) && import.name; i++)
        add_name(module, &module->imports, pe_offset(image, import.name));
}

static bool parse_pe(binary *module, error *problem)
{
    pe_dos_header stub;
    pe_header header;
    READ(module, 0, 0, &stub);
    READ(module, stub.header, 0, &header);
    if (memcmp(header.signature, PE_SIGNATURE, sizeof header.signature) != 0)
        return FAIL(problem, "not a module: its Windows header is missing or damaged");
    if (header.machine != PE_X86 && header.machine != PE_X64)
        return FAIL(problem,
                    "wrong architecture: Windows machine type 0x%x; build it for x86 or x64",
                    (unsigned)header.machine);
    if (!(header.flags & PE_IS_DLL))
        return FAIL(problem, "not a module: it is a Windows program, not a DLL");
    module->architecture = header.machine == PE_X86 ? WINDOWS_32 : WINDOWS_64;

    uint64_t optional = (uint64_t)stub.header + sizeof header;
    pe_image image = {module};
    image.section_count =
        header.section_count < MOST_SECTIONS ? header.section_count : MOST_SECTIONS;
    for (int i = 0; i < image.section_count; i++)
        READ(module, optional + header.optional_size, i, &image.sections[i]);
    pe_directories tables;
    READ(module,
         optional + (header.machine == PE_X86 ? sizeof(pe_optional_32) : sizeof(pe_optional_64)), 0,
         &tables);
    read_pe_names(&image, &tables);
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

static void read_elf_imports(binary *module, const Elf64_Shdr *section, uint64_t strings)
{
    Elf64_Dyn entry;
    for (uint64_t i = 0; i < section->sh_size / sizeof entry && i < MOST_IMPORTS &&
                         READ(module, section->sh_offset, i, &entry);
         i++)
        if (entry.d_tag == DT_NEEDED)
            add_name(module, &module->imports, strings + entry.d_un.d_val);
}

static void read_elf_exports(binary *module, const Elf64_Shdr *section, uint64_t strings)
{
    Elf64_Sym symbol;
    for (uint64_t i = 0; i < section->sh_size / sizeof symbol && i < MOST_NAMES &&
                         READ(module, section->sh_offset, i, &symbol);
         i++)
        if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_shndx != SHN_UNDEF)
            add_name(module, &module->exports, strings + symbol.st_name);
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
            read_elf_exports(module, &section, strings.sh_offset);
    }
    return true;
}
#endif

bool binary_parse(binary *module, error *problem)
{
    if (strncmp(module->bytes, PE_START, strlen(PE_START)) == 0)
        return parse_pe(module, problem);
    if (strncmp(module->bytes, ELF_START, strlen(ELF_START)) == 0)
        return parse_elf(module, problem);
    return FAIL(problem, "not a module: neither a Linux shared library nor a Windows DLL");
}

bool binary_read(binary *module, const char *path, error *problem)
{
    *module = (binary){0};
    module->bytes = read_file(path, LARGEST_MODULE, &module->size, problem);
    if (!module->bytes)
        return false;
    if (binary_parse(module, problem))
        return true;
    binary_free(module);
    return FAIL(problem, "%s: %s", path, problem->text);
}

const char *binary_export(const binary *module, const char *name)
{
    for (int i = 0; i < module->exports.count; i++)
        if (strcmp(module->exports.names[i], name) == 0)
            return module->exports.names[i];
    return NULL;
}

void binary_free(binary *module)
{
    free(module->bytes);
    free((void *)module->exports.names);
    free((void *)module->imports.names);
    *module = (binary){0};
}
