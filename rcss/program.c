#include "program.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include <simurosot/rcss.h>

static const char *program_name;
static atomic_int caught;

void complain(const char *text)
{
    fprintf(stderr, "%s: %s\n", program_name, plain(text).text);
}

static server_options take_server(const arguments *given, error *problem)
{
    server_options server = {flag_text(given, "server") ? flag_text(given, "server") : "localhost"};
    server.port = flag_integer(given, "port", RCSS_PORT, 1, 65535, problem);
    server.timeout = flag_number(given, "timeout", 5, 0.01, LONGEST_WAIT, problem);
    if (given->count > 0)
        server.host = given->words[0];
    if (given->count > 1 && !parse_integer(given->words[1], 1, 65535, &server.port, problem))
        set_error(problem, "the port: %s", problem->text);
    if (given->count > 2)
        set_error(problem, "%s: only a host and a port may be given", given->words[2]);
    return server;
}

static void print_help(const program *self)
{
    printf("Usage: %s [OPTION...] [HOST [PORT]]\n\n%s\n\nOptions (one dash does as well as two):\n",
           self->name, self->about);
    print_flags(self->flags);
    printf("\nExit status: %s\n", self->exit_status);
}

server_options read_options(const program *self, int argc, char **argv, void *settings)
{
    program_name = self->name;
    server_options server = {0};
    error problem = {0};
    arguments given;
    bool understood = read_arguments(self->flags, LOOSE_FLAGS, argc, argv, &given, &problem);
    bool runs = understood && !flag_text(&given, "help") && !flag_text(&given, "version");
    if (runs) {
        server = take_server(&given, &problem);
        self->take(&given, settings, &problem);
    } else if (understood && flag_text(&given, "help")) {
        print_help(self);
    } else if (understood) {
        printf("%s %s\n", self->name, SIMUROSOT_VERSION);
    }
    arguments_free(&given);
    if (failed(&problem)) {
        complain(problem.text);
        exit(EXIT_BAD_USE);
    }
    if (!runs)
        exit(final_status(EXIT_SUCCESS));
    return server;
}

static void note_signal(int number)
{
    caught = number;
}

void catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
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
    fprintf(stderr, "%s: cannot write the output: %s\n", program_name, strerror(errno));
    return EXIT_BAD_USE;
}
