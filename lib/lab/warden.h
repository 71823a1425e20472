/* A process that runs a command, and clears away all that is left of it once we are gone. */
#ifndef SS_LAB_WARDEN_H
#define SS_LAB_WARDEN_H

typedef struct watch {
    char **command;
    const char *scratch;                      /* Removed at the end. */
    const char *folder;                       /* The command's working folder. */
    void (*prepare)(const struct watch *job); /* Runs just before the command, in its process. */
    int streams[3];                           /* Its standard input, output and error. */
    int lifeline; /* A socket. The command's wait status is written to it; its end of file
                     is the signal to clear up. */
} watch;

/* Call in a forked process. */
_Noreturn void warden_run(const watch *job);

#endif
