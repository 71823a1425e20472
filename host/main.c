#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "lab/system.h"
#include "lab/text.h"

const command *const all_commands[] = {
    &match_command,   &compare_command,  &tournament_command, &merge_command,     &regress_command,
    &tune_command,    &drill_command,    &cut_command,        &view_command,      &play_command,
    &replay_command,  &options_command,  &check_command,      &install_command,   &serve_command,
    &inspect_command, &fidelity_command, &predict_command,    &reproduce_command, NULL};

static void print_overview(FILE *out)
{
    fputs("Usage: simurosot COMMAND [ARGUMENT...]\n\n"
          "A headless host for FIRA SimuroSot 5v5 robot soccer.\n\nCommands:\n",
          out);
    for (const command *const *row = all_commands; *row; row++)
        fprintf(out, "  %-12s%s\n", (*row)->name, (*row)->summary);
    fputs("\nA team is arcshot, paper, basic, nearest or idle, the path of a module (.so or\n"
          ".dll), or udp://HOST:PORT. Options follow a colon: nearest:difficulty=5.\n\n"
          "Exit status: 0 done; 1 a negative verdict, or a module failed; 2 bad input.\n"
          "See 'simurosot COMMAND --help' and 'simurosot --version'.\n",
          out);
}

static const command *find_command(const char *name, error *problem)
{
    const char *names[COUNT_OF(all_commands)];
    int count = 0;
    for (; all_commands[count]; count++)
        names[count] = all_commands[count]->name;
    int index = find_name(name, names, count, "command", problem);
    return index < 0 ? NULL : all_commands[index];
}

static int dispatch(int argc, char **argv, error *problem)
{
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    bool help = strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
                strcmp(argv[1], "help") == 0;
    if (strcmp(argv[1], "--version") == 0) {
        puts("simurosot " SIMUROSOT_VERSION);
    } else if (help && argc == 2) {
        print_overview(stdout);
    } else {
        const command *chosen = find_command(argv[1 + help], problem);
        if (chosen && !help)
            return run_command(chosen, argc - 1, argv + 1, problem);
        if (chosen)
            print_help(chosen);
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    prepare_process();
    error problem = {0};
    int status = dispatch(argc, argv, &problem);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !failed(&problem) && errno != EPIPE)
        set_error(&problem, "cannot write the output: %s", strerror(errno));
    if (interrupted())
        return EXIT_INTERRUPTED;
    if (!failed(&problem))
        return status;
    fprintf(stderr, "simurosot: %s\n", plain(problem.text).text);
    return EXIT_BAD_INPUT;
}
