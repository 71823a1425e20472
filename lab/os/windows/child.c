/* The runner is born in a job object, which Windows empties when our handle to it closes. */
#include "os/child.h"

#include <stdlib.h>
#include <string.h>

#include "core/numeric.h"
#include "os/files.h"
#include "os/resources.h"
#include "os/system.h"
#include "os/windows/inlet.h"

struct child {
    HANDLE job, process, requests, changes;
    inlet replies, printed;
    char *scratch;
};

/* No file's name holds a quote or ends in a backslash, so quotes round each are enough. */
static char *command_line(const char *runner, const runner_job *module)
{
    char *line = format_text("\"%s\" \"%s\"", runner, module->path);
    for (char *const *import = module->imports; *import; import++) {
        char *longer = format_text("%s \"%.*s\"", line, (int)strcspn(*import, "\"\\"), *import);
        free(line);
        line = longer;
    }
    return line;
}

static bool make_job(child *self)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    self->job = CreateJobObjectA(NULL, NULL);
    return self->job && SetInformationJobObject(self->job, JobObjectExtendedLimitInformation,
                                                &limits, sizeof limits);
}

/* The runner gets only its own three handles, though other threads start runners too. Its console
 * is a hidden one of its own, so that Ctrl-C reaches only us. Gives Windows' error code, or 0. */
static DWORD launch(child *self, const char *runner, char *line, const char *folder,
                    HANDLE streams[3])
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 2, 0, &size);
    STARTUPINFOEXA start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = streams[0],
                             .hStdOutput = streams[1],
                             .hStdError = streams[2]},
                            allocate(size, 1)};
    InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size);
    bool ok = make_job(self);
    for (int i = 0; i < 3; i++)
        ok = ok && SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION made = {0};
    ok = ok &&
         UpdateProcThreadAttribute(
             start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, (void *)streams,
             (streams[1] == streams[2] ? 2 : 3) * sizeof *streams, NULL, NULL) &&
         UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST,
                                   (void *)&self->job, sizeof self->job, NULL, NULL) &&
         CreateProcessA(runner, line, NULL, NULL, TRUE,
                        EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW, NULL, folder,
                        &start.StartupInfo, &made);
    DWORD cause = ok ? 0 : GetLastError();
    self->process = made.hProcess;
    close_handle(made.hThread);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    return cause;
}

/* Takes over `self` and `line`. */
static child *start(child *self, const char *program, char *line, const char *folder, bool talks,
                    error *problem)
{
    HANDLE streams[3] = {NULL, NULL, inlet_open(&self->printed)};
    streams[1] = talks ? inlet_open(&self->replies) : streams[2];
    CreatePipe(&streams[0], &self->requests, NULL, PIPE_BYTES);
    DWORD cause = launch(self, program, line, folder, streams);
    for (int i = 0; i < (talks ? 3 : 2); i++)
        close_handle(streams[i]);
    free(line);
    if (self->process)
        return self;
    set_error(problem, "cannot start %s (Windows error %lu)", program, cause);
    child_stop(self, 0);
    return NULL;
}

child *child_start(const runner_job *module, error *problem)
{
    child *self = allocate(1, sizeof *self);
    char *runner =
        resource_path("%s/simurosot-runner.exe", architecture_name(module->architecture));
    if (!is_file(runner))
        set_error(problem, "needs the runner %s; unpack the whole zip", runner);
    else if ((self->scratch = make_scratch_folder()) == NULL)
        set_error(problem, "cannot make a temporary folder: %s", system_cause());
    if (self->scratch) {
        self->changes = or_null(FindFirstChangeNotificationA(
            self->scratch, FALSE, FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME));
        self = start(self, runner, command_line(runner, module), self->scratch, true, problem);
    } else {
        free(self);
        self = NULL;
    }
    free(runner);
    return self;
}

/* Python then prints at once and in any language, and orders its sets the same way each time. */
static child *start_script(const char *program, char *line, script_job place, bool talks,
                           error *problem)
{
    static SRWLOCK environment = SRWLOCK_INIT; /* All threads share it. */
    static const char *const settings[][2] = {
        {"PYTHONUNBUFFERED", "1"}, {"PYTHONIOENCODING", "utf-8:replace"}, {"PYTHONHASHSEED", "0"}};
    char *hook = resource_path("apps/runner");
    char *path = format_text("%s;%s", hook, getenv("PYTHONPATH") ? getenv("PYTHONPATH") : "");
    AcquireSRWLockExclusive(&environment);
    SetEnvironmentVariableA("PYTHONPATH", path);
    SetEnvironmentVariableA("SIMUROSOT_FOLDER", place.folder);
    SetEnvironmentVariableA("SIMUROSOT_OPENED", place.opened_list);
    for (int i = 0; i < COUNT_OF(settings); i++)
        if (GetEnvironmentVariableA(settings[i][0], NULL, 0) == 0)
            SetEnvironmentVariableA(settings[i][0], settings[i][1]);
    child *self = start(allocate(1, sizeof *self), program, line, place.folder, talks, problem);
    ReleaseSRWLockExclusive(&environment);
    free(path);
    free(hook);
    return self;
}

