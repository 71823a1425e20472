/**
 * @file
 * A player's side of the RoboCup 2D soccer server, protocol versions 3 to 19.
 *
 * Build with `pkg-config --cflags --libs simurosot-rcss`.
 *
 * Units are the server's: metres, degrees and cycles. Positions and headings
 * are in the team's frame, like those of the move command: the origin is the
 * centre spot, the own goal is at x = -52.5, and +y and positive angles are to
 * the right of a player who faces the other goal. A real that the server did
 * not send is NAN.
 *
 * The library owns every struct that it hands out by pointer, and may add
 * fields at its end and values to an enum. It never prints or exits. Each client
 * or parser belongs to one thread at a time; different ones share nothing.
 */
#ifndef SIMUROSOT_RCSS_H
#define SIMUROSOT_RCSS_H

#include <stdbool.h>
#include <stddef.h>

#include "api.h"
#include "geometry.h"

SS_BEGIN_DECLS

/** The port on which a server takes players, unless it was told otherwise. */
#define RCSS_PORT 6000

/* ---- Messages ---- */

/** An end of the pitch, as a monitor shows it. The first team to join is on the left. */
typedef enum rcss_side {
    RCSS_NO_SIDE,
    RCSS_LEFT,
    RCSS_RIGHT
} rcss_side;

/** The state of play. The side that goes with it is named in each comment. */
typedef enum rcss_mode {
    RCSS_NO_MODE, /**< A card, half time, or a word that this library does not know. */
    RCSS_BEFORE_KICK_OFF,
    RCSS_PLAY_ON,
    RCSS_KICK_OFF, /**< The side takes this kick, and the next five. */
    RCSS_KICK_IN,
    RCSS_FREE_KICK,
    RCSS_INDIRECT_FREE_KICK,
    RCSS_CORNER_KICK,
    RCSS_GOAL_KICK,
    RCSS_GOALIE_CATCH, /**< The side's goalie holds the ball. Its free kick follows. */
    RCSS_AFTER_GOAL,   /**< The side scored. */
    RCSS_OFFENCE,      /**< The side offended: offside, a foul, a back pass, a fault. */
    RCSS_SHOOT_OUT,    /**< The side has the penalty. The referee's word gives the stage. */
    RCSS_TIME_OVER,
    RCSS_PAUSED /**< By a person, a coach, or the end of a half. The referee's word says which. */
} rcss_mode;

typedef enum rcss_view_width {
    RCSS_NARROW,
    RCSS_NORMAL,
    RCSS_WIDE
} rcss_view_width;

typedef enum rcss_object_kind {
    RCSS_FLAG,
    RCSS_GOAL,
    RCSS_LINE,
    RCSS_BALL,
    RCSS_PLAYER
} rcss_object_kind;

/** One thing in sight. Directions are relative to the face. */
typedef struct rcss_object {
    rcss_object_kind kind;
    const char *name; /**< In the short form at every version: "f p r t", "g l", "b", "p". */
    bool behind;      /**< Felt nearby, outside the view cone. The name is then one letter. */
    double distance, direction;
    double distance_change, direction_change; /**< In one cycle. */

    /* Players only. */
    const char *team; /**< "" if too far to tell. */
    int number;       /**< 0 if too far to tell. */
    bool goalie, tackling, kicked;
    double body_direction, head_direction, pointing_direction;
} rcss_object;

typedef struct rcss_see {
    int count;
    const rcss_object *const *objects;
    const rcss_object *ball; /**< NULL if it is out of sight. */
} rcss_see;

typedef enum rcss_speaker {
    RCSS_REFEREE,
    RCSS_SELF,
    RCSS_TEAM_MATE,
    RCSS_OPPONENT,
    RCSS_SOME_PLAYER, /**< Before version 8 the team is not told. */
    RCSS_COACH
} rcss_speaker;

