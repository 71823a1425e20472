#include "environment/environment.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "environment/batch.h"
#include "network/file.h"
#include "os/system.h"
#include "os/threads.h"
#include "settings/network_file.h"
#include "text/text.h"

struct environment {
    episode_rules rules;
    episode *episodes;
    batch *batches;
    int batch_count;
    thread_pool *threads;
    bool only_ended;
};

environment *environment_new(const environment_settings *settings)
{
    environment *self = allocate(1, sizeof *self);
    int games = settings->games;
    int threads = settings->threads ? settings->threads : core_count();
    self->rules.settings = *settings;
    if (settings->planned)
        self->rules.settings.layout = (policy_layout){POLICY_WHOLE_TEAM, .repeat = ACTION_CYCLES};
    self->rules.placer =
        required(ss_skills_new(&(ss_setup){.physics = ss_physics_of(settings->game.rules)}));
    self->threads = threads_start(threads < games ? threads : games);
    self->episodes = allocate((size_t)games, sizeof *self->episodes);
    for (int i = 0; i < games; i++)
        self->episodes[i] = (episode){{new_hosted_game(settings->game)},
                                      &self->rules,
                                      i * settings->sides,
                                      .chosen_start = BY_SHARES,
                                      .chosen_opponent = BY_SHARES};
    return self;
}

static void free_batches(environment *self)
{
    for (int i = 0; i < self->batch_count; i++)
        free(self->batches[i].seen);
    free(self->batches);
}

void environment_free(environment *self)
{
    episode_rules *rules = &self->rules;
    threads_stop(self->threads);
    for (episode *game = self->episodes; game < self->episodes + rules->settings.games; game++) {
        for (int i = 0; i < rules->opponent_count; i++)
            player_close(game->players[i]);
        free((void *)game->players);
        free(game->territories);
        free(game->chosen_world);
        free(game->moments);
        ss_skills_free(game->planner);
        ss_game_free(game->host.game);
    }
    for (int i = 0; i < rules->start_count; i++)
        free(rules->starts[i].drills.items);
    for (int i = 0; i < rules->opponent_count; i++) {
        if (rules->opponents[i].team)
            team_spec_free(rules->opponents[i].team);
        free(rules->opponents[i].team);
        free(rules->opponents[i].network);
    }
    free_batches(self);
    ss_skills_free(rules->placer);
    free(rules->starts);
    free(rules->opponents);
    free(self->episodes);
    free(self);
}

static bool takes_part(const scenario *drill, int robot)
{
    return drill->placed || drill->bodies[robot].present;
}

static bool is_free(const scenario *drill, int robot)
{
    return takes_part(drill, robot) && !drill->bodies[robot].frozen;
}

static bool choose_robots(episode_rules *rules, const scenario *drill, error *problem)
{
    policy_layout *layout = &rules->settings.layout;
    for (int i = 0; i < SS_TEAM_SIZE && rules->settings.choose_robot; i++) {
        int robot = drill->success == SUCCESS_GOAL ? i : SS_TEAM_SIZE - 1 - i;
        layout->robot = is_free(drill, robot) ? robot : layout->robot;
    }
    if (layout->robot == POLICY_WHOLE_TEAM)
        return !rules->settings.choose_robot ||
               FAIL(problem, "%s: no home robot is free to move", drill->name);
    if (!is_free(drill, layout->robot))
        return FAIL(problem, "%s: home%d is absent or frozen", drill->name, layout->robot);
    for (int i = 0; i < SS_ROBOTS; i++)
        layout->others |= (unsigned)(takes_part(drill, i) && i != layout->robot) << i;
    return true;
}

/* The first drill settles what a learner of one robot is shown. */
static bool fits(episode_rules *rules, const scenario *drill, bool first, error *problem)
{
    environment_settings *settings = &rules->settings;
    if (settings->layout.robot != POLICY_WHOLE_TEAM && !first)
        return is_free(drill, settings->layout.robot) ||
               FAIL(problem, "%s: home%d is absent or frozen", drill->name, settings->layout.robot);
    if (first && drill->has_rules && !settings->rules_given)
        settings->game.rules = drill->rules;
    return !first || choose_robots(rules, drill, problem);
}

bool names_scenarios(const char *start)
{
    return strcasecmp(start, MIXED_STARTS) != 0 && strcasecmp(start, WHOLE_MATCH) != 0;
}

int environment_add_start(environment *self, const char *name, double share, error *problem)
{
    episode_rules *rules = &self->rules;
    start_source added = {share, strcasecmp(name, MIXED_STARTS) == 0};
    if (names_scenarios(name))
        scenario_set_load(&added.drills, name, problem);
    for (int i = 0; i < added.drills.count && !failed(problem); i++)
        fits(rules, &added.drills.items[i], rules->start_count + i == 0, problem);
    if (failed(problem)) {
        free(added.drills.items);
        return BY_SHARES;
    }
    APPEND(rules->starts, rules->start_count, added);
    return rules->start_count - 1;
}

static team_spec *parse_opponent(const char *name, int games, error *problem)
{
    team_spec *team = allocate(1, sizeof *team);
    if (team_spec_parse(team, name, problem) && plays_alone(team) && games > 1)
        set_error(problem, "%s: has one port, and so plays one game at a time", team->label);
    if (!failed(problem))
        return team;
    team_spec_free(team);
    free(team);
    return NULL;
}

