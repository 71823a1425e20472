#include <signal.h>

#include "commands/commands.h"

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
    fputs("\nA team is arcshot, paper, basic, nearest, bunker, press or idle, the path of a\n"
          "module (.so or .dll), a Python team (.py), a network (.ssn) or a folder of Visual\n"
          "C++ sources, udp://HOST:PORT, or \"exec:COMMAND {port}\". Options follow a colon:\n"
          "nearest:difficulty=5.\n\n"
          "Exit status: 0 done; 1 a negative verdict, a team failed, or matches are\n"
          "missing; 2 bad input; 130 interrupted.\n\n"
          "See 'simurosot COMMAND --help' and 'simurosot --version'.\n",
          out);
}

static const command *find_command(const char *name, error *problem)
{
    const char *names[COUNT_OF(commands)];
    for (int i = 0; commands[i]; i++)
        names[i] = commands[i]->name;
    int index = find_name(name, names, COUNT_OF(commands) - 1, "command", problem);
    return index < 0 ? NULL : commands[index];
}

static int dispatch(int argc, char **argv, error *problem)
{
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    bool help = IS_ANY(argv[1], "--help", "-h", "help");
    if (same_text(argv[1], "--version")) {
        puts("simurosot " SIMUROSOT_VERSION);
    } else if (help && (argc == 2 || IS_ANY(argv[2], "--help", "-h", "help"))) {
        print_overview(stdout);
    } else if (!help && argv[1][0] == '-') {
        find_name(argv[1], (const char *[]){"--help", "--version"}, 2, "option", problem);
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
