#include <limits.h>
#include <strings.h>

#include "commands/commands.h"
#include "commands/venue.h"
#include "players/guest.h"

enum {
    CLASSIC_HOST,
    MIDDLE_HOST,
    V5_HOST
};

typedef struct slot {
    const char *name; /* Within the host's folder. */
    generation generation;
} slot;

static const slot slots[][2] = {
    [CLASSIC_HOST] =
        {[BLUE] = {"blue/Team1.dll", CLASSIC}, [YELLOW] = {"yellow/Team2.dll", CLASSIC}},
    [MIDDLE_HOST] = {[BLUE] = {"Strategy4Blue.dll", MIDDLE_BLUE},
                     [YELLOW] = {"Strategy4Yellow.dll", MIDDLE_YELLOW}},
    /* Any name will do, since each side's V5DLLAdapter is told its file. */
    [V5_HOST] = {[BLUE] = {"blue-v5.dll", NATIVE_V5}, [YELLOW] = {"yellow-v5.dll", NATIVE_V5}},
};

/* Nothing is ever overwritten. An install keeps the file that it replaces as TARGET.1.bak, then
 * TARGET.2.bak and so on, and --restore keeps the one that it takes out as TARGET.1.removed.
 * Gives the path with the highest number, plus `ahead`. */
static char *kept_path(const char *target, const char *ending, int ahead)
{
    char *folder = folder_of(target);
    char *start = format_text("%s.", file_name(target));
    path_list kept = list_folder(folder, start, ending);
    long long highest = 0;
    for (int i = 0; i < kept.count; i++) {
        char *rest;
        long long number = strtoll(file_name(kept.paths[i]) + strlen(start), &rest, 10);
        if (strcasecmp(rest, ending) == 0 && number > highest && number < LLONG_MAX)
            highest = number;
    }
    path_list_free(&kept);
    free(start);
    free(folder);
    return format_text("%s.%lld%s", target, highest + ahead, ending);
}

/* The file in place may have been copied there by hand, and may be the only copy. */
static void restore(const char *target, error *problem)
{
    char *backup = kept_path(target, ".bak", 0);
    char *removed = is_file(target) ? kept_path(target, ".removed", 1) : NULL;
    if (!is_file(backup))
        set_error(problem, "%s: there is no earlier file to restore", target);
    else if ((removed && !replace_file(target, removed)) || !replace_file(backup, target))
        set_error(problem, "%s: cannot write: %s", target, system_cause());
    else
        printf("Restored %s from %s\n", plain(target).text, plain(file_name(backup)).text);
    if (removed && is_file(removed))
        printf("The file that was there is now %s\n", plain(file_name(removed)).text);
    free(removed);
    free(backup);
}

/* A built-in team's name stands for its Win32 build for this host. */
static char *source_path(const team_spec *team, const slot *place)
{
    if (team->built_in)
        return built_in_path(built_in_named(team->label), WINDOWS_32, place->generation);
    return format_text("%s", is_folder(team->label) ? team->path : team->label);
}

static void print_next_steps(const char *source, const slot *place)
{
    char *data = format_text("%s.files", source);
    if (is_folder(data))
        printf("Its data files are in %s. Copy them to where the team looks for them.\n",
               plain(data).text);
    if (place->generation == NATIVE_V5)
        printf("Serve it with: V5DLLAdapter -File %s -Port %d -Start\n", place->name,
               place == &slots[V5_HOST][BLUE] ? 20000 : 20001);
    free(data);
}

