/**
 * @file
 * Turning a team into a module that a host can load.
 *
 * Write SS_EXPORT_TEAM(my_team) once, with no semicolon, and link the static
 * library. What the module exports depends on how that file is compiled:
 *
 * | Define | Host | Entry points |
 * |---|---|---|
 * | nothing | classic | Create, Strategy, Destroy |
 * | SS_HOST_MIDDLE_BLUE | Middle League | RunStrategy, SetBlueTeamName and three to place |
 * | SS_HOST_MIDDLE_YELLOW | Middle League | the same, with SetYellowTeamName |
 * | SS_HOST_V5 | Simuro5v5 | GetTeamInfo, OnEvent, GetInstruction and two more |
 *
 * The functions below are what the macro expands to. Do not call them yourself.
 */
#ifndef SIMUROSOT_MODULE_H
#define SIMUROSOT_MODULE_H

#include "team.h"

SS_BEGIN_DECLS

struct Environment;

/** The Middle League's Vector3D, which it passes by value. */
typedef struct ss_middle_point {
    double x, y, z;
} ss_middle_point;

SS_API void ss_classic_create(struct Environment *environment, const ss_team *team);
SS_API void ss_classic_strategy(struct Environment *environment);
SS_API void ss_classic_destroy(struct Environment *environment);

/* These hosts have no user pointer, so the module keeps one instance for them. */
SS_API void ss_middle_start(void **instance, const ss_team *team, bool blue, char *name);
SS_API void ss_middle_run(void *instance, struct Environment *environment);
SS_API void ss_middle_place_first(void *instance, int mode, void *robots);
SS_API void ss_middle_place_ball(void *instance, void *ball);
SS_API void ss_middle_place_second(void *instance, int mode, const void *opponents,
                                   ss_middle_point ball, void *robots);

SS_API void ss_v5_team_info(void **instance, const ss_team *team, void *info);
SS_API void ss_v5_event(void **instance, const ss_team *team, int type, const void *argument);
SS_API void ss_v5_instruction(void *instance, void *field);
SS_API void ss_v5_placement(void *instance, void *field);

SS_END_DECLS

/* clang-format off */
#define SS_EXPORT_CLASSIC(team) \
    SS_BEGIN_DECLS \
    SS_ENTRY_POINT void Create(struct Environment *e) { ss_classic_create(e, &(team)); } \
    SS_ENTRY_POINT void Strategy(struct Environment *e) { ss_classic_strategy(e); } \
    SS_ENTRY_POINT void Destroy(struct Environment *e) { ss_classic_destroy(e); } \
    SS_END_DECLS

/* The 32-bit host imports Visual C++'s mangled names; elsewhere the plain ones serve. */
#if defined(_WIN32) && !defined(_WIN64)
#define SS_MIDDLE_ENTRY
#ifdef _MSC_VER
#define SS_MANGLE(name, type) __pragma(comment(linker, "/EXPORT:?" name "@@YAX" type "@Z=_" name))
#else
#define SS_MANGLE(name, type) \
    __asm__(".section .drectve\n.ascii \" -export:\\\"?" name "@@YAX" type "@Z\\\"=" name "\"\n.text");
#endif
#else
#define SS_MIDDLE_ENTRY SS_ENTRY_POINT
#define SS_MANGLE(name, type)
#endif

#ifdef __GNUC__
#define SS_KEEP __attribute__((used))
#else
#define SS_KEEP
#endif

#define SS_EXPORT_MIDDLE(team, set_name, blue) \
    SS_BEGIN_DECLS \
    static void *ss_instance; \
    SS_KEEP SS_MIDDLE_ENTRY void set_name(char *name) \
    { ss_middle_start(&ss_instance, &(team), blue, name); } \
    SS_KEEP SS_MIDDLE_ENTRY void RunStrategy(struct Environment *e) \
    { ss_middle_run(ss_instance, e); } \
    SS_KEEP SS_MIDDLE_ENTRY void SetFormerRobots(int mode, void *robots) \
    { ss_middle_place_first(ss_instance, mode, robots); } \
    SS_KEEP SS_MIDDLE_ENTRY void SetBall(int mode, void *ball) \
    { (void)mode; ss_middle_place_ball(ss_instance, ball); } \
    SS_KEEP SS_MIDDLE_ENTRY void SetLaterRobots(int mode, void *former, ss_middle_point ball, void *robots) \
    { ss_middle_place_second(ss_instance, mode, former, ball, robots); } \
    SS_MANGLE(#set_name, "PAD") \
    SS_MANGLE("RunStrategy", "PAUEnvironment@@") \
    SS_MANGLE("SetFormerRobots", "W4PlayMode@@QAURobot@@") \
    SS_MANGLE("SetBall", "W4PlayMode@@PAUVector3D@@") \
    SS_MANGLE("SetLaterRobots", "W4PlayMode@@QAURobot@@UVector3D@@1") \
    SS_END_DECLS

#define SS_EXPORT_V5(team) \
    SS_BEGIN_DECLS \
    static void *ss_instance; \
    SS_ENTRY_POINT void GetTeamInfo(void *info) { ss_v5_team_info(&ss_instance, &(team), info); } \
    SS_ENTRY_POINT void OnEvent(int type, void *argument) \
    { ss_v5_event(&ss_instance, &(team), type, argument); } \
    SS_ENTRY_POINT void GetInstruction(void *field) { ss_v5_instruction(ss_instance, field); } \
    SS_ENTRY_POINT void GetPlacement(void *field) { ss_v5_placement(ss_instance, field); } \
    SS_ENTRY_POINT void GetControlInfo(int32_t *command) { if (command) *command = 0; } \
    SS_END_DECLS
/* clang-format on */

#if defined(SS_HOST_MIDDLE_BLUE)
#define SS_EXPORT_TEAM(team) SS_EXPORT_MIDDLE(team, SetBlueTeamName, true)
#elif defined(SS_HOST_MIDDLE_YELLOW)
#define SS_EXPORT_TEAM(team) SS_EXPORT_MIDDLE(team, SetYellowTeamName, false)
#elif defined(SS_HOST_V5)
#define SS_EXPORT_TEAM(team) SS_EXPORT_V5(team)
#else
#define SS_EXPORT_TEAM(team) SS_EXPORT_CLASSIC(team)
#endif

#endif
