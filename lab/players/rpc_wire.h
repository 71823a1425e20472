/* V5RPC datagrams, and the field as protobuf messages. */
#ifndef LAB_PLAYERS_RPC_WIRE_H
#define LAB_PLAYERS_RPC_WIRE_H

#include "abi/v5/field.h"
#include "os/udp.h"
#include "v5rpc.pb-c.h"

enum {
    RPC_ID_SIZE = 16,
    RPC_HEADER_SIZE = 23,
    RPC_VERSION = 1
};

/* Points to a message with these fields, as in MESSAGE(Point, point, .x = 1), until the block ends.
 */
#define MESSAGE(Type, type, ...)                                                                   \
    (&(Rpc__##Type){PROTOBUF_C_MESSAGE_INIT(&rpc__##type##__descriptor), __VA_ARGS__})

/* `message` is NULL for an empty payload. */
void datagram_write(datagram *out, const uint8_t id[RPC_ID_SIZE], bool is_reply,
                    const void *message);

bool datagram_is_valid(const datagram *in, bool is_reply);

static inline const uint8_t *datagram_id(const datagram *in)
{
    return in->bytes + 4;
}

/* For a valid datagram. NULL if the payload is not such a message. */
void *datagram_unpack(const datagram *in, const ProtobufCMessageDescriptor *type);

/* Storage for a field's messages. The real host needs every part present, even if empty. */
typedef struct field_message {
    Rpc__Field field;
    Rpc__Ball ball;
    Rpc__Point points[SS_ROBOTS + 1];
    Rpc__Wheels wheels[SS_ROBOTS], *wheel_list[SS_ROBOTS];
    Rpc__Robot robots[SS_ROBOTS], *robot_list[SS_ROBOTS];
} field_message;

void field_to_message(const v5_field *field, field_message *out);

/* Missing numbers are 0, and missing robots are far off the field. */
void robots_from_message(Rpc__Robot *const *robots, size_t count, v5_robot out[SS_TEAM_SIZE]);
void ball_from_message(const Rpc__Ball *ball, v5_field *field);

#endif
