#include "commands/commands.h"
#include "game/touch.h"
#include "physics/profile.h"
#include "settings/network_file.h"

typedef struct inspection {
    recording_info info;
    output csv;
    long records;
    int goals[2], restarts[2][RESTART_KINDS];
    long possession[2]; /* Cycles in which the side was the last to have touched. */
    int holder;         /* That robot. */
    ss_vec previous_ball;
    json_t *events;
} inspection;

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

static void write_row(FILE *out, long cycle, const char *restart, const frame *poses)
{
    fprintf(out, "%ld,%s,%.4f,%.4f", cycle, restart, poses->ball.x, poses->ball.y);
    for (int i = 0; i < SS_ROBOTS; i++) {
        ss_pose pose = poses->robots[(i + SS_TEAM_SIZE) % SS_ROBOTS];
        fprintf(out, ",%.4f,%.4f,%.3f", pose.position.x, pose.position.y, pose.heading / DEGREE);
    }
    fputc('\n', out);
}

static void add_event(inspection *self, const char *kind, colour side)
{
    json_array_append_new(self->events, json_pack("{sI ss ss}", "cycle", (json_int_t)self->records,
                                                  "kind", kind, "side", colour_name(side)));
}

static void follow_possession(inspection *self, const record *cycle)
{
    frame together = cycle->poses;
    if (ss_physics_of(self->info.game.rules)->robot_lag)
        together.ball = self->previous_ball;
    self->previous_ball = cycle->poses.ball;
    int robot = cycle->restarted ? SS_NO_ROBOT : ss_robot_on_ball(&together);
    if (cycle->restarted || robot != SS_NO_ROBOT)
        self->holder = robot;
    if (self->holder != SS_NO_ROBOT)
        self->possession[self->holder / SS_TEAM_SIZE]++;
}

static bool inspect_cycle(void *context, record *cycle)
{
    inspection *self = context;
    ss_restart restart;
    if ((restart_of_record(cycle, &restart) || self->records > 0) && cycle->restarted) {
        self->restarts[restart.ours ? YELLOW : BLUE][restart.kind]++;
        add_event(self, restart_names[restart.kind], restart.ours ? YELLOW : BLUE);
    }
    const event_list *events = &cycle->detail->events;
    for (const ss_event *event = events->items; event < events->items + events->count; event++) {
        self->goals[event->side] += event->kind == SS_EVENT_GOAL;
        if (event->kind == SS_EVENT_GOAL)
            add_event(self, "goal", event->side);
    }
    follow_possession(self, cycle);
    if (self->csv.file && self->records == 0)
        write_header(self->csv.file);
    if (self->csv.file)
        write_row(self->csv.file, self->records,
                  cycle->restarted ? restart_names[restart.kind] : "", &cycle->poses);
    self->records++;
    return true;
}

static double possession(const inspection *self, colour side)
{
    return (double)self->possession[side] /
           greater(1, (double)(self->possession[0] + self->possession[1]));
}

static void print_as_json(const inspection *self)
{
    const recording_info *info = &self->info;
    json_t *root = json_pack("{si sI sb si}", "version", 1, "records", (json_int_t)self->records,
                             "truncated", info->cut_short, "restarts",
                             (int)json_array_size(self->events) - self->goals[0] - self->goals[1]);
    for (int side = BLUE; side >= YELLOW; side--) {
        json_t *taken = json_object();
        for (int kind = 0; kind < RESTART_KINDS; kind++)
            json_object_set_new(taken, restart_names[kind],
                                json_integer(self->restarts[side][kind]));
        json_object_set_new(root, colour_name((colour)side),
                            json_pack("{so si sf so}", "name", json_text(info->names[side]),
                                      "goals", self->goals[side], "possession",
                                      possession(self, (colour)side), "restarts", taken));
    }
    json_object_set(root, "events", self->events);
    if (info->unsure_name[0])
        json_object_set_new(root, "unsure_name", json_text(info->unsure_name));
    print_json(with_settings(root, info));
}

static void print_as_text(const inspection *self)
{
    const recording_info *info = &self->info;
    printf("%ld records%s; %s\n", self->records,
           info->cut_short ? ", and a last one that is cut short" : "",
           describe_settings(info).text);
    for (int side = BLUE; side >= YELLOW; side--)
        if (info->names[side][0])
            printf("%s is %s\n", colour_name((colour)side), plain(info->names[side]).text);
    if (info->unsure_name[0])
        printf("'%s' ends yellow's name or begins blue's\n", plain(info->unsure_name).text);
    printf("\n%-12s%6s%8s\n%-12s%6d%8d\n%-12s%5.0f%%%7.0f%%\n", "", "blue", "yellow", "goals",
           self->goals[BLUE], self->goals[YELLOW], "possession", 100 * possession(self, BLUE),
           100 * possession(self, YELLOW));
    for (int kind = 0; kind < RESTART_KINDS; kind++)
        printf("%-12s%6d%8d\n", restart_names[kind], self->restarts[BLUE][kind],
               self->restarts[YELLOW][kind]);
    for (size_t i = 0; i < json_array_size(self->events); i++) {
        const json_t *event = json_array_get(self->events, i);
        if (strcmp(text_at(event, "kind"), "goal") == 0)
            printf("goal for %s in cycle %.0f\n", text_at(event, "side"),
                   number_at(event, "cycle"));
    }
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
    inspection seen = {.events = json_array()};
    output *csv = &seen.csv;
    note_input(given->words[0]);
    if (!failed(problem) && (!csv_path || output_open(csv, csv_path, "a table of poses", problem)))
        visit_in_detail(given->words[0], assumed, inspect_cycle, &seen, &seen.info, problem);
    bool quiet = csv->is_standard && !flag_text(given, "json");
    if (!failed(problem) && (!csv_path || output_commit(csv, problem)) && !quiet)
        (flag_text(given, "json") ? print_as_json : print_as_text)(&seen);
    output_discard(csv);
    json_decref(seen.events);
    return EXIT_SUCCESS;
}

const command inspect_command = {
    "inspect",
    "RECORDING|NETWORK",
    "Report the score, restarts and possession of a recording",
    "Possession is the share of cycles in which a side was the last to have touched the\n"
    "ball. A free ball counts for the side in whose half it is. For a network (.ssn), it\n"
    "prints the recipe that trained it.",
    run,
    {{"csv", "FILE", "write all poses, in cm from the centre spot; - is standard output"},
     FORCE_FLAG,
     RECORDED_RULES_FLAG,
     JSON_FLAG},
};
