#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "kit/kit.h"
#include "os/system.h"
#include "text/text.h"

static const command *const commands[] = {&new_command,        &match_command,
                                          &compare_command,    &diagnose_command,
                                          &tournament_command, &merge_command,
                                          &regress_command,    &tune_command,
                                          &train_command,      &drill_command,
                                          &cut_command,        &view_command,
                                          &play_command,       &replay_command,
                                          &options_command,    &check_command,
                                          &install_command,    &serve_command,
                                          &inspect_command,    &fidelity_command,
                                          &completion_command, NULL};

static void print_overview(FILE *out)
{
    fputs("Usage: simurosot COMMAND [ARGUMENT...]\n\n"
          "A headless host for FIRA SimuroSot 5v5 robot soccer.\n\nCommands:\n",
          out);
    for (const command *const *row = all_commands; *row; row++)
        fprintf(out, "  %-12s%s\n", (*row)->name, (*row)->summary);
    fprintf(
        out,
        "\n%s\n\nExit status: %s\n\nSee 'simurosot COMMAND --help' and 'simurosot --version'.\n",
        about_teams, about_exit_status);
}

static const command *find_command(const char *name, error *problem)
{
    const char *names[COUNT_OF(commands)];
    int count = 0;
    for (; all_commands[count]; count++)
        names[count] = all_commands[count]->name;
    int index = find_name(name, names, count, "command", problem);
    return index < 0 ? NULL : all_commands[index];
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static int dispatch(int argc, char **argv, error *problem)
{
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    bool help = asks_for_help(argv[1]);
    if (strcmp(argv[1], "--version") == 0) {
        puts("simurosot " SIMUROSOT_VERSION);
    } else if (help && (argc == 2 || asks_for_help(argv[2]))) {
        print_overview(stdout);
    } else if (!help && argv[1][0] == '-') {
        static const char *const flags[] = {"--help", "--version"};
        if (find_name(argv[1], flags, COUNT_OF(flags), "option", problem) >= 0)
            set_error(problem, "%s: write it in lower case", argv[1]);
        set_error(problem, "%s. Other options go after the command", problem->text);
    } else {
        const command *chosen = find_command(argv[1 + help], problem);
        if (chosen && !help)
            return run_command(chosen, argc - 1, argv + 1, problem);
        if (chosen)
            print_help(chosen);
    }
    return EXIT_SUCCESS;
}

#ifdef SIGPIPE
/* A reader that leaves, as head does, must not cost the files that are still to be written.
 * Unlike SIG_IGN, a handler is not passed on to the programs that we start. */
static void carry_on(int number)
{
    (void)number;
}
#endif

int main(int argc, char **argv)
{
    prepare_process();
    all_commands = commands;
#ifdef SIGPIPE
    signal(SIGPIPE, carry_on);
#endif
    error problem = {0};
    int status = dispatch(argc, argv, &problem);
    finish_standard_output(stdout, &problem);
    if (failed(&problem) && (!interrupted() || outputs_were_lost()))
        fprintf(stderr, "simurosot: %s\n", plain(problem.text).text);
    if (interrupted())
        return EXIT_INTERRUPTED;
    return failed(&problem) ? EXIT_BAD_INPUT : status;
}
