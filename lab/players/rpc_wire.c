#include "players/rpc_wire.h"

#include <string.h>

static const uint8_t magic[] = {0x56, 0x35, 0x2B, 0x2B};

enum {
    FLAGS_AT = 20,
    LENGTH_AT = 21
};

void datagram_write(datagram *out, const uint8_t id[RPC_ID_SIZE], bool is_reply,
                    const void *message)
{
    size_t length = message ? protobuf_c_message_pack(message, out->bytes + RPC_HEADER_SIZE) : 0;
    memcpy(out->bytes, magic, sizeof magic);
    memcpy(out->bytes + sizeof magic, id, RPC_ID_SIZE);
    out->bytes[FLAGS_AT] = is_reply;
    out->bytes[LENGTH_AT] = (uint8_t)length;
    out->bytes[LENGTH_AT + 1] = (uint8_t)(length >> 8);
    out->size = RPC_HEADER_SIZE + length;
}

static size_t payload_size(const datagram *in)
{
    return in->bytes[LENGTH_AT] + 256U * in->bytes[LENGTH_AT + 1];
}

bool datagram_is_valid(const datagram *in, bool is_reply)
{
    return in->size >= RPC_HEADER_SIZE && memcmp(in->bytes, magic, sizeof magic) == 0 &&
           (in->bytes[FLAGS_AT] & 1) == is_reply && payload_size(in) <= in->size - RPC_HEADER_SIZE;
}

void *datagram_unpack(const datagram *in, const ProtobufCMessageDescriptor *type)
{
    return protobuf_c_message_unpack(type, NULL, payload_size(in), in->bytes + RPC_HEADER_SIZE);
}

void field_to_message(const v5_field *field, field_message *out)
{
    for (int i = 0; i < SS_ROBOTS; i++) {
        const v5_robot *from = &field->robots[i];
        out->points[i] = *MESSAGE(Point, point, from->x, from->y);
        out->wheels[i] = *MESSAGE(Wheels, wheels, from->left, from->right);
        out->robots[i] = *MESSAGE(Robot, robot, &out->points[i], from->rotation, &out->wheels[i]);
        out->wheel_list[i] = &out->wheels[i];
        out->robot_list[i] = &out->robots[i];
    }
    out->points[SS_ROBOTS] = *MESSAGE(Point, point, field->ball_x, field->ball_y);
    out->ball = *MESSAGE(Ball, ball, &out->points[SS_ROBOTS]);
    out->field = *MESSAGE(Field, field, SS_TEAM_SIZE, out->robot_list, SS_TEAM_SIZE,
                          out->robot_list + SS_TEAM_SIZE, &out->ball, field->tick);
}

void robots_from_message(Rpc__Robot *const *robots, size_t count, v5_robot out[SS_TEAM_SIZE])
{
    for (size_t i = 0; i < SS_TEAM_SIZE; i++) {
        const Rpc__Point *at = i < count ? robots[i]->position : NULL;
        out[i] = i < count ? (v5_robot){at ? at->x : 0, at ? at->y : 0, robots[i]->rotation, 0, 0}
                           : (v5_robot){.y = 1000};
    }
}

void ball_from_message(const Rpc__Ball *ball, v5_field *field)
{
    bool given = ball && ball->position;
    field->ball_x = given ? ball->position->x : 0;
    field->ball_y = given ? ball->position->y : 0;
}
