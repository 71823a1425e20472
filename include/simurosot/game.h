/**
 * @file
 * A refereed game that you step a cycle at a time, and may copy at any moment.
 *
 * Ask what it needs, give it that, and read what happened:
 *
 *     ss_game_settings settings = ss_game_defaults(SS_RULES_V5);
 *     ss_game *game = ss_game_new(&settings);
 *     while (ss_game_need(game) != SS_NEED_NOTHING) {
 *         if (ss_game_need(game) == SS_NEED_PLACEMENT)
 *             ss_game_place(game, NULL);
 *         else
 *             ss_game_step(game, wheels);
 *     }
 *     ss_game_free(game);
 *
 * The game's frame is yellow's: yellow defends the left, and has robots 0-4.
 * A side keeps its colour and its end in that frame all through the match.
 *
 * Only ss_game_new allocates. Games share nothing, so each thread may step its
 * own. A pointer that a game gives out is good until the game next changes.
 */
#ifndef SIMUROSOT_GAME_H
#define SIMUROSOT_GAME_H

#include "team.h"

SS_BEGIN_DECLS

#define SS_GAME_VERSION 2 /**< Of ss_game_settings. */
#define SS_MAX_DELAY 8    /**< The most cycles by which commands can act late. */
#define SS_NO_ROBOT (-1)  /**< In an event that concerns no robot. */

/** The two sides, as indices. Blue kicks off. */
typedef enum ss_colour {
    SS_YELLOW,
    SS_BLUE
} ss_colour;

/** Why something happened. */
typedef enum ss_reason {
    SS_PLAY_ON,           /**< No reason is needed. */
    SS_GOAL,              /**< The ball went in. */
    SS_KEEPER_CHARGE,     /**< An attacker touched the keeper in its goal area. */
    SS_DEFENDER_CROWDING, /**< Too many defenders were in an area. */
    SS_ATTACKER_CROWDING, /**< Too many attackers were in an area. */
    SS_WALL_PUSHING,      /**< Two team-mates pushed the ball along a wall. */
    SS_WALL_DEADLOCK,     /**< Both sides held the ball at a wall. */
    SS_STALEMATE,         /**< The ball hardly moved for too long. */
    SS_OWN_GOAL,          /**< A defender turned in a ball that was not going in. */
    SS_ILLEGAL_PLACE,     /**< A robot or the ball was put where it may not be. */
    SS_BYSTANDER_MOVED,   /**< In a shoot-out, a robot moved that was neither kicker nor keeper. */
    SS_KICK_OVER,         /**< A shoot-out kick ran out of time, or the ball left the goal area. */
    SS_PERIOD_START,      /**< A period began. */
    SS_BY_ORDER           /**< ss_game_restart was called. */
} ss_reason;

/** What can happen. Each says what an event's `side` and `robot` are. */
typedef enum ss_event_kind {
    SS_EVENT_PERIOD,      /**< A period began; the side kicks off. */
    SS_EVENT_RESTART,     /**< Both sides are placed; the side takes the restart. */
    SS_EVENT_TOUCH,       /**< The robot played the ball. A long push is one touch. */
    SS_EVENT_GOAL,        /**< The side scored. The robot touched the ball last. */
    SS_EVENT_FOUL,        /**< The side's robot fouled. */
    SS_EVENT_STOPPAGE,    /**< Play stopped in the side's half, by nobody's fault. */
    SS_EVENT_MOVED,       /**< The referee moved the side's robot, or its ball. */
    SS_EVENT_KICK_SCORED, /**< The side's shoot-out kick counts. The robot decided that. */
    SS_EVENT_KICK_MISSED, /**< The side's shoot-out kick is lost. The robot decided that. */
    SS_EVENT_END          /**< The game is over. */
} ss_event_kind;

/** Something that happened. Later releases may add fields at its end. */
typedef struct ss_event {
    ss_event_kind kind;
    ss_reason reason;
    int cycle;
    ss_colour side;
    int robot;               /**< 0 to 9, or SS_NO_ROBOT. */
    ss_vec position;         /**< Of the robot that fouled or was moved, and otherwise the ball. */
    ss_restart_kind restart; /**< The one that follows a ruling, and otherwise the latest. */
} ss_event;

