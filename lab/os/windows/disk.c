/* The program's manifest makes UTF-8 the code page of the narrow calls, C library included. */
#include "os/system.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "os/files.h"
#include "text/hash.h"

enum {
    LONGEST_PATH = 4096
};

static HANDLE handle_of(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file)); /* NOLINT(performance-no-int-to-ptr) */
}

/* Passes a call's success on, and puts the cause of its failure in errno. */
static bool succeeded(BOOL result)
{
    static const int causes[] = {
        [ERROR_FILE_NOT_FOUND] = ENOENT,   [ERROR_PATH_NOT_FOUND] = ENOENT,
        [ERROR_INVALID_DRIVE] = ENOENT,    [ERROR_BAD_NETPATH] = ENOENT,
        [ERROR_ACCESS_DENIED] = EACCES,    [ERROR_WRITE_PROTECT] = EACCES,
        [ERROR_SHARING_VIOLATION] = EBUSY, [ERROR_LOCK_VIOLATION] = EBUSY,
        [ERROR_ALREADY_EXISTS] = EEXIST,   [ERROR_DISK_FULL] = ENOSPC,
        [ERROR_INVALID_NAME] = EINVAL,     [ERROR_FILENAME_EXCED_RANGE] = ENAMETOOLONG};
    DWORD code = GetLastError();
    if (!result)
        errno = code < ARRAYSIZE(causes) && causes[code] ? causes[code] : EIO;
    return result;
}

const char *system_cause(void)
{
    if (errno == EBUSY)
        return "another program has it open";
    return errno == EINVAL ? "Windows does not allow this name" : strerror(errno);
}

/* NULL on failure. */
static HANDLE open_existing(const char *path, DWORD access)
{
    HANDLE file = CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return succeeded(file != INVALID_HANDLE_VALUE) ? file : NULL; /* NOLINT(performance-*) */
}

bool examine_path(const char *path, path_facts *facts)
{
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    if (!file)
        return false;
    BY_HANDLE_FILE_INFORMATION found;
    *facts = (path_facts){.kind = DEVICE};
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &found))
        *facts =
            (path_facts){found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FOLDER : PLAIN_FILE,
                         (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
                         {found.dwVolumeSerialNumber,
                          (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow},
                         hash_bytes(found.nFileSizeLow, &found.ftLastWriteTime, sizeof(FILETIME))};
    CloseHandle(file);
    return true;
}

/* This also notices a spreadsheet or a host that has the file open. */
bool is_writable(const char *path)
{
    HANDLE file = open_existing(path, GENERIC_WRITE);
    return file && CloseHandle(file);
}

bool same_name(const char *one, const char *other)
{
    return _stricmp(one, other) == 0;
}

char *absolute_path(const char *path)
{
    return succeeded(GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES)
               ? _fullpath(allocate(LONGEST_PATH, 1), path, LONGEST_PATH)
               : NULL;
}

char *program_path(void)
{
    char path[LONGEST_PATH];
    return GetModuleFileNameA(NULL, path, sizeof path) ? format_text("%s", path) : NULL;
}

/* A run keeps a file open beside its scratch, which Windows deletes however the run ends. So a
 * folder without that file is a dead run's. */
char *make_scratch_root(void)
{
    char parent[LONGEST_PATH];
    if (!succeeded(GetTempPathA(sizeof parent, parent) > 0))
        return NULL;
    SCOPED(path_list) old = list_folder(parent, "simurosot-", ".scratch");
    for (int i = 0; i < old.count; i++) {
        SCOPED_TEXT sign = format_text("%s.alive", old.paths[i]);
        if (GetFileAttributesA(sign) == INVALID_FILE_ATTRIBUTES)
            remove_tree(old.paths[i]);
    }
    SCOPED_TEXT path = format_text("%ssimurosot-%lu.scratch", parent, GetCurrentProcessId());
    SCOPED_TEXT sign = format_text("%s.alive", path);
    CreateFileA(sign, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return make_folder(path) ? absolute_path(path) : NULL;
}

bool link_file(const char *from, const char *to)
{
    path_facts facts;
    return examine_path(from, &facts) && facts.size <= 64 << 20 && CopyFileA(from, to, TRUE);
}

bool make_folder(const char *path)
{
    return succeeded(CreateDirectoryA(path, NULL));
}

static bool
remove_entry(const char *path) /* NOLINT(misc-no-recursion): as deep as a path is long. */
{
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return true;
    if (!(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        SCOPED(path_list) inside = list_folder(path, "", "");
        for (int i = 0; i < inside.count; i++)
            remove_entry(inside.paths[i]);
    }
    SetFileAttributesA(path, FILE_ATTRIBUTE_NORMAL); /* A read-only file cannot be deleted. */
    return (attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryA : DeleteFileA)(path);
}

/* A folder cannot go while anything that a team started there, or its console, is still ending. */
void remove_tree(const char *path)
{
    for (int tries = 0; !remove_entry(path) && tries < 50; tries++)
        Sleep(20);
}

FILE *open_draft(const char *path, const char *old)
{
    DWORD size = 0;
    GetFileSecurityA(old, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    SCOPED_TEXT rights = allocate(size + 1, 1);
    FILE *file = fopen(path, "wbN");
    if (file && GetFileSecurityA(old, DACL_SECURITY_INFORMATION, rights, size, &size))
        SetFileSecurityA(path, DACL_SECURITY_INFORMATION, rights);
    return file;
}

bool finish_draft(FILE *file, const char *path)
{
    (void)path;
    return succeeded(FlushFileBuffers(handle_of(file)));
}

bool truncate_file(FILE *file, int64_t size)
{
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = size};
    return succeeded(
        SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof end));
}

/* A virus scanner or the indexer often holds a new file for a moment. */
bool replace_file(const char *from, const char *to)
{
    for (DWORD pause = 8;; pause *= 2) {
        if (succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)))
            return true;
        if ((errno != EACCES && errno != EBUSY) || pause > 1024)
            return false;
        Sleep(pause);
    }
}

/* Locked bytes cannot be read by others, so the lock is on one far past the end. */
bool lock_file(FILE *file)
{
    return succeeded(LockFile(handle_of(file), 0, 0x40000000, 1, 0));
}
