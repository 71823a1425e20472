#include <stdlib.h>
#include <string.h>

#include "kit/kit.h"

static void print_escaped(const char *text)
{
    for (const char *at = text; *at; at++) {
        if ((at == text || at[-1] == '\n') && *at == '.')
            fputs("\\&", stdout);
        if (*at == '\\')
            fputs("\\e", stdout);
        else if (*at == '-')
            fputs("\\-", stdout);
        else if (*at == '\'')
            fputs("\\(aq", stdout);
        else
            putchar(*at);
    }
}

/* The text goes between two pieces of markup. */
static void print_between(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    print_escaped(text);
    fputs(after, stdout);
}

static void print_command(const command *chosen)
{
    print_between(".SS ", chosen->name, *chosen->usage ? " " : "");
    print_between("", chosen->usage, "\n");
    print_between("", chosen->summary, ".\n");
    print_between("", chosen->details, "\n");
    for (const flag *row = chosen->flags; row->name; row++) {
        fputs(".TP\n", stdout);
        if (row->letter)
            printf("\\fB\\-%c\\fR, ", row->letter);
        print_between("\\fB\\-\\-", row->name, "\\fR");
        if (row->value)
            print_between(" \\fI", row->value, "\\fR");
        print_between("\n", row->help, "\n");
    }
}

static int run(const arguments *given, error *problem)
{
    (void)given, (void)problem;
    puts(".TH SIMUROSOT 1 \"\" \"simurosot " SIMUROSOT_VERSION "\"\n"
         ".SH NAME\nsimurosot \\- a headless host for FIRA SimuroSot 5v5 robot soccer\n"
         ".SH SYNOPSIS\n.B simurosot\n.I COMMAND\n.RI [ ARGUMENT ...]\n.br\n"
         ".B simurosot\n.RI [ COMMAND ]\n.B \\-\\-help\n.br\n.B simurosot \\-\\-version");
    puts(
        ".SH DESCRIPTION\n.B simurosot\nplays strategy modules against each other without a "
        "window, on measured physics\nand with the real referees\\(aq rules, and tells you whether "
        "a change helped.");
    print_between(".PP\n", about_teams, "\n");
    print_between(".SH EXAMPLES\n.nf\n",
                  "simurosot match arcshot paper --view\nsimurosot new rovers\n"
                  "simurosot compare new.so old.so --sprt\nsimurosot check Team.dll",
                  "\n.fi\n");
    puts(".SH COMMANDS");
    for (const command *const *row = all_commands; *row; row++)
        print_command(*row);
    print_between(".SH EXIT STATUS\n", about_exit_status, "\n");
    puts(".SH ENVIRONMENT\n"
         ".TP\n.B SIMUROSOT_DATA\nWhere the built\\-in teams and scenarios are, if they were "
         "moved.\n"
         ".TP\n.B TMPDIR\nWhere modules get their temporary folders.\n"
         ".TP\n.B NO_COLOR\nAlways honoured: the output has no colour.\n"
         ".SH SEE ALSO\n.BR simurosot\\-rcssclient (1),\n.BR simurosot\\-rcssteam (1)\n.PP\nThe "
         "full manual is installed in\n.IR share/doc/simurosot .");
    return EXIT_SUCCESS;
}

const command manual_command = {
    "manual",
    "",
    "Print the man page",
    "It holds the help of every command. To read it: simurosot manual | man -l -",
    0,
    0,
    run,
    {{NULL}},
};
