#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "os/files.h"
#include "recordings/summary.h"
#include "reports/report.h"
#include "settings/network_file.h"
#include "text/text.h"

static void write_header(FILE *out)
{
    fputs("cycle,restart,ball_x,ball_y", out);
    for (int side = BLUE; side >= YELLOW; side--) {
        const char *name = colour_name((colour)side);
        for (int i = 0; i < SS_TEAM_SIZE; i++)
            fprintf(out, ",%s%d_x,%s%d_y,%s%d_rotation", name, i, name, i, name, i);
    }
    fputc('\n', out);
}

static void write_row(FILE *out, const recording *log)
{
    const frame *poses = &log->latest.poses;
    ss_restart restart;
    restart_of_record(&log->latest, &restart);
    fprintf(out, "%ld,%s,%.4f,%.4f", log->count - 1,
            log->latest.restarted ? restart_names[restart.kind] : "", poses->ball.x, poses->ball.y);
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_pose pose = poses->robots[(i + SS_TEAM_SIZE) % SS_ROBOTS];
        fprintf(out, ",%.4f,%.4f,%.3f", pose.position.x, pose.position.y, pose.heading / DEGREE);
    }
    fputc('\n', out);
}

static double possession(const summary *total, colour side)
{
    return (double)total->possession[side] /
           greater(1, (double)(total->possession[0] + total->possession[1]));
}

static void print_as_json(const summary *total, const recording_info *info)
{
    json_t *events = json_array();
    int restarts = 0;
    for (int i = 0; i < total->event_count; i++) {
        const log_event *event = &total->events[i];
        restarts += !event->is_goal;
        json_array_append_new(events,
                              json_pack("{sI ss ss}", "cycle", (json_int_t)event->cycle, "kind",
                                        event->is_goal ? "goal" : restart_names[event->kind],
                                        "side", colour_name(event->side)));
    }
    json_t *root = json_pack("{si sI sb si}", "version", 1, "records", (json_int_t)total->records,
                             "truncated", info->cut_short, "restarts", restarts);
    for (int side = BLUE; side >= YELLOW; side--) {
        json_t *taken = json_object();
        for (int kind = 0; kind < RESTART_KINDS; kind++)
            json_object_set_new(taken, restart_names[kind],
                                json_integer(total->restarts[side][kind]));
        json_object_set_new(root, colour_name((colour)side),
                            json_pack("{so si sf so}", "name", json_text(info->names[side]),
                                      "goals", total->goals[side], "possession",
                                      possession(total, (colour)side), "restarts", taken));
    }
    json_object_set_new(root, "events", events);
    if (info->unsure_name[0])
        json_object_set_new(root, "unsure_name", json_text(info->unsure_name));
    print_json(with_settings(root, info));
}

static void print_as_text(const summary *total, const recording_info *info)
{
    printf("%ld records%s; %s\n", total->records,
           info->cut_short ? ", and a last one that is cut short" : "",
           describe_settings(info).text);
    for (int side = BLUE; side >= YELLOW; side--)
        if (info->names[side][0])
            printf("%s is %s\n", colour_name((colour)side), plain(info->names[side]).text);
    if (info->unsure_name[0])
        printf("'%s' ends yellow's name or begins blue's\n", plain(info->unsure_name).text);
    printf("\n%-12s%6s%8s\n%-12s%6d%8d\n%-12s%5.0f%%%7.0f%%\n", "", "blue", "yellow", "goals",
           total->goals[BLUE], total->goals[YELLOW], "possession", 100 * possession(total, BLUE),
           100 * possession(total, YELLOW));
    for (int kind = 0; kind < RESTART_KINDS; kind++)
        printf("%-12s%6d%8d\n", restart_names[kind], total->restarts[BLUE][kind],
               total->restarts[YELLOW][kind]);
    for (int i = 0; i < total->event_count; i++)
        if (total->events[i].is_goal)
            printf("goal for %s in cycle %ld\n", colour_name(total->events[i].side),
                   total->events[i].cycle);
}

static void print_widths(const char *name, const mlp_shape *shape)
{
    for (int i = 0; i <= shape->depth; i++)
        printf("%s%d", i ? "-" : name, shape->widths[i]);
}

/* What it prints is a recipe file for 'train'. */
static int inspect_network(const arguments *given, error *problem)
{
    ss_network file = {0};
    if (given->flag_count > 0)
        set_error(problem, "--%s has no effect for a network", given->flags->name);
    else if (load_network_file(given->words[0], &file, problem)) {
        network *read = required(ss_network_read(&file));
        print_widths("# Policy ", &read->policy.shape);
        print_widths(", value ", &read->value.shape);
        puts(".");
        char *recipe = format_text("%.*s", (int)read->recipe_size, read->recipe);
        for (const char *line = strtok(recipe, "\r\n"); line; line = strtok(NULL, "\r\n"))
            puts(plain(line).text);
        free(recipe);
        free(read);
    }
    free((void *)file.bytes);
    return EXIT_SUCCESS;
}

static int run(const arguments *given, error *problem)
{
    if (ends_with(given->words[0], ".ssn"))
        return inspect_network(given, problem);
    const char *csv_path = flag_output(given, "csv", problem);
    const ss_game_settings *assumed = flag_assumed(given, &(ss_game_settings){0}, problem);
    recording log = {0};
    output csv = {0};
    summary total = {0};
    if (!failed(problem) && recording_open_under(&log, given->words[0], assumed, problem) &&
        csv_path && output_open(&csv, csv_path, "a table of poses", problem))
        write_header(csv.file);
    while (!failed(problem) && recording_next(&log, problem)) {
        summary_add(&total, &log);
        if (csv.file)
            write_row(csv.file, &log);
    }
    bool quiet = csv.is_standard && !flag_text(given, "json");
    if (!failed(problem) && (!csv.file || output_commit(&csv, problem)) && !quiet) {
        summary_finish(&total);
        (flag_text(given, "json") ? print_as_json : print_as_text)(&total, &log.info);
    }
    output_discard(&csv);
    recording_close(&log);
    summary_free(&total);
    return EXIT_SUCCESS;
}

const command inspect_command = {
    "inspect",
    "RECORDING|NETWORK",
    "Report the score, restarts and possession of a recording",
    "Possession is the share of cycles in which a side was the last to have touched the\n"
    "ball. A free ball counts for the side in whose half it is. For a network (.ssn), it\n"
    "prints the recipe that trained it.",
    1,
    1,
    run,
    {{"csv", "FILE", "write all poses, in cm from the centre spot; - is standard output"},
     FORCE_FLAG,
     RECORDED_RULES_FLAG,
     JSON_FLAG},
};
