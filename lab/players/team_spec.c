#include "players/team_spec.h"

#include <string.h>

#include "os/files.h"
#include "os/system.h"
#include "players/team_parts.h"
#include "settings/network_file.h"
#include "text/hash.h"
#include "text/text.h"

enum {
    MOST_LIBRARIES = 64
};

/* Those that lie beside the module, and that it or one of them imports. */
static void hold_libraries(team_files *files)
{
    for (int i = 0; i < files->count && i < MOST_LIBRARIES; i++) {
        SCOPED(binary) user = {files->items[i].bytes, files->items[i].size};
        binary_parse(&user, &(error){0});
        for (int k = 0; k < user.imports.count && k < MOST_LIBRARIES; k++) {
            const char *name = user.imports.names[k];
            bool is_new = file_name(name) == name;
            for (int held = 0; held < files->count; held++)
                is_new &= !same_name(files->items[held].name, name);
            if (is_new)
                hold_file(files, name, &(error){0});
        }
    }
}

static bool read_module(team_spec *team, error *problem)
{
    binary module = {team->files->items->bytes, team->files->items->size};
    if (!binary_parse(&module, problem))
        return add_context(problem, "%s", team->path);
    team->module = module;
    team->fingerprint = hash_bytes(team->fingerprint, module.bytes, module.size);
    hold_libraries(team->files);
    recognise_generation(&module, &team->generation, problem);
    if (team->generation == NATIVE_V5 && !team->colour_is_given)
        team->colour = BLUE;
    return add_context(problem, "%s", team->label);
}

/* Only a classic module, or one behind V5DLLAdapter, can be shown the other colour's view. */
static bool check_colour(const team_spec *team, error *problem)
{
    bool can_turn =
        team->kind == MODULE_TEAM && (team->generation == CLASSIC || team->generation == NATIVE_V5);
    colour own = team->generation == MIDDLE_YELLOW ? YELLOW : BLUE;
    return can_turn || team->colour == ANY_COLOUR || team->colour == (int)own ||
           FAIL(problem, "%s: %s always sees the field as %s, so leave out the option color",
                team->label,
                team->kind == MODULE_TEAM ? "this Middle League module" : "a Python team",
                colour_name(own));
}

static bool read_files(team_spec *team, error *problem)
{
    if (team->path) {
        const char *name = file_name(team->path);
        team->files = team_files_new(format_text("%.*s", (int)(name - team->path), team->path));
        if (!hold_file(team->files, name, problem))
            return false;
    }
    if (team->kind == MODULE_TEAM)
        return read_module(team, problem);
    if (team->kind == COMMAND_TEAM)
        hash_named_files(team);
    uint64_t files = team->path ? team_files_hash(team->files, 0) : 0;
    team->fingerprint =
        hash_bytes(team->fingerprint, team->target, team->target ? strlen(team->target) : 0);
    team->fingerprint = hash_bytes(team->fingerprint, &files, sizeof files);
    return true;
}

bool team_spec_read(team_spec *team, error *problem)
{
    bool ok =
        read_files(team, problem) && check_colour(team, problem) &&
        (!team->network_path || load_network_file(team->network_path, &team->network, problem));
    team->fingerprint =
        hash_bytes(team->fingerprint, team->network.bytes, ok ? team->network.size : 0);
    return ok;
}

bool team_spec_parse(team_spec *team, const char *text, error *problem)
{
    if (team_spec_locate(team, text, problem) && team_spec_read(team, problem))
        return true;
    team_spec_free(team);
    return false;
}

char *team_home(const char *text)
{
    SCOPED(team_spec) team = {0};
    if (after_prefix(text, COMMAND_MARK))
        return team_spec_locate(&team, text, &(error){0}) ? format_text("%s", team.files->folder)
                                                          : NULL;
    SCOPED_TEXT home = without_options(text);
    return home && !built_in_named(home) ? format_text("%s", home) : NULL;
}

void team_spec_copy(team_spec *copy, const team_spec *team)
{
    *copy = *team;
    copy->original = team;
    copy->label = format_text("%s", team->label);
    copy->options = NULL;
    copy->option_count = 0;
    for (int i = 0; i < team->option_count; i++)
        APPEND(copy->options, copy->option_count, team->options[i]);
}

void team_spec_free(team_spec *team)
{
    for (int i = team->original ? team->original->option_count : 0; i < team->option_count; i++) {
        free(team->options[i].name);
        free(team->options[i].value);
        free(team->options[i].origin);
    }
    free(team->options);
    free(team->label);
    if (!team->original) {
        binary_free(&team->module);
        team_files_free(team->files);
        free((void *)team->network.bytes);
        free(team->network_path);
        free(team->log);
        free(team->path);
    }
    *team = (team_spec){0};
}
