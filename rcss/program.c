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

bool parse_seconds(const char *text, double least, double *seconds, error *problem)
{
    if (!parse_number(text, seconds, problem))
        return false;
    return (*seconds >= least && *seconds <= 86400) ||
           FAIL(problem, "%s is not from %g to 86400 seconds", text, least);
}

static _Noreturn void refuse(const char *what, const char *cause)
{
    error problem = {0};
    set_error(&problem, "%s: %s; see --help", what, cause);
    complain(problem.text);
    exit(EXIT_BAD_USE);
}

static bool take_option(const program *self, int code, server_options *server, void *settings,
                        error *problem)
{
    switch (code) {
    case 'h':
        fputs(self->help, stdout);
        exit(final_status(EXIT_SUCCESS));
    case 'V':
        printf("%s %s\n", self->name, SIMUROSOT_VERSION);
        exit(final_status(EXIT_SUCCESS));
    case 's':
        server->host = optarg;
        return true;
    case 'p':
        return parse_integer(optarg, 1, 65535, &server->port, problem);
    case 't':
        return parse_seconds(optarg, 0.01, &server->timeout, problem);
    default:
        return self->take(code, optarg, settings, problem);
    }
}

server_options read_arguments(const program *self, int argc, char **argv, void *settings)
{
    program_name = self->name;
    server_options server = {"localhost", RCSS_PORT, 5};
    error problem = {0};
    for (int code, row = 0;
         (code = getopt_long_only(argc, argv, ":h", self->options, &row)) != -1;) {
        if (code == '?' || code == ':')
            refuse(argv[optind - 1], code == ':' ? "a value must follow" : "no such option");
        if (!take_option(self, code, &server, settings, &problem)) {
            char name[32];
            snprintf(name, sizeof name, "--%s", self->options[row].name);
            refuse(name, problem.text);
        }
    }
    if (optind < argc)
        server.host = argv[optind++];
    if (optind < argc && !parse_integer(argv[optind++], 1, 65535, &server.port, &problem))
        refuse("the port", problem.text);
    if (optind < argc)
        refuse(argv[optind], "only a host and a port may be given");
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
