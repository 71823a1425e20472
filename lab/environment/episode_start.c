/* How an episode begins: its start, its opponent, and its delay and noise. */
#include <pthread.h>

#include <simurosot/drive.h>

#include "environment/episode.h"
#include "game/state.h"
#include "plan/set_pieces.h"
#include "text/text.h"

#define VARIED_SHARE 0.4
#define PLACE_SPREAD 4.0
#define HEADING_SPREAD 0.3
#define LEAST_VARIETY 0.15 /* Of those two, in the other mixed starts. */
#define FACING_KEEPERS 0.2
#define WIDE_KICKS 0.3 /* Of the usual share. A kick turns on small things, and costs little. */
#define OWN_OPPONENT_WEIGHT 20.0
#define UNBEATEN_STAYS 0.6
#define TERRITORY_SPREAD 0.2
#define EARLY_SHARE 0.2

enum {
    LONGEST_DELAY = 4,
    /* The cycles after which an opponent starts afresh. Few would slow a fast module down. */
    SCRIPT_LIFE = 3000,
    MODULE_LIFE = 50000,
    CHOICE_STREAM = 0x5EED /* The numbers of a drill's trials must stay as they are. */
};

int opponent_at(const episode_rules *rules, double point)
{
    double total = 0;
    for (int i = 0; i < rules->opponent_count; i++)
        total += rules->opponents[i].share;
    int found = 0;
    for (double left = point * total;
         found < rules->opponent_count - 1 && (left -= rules->opponents[found].share) >= 0;)
        found++;
    return found;
}

/* A single drill is made for its own opponent, so most of its episodes are against that team. */
static int draw_source(const episode_rules *rules, const team_spec *rival, ss_random *random)
{
    int found = 0;
    double total = 0;
    for (int i = 0; i < rules->start_count; i++) {
        const scenario_set *drills = &rules->starts[i].drills;
        bool is_its_own = drills->count == 1 && rival && scenario_is_opposed(drills->items) &&
                          same_text(drills->items->opponent, rival->label);
        double share = rules->starts[i].share * (is_its_own ? OWN_OPPONENT_WEIGHT : 1);
        total += share;
        found = share > 0 && ss_random_between(random, 0, total) < share ? i : found;
    }
    return found;
}

/* Formations vary, so that no one of them is learnt by heart. */
static void place(hosted_game *host, const ss_placement *asked, ss_formation *formation)
{
    episode *self = (episode *)host;
    const environment_settings *settings = &self->rules->settings;
    ss_random *random = &self->random;
    double variety = settings->varied && !self->current.drill;
    if (settings->planned && !(self->mixed && by_chance(random, VARIED_SHARE / 2)))
        ss_place_robots(self->rules->placer, asked, formation);
    if (self->mixed) {
        variety = by_chance(random, VARIED_SHARE) ? 1 : LEAST_VARIETY;
        bool ours = asked->restart.ours;
        if (is_penalty(asked->restart.kind) && ours && settings->planned)
            formation->robots[KICKER] = ss_kickers_pose(
                self->rules->placer, pick(random, RUN_UPS + 1) % RUN_UPS, asked->restart.ball);
        if (is_penalty(asked->restart.kind) && !ours && by_chance(random, FACING_KEEPERS))
            formation->robots[0].heading = 0;
    }
    for (int i = 0; i < SS_TEAM_SIZE && variety > 0; i++) {
        ss_pose *robot = &formation->robots[i];
        robot->position.x += variety * (i > 0) * PLACE_SPREAD * ss_random_normal(random);
        robot->position.y += variety * PLACE_SPREAD * ss_random_normal(random);
        robot->heading += variety * HEADING_SPREAD / (i > 0 ? 1 : 6) * ss_random_normal(random);
    }
}

