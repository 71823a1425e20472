#include "arena.h"

#include <sched.h>
#include <stdlib.h>

#include "episode.h"
#include "os/system.h"
#include "workers.h"

struct arena {
    episode_rules rules;
    team_spec rival; /* It has no label if there is none. */
    episode *episodes;
    workers *threads;
    bool only_ended;
};

static bool takes_part(const scenario *drill, int robot)
{
    return drill->placed || drill->bodies[robot].present;
}

static bool is_free(const scenario *drill, int robot)
{
    return takes_part(drill, robot) && !drill->bodies[robot].frozen;
}

static bool choose_robots(episode_rules *rules, error *problem)
{
    const scenario *drill = rules->drill;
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

static bool load_drill(episode_rules *rules, error *problem)
{
    arena_settings *settings = &rules->settings;
    scenario *drill = rules->drill = allocate(1, sizeof *drill);
    if (!scenario_load(drill, settings->drill, problem))
        return false;
    if (drill->has_rules && !settings->rules_given) {
        settings->game.rules = drill->rules;
        if (!settings->delay_given)
            settings->game.delay = ss_game_defaults(drill->rules).delay;
    }
    bool opposed = scenario_is_opposed(drill);
    if (!opposed && settings->opponent)
        return FAIL(problem, "%s: has no away robot for an opponent to drive", drill->name);
    if (opposed && !settings->opponent)
        settings->opponent = drill->opponent;
    return choose_robots(rules, problem);
}

/* Starting a runner ties the calling thread to one core, which suits a lone match. This thread is
 * the user's, and all that it starts later would inherit the tie. */
static bool open_rivals(arena *self, error *problem)
{
    const arena_settings *settings = &self->rules.settings;
    cpu_set_t cores;
    bool cores_known = sched_getaffinity(0, sizeof cores, &cores) == 0;
    int scheduler = sched_getscheduler(0);
    hosting how = {.in_process = settings->in_process, .timeout = DEFAULT_TIMEOUT};
    player_setup first = {.side = BLUE, .rules = settings->game.rules};
    for (int i = 0; self->rival.label && i < settings->games && !failed(problem); i++) {
        player **rival = &self->episodes[i].host.players[BLUE];
        if (*rival && !has_faulted(&(*rival)->incidents))
            continue;
        player_close(*rival);
        *rival = player_open(&self->rival, &how, &first, problem);
        if (cores_known)
            sched_setaffinity(0, sizeof cores, &cores);
        if (scheduler == SCHED_OTHER)
            sched_setscheduler(0, scheduler, &(struct sched_param){0});
    }
    return !failed(problem);
}

static bool prepare(arena *self, error *problem)
{
    episode_rules *rules = &self->rules;
    const arena_settings *settings = &rules->settings;
    if (settings->drill && !load_drill(rules, problem))
        return false;
    if (settings->opponent && !team_spec_parse(&self->rival, settings->opponent, problem))
        return false;
    if (plays_alone(&self->rival) && settings->games > 1)
        return FAIL(problem, "%s: has one port, and so plays one game at a time",
                    self->rival.label);
    float observation[POLICY_MOST_INPUTS];
    rules->inputs = policy_observe(&settings->layout, &(ss_world){0}, observation);
    rules->outputs = settings->layout.robot == POLICY_WHOLE_TEAM ? 2 * SS_TEAM_SIZE : 2;
    rules->learners = rules->drill || settings->opponent ? 1 : 2;
    for (int i = 0; i < settings->games; i++) {
        self->episodes[i].row = i * rules->learners;
        self->episodes[i].host.game = new_hosted_game(settings->game);
    }
    return open_rivals(self, problem);
}

arena *arena_new(const arena_settings *settings, error *problem)
{
    arena *self = allocate(1, sizeof *self);
    self->rules.settings = *settings;
    self->episodes = allocate((size_t)settings->games, sizeof *self->episodes);
    int threads = settings->threads ? settings->threads : core_count();
    self->threads = workers_start(threads < settings->games ? threads : settings->games);
    if (prepare(self, problem))
        return self;
    arena_free(self);
    return NULL;
}

void arena_free(arena *self)
{
    workers_stop(self->threads);
    for (int i = 0; i < self->rules.settings.games; i++) {
        player_close(self->episodes[i].host.players[BLUE]);
        ss_skills_free(self->episodes[i].planner);
        ss_game_free(self->episodes[i].host.game);
    }
    team_spec_free(&self->rival);
    free(self->rules.drill);
    free(self->episodes);
    free(self);
}

policy_layout arena_layout(const arena *self)
{
    return self->rules.settings.layout;
}

void arena_attach(arena *self, const arena_arrays *arrays)
{
    self->rules.arrays = *arrays;
}

void arena_seed(arena *self, int game, uint64_t seed)
{
    self->episodes[game].seed = seed;
    self->episodes[game].number = 0;
}

static bool run(arena *self, worker_job *job, error *problem)
{
    workers_run(self->threads, job, self, self->rules.settings.games);
    for (int i = 0; i < self->rules.settings.games; i++) {
        if (failed(&self->episodes[i].problem))
            *problem = self->episodes[i].problem;
        self->episodes[i].problem.text[0] = '\0';
    }
    return !failed(problem);
}

static void start_one(void *context, int game)
{
    arena *self = context;
    if (!self->only_ended || self->episodes[game].ended)
        episode_start(&self->rules, &self->episodes[game]);
}

static void step_one(void *context, int game)
{
    arena *self = context;
    if (game + 1 < self->rules.settings.games)
        episode_prefetch(&self->episodes[game + 1]);
    episode_step(&self->rules, &self->episodes[game]);
}

bool arena_reset(arena *self, bool only_ended, error *problem)
{
    self->only_ended = only_ended;
    return (only_ended || open_rivals(self, problem)) && run(self, start_one, problem);
}

bool arena_step(arena *self, error *problem)
{
    return run(self, step_one, problem);
}

const ss_game *arena_game(const arena *self, int game)
{
    return self->episodes[game].host.game;
}