typedef struct rcss_hear {
    rcss_speaker speaker;
    const char *text; /**< Without its quotes. */
    double direction; /**< Of another player, relative to the body. */
    int number;       /**< Of a team-mate, else 0. */
    rcss_mode mode;   /**< What the referee's word means. */
    rcss_side side;   /**< The side that the referee's word names, or the coach's. */
} rcss_hear;

/** A sense_body message. A whole number that the version lacks is 0. */
typedef struct rcss_body {
    rcss_view_width view_width;
    bool low_quality;
    double stamina, effort, capacity;
    double speed, speed_direction; /**< The direction is relative to the face. */
    double head_angle;             /**< Of the face, relative to the body. */
    /** How many commands of each kind the server has carried out. */
    int kicks, dashes, turns, says, neck_turns, catches, moves, view_changes, tackles;
    int tackle_cycles, foul_cycles; /**< Until the player can act again. */
    bool hit_ball, hit_player, hit_post;
    bool yellow_card, red_card;
} rcss_body;

typedef struct rcss_setting {
    const char *name; /**< As version 8 and later spell it, also at version 7. */
    const char *text;
    double value; /**< NAN if the text is not a number. */
} rcss_setting;

/** A server_param, player_param or player_type message. A type's number is its "id". */
typedef struct rcss_settings {
    int count;
    const rcss_setting *const *settings;
} rcss_settings;

typedef struct rcss_full_player {
    rcss_side side;
    int number;
    int type; /**< -1 if not told. */
    bool goalie;
    ss_vec position, velocity;
    double body_direction, head_angle;
    double stamina, effort, recovery, capacity;
} rcss_full_player;

/** The truth, which a server sends only on request. Always in the left team's frame. */
typedef struct rcss_fullstate {
    const char *mode_name;
    rcss_mode mode;
    rcss_side mode_side;
    ss_vec ball_position, ball_velocity;
    int count;
    const rcss_full_player *const *players;
} rcss_fullstate;

/** The answer to init or reconnect. */
typedef struct rcss_welcome {
    rcss_side side;
    int number; /**< 0 after reconnect. */
    const char *mode_name;
    rcss_mode mode;
    rcss_side mode_side;
} rcss_welcome;

typedef struct rcss_score {
    int ours, theirs;
} rcss_score;

typedef struct rcss_type_change {
    int number;
    int type; /**< -1 for an opponent. */
} rcss_type_change;

/** An error, a warning or an ok. */
typedef struct rcss_notice {
    const char *words;       /**< The server's: "no_more_team". */
    const char *explanation; /**< In plain words; the server's again if they are unknown. */
} rcss_notice;

typedef enum rcss_message_kind {
    RCSS_MSG_UNKNOWN,
    RCSS_MSG_INIT,
    RCSS_MSG_RECONNECT,
    RCSS_MSG_SEE,
    RCSS_MSG_HEAR,
    RCSS_MSG_SENSE_BODY,
    RCSS_MSG_SERVER_PARAM,
    RCSS_MSG_PLAYER_PARAM,
    RCSS_MSG_PLAYER_TYPE,
    RCSS_MSG_CHANGE_PLAYER_TYPE,
    RCSS_MSG_FULLSTATE,
    RCSS_MSG_SCORE,
    RCSS_MSG_THINK,
    RCSS_MSG_OK,
    RCSS_MSG_WARNING,
    RCSS_MSG_ERROR
} rcss_message_kind;

/** One message. Of the pointers after `text`, only the one for its kind is not NULL. */
typedef struct rcss_message {
    rcss_message_kind kind;
    int time;         /**< The cycle, or -1 if the message names none. */
    const char *text; /**< As it came. */
    const rcss_welcome *welcome;
    const rcss_see *see;
    const rcss_hear *hear;
    const rcss_body *body;
    const rcss_settings *settings;
    const rcss_type_change *type_change;
    const rcss_fullstate *fullstate;
    const rcss_score *score;
    const rcss_notice *notice;
} rcss_message;

/** Reads messages without a connection, as from a log. */
typedef struct rcss_parser rcss_parser;

/** @return NULL if memory ran out. */
SS_API rcss_parser *rcss_parser_new(void);

