/* The process is born in a job object, which Windows empties when our handle to it closes. */
#include "os/process.h"

#include <stdatomic.h>
#include <string.h>
#include <windows.h>

#include "text/text.h"

struct process {
    HANDLE job, process, requests, changes, streams[2];
    OVERLAPPED reads[2];
};

static HANDLE or_null(HANDLE handle)
{
    return handle == INVALID_HANDLE_VALUE ? NULL : handle; /* NOLINT(performance-no-int-to-ptr) */
}

/* An anonymous pipe could not be waited for. Gives the end to write to. */
static HANDLE open_stream(process *self, process_stream stream)
{
    static atomic_int made;
    SCOPED_TEXT name = format_text("\\\\.\\pipe\\simurosot-%lu-%d", GetCurrentProcessId(), made++);
    self->reads[stream].hEvent = CreateEventA(NULL, TRUE, FALSE, NULL);
    self->streams[stream] = or_null(CreateNamedPipeA(
        name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, 0, PIPE_BYTES, 0, NULL));
    return self->streams[stream] ? or_null(CreateFileA(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES,
                                                       0, NULL, OPEN_EXISTING, 0, NULL))
                                 : NULL;
}

/* It gets only its own three handles, though other threads start processes too. Its console is a
 * hidden one of its own, so that Ctrl-C reaches only us. Gives Windows' error code, or 0. */
static DWORD launch(process *self, const process_job *job, HANDLE streams[3])
{
    /* No file's name holds a quote, so quotes round each are enough. cmd's switches take none. */
    SCOPED_TEXT line = format_text("\"%s\"", job->words[0]);
    for (const char *const *word = job->words + 1; *word; word++)
        append_text(&line, format_text(**word == '/' ? " %s" : " \"%s\"", *word));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 2, 0, &size);
    SCOPED_BY(free_variable, void *) list = allocate(size, 1);
    InitializeProcThreadAttributeList(list, 2, 0, &size);
    STARTUPINFOEXA start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = streams[0],
                             .hStdOutput = streams[1],
                             .hStdError = streams[2]},
                            list};
    self->job = CreateJobObjectA(NULL, NULL);
    bool ok = SetInformationJobObject(self->job, JobObjectExtendedLimitInformation, &limits,
                                      sizeof limits);
    for (int i = 0; i < 3; i++)
        ok = ok && SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION made = {0};
    ok = ok &&
         UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, (void *)streams,
                                   (job->talks ? 3 : 2) * sizeof *streams, NULL, NULL) &&
         UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, (void *)&self->job,
                                   sizeof self->job, NULL, NULL) &&
         CreateProcessA(job->words[0], line, NULL, NULL, TRUE,
                        EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW, NULL, job->folder,
                        &start.StartupInfo, &made) &&
         CloseHandle(made.hThread);
    DWORD cause = ok ? 0 : GetLastError();
    self->process = made.hProcess;
    DeleteProcThreadAttributeList(list);
    return cause;
}

process *process_start(const process_job *job, error *problem)
{
    static SRWLOCK environment = SRWLOCK_INIT; /* All threads share it. */
    process *self = allocate(1, sizeof *self);
    HANDLE streams[3] = {NULL, NULL, open_stream(self, PRINTED)};
    streams[1] = job->talks ? open_stream(self, REPLIES) : streams[2];
    CreatePipe(&streams[0], &self->requests, NULL, PIPE_BYTES);
    if (job->watched)
        self->changes = or_null(FindFirstChangeNotificationA(
            job->folder, FALSE, FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME));
    AcquireSRWLockExclusive(&environment);
    for (const char *const *setting = job->settings; *setting; setting++) {
        SCOPED_TEXT name = format_text("%.*s", (int)strcspn(*setting, "="), *setting);
        SetEnvironmentVariableA(name, after_prefix(*setting + strlen(name), "="));
    }
    DWORD cause = launch(self, job, streams);
    ReleaseSRWLockExclusive(&environment);
    for (int i = 0; i < (job->talks ? 3 : 2); i++)
        CloseHandle(streams[i]);
    if (self->process)
        return self;
    set_error(problem, "cannot start %s (Windows error %lu)", job->words[0], cause);
    process_stop(self, 0);
    return NULL;
}

