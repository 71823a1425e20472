"""Teams of four Python functions, and the protocol as they hear it."""

from itertools import pairwise

from program import main
from scripts import BRIEF, TEAM, ScriptTest, in_tick


class PythonTeams(ScriptTest):
    def heard(self, team):
        result = self.report("match", team, "idle", "--rules", "v5", "--half", 400, "--allow-draw", "--show-output")
        printed = [line for line in self.errors.splitlines() if not line.startswith("simurosot: ")]
        return result["hash"], result["blue"]["team_name"], printed

    def test_a_team_hears_what_the_host_would_say(self):
        _, name, lines = self.heard(self.team())
        self.assertEqual(name, "\u961f 1")
        self.assertEqual(lines[:6] + lines[-1:], ["event 1", "event 3", "ruling 0 0 A period starts", "place 1 0.0",
                                                  "step 2 0.0 0.0 0.0", "step 3 125.0 -7.0 0.0", "event 2"])
        calls = [line.split() for line in lines if line.startswith(("step", "place", "event 4"))]
        for tick, (before, call) in enumerate(pairwise(calls), 2):
            if call[0] != "event":
                self.assertEqual(int(call[1]), tick)
            if call[0] == "step":
                self.assertEqual(call[2], "0.0" if before[0] == "place" else "125.0")
        rulings = [line.split(maxsplit=3) for line in lines if line.startswith("ruling")]
        self.assertGreater(len({reason for *_, reason in rulings}), 1)

    def test_a_server_hears_the_same_and_plays_the_same_match(self):
        self.assertEqual(self.heard(self.team()), self.heard(self.command()))

    def test_a_team_as_people_save_it(self):
        expected = self.match(self.team())["hash"]
        self.team(folder="\u961f, a:b")
        gbk = ("# coding: gbk\n" + TEAM).replace("\n", "\r\n").encode("gbk")
        for team in "\u961f, a:b", self.write("their team/My Team.PY", "\ufeff" + TEAM), self.write("their team/gbk.py", gbk):
            self.assertEqual(self.match(team)["hash"], expected)
        self.assertEqual(list(self.folder.rglob("__pycache__")), [])

    def test_a_team_uses_its_own_folder(self):
        team = self.team("notes = open('notes.txt', 'w')\nnotes.write(open('steering.py').read())\nprint('x' * 2000000)")
        self.assertEqual(self.match(team)["blue"]["incidents"], [])
        self.assertEqual((self.folder / "their team/notes.txt").read_text(), "SPEED = 100\n")

    def test_chance_follows_the_seed(self):
        team = self.team("import random\n" + in_tick(2, "print('drew', random.random(), hash('text'))"))
        drawn = []
        for seed in 1, 1, 2:
            self.match(team, "--seed", seed, "--show-output")
            drawn += [line for line in self.errors.splitlines() if line.startswith("drew")]
        self.assertEqual((drawn[0] == drawn[1], drawn[0] == drawn[2]), (True, False))

    def test_a_traceback_is_shown_with_its_cycle(self):
        team = self.team(in_tick(22, "1 / 0"))
        line = (self.folder / team).read_text().splitlines().index("        1 / 0") + 1
        (fault,) = self.match(team, status=1)["blue"]["incidents"]
        self.assertEqual(fault["output"][-1], "ZeroDivisionError: division by zero")
        for command in "match", "compare":
            self.run_program(command, team, "idle", *BRIEF, *["--matches", 2] * (command == "compare"), status=1)
            self.assertIn(f"in cycle 20, raised ZeroDivisionError at v5strategy.py:{line}: division by zero\n", self.errors)
            self.assertIn(f'v5strategy.py", line {line}, in get_instruction\n  |     1 / 0', self.errors)
            self.assertNotIn("runner", self.errors)

    def test_each_mistake_is_named(self):
        for more, cause in ((in_tick(5, "return [(0, 0)] * 4, 0"), "five (left, right) pairs"),
                            (in_tick(5, "return None"), "returned None from get_instruction"),
                            (in_tick(5, "raise SystemExit(3)"), "SystemExit"),
                            (in_tick(5, "import os; os._exit(4)"), "exited with status 4"),
                            (in_tick(5, "import time; time.sleep(60)"), "hung"),
                            ("def get_placement(field): return [(0, 0, 0)] * 5", "six (x, y, rotation)"),
                            ("def get_team_info(version): pass", "the team's name"),
                            ("del on_event", "lacks the function on_event"),
                            ("import no_such_package", "Install it for"),
                            ("def (", "SyntaxError at v5strategy.py:")):
            self.assertIn(cause, self.match(self.team(more), "--timeout", 1, status=1)["blue"]["incidents"][0]["cause"])
        self.assertEqual(self.match(self.team(in_tick(5, "return [(math.nan, 1e300)] * 5, 0")))["blue"]["invalid_outputs"], 10)
        self.refuses(["match", self.team(), "idle"], "needs Python", env=dict(self.environment, SIMUROSOT_PYTHON="no-python"))
        self.refuses(["match", self.team(), "idle"], "before the team was loaded", "encodings",
                     env=dict(self.environment, PYTHONHOME=str(self.temporary)))
        self.refuses(["match", self.write("empty.py", ""), "idle"], "empty.py", "empty")

    def test_the_other_commands_take_it(self):
        team = self.team(folder="teams/a")
        self.team(folder="teams/b")
        table = self.report("tournament", "teams", "--matches", 2, *BRIEF)["teams"]
        self.assertEqual(sorted((row["name"], row["crashes"]) for row in table), [("teams/a", 0), ("teams/b", 0)])
        self.match(team, "--record", "m.ssr", "--in-process")
        self.assertGreater(self.report("replay", team, "m.ssr")["cycles"], 100)
        self.run_program("drill", "open-goal", team, "--trials", 2, "--show-output")
        self.assertIn("step 2 0.0", self.errors)
        self.assertIn("no parameters", self.run_program("options", team))
        self.assertRegex(self.start("check", team).communicate()[0], "0 not finite, 1[0-9]{3} beyond 125")


if __name__ == "__main__":
    main()