static ss_game_settings draw_game(episode *self, const scenario *drill)
{
    const environment_settings *settings = &self->rules->settings;
    ss_random *random = &self->random;
    ss_game_settings game = settings->game;
    game.rules =
        drill && drill->has_rules && !settings->rules_given ? drill->rules : self->usual_rules;
    game.delay = settings->delay_given ? game.delay : ss_game_defaults(game.rules).delay;
    if (by_chance(random, settings->hardship)) {
        game.delay = by_chance(random, 0.3) ? LONGEST_DELAY : pick(random, LONGEST_DELAY + 1);
        game.noise = by_chance(random, 0.6);
    }
    /* The games of a batch share their wide physics. */
    bool kicks = self->drawn.kind == PENALTY || self->drawn.kind == SHOOT_OUT;
    self->wide =
        game.rules == self->usual_rules &&
        by_chance(random, self->rules->opponents[self->opponent].wide * (kicks ? WIDE_KICKS : 1));
    self->feigned_delay = self->wide ? game.delay : 0;
    self->feigned_noise = self->wide && game.noise;
    game.delay -= self->feigned_delay;
    game.noise &= !self->wide;
    /* Without delay or noise a view is all but the true world, which costs far less. */
    game.no_view[YELLOW] = self->wide || (settings->planned && game.delay == 0 && !game.noise);
    game.no_view[BLUE] = game.no_view[YELLOW] || self->host.players[BLUE] ||
                         (settings->sides == 1 && !settings->planned);
    return game;
}

static void start_trial(episode *self, const scenario *drill, ss_game_settings game, error *problem)
{
    player *rival = self->host.players[BLUE];
    team_roles roles;
    if (!trial_draw(&self->current, drill, self->seed, self->number, problem))
        return;
    if (rival && drill->by_role[BLUE] && ask_roles(rival, &roles))
        trial_cast(&self->current, BLUE, roles);
    trial_start(&self->current, &self->host, game);
}

static void draw_mixed_start(episode *self)
{
    ss_random *random = &self->random;
    bool against_team = self->host.players[BLUE] != NULL;
    drawn_start drawn =
        draw_start(random, &self->rules->settings.course, &self->habits, against_team);
    if (drawn.kind == REPLAY && self->moment_count >= KEPT_MOMENTS) {
        const drawn_start *moment = &self->moments[pick(random, KEPT_MOMENTS)];
        drawn.world = moment->world;
        drawn.blue_speed = moment->blue_speed;
    }
    /* Another's team needs time to take up its own positions. */
    drawn.cycles *= 1 + against_team;
    self->drawn = drawn;
}

static void start_game(episode *self, ss_game_settings game)
{
    ss_random random = ss_random_start(self->seed, self->number);
    game.seed = ss_random_bits(&random);
    game.seed = self->number ? game.seed : self->seed;
    game.ends_changed = self->number % 2;
    const ss_world *world = self->mixed ? &self->drawn.world : self->chosen_world;
    if (world)
        ss_game_start_from(self->host.game, &game, world, &(ss_restart){0});
    else
        ss_game_start(self->host.game, &game);
    if (is_placed(self->drawn.kind))
        ss_game_restart(self->host.game, &self->drawn.restart);
    self->host.tells_score = false;
    hosted_begin(&self->host);
    ss_random_bits(&random); /* This one would be yellow's. */
    player_setup setup = {BLUE, game.rules, ss_random_bits(&random)};
    if (self->host.players[BLUE])
        player_start(self->host.players[BLUE], &setup);
}

/* In a match, the planner remembers how play has gone and which robots have stood still for long.
 * A short episode would never get that far. */
static void begin_in_mid_match(episode *self)
{
    ss_random *random = &self->random;
    double territory = self->territories[self->opponent] + spread(random, TERRITORY_SPREAD);
    territory *= by_chance(random, EARLY_SHARE) ? ss_random_between(random, 0, 1) : 1;
    for (colour side = YELLOW; side <= BLUE; side++) {
        self->states[side].territory = side == YELLOW ? territory : -territory;
        for (int i = 0; i < SS_ROBOTS; i++)
            self->states[side].liveliness[i] =
                by_chance(random, 0.25) ? 0 : ss_random_between(random, 0, 1);
    }
}

bool episode_load_opponent(episode *self, int index, error *problem)
{
    static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;
    const environment_settings *settings = &self->rules->settings;
    hosting how = {.in_process = settings->in_process,
                   .timeout = settings->timeout > 0 ? settings->timeout : DEFAULT_TIMEOUT,
                   .any_core = settings->any_core};
    self->host.players[BLUE] = NULL;
    pthread_mutex_lock(&loading);
    player_close(self->players[index]);
    self->players[index] = player_open(self->rules->opponents[index].team, &how,
                                       &(player_setup){BLUE, self->usual_rules}, problem);
    pthread_mutex_unlock(&loading);
    return !failed(problem);
}