static bool is_fit(const char *source, const slot *place, const arguments *given, error *problem)
{
    check_report result;
    if (check_module(source, &(hosting){.timeout = DEFAULT_TIMEOUT}, NULL, &result, problem)) {
        if (result.architecture != WINDOWS_32)
            set_error(problem,
                      "%s: wrong architecture: it is a %s module, and the host loads win32", source,
                      architecture_name(result.architecture));
        else if (result.generation == CLASSIC && place->generation == NATIVE_V5)
            set_error(problem,
                      "%s: V5DLLAdapter neither lets a classic DLL place its robots nor tells it "
                      "of a shoot-out. "
                      "Install the native DLL, which a project builds as NAME-v5.dll",
                      source);
        else if (result.generation != place->generation)
            set_error(problem, "%s: it is a %s module, and %s must be %s", source,
                      generation_names[result.generation], place->name,
                      generation_names[place->generation]);
        else
            print_findings(&result, WARNED);
    }
    bool passed = check_passed(&result) || flag_text(given, "force");
    check_report_free(&result);
    if (!passed && !failed(problem))
        puts("Not installed. --force installs it all the same.");
    return passed && !failed(problem);
}

static void install(const char *source, const char *target, error *problem)
{
    char *folder = folder_of(target);
    char *backup = is_file(target) ? kept_path(target, ".bak", 1) : NULL;
    if (backup && !is_writable(target))
        set_error(problem, "%s: cannot write: %s", target, system_cause());
    else if (make_folders(folder, problem) &&
             (!backup || copy_file(target, backup, LARGEST_MODULE, problem)) &&
             copy_file(source, target, LARGEST_MODULE, problem)) {
        printf("Installed %s\n", plain(target).text);
        if (backup)
            printf("The file it replaced is %s; --restore puts it back\n",
                   plain(file_name(backup)).text);
    }
    free(backup);
    free(folder);
}

/* Whether it passes. `opened` gains the files that it has opened: see team_files.h. */
static bool try_script(const char *path, json_t *opened, error *problem)
{
    check_report result;
    hosting how = {.timeout = DEFAULT_TIMEOUT, .opened = opened};
    if (check_module(path, &how, NULL, &result, problem))
        print_findings(&result, WARNED);
    bool passed = check_passed(&result);
    check_report_free(&result);
    return passed;
}

/* The venue has a system of its own, and its README.txt says to install the packages. */
static bool is_team_file(const char *name, const json_t *content)
{
    static const char *const elsewhere[] = {"-packages/", "/python/simurosot/",
                                            "/simurosot-runner.py", ":/Windows/"};
    bool is_own = json_is_string(content) && strcmp(json_string_value(content), "absent") != 0;
    for (int i = 0; i < COUNT_OF(elsewhere); i++)
        is_own &= !strstr(name, elsewhere[i]);
    return is_own && strncmp(name, "/usr/", 5) != 0 && strncmp(name, "/etc/", 5) != 0;
}

/* The first of the team's files that is not in the folder `carried`, or NULL. */
static const char *left_behind(json_t *opened, const char *carried)
{
    const char *name;
    json_t *content;
    json_object_foreach(opened, name, content)
    {
        char *copy = format_text("%s/%s", carried, name);
        bool is_missing = is_team_file(name, content) && !is_file(copy);
        free(copy);
        if (is_missing)
            return name;
    }
    return NULL;
}

/* The copy plays too, because a path that is written out in full still leads to the original. */
static void try_copy(const team_spec *team, const char *folder, json_t *opened, error *problem)
{
    char *carried = format_text("%s/team", folder);
    char *script = format_text("%s/%s", carried, file_name(team->path));
    json_t *opened_by_copy = json_object();
    const char *missing = left_behind(opened, carried);
    bool passed = !missing && try_script(script, opened_by_copy, problem);
    missing = missing ? missing : left_behind(opened_by_copy, carried);
    if (missing)
        set_error(problem,
                  "%s: it reads %s, which would be left behind. Keep that file beside the team, "
                  "under a name that is not hidden, and open it by a path relative to __file__",
                  team->label, missing);
    else if (!passed && !failed(problem))
        set_error(problem, "%s: it fails the check once it is copied to another folder",
                  team->label);
    if (failed(problem))
        remove_tree(folder);
    json_decref(opened_by_copy);
    free(script);
    free(carried);
}

