#include "cli/roster.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "abi/retired.h"
#include "core/restart.h"
#include "os/files.h"
#include "text/text.h"

static bool has_parameter(const team_info *info, const char *name)
{
    for (int i = 0; i < info->parameter_count; i++)
        if (strcasecmp(info->parameters[i].name, name) == 0)
            return true;
    return false;
}

/* A user's own team may still have a parameter of such a name, so it is asked. */
static void tell_of_retired_options(const team_spec *team)
{
    player *module = NULL;
    for (const team_option *option = team->options; option < team->options + team->option_count;
         option++) {
        if (!option->is_stored || !ss_is_retired_option(option->name))
            continue;
        module = module ? module
                        : player_open(team, &(hosting){.timeout = DEFAULT_TIMEOUT},
                                      &(player_setup){0}, &(error){0});
        const char *renamed = ss_renamed_option(option->name);
        if (!module || has_parameter(&module->info, option->name))
            continue;
        renamed = renamed && has_parameter(&module->info, renamed) ? renamed : NULL;
        if (!renamed || !option->is_marked)
            fprintf(stderr, "simurosot: %s: %s is no longer used%s%s\n", plain(option->origin).text,
                    option->name, renamed ? ". If you wrote it for release 1a10425, call it " : "",
                    renamed ? renamed : "");
    }
    player_close(module);
}

/* A Simuro5v5 module that defends the left would attack its own goal. Its kick-off gives it away.
 */
static void check_own_goal(const team_spec *team, error *problem)
{
    if (team->kind != MODULE_TEAM || team->generation != NATIVE_V5 || team->colour_is_given)
        return;
    ss_placement kick_off = {make_restart(SS_KICK_OFF, true, 0)};
    ss_formation placed = ss_default_formation(&kick_off.restart);
    frame seen = {0};
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        seen.robots[i] = placed.robots[i];
        seen.robots[SS_TEAM_SIZE + i] = turned_pose(placed.robots[i]);
    }
    player *module = player_open(team, &(hosting){.timeout = DEFAULT_TIMEOUT},
                                 &(player_setup){BLUE, SS_RULES_V5}, &(error){0});
    int astray = 0;
    if (module && player_period(module, SS_FIRST_HALF) &&
        player_place(module, 0, &kick_off, SS_PERIOD_START, &seen, &placed))
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            astray += placed.robots[i].position.x > 0;
    player_close(module);
    /* The kicker may stand on either side of the ball. */
    if (astray >= SS_TEAM_SIZE - 1)
        set_error(problem,
                  "%s: it kicks off from the opponents' half, so it takes the left goal for its "
                  "own. Add :color=yellow, which is V5DLLAdapter's box Yellow, or :color=blue to "
                  "play it as it is",
                  team->label);
}

team_spec *parse_teams(char *const *words, int count, error *problem)
{
    team_spec *teams = allocate((size_t)count, sizeof *teams);
    for (int i = 0; i < count && !failed(problem); i++) {
        if (!team_spec_parse(&teams[i], words[i], problem))
            break;
        tell_of_retired_options(&teams[i]);
        check_own_goal(&teams[i], problem);
    }
    return teams;
}

void note_team_files(const char *text)
{
    team_spec team;
    /* This reads its options files, which notes them. */
    if (team_spec_locate(&team, text, &(error){0}) && team.path)
        note_input(team.path);
    team_spec_free(&team);
}

void free_teams(team_spec *teams, int count)
{
    for (int i = 0; i < count; i++)
        team_spec_free(&teams[i]);
    free(teams);
}

team_spec *parse_with_opponents(const arguments *given, int *count, error *problem)
{
    char **words = allocate((size_t)given->count + (size_t)given->flag_count, sizeof *words);
    for (*count = 0; *count < given->count; ++*count)
        words[*count] = given->words[*count];
    for (int i = 0; i < given->flag_count; i++)
        if (strcmp(given->flags[i].name, "against") == 0)
            words[(*count)++] = (char *)given->flags[i].value;
    team_spec *teams = parse_teams(words, *count, problem);
    free((void *)words);
    return teams;
}