/* Many teams leak a little in each cycle. One match survives that, but not a copy in every game. */
static bool is_worn_out(const player *rival)
{
    return rival && rival->steps >= (rival->team->kind == MODULE_TEAM ? MODULE_LIFE : SCRIPT_LIFE);
}

static bool is_in_league(const opponent *rival)
{
    return rival->network || rival->plain;
}

/* Networks and plain defences cost nothing to change, so one that is not beaten tends to stay. The
 * learner then plays most against those that it beats least. */
static void draw_opponent(episode *self)
{
    const episode_rules *rules = self->rules;
    ss_random *random = &self->random;
    int drawn = opponent_at(rules, ss_random_between(random, self->stratum[0], self->stratum[1]));
    if (self->chosen_opponent != BY_SHARES) {
        drawn = self->chosen_opponent;
    } else if (is_in_league(&rules->opponents[drawn])) {
        if (self->number > 0 && is_in_league(&rules->opponents[self->opponent]) &&
            !self->results[YELLOW].success && by_chance(random, UNBEATEN_STAYS))
            return;
        do
            drawn = opponent_at(rules, ss_random_between(random, 0, 1));
        while (!is_in_league(&rules->opponents[drawn]));
    }
    self->opponent = drawn;
    self->habits = (defence){0};
    if (rules->opponents[drawn].plain ||
        (rules->settings.planned && by_chance(random, rules->settings.course.habits)))
        self->habits = draw_defence(random, rules->opponents[drawn].plain ? 1 : 0.5);
}

bool episode_start(episode *self, error *problem)
{
    const episode_rules *rules = self->rules;
    ss_random *random = &self->random;
    *random = ss_random_start(self->seed ^ CHOICE_STREAM, self->number);
    draw_opponent(self);
    if (is_worn_out(self->players[self->opponent]) &&
        !episode_load_opponent(self, self->opponent, problem))
        return false;
    self->start = self->chosen_start == BY_SHARES
                      ? draw_source(rules, rules->opponents[self->opponent].team, random)
                      : self->chosen_start;
    const start_source *source = &rules->starts[self->start];
    const scenario_set *drills = &source->drills;
    /* Games that went through a folder in order would all learn from the same start at once. */
    uint64_t turn =
        rules->settings.planned && drills->count > 1 ? ss_random_bits(random) : self->number;
    const scenario *drill = drills->count ? &drills->items[turn % (uint64_t)drills->count] : NULL;
    self->mixed = source->mixed;
    self->host.players[BLUE] =
        !drill || scenario_is_opposed(drill) ? self->players[self->opponent] : NULL;
    self->host.place = place;
    self->watch = NULL;
    self->current = (trial){0};
    self->drawn = (drawn_start){OPEN_PLAY, .blue_speed = SS_FULL_SPEED,
                                .cycles = drill ? drill->cycles : INT32_MAX};
    if (self->mixed)
        draw_mixed_start(self);
    else if (rules->opponents[self->opponent].plain)
        self->drawn.habits = self->habits;
    ss_game_settings game = draw_game(self, drill);
    if (drill)
        start_trial(self, drill, game, problem);
    else
        start_game(self, game);
    self->number++;
    if (failed(problem))
        return false;
    episode_resume_play(self, problem);
    ss_skills_free(self->planner);
    self->planner =
        policy_planner(&rules->settings.layout, &(ss_setup){game.rules, ss_physics_of(game.rules),
                                                            self->host.game->settings.seed});
    self->ended = false;
    self->before = self->earlier[1] = self->host.game->pitch.world;
    for (colour side = YELLOW; side <= BLUE; side++) {
        self->states[side] = ss_first_state();
        self->results[side] = (outcome){0};
        /* A kick would be over before a team had found out a delay and noise that it cannot expect.
         */
        if (self->mixed || rules->settings.hardship > 0)
            ss_sensing_know_host(&self->host.game->senses[side], game.delay, game.noise);
    }
    if (self->mixed)
        begin_in_mid_match(self);
    return !failed(problem);
}