static bool find_program(const char *name, char path[MAX_PATH])
{
    DWORD length = SearchPathA(NULL, name, ".exe", MAX_PATH, path, NULL);
    return length > 0 && length < MAX_PATH;
}

/* The python.exe in WindowsApps only opens the Store, unless Python came from there. */
static bool find_python(char path[MAX_PATH])
{
    const char *chosen = getenv("SIMUROSOT_PYTHON");
    if (chosen && *chosen)
        return find_program(chosen, path);
    return (find_program("python", path) && !strstr(path, "\\WindowsApps\\")) ||
           find_program("py", path) || find_program("python", path);
}

child *child_start_python(const char *const words[4], script_job place, error *problem)
{
    char python[MAX_PATH];
    if (!find_python(python)) {
        set_error(problem, "needs Python: put python on the PATH, or name it in SIMUROSOT_PYTHON");
        return NULL;
    }
    char *line = format_text("\"%s\" \"%s\" \"%s\" \"%s\" %s", python, words[0], words[1], words[2],
                             words[3]);
    return start_script(python, line, place, true, problem);
}

child *child_start_command(const char *line, script_job place, error *problem)
{
    const char *shell = getenv("COMSPEC") ? getenv("COMSPEC") : "C:\\Windows\\System32\\cmd.exe";
    return start_script(shell, format_text("\"%s\" /d /s /c \"%s\"", shell, line), place, false,
                        problem);
}

void child_send(child *self, const void *bytes, size_t size)
{
    /* The pipe has room for it. If it fails, the runner has ended, and the reply says so. */
    DWORD written;
    WriteFile(self->requests, bytes, (DWORD)size, &written, NULL);
}

size_t child_glance(child *self, void *buffer, size_t size)
{
    return inlet_take(&self->replies, buffer, size);
}

child_event child_receive(child *self, countdown *timer, void *buffer, size_t *size)
{
    for (bool ended = false; !interrupted();) {
        double left = seconds_left(timer);
        size_t got = inlet_take(&self->replies, buffer, *size);
        child_event event = got ? CHILD_DATA : CHILD_PRINTED;
        if (!got && left > 0)
            got = inlet_take(&self->printed, buffer, *size);
        if (got) {
            *size = got;
            return event;
        }
        if (ended || self->replies.ended)
            return CHILD_ENDED;
        if (left <= 0)
            break;
        HANDLE awaited[] = {self->process, self->replies.reading.hEvent,
                            self->printed.reading.hEvent};
        ended = WaitForMultipleObjects(self->printed.ended ? 2 : 3, awaited, FALSE,
                                       (DWORD)ss_clamp(1000 * left + 1, 0, 1000 * LONGEST_WAIT)) ==
                WAIT_OBJECT_0;
    }
    return CHILD_SILENT;
}

size_t child_take_printed(child *self, void *buffer, size_t size)
{
    return inlet_take(&self->printed, buffer, size);
}

bool child_has_ended(child *self)
{
    return WaitForSingleObject(self->process, 0) == WAIT_OBJECT_0;
}

void child_describe_end(child *self, char *cause, size_t size)
{
    DWORD status = 0;
    if (WaitForSingleObject(self->process, 1000) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(self->process, &status))
        snprintf(cause, size, "closed its connection to the host");
    else if (status >> 24 == 0xC0) /* A stack overflow or a failed check, which no handler sees. */
        snprintf(cause, size, "crashed (exception 0x%08lX)", status);
    else
        snprintf(cause, size, "exited with status %ld", (long)status);
}

bool child_wrote_files(child *self)
{
    return self->changes && WaitForSingleObject(self->changes, 0) == WAIT_OBJECT_0;
}

void child_stop(child *self, double seconds)
{
    close_handle(self->requests);
    if (self->process) {
        WaitForSingleObject(self->process, (DWORD)(1000 * seconds));
        TerminateJobObject(self->job, 1);
        WaitForSingleObject(self->process, 5000);
    }
    close_handle(self->process);
    close_handle(self->job);
    inlet_close(&self->replies);
    inlet_close(&self->printed);
    if (self->changes)
        FindCloseChangeNotification(self->changes);
    /* The folder cannot go while anything that the module started, or its console, is still ending.
     */
    for (int tries = 0; self->scratch && tries < 50 && is_folder(self->scratch); tries++) {
        Sleep(tries ? 20 : 0);
        remove_tree(self->scratch);
    }
    free(self->scratch);
    free(self);
}

char *build_sources(const char *folder, error *problem)
{
    (void)folder;
    set_error(problem, "is a folder, not a file; build it in Visual Studio for Win32, and name the "
                       ".dll, or name the team's .py file");
    return NULL;
}
