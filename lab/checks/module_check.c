#include "checks/module_check.h"

#include "players/guest.h"

static void check_architecture(const binary *module, check_report *result)
{
    bool too_wide = module->architecture == WINDOWS_64;
    add_finding(
        result, "architecture", too_wide ? WARNED : PASSED,
        format_text("%s%s", architecture_name(module->architecture),
                    module->architecture == LINUX_ELF ? ", for simurosot and its 'serve'" : ""),
        "The real hosts are 32-bit: build for Win32 (x86).");
}

/* Our host accepts several spellings of a name; the real Middle League accepts one. */
static const char *lacking_on_real_host(const binary *module, generation kind)
{
    bool mangled =
        module->architecture == WINDOWS_32 && (kind == MIDDLE_BLUE || kind == MIDDLE_YELLOW);
    for (int i = 0; i < MAX_ENTRY_POINTS && (mangled || kind == NATIVE_V5); i++) {
        const char *name = generation_entries[kind][i].spellings[mangled];
        if (!has_export(module, name))
            return name;
    }
    return NULL;
}

static bool check_exports(const binary *module, check_report *result)
{
    error problem = {0};
    bool playable = recognise_generation(module, &result->generation, &problem);
    const char *lacking = lacking_on_real_host(module, result->generation);
    add_finding(result, "generation", PASSED,
                format_text("%s", generation_names[result->generation]), NULL);
    if (!playable)
        add_finding(result, "exports", FAILED, format_text("%s", problem.text),
                    "Export every entry point under its exact name; SS_EXPORT_TEAM does that.");
    else if (lacking && result->generation == NATIVE_V5)
        add_finding(result, "exports", WARNED, format_text("%s is missing", lacking),
                    "Export it, doing nothing: V5DLLAdapter has needed it since May 2020.");
    else if (lacking)
        add_finding(result, "exports", FAILED, format_text("%s is missing", lacking),
                    "Build with Visual C++ and without extern \"C\", or use SS_EXPORT_TEAM.");
    else
        add_finding(result, "exports", PASSED, format_text("all present"), NULL);
    return playable;
}

static void check_dependencies(const binary *module, check_report *result)
{
    error list = {0};
    const char *advice = NULL;
    for (int i = 0; i < module->imports.count; i++) {
        const char *name = module->imports.names[i];
        const char *needed = module->architecture == LINUX_ELF ? NULL : runtime_advice(name);
        set_error(&list, "%s%s%.80s%s", list.text, i ? ", " : "", name,
                  needed ? " (not part of Windows)" : "");
        advice = advice ? advice : needed;
    }
    add_finding(result, "dependencies", advice ? WARNED : PASSED,
                format_text("%s", *list.text ? list.text : "none"), advice);
}

bool check_module(const char *module, const hosting *how, const ss_rules *rules,
                  check_report *result, error *problem)
{
    SCOPED(team_spec) team = {0};
    *result = (check_report){.generation = NATIVE_V5};
    bool playable = team_spec_locate(&team, module, problem) && team_spec_read(&team, problem);
    if (team.module.bytes) {
        result->architecture = team.module.architecture;
        check_architecture(&team.module, result);
        if (!check_exports(&team.module, result))
            *problem = (error){0}; /* It is a finding instead. */
        check_dependencies(&team.module, result);
    }
    if (playable)
        check_behaviour(&team, how, rules, result);
    return !failed(problem);
}
