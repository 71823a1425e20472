/* The client in a pipe: lines go out and come in as they are, as with the stock client. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "talk.h"

/* Time for the answers to the commands just before a bye. */
#define LAST_ANSWERS 0.2
#define GO_ON (-1)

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
    return complain(EXIT_BAD_USE, "cannot write the output: %s", strerror(errno));
}

static int send_line(talk *self, input *from)
{
    size_t length = from->length;
    from->text[length] = '\0';
    from->length = 0;
    from->lines++;
    if (strlen(from->text) < length)
        return complain(
            EXIT_BAD_USE,
            "line %ld of the input: it holds a NUL byte; if it is UTF-16, save it as UTF-8",
            from->lines);
    const char *command = skip_bom(from->text);
    if (!command[strspn(command, " \t")])
        return GO_ON;
    rcss_status status = talk_send(self, command);
    if (status == RCSS_BAD_CALL)
        return complain(EXIT_BAD_USE, "line %ld of the input: %s", from->lines,
                        rcss_error(self->client));
    return status == RCSS_OK ? print_line(command)
                             : complain(EXIT_NO_GAME, "%s", rcss_error(self->client));
}

/* A byte at a time, so that the lines which must wait for an answer do so in the pipe. */
static int take_byte(talk *self, input *from)
{
    char byte = '\n';
    ssize_t size = read(STDIN_FILENO, &byte, 1);
    if (size < 0 && (errno == EINTR || errno == EAGAIN))
        return GO_ON;
    bool repeated = byte == '\n' && from->after_return, ends = byte == '\n' || byte == '\r';
    from->after_return = byte == '\r';
    from->ended_at = size == 1 ? INFINITY : rcss_now();
    if (!ends)
        from->text[from->length++] = byte;
    return (ends && !repeated) || from->length == LONGEST_MESSAGE ? send_line(self, from) : GO_ON;
}

static int print_arrival(talk *self)
{
    const rcss_message *message;
    rcss_status status = talk_receive(self, &message);
    const channel *line = &self->client->line;
    bool whole = message || (status == RCSS_BAD_MESSAGE && line->length <= LONGEST_MESSAGE);
    int outcome = whole ? print_line(line->text) : GO_ON;
    if (status != RCSS_OK || (message && message->kind == RCSS_MSG_ERROR))
        complain(GO_ON, "%s", rcss_error(self->client));
    else if (message && message->kind == RCSS_MSG_WARNING)
        complain(GO_ON, "%s", message->notice->explanation);
    return status == RCSS_OK || status == RCSS_BAD_MESSAGE ? outcome : EXIT_NO_GAME;
}

int run_relay(talk *self, double linger)
{
    input from = {.ended_at = INFINITY};
    int outcome = GO_ON;
    while (outcome == GO_ON && !stop_signal()) {
        double wait = self->client->joined ? linger : LAST_ANSWERS;
        if (!self->awaiting && rcss_now() > from.ended_at + wait)
            outcome = self->refused ? EXIT_NO_GAME : EXIT_SUCCESS;
        else if (talk_wait(self, isinf(from.ended_at) && !self->awaiting ? STDIN_FILENO : -1))
            outcome = take_byte(self, &from);
        if (outcome == GO_ON)
            outcome = print_arrival(self);
    }
    return outcome;
}
