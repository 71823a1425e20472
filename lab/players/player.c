#include "players/player.h"

#include <string.h>

#include "physics/wheels.h"
#include "players/transport.h"
#include "text/hash.h"

static bool player_ask(player *self, const request *asked)
{
    self->cycle = asked->cycle;
    self->answer.size = REPLY_HEADER_SIZE;
    if (!has_faulted(&self->incidents) && self->exchange(self, asked))
        return true;
    printed_last_lines(&self->output, self->incidents.last_lines,
                       sizeof self->incidents.last_lines);
    return false;
}

/* The reply came from a process in which a stranger's code runs. */
static void keep_info(player *self)
{
    team_info *info = &self->info;
    *info = self->answer.info;
    info->parameter_count = (int32_t)ss_clamp(info->parameter_count, 0, SS_MAX_PARAMETERS);
    info->name_encoding[sizeof info->name_encoding - 1] = '\0';
    for (int i = 0; i < info->parameter_count; i++) {
        parameter_info *row = &info->parameters[i];
        row->name[sizeof row->name - 1] = row->unit[sizeof row->unit - 1] = '\0';
        row->help[sizeof row->help - 1] = '\0';
    }
    to_utf8(info->name_encoding, info->name, sizeof info->name, self->name, sizeof self->name);
}

static bool greet(player *self, const player_setup *next)
{
    /* Simuro5v5 shows every classic module the field as blue. */
    int side = next->rules == SS_RULES_V5 ? BLUE : (int)next->side;
    request asked = {.kind = START,
                     .start = {self->team->colour == ANY_COLOUR ? side : self->team->colour,
                               (int32_t)next->rules, next->draw, next->poison,
                               is_users_dll(self->team)}};
    self->tick = 0;
    self->playing = player_ask(self, &asked);
    return self->playing;
}

static bool configure(player *self, const player_setup *next)
{
    request asked = {.kind = CONFIGURE, .configure.seed = next->seed};
    self->seed = next->seed;
    memcpy(asked.configure.values, self->values, sizeof self->values);
    return player_ask(self, &asked);
}

static bool connect_player(player *self, error *problem)
{
    const team_spec *team = self->team;
    if (team->kind == SERVER_TEAM)
        return connect_server(self, problem);
    if (team->kind == COMMAND_TEAM)
        return connect_command(self, problem);
    self->path = format_text("%s", team->path);
    if (changed_file(team->files) && !move_to_copy(self, problem))
        return false;
    if (team->kind == PYTHON_TEAM)
        return connect_python(self, problem);
    if (!team->built_in && !self->hosting.in_process)
        return connect_child(self, problem);
    return team->module.architecture == OWN_ARCHITECTURE
               ? connect_in_process(self, problem)
               : FAIL(problem, "wrong architecture for --in-process: it is a %s module",
                      architecture_name(team->module.architecture));
}

/* It is playing if it has answered. */
static player *meet(const team_spec *team, const hosting *how, const player_setup *first,
                    error *problem)
{
    player *self = allocate(1, sizeof *self);
    self->team = team;
    self->hosting = *how;
    self->output.shown = how->show_output;
    if (!connect_player(self, problem))
        add_context(problem, "%s", team->label);
    else if (greet(self, first))
        keep_info(self);
    else if (team->kind == SERVER_TEAM && !how->forgiving)
        set_error(problem, "%s %s", team->label, self->incidents.first[INCIDENT_FAULT].cause);
    return self;
}

static bool has_answer(const player *self)
{
    return self->answer.size > (int32_t)REPLY_HEADER_SIZE;
}

static bool send_network(player *self, error *problem)
{
    const ss_network *file = &self->team->network;
    request asked = {.kind = NETWORK, .network.file_size = (uint32_t)file->size};
    const size_t piece = sizeof asked.network.bytes;
    for (size_t sent = 0; sent < file->size; sent += piece) {
        asked.network.offset = (uint32_t)sent;
        memcpy(asked.network.bytes, (const char *)file->bytes + sent,
               file->size - sent < piece ? file->size - sent : piece);
        if (player_ask(self, &asked) && !has_answer(self))
            return FAIL(problem, "%s: it takes no network; build it with today's library",
                        self->team->label);
    }
    return true;
}

player *player_open(const team_spec *team, const hosting *how, const player_setup *first,
                    error *problem)
{
    player *self = meet(team, how, first, problem);
    if (self->playing && team_spec_values(team, &self->info, self->values, problem) &&
        send_network(self, problem) && configure(self, first) && has_answer(self))
        set_error(problem, "%s: %.300s", team->label, self->answer.cause);
    for (int i = 0; i < self->info.parameter_count; i++)
        if (!self->info.parameters[i].name[0] &&
            strcmp(self->info.parameters[i].unit, "retired") == 0)
            report_incident(self, INCIDENT_OPTIONS,
                            "has names in its options.ini that are no longer used; `simurosot "
                            "options` lists those that are");
    if (!failed(problem))
        return self;
    player_close(self);
    return NULL;
}

