/**
 * @file
 * Turning a team into a module that a host can load.
 *
 * Write SS_EXPORT_TEAM(my_team) once, with no semicolon, and link the static
 * library. What the module exports depends on how that file is compiled:
 *
 * | Define | Host | Entry points |
 * |---|---|---|
 * | nothing | classic | Create, Strategy, Destroy |
 * | SS_HOST_MIDDLE_BLUE | Middle League | RunStrategy, SetBlueTeamName and three to place |
 * | SS_HOST_MIDDLE_YELLOW | Middle League | the same, with SetYellowTeamName |
 * | SS_HOST_V5 | Simuro5v5 | GetTeamInfo, OnEvent, GetInstruction and two more |
 */
#ifndef SIMUROSOT_MODULE_H
#define SIMUROSOT_MODULE_H

#include "detail/entry_points.h"

#if defined(SS_HOST_MIDDLE_BLUE)
#define SS_EXPORT_TEAM(team) SS_DETAIL_EXPORT_MIDDLE(team, SetBlueTeamName, true)
#elif defined(SS_HOST_MIDDLE_YELLOW)
#define SS_EXPORT_TEAM(team) SS_DETAIL_EXPORT_MIDDLE(team, SetYellowTeamName, false)
#elif defined(SS_HOST_V5)
#define SS_EXPORT_TEAM(team) SS_DETAIL_EXPORT_V5(team)
#else
/** Define the host's entry points for an ss_team that lives as long as the module. */
#define SS_EXPORT_TEAM(team) SS_DETAIL_EXPORT_CLASSIC(team)
#endif

/**
 * The same, with the text of an options file as the team's defaults. A real host can pass no
 * options, so this is how tuned values get there. simurosot refuses a module whose text has a
 * wrong line; a real host plays it without that line.
 */
#define SS_EXPORT_TEAM_WITH_OPTIONS(team, text)                                                    \
    static ss_detail_tuned_team ss_tuned;                                                          \
    SS_EXPORT_TEAM(*ss_detail_with_options(&ss_tuned, &(team), text))

/** The same, with the bytes of a network file, which the team then finds in its ss_setup. */
#define SS_EXPORT_TEAM_WITH_NETWORK(base, text, bytes, size)                                       \
    static const ss_team *ss_detail_with_network(void)                                             \
    {                                                                                              \
        static ss_detail_tuned_team ss_tuned;                                                      \
        if (!ss_tuned.team.version) {                                                              \
            ss_detail_with_options(&ss_tuned, &(base), text);                                      \
            ss_tuned.team.network = (bytes);                                                       \
            ss_tuned.team.network_size = (size);                                                   \
        }                                                                                          \
        return &ss_tuned.team;                                                                     \
    }                                                                                              \
    SS_EXPORT_TEAM(*ss_detail_with_network())

#endif
