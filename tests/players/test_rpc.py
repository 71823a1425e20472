"""V5RPC over loopback. Messages are put together here byte by byte, without our schema."""

import json
import random
import re
import signal
import socket
import struct
import threading

from program import ProgramTest, main
from v5_server import MAGIC, datagram, fields, pair, part


class Rpc(ProgramTest):
    def open_socket(self):
        link = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.addCleanup(link.close)
        link.bind(("127.0.0.1", 0))
        link.settimeout(10)
        return link

    def serve(self, team):
        server = self.start("serve", team, "--port", 0)
        line = server.stdout.readline()
        self.addCleanup(lambda: self.assertEqual(server.wait(30), 130))
        self.addCleanup(server.send_signal, signal.SIGINT)
        return "127.0.0.1", int(re.search(r"udp://127\.0\.0\.1:(\d+)", line)[1])

    def test_the_wire_format(self):
        server, link = self.serve("paper"), self.open_socket()

        def ask(number, payload):
            link.sendto(datagram(number, payload), server)
            reply = link.recv(4096)
            self.assertEqual(reply[:23], datagram(number, reply[23:], 1)[:23])
            return reply[23:]

        for junk in b"", b"V5++", b"x" * 60000, datagram(1, b"\xff\xff"), datagram(2, b"", 1), datagram(3, b"\x12\0")[:-1]:
            link.sendto(junk, server)
        self.assertEqual(ask(4, bytes([0x12, 2, 8, 1])), b"\x0a\x09\x0a\x05paper\x10\x01")
        self.assertEqual(ask(5, part(9, b"")), b"")
        self.assertEqual(ask(6, part(1, part(2, part(1, b"\x08\x01")))), b"")  # Our goal kick.
        placement = fields(fields(ask(7, part(4, b"")))[1][0])
        self.assertEqual([set(fields(robot)) >= {1, 3} for robot in placement[1]], [True] * 5)
        self.assertEqual(fields(fields(placement[2][0])[1][0]), {1: [104.5], 2: [-18]})

        def instruction(ball_y):
            ours = b"".join(part(1, part(1, pair(105 - 20 * i, 0)) + struct.pack("<Bf", 0x15, 90)) for i in range(5))
            return part(3, part(1, ours + part(3, part(1, pair(90, ball_y)))))

        first = ask(8, instruction(30))
        wheels = fields(first)[1]
        self.assertEqual((len(wheels), fields(first)[2]), (5, [b""]))
        self.assertGreater(min(fields(wheels[0])[1][0], fields(wheels[0])[2][0]), 100)  # The keeper runs up.
        self.assertNotEqual(ask(9, instruction(-30)), first)
        self.assertEqual(ask(8, instruction(-30)), first)

    def play(self, port):
        return self.report("match", f"udp://127.0.0.1:{port}", "basic", "--rules", "v5", "--half", 250, "--allow-draw")

    def test_a_bad_link_gives_the_same_match(self):
        server, relay, draws = self.serve("paper"), self.open_socket(), random.Random(1)
        clean = self.play(server[1])
        self.assertEqual(clean["blue"]["team_name"], "paper")
        self.assertNotEqual(clean["hash"], self.play(self.serve("idle")[1])["hash"])
        mishaps = set()

        def forward():
            client, held = None, []
            while (received := relay.recvfrom(4096))[0]:
                data, sender = received
                client = client if sender == server else sender
                packet = data, client if sender == server else server
                (mishap,) = draws.choices(("lost", "repeated", "late", None), (1, 5, 1, 60))
                mishaps.add(mishap)
                for _ in range({"repeated": 2, None: 1}.get(mishap, 0)):
                    relay.sendto(*packet)
                if mishap in ("late", "repeated"):
                    held.append(packet)
                elif held and draws.random() < 0.2:
                    relay.sendto(*held.pop(0))

        thread = threading.Thread(target=forward)
        thread.start()
        try:
            self.assertEqual(self.play(relay.getsockname()[1])["hash"], clean["hash"])
        finally:
            relay.sendto(b"", relay.getsockname())
            thread.join()
        self.assertEqual(len(mishaps), 4)

    def test_a_server_plays_one_match_at_a_time(self):
        def hashes(team, name, jobs=4):
            self.report("compare", team, "idle", "--rules", "v5", "--half", 100, "--matches", 4, "--jobs", jobs, "--results", name)
            header, *games = map(json.loads, (self.folder / name).read_text().splitlines())
            return header["teams"][0], sorted((game["game"], game["hash"]) for game in games)

        one, other = (f"udp://127.0.0.1:{self.serve('paper')[1]}" for _ in range(2))
        (first, played), (second, alone) = hashes(one, "1.jsonl"), hashes(other, "2.jsonl", 1)
        self.assertEqual(played, alone)
        self.assertNotEqual(first["fingerprint"], second["fingerprint"])
        self.refuses(["match", one, one.replace("127.0.0.1", "localhost")], "already playing")

        stored = self.folder / "1.jsonl"
        text = stored.read_text()
        stored.write_text(text.replace('"answers_as":"paper"', '"answers_as":"other"'))
        self.refuses(["compare", one, "idle", "--rules", "v5", "--half", 100, "--matches", 4, "--results", stored], "has changed")

    def test_a_port_that_is_taken_is_named(self):
        port = self.open_socket().getsockname()[1]
        self.refuses(["serve", "idle", "--port", port], f"127.0.0.1:{port}", "in use")

    def test_a_silent_server_times_out(self):
        silent = self.open_socket()
        self.refuses(["match", f"udp://127.0.0.1:{silent.getsockname()[1]}", "idle", "--timeout", 1], "timed out")
        first = silent.recv(4096)
        self.assertEqual((first[:4], first[20:]), (MAGIC, bytes([0, 4, 0, 0x12, 2, 8, 1])))
        self.assertEqual(silent.recv(4096), first)


if __name__ == "__main__":
    main()
