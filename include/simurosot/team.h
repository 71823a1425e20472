/**
 * @file
 * A team: four functions over a context that it owns.
 *
 * Keep all state in the context, and one module can play both sides. The host
 * calls create once, then step each cycle and place at each restart, then
 * destroy. No pointer passed to these functions outlives the call, except the
 * physics. None of them should block, print or exit.
 */
#ifndef SIMUROSOT_TEAM_H
#define SIMUROSOT_TEAM_H

#include <stdint.h>

#include "draw.h"
#include "network.h"
#include "physics.h"

SS_BEGIN_DECLS

#define SS_TEAM_VERSION 2    /**< Put this in ss_team.version. */
#define SS_MAX_PARAMETERS 64 /**< Parameters past this many are ignored. */

/** The ways in which play restarts. */
typedef enum ss_restart_kind {
    SS_KICK_OFF,
    SS_GOAL_KICK,
    SS_PENALTY,
    SS_FREE_BALL,
    SS_SHOOT_OUT /**< A penalty in which only the kicker and the keeper may move. */
} ss_restart_kind;

/** A restart, as one side sees it. */
typedef struct ss_restart {
    ss_restart_kind kind;
    bool ours;   /**< We take it. For a free ball: it is in our half. */
    ss_vec ball; /**< Where the ball is put. */
} ss_restart;

/** A number that users can set without recompiling, as in `team:name=value`. */
typedef struct ss_parameter {
    const char *name; /**< Lower case, up to 31 bytes. */
    double value;     /**< The default. */
    double low, high;
    /**
     * Such as "cm". "choice" allows whole numbers only, and is not tuned. "retired" keeps a name
     * that you no longer use, so that old options files still open.
     */
    const char *unit;
    const char *help;
} ss_parameter;

/** The parts of a match. */
typedef enum ss_period {
    SS_PERIOD_UNKNOWN = -1,
    SS_FIRST_HALF,
    SS_SECOND_HALF,
    SS_OVERTIME,
    SS_SHOOT_OUT_PERIOD
} ss_period;

/** The score and the clock. A team finds its own goals at index 0, and a game has yellow's there.
 */
typedef struct ss_score {
    int goals[2];
    int shoot_out_goals[2];
    ss_period period;
    int cycles_left; /**< In this period; 0 in a shoot-out, and -1 if it is not known. */
} ss_score;

/** What a team is told once. */
typedef struct ss_setup {
    ss_rules rules;
    const ss_physics *physics;
    uint64_t seed;            /**< For ss_random_start; 0 on a real host. */
    const double *parameters; /**< One value in range for each row of the team's table. */
    ss_network *network;      /**< The team's own, for ss_skills_new; or NULL. */
} ss_setup;

/** What a team is told each cycle. Every number in it is finite. */
typedef struct ss_view {
    /**
     * The world as it will be when this cycle's command acts. The library has already allowed for
     * late reports, late commands and noise, so plan as if the robots obeyed at once.
     */
    ss_world world;
    ss_rules rules;
    const ss_physics *physics;
    int cycle;          /**< Steps since the team was created. */
    ss_restart restart; /**< The latest restart. */
    int restart_age;    /**< 0 in the first cycle after it. */
    ss_canvas *canvas;  /**< For the ss_draw functions. */
    /**
     * No real host tells the score, so there the library works it out from restarts and events.
     * The classic host and the Middle League have no events: period and clock stay unknown.
     */
    ss_score score;
    /** False if the score holds only the goals seen since the team was loaded. */
    bool score_known;
    int delay; /**< Cycles until a command acts, as far as the library has found out. */
} ss_view;

/** A request to place robots. */
typedef struct ss_placement {
    ss_restart restart;
    bool second;                     /**< The other side has placed already... */
    ss_pose opponents[SS_TEAM_SIZE]; /**< ...and stands here. */
} ss_placement;

/** The answer. The referee moves robots that stand where they may not. */
typedef struct ss_formation {
    ss_pose robots[SS_TEAM_SIZE];
    ss_vec ball; /**< Used only at our own goal kick. */
} ss_formation;

/** A team. Only step is required. */
typedef struct ss_team {
    int version;      /**< SS_TEAM_VERSION. */
    const char *name; /**< UTF-8, up to 49 bytes. */
    const ss_parameter *parameters;
    int parameter_count;
    /** Make the context. If it returns NULL, the robots stand still. */
    void *(*create)(const ss_setup *setup);
    /** Choose wheel speeds. They start at 0, and are clamped afterwards. */
    void (*step)(void *context, const ss_view *view, ss_wheels wheels[SS_TEAM_SIZE]);
    /** Change the formation, which starts as the default one. */
    void (*place)(void *context, const ss_placement *placement, ss_formation *formation);
    /** Free the context. Some hosts never call this. */
    void (*destroy)(void *context);
    /** The bytes of its own network file, or NULL. SS_EXPORT_TEAM_WITH_NETWORK sets these two. */
    const void *network;
    size_t network_size;
} ss_team;

/** A formation that is legal under both referees. Robot 0 keeps goal and robot 4 kicks. */
SS_API ss_formation ss_default_formation(const ss_restart *restart);

SS_END_DECLS

#endif
