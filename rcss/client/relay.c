/* The client in a pipe: lines go out and come in as they are, as with the stock client. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../program.h"
#include "talk.h"

/* Time for the answers to the commands just before a bye. */
#define LAST_ANSWERS 0.2

enum {
    GO_ON = -1
};

typedef struct input {
    char text[LONGEST_MESSAGE + 1];
    size_t length;
    long lines;
    bool after_return;
    double ended_at;
} input;

static int print_line(const char *text)
{
    if (puts(isatty(STDOUT_FILENO) ? plain(text).text : text) >= 0 && fflush(stdout) == 0)
        return GO_ON;
    if (errno == EPIPE || errno == EINTR)
        return EXIT_SUCCESS;
    error problem = {0};
    set_error(&problem, "cannot write the output: %s", strerror(errno));
    complain(problem.text);
    return EXIT_BAD_USE;
}

static int refuse_line(const input *from, const char *cause)
{
    error problem = {0};
    set_error(&problem, "line %ld of the input: %s", from->lines, cause);
    complain(problem.text);
    return EXIT_BAD_USE;
}

static void fill(input *from)
{
    char bytes[LONGEST_MESSAGE];
    ssize_t size = read(STDIN_FILENO, bytes, LONGEST_MESSAGE - from->length);
    for (ssize_t i = 0; i < size; i++) {
        if (bytes[i] != '\n' || !from->after_return)
            from->text[from->length++] = (char)(bytes[i] == '\r' ? '\n' : bytes[i]);
        from->after_return = bytes[i] == '\r';
    }
    if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN))
        from->ended_at = rcss_now();
}

static bool has_line(const input *from)
{
    return memchr(from->text, '\n', from->length) || from->length == LONGEST_MESSAGE ||
           (from->length > 0 && isfinite(from->ended_at));
}

static int send_line(talk *self, input *from)
{
    char line[sizeof from->text];
    const char *newline = memchr(from->text, '\n', from->length);
    size_t length = newline ? (size_t)(newline - from->text) : from->length;
    size_t used = length + (newline != NULL);
    memcpy(line, from->text, length);
    memmove(from->text, from->text + used, from->length -= used);
    from->lines++;
    line[length] = '\0';
    if (strlen(line) < length)
        return refuse_line(from, "it holds a NUL byte; if it is UTF-16, save it as UTF-8");

    const char *command = skip_bom(line);
    if (!command[strspn(command, " \t")])
        return GO_ON;
    rcss_status status = talk_send(self, command);
    if (status == RCSS_BAD_CALL)
        return refuse_line(from, rcss_error(self->client));
    if (status == RCSS_OK)
        return print_line(command);
    complain(rcss_error(self->client));
    return EXIT_NO_GAME;
}

static int print_arrival(talk *self)
{
    const rcss_message *message;
    rcss_status status = talk_receive(self, &message);
    const channel *line = &self->client->line;
    bool whole = message || (status == RCSS_BAD_MESSAGE && line->length <= LONGEST_MESSAGE);
    int outcome = whole ? print_line(line->text) : GO_ON;
    if (status != RCSS_OK || (message && message->kind == RCSS_MSG_ERROR))
        complain(rcss_error(self->client));
    else if (message && message->kind == RCSS_MSG_WARNING)
        complain(message->notice->explanation);
    return status == RCSS_OK || status == RCSS_BAD_MESSAGE ? outcome : EXIT_NO_GAME;
}

int run_relay(talk *self, double linger)
{
    input from = {.ended_at = INFINITY};
    int outcome = GO_ON;
    while (outcome == GO_ON && !stop_signal()) {
        bool idle = !self->awaiting && from.length == 0;
        if (!self->awaiting && has_line(&from)) {
            outcome = send_line(self, &from);
            from.ended_at = fmax(from.ended_at, rcss_now());
        } else if (idle && rcss_now() > from.ended_at + (self->connected ? linger : LAST_ANSWERS)) {
            outcome = self->refused ? EXIT_NO_GAME : EXIT_SUCCESS;
        } else if (talk_wait(self, isinf(from.ended_at) && !has_line(&from) ? STDIN_FILENO : -1)) {
            fill(&from);
        }
        if (outcome == GO_ON)
            outcome = print_arrival(self);
    }
    return outcome;
}
