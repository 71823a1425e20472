#include "players/launch.h"

#include <string.h>

#include "os/files.h"
#include "os/output.h"
#include "os/resources.h"
#include "os/system.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NEEDS_PYTHON "needs Python: put " PYTHON " on the PATH, or name it in SIMUROSOT_PYTHON"

#ifdef _WIN32
#define SHELL                                                                                      \
    (getenv("COMSPEC") ? getenv("COMSPEC") : "C:\\Windows\\System32\\cmd.exe"), "/d", "/s", "/c"
#define PYTHON "python"
#define LIST_SEPARATOR ";"
#define GET_RUNNER "unpack the whole zip"
#else
#define SHELL "/bin/sh", "-c"
#define PYTHON "python3"
#define LIST_SEPARATOR ":"
#define GET_RUNNER "install mingw-w64 and Wine, and build again"
#endif

static bool launch(player *self, process_job job, error *problem)
{
    job.any_core = self->hosting.any_core;
    self->process = process_start(&job, problem);
    return self->process != NULL;
}

/* The scratch folder becomes a whole Wine prefix. In bootstrap mode Wine takes its DLLs from where
 * it is installed, so the prefix needs no set-up: it is a few kilobytes, not a gigabyte. */
static bool launch_in_prefix(player *self, process_job job, error *problem)
{
    static const char *const entries[][2] = {
        {"drive_c/windows/system32"},    {"drive_c/Strategy/blue"},
        {"drive_c/Strategy/yellow"},     {"dosdevices"},
        {"dosdevices/c:", "../drive_c"}, {"dosdevices/z:", "/"}};
    for (int i = 0; i < COUNT_OF(entries); i++) {
        SCOPED_TEXT path = path_from(self->scratch, entries[i][0]);
        if (entries[i][1] ? !link_file(entries[i][1], path) : !make_folders(path, problem))
            return FAIL(problem, "cannot make a temporary folder: %s", system_cause());
    }
    SCOPED_TEXT folder = path_from(self->scratch, "drive_c/Strategy");
    SCOPED_TEXT home = format_text("HOME=%s", self->scratch);
    SCOPED_TEXT temporary = format_text("TMPDIR=%s", self->scratch);
    SCOPED_TEXT prefix = format_text("WINEPREFIX=%s", self->scratch);
    job.folder = folder;
    job.settings = WORDS(home, temporary, prefix, "WINEBOOTSTRAPMODE=1", "WINEDEBUG=-all",
                         "WINEDLLOVERRIDES=wineboot.exe,winedbg.exe,explorer.exe,mscoree,mshtml=d",
                         "LC_ALL=C.UTF-8", "WINEARCH", "DISPLAY", "WAYLAND_DISPLAY");
    /* apps/runner/build_team.py leaves a team's data files in a folder beside its DLL. */
    SCOPED_TEXT data = format_text("%s.files", self->team->path);
    return copy_folder(data, folder, NULL, NULL, problem) && launch(self, job, problem);
}

bool launch_runner(player *self, error *problem)
{
    const binary *module = &self->team->module;
    bool is_dll = module->architecture != LINUX_ELF;
    bool needs_wine = is_dll && ON_LINUX;
    SCOPED_TEXT runner =
        is_dll ? resource_path("%s/simurosot-runner.exe", architecture_name(module->architecture))
               : resource_path("simurosot-runner");
    if (!is_file(runner))
        return FAIL(problem, "needs the runner %s; " GET_RUNNER, runner);
    SCOPED_TEXT path = format_text("%s%s", needs_wine ? "Z:" : "", self->path);
    const char *words[4 + MOST_IMPORTS] = {"wine", runner, path};
    for (int i = 0; is_dll && i < module->imports.count; i++)
        words[3 + i] = module->imports.names[i];
    process_job job = {
        words + !needs_wine,
        WORDS(NULL),
        self->scratch,
        .watched = true,
        .talks = true,
        .if_absent = needs_wine ? "needs Wine, and `wine` is not on the PATH" : NULL};
    return (ON_LINUX ? launch_in_prefix : launch)(self, job, problem);
}

/* Any Python there lists what it opens, by apps/runner/sitecustomize.py. Unless the user has chosen
 * otherwise, it prints at once and in any language, and orders its sets the same way each time. */
static bool launch_script(player *self, process_job job, error *problem)
{
    static const char *const usual[][2] = {
        {"PYTHONUNBUFFERED", "1"}, {"PYTHONIOENCODING", "utf-8:replace"}, {"PYTHONHASHSEED", "0"}};
    SCOPED(path_list) settings = {0};
    SCOPED_TEXT hook = resource_path("apps/runner");
    const char *own = getenv("PYTHONPATH");
    job.folder = self->team->files->folder;
    self->opened_list = path_from(self->scratch, "opened");
    APPEND(settings.paths, settings.count,
           format_text("PYTHONPATH=%s%s%s", hook, own ? LIST_SEPARATOR : "", own ? own : ""));
    APPEND(settings.paths, settings.count, format_text("SIMUROSOT_FOLDER=%s", job.folder));
    APPEND(settings.paths, settings.count, format_text("SIMUROSOT_OPENED=%s", self->opened_list));
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (!getenv(usual[i][0]))
            APPEND(settings.paths, settings.count, format_text("%s=%s", usual[i][0], usual[i][1]));
    APPEND(settings.paths, settings.count, NULL);
    job.settings = (const char *const *)settings.paths;
    return launch(self, job, problem);
}

bool launch_python(player *self, error *problem)
{
    SCOPED_TEXT python = find_python();
    SCOPED_TEXT runner = resource_path("simurosot-runner.py");
    SCOPED_TEXT packages = resource_path("python");
    const char *errors = self->hosting.outlives_errors ? "go-on" : "stop";
    process_job job = {WORDS(python, runner, self->path, packages, errors), .talks = true,
                       .if_absent = NEEDS_PYTHON};
    return python ? launch_script(self, job, problem) : FAIL(problem, NEEDS_PYTHON);
}

bool launch_command(player *self, const char *line, error *problem)
{
    return launch_script(self, (process_job){WORDS(SHELL, line)}, problem);
}

char *build_sources(const char *folder, error *problem)
{
    if (!ON_LINUX) {
        set_error(problem, "is a folder, not a file; build it in Visual Studio for Win32, and name "
                           "the .dll, or name the team's .py file");
        return NULL;
    }
    SCOPED_TEXT python = find_python();
    SCOPED_TEXT script = resource_path("apps/runner/build_team.py");
    process_job job = {
        WORDS(python, "-EsBXutf8", script, folder, is_terminal(stderr) ? "watched" : "unwatched"),
        WORDS(NULL),
        ".",
        .talks = true,
        .any_core = true,
        .if_absent = NEEDS_PYTHON};
    process *builder = process_start(&job, problem);
    if (!builder)
        return NULL;
    printed progress = {.shown = true};
    while (!failed(problem)) {
        if (process_wait(builder, LONGEST_WAIT, problem) && interrupted())
            set_error(problem, "interrupted");
        printed_collect(&progress, builder);
    }
    char answer[1024] = "";
    process_take(builder, REPLIES, answer, sizeof answer - 1);
    process_stop(builder, 0);
    free(progress.text);
    if (*answer)
        set_error(problem, "%s", is_file(answer) ? "" : answer);
    return failed(problem) ? NULL : format_text("%s", answer);
}