bool server_name(const team_spec *team, const hosting *how, char name[256], error *problem)
{
    player *self = meet(team, &(hosting){.timeout = how->timeout}, &(player_setup){0}, problem);
    memcpy(name, self->name, sizeof self->name);
    self->playing = false;
    player_close(self);
    return !failed(problem);
}

uint64_t loaded_fingerprint(const team_spec *team)
{
    json_auto_t *opened = json_object();
    if (team->kind == PYTHON_TEAM || team->kind == COMMAND_TEAM)
        player_close(player_open(team, &(hosting){.timeout = DEFAULT_TIMEOUT, .opened = opened},
                                 &(player_setup){0}, &(error){0}));
    SCOPED_TEXT listed = json_dumps(opened, JSON_SORT_KEYS);
    return hash_bytes(team->fingerprint, listed, strlen(listed));
}

bool player_start(player *self, const player_setup *next)
{
    return player_stop(self) && greet(self, next) && configure(self, next);
}

bool player_stop(player *self)
{
    if (!self->playing)
        return !has_faulted(&self->incidents);
    self->playing = false;
    return player_ask(self, &(request){.kind = STOP, .cycle = self->cycle});
}

bool player_period(player *self, ss_period which)
{
    self->tick += self->tick > 0; /* The end of the last period takes one. */
    return player_ask(self,
                      &(request){.kind = PERIOD, .cycle = self->cycle, .period = (int32_t)which});
}

bool player_side_event(player *self, side_event which)
{
    return player_ask(
        self, &(request){.kind = SIDE_EVENT, .cycle = self->cycle, .side_event = (int32_t)which});
}

/* A placement takes a tick. Teams set themselves up in tick 2, which is a match's first
 * instruction, so play that begins without a placement begins there too. */
static int next_tick(player *self, const request *asked)
{
    if (self->tick_told)
        return asked->cycle;
    self->tick += self->tick == 0 && asked->kind == STEP;
    self->tick += self->tick < INT32_MAX - 1;
    return self->tick;
}

bool player_place(player *self, int cycle, const ss_placement *placement, ss_reason reason,
                  const frame *stale, ss_formation *formation)
{
    request asked = play_request(PLACE, cycle, &placement->restart, stale);
    asked.play.seen.ball = placement->restart.ball;
    asked.play.tick = next_tick(self, &asked);
    asked.play.second = placement->second;
    asked.play.reason = (int32_t)reason;
    if (placement->second)
        memcpy(&asked.play.seen.robots[SS_TEAM_SIZE], placement->opponents,
               sizeof placement->opponents);
    if (!player_ask(self, &asked))
        return false;
    *formation = self->answer.formation;
    return true;
}

/* `replaced` says that the library has already put right one that was not finite. */
static double accept_wheel(player *self, int robot, double speed, bool replaced)
{
    if (fabs(speed) <= SS_WHEEL_MAX && !replaced)
        return speed;
    if (finite_number(speed) && !replaced) {
        self->incidents.clamped_outputs++;
        return legal_wheel(speed);
    }
    self->incidents.invalid_outputs++;
    report_incident(self, INCIDENT_WHEELS, "gave robot %d a wheel speed of %s", robot,
                    replaced         ? "NaN or infinity, which the library replaced"
                    : speed == speed ? "infinity, which counts as 0"
                                     : "NaN, which counts as 0");
    return finite_number(speed) ? legal_wheel(speed) : 0;
}

bool player_step(player *self, int cycle, const ss_restart *restart, const frame *seen,
                 ss_wheels wheels[SS_TEAM_SIZE])
{
    request asked = play_request(STEP, cycle, restart, seen);
    asked.play.tick = next_tick(self, &asked);
    asked.play.score_told = self->score_told;
    asked.play.score = self->score;
    if (!player_ask(self, &asked))
        return false;
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_wheels given = self->answer.step.wheels[i];
        uint32_t replaced = self->answer.step.not_finite >> 2 * i;
        wheels[i].left = accept_wheel(self, i, given.left, replaced & 1);
        wheels[i].right = accept_wheel(self, i, given.right, replaced & 2);
    }
    return true;
}

/* Python saves open files only after it has taken all of a team's objects apart. Wine is slow to
 * end, and a command does not know that it should. */
static double seconds_to_end(const player *self)
{
    if (self->team->kind == PYTHON_TEAM && !has_faulted(&self->incidents))
        return self->hosting.timeout;
    bool under_wine = self->team->module.architecture != LINUX_ELF && ON_LINUX;
    return under_wine || self->team->kind == COMMAND_TEAM ? 0 : 0.1;
}

void player_close(player *self)
{
    if (!self)
        return;
    player_stop(self);
    if (self->process) {
        printed_collect(&self->output, self->process);
        process_stop(self->process, seconds_to_end(self));
    }
    if (self->disconnect)
        self->disconnect(self);
    if (self->hosting.opened && self->opened_list)
        read_opened(self->opened_list, self->hosting.opened);
    if (self->scratch)
        remove_tree(self->scratch);
    free(self->scratch);
    free(self->opened_list);
    free(self->path);
    free(self->channel);
    free(self->output.text);
    free(self);
}
