"""Teams that are commands, which the host starts and ends."""

import socket
from pathlib import Path

from program import main, wait_until
from scripts import BRIEF, ScriptTest, in_tick

# Each waits until another has started.
MEETING = '''
import glob, os, time
open(f"{os.getpid()}.here", "w").close()
while len(glob.glob("*.here")) < 2:
    time.sleep(0.01)
'''


class Commands(ScriptTest):
    def compare(self, team, name):
        self.start("compare", team, "basic", *BRIEF, "--matches", 4, "--jobs", 2, "--results", name).communicate()
        self.assertNotIn('"faulted":true', (self.folder / name).read_text())
        return self.hashes(name)

    def test_each_match_has_a_process_of_its_own(self):
        expected = self.compare(self.team(), "path.jsonl")
        self.assertEqual(self.compare(self.command(MEETING, "log=team.log"), "free.jsonl"), expected)
        self.assertEqual((len(expected), len(list(self.folder.glob("*/*.here")))), (4, 4))
        parts = (self.folder / "team.log").read_text().split("== exec:")[1:]
        self.assertEqual([(part.count("event 1\n"), part.endswith("event 2\n")) for part in parts], [(1, True)] * 4)

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as other:
            other.bind(("127.0.0.1", 0))
            port = other.getsockname()[1]
            fixed = self.command("", f"port={port}", port)
            self.refuses(["match", fixed, "idle"], f"another program listens at port {port}")
        self.assertEqual(self.compare(fixed, "fixed.jsonl"), expected)
        self.refuses(["match", fixed, fixed], "already playing")

    def test_a_slow_start_and_much_output_are_no_faults(self):
        team = self.command("import time\ntime.sleep(1.2)\n" + in_tick(5, "print('x' * 3000000)"))
        self.assertEqual(self.match(team, "--timeout", 1)["blue"]["incidents"], [])

    def test_a_crash_is_reported_with_its_last_lines(self):
        (fault,) = self.match(self.command(in_tick(52, "1 / 0")), status=1)["blue"]["incidents"]
        self.assertEqual((fault["cycle"], fault["cause"]), (50, "exited with status 1"))
        self.assertRegex(self.errors, r"(?s)  \| step 51 .*  \| ZeroDivisionError: division by zero\n")
        self.match("exec:no-such-program {port}", status=1)
        self.assertRegex(self.errors, "status 127 before it had answered\n.*no-such-program")
        self.match("exec:sleep 60 # {port}", "--timeout", 0.02, status=1)
        self.assertIn("did not answer at port", self.errors)

    def test_too_few_robots_are_counted(self):
        for more, cause in ((in_tick(5, "return [(0, 0)] * 4, 0"), "wheel speeds for 4 robots"),
                            ("def get_placement(field): return [(0, 0, 0)] * 4", "a placement for 3 robots")):
            blue = self.match(self.command(more), status=1)["blue"]
            self.assertIn(cause, blue["incidents"][0]["cause"])
            self.assertEqual(blue["invalid_outputs"], 0)

    def test_its_children_end_with_it(self):
        starts = ("import subprocess\nchild = subprocess.Popen(['sleep', '60'], start_new_session=True)\n"
                  "print(child.pid, file=open('child.txt', 'w'), flush=True)\n")
        note = self.folder / "their team/child.txt"
        self.match(self.command(starts))
        self.assertFalse(Path("/proc", note.read_text().strip()).exists())
        note.write_text("")
        host = self.start("match", self.command(starts + "child.wait()"), "idle")
        self.assertTrue(wait_until(note.read_text))
        host.kill()
        self.assertTrue(wait_until(lambda: not Path("/proc", note.read_text().strip()).exists()))

    def test_a_bad_command_is_refused(self):
        for team, cause in (("exec:", "expected a command"), ("exec:port=1", "expected a command"), ("exec:port=x true", "port"),
                            ("exec:folder=nowhere true", "nowhere: No such folder"), ("exec:log=team.c true", ".log"),
                            ("exec:log=nowhere/a.log true {port}", "cannot write")):
            self.refuses(["match", team, "idle"], cause)


if __name__ == "__main__":
    main()
