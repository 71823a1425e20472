#include <stdlib.h>

#include "cli/roster.h"
#include "commands/commands.h"
#include "reports/report.h"

static int run(const arguments *given, error *problem)
{
    match_settings settings = flag_match_settings(given, problem);
    team_spec *team = parse_teams(given->words, 1, problem);
    player *module = failed(problem) ? NULL
                                     : player_open(team, &settings.hosting,
                                                   &(player_setup){.side = BLUE}, problem);
    int status = EXIT_SUCCESS;
    if (module) {
        warn_of_incidents(team->label, &module->incidents);
        write_options(stdout, &module->info, module->values);
        status = has_faulted(&module->incidents);
    }
    player_close(module);
    free_teams(team, 1);
    return status;
}

const command options_command = {
    "options",
    "TEAM",
    "List a team's parameters, as an INI file",
    "Save and edit the output, and use it as TEAM:@FILE.ini.",
    1,
    1,
    run,
    {HOSTING_FLAGS},
};
