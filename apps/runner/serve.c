#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "players/library.h"
#include "runner.h"

static int requests, replies;

void take_streams(void)
{
    requests = dup(STDIN_FILENO);
    replies = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
#ifdef _WIN32
    _setmode(requests, O_BINARY);
    _setmode(replies, O_BINARY);
    dup2(open("NUL", O_RDONLY), STDIN_FILENO);
#else
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    setvbuf(stdout, NULL, _IOLBF, 0);
#endif
}

static bool send_reply(const reply *answer)
{
    for (int sent = 0, part; sent < answer->size; sent += part) {
        part = (int)write(replies, (const char *)answer + sent, (unsigned)(answer->size - sent));
        if (part <= 0)
            return false;
    }
    return true;
}

void send_cause(reply_status status, const char *cause)
{
    static reply message;
    message.status = (int32_t)status;
    snprintf(message.cause, sizeof message.cause, "%s", cause);
    message.size = (int32_t)(REPLY_HEADER_SIZE + strlen(message.cause) + 1);
    send_reply(&message);
}

int serve_module(const char *path)
{
    static guest module;
    static reply answer;
    char cause[sizeof answer.cause];
    /* The first reply starts the clock for loading, and the second says that it is done. */
    answer.size = REPLY_HEADER_SIZE;
    send_reply(&answer);
    if (!library_open(path, &module, cause, sizeof cause)) {
        send_cause(FAULTED, cause);
        return 1;
    }
    request asked;
    while (send_reply(&answer) && read(requests, &asked, sizeof asked) == sizeof asked)
        guest_serve(&module, &asked, &answer);
    return 0;
}
