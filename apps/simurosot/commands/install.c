#include <limits.h>

#include "commands/commands.h"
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
    SCOPED_TEXT folder = folder_of(target);
    SCOPED_TEXT start = format_text("%s.", file_name(target));
    SCOPED(path_list) kept = list_folder(folder, start, ending);
    long long highest = 0;
    for (int i = 0; i < kept.count; i++) {
        char *rest;
        long long number = strtoll(file_name(kept.paths[i]) + strlen(start), &rest, 10);
        if (same_text(rest, ending) && number > highest && number < LLONG_MAX)
            highest = number;
    }
    return format_text("%s.%lld%s", target, highest + ahead, ending);
}

/* The file in place may have been copied there by hand, and may be the only copy. */
static void restore(const char *target, error *problem)
{
    SCOPED_TEXT backup = kept_path(target, ".bak", 0);
    SCOPED_TEXT removed = is_file(target) ? kept_path(target, ".removed", 1) : NULL;
    if (!is_file(backup))
        set_error(problem, "%s: there is no earlier file to restore", target);
    else if ((removed && !replace_file(target, removed)) || !replace_file(backup, target))
        set_error(problem, "%s: cannot write: %s", target, system_cause());
    else
        printf("Restored %s from %s\n", plain(target).text, plain(file_name(backup)).text);
    if (removed && is_file(removed))
        printf("The file that was there is now %s\n", plain(file_name(removed)).text);
}

/* A built-in team's name stands for its Win32 build for this host. */
static char *source_path(const team_spec *team, const slot *into)
{
    if (team->built_in)
        return built_in_path(built_in_named(team->label), WINDOWS_32, into->generation);
    return format_text("%s", is_folder(team->label) ? team->path : team->label);
}

static bool suits_slot(const char *source, const check_report *found, const slot *into,
                       error *problem)
{
    if (found->architecture != WINDOWS_32)
        return FAIL(problem, "%s: wrong architecture: it is a %s module, and the host loads win32",
                    source, architecture_name(found->architecture));
    if (found->generation == CLASSIC && into->generation == NATIVE_V5)
        return FAIL(problem,
                    "%s: V5DLLAdapter neither lets a classic DLL place its robots nor tells it "
                    "of a shoot-out. Install the native DLL, which a project builds as NAME-v5.dll",
                    source);
    return found->generation == into->generation ||
           FAIL(problem, "%s: it is a %s module, and %s must be %s", source,
                generation_names[found->generation], into->name,
                generation_names[into->generation]);
}

/* A script has no slot, and `opened` gains the files that it has opened: see team_files.h. */
static bool passes_check(const char *path, const slot *into, json_t *opened, error *problem)
{
    SCOPED(check_report) result = {0};
    hosting how = {.timeout = DEFAULT_TIMEOUT, .opened = opened};
    if (!check_module(path, &how, NULL, &result, problem) ||
        (into && !suits_slot(path, &result, into, problem)))
        return false;
    print_findings(&result, WARNED);
    return check_passed(&result);
}

static int refuse_unfit(const error *problem)
{
    if (!failed(problem))
        puts("Not installed. --force installs it all the same.");
    return EXIT_NEGATIVE;
}

static void install(const char *source, const char *target, const slot *into, error *problem)
{
    SCOPED_TEXT folder = folder_of(target);
    SCOPED_TEXT backup = is_file(target) ? kept_path(target, ".bak", 1) : NULL;
    SCOPED_TEXT data = format_text("%s.files", source);
    if (backup && !is_writable(target))
        set_error(problem, "%s: cannot write: %s", target, system_cause());
    if (failed(problem) || !make_folders(folder, problem) ||
        (backup && !copy_file(target, backup, LARGEST_MODULE, problem)) ||
        !copy_file(source, target, LARGEST_MODULE, problem))
        return;
    printf("Installed %s\n", plain(target).text);
    if (backup)
        printf("The file it replaced is %s; --restore puts it back\n",
               plain(file_name(backup)).text);
    if (is_folder(data))
        printf("Its data files are in %s. Copy them to where the team looks for them.\n",
               plain(data).text);
    if (into->generation == NATIVE_V5)
        printf("Serve it with: V5DLLAdapter -File %s -Port %d -Start\n", into->name,
               into == &slots[V5_HOST][BLUE] ? 20000 : 20001);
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
        SCOPED_TEXT copy = format_text("%s/%s", carried, name);
        if (is_team_file(name, content) && !is_file(copy))
            return name;
    }
    return NULL;
}

/* The copy plays too, because a path that is written out in full still leads to the original. */
static bool try_copy(const team_spec *team, const char *folder, json_t *opened, error *problem)
{
    SCOPED_TEXT carried = format_text("%s/team", folder);
    SCOPED_TEXT script = format_text("%s/%s", carried, file_name(team->path));
    json_auto_t *opened_by_copy = json_object();
    const char *missing = left_behind(opened, carried);
    bool passed = !missing && passes_check(script, NULL, opened_by_copy, problem);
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
    return !failed(problem);
}

static int install_python(const team_spec *team, const arguments *given, error *problem)
{
    const char *folder = flag_text(given, "dir");
    const char *host = flag_text(given, "host");
    if (!folder || (host && !same_text(host, "v5")) || flag_text(given, "color") ||
        flag_text(given, "restore")) {
        set_error(problem,
                  "%s: a Python team plays only on Simuro5v5, as either colour. "
                  "Give just --dir, a new folder to carry there",
                  team->label);
        return EXIT_BAD_INPUT;
    }
    json_auto_t *opened = json_object();
    bool forced = flag_text(given, "force");
    if (!(passes_check(team->label, NULL, opened, problem) || forced) || failed(problem))
        return refuse_unfit(problem);
    if (make_venue_folder(team, folder, problem) &&
        (forced || try_copy(team, folder, opened, problem)))
        printf(
            "Made %s. Copy it to the Windows computer; its README.txt has the two steps there.\n",
            plain(folder).text);
    return EXIT_SUCCESS;
}

static int install_module(const team_spec *team, const arguments *given, error *problem)
{
    static const char *const hosts[] = {"classic", "middle", "v5"};
    const char *folder = flag_text(given, "dir");
    const slot *into = &slots[flag_choice(given, "host", hosts, COUNT_OF(hosts), 0, problem)]
                             [flag_colour(given, problem)];
    bool restoring = flag_text(given, "restore") != NULL;
    if (!folder || !flag_text(given, "host") || !flag_text(given, "color") ||
        restoring == (given->count == 1))
        set_error(problem, "give --host, --color and --dir, and either a module or --restore");
    else if (!is_folder(folder))
        set_error(problem, "%s: no such folder; give the one that holds %s", folder,
                  into->generation == NATIVE_V5 ? "V5DLLAdapter.exe" : "WorldModel.exe");
    if (failed(problem))
        return EXIT_BAD_INPUT;

    SCOPED_TEXT target = format_text("%s/%s", folder, into->name);
    SCOPED_TEXT source = restoring ? NULL : source_path(team, into);
    if (source && (!(passes_check(source, into, NULL, problem) || flag_text(given, "force")) ||
                   failed(problem)))
        return refuse_unfit(problem);
    catch_interrupts();
    if (source)
        install(source, target, into, problem);
    else
        restore(target, problem);
    return EXIT_SUCCESS;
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
    SCOPED(team_spec) team = {0};
    if (given->count > 0 &&
        !(team_spec_locate(&team, given->words[0], problem) && is_plain_file(&team, problem)))
        return EXIT_BAD_INPUT;
    return (team.kind == PYTHON_TEAM ? install_python : install_module)(&team, given, problem);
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
