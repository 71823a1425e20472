/* What a host asks of a module, whatever its generation, and the answers. Poses are in the
 * team's own frame. These cross from 64-bit Linux to 32-bit Windows, so they are fixed-width. */
#ifndef SS_ABI_MESSAGE_H
#define SS_ABI_MESSAGE_H

#include <stddef.h>

#include <simurosot/team.h>

#include "core/canvas.h"
#include "core/frame.h"

typedef enum generation {
    CLASSIC,
    MIDDLE_BLUE,
    MIDDLE_YELLOW,
    NATIVE_V5,
    GENERATIONS
} generation;

/* A match is START, CONFIGURE, any number of PERIOD, SIDE_EVENT, PLACE and STEP, then STOP.
 *
 * A network that the user named comes in NETWORK pieces before the first CONFIGURE. The reply to a
 * piece is empty unless it was taken. That to CONFIGURE is empty, or says why the team cannot play.
 */
typedef enum request_kind {
    START,
    CONFIGURE,
    PERIOD,
    PLACE,
    STEP,
    STOP,
    SIDE_EVENT,
    NETWORK
} request_kind;

/* The contests that Simuro5v5 holds beside its matches, by their numbers there. */
typedef enum side_event {
    PENALTY_CONTEST = 7,
    BREAKTHROUGH_CONTEST
} side_event;

typedef struct request {
    int32_t kind;
    int32_t cycle;
    union {
        struct {
            int32_t side; /* The colour whose view a classic module gets. */
            int32_t rules;
            int32_t draw;
            int32_t poison;      /* Give Create garbage, as the real host does. */
            int32_t for_windows; /* A real host could load this very file. */
        } start;
        struct {
            uint64_t seed;
            double values[SS_MAX_PARAMETERS];
        } configure;
        struct {
            uint32_t file_size, offset;
            unsigned char bytes[512];
        } network;
        int32_t period;
        int32_t side_event;
        struct play_request {
            int32_t restart_kind, restart_ours; /* The latest restart; kind -1 before the first. */
            int32_t second;                     /* PLACE: the opponents in `seen` are placed. */
            int32_t reason;                     /* PLACE: why play has stopped. */
            frame seen;                         /* PLACE: the ball is on the restart's spot. */
            int32_t score_told;
            ss_score score;
            int32_t tick;      /* As Simuro5v5 counts them. */
            ss_vec stale_ball; /* PLACE: where it was when play stopped. */
        } play;
    };
} request;

typedef struct parameter_info {
    char name[32], unit[16], help[96];
    double value, low, high;
} parameter_info;

typedef struct team_info {
    int32_t parameter_count;
    char name_encoding[12];
    char name[256]; /* Ends with at least two zero bytes. */
    parameter_info parameters[SS_MAX_PARAMETERS];
} team_info;

typedef enum reply_status {
    ANSWERED,
    FAULTED, /* `cause` says why the module cannot go on. */
    NOTICED  /* `cause` says what it did; the answer is still to come. */
} reply_status;

typedef struct reply {
    int32_t size; /* Of the part in use, header included. */
    int32_t status;
    union {
        char cause[1024];
        team_info info;
        ss_formation formation;
        struct {
            ss_wheels wheels[SS_TEAM_SIZE];
            uint32_t not_finite; /* Wheels that the library has put right: see link.h. */
            ss_canvas canvas;
        } step;
    };
} reply;

#define REPLY_HEADER_SIZE offsetof(reply, cause)

_Static_assert(sizeof(request) == 528 && sizeof(reply) == 11032, "the same on every platform");

static inline request play_request(request_kind kind, int cycle, const ss_restart *restart,
                                   const frame *seen)
{
    request asked;
    asked.kind = (int32_t)kind;
    asked.cycle = cycle;
    asked.play =
        (struct play_request){restart ? (int32_t)restart->kind : -1, restart && restart->ours,
                              .seen = *seen, .tick = cycle, .stale_ball = seen->ball};
    return asked;
}

static inline ss_restart restart_in(const request *asked)
{
    return (ss_restart){(ss_restart_kind)asked->play.restart_kind, asked->play.restart_ours != 0,
                        asked->play.seen.ball};
}

#endif