/** NULL is allowed. */
SS_API void rcss_parser_free(rcss_parser *parser);

/**
 * Parse one message of any version. Unknown fields and objects are skipped.
 *
 * @param length Up to 8192 bytes. The text need not end in NUL.
 * @return The message, valid until the parser's next call; or NULL.
 */
SS_API const rcss_message *rcss_parse(rcss_parser *parser, const char *text, size_t length);

/** Why rcss_parse() last gave NULL, in plain words. */
SS_API const char *rcss_parser_error(const rcss_parser *parser);

/* ---- Where things are ---- */

typedef struct rcss_pose {
    ss_vec position;
    double face; /**< The direction of the body plus the head angle. */
} rcss_pose;

/**
 * Find the pose that best fits the flags and lines in sight.
 *
 * @param side Whose frame the answer is in.
 * @return false without two named flags, or one and a line, with distances.
 *         *out is then unchanged.
 */
SS_API bool rcss_locate(const rcss_see *see, rcss_side side, rcss_pose *out);

/** Where a seen ball or player is. NAN if it was seen without a distance. */
SS_API ss_vec rcss_position_of(const rcss_object *object, rcss_pose viewer);

/** How a seen ball or player moves, in a cycle. NAN if it was seen without its changes. */
SS_API ss_vec rcss_velocity_of(const rcss_object *object, rcss_pose viewer, ss_vec viewer_velocity);

/** The angle within -180..180 by which to turn from a heading to face a target. */
SS_API double rcss_angle_to(ss_vec from, double heading, ss_vec target);

/** What a player knows. Between sights, positions are carried forward by the server's physics. */
typedef struct rcss_state {
    const char *team;
    rcss_side side;
    int number;
    int time; /**< The server's clock, which stands still at a stoppage. */
    const char *mode_name;
    rcss_mode mode;
    rcss_side mode_side;
    int our_goals, their_goals; /**< After a late join, right once rcss_ask_score() is answered. */

    const rcss_body *body; /**< The latest. Never NULL. */
    const rcss_see *see;   /**< The latest. Never NULL. */
    int see_age; /**< In cycles. An age is 0 for this cycle, and 1000 at most or if never. */

    ss_vec position, velocity;
    double body_direction, face_direction;
    int position_age;

    ss_vec ball_position, ball_velocity;
    double ball_distance;
    double ball_direction; /**< Relative to the body, as turn, kick and catch want it. */
    bool ball_kickable;
    int ball_age;

    int server_errors; /**< How many error messages have come. rcss_error() has the last. */
} rcss_state;

/* ---- The session ---- */

typedef enum rcss_status {
    RCSS_OK,
    RCSS_TIMEOUT,       /**< Nothing came in time. */
    RCSS_INTERRUPTED,   /**< A signal ended the wait. */
    RCSS_NO_SERVER,     /**< The host is unknown or out of reach, or nothing listens there. */
    RCSS_REFUSED,       /**< The server would not take the player. */
    RCSS_BAD_MESSAGE,   /**< A datagram could not be parsed. The session goes on. */
    RCSS_BAD_CALL,      /**< A bad argument, or a call out of order. Nothing was sent. */
    RCSS_ALREADY_ACTED, /**< The server would drop this second command. Nothing was sent. */
} rcss_status;

/** One player's connection. */
typedef struct rcss_client rcss_client;

/**
 * Make a client. Nothing is looked up or sent until rcss_init() or rcss_reconnect().
 *
 * @param host A name or IPv4 address; NULL for localhost.
 * @return NULL if memory ran out.
 */
SS_API rcss_client *rcss_open(const char *host, int port);

/** Say bye if need be, and free the client. NULL is allowed. */
SS_API void rcss_close(rcss_client *client);

/** The latest failure or server error, in plain words; "" if there has been none. */
SS_API const char *rcss_error(const rcss_client *client);

/** How long to wait for a silent server: up to a day, and 5 seconds at first. */
SS_API rcss_status rcss_set_timeout(rcss_client *client, double seconds);

