#include "cli/roster.h"

#include "abi/retired.h"
#include "core/restart.h"
#include "drills/trial.h"
#include "text/text.h"

static bool has_parameter(const team_info *info, const char *name)
{
    for (int i = 0; i < info->parameter_count; i++)
        if (same_text(info->parameters[i].name, name))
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
        if (module && !has_parameter(&module->info, option->name))
            fprintf(stderr, "simurosot: %s: %s is no longer used\n", plain(option->origin).text,
                    option->name);
    }
    player_close(module);
}

/* A Simuro5v5 module that defends the left would attack its own goal. Its kick-off gives it away.
 */
static void check_own_goal(const team_spec *team, error *problem)
{
    if (team->kind != MODULE_TEAM || team->generation != NATIVE_V5 || team->colour_is_given)
        return;
    ss_restart kick_off = make_restart(SS_KICK_OFF, true, 0);
    ss_formation placed;
    player *module = player_open(team, &(hosting){.timeout = DEFAULT_TIMEOUT},
                                 &(player_setup){BLUE, SS_RULES_V5}, &(error){0});
    int astray = 0;
    if (module && player_period(module, SS_FIRST_HALF) && ask_formation(module, &kick_off, &placed))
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

static void add_team(roster *all, const char *word, error *problem)
{
    APPEND(all->teams, all->count, (team_spec){0});
    team_spec *team = &all->teams[all->count - 1];
    if (failed(problem) || !team_spec_parse(team, word, problem))
        return;
    tell_of_retired_options(team);
    check_own_goal(team, problem);
}

roster parse_teams(char *const *words, int count, error *problem)
{
    roster all = {0};
    for (int i = 0; i < count; i++)
        add_team(&all, words[i], problem);
    return all;
}

roster parse_with_opponents(const arguments *given, error *problem)
{
    roster all = parse_teams(given->words, given->count, problem);
    for (int i = 0; i < given->flag_count; i++)
        if (same_text(given->flags[i].name, "against"))
            add_team(&all, given->flags[i].value, problem);
    return all;
}

void roster_free(roster *all)
{
    for (int i = 0; i < all->count; i++)
        team_spec_free(&all->teams[i]);
    free(all->teams);
}

void note_team_files(const char *text)
{
    SCOPED(team_spec) team = {0};
    /* This reads its options files, which notes them. */
    if (team_spec_locate(&team, text, &(error){0}) && team.path)
        note_input(team.path);
}
