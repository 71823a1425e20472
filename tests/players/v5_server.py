"""V5RPC put together byte by byte, without our schema.

As a program, it serves the v5strategy.py of its working folder at the port that it is given.
"""

import os
import socket
import struct
import sys
from types import SimpleNamespace

MAGIC = bytes([0x56, 0x35, 0x2B, 0x2B])


def datagram(number, payload, flags=0):
    return MAGIC + number.to_bytes(16, "little") + struct.pack("<BH", flags, len(payload)) + payload


def part(field, body):
    size = len(body)
    return bytes([field << 3 | 2, *([size] if size < 128 else [size & 127 | 128, size >> 7])]) + body


def pair(x, y):
    return struct.pack("<BfBf", 0x0D, x, 0x15, y)


def fields(message):
    """The submessages, floats and numbers below 16384 of a message, by field number."""
    found, at = {}, 0
    while at < len(message):
        number, kind = divmod(message[at], 8)
        if kind == 5:
            value, at = struct.unpack_from("<f", message, at + 1)[0], at + 5
        else:
            value, at = message[at + 1], at + 2
            if value > 127:
                value, at = value - 128 + 128 * message[at], at + 1
            if kind == 2:
                value, at = message[at:at + value], at + value
        found.setdefault(number, []).append(value)
    return found


def first(message, number, usual=b""):
    return fields(message).get(number, [usual])[0]


def read_pair(message, *names):
    return SimpleNamespace(**{name: first(message, i + 1, 0.0) for i, name in enumerate(names)})


def read_field(message):
    ours, theirs = ([SimpleNamespace(position=read_pair(first(robot, 1), "x", "y"), rotation=first(robot, 2, 0.0),
                                     wheel=read_pair(first(robot, 3), "left_speed", "right_speed"))
                     for robot in fields(message)[side]] for side in (1, 2))
    ball = SimpleNamespace(position=read_pair(first(first(message, 3), 1), "x", "y"))
    return SimpleNamespace(self_robots=ours, opponent_robots=theirs, ball=ball, tick=first(message, 4, 0))


def answer(team, call):
    ((method, (body,)),) = fields(call).items()
    if method == 1:
        ruling = first(first(body, 2), 1)
        result = SimpleNamespace(type=first(ruling, 1, 0), offensive_team=first(ruling, 2, 0), reason=first(ruling, 3).decode())
        team.on_event(first(body, 1, 0), SimpleNamespace(judge_result=result))
        return b""
    if method == 2:
        return part(1, part(1, team.get_team_info(first(body, 1, 0)).encode()))
    if method == 3:
        return b"".join(part(1, pair(*wheels)) for wheels in team.get_instruction(read_field(first(body, 1)))[0])
    *robots, ball = team.get_placement(read_field(first(body, 1)))
    return part(1, b"".join(part(1, part(1, pair(x, y)) + struct.pack("<Bf", 0x15, turn)) for x, y, turn in robots)
                + part(2, part(1, pair(*ball[:2]))))


def serve(port):
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.getcwd())
    team, link, reply = __import__("v5strategy"), socket.socket(socket.AF_INET, socket.SOCK_DGRAM), b""
    link.bind(("127.0.0.1", port))
    while True:
        request, sender = link.recvfrom(4096)
        if request[:20] != reply[:20]:
            reply = datagram(int.from_bytes(request[4:20], "little"), answer(team, request[23:]), 1)
        link.sendto(reply, sender)


if __name__ == "__main__":
    serve(int(sys.argv[1]))