/** How to play. Start from ss_game_defaults. */
typedef struct ss_game_settings {
    int version; /**< SS_GAME_VERSION. */
    ss_rules rules;
    uint64_t seed;
    int half_cycles;   /**< 0 for the usual length. */
    int delay;         /**< Cycles until a command acts, up to SS_MAX_DELAY. */
    bool noise;        /**< Noisy reports, some late commands, and a spread of the constants. */
    bool allow_draw;   /**< No overtime and no shoot-out. */
    bool ends_changed; /**< Start as a second half does. The real field is not quite symmetric. */
    bool no_view[2];   /**< By colour: save the time of building a view that nobody reads. */
    unsigned waived;   /**< A bit, 1 << reason, for each ruling that the referee should not make. */
    const ss_physics *physics; /**< NULL for the host's own. It is copied. */
    int overtime_cycles;       /**< 0 for three fifths of a half. */
} ss_game_settings;

/** What a game waits for. */
typedef enum ss_need {
    SS_NEED_WHEELS,    /**< ss_game_step, with both sides' commands. */
    SS_NEED_STEP,      /**< ss_game_step; but the referee has whistled, so it ignores commands. */
    SS_NEED_PLACEMENT, /**< ss_game_place, for the side that ss_game_placing names. */
    SS_NEED_NOTHING    /**< The game is over. */
} ss_need;

/** A game. */
typedef struct ss_game ss_game;

/** A whole match as the real host plays it, with seed 1. */
static inline ss_game_settings ss_game_defaults(ss_rules rules)
{
    ss_game_settings settings = {SS_GAME_VERSION, rules,          1, 0, 0, false, false,
                                 false,           {false, false}, 0, 0, 0};
    settings.delay = rules == SS_RULES_V5 ? 1 : 0;
    return settings;
}

/** A game that waits for its first kick-off. NULL if memory runs out. */
SS_API ss_game *ss_game_new(const ss_game_settings *settings);

/** Free a game, or do nothing with NULL. */
SS_API void ss_game_free(ss_game *game);

/** Make `to` the same game as `from`. Given the same inputs, both stay the same to the bit. */
SS_API void ss_game_copy(ss_game *to, const ss_game *from);

/** Begin again, before the first kick-off. Numbers that are out of range are clamped. */
SS_API void ss_game_start(ss_game *game, const ss_game_settings *settings);

/**
 * Begin again, in the middle of play. Robots that are off the field stay out of the game.
 *
 * @param restart  What the sides are told was the latest restart, as yellow sees it.
 */
SS_API void ss_game_start_from(ss_game *game, const ss_game_settings *settings,
                               const ss_world *world, const ss_restart *restart);

/**
 * Stop play and order a restart, as yellow sees it. The ball goes on the nominal spot;
 * of restart->ball only the sign of y counts, for a free ball. SS_SHOOT_OUT begins a shoot-out.
 */
SS_API void ss_game_restart(ss_game *game, const ss_restart *restart);

/** What to call next. A call that the game does not wait for does nothing. */
SS_API ss_need ss_game_need(const ss_game *game);

/** Play one cycle. `wheels` has yellow's five and then blue's; NULL brakes all. NaN counts as 0. */
SS_API void ss_game_step(ss_game *game, const ss_wheels wheels[SS_ROBOTS]);

/** The side that must place now. */
SS_API ss_colour ss_game_placing(const ss_game *game);

/** What that side is asked, in its own frame. */
SS_API const ss_placement *ss_game_placement(const ss_game *game);

/** Place that side, in its own frame. NULL gives the default formation. */
SS_API void ss_game_place(ss_game *game, const ss_formation *formation);

/** Where everything really is. No team sees this. */
SS_API const ss_world *ss_game_world(const ss_game *game);

/**
 * What one side is shown, in its own frame, while the game needs wheels. It is built from the
 * host's reports, exactly as for a module. NULL for a side with `no_view`.
 */
SS_API const ss_view *ss_game_view(const ss_game *game, ss_colour side);

/** The score by colour, the period and the clock. */
SS_API const ss_score *ss_game_score(const ss_game *game);

/** The cycles played so far. */
SS_API int ss_game_cycle(const ss_game *game);

/** The events of the latest call that changed the game, from index 0. NULL past the last. */
SS_API const ss_event *ss_game_event(const ss_game *game, int index);

SS_END_DECLS

#endif
