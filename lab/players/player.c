#include "players/player.h"

#include <stdlib.h>
#include <string.h>

#include "os/system.h"
#include "physics/wheels.h"
#include "players/exports.h"
#include "players/library.h"
#include "players/transport.h"
#include "settings/network_file.h"

static void keep_last_lines(player *self)
{
    printed_last_lines(&self->output, self->incidents.last_lines,
                       sizeof self->incidents.last_lines);
}

static bool player_ask(player *self, const request *asked)
{
    self->cycle = asked->cycle;
    if (has_faulted(&self->incidents))
        return false;
    self->answer.size = REPLY_HEADER_SIZE;
    if (self->exchange(self, asked))
        return true;
    keep_last_lines(self);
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
                               self->team->kind == MODULE_TEAM &&
                                   self->team->architecture != LINUX_ELF && !self->team->built_in}};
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

/* A process has one library of each name, so another team's would be taken for this one's. */
static bool would_share_a_library(const team_spec *team)
{
    bool shares = false;
    for (char **name = team->imports; *name; name++)
        shares |= !is_system_library(*name) && library_is_open(*name);
    return shares;
}

static bool connect_player(player *self, error *problem)
{
    const team_spec *team = self->team;
    if (team->kind == SERVER_TEAM)
        return connect_server(self, problem);
    self->path = team->path ? format_text("%s", team->path) : NULL;
    if (changed_file(team->files) && !move_to_copy(self, problem))
        return false;
    if (team->kind != MODULE_TEAM) {
        if (!make_scratch(self, problem))
            return false;
        self->opened_list = format_text("%s/.simurosot-opened", self->scratch);
        return team->kind == PYTHON_TEAM ? connect_python(self, problem)
                                         : connect_command(self, problem);
    }
    if (self->hosting.in_process && team->architecture != OWN_ARCHITECTURE && !team->built_in)
        return FAIL(problem, "wrong architecture for --in-process: it is a %s module",
                    architecture_name(team->architecture));
    bool is_local = team->built_in ? team->architecture == OWN_ARCHITECTURE
                                   : self->hosting.in_process && !would_share_a_library(team);
    return is_local ? connect_in_process(self, problem) : connect_child(self, problem);
}

static player *new_player(const team_spec *team, const hosting *how)
{
    player *self = allocate(1, sizeof *self);
    self->team = team;
    self->hosting = *how;
    self->output.shown = how->show_output;
    return self;
}

static bool greet_first(player *self, const player_setup *first, error *problem)
{
    const team_spec *team = self->team;
    if (!connect_player(self, problem))
        return FAIL(problem, "%s: %s", team->label, problem->text);
    keep_last_lines(self);
    if (greet(self, first)) {
        self->incidents.last_lines[0] = '\0';
        keep_info(self);
        return true;
    }
    if (team->kind == SERVER_TEAM && !self->hosting.forgiving)
        set_error(problem, "%s %s", team->label, self->incidents.first[INCIDENT_FAULT].cause);
    return false;
}

static bool has_answer(const player *self)
{
    return self->answer.size > (int32_t)REPLY_HEADER_SIZE;
}

static bool send_network(player *self, error *problem)
{
    ss_network file = {0};
    bool sending = self->team->network && load_network_file(self->team->network, &file, problem);
    request asked = {.kind = NETWORK, .network.file_size = (uint32_t)file.size};
    const size_t piece = sizeof asked.network.bytes;
    for (size_t sent = 0; sending && sent < file.size; sent += piece) {
        asked.network.offset = (uint32_t)sent;
        memcpy(asked.network.bytes, (const char *)file.bytes + sent,
               file.size - sent < piece ? file.size - sent : piece);
        sending = player_ask(self, &asked) &&
                  (has_answer(self) ||
                   FAIL(problem, "%s: it takes no network; build it with today's library",
                        self->team->label));
    }
    free((void *)file.bytes);
    return !failed(problem);
}

player *player_open(const team_spec *team, const hosting *how, const player_setup *first,
                    error *problem)
{
    player *self = new_player(team, how);
    if (greet_first(self, first, problem) &&
        team_spec_values(team, &self->info, self->values, problem) && send_network(self, problem) &&
        configure(self, first) && has_answer(self))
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
    player *self = new_player(team, &(hosting){.timeout = how->timeout});
    bool answered = greet_first(self, &(player_setup){0}, problem);
    memcpy(name, self->name, sizeof self->name);
    self->playing = false;
    player_close(self);
    return answered;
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

static void count_illegal(player *self, int robot, double speed)
{
    if (finite_number(speed)) {
        self->incidents.clamped_outputs++;
        return;
    }
    self->incidents.invalid_outputs++;
    report_incident(self, INCIDENT_WHEELS, "gave robot %d a wheel speed of %s, which counts as 0",
                    robot, speed == speed ? "infinity" : "NaN");
}

static void count_replaced(player *self, uint32_t wheels)
{
    for (int wheel = 0; wheel < 2 * SS_TEAM_SIZE; wheel++) {
        if (!(wheels >> wheel & 1))
            continue;
        self->incidents.invalid_outputs++;
        report_incident(
            self, INCIDENT_WHEELS,
            "gave robot %d a wheel speed of NaN or infinity, which the library replaced",
            wheel / 2);
    }
}

static double accept_wheel(player *self, int robot, double speed)
{
    if (fabs(speed) <= SS_WHEEL_MAX)
        return speed;
    count_illegal(self, robot, speed);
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
    if (self->answer.step.not_finite)
        count_replaced(self, self->answer.step.not_finite);
    for (int i = 0; i < SS_TEAM_SIZE; i++) {
        ss_wheels given = self->answer.step.wheels[i];
        wheels[i].left = accept_wheel(self, i, given.left);
        wheels[i].right = accept_wheel(self, i, given.right);
    }
    return true;
}

void player_close(player *self)
{
    if (!self)
        return;
    if (self->channel) {
        player_stop(self);
        self->disconnect(self);
    }
    if (self->hosting.opened && self->opened_list)
        read_opened(self->opened_list, self->hosting.opened);
    if (self->scratch)
        remove_tree(self->scratch);
    free(self->scratch);
    free(self->opened_list);
    free(self->path);
    free(self->output.text);
    free(self);
}
