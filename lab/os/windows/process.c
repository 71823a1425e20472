/* The process is born in a job object, which Windows empties when our handle to it closes. */
#include "os/process.h"

#include <stdatomic.h>
#include <string.h>
#include <windows.h>

#include "text/text.h"

typedef struct inlet {
    HANDLE pipe;
    OVERLAPPED reading;
    bool pending;
    DWORD size, taken;
    char bytes[PIPE_BYTES];
} inlet;

struct process {
    HANDLE job, process, requests, changes;
    inlet streams[2];
};

static HANDLE or_null(HANDLE handle)
{
    return handle == INVALID_HANDLE_VALUE ? NULL : handle; /* NOLINT(performance-no-int-to-ptr) */
}

/* An anonymous pipe could not be waited for. Gives the end to write to. */
static HANDLE open_inlet(inlet *in)
{
    static atomic_int made;
    SCOPED_TEXT name = format_text("\\\\.\\pipe\\simurosot-%lu-%d", GetCurrentProcessId(), made++);
    in->reading.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL);
    in->pipe = or_null(CreateNamedPipeA(
        name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, 0, PIPE_BYTES, 0, NULL));
    return in->pipe ? or_null(CreateFileA(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, NULL,
                                          OPEN_EXISTING, 0, NULL))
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
    HANDLE streams[3] = {NULL, NULL, open_inlet(&self->streams[PRINTED])};
    streams[1] = job->talks ? open_inlet(&self->streams[REPLIES]) : streams[2];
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

/* Whether a read is under way. One begins whenever all that came before has been taken. */
static bool keep_reading(inlet *in)
{
    if (in->pipe && !in->pending && in->taken == in->size)
        in->pending = ReadFile(in->pipe, in->bytes, PIPE_BYTES, NULL, &in->reading) ||
                      GetLastError() == ERROR_IO_PENDING;
    return in->pending;
}

size_t process_take(process *self, process_stream stream, void *buffer, size_t size)
{
    inlet *in = &self->streams[stream];
    size_t got = 0;
    while (got < size &&
           (!keep_reading(in) ? in->taken < in->size : HasOverlappedIoCompleted(&in->reading))) {
        if (in->pending) {
            in->pending = false;
            in->size = in->taken = 0;
            GetOverlappedResult(in->pipe, &in->reading, &in->size, FALSE);
        }
        size_t part = min(size - got, in->size - in->taken);
        memcpy((char *)buffer + got, in->bytes + in->taken, part);
        in->taken += part;
        got += part;
    }
    return got;
}

bool process_wait(process *self, double seconds, error *end)
{
    HANDLE awaited[3] = {self->process};
    DWORD count = 1;
    for (inlet *in = self->streams; in < self->streams + 2; in++) {
        if (keep_reading(in))
            awaited[count++] = in->reading.hEvent;
        seconds = in->taken < in->size ? 0 : seconds;
    }
    DWORD woken = WaitForMultipleObjects(count, awaited, FALSE, (DWORD)(1000 * seconds));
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
    for (inlet *in = self->streams; in < self->streams + 2; in++) {
        /* Windows writes to the buffer until the read has really ended. */
        if (in->pending) {
            CancelIoEx(in->pipe, &in->reading);
            GetOverlappedResult(in->pipe, &in->reading, &in->size, TRUE);
        }
        CloseHandle(in->pipe);
        CloseHandle(in->reading.hEvent);
    }
    CloseHandle(self->process);
    CloseHandle(self->job);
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
