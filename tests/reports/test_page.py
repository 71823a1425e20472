import re
import shlex
import shutil
import signal

from browsing import browse, needs_browser
from program import BUILD, FIXTURES, LOGS, ProgramTest, log_record, main

SKETCHER = str(FIXTURES / "sketcher.so")
DLL = BUILD / "win32/strategy/paper/paper.dll"
SHORT = ["--half", 60, "--allow-draw"]


class Page(ProgramTest):
    def pages_of_other_teams(self):
        server = self.start("serve", "paper", "--port", 0)
        teams = {"udp": re.search(r"udp://\S+\d", server.stdout.readline())[0]}
        if shutil.which("wine") and DLL.exists():
            teams["dll"] = DLL
        results = {name: self.report("match", team, "idle", "--half", 500, "--allow-draw", "-o", f"{name}.html")
                   for name, team in teams.items()}
        server.send_signal(signal.SIGINT)
        for log in LOGS[:1]:
            self.run_program("view", log, "-o", "real.html")
            results["real"] = self.report("inspect", log)
        return results

    @needs_browser
    def test_in_a_browser(self):
        for name in "goals.rlg", "goals.ssr":
            self.run_program("match", "paper", "idle", "--half", 1500, "--allow-draw", "--record", name, "-o", "goals.html")
        goals = self.report("inspect", "goals.ssr")
        self.assertGreater(goals["blue"]["goals"], 1)

        (self.folder / "<").mkdir()
        shutil.copy(BUILD / "strategy/idle/idle.so", self.folder / "</script><b>")
        self.run_program("match", SKETCHER, "</script><b>", *SHORT, "--record", "it's $a.ssr", "-o", "sketch.html")
        self.run_program("match", SKETCHER + ":nudge_from=70", "idle", *SHORT, "--record", "nudged.ssr")
        self.run_program("view", "it's $a.ssr", "nudged.ssr", "-o", "pair.html")
        self.assertIn("part in cycle 70", self.errors)
        self.run_program("match", SKETCHER + ":labels=0", "idle", "--half", 40, "--rules", "v5", "--record", "lines.ssr")
        self.run_program("view", "lines.ssr")
        self.run_program("match", SKETCHER + ":labels=2", SKETCHER + ":labels=3", *SHORT, "-o", "actions.html")
        self.run_program("match", SKETCHER + ":abort_at=30", "idle", "-o", "forfeit.html", status=1)
        self.run_program("view", self.write("1-5-NWPU-1-上应.rlg", log_record() * 3 + b"cut"), "-o", "cut-off.html")
        self.assertIn("cut off after cycle 2", self.errors)
        self.run_program("regress", SKETCHER, "base.json", "--update", "--against", "idle", "--seeds", 1, "--half", 60,
                         "--log", "goals.rlg", "--in-process")
        self.run_program("regress", SKETCHER + ":nudge_from=70", "base.json", "--in-process", status=1)

        browse(self, "replay.js", {"goals": goals, "others": self.pages_of_other_teams()})
        self.run_program(*shlex.split((self.folder / "copied.txt").read_text())[1:])
        self.assertIn("Cycle 24 of it's $a.ssr, as blue", (self.folder / "cycle-24.ini").read_text())

    def test_match_says_why_a_shoot_out_was_lost(self):
        words = ["match", SKETCHER, "idle", "--half", 5, "--rules", "v5"]
        self.assertRegex(self.run_program(*words), r"\d+ kicks went against blue because its robot 2 moved")
        self.assertNotIn("moved", self.run_program("match", "idle", "idle", "--half", 5, "--rules", "v5"))

    def test_match_warns_of_a_slow_team(self):
        self.run_program("match", SKETCHER + ":sleep=20", "idle", "--half", 10, "--allow-draw", "--rules", "v5")
        self.assertRegex(self.errors, r"sleep=20 took longer than the host's cycle of 15 ms in 18 of 18 cycles")

    def test_hyphens_in_the_names_of_a_log(self):
        for yellow, blue in [("NWPU-1", "上应"), ("A", "NWPU-2"), ("X-Men Yellow", "Y-Wing"),
                             ("A-Yellow", "B-Blue"), ("A", "556"), ("A", "Blue")]:
            found = self.report("inspect", self.write(f"2019-5-{yellow}-{blue}.rlg", log_record()))
            self.assertEqual((found["yellow"]["name"], found["blue"]["name"]), (yellow, blue))


if __name__ == "__main__":
    main()
