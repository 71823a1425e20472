/* The folder that the author of a Python team carries to a competition. */
#include "commands/commands.h"
#include "os/resources.h"

#define WHEEL "simurosot-" SIMUROSOT_VERSION "-cp311-abi3-win_amd64.whl"

enum {
    LARGEST_FILE = 1 << 30
};

static const char read_me[] =
    "This folder plays on Simuro5v5 from a computer with 64-bit Windows and Python 3.11 or "
    "later.\r\n\r\n"
    "1. Run setup.bat once, while you have the internet. Install any other package that the team "
    "imports.\r\n"
    "2. Run blue.bat or yellow.bat, and then start the match.\r\n\r\n"
    "To measure the host, run: blue.bat --record host.ssr\r\n"
    "Stop it with Ctrl-C after a minute, and run: python -m simurosot fidelity host.ssr\r\n";

/* A team may read any file beside it. Left out is only what no team needs. */
static bool is_wanted(const char *path, const void *venue)
{
    const char *name = file_name(path);
    SCOPED_TEXT environment = path_from(path, "pyvenv.cfg");
    SCOPED_TEXT earlier = path_from(path, WHEEL);
    return *name != '.' && strcmp(name, "__pycache__") != 0 &&
           !ENDS_WITH_ANY(name, ".ssr", ".html") && !is_file(environment) && !is_file(earlier) &&
           !same_file(path, venue);
}

static void write_text(const char *folder, const char *name, const char *text, error *problem)
{
    SCOPED_TEXT path = path_from(folder, name);
    if (!failed(problem))
        write_file(path, text, strlen(text), problem);
}

static void fill_folder(const team_spec *team, const char *wheel, const char *folder,
                        error *problem)
{
    SCOPED_TEXT home = folder_of(team->path);
    SCOPED_TEXT inside = path_from(folder, "team");
    SCOPED_TEXT copy = path_from(folder, WHEEL);
    copy_folder(home, inside, is_wanted, folder, problem);
    if (!failed(problem))
        copy_file(wheel, copy, LARGEST_FILE, problem);
    write_text(folder, "README.txt", read_me, problem);
    write_text(folder, "setup.bat",
               "@python -m pip install --force-reinstall %* \"%~dp0" WHEEL "\"\r\n", problem);
    for (int side = 0; side < 2; side++) {
        SCOPED_TEXT line =
            format_text("@python -m simurosot serve \"%%~dp0team\\%s\" --port %d %%*\r\n",
                        file_name(team->path), 20000 + side);
        write_text(folder, side ? "yellow.bat" : "blue.bat", line, problem);
    }
}

bool make_venue_folder(const team_spec *team, const char *folder, error *problem)
{
    const char *name = file_name(team->path);
    SCOPED_TEXT wheel = resource_path("wheel/" WHEEL);
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_. ")])
        return FAIL(
            problem,
            "%s: a batch file cannot start this; name it with ASCII letters, digits, - and _",
            team->label);
    if (!is_file(wheel))
        return FAIL(problem, "the Python package for Windows has not been built; in a clone, run: "
                             "cross/wheel build");
    if (!make_folder(folder))
        return FAIL(problem, "%s: cannot make this folder, which must be new: %s", folder,
                    system_cause());
    fill_folder(team, wheel, folder, problem);
    if (failed(problem))
        remove_tree(folder);
    return !failed(problem);
}
