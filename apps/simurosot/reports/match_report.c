/* The result of one match. */
#include "reports/report.h"
#include "text/hash.h"
#include "text/text.h"

static int fouls_of(const side_result *side)
{
    int fouls = 0;
    for (int kind = SS_KEEPER_CHARGE; kind <= SS_WALL_PUSHING; kind++)
        fouls += side->calls[kind];
    return fouls;
}

void report_match(const team_spec *const teams[2], const match_settings *settings,
                  const match_result *result, bool as_json)
{
    const side_result *blue = &result->sides[BLUE];
    const side_result *yellow = &result->sides[YELLOW];
    warn_of_incidents(teams[BLUE]->label, &blue->incidents);
    warn_of_incidents(teams[YELLOW]->label, &yellow->incidents);
    if (as_json) {
        print_json(json_match(teams, settings, result));
        return;
    }
    printf("%s (blue) %d : %d %s (yellow)", plain(teams[BLUE]->label).text, blue->goals,
           yellow->goals, plain(teams[YELLOW]->label).text);
    if (result->abandoned)
        printf(", abandoned");
    else if (has_faulted(&blue->incidents) && has_faulted(&yellow->incidents))
        printf(", forfeited by both");
    else if (has_faulted(&blue->incidents) || has_faulted(&yellow->incidents))
        printf(", forfeited by %s", has_faulted(&blue->incidents) ? "blue" : "yellow");
    else if (result->last_period == SS_SHOOT_OUT_PERIOD)
        printf(", shoot-out %d : %d", blue->shoot_out_goals, yellow->shoot_out_goals);
    else if (result->last_period == SS_OVERTIME)
        printf(", after overtime");
    printf("\nfouls committed %d : %d, %d cycles, %s, seed %" PRIu64 ", hash %s\n", fouls_of(blue),
           fouls_of(yellow), result->cycles, describe_game(&settings->game).text,
           settings->game.seed, show_hash(result->hash).text);
    for (colour side = YELLOW; side <= BLUE; side++) {
        int placements = result->sides[side].illegal_placements;
        if (placements > 0)
            printf(
                "The referee corrected %d illegal placement%s of %s. 'check' names the robots.\n",
                placements, placements > 1 ? "s" : "", colour_name(side));
        int kicks = result->sides[side].calls[SS_BYSTANDER_MOVED];
        if (kicks > 0)
            printf("%d kick%s went against %s because its robot %d moved. In a shoot-out, only the "
                   "kicker and the keeper may.\n",
                   kicks, kicks > 1 ? "s" : "", colour_name(side), result->sides[side].bystander);
    }
}
