"""A scripted server on loopback, and ways to run the RoboCup programs against it."""

import fcntl
import os
import pty
import re
import select
import socket
import struct
import subprocess
import tempfile
import termios
import unittest
from pathlib import Path

from program import BUILD, wait_until

CLIENT = BUILD / "rcss/simurosot-rcssclient"
TEAM = BUILD / "rcss/simurosot-rcssteam"
PATIENCE = 60
# What a player at (-10, 0) sees of the flags, facing the right goal.
FLAGS = "((f c) 10 0) ((g r) 62.5 0)"


class Port:
    def __init__(self, test, player=None):
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        test.addCleanup(self.socket.close)
        self.socket.bind(("127.0.0.1", 0))
        self.socket.settimeout(PATIENCE)
        self.number, self.player = self.socket.getsockname()[1], player

    def tell(self, *messages):
        for message in messages:
            self.socket.sendto(message.encode() + b"\0", self.player)

    def command(self):
        datagram, self.player = self.socket.recvfrom(9000)
        assert datagram.endswith(b"\0"), datagram
        return datagram[:-1].decode()

    def commands_until(self, last):
        return list(iter(self.command, last))


class Terminal:
    def __init__(self, test, words, **environment):
        self.keyboard, device = pty.openpty()
        test.addCleanup(os.close, self.keyboard)
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
        test.environment.update(TERM="xterm", **environment)
        self.process = test.start(*words, stdin=device, stdout=device, stderr=device)
        os.close(device)
        self.test, self.output, self.read_to = test, "", 0
        self.expect("rcss> ")

    def type(self, keys):
        os.write(self.keyboard, keys.encode())

    def expect(self, text):
        """Waits for a text, and gives what came before it."""
        def arrived():
            while text not in self.output[self.read_to:] and select.select([self.keyboard], [], [], 0)[0]:
                self.output += os.read(self.keyboard, 65536).decode()
            return text in self.output[self.read_to:]
        self.test.assertTrue(wait_until(arrived, PATIENCE), f"{text!r} is not in {self.output[self.read_to:]!r}")
        before = self.output[self.read_to:].partition(text)[0]
        self.read_to += len(before) + len(text)
        return before

    def lines(self):
        """What is on the screen, for output that never moves the cursor up."""
        return [re.sub(r"\x1b\[[\d?]*\w", "", line.rpartition("\r\x1b[J")[2]).strip("\r")
                for line in self.output.split("\n")]


class RcssTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = dict(os.environ, HOME=folder.name, NO_COLOR="")
        self.door = Port(self)
        self.address = ["--timeout", PATIENCE, "127.0.0.1", self.door.number]

    def start(self, *words, **settings):
        settings = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
        process = subprocess.Popen(list(map(str, words)), cwd=self.folder, env=self.environment, text=True, **settings)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def feed(self, words, text):
        (self.folder / "input").write_bytes(text if isinstance(text, bytes) else text.encode())
        with open(self.folder / "input") as source:
            return self.start(*words, stdin=source)

    def finish(self, process, status=0, *mentions):
        out, errors = process.communicate(timeout=10 * PATIENCE)
        self.assertEqual(process.returncode, status, f"{out}{errors}")
        for mention in mentions:
            self.assertIn(mention, errors)
        return out

    def welcome(self, request, answer="(init l 1 before_kick_off)"):
        self.assertEqual(self.door.command(), request)
        own = Port(self, self.door.player)
        own.tell(answer)
        return own