/**
 * Join a team, and wait for the answer.
 *
 * @param team    1 to 15 letters, digits, '-' and '_'.
 * @param version 3 to 19. Take 19 unless a course asks for another.
 */
SS_API rcss_status rcss_init(rcss_client *client, const char *team, int version, bool goalie);

/** Take over a player who joined before, at that version. Refused while the ball is in play. */
SS_API rcss_status rcss_reconnect(rcss_client *client, const char *team, int number);

/** Leave the pitch. The client can join again. */
SS_API rcss_status rcss_bye(rcss_client *client);

/** What the player knows. The pointer lasts until rcss_close(); receiving updates what it shows. */
SS_API const rcss_state *rcss_state_of(const rcss_client *client);

/**
 * A setting of this player's type or else of the server, such as "ball_decay".
 * From version 7 on they are known by the first cycle. Others give the fallback.
 */
SS_API double rcss_parameter(const rcss_client *client, const char *name, double fallback);

/**
 * Receive until it is time to act: when the new cycle's sight has come, or 30%
 * of the cycle has passed without one. A slow caller skips to the newest cycle.
 * In synchronous mode this answers the last think, and waits for the next.
 */
SS_API rcss_status rcss_next_cycle(rcss_client *client);

/** Have a function called with each message that is received, or none for NULL. It may send. */
SS_API void rcss_on_message(rcss_client *client,
                            void (*listener)(const rcss_message *message, void *context),
                            void *context);

/**
 * Receive one message, for a loop of your own. Answer each think with rcss_done().
 *
 * @param seconds  How long to wait; 0 for not at all.
 * @param[out] out The message, valid until the client next receives; NULL on failure.
 */
SS_API rcss_status rcss_receive(rcss_client *client, double seconds, const rcss_message **out);

/** The descriptor to poll for input. It changes at each join, and is -1 before the first. */
SS_API int rcss_socket(const rcss_client *client);

/* ---- Commands. The server clamps numbers to their range. ---- */

/* The body does one of these six in a cycle. Directions are relative to the body. */

/** Jump to a place: before kick-off, after a goal, or as a goalie who holds the ball. */
SS_API rcss_status rcss_move(rcss_client *client, double x, double y);
/** Speed up, with a power of 0 to 100. Direction 0 is straight ahead. */
SS_API rcss_status rcss_dash(rcss_client *client, double power, double direction);
/** Turn by moment / (1 + inertia_moment * speed). */
SS_API rcss_status rcss_turn(rcss_client *client, double moment);
/** Kick, with a power of up to 100. */
SS_API rcss_status rcss_kick(rcss_client *client, double power, double direction);
/** Catch the ball, as the goalie. */
SS_API rcss_status rcss_catch(rcss_client *client, double direction);
/** Tackle, and lie still for 10 cycles. Before version 12 the number is a power. */
SS_API rcss_status rcss_tackle(rcss_client *client, double direction, bool foul);

/** Turn the head, once in a cycle, to at most 90 degrees from the body. */
SS_API rcss_status rcss_turn_neck(rcss_client *client, double angle);
/** A wider view comes less often. From version 18 the server ignores a wish for low quality. */
SS_API rcss_status rcss_change_view(rcss_client *client, rcss_view_width width, bool low_quality);
/** Shout up to say_msg_size (10) letters, digits, spaces and ().+-*?/<>_ Others are refused. */
SS_API rcss_status rcss_say(rcss_client *client, const char *text);
/** Ask for a sense_body message now. */
SS_API rcss_status rcss_ask_body(rcss_client *client);
/** Ask for a score message. */
SS_API rcss_status rcss_ask_score(rcss_client *client);
/** Let a synchronous server go on. Does nothing unless a think is unanswered. */
SS_API rcss_status rcss_done(rcss_client *client);
/** Send any other command as written, such as "(pointto 5 0)". Never pass it others' text. */
SS_API rcss_status rcss_send(rcss_client *client, const char *command);

SS_END_DECLS

#endif