void process_send(process *self, const void *bytes, size_t size)
{
    WriteFile(self->requests, bytes, (DWORD)size, &(DWORD){0}, NULL);
}

/* Whether a read has begun or is already done. */
static bool begin_read(process *self, int stream, void *buffer, size_t size)
{
    return ReadFile(self->streams[stream], buffer, (DWORD)size, NULL, &self->reads[stream]) ||
           GetLastError() == ERROR_IO_PENDING;
}

/* Gives the bytes that it has got. */
static DWORD end_read(process *self, int stream)
{
    DWORD got = 0;
    if (!HasOverlappedIoCompleted(&self->reads[stream]))
        CancelIoEx(self->streams[stream], &self->reads[stream]);
    GetOverlappedResult(self->streams[stream], &self->reads[stream], &got, TRUE);
    return got;
}

size_t process_take(process *self, process_stream stream, void *buffer, size_t size)
{
    return begin_read(self, stream, buffer, size) ? end_read(self, stream) : 0;
}

/* A read of no bytes ends when there are some. */
bool process_wait(process *self, double seconds, error *end)
{
    HANDLE awaited[3] = {self->process};
    DWORD count = 1;
    bool reading[2];
    for (int stream = 0; stream < 2; stream++)
        if ((reading[stream] = self->streams[stream] && begin_read(self, stream, &count, 0)))
            awaited[count++] = self->reads[stream].hEvent;
    DWORD woken = WaitForMultipleObjects(count, awaited, FALSE, (DWORD)(1000 * seconds));
    for (int stream = 0; stream < 2; stream++)
        if (reading[stream])
            end_read(self, stream);
    DWORD status = 0;
    if (woken != WAIT_OBJECT_0 || !GetExitCodeProcess(self->process, &status))
        return true;
    if (status >> 24 == 0xC0) /* A stack overflow or a failed check, which no handler sees. */
        return FAIL(end, "crashed (exception 0x%08lX)", status);
    return FAIL(end, "exited with status %ld", (long)status);
}

bool process_wrote_files(process *self)
{
    return self->changes && WaitForSingleObject(self->changes, 0) == WAIT_OBJECT_0;
}

void process_stop(process *self, double seconds)
{
    CloseHandle(self->requests);
    if (self->process) {
        WaitForSingleObject(self->process, (DWORD)(1000 * seconds));
        TerminateJobObject(self->job, 1);
        WaitForSingleObject(self->process, 5000);
    }
    const HANDLE rest[] = {self->process,         self->job,
                           self->streams[0],      self->streams[1],
                           self->reads[0].hEvent, self->reads[1].hEvent};
    for (size_t i = 0; i < ARRAYSIZE(rest); i++)
        if (rest[i])
            CloseHandle(rest[i]);
    if (self->changes)
        FindCloseChangeNotification(self->changes);
    free(self);
}

static bool find_program(const char *name, char path[MAX_PATH])
{
    DWORD length = SearchPathA(NULL, name, ".exe", MAX_PATH, path, NULL);
    return length > 0 && length < MAX_PATH;
}

/* The python.exe in WindowsApps only opens the Store, unless Python came from there. */
char *find_python(void)
{
    char path[MAX_PATH];
    const char *chosen = getenv("SIMUROSOT_PYTHON");
    bool found = chosen && *chosen
                     ? find_program(chosen, path)
                     : (find_program("python", path) && !strstr(path, "\\WindowsApps\\")) ||
                           find_program("py", path) || find_program("python", path);
    return found ? format_text("%s", path) : NULL;
}
