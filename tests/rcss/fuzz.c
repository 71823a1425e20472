/* Each line of the input is a datagram, for the parser and for all that is made of its messages. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "rcss/lib/tracker.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static rcss_parser *parser;
    static tracker world;
    if (!parser)
        parser = rcss_parser_new();
    rcss_tracker_start(&world, "Us", 0);
    for (const char *line = (const char *)data, *end = line + size; line < end;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        const rcss_message *message =
            rcss_parse(parser, line, (size_t)((newline ? newline : end) - line));
        line = newline ? newline + 1 : end;
        if (!message) {
            require(*rcss_parser_error(parser));
            continue;
        }
        rcss_count_commands(message->text);
        rcss_tracker_update(&world, message);
        const rcss_state *me = &world.state;
        require(isfinite(me->position.x + me->position.y + me->body_direction + me->ball_distance +
                         me->ball_direction + ss_length(me->ball_velocity)));
    }
    return 0;
}
