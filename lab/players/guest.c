#include "players/guest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sensing/sensing.h"

/* clang-format off */
#define MIDDLE_ENTRIES(name, gcc_length) { \
    {{name, "?" name "@@YAXPAD@Z", "?" name "@@YAXPEAD@Z", "_Z" gcc_length name "Pc"}, false}, \
    {{"RunStrategy", "?RunStrategy@@YAXPAUEnvironment@@@Z", \
      "?RunStrategy@@YAXPEAUEnvironment@@@Z", "_Z11RunStrategyP11Environment"}, false}, \
    {{"SetFormerRobots", "?SetFormerRobots@@YAXW4PlayMode@@QAURobot@@@Z", \
      "?SetFormerRobots@@YAXW4PlayMode@@QEAURobot@@@Z", "_Z15SetFormerRobots8PlayModeP5Robot"}, false}, \
    {{"SetBall", "?SetBall@@YAXW4PlayMode@@PAUVector3D@@@Z", \
      "?SetBall@@YAXW4PlayMode@@PEAUVector3D@@@Z", "_Z7SetBall8PlayModeP8Vector3D"}, false}, \
    {{"SetLaterRobots", "?SetLaterRobots@@YAXW4PlayMode@@QAURobot@@UVector3D@@1@Z", \
      "?SetLaterRobots@@YAXW4PlayMode@@QEAURobot@@UVector3D@@1@Z", \
      "_Z14SetLaterRobots8PlayModeP5Robot8Vector3DS1_"}, false}}

const entry_names generation_entries[GENERATIONS][MAX_ENTRY_POINTS] = {
    [CLASSIC] = {{{"Create"}, false}, {{"Strategy"}, false}, {{"Destroy"}, false}},
    [MIDDLE_BLUE] = MIDDLE_ENTRIES("SetBlueTeamName", "15"),
    [MIDDLE_YELLOW] = MIDDLE_ENTRIES("SetYellowTeamName", "17"),
    [NATIVE_V5] = {{{"GetTeamInfo"}, false}, {{"OnEvent"}, false}, {{"GetInstruction"}, false},
                   {{"GetPlacement"}, false}, {{"GetControlInfo"}, true}},
};
/* clang-format on */

const char *const generation_names[GENERATIONS] = {"classic", "middle-blue", "middle-yellow", "v5"};

/* The guest whose first entry point is running, and so may be offered a link. */
static _Thread_local guest *starting;

#ifdef _WIN32
#define FOR_MODULES __declspec(dllexport)
#else
#define FOR_MODULES __attribute__((visibility("default")))
#endif

FOR_MODULES host_link *simurosot_host_link(void)
{
    return starting ? &starting->told : NULL;
}

FOR_MODULES bool simurosot_attach(module_link *link)
{
    bool accepted = starting && link->version == LINK_VERSION;
    if (accepted)
        starting->module.link = link;
    return accepted;
}

/* Counts what it finds. */
static int bind_generation(guest *self, symbol_finder *find, void *library, const char **missing)
{
    int found = 0;
    *missing = NULL;
    for (int i = 0; i < MAX_ENTRY_POINTS; i++) {
        const entry_names *names = &generation_entries[self->module.generation][i];
        self->module.entries[i] = NULL;
        for (int k = 0;
             k < COUNT_OF(names->spellings) && names->spellings[k] && !self->module.entries[i]; k++)
            self->module.entries[i] = find(library, names->spellings[k]);
        found += self->module.entries[i] != NULL;
        if (!self->module.entries[i] && !names->optional && !*missing)
            *missing = names->spellings[0];
    }
    return found;
}

const char *guest_bind(guest *self, symbol_finder *find, void *library)
{
    const char *nearest_missing = NULL;
    generation nearest = CLASSIC;
    int most = 0;
    /* Newest first, as Simuro5v5 prefers its own exports to the classic ones. */
    for (int candidate = GENERATIONS - 1; candidate >= 0; candidate--) {
        const char *missing;
        self->module.generation = (generation)candidate;
        int found = bind_generation(self, find, library, &missing);
        if (!missing)
            return NULL;
        if (found >= most) {
            most = found;
            nearest = self->module.generation;
            nearest_missing = missing;
        }
    }
    self->module.generation = nearest;
    return nearest_missing;
}

