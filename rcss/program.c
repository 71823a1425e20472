#include "program.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>

static const char *program_name, *host;
static int64_t port;
static double timeout;
static atomic_int caught;

int complain(int status, const char *format, ...)
{
    error problem;
    va_list values;
    va_start(values, format);
    vsnprintf(problem.text, sizeof problem.text, format, values);
    va_end(values);
    fprintf(stderr, "%s: %s\n", program_name, plain(problem.text).text);
    return status;
}

void exit_on_mistake(const error *problem)
{
    if (failed(problem))
        exit(complain(EXIT_BAD_USE, "%s", problem->text));
}

static void note_signal(int number)
{
    caught = number;
}

const arguments *start_program(const program *self, int argc, char **argv)
{
    static arguments given;
    error problem = {0};
    program_name = self->name;
    read_arguments(self->flags, LOOSE_FLAGS, 0, argc, argv, &given, &problem);
    exit_on_mistake(&problem);
    if (flag_text(&given, "help")) {
        printf("Usage: %s [OPTION...] [HOST [PORT]]\n\n%s\n\nOptions (one dash does as well as "
               "two):\n",
               self->name, self->about);
        print_flags(self->flags);
        printf("\n%s\nAfter a signal, the status is 128 plus its number.\n", self->details);
        exit(final_status(EXIT_SUCCESS));
    }
    if (flag_text(&given, "version")) {
        printf("%s %s\n", self->name, SIMUROSOT_VERSION);
        exit(final_status(EXIT_SUCCESS));
    }
    host = given.count > 0 ? given.words[0] : flag_text(&given, "server");
    port = flag_integer(&given, "port", RCSS_PORT, 1, 65535, &problem);
    timeout = flag_number(&given, "timeout", 5, 0.01, LONGEST_TIMEOUT, &problem);
    if (given.count > 1 && !parse_integer(given.words[1], 1, 65535, &port, &problem))
        set_error(&problem, "the port: %s", problem.text);
    if (given.count > 2)
        set_error(&problem, "%s: only a host and a port may be given", given.words[2]);
    exit_on_mistake(&problem);

    struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    return &given;
}

rcss_client *open_client(void)
{
    rcss_client *client = required(rcss_open(host, (int)port));
    rcss_set_timeout(client, timeout);
    return client;
}

int stop_signal(void)
{
    return caught;
}

int final_status(int status)
{
    if (caught)
        return 128 + caught;
    if (fflush(stdout) == 0 || errno == EPIPE)
        return status;
    return complain(EXIT_BAD_USE, "cannot write the output: %s", strerror(errno));
}
