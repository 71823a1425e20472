#include "commands/commands.h"

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    SCOPED(roster) named = parse_teams(given->words, 1, problem);
    player_setup setup = {BLUE};
    player *module =
        failed(problem) ? NULL : player_open(named.teams, &settings.hosting, &setup, problem);
    if (!module)
        return EXIT_BAD_INPUT;
    warn_of_incidents(named.teams->label, &module->incidents);
    write_options(stdout, &module->info, module->values);
    int status = has_faulted(&module->incidents);
    player_close(module);
    return status;
}

const command options_command = {
    "options",
    "TEAM",
    "List a team's parameters, as an INI file",
    "Save and edit the output, and use it as TEAM:@FILE.ini.",
    run,
    {HOSTING_FLAGS},
};