int environment_add_opponent(environment *self, const char *name, ss_network *file, double share,
                             double wide_share, error *problem)
{
    episode_rules *rules = &self->rules;
    const environment_settings *settings = &rules->settings;
    const scenario_set *drills = &rules->starts[rules->start_count - 1].drills;
    const scenario *drill = drills->items;
    bool opposed = !drill || (name && rules->start_count > 1) || drills->count > 1 ||
                   scenario_is_opposed(drill);
    opponent added = {share, wide_share};
    ss_network loaded = {0};
    name = name || !drill || !opposed ? name : drill->opponent;
    if (name && settings->planned && ends_with(name, ".ssn") && !strchr(name, '=') &&
        !load_network_file(name, file = &loaded, problem))
        return BY_SHARES;
    if (name && !opposed)
        set_error(problem, "%s: has no away robot for an opponent to drive", drill->name);
    else if (name && strcasecmp(name, SELF_PLAY) == 0 && settings->sides == 1)
        set_error(problem, "self-play has an environment of its own");
    else if (file && settings->planned && !(added.network = ss_network_read(file)))
        set_error(problem, "%s: %s", name, file->fault);
    else if (name && settings->planned && strcasecmp(name, PLAIN_DEFENCES) == 0)
        added.plain = true;
    else if (name && !added.network && strcasecmp(name, SELF_PLAY) != 0)
        added.team = parse_opponent(name, settings->games, problem);
    free((void *)loaded.bytes);
    if (failed(problem))
        return BY_SHARES;
    for (episode *game = self->episodes; game < self->episodes + settings->games; game++) {
        game->players =
            (player **)grow((void *)game->players, (size_t)rules->opponent_count, sizeof(player *));
        game->players[rules->opponent_count] = NULL;
        game->territories = grow(game->territories, (size_t)rules->opponent_count, sizeof(double));
        game->territories[rules->opponent_count] = 0;
    }
    APPEND(rules->opponents, rules->opponent_count, added);
    return rules->opponent_count - 1;
}

const environment_settings *environment_settings_of(const environment *self)
{
    return &self->rules.settings;
}

void environment_attach(environment *self, const environment_arrays *arrays)
{
    self->rules.arrays = *arrays;
}

void environment_seed(environment *self, int game, uint64_t seed)
{
    self->episodes[game].seed = seed;
    self->episodes[game].number = 0;
    for (int i = 0; i < self->rules.opponent_count; i++)
        self->episodes[game].territories[i] = 0;
}

void environment_choose(environment *self, int game, int start, int rival, const ss_world *world)
{
    episode *chosen = &self->episodes[game];
    chosen->chosen_start = start;
    chosen->chosen_opponent = rival;
    free(chosen->chosen_world);
    chosen->chosen_world = world ? memcpy(allocate(1, sizeof *world), world, sizeof *world) : NULL;
}

/* A wide game depends a little on the others in its batch, so those batches never depend on the
 * threads. Each batch has games from all over the shares, since it has only one set of rules. */
static void form_batches(environment *self)
{
    const environment_settings *settings = &self->rules.settings;
    bool full = settings->planned;
    for (int i = 0; i < self->rules.opponent_count; i++)
        full |= self->rules.opponents[i].wide > 0;
    int size = full ? LANES : 1;
    free_batches(self);
    self->batch_count = (settings->games + size - 1) / size;
    self->batches = allocate((size_t)self->batch_count, sizeof *self->batches);
    for (int i = 0; i < self->batch_count; i++)
        self->batches[i] = (batch){
            &self->episodes[(ptrdiff_t)i * size], (int)lesser(size, settings->games - i * size),
            settings->planned ? allocate(2, sizeof *self->batches->seen) : NULL};
    double taken = 0;
    for (int lane = 0; lane < size; lane++) {
        for (int i = 0; i < self->batch_count && lane < self->batches[i].count; i++, taken++) {
            episode *game = &self->batches[i].episodes[lane];
            bool other =
                lround((i + 1) * settings->other_rules) > lround(i * settings->other_rules);
            game->usual_rules = (ss_rules)((int)settings->game.rules ^ other);
            game->stratum[0] = taken / settings->games;
            game->stratum[1] = (taken + 1) / settings->games;
        }
    }
}

static void load_opponents(const episode_rules *rules, episode *game, error *problem)
{
    bool chosen = game->chosen_opponent != BY_SHARES;
    int first = chosen ? game->chosen_opponent : opponent_at(rules, game->stratum[0]);
    int last = chosen ? first : opponent_at(rules, nextafter(game->stratum[1], 0));
    for (int i = first; i <= last && !failed(problem); i++)
        if (rules->opponents[i].team &&
            (!game->players[i] || has_faulted(&game->players[i]->incidents)))
            episode_load_opponent(game, i, problem);
}

static bool run(environment *self, thread_job *job, error *problem)
{
    threads_share(self->threads, job, self, self->batch_count);
    for (batch *each = self->batches; each < self->batches + self->batch_count; each++) {
        if (failed(&each->problem))
            *problem = each->problem;
        each->problem.text[0] = '\0';
    }
    return !failed(problem);
}

static void reset_batch(void *context, int index)
{
    environment *self = context;
    batch_reset(&self->batches[index], self->only_ended);
}

static void step_batch(void *context, int index)
{
    batch_step(&((environment *)context)->batches[index]);
}

bool environment_reset(environment *self, bool only_ended, error *problem)
{
    self->only_ended = only_ended;
    if (!only_ended)
        form_batches(self);
    for (int i = 0; i < self->rules.settings.games && !only_ended; i++)
        load_opponents(&self->rules, &self->episodes[i], problem);
    return !failed(problem) && run(self, reset_batch, problem);
}

bool environment_step(environment *self, error *problem)
{
    return run(self, step_batch, problem);
}

void environment_watch(environment *self, int game, cycle_watcher *watch, void *context)
{
    self->episodes[game].watch = watch;
    self->episodes[game].watch_context = context;
}

const ss_game *environment_game(const environment *self, int game)
{
    return self->episodes[game].host.game;
}

const batch *environment_batch(const environment *self, int index)
{
    return &self->batches[index];
}
