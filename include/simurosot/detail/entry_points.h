/* What SS_EXPORT_TEAM expands to. Modules that were built with it keep working, but nothing here
 * may be named in a team's source. */
#ifndef SIMUROSOT_DETAIL_ENTRY_POINTS_H
#define SIMUROSOT_DETAIL_ENTRY_POINTS_H

#include "../team.h"

SS_BEGIN_DECLS

struct Environment;

/** The Middle League's Vector3D, which it passes by value. */
typedef struct ss_middle_point {
    double x, y, z;
} ss_middle_point;

/** A team with other defaults. */
typedef struct ss_detail_tuned_team {
    ss_team team;
    ss_parameter parameters[SS_MAX_PARAMETERS];
    char wrong_line[96];
} ss_detail_tuned_team;

SS_API const ss_team *ss_detail_with_options(ss_detail_tuned_team *room, const ss_team *team,
                                             const char *text);

/** The host's floating-point modes and flags, while a module works with the default ones. */
typedef struct ss_detail_host_state {
    uint64_t room[8];
} ss_detail_host_state;

SS_API void ss_detail_enter(ss_detail_host_state *host);
SS_API void ss_detail_leave(const ss_detail_host_state *host);

SS_API void ss_classic_create(struct Environment *environment, const ss_team *team);
SS_API void ss_classic_ensure_created(struct Environment *environment, const ss_team *team);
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
/* The body of an entry point. Whichever of them a host calls first makes the instance. */
#define SS_DETAIL_BODY(calls) \
    { ss_detail_host_state ss_host; ss_detail_enter(&ss_host); calls; ss_detail_leave(&ss_host); }

#define SS_DETAIL_EXPORT_CLASSIC(team) \
    SS_BEGIN_DECLS \
    SS_ENTRY_POINT void Create(struct Environment *e) \
    SS_DETAIL_BODY(ss_classic_create(e, &(team))) \
    SS_ENTRY_POINT void Strategy(struct Environment *e) \
    SS_DETAIL_BODY(ss_classic_ensure_created(e, &(team)); ss_classic_strategy(e)) \
    SS_ENTRY_POINT void Destroy(struct Environment *e) \
    SS_DETAIL_BODY(ss_classic_destroy(e)) \
    SS_END_DECLS

/* The 32-bit host imports Visual C++'s mangled names; elsewhere the plain ones serve. */
#if defined(_WIN32) && !defined(_WIN64)
#define SS_DETAIL_MIDDLE_ENTRY
#ifdef _MSC_VER
#define SS_DETAIL_MANGLE(name, type) __pragma(comment(linker, "/EXPORT:?" name "@@YAX" type "@Z=_" name))
#else
#define SS_DETAIL_MANGLE(name, type) \
    __asm__(".section .drectve\n.ascii \" -export:\\\"?" name "@@YAX" type "@Z\\\"=" name "\"\n.text");
#endif
#else
#define SS_DETAIL_MIDDLE_ENTRY SS_ENTRY_POINT
#define SS_DETAIL_MANGLE(name, type)
#endif

#ifdef __GNUC__
#define SS_DETAIL_KEEP __attribute__((used))
#else
#define SS_DETAIL_KEEP
#endif

#define SS_DETAIL_EXPORT_MIDDLE(team, set_name, blue) \
    SS_BEGIN_DECLS \
    static void *ss_instance; \
    static void *ss_detail_started(void) \
    { if (!ss_instance) ss_middle_start(&ss_instance, &(team), blue, 0); return ss_instance; } \
    SS_DETAIL_KEEP SS_DETAIL_MIDDLE_ENTRY void set_name(char *name) \
    SS_DETAIL_BODY(ss_middle_start(&ss_instance, &(team), blue, name)) \
    SS_DETAIL_KEEP SS_DETAIL_MIDDLE_ENTRY void RunStrategy(struct Environment *e) \
    SS_DETAIL_BODY(ss_middle_run(ss_detail_started(), e)) \
    SS_DETAIL_KEEP SS_DETAIL_MIDDLE_ENTRY void SetFormerRobots(int mode, void *robots) \
    SS_DETAIL_BODY(ss_middle_place_first(ss_detail_started(), mode, robots)) \
    SS_DETAIL_KEEP SS_DETAIL_MIDDLE_ENTRY void SetBall(int mode, void *ball) \
    SS_DETAIL_BODY((void)mode; ss_middle_place_ball(ss_detail_started(), ball)) \
    SS_DETAIL_KEEP SS_DETAIL_MIDDLE_ENTRY void SetLaterRobots(int mode, void *former, ss_middle_point ball, void *robots) \
    SS_DETAIL_BODY(ss_middle_place_second(ss_detail_started(), mode, former, ball, robots)) \
    SS_DETAIL_MANGLE(#set_name, "PAD") \
    SS_DETAIL_MANGLE("RunStrategy", "PAUEnvironment@@") \
    SS_DETAIL_MANGLE("SetFormerRobots", "W4PlayMode@@QAURobot@@") \
    SS_DETAIL_MANGLE("SetBall", "W4PlayMode@@PAUVector3D@@") \
    SS_DETAIL_MANGLE("SetLaterRobots", "W4PlayMode@@QAURobot@@UVector3D@@1") \
    SS_END_DECLS

#define SS_DETAIL_EXPORT_V5(team) \
    SS_BEGIN_DECLS \
    static void *ss_instance; \
    static void *ss_detail_started(void) { ss_v5_team_info(&ss_instance, &(team), 0); return ss_instance; } \
    SS_ENTRY_POINT void GetTeamInfo(void *info) \
    SS_DETAIL_BODY(ss_v5_team_info(&ss_instance, &(team), info)) \
    SS_ENTRY_POINT void OnEvent(int type, void *argument) \
    SS_DETAIL_BODY(ss_v5_event(&ss_instance, &(team), type, argument)) \
    SS_ENTRY_POINT void GetInstruction(void *field) \
    SS_DETAIL_BODY(ss_v5_instruction(ss_detail_started(), field)) \
    SS_ENTRY_POINT void GetPlacement(void *field) \
    SS_DETAIL_BODY(ss_v5_placement(ss_detail_started(), field)) \
    SS_ENTRY_POINT void GetControlInfo(int32_t *command) { if (command) *command = 0; } \
    SS_END_DECLS
/* clang-format on */

#endif
