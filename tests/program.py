"""Runs the built simurosot the way a user does, in a scratch folder."""

import json
import os
import re
import resource
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ["SIMUROSOT_DATA"])
PROGRAM = BUILD / "simurosot"
FIXTURES = BUILD / "tests/fixtures"
SAMPLES = SOURCE / "tests/formats"
WAYWARD = str(FIXTURES / "wayward.so")
# Real competition data, which may not be copied into the project.
SHARED = Path(os.environ.get("SIMUROSOT_SHARED", SOURCE.parent / "shared"))
LOGS = sorted(SHARED.glob("logs/*.rlg"))

needs_logs = unittest.skipUnless(LOGS, "no real match logs")
needs_wine = unittest.skipUnless(shutil.which("wine") and (BUILD / "win32").is_dir(), "no Wine or no mingw")


def log_record(ball=(110, 90), state=2, owner=1, shift=0):
    robots = [(215 - 20 * i - shift, 90, 1, 180) for i in range(5)] + [(5 + 20 * i, 90, 1, 0) for i in range(5)]
    return struct.pack("<43d2i", *[value for robot in robots for value in robot], *ball, 1, state, owner)


def under_todays_physics(sample):
    """A stored run of 0.1.0, as if the classic physics had not changed since."""
    return sample.replace('"noise":false', '"noise":false,"physics":4', 1)


def wait_until(condition, seconds=30):
    """Whether the condition was seen to hold. It may stop holding right after."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


class ProgramTest(unittest.TestCase):
    program = [PROGRAM]
    seconds = 600

    def setUp(self):
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        self.folder, self.temporary = self.root / "work", self.root / "tmp"
        self.folder.mkdir()
        self.temporary.mkdir()
        # The scratch of a killed run goes a moment later, and two removals at once trip over each other.
        self.addCleanup(wait_until, lambda: not any(self.temporary.glob("simurosot-??????")))
        self.environment = dict(os.environ, TMPDIR=str(self.temporary), HOME=str(self.folder))

    def start(self, *words, **settings):
        usual = dict(cwd=self.folder, env=self.environment, encoding="utf-8", errors="replace", stdout=subprocess.PIPE,
                     stderr=subprocess.PIPE)
        process = subprocess.Popen([*self.program, *map(str, words)], **usual | settings)
        self.addCleanup(process.communicate, timeout=self.seconds)
        self.addCleanup(process.kill)
        return process

    def run_program(self, *words, status=0, **settings):
        process = self.start(*words, **settings)
        out, errors = process.communicate(timeout=self.seconds)
        self.errors = re.sub(r"(?m)^profiling:/dev/null.*\n", "", errors)
        self.assertEqual(process.returncode, status, f"{words}: {out}{self.errors}")
        return out

    def report(self, *words, status=0):
        return json.loads(self.run_program(*words, "--json", status=status))

    def refuses(self, words, *mentions, **settings):
        self.run_program(*words, status=2, **settings)
        self.assertEqual(len(self.errors.splitlines()), 1, self.errors)
        for mention in mentions:
            self.assertIn(mention, self.errors)

    def full_disk(self, room):
        """Settings for a run in which no file can grow past this many bytes."""
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        # A build for tools/coverage must not save its counts there. It says so, which run_program ignores.
        return dict(preexec_fn=limit, env=dict(self.environment, GCOV_PREFIX=os.devnull))

    def write(self, name, content):
        (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name


def main():
    result = unittest.main(exit=False, verbosity=2).result
    if not result.wasSuccessful():
        sys.exit(1)
    sys.exit(77 if len(result.skipped) == result.testsRun else 0)
