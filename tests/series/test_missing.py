"""No command gives a verdict on matches that were not played."""

import json
import os
import re
import signal
import subprocess
import time

from players.scripts import ScriptTest, in_tick
from program import FIXTURES, WAYWARD, main, wait_until

BRIEF = "--half", 40, "--timeout", 0.5
# TEAM is the one that fails. Beside each line is the page that it writes.
COMMANDS = [
    ("compare TEAM idle --matches 2 --report r", "r/index.html"), ("compare idle TEAM --matches 2 --report r", "r/index.html"),
    ("compare idle paper --against TEAM --matches 2 --report r", "r/index.html"), ("compare idle TEAM --sprt --report r", "r/index.html"),
    ("compare idle TEAM --matches 4 --shard 1/2 --results NEW", None),
    ("diagnose TEAM --against idle --matches 2", "diagnosis.html"), ("diagnose idle --against TEAM --matches 2", "diagnosis.html"),
    ("tune WAYWARD --against TEAM --jobs 1 --evaluations 2 --force -o NEW", None),
    ("tune TEAM --against idle --jobs 1 --evaluations 2 --force -o NEW", None),
    ("drill kick-off-defend TEAM --against idle --trials 2 --view", "drill.html"),
    ("drill kick-off-defend idle --against TEAM --trials 2 --view", "drill.html"),
    ("regress TEAM kept.json --update", None), ("regress idle kept.json --update --against TEAM --seeds 1", None)]


class Missing(ScriptTest):
    def failing_teams(self):
        return {"raised ValueError": self.team(in_tick(40, "raise ValueError"), "raises"),
                "hung": self.team(in_tick(40, "while True: pass"), "hangs"),
                "crashed": self.team(in_tick(40, "__import__('os').abort()"), "crashes"),
                "ModuleNotFoundError": self.team("import nothing_of_this_name", "broken")}

    def data_of(self, name):
        return json.loads(re.search(r'type="application/json">(.*?)</script>', (self.folder / name).read_text())[1])

    def test_every_command_says_first_what_is_missing(self):
        self.run_program("regress", "idle", "kept.json", "--update", "--against", "idle", "--half", 40, "--seeds", 1)
        baseline = (self.folder / "kept.json").read_bytes()
        for cause, team in self.failing_teams().items():
            for number, (line, page) in enumerate(COMMANDS):
                if line.startswith("tune TEAM"):  # Only a module has parameters.
                    cause_here, team_here = "crashed", f"{FIXTURES}/sketcher.so:abort_at=3"
                else:
                    cause_here, team_here = cause, team
                names = {"TEAM": team_here, "WAYWARD": WAYWARD, "NEW": f"{cause}{number}"}
                has_halves = not line.startswith(("drill", "regress TEAM"))
                words = [names.get(word, word) for word in line.split()] + list(BRIEF if has_halves else BRIEF[2:])
                if line.startswith("tune"):
                    self.write(names["NEW"], "old")
                with self.subTest(cause=cause, line=line):
                    first = self.run_program(*words, status=1).splitlines()[0]
                    self.assertRegex(first, rf"^[1-9]\d* of \d+ \w+ (is|are) missing: .*{cause_here}")
                    if page:
                        self.assertEqual(self.data_of(page)["alert"], first)
                    if cause == "raised ValueError":
                        self.assertEqual(next(iter(self.report(*words, status=1).values())), first)
                    if line.startswith("tune"):
                        self.assertEqual((self.folder / names["NEW"]).read_text(), "old")
                    self.assertEqual((self.folder / "kept.json").read_bytes(), baseline)

    def test_in_a_tournament_a_forfeit_is_a_loss_even_for_both(self):
        teams = self.failing_teams()
        pair = teams["ModuleNotFoundError"], self.team("raise SystemExit", "exits")
        table = self.report("tournament", *pair, "idle", "--matches", 2, "--report", "r", *BRIEF)
        self.assertEqual([(row["wins"], row["draws"], row["losses"]) for row in table["teams"]], [(4, 0, 0), (0, 0, 4), (0, 0, 4)])
        self.assertIn("nothing_of_this_name", json.dumps(self.data_of("r/index.html")["report"]["tournament"]["teams"]))
        self.assertIn("forfeited by both", self.run_program("match", *pair, "--view", status=1))
        self.assertIn("nothing_of_this_name", self.data_of("match.html")["clips"][0]["ending"]["faults"][1])
        self.assertIsNone(self.report("match", *pair, status=1)["winner"])

    def test_merge_needs_every_match_once(self):
        words = "compare", f"{FIXTURES}/sketcher.so:by_clock=1", "idle", "--half", 20, "--matches", 4
        for name, shard in ("a", "1/2"), ("b", "2/2"), ("c", "2/2"):
            self.run_program(*words, "--shard", shard, "--results", f"{name}.jsonl")
        self.assertRegex(self.run_program("merge", "b.jsonl", status=1), "^2 of 4 matches are missing: 2 have not been played")
        self.assertEqual(self.report("merge", "a.jsonl", "b.jsonl", "b.jsonl")["missing"], 0)
        self.refuses(["merge", "a.jsonl", "b.jsonl", "c.jsonl"], "c.jsonl:2", "two different results")

    def test_a_run_that_is_suspended_has_no_forfeit(self):
        slow = "import time\n" + in_tick(5, "open('waits', 'w'); time.sleep(0.2); time.sleep(0.2)")
        for team in self.team(slow), self.command(slow):
            (self.folder / "their team/waits").unlink(missing_ok=True)
            run = self.start("match", team, "idle", "--half", 10, "--allow-draw", "--timeout", 2)
            self.assertTrue(wait_until((self.folder / "their team/waits").exists))
            family = [run.pid]
            for parent in family:
                with open(f"/proc/{parent}/task/{parent}/children") as children:
                    family += map(int, children.read().split())
            for number in signal.SIGSTOP, signal.SIGCONT:
                time.sleep(2.5 * (number == signal.SIGCONT))
                for process in family:
                    os.kill(process, number)
            self.assertEqual(run.wait(), 0)

    def test_two_matches_are_too_few(self):
        out = self.run_program("compare", "paper", "idle", "--half", 2000, "--matches", 2)
        self.assertIn("2 wins", out)
        self.assertRegex(out, r"Too few matches.* anything from -\d+ to \+\d+ Elo")
        self.assertRegex(self.run_program("compare", "idle", "idle", "--half", 5, "--matches", 40), "No difference found.* under 50 Elo")
        for more in [], ["--sprt"]:
            out = self.run_program("compare", "basic", "idle", "--half", 2000, "--matches", 8, *more)
            self.assertRegex(out, r"(?s)8 wins.*basic is better")
        out = self.run_program("diagnose", "idle", "--against", "paper", "--half", 2000, "--matches", 2)
        self.assertIn("(too few matches)", out)
        self.assertNotRegex(out, r"\d to \d")

    def test_a_large_baseline_takes_little_memory(self):
        self.run_program("regress", "idle", "b.json", "--update", "--against", "idle", "--half", 5, "--seeds", 1)
        text = (self.folder / "b.json").read_text()
        self.write("b.json", text.replace('"wheels":[', '"wheels":[' + "0," * 15_000_000))
        run = self.start("regress", "idle", "b.json", stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(run.pid, 0)
        self.assertEqual(os.waitstatus_to_exitcode(status), 1)
        if self.environment["SIMUROSOT_SANITIZERS"] == "none":
            self.assertLess(usage.ru_maxrss, 300_000)


if __name__ == "__main__":
    main()
