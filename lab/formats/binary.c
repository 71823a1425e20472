#include "formats/binary.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"

enum {
    MOST_NAMES = 65536,
    MOST_SECTIONS = 96
};

#ifdef __aarch64__
enum {
    NATIVE_MACHINE = 183
};
#else
enum {
    NATIVE_MACHINE = 62
};
#endif

/* A little-endian number; 0 outside the file, which ends every loop over a damaged table. */
static uint64_t number(const binary *module, uint64_t offset, unsigned width)
{
    uint64_t value = 0;
    if (offset < module->size && width <= module->size - offset)
        memcpy(&value, module->bytes + offset, width);
    return value;
}

static void add_name(const binary *module, name_list *list, uint64_t offset)
{
    if (offset > 0 && offset < module->size && list->count < MOST_NAMES)
        APPEND(list->names, list->count, module->bytes + offset);
}

/* The file offset of an address in the loaded image, or the file's size if it has none. */
static uint64_t pe_offset(const binary *module, uint64_t header, uint64_t address)
{
    uint64_t section = header + 24 + number(module, header + 20, 2);
    for (uint64_t i = 0; i < number(module, header + 6, 2) && i < MOST_SECTIONS;
         i++, section += 40) {
        uint64_t start = number(module, section + 12, 4);
        if (address >= start && address - start < number(module, section + 16, 4))
            return number(module, section + 20, 4) + address - start;
    }
    return module->size;
}

static bool parse_pe(binary *module, error *problem)
{
    uint64_t header = number(module, 0x3C, 4);
    if (number(module, header, 4) != 0x4550)
        return FAIL(problem, "not a module: its Windows header is missing or damaged");
    uint64_t machine = number(module, header + 4, 2);
    if (machine != 0x14C && machine != 0x8664)
        return FAIL(problem,
                    "wrong architecture: Windows machine type 0x%x; build it for x86 or x64",
                    (unsigned)machine);
    if (!(number(module, header + 22, 2) & 0x2000))
        return FAIL(problem, "not a module: it is a Windows program, not a DLL");
    module->architecture = machine == 0x14C ? WINDOWS_32 : WINDOWS_64;

    uint64_t directories = header + 24 + (machine == 0x14C ? 96 : 112);
    uint64_t exports = pe_offset(module, header, number(module, directories, 4));
    uint64_t names = pe_offset(module, header, number(module, exports + 32, 4));
    for (uint64_t i = 0;
         i < number(module, exports + 24, 4) && i < MOST_NAMES && number(module, names + 4 * i, 4);
         i++)
        add_name(module, &module->exports,
                 pe_offset(module, header, number(module, names + 4 * i, 4)));

    uint64_t import = pe_offset(module, header, number(module, directories + 8, 4));
    for (int i = 0; i < 256 && number(module, import + 12, 4); i++, import += 20)
        add_name(module, &module->imports,
                 pe_offset(module, header, number(module, import + 12, 4)));
    return true;
}

static void parse_elf_section(binary *module, uint64_t sections, uint64_t section)
{
    enum {
        DYNAMIC = 6,
        SYMBOLS = 11,
        NEEDED = 1,
        FUNCTION = 2
    };
    uint64_t type = number(module, section + 4, 4);
    uint64_t strings = number(module, sections + 64 * number(module, section + 40, 4) + 24, 8);
    uint64_t start = number(module, section + 24, 8);
    uint64_t size = number(module, section + 32, 8);
    for (uint64_t at = 0; type == DYNAMIC && at < size && at < 16 * 256UL; at += 16)
        if (number(module, start + at, 8) == NEEDED)
            add_name(module, &module->imports, strings + number(module, start + at + 8, 8));
    for (uint64_t at = 0;
         type == SYMBOLS && at < size && at < 24UL * MOST_NAMES && start + at < module->size;
         at += 24)
        if ((number(module, start + at + 4, 1) & 15) == FUNCTION &&
            number(module, start + at + 6, 2))
            add_name(module, &module->exports, strings + number(module, start + at, 4));
}

static bool parse_elf(binary *module, error *problem)
{
    if (number(module, 4, 1) != 2 || number(module, 18, 2) != NATIVE_MACHINE)
        return FAIL(
            problem,
            "wrong architecture: a %d-bit Linux file for ELF machine %u; rebuild it on this "
            "computer",
            number(module, 4, 1) == 2 ? 64 : 32, (unsigned)number(module, 18, 2));
    if (number(module, 16, 2) != 3)
        return FAIL(problem, "not a module: it is not a shared library; link it with -shared");
    module->architecture = LINUX_ELF;
    uint64_t sections = number(module, 40, 8);
    uint64_t count = number(module, 60, 2);
    if (sections > module->size || 64 * count > module->size - sections)
        return FAIL(problem, "not a module: the file is cut short");
    for (uint64_t i = 0; i < count && i < MOST_SECTIONS; i++)
        parse_elf_section(module, sections, sections + 64 * i);
    return true;
}

bool binary_parse(binary *module, error *problem)
{
    if (number(module, 0, 2) == 0x5A4D)
        return parse_pe(module, problem);
    if (number(module, 0, 4) == 0x464C457F)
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
