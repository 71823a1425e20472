#include "reports/scouting_report.h"

#include "reports/diagnosis_page.h"
#include "reports/report.h"

#define WIDEST_SHARE 0.95 /* Of the time, the keeper is no further from the middle. */

static const char *const titles[RESTART_KINDS][2] = {
    {"The opponent's kick-off", "Its kick-off"},
    {"The opponent's goal kick", "Its goal kick"},
    {"A penalty against it", "Its penalty"},
    {"A free ball in the opponent's half", "A free ball in its half"},
    {"A shoot-out kick against it", "Its shoot-out kick"}};

static int usual_keeper(const keeping *habits)
{
    int keeper = 0;
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        keeper = habits->robots[i] > habits->robots[keeper] ? i : keeper;
    return keeper;
}

static double following(const keeping *habits)
{
    return habits->ball_squares > 0 ? habits->products / habits->ball_squares : 0;
}

phrase keeper_phrase(keeping *habits)
{
    phrase words = {""};
    if (habits->cycles == 0)
        return (phrase){"The ball was never in its half."};
    extend(&words,
           "While the ball is in its half, robot %d keeps goal. It stands %.0f cm before the goal "
           "line, and seldom "
           "goes more than %.0f cm to a side. For each 10 cm that the ball moves across the goal "
           "mouth, it moves %.0f. "
           "It is outside its goal area for %.0f%% of that time.",
           usual_keeper(habits), samples_quantile(&habits->depths, 0.5),
           samples_quantile(&habits->reaches, WIDEST_SHARE), 10 * following(habits),
           100.0 * (double)habits->out_cycles / (double)habits->cycles);
    return words;
}

static json_t *json_point(ss_vec point)
{
    return json_pack("[ff]", round(10 * point.x) / 10, round(10 * point.y) / 10);
}

static json_t *json_formation(const formations *seen, int kind, bool own)
{
    json_t *found = json_pack("{ss sb si so}", "kind", restart_names[kind], "own", own, "count",
                              seen->count, "ball", json_point(seen->ball));
    for (int robot = 0; robot < SS_TEAM_SIZE; robot++)
        add_item(found, "usual", json_point(usual_place(seen, robot)));
    return found;
}

void add_scouting(page *report, scouting *notes, ss_rules rules)
{
    add_block(report, "Its keeper", json_string(keeper_phrase(&notes->keeper).text));
    json_t *block =
        with_field(add_block(report, "Where it stands at each restart",
                             json_string("The team defends the left. Numbered robots show its most "
                                         "usual formation, and small dots the others. "
                                         "Free balls are mirrored into the upper half.")),
                   rules);
    for (int i = 0; i < 2 * RESTART_KINDS; i++) {
        const formations *seen = &notes->restarts[i / 2][i % 2 == 0];
        if (seen->count == 0)
            continue;
        json_t *shown = json_formation(seen, i / 2, i % 2 == 0);
        json_object_set_new(shown, "label", json_string(titles[i / 2][i % 2 == 0]));
        for (int k = 0; k < seen->count && k < MOST_FORMATIONS; k++)
            for (int robot = 0; robot < SS_TEAM_SIZE; robot++)
                add_item(shown, "places", json_point(seen->robots[k][robot]));
        add_item(block, "formations", shown);
    }
}

json_t *json_scouting(scouting *notes)
{
    keeping *habits = &notes->keeper;
    json_t *found =
        json_pack("{s[] s{si so so sf so}}", "restarts", "keeper", "robot", usual_keeper(habits),
                  "depth", json_measure(samples_quantile(&habits->depths, 0.5)), "reach",
                  json_measure(samples_quantile(&habits->reaches, WIDEST_SHARE)), "following",
                  following(habits), "outside",
                  json_measure((double)habits->out_cycles / (double)habits->cycles));
    for (int i = 0; i < 2 * RESTART_KINDS; i++)
        if (notes->restarts[i / 2][i % 2].count > 0)
            add_item(found, "restarts",
                     json_formation(&notes->restarts[i / 2][i % 2], i / 2, i % 2));
    return found;
}
