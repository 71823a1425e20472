/* A comparison's figures and verdict. */
#include "reports/series_reports.h"
#include "text/text.h"

static json_t *json_totals(const char *name, const team_totals *team)
{
    return json_pack("{so si si si si si si}", "name", json_text(name), "matches", team->matches,
                     "goals_for", team->goals_for, "goals_against", team->goals_against,
                     "own_goals", team->own_goals, "penalties_conceded", team->penalties, "crashes",
                     team->faults);
}

static void print_totals(const json_t *team)
{
    double matches = greater(1, number_at(team, "matches"));
    printf("%9.2f %8.2f %10.2f %16.2f %8.0f  %s\n", number_at(team, "goals_for") / matches,
           number_at(team, "goals_against") / matches, number_at(team, "own_goals") / matches,
           number_at(team, "penalties_conceded") / matches, number_at(team, "crashes"),
           text_at(team, "name"));
}

/* What is known when neither team is the better one. */
static void add_bounds(phrase *words, const comparison *total, const series *run)
{
    estimate elo = elo_of(&total->tally);
    estimate lead = goal_lead_of(&total->tally);
    double margin = sequential_margin(run);
    if (total->verdict == NO_DIFFERENCE)
        extend(words, " If there is one, it is under %g Elo.", margin > 0 ? margin : USUAL_MARGIN);
    else
        extend(words, " The difference may be anything from %+ld to %+ld Elo%s.", lround(elo.low),
               lround(elo.high), margin > 0 ? "" : "; --sprt plays until it is known");
    if (lead.low > 0 || lead.high < 0)
        extend(words, " But %s has the better goal difference.", series_team(run, lead.high < 0));
}

static phrase conclusion_of(const comparison *total, const series *run)
{
    static const char *const sentences[] = {"Too few matches to tell %s from %s.",
                                            "No difference found between %s and %s.",
                                            "%s is better than %s.", "%s is worse than %s."};
    phrase words = {""};
    extend(&words,
           shortfall_of(run).missing ? "No verdict on %s and %s, since matches are missing."
                                     : sentences[total->verdict],
           series_team(run, 0), series_team(run, 1));
    if (total->verdict < BETTER && !shortfall_of(run).missing)
        add_bounds(&words, total, run);
    if (total->tally.repeats > 0)
        extend(&words,
               " %d matches were exact repeats of others, and prove nothing more; --noise varies "
               "them.",
               2 * total->tally.repeats);
    return words;
}

json_t *json_comparison(const series *run, diagnosis *const teams[2])
{
    static const char *const codes[] = {"undecided", "no_difference", "better", "worse"};
    comparison total = comparison_of(run);
    estimate elo = elo_of(&total.tally);
    estimate lead = goal_lead_of(&total.tally);
    phrase outcome = {""};
    extend(&outcome,
           run->team_count > 2
               ? "%d matches each: the new one did better in %d, the same in %d, worse in %d"
               : "%d matches: %d wins, %d draws, %d losses",
           2 * total.tally.pairs, total.wins, total.draws, total.losses);
    phrase margin = {""};
    extend(&margin, "goal difference %+.2f a match", lead.value);
    if (finite_number(lead.low))
        extend(&margin, " (95%%: %+.2f to %+.2f)", lead.low, lead.high);
    extend(&margin, ", Elo %+ld (%+ld to %+ld)", lround(elo.value), lround(elo.low),
           lround(elo.high));
    bool is_diagnosed = teams && teams[0] && teams[0]->matches > 0 && teams[1]->matches > 0;
    return json_pack(
        "{si si si si si sf so sf so ss ss ss so so so sO* sO* sO* so* so*}", "version", 1,
        "matches", 2 * total.tally.pairs, "wins", total.wins, "draws", total.draws, "losses",
        total.losses, "goal_difference", lead.value, "goal_difference_interval",
        json_interval(lead), "elo", elo.value, "elo_interval", json_interval(elo), "verdict",
        codes[total.verdict], "outcome", outcome.text, "margin", margin.text, "conclusion",
        json_text(conclusion_of(&total, run).text), "new",
        json_totals(series_team(run, 0), &total.teams[0]), "old",
        json_totals(series_team(run, 1), &total.teams[1]), "rules",
        json_object_get(run->header, "rules"), "delay", json_object_get(run->header, "delay"),
        "noise", json_object_get(run->header, "noise"), "differences",
        is_diagnosed ? json_differences(teams[0], teams[1]) : NULL, "decided",
        json_decisions(run, 2));
}

int report_comparison(const series *run, diagnosis *const teams[2], const arguments *given)
{
    shortfall gap = shortfall_of(run);
    json_auto_t *result = json_comparison(run, teams);
    int status = begin_result(&gap, flag_text(given, "json") ? json_incref(result) : NULL);
    if (!flag_text(given, "json") && number_at(result, "matches") > 0) {
        printf("%s\n%s\n\nAverages a match%s, and crashes in all:\n", text_at(result, "outcome"),
               text_at(result, "margin"), run->team_count > 2 ? " against the opponents" : "");
        puts("goals for  against  own goals  penalties given  crashes  team");
        print_totals(json_object_get(result, "new"));
        print_totals(json_object_get(result, "old"));
        print_decisions(json_object_get(result, "decided"));
        print_differences(json_object_get(result, "differences"));
        printf("\n%s\n%s\n", plain(series_settings(run).text).text, text_at(result, "conclusion"));
    }
    const char *code = text_at(result, "verdict");
    bool falls_short = flag_text(given, "require-better") && !same_text(code, "better");
    return same_text(code, "worse") || falls_short ? EXIT_NEGATIVE : status;
}