#define COPY_TEXT(to, from) snprintf(to, sizeof(to), "%s", (from) ? (from) : "")

static void describe_team(const ss_team *team, team_info *info)
{
    memset(info->name, 0, sizeof info->name);
    snprintf(info->name, sizeof info->name - 1, "%s", team->name ? team->name : "");
    memcpy(info->name_encoding, "UTF-8", sizeof "UTF-8");
    for (int i = 0; i < team->parameter_count && i < SS_MAX_PARAMETERS; i++) {
        const ss_parameter *from = &team->parameters[i];
        parameter_info *to = &info->parameters[info->parameter_count++];
        *to = (parameter_info){.value = from->value, .low = from->low, .high = from->high};
        COPY_TEXT(to->name, from->name);
        COPY_TEXT(to->unit, from->unit);
        COPY_TEXT(to->help, from->help);
    }
}

/* V5DLLAdapter never asks a classic module to place. It answers this, whatever the restart. */
static const ss_formation adapters_formation = {{{{-102.5, 0}, SS_PI},
                                                 {{-81, 48}, SS_PI},
                                                 {{-81, -48}, SS_PI},
                                                 {{-30, 48}, SS_PI},
                                                 {{-30, -48}, SS_PI}}};

/* A team's Linux build stands for its native DLL. So every number passes through Simuro5v5's
 * floats, and both play the same match. */
static void serve_as_native(guest *self, request asked, reply *answer)
{
    v5_field field = {0};
    ss_v5_write_poses(&field, asked.play.seen.ball, asked.play.seen.robots, SS_ROBOTS);
    asked.play.seen = ss_v5_read_field(&field);
    asked.play.seen.ball = ss_sane_pose((ss_pose){asked.play.seen.ball}, 0).position;
    for (int i = 0; i < SS_ROBOTS; i++)
        if (ss_on_field(asked.play.seen.robots[i].position))
            asked.play.seen.robots[i] = ss_sane_pose(asked.play.seen.robots[i], i);
    classic_serve(&self->module, &self->environment, &asked, answer);
    if (asked.kind == PLACE) {
        ss_v5_write_poses(&field, answer->formation.ball, answer->formation.robots, SS_TEAM_SIZE);
        answer->formation = ss_v5_read_formation(&field);
        return;
    }
    ss_v5_write_wheels(&field, answer->step.wheels);
    for (int i = 0; i < SS_TEAM_SIZE; i++)
        answer->step.wheels[i] = (ss_wheels){field.robots[i].left, field.robots[i].right};
}

static void serve_generation(guest *self, const request *asked, reply *answer)
{
    bool is_play = asked->kind == PLACE || asked->kind == STEP;
    if (self->adapted && asked->kind == PLACE)
        answer->formation = adapters_formation;
    else if (self->module.generation == CLASSIC && self->module.rules == SS_RULES_V5 && is_play &&
             !self->adapted)
        serve_as_native(self, *asked, answer);
    else if (self->module.generation == CLASSIC)
        classic_serve(&self->module, &self->environment, asked, answer);
    else if (self->module.generation == NATIVE_V5)
        v5_serve(&self->module, &self->field, asked, answer);
    else
        middle_serve(&self->module, &self->environment, asked, answer);
}

