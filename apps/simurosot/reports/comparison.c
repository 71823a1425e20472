#include "reports/comparison.h"

#include <stdlib.h>

#include "os/text.h"
#include "reports/report.h"

static json_t *json_totals(const char *name, const team_totals *team)
{
    return json_pack("{so si si si si si si}", "name", json_text(name), "matches", team->matches,
                     "goals_for", team->goals_for, "goals_against", team->goals_against,
                     "own_goals", team->own_goals, "penalties_conceded", team->penalties, "crashes",
                     team->faults);
}

static void print_totals(const char *name, const team_totals *team)
{
    double matches = greater(1, team->matches);
    printf("%9.2f %8.2f %10.2f %16.2f %8d  %s\n", team->goals_for / matches,
           team->goals_against / matches, team->own_goals / matches, team->penalties / matches,
           team->faults, plain(name).text);
}

int report_comparison(const series *run, const arguments *given)
{
    static const char *const codes[] = {"undecided", "no_difference", "better", "worse"};
    static const char *const sentences[] = {
        "Undecided between %s and %s: the run ended too soon.\n",
        "No difference found between %s and %s.\n", "%s is better than %s.\n",
        "%s is worse than %s.\n"};
    comparison total = {0};
    comparison_update(&total, run);
    estimate elo = elo_of(&total.tally);
    estimate lead = goal_lead_of(&total.tally);
    int matches = 2 * total.tally.pairs;
    if (flag_text(given, "json")) {
        print_json(json_pack("{si si si si si sf so sf so ss so so}", "version", 1, "matches",
                             matches, "wins", total.wins, "draws", total.draws, "losses",
                             total.losses, "goal_difference", lead.value,
                             "goal_difference_interval", json_interval(lead), "elo", elo.value,
                             "elo_interval", json_interval(elo), "verdict", codes[total.verdict],
                             "new", json_totals(series_team(run, 0), &total.teams[0]), "old",
                             json_totals(series_team(run, 1), &total.teams[1])));
    } else {
        printf(run->team_count > 2
                   ? "%d matches each: the new one did better in %d, the same in %d, worse in %d\n"
                   : "%d matches: %d wins, %d draws, %d losses\n",
               matches, total.wins, total.draws, total.losses);
        printf("goal difference %+.2f a match", lead.value);
        if (total.tally.pairs > 1)
            printf(" (95%%: %+.2f to %+.2f)", lead.low, lead.high);
        printf(", Elo %+ld (%+ld to %+ld)\n\n", lround(elo.value), lround(elo.low),
               lround(elo.high));
        printf("Averages a match%s, and crashes in all:\n",
               run->team_count > 2 ? " against the opponents" : "");
        puts("goals for  against  own goals  penalties given  crashes  team");
        print_totals(series_team(run, 0), &total.teams[0]);
        print_totals(series_team(run, 1), &total.teams[1]);
        putchar('\n');
        if (total.teams[0].faults > 0)
            printf("%s fails: it crashed, hung or exited in %d matches.\n",
                   plain(series_team(run, 0)).text, total.teams[0].faults);
        else
            printf(sentences[total.verdict], plain(series_team(run, 0)).text,
                   plain(series_team(run, 1)).text);
    }
    bool falls_short = flag_text(given, "require-better") && total.verdict != BETTER;
    return total.verdict == WORSE || total.teams[0].faults > 0 || falls_short ? EXIT_NEGATIVE
                                                                              : EXIT_SUCCESS;
}
