#include "os/files.h"
#include "reports/diagnosis_report.h"

#define WIDEST_SHARE 0.95 /* Of the time, the keeper is no further from the middle. */

static const char *const titles[RESTART_KINDS][2] = {
    {"The opponent's kick-off", "Its kick-off"},
    {"The opponent's goal kick", "Its goal kick"},
    {"A penalty against it", "Its penalty"},
    {"A free ball in the opponent's half", "A free ball in its half"},
    {"A shoot-out kick against it", "Its shoot-out kick"}};

static json_t *json_keeper(keeping *habits)
{
    int keeper = 0;
    for (int i = 1; i < SS_TEAM_SIZE; i++)
        keeper = habits->robots[i] > habits->robots[keeper] ? i : keeper;
    return json_pack("{si so so sf so}", "robot", keeper, "depth",
                     json_measure(samples_quantile(&habits->depths, 0.5)), "reach",
                     json_measure(samples_quantile(&habits->reaches, WIDEST_SHARE)), "following",
                     habits->ball_squares > 0 ? habits->products / habits->ball_squares : 0,
                     "outside", json_measure((double)habits->out_cycles / (double)habits->cycles));
}

static json_t *json_point(ss_vec point)
{
    return ss_on_field(point)
               ? json_pack("[ff]", round(10 * point.x) / 10, round(10 * point.y) / 10)
               : json_null();
}

/* The team's robots come first. One that is off the field is null. */
static json_t *json_formation(formation usual, const char *label, page *shown)
{
    const scouted_restart *played = usual.shown;
    const frame *poses = &played->poses;
    SCOPED_TEXT title =
        format_text("%s: %s, cycle %ld", label, file_name(played->recording), played->cycle);
    caption words = {title, "Restarts", .cycle = played->cycle, .recording = played->recording};
    json_t *found = json_pack("{si so sI so so}", "alike", usual.alike, "recording",
                              json_text(played->recording), "cycle", (json_int_t)played->cycle,
                              "clip", page_add_excerpt(shown, played->clip, words, played->side),
                              "ball", json_point(poses->ball));
    for (const ss_pose *pose = poses->robots; pose < poses->robots + SS_ROBOTS; pose++) {
        json_t *robot = json_point(pose->position);
        json_array_append_new(robot, json_measure(round(ss_wrap(pose->heading) / DEGREE)));
        add_item(found, "robots", robot);
    }
    return found;
}

static json_t *json_restarts(const restart_list *seen, int kind, bool own, page *shown)
{
    formation usual[MOST_FORMATIONS];
    json_t *found = json_pack("{ss sb ss si si}", "kind", restart_names[kind], "own", own, "label",
                              titles[kind][own], "count", seen->count, "compared",
                              (int)lesser(seen->count, MOST_SCOUTED));
    int count = usual_formations(seen, usual);
    for (int i = 0; i < count; i++)
        add_item(found, "formations", json_formation(usual[i], titles[kind][own], shown));
    for (int robot = 0; robot < SS_TEAM_SIZE && count > 0; robot++)
        add_item(found, "usual", json_point(usual->shown->poses.robots[robot].position));
    if (count > 0)
        json_object_set_new(found, "ball", json_point(usual->shown->poses.ball));
    return found;
}

json_t *json_scouting(recorded_play *seen, page *shown)
{
    scouting *notes = &seen->habits;
    json_t *found =
        json_pack("{s[] so s[]}", "restarts", "keeper", json_keeper(&notes->keeper), "recordings");
    for (int i = 0; i < 2 * RESTART_KINDS; i++)
        if (notes->restarts[i / 2][i % 2].count > 0)
            add_item(found, "restarts",
                     json_restarts(&notes->restarts[i / 2][i % 2], i / 2, i % 2, shown));
    for (const recorded_file *file = seen->files; file < seen->files + seen->file_count; file++) {
        colour other = other_side(file->side);
        if (!file->left_out)
            add_item(found, "recordings",
                     json_pack("{so ss so s[ii] sI}", "file", json_text(file_name(file->path)),
                               "color", colour_name(file->side), "against",
                               json_text(file->info.names[other]), "goals", file->goals[file->side],
                               file->goals[other], "cycles", (json_int_t)file->cycles));
    }
    return found;
}