static size_t start(guest *self, const request *asked, reply *answer)
{
    self->module.side = (colour)asked->start.side;
    self->module.rules = (ss_rules)asked->start.rules;
    self->draw = asked->start.draw;
    self->module.link = NULL;
    self->told = (host_link){asked->start.side, self->network};
    memset(&answer->info, 0, offsetof(team_info, parameters));
    starting = self;
    serve_generation(self, asked, answer);
    starting = NULL;
    self->adapted = self->module.generation == CLASSIC && self->module.rules == SS_RULES_V5 &&
                    (asked->start.for_windows || !self->module.link);
    if (self->module.link) {
        self->module.link->rules = (int32_t)self->module.rules;
        self->module.link->canvas = self->draw ? &self->canvas : NULL;
        describe_team(self->module.link->team, &answer->info);
    }
    return offsetof(team_info, parameters) +
           (size_t)answer->info.parameter_count * sizeof(parameter_info);
}

static size_t step(guest *self, const request *asked, reply *answer)
{
    module_link *link = self->module.link;
    if (link) {
        link->score_told = asked->play.score_told && !self->adapted;
        link->score = asked->play.score;
    }
    self->canvas.count = 0;
    serve_generation(self, asked, answer);
    answer->step.not_finite = link ? link->not_finite : 0;
    size_t drawn = offsetof(ss_canvas, marks) + (size_t)self->canvas.count * sizeof(mark);
    memcpy(&answer->step.canvas, &self->canvas, drawn);
    return offsetof(reply, step.canvas) - REPLY_HEADER_SIZE + drawn;
}

static bool take_network_piece(guest *self, const request *asked)
{
    size_t size = asked->network.file_size;
    size_t left = size - asked->network.offset;
    if (self->told.create_team && !self->network.bytes)
        self->told.network = self->network = (ss_network){malloc(size), size};
    if (self->network.bytes)
        memcpy((char *)self->network.bytes + asked->network.offset, asked->network.bytes,
               left < sizeof asked->network.bytes ? left : sizeof asked->network.bytes);
    return self->network.bytes != NULL;
}

/* Only a team that has been created has looked at its network. Gives the size of the refusal. */
static size_t judge_network(guest *self, reply *answer)
{
    const ss_network *network = &self->told.network;
    if (!network->bytes || !self->told.create_team)
        return 0;
    self->told.create_team(self->module.link);
    bool is_given = self->network.bytes != NULL;
    if (network->fault[0])
        snprintf(answer->cause, sizeof answer->cause, "%s: %.*s",
                 is_given ? "the network" : "the network that is built into it",
                 (int)sizeof network->fault, network->fault);
    else if (is_given && !network->read)
        snprintf(answer->cause, sizeof answer->cause,
                 "it does not use the planner, so a network would have no effect");
    else
        return 0;
    return strlen(answer->cause) + 1;
}

void guest_serve(guest *self, const request *asked, reply *answer)
{
    size_t size = 0;
    answer->status = ANSWERED;
    if (asked->kind == START) {
        size = start(self, asked, answer);
    } else if (asked->kind == STEP) {
        size = step(self, asked, answer);
    } else if (asked->kind == NETWORK) {
        size = take_network_piece(self, asked);
    } else {
        if (asked->kind == PLACE) {
            ss_restart restart = restart_in(asked);
            answer->formation = ss_default_formation(&restart);
            size = sizeof answer->formation;
        } else if (asked->kind == CONFIGURE && self->module.link) {
            self->module.link->seed = asked->configure.seed;
            memcpy(self->module.link->values, asked->configure.values,
                   sizeof self->module.link->values);
        } else if (asked->kind == PERIOD && self->module.link && !self->adapted) {
            self->module.link->shoot_out = asked->period == SS_SHOOT_OUT_PERIOD;
            self->module.link->on_period(self->module.link, asked->period);
        } else if (asked->kind == SIDE_EVENT && self->module.link && !self->adapted) {
            self->module.link->shoot_out = asked->side_event == PENALTY_CONTEST;
        }
        serve_generation(self, asked, answer);
        if (asked->kind == CONFIGURE)
            size = judge_network(self, answer);
        if (asked->kind == STOP && self->module.link && self->module.generation != CLASSIC)
            self->module.link->release(self->module.link);
    }
    answer->size = (int32_t)(REPLY_HEADER_SIZE + size);
}
