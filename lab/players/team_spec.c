#include "players/team_spec.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/output.h"
#include "os/system.h"
#include "players/exports.h"
#include "players/team_parts.h"
#include "settings/network_file.h"
#include "text/hash.h"
#include "text/text.h"

enum {
    MOST_LIBRARIES = 64
};

/* Gives the name of the team's file in its folder. */
static const char *begin_files(team_spec *team)
{
    const char *name = file_name(team->path);
    team->files = team_files_new(format_text("%.*s", (int)(name - team->path), team->path));
    return name;
}

/* Those that lie beside the module, and that it or one of them imports. */
static void hold_libraries(team_files *files)
{
    for (int i = 0; i < files->count && i < MOST_LIBRARIES; i++) {
        binary user = {files->items[i].bytes, files->items[i].size};
        binary_parse(&user, &(error){0});
        for (int k = 0; k < user.imports.count && k < MOST_LIBRARIES; k++) {
            const char *name = user.imports.names[k];
            bool is_new = file_name(name) == name;
            for (int held = 0; held < files->count; held++)
                is_new &= !same_name(files->items[held].name, name);
            if (is_new)
                hold_file(files, name, &(error){0});
        }
        user.bytes = NULL;
        binary_free(&user);
    }
}

static bool read_module(team_spec *team, error *problem)
{
    const char *name = begin_files(team);
    const held_file *file = hold_file(team->files, name, problem);
    if (!file)
        return false;
    binary module = {file->bytes, file->size};
    bool ok = binary_parse(&module, problem) || FAIL(problem, "%s: %s", team->path, problem->text);
    team->architecture = module.architecture;
    team->fingerprint = hash_bytes(team->fingerprint, module.bytes, module.size);
    team->imports = allocate((size_t)module.imports.count + 1, sizeof(char *));
    for (int i = 0; i < module.imports.count; i++)
        team->imports[i] = format_text("%.200s", module.imports.names[i]);
    hold_libraries(team->files);
    ok = ok && (recognise_generation(&module, &team->generation, problem) ||
                FAIL(problem, "%s: %s", team->label, problem->text));
    if (team->generation == NATIVE_V5 && !team->colour_is_given)
        team->colour = BLUE;
    module.bytes = NULL;
    binary_free(&module);
    return ok;
}

/* The team plays from a copy, so the file may be saved again during a run. */
static bool copy_network(team_spec *team, error *problem)
{
    ss_network file;
    if (load_network_file(team->network, &file, problem) &&
        !(team->network_folder = make_scratch_folder()))
        set_error(problem, "cannot make a temporary folder: %s", system_cause());
    if (team->network_folder) {
        team->fingerprint = hash_bytes(team->fingerprint, file.bytes, file.size);
        free(team->network);
        team->network = format_text("%s/network" NETWORK_SUFFIX, team->network_folder);
        write_file(team->network, file.bytes, file.size, problem);
    }
    free((void *)file.bytes);
    return !failed(problem);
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

static bool read_team(team_spec *team, error *problem)
{
    if (team->kind == MODULE_TEAM)
        return read_module(team, problem);
    if (team->kind == PYTHON_TEAM) {
        const char *name = begin_files(team);
        if (!hold_file(team->files, name, problem))
            return false;
    } else if (team->kind == COMMAND_TEAM) {
        hash_named_files(team);
    }
    const char *text = team->kind == SERVER_TEAM ? team->address : team->command;
    uint64_t files = team->files ? team_files_hash(team->files, 0) : 0;
    team->fingerprint = hash_bytes(team->fingerprint, text, text ? strlen(text) : 0);
    team->fingerprint = hash_bytes(team->fingerprint, &files, sizeof files);
    return true;
}

bool team_spec_parse(team_spec *team, const char *text, error *problem)
{
    if (team_spec_locate(team, text, problem) && read_team(team, problem) &&
        check_colour(team, problem) && (!team->network || copy_network(team, problem)))
        return true;
    team_spec_free(team);
    return false;
}

char *team_home(const char *text)
{
    char *home = NULL;
    if (after_prefix(text, COMMAND_MARK)) {
        team_spec team;
        if (team_spec_locate(&team, text, &(error){0}) && team.files)
            home = format_text("%s", team.files->folder);
        team_spec_free(&team);
    } else if ((home = without_options(text)) && built_in_named(home)) {
        free(home);
        home = NULL;
    }
    return home;
}

static char *copy_text(const char *text)
{
    return text ? format_text("%s", text) : NULL;
}

void team_spec_copy(team_spec *copy, const team_spec *team)
{
    *copy = *team;
    char **texts[] = {&copy->label, &copy->path,    &copy->address,       &copy->command,
                      &copy->log,   &copy->network, &copy->network_folder};
    for (int i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = copy_text(*texts[i]);
    if (copy->files)
        copy->files->users++;
    copy->options = NULL;
    copy->option_count = 0;
    for (const team_option *from = team->options; copy->option_count < team->option_count; from++)
        APPEND(copy->options, copy->option_count,
               ((team_option){copy_text(from->name), copy_text(from->value),
                              copy_text(from->origin), from->is_stored, from->is_marked}));
    copy->imports = NULL;
    for (int count = 0; team->imports && (count == 0 || copy->imports[count - 1]);) {
        char *name = copy_text(team->imports[count]);
        APPEND(copy->imports, count, name);
    }
}

void team_spec_free(team_spec *team)
{
    for (int i = 0; i < team->option_count; i++) {
        free(team->options[i].name);
        free(team->options[i].value);
        free(team->options[i].origin);
    }
    for (int i = 0; team->imports && team->imports[i]; i++)
        free(team->imports[i]);
    free((void *)team->imports);
    if (team->network_folder && team->files && team->files->users == 1)
        remove_tree(team->network_folder);
    free(team->network_folder);
    free(team->network);
    team_files_free(team->files);
    free(team->command);
    free(team->log);
    free(team->options);
    free(team->label);
    free(team->path);
    free(team->address);
    *team = (team_spec){0};
}
