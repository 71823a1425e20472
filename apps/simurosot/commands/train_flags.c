#include "commands/train_flags.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/roster.h"
#include "os/files.h"
#include "os/system.h"
#include "physics/profile.h"
#include "settings/network_file.h"
#include "settings/project.h"
#include "settings/scenario.h"
#include "text/hash.h"
#include "text/text.h"

/* Of what the recipe has already. */
#define NAMED_SHARE 0.7
#define STARTS_SHARE 0.4

/* A team of another kind often defends by pinning the ball, which the wide game follows least. */
#define TEAMS_IN_WIDE 0.5

static void add_listed(const arguments *given, const char *name, ingredients *to, double share,
                       error *problem)
{
    int first = to->count;
    double before = 0;
    for (int i = 0; i < first; i++)
        before += to->items[i].share;
    for (int i = 0; i < given->flag_count && !failed(problem); i++)
        if (strcmp(given->flags[i].name, name) == 0)
            add_ingredient(to, given->flags[i].value, 0, problem);
    for (int i = first; i < to->count; i++)
        to->items[i].share = share * before / (to->count - first);
}

/* The flags come first, then the recipe, and then the project. */
static void settle_game(train_inputs *self, const arguments *given, error *problem)
{
    recipe *plan = &self->plan;
    scenario_set sets[MOST_INGREDIENTS] = {0};
    for (int i = 0; i < plan->starts.count && !failed(problem); i++)
        if (names_scenarios(plan->starts.items[i].name))
            scenario_set_load(&sets[i], plan->starts.items[i].name, problem);
    game_sources from = {&self->project_network,
                         self->project_network != NULL,
                         sets,
                         plan->starts.count,
                         .usual = plan->rules >= 0 ? (ss_rules)plan->rules : SS_RULES_MIDDLE,
                         .is_fixed = plan->rules >= 0,
                         .ignores_opponents = true};
    match_settings settings = flag_game(given, from, problem);
    for (int i = 0; i < plan->starts.count; i++)
        free(sets[i].items);
    self->hosting = settings.hosting;
    plan->rules = (int)settings.game.rules;
    plan->noise = settings.game.noise || plan->noise > 0;
    bool is_usual = settings.game.delay == ss_game_defaults(settings.game.rules).delay;
    if (flag_text(given, "delay") || (plan->delay < 0 && !is_usual))
        plan->delay = settings.game.delay;
    plan->seed = flag_text(given, "seed") ? (double)settings.game.seed : plan->seed;
}

static void read_plan(train_inputs *self, const arguments *given, error *problem)
{
    recipe *plan = &self->plan;
    *plan = usual_recipe();
    if (flag_text(given, "recipe") && !read_recipe(plan, flag_text(given, "recipe"), problem))
        return;
    fill_in_recipe(plan);
    add_listed(given, "against", &plan->opponents, NAMED_SHARE, problem);
    add_listed(given, "starts", &plan->starts, STARTS_SHARE, problem);
    plan->minutes = flag_number(given, "minutes", plan->minutes, 0.001, 1e6, problem);
    plan->steps = flag_text(given, "minutes") ? 0 : plan->steps;
    plan->matches =
        (double)flag_integer(given, "matches", (int64_t)plan->matches, 0, 100000, problem);
    settle_game(self, given, problem);
}

/* That which the output names, or else that of the present folder. A project need not have a
 * simurosot.ini. */
static char *find_project_network(const char *output_path)
{
    if (output_path && strcmp(file_name(output_path), PROJECT_NETWORK) == 0 && is_file(output_path))
        return format_text("%s", output_path);
    char *project = is_file(PROJECT_NETWORK) ? NULL : find_project_file(".");
    char *path =
        format_text("%.*s" PROJECT_NETWORK, project ? (int)(file_name(project) - project) : 0,
                    project ? project : "");
    free(project);
    if (is_file(path))
        return path;
    free(path);
    return NULL;
}

static void read_start(train_inputs *self, const arguments *given, error *problem)
{
    const char *from = flag_text(given, "from");
    self->afresh = self->plan.shapes->depth > 0 && !from;
    for (int i = 0; i < self->plan.opponents.count && self->afresh; i++)
        if (strcasecmp(self->plan.opponents.items[i].name, START_NETWORK) == 0)
            set_error(problem, "%s: a run from random weights has no opponent '%s'; give --from",
                      flag_text(given, "recipe"), START_NETWORK);
    from = from || self->afresh ? from : self->project_network;
    self->start_name = from ? from : "the default network";
    if (from && !failed(problem)) {
        load_network_file(from, &self->start, problem);
        return;
    }
    self->start = ss_default_network();
    self->start.bytes = memcpy(allocate(self->start.size, 1), self->start.bytes, self->start.size);
}

bool read_train_inputs(train_inputs *self, const arguments *given, error *problem)
{
    self->project_network = find_project_network(flag_text(given, "output"));
    read_plan(self, given, problem);
    const char *path =
        flag_text(given, "output") ? flag_text(given, "output") : self->project_network;
    if (!failed(problem) && (!path || !ends_with(path, NETWORK_SUFFIX)))
        set_error(problem, "name the new network with -o FILE" NETWORK_SUFFIX);
    if (failed(problem))
        return false;
    self->output = format_text("%s", path);
    read_start(self, given, problem);
    for (int i = 0; i < self->plan.opponents.count && !failed(problem); i++) {
        ingredient *rival = &self->plan.opponents.items[i];
        if (is_team(rival)) {
            team_spec *team = parse_teams(&rival->name, 1, problem).teams;
            self->opponents[i] = *team;
            free(team);
        }
        rival->wide = rival->wide >= 0 ? rival->wide : is_team(rival) ? TEAMS_IN_WIDE : 1;
    }
    return !failed(problem);
}

void free_train_inputs(train_inputs *self)
{
    for (int i = 0; i < self->plan.opponents.count; i++)
        team_spec_free(&self->opponents[i]);
    recipe_free(&self->plan);
    free((void *)self->start.bytes);
    free(self->project_network);
    free(self->output);
}

json_t *json_train_inputs(const train_inputs *self)
{
    uint64_t teams = HASH_START;
    uint64_t starts = HASH_START;
    for (int i = 0; i < self->plan.opponents.count; i++)
        teams = hash_bytes(
            teams,
            &(uint64_t){self->opponents[i].label ? loaded_fingerprint(&self->opponents[i]) : 0},
            sizeof teams);
    for (int i = 0; i < self->plan.starts.count; i++) {
        path_list files = scenario_files(self->plan.starts.items[i].name);
        for (int j = 0; j < files.count; j++) {
            digest content = file_digest(files.paths[j]);
            starts = hash_bytes(starts, content.text, strlen(content.text));
        }
        path_list_free(&files);
    }
    char *text = recipe_text(&self->plan);
    json_t *inputs =
        json_pack("{s[sii] ss ss ss ss}", "the release of simurosot", SIMUROSOT_VERSION,
                  ss_physics_of((ss_rules)self->plan.rules)->version, INPUTS * ACTIONS,
                  "a flag or the recipe", text, "the first network",
                  show_hash(hash_bytes(HASH_START, self->start.bytes, self->start.size)).text,
                  "an opponent", show_hash(teams).text, "a start", show_hash(starts).text);
    free(text);
    return inputs;
}
