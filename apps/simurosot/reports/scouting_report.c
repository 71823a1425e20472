#include "reports/scouting_report.h"

#include <stdlib.h>

#include "os/files.h"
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

static phrase keeper_phrase(keeping *habits)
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
    return ss_on_field(point)
               ? json_pack("[ff]", round(10 * point.x) / 10, round(10 * point.y) / 10)
               : json_null();
}

phrase recordings_phrase(const recorded_play *seen)
{
    phrase words = {""};
    extend(&words, "From %ld recording%s: %s. A match is taken as %d cycles.", seen->team->matches,
           seen->team->matches == 1 ? "" : "s", describe_settings(&seen->settings).text,
           seen->match_cycles);
    return words;
}

/* The team's robots come first. One that is off the field is null. */
static json_t *json_formation(formation usual)
{
    const frame *poses = &usual.shown->poses;
    json_t *found = json_pack("{si so sI so}", "alike", usual.alike, "recording",
                              json_text(usual.shown->recording), "cycle",
                              (json_int_t)usual.shown->cycle, "ball", json_point(poses->ball));
    for (const ss_pose *pose = poses->robots; pose < poses->robots + SS_ROBOTS; pose++) {
        json_t *robot = json_point(pose->position);
        json_array_append_new(robot, json_measure(round(ss_wrap(pose->heading) / DEGREE)));
        add_item(found, "robots", robot);
    }
    return found;
}

static void add_formations(page *report, json_t *block, const restart_list *seen, const char *title)
{
    formation usual[MOST_FORMATIONS];
    for (int i = 0, count = usual_formations(seen, usual); i < count; i++) {
        const scouted_restart *shown = usual[i].shown;
        char *name =
            format_text("%s: %s, cycle %ld", title, file_name(shown->recording), shown->cycle);
        caption words = {name, "Restarts", .cycle = shown->cycle, .recording = shown->recording};
        json_t *picture = json_formation(usual[i]);
        json_object_update_new(picture,
                               json_pack("{ss si so}", "label", title, "count",
                                         (int)lesser(seen->count, MOST_SCOUTED), "clip",
                                         add_team_clip(report, shown->clip, words, shown->side)));
        add_item(block, "formations", picture);
        free(name);
    }
}

static void add_files(page *report, const recorded_play *seen)
{
    json_t *block = add_block(report, "The recordings", NULL);
    json_object_update_new(block, json_pack("{s[sssss] s[iii]}", "head", "file", "as", "against",
                                            "goals", "cycles", "names", 0, 1, 2));
    for (const recorded_file *file = seen->files; file < seen->files + seen->file_count; file++) {
        colour other = other_side(file->side);
        if (!file->left_out)
            add_item(block, "rows",
                     json_pack("[osooI]", json_text(file_name(file->path)), colour_name(file->side),
                               json_text(file->info.names[other]),
                               json_format("%d : %d", file->goals[file->side], file->goals[other]),
                               (json_int_t)file->cycles));
    }
}

void add_scouting(page *report, recorded_play *seen)
{
    add_block(report, "Its keeper", json_string(keeper_phrase(&seen->habits.keeper).text));
    json_t *block =
        with_field(add_block(report, "Where it stands at each restart",
                             json_string("Each picture is a restart that was played, turned so "
                                         "that the team defends the left. "
                                         "Its robots have numbers, and a line shows where each "
                                         "points. Restarts are alike if the ball "
                                         "and each of its robots are within 10 cm.")),
                   seen->team->rules);
    for (int i = 0; i < 2 * RESTART_KINDS; i++)
        add_formations(report, block, &seen->habits.restarts[i / 2][i % 2 == 0],
                       titles[i / 2][i % 2 == 0]);
    if (!json_object_get(block, "formations"))
        json_object_set_new(block, "lines", json_pack("[s]", "The recordings name no restart."));
    add_files(report, seen);
}

static json_t *json_restarts(const restart_list *seen, int kind, bool own)
{
    formation usual[MOST_FORMATIONS];
    json_t *found =
        json_pack("{ss sb si}", "kind", restart_names[kind], "own", own, "count", seen->count);
    int count = usual_formations(seen, usual);
    for (int i = 0; i < count; i++)
        add_item(found, "formations", json_formation(usual[i]));
    for (int robot = 0; robot < SS_TEAM_SIZE && count > 0; robot++)
        add_item(found, "usual", json_point(usual->shown->poses.robots[robot].position));
    if (count > 0)
        json_object_set_new(found, "ball", json_point(usual->shown->poses.ball));
    return found;
}

json_t *json_scouting(recorded_play *seen)
{
    scouting *notes = &seen->habits;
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
                     json_restarts(&notes->restarts[i / 2][i % 2], i / 2, i % 2));
    return found;
}