static int install_python(const team_spec *team, const arguments *given, error *problem)
{
    const char *folder = flag_text(given, "dir");
    const char *host = flag_text(given, "host");
    if (!folder || (host && strcasecmp(host, "v5") != 0) || flag_text(given, "color") ||
        flag_text(given, "restore")) {
        set_error(problem,
                  "%s: a Python team plays only on Simuro5v5, as either colour. "
                  "Give just --dir, a new folder to carry there",
                  team->label);
        return EXIT_BAD_INPUT;
    }
    json_t *opened = json_object();
    bool forced = flag_text(given, "force") != NULL;
    bool fit = try_script(team->label, opened, problem) || forced;
    if (!failed(problem) && fit && make_venue_folder(team, folder, problem) && !forced)
        try_copy(team, folder, opened, problem);
    json_decref(opened);
    if (!failed(problem) && !fit)
        puts("Not installed. --force installs it all the same.");
    else if (!failed(problem))
        printf(
            "Made %s. Copy it to the Windows computer; its README.txt has the two steps there.\n",
            plain(folder).text);
    return fit ? EXIT_SUCCESS : EXIT_NEGATIVE;
}

static int install_module(const team_spec *team, const arguments *given, error *problem)
{
    static const char *const hosts[] = {"classic", "middle", "v5"};
    const char *folder = flag_text(given, "dir");
    const slot *place = &slots[flag_choice(given, "host", hosts, COUNT_OF(hosts), 0, problem)]
                              [flag_colour(given, problem)];
    bool restoring = flag_text(given, "restore") != NULL;
    if (!folder || !flag_text(given, "host") || !flag_text(given, "color") ||
        restoring == (given->count == 1))
        set_error(problem, "give --host, --color and --dir, and either a module or --restore");
    else if (!is_folder(folder))
        set_error(problem, "%s: no such folder; give the one that holds %s", folder,
                  place->generation == NATIVE_V5 ? "V5DLLAdapter.exe" : "WorldModel.exe");
    if (failed(problem))
        return EXIT_BAD_INPUT;

    char *target = format_text("%s/%s", folder, place->name);
    char *source = restoring ? NULL : source_path(team, place);
    bool fit = restoring || is_fit(source, place, given, problem);
    catch_interrupts();
    if (restoring)
        restore(target, problem);
    else if (fit)
        install(source, target, problem);
    if (fit && !restoring && !failed(problem))
        print_next_steps(source, place);
    free(source);
    free(target);
    return fit ? EXIT_SUCCESS : EXIT_NEGATIVE;
}

static bool is_plain_file(const team_spec *team, error *problem)
{
    if (!team->path)
        return FAIL(problem, "%s: this is a server; name its DLL or its .py file", team->label);
    bool has_options = team->built_in ? !built_in_named(team->label)
                                      : !examine_path(team->label, &(path_facts){0});
    return !has_options ||
           FAIL(problem,
                "%s: a real host passes no options and no network to a team. Put them in your "
                "project, as in its options.ini; 'simurosot new NAME --from arcshot' makes such a "
                "project of arcshot",
                team->label);
}

static int run(const arguments *given, error *problem)
{
    team_spec team = {0};
    int status = EXIT_BAD_INPUT;
    if (given->count == 0 ||
        (team_spec_locate(&team, given->words[0], problem) && is_plain_file(&team, problem)))
        status =
            (team.kind == PYTHON_TEAM ? install_python : install_module)(&team, given, problem);
    team_spec_free(&team);
    return status;
}

const command install_command = {
    "install",
    "[MODULE] --host HOST --color COLOR --dir DIR",
    "Check a DLL and put it where a real host expects it",
    "The file that it or --restore replaces is kept beside it. Close the host first.\n"
    "For a Python team give only --dir: it makes the folder that you carry to the venue.",
    run,
    {{"host", "classic|middle|v5", "which host"},
     {"color", "blue|yellow", "which side"},
     {"dir", "DIR", "the host's folder, usually C:\\Strategy"},
     {"restore", NULL, "instead of a module: put back the file that was last replaced"},
     {"force", NULL, "install it even if a check fails"}},
};
