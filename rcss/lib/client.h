/* What the session and its commands share. */
#ifndef SS_RCSS_CLIENT_H
#define SS_RCSS_CLIENT_H

#include "channel.h"
#include "tracker.h"

#define LONGEST_TIMEOUT 86400.0

struct rcss_client {
    channel line;
    /* They change places at each see, which so outlasts the messages after it. */
    rcss_parser *parser, *sight_parser;
    tracker world;
    double timeout;
    bool joined, synchronous, owes_done;
    command_count sent; /* In this cycle. */
    double cycle_began;
    long cycle_given; /* The last that rcss_next_cycle() returned for. */
    void (*listener)(const rcss_message *message, void *context);
    void *context;
};

rcss_status rcss_require_joined(rcss_client *client);

/* Sends any text, even one that the server will drop, and notes what it means for the session. */
rcss_status rcss_transmit(rcss_client *client, const char *command);

/* Forgets the last session, and opens the channel for another. Sends nothing. */
rcss_status rcss_begin_session(rcss_client *client, const char *team, int number);

/* Running out of time is left for the caller to word, as it is not always a failure. */
rcss_status rcss_receive_until(rcss_client *client, double deadline, const rcss_message **out);
rcss_status rcss_fail_on_silence(rcss_client *client, const char *awaited, double seconds);

#endif
