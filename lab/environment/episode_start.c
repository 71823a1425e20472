/* How an episode begins: its start, its opponent, and its delay and noise. */
#include <pthread.h>
#include <string.h>

#include <simurosot/drive.h>

#include "environment/episode.h"
#include "game/state.h"

#define VARIED_SHARE 0.4
#define PLACE_SPREAD 4.0
#define HEADING_SPREAD 0.3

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

static int draw_source(const episode_rules *rules, ss_random *random)
{
    int found = 0;
    double total = 0;
    for (int i = 0; i < rules->start_count; i++) {
        double share = rules->starts[i].share;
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
    bool varied =
        self->mixed ? by_chance(random, VARIED_SHARE) : settings->varied && !self->current.drill;
    if (settings->planned && !(self->mixed && by_chance(random, VARIED_SHARE / 2)))
        ss_place_robots(self->rules->placer, asked, formation);
    for (int i = 0; i < SS_TEAM_SIZE && varied; i++) {
        ss_pose *robot = &formation->robots[i];
        robot->position.x += (i > 0) * PLACE_SPREAD * ss_random_normal(random);
        robot->position.y += PLACE_SPREAD * ss_random_normal(random);
        robot->heading += HEADING_SPREAD / (i > 0 ? 1 : 6) * ss_random_normal(random);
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
    self->wide = game.rules == self->usual_rules &&
                 by_chance(random, self->rules->opponents[self->opponent].wide);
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
    drawn_start drawn = draw_start(random, &self->rules->settings.course, against_team);
    if (drawn.kind == FAILURE && self->failure_count >= KEPT_FAILURES) {
        const drawn_start *failure = &self->failures[pick(random, KEPT_FAILURES)];
        drawn.world = failure->world;
        drawn.blue_speed = failure->blue_speed;
        memcpy(drawn.habits, failure->habits, sizeof drawn.habits);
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
    if (self->mixed)
        draw_mixed_start(self);
    const ss_world *world = self->mixed ? &self->drawn.world : self->chosen_world;
    if (world)
        ss_game_start_from(self->host.game, &game, world, &(ss_restart){0});
    else
        ss_game_start(self->host.game, &game);
    if (self->drawn.kind == SET_PIECE || self->drawn.kind == SHOOT_OUT)
        ss_game_restart(self->host.game, &self->drawn.restart);
    self->host.tells_score = false;
    hosted_begin(&self->host);
    ss_random_bits(&random); /* This one would be yellow's. */
    player_setup setup = {BLUE, game.rules, ss_random_bits(&random)};
    if (self->host.players[BLUE])
        player_start(self->host.players[BLUE], &setup);
}

/* In a match, the planner remembers which robots have stood still for long. */
static play_state first_state(episode *self)
{
    play_state state = ss_first_state();
    for (int i = 0; i < SS_ROBOTS && self->mixed; i++)
        state.liveliness[i] =
            by_chance(&self->random, 0.15) ? 0 : ss_random_between(&self->random, 0, 1);
    return state;
}

/* Many teams leak a little in each cycle. One match survives that, but not a copy in every game. */
static bool renew_opponent(episode *self, error *problem)
{
    static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;
    player **rival = &self->players[self->opponent];
    if (!*rival ||
        (*rival)->steps < ((*rival)->team->kind == MODULE_TEAM ? MODULE_LIFE : SCRIPT_LIFE))
        return true;
    const team_spec *team = (*rival)->team;
    hosting how = (*rival)->hosting;
    self->host.players[BLUE] = NULL;
    pthread_mutex_lock(&loading);
    player_close(*rival);
    *rival = player_open(team, &how, &(player_setup){BLUE, self->usual_rules}, problem);
    pthread_mutex_unlock(&loading);
    return !failed(problem);
}

bool episode_start(episode *self, error *problem)
{
    const episode_rules *rules = self->rules;
    ss_random *random = &self->random;
    *random = ss_random_start(self->seed ^ CHOICE_STREAM, self->number);
    double point = ss_random_between(random, self->stratum[0], self->stratum[1]);
    self->opponent =
        self->chosen_opponent == BY_SHARES ? opponent_at(rules, point) : self->chosen_opponent;
    if (rules->settings.renews_opponents && !renew_opponent(self, problem))
        return false;
    self->start = self->chosen_start == BY_SHARES ? draw_source(rules, random) : self->chosen_start;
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
    self->drawn =
        (drawn_start){OPEN_PLAY, .habits = {NO_HABIT, NO_HABIT, NO_HABIT, NO_HABIT, NO_HABIT},
                      .blue_speed = SS_FULL_SPEED, .cycles = drill ? drill->cycles : INT32_MAX};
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
        self->states[side] = first_state(self);
        self->results[side] = (outcome){0};
    }
    return !failed(problem);
}
