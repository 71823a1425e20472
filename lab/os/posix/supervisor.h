/* A process that runs a command, and clears away all that is left of it once we are gone. */
#ifndef LAB_OS_POSIX_SUPERVISOR_H
#define LAB_OS_POSIX_SUPERVISOR_H

typedef struct supervised {
    char **command;
    const char *scratch; /* Removed at the end, if there is one. */
    const char *folder;  /* The command's working folder. */
    void (*prepare)(
        const struct supervised *job); /* Runs just before the command, in its process. */
    const char *opened_list;
    int streams[3]; /* Its standard input, output and error. */
    int lifeline;   /* A socket. The command's wait status is written to it; its end of file
                       is the signal to clear up. */
} supervised;

/* Call in a forked process. */
_Noreturn void supervise(const supervised *job);

#endif
