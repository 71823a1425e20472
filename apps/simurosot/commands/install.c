#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands/commands.h"
#include "commands/venue.h"
#include "os/files.h"
#include "os/system.h"
#include "players/guest.h"
#include "reports/report.h"
#include "text/text.h"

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

/* Replaced files are kept as TARGET.1.bak, TARGET.2.bak and so on; none is ever overwritten. */
static char *backup_path(const char *target, bool next)
{
    for (int number = 1;; number++) {
        char *path = format_text("%s.%d.bak", target, number);
        bool taken = is_file(path);
        free(path);
        if (!taken)
            return format_text("%s.%d.bak", target, next ? number : number - 1);
    }
}

static void restore(const char *target, error *problem)
{
    char *backup = backup_path(target, false);
    if (!is_file(backup))
        set_error(problem, "%s: there is no earlier file to restore", target);
    else if (!replace_file(backup, target))
        set_error(problem, "%s: cannot write: %s", target, system_cause());
    else
        printf("Restored %s from %s\n", plain(target).text, plain(file_name(backup)).text);
    free(backup);
}

/* A built-in team's name stands for its Win32 build for this host. */
static char *source_path(const char *module, const slot *place)
{
    for (int i = 0; i < BUILT_IN_TEAMS; i++)
        if (strcmp(module, built_in_teams[i]) == 0)
            return built_in_path(module, WINDOWS_32, place->generation);
    team_spec team;
    bool is_built = is_folder(module) && team_spec_locate(&team, module, &(error){0});
    char *path = format_text("%s", is_built ? team.path : module);
    if (is_folder(module))
        team_spec_free(&team);
    return path;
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
    char *backup = is_file(target) ? backup_path(target, true) : NULL;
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

static int install_python(const team_spec *team, const arguments *given, error *problem)
{
    const char *folder = flag_text(given, "dir");
    const char *host = flag_text(given, "host");
    if (!folder || (host && strcasecmp(host, "v5") != 0) || flag_text(given, "color") ||
        flag_text(given, "restore") || team->option_count > 0) {
        set_error(problem,
                  "%s: a Python team plays only on Simuro5v5, as either colour and with no "
                  "options. Give just --dir, a new folder to carry there",
                  team->label);
        return EXIT_BAD_INPUT;
    }
    check_report result;
    if (check_module(team->label, &(hosting){.timeout = DEFAULT_TIMEOUT}, NULL, &result, problem))
        print_findings(&result, WARNED);
    bool fit = check_passed(&result) || flag_text(given, "force");
    check_report_free(&result);
    if (!failed(problem) && !fit)
        puts("Not installed. --force installs it all the same.");
    else if (!failed(problem) && make_venue_folder(team, folder, problem))
        printf(
            "Made %s. Copy it to the Windows computer; its README.txt has the two steps there.\n",
            plain(folder).text);
    return fit ? EXIT_SUCCESS : EXIT_NEGATIVE;
}

static int install_module(const arguments *given, error *problem)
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
    else if (!restoring && !is_file(given->words[0]) && strpbrk(given->words[0], "=@"))
        set_error(
            problem,
            "%s: a real host passes no options to a team. Put them in your project's options.ini "
            "and build again; 'simurosot new NAME --from arcshot' makes such a project of arcshot",
            given->words[0]);
    if (failed(problem))
        return EXIT_BAD_INPUT;

    char *target = format_text("%s/%s", folder, place->name);
    char *source = restoring ? NULL : source_path(given->words[0], place);
    bool fit = restoring || is_fit(source, place, given, problem);
    catch_interrupts();
    if (restoring)
        restore(target, problem);
    else if (fit)
        install(source, target, problem);
    if (fit && !restoring && !failed(problem) && place->generation == NATIVE_V5)
        printf("Serve it with: V5DLLAdapter -File %s -Port %d -Start\n", place->name,
               place == &slots[V5_HOST][BLUE] ? 20000 : 20001);
    free(source);
    free(target);
    return fit ? EXIT_SUCCESS : EXIT_NEGATIVE;
}

static int run(const arguments *given, error *problem)
{
    team_spec team = {0};
    bool is_python = given->count == 1 && team_spec_locate(&team, given->words[0], &(error){0}) &&
                     team.kind == PYTHON_TEAM;
    int status = is_python ? install_python(&team, given, problem) : install_module(given, problem);
    team_spec_free(&team);
    return status;
}

const command install_command = {
    "install",
    "MODULE --host HOST --color COLOR --dir DIR",
    "Check a DLL and put it where a real host expects it",
    "The file it replaces is kept beside it. Close the host first.\n"
    "For a Python team give only --dir: it makes the folder that you carry to the venue.",
    0,
    1,
    run,
    {{"host", "classic|middle|v5", "which host"},
     {"color", "blue|yellow", "which side"},
     {"dir", "DIR", "the host's folder, usually C:\\Strategy"},
     {"restore", NULL, "instead of a module: put back the file that was last replaced"},
     {"force", NULL, "install it even if a check fails"}},
};
