import shutil
import signal
from pathlib import Path

from program import BUILD, FIXTURES, ProgramTest, main, needs_wine, wait_until


class Isolation(ProgramTest):
    fixtures = str(FIXTURES / "{}.so")

    def module(self, misdeed):
        """A copy, so that its path marks the processes of this test."""
        return shutil.copy(self.fixtures.format(misdeed), self.root)

    def leftovers(self):
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if self.root.name.encode() in (process / "environ").read_bytes() + (process / "cmdline").read_bytes():
                    found.append(process.name)
            except OSError:
                pass
        return found

    def tearDown(self):
        self.assertTrue(wait_until(lambda: not self.leftovers()), "a process outlived the host")
        self.assertEqual(list(self.temporary.iterdir()), [])
        self.assertEqual([path.name for path in self.folder.iterdir() if path.name not in ("m.rlg", ".simurosot")], [])

    def expect(self, misdeed, kind, cause, *flags):
        fatal = kind == "fault"
        result = self.report("match", "idle", self.module(misdeed), "--half", 90, "--allow-draw", "--record", "m.rlg",
                             *flags, status=int(fatal))
        (incident,) = result["yellow"]["incidents"]
        self.assertEqual((incident["kind"], incident["cycle"]), (kind, 50))
        self.assertIn(cause, incident["cause"])
        self.assertIn(f"{self.module(misdeed)}, in cycle 50", self.errors)
        self.assertEqual((result["winner"], result["cycles"]), ("blue", 50) if fatal else (None, 180))
        self.assertEqual(self.report("inspect", "m.rlg")["records"], result["cycles"])

    def test_crash(self):
        self.expect("crash", "fault", "crashed")

    def test_exit(self):
        self.expect("exit", "fault", "exited")

    def test_hang(self):
        self.expect("hang", "fault", "hung", "--timeout", 2)

    def test_flood(self):
        self.expect("flood", "output_flood", "printed")

    def test_output_is_passed_on_when_asked_for(self):
        self.report("match", "idle", self.module("flood"), "--half", 30, "--allow-draw", "--show-output")
        self.assertGreater(self.errors.count("Every cycle I tell the world"), 90000)

    def test_nan(self):
        self.expect("nan", "invalid_output", "robot 2")

    def test_litter(self):
        self.expect("litter", "wrote_files", "wrote a file")

    def test_nothing_outlives_a_signal(self):
        for number in signal.SIGINT, signal.SIGKILL:
            host = self.start("match", self.module("hang"), "idle", "--timeout", 100,
                              *(["--record", "m.rlg"] if number == signal.SIGINT else []))
            self.assertTrue(wait_until(lambda: len(self.leftovers()) >= 4))
            host.send_signal(number)
            self.assertEqual(host.wait(30), 130 if number == signal.SIGINT else -number)
            self.assertTrue(wait_until(lambda: not self.leftovers()))


@needs_wine
class IsolationUnderWine(Isolation):
    fixtures = str(BUILD / "win32/tests/fixtures/{}.dll")

    def test_message_box(self):
        self.expect("box", "message_box", "Hello")


if __name__ == "__main__":
    main()
