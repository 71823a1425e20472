"""simurosot train, as its user runs it."""

import html
import os
import resource
import shutil
import signal
import subprocess
import unittest

from program import BUILD, FIXTURES, PROGRAM, SOURCE, ProgramTest, main, wait_until

DEFAULT = SOURCE / "lib/network/default.ssn"
SANITIZED = os.environ.get("SIMUROSOT_SANITIZERS", "none") != "none"
SMALL = "[learning]\ngames = 8\nrollout_length = 4\nlearning_rate = 0.02\n[gate]\nhalf = 150\nmatches = 2\n"
# Small networks learn to drive at the ball within seconds.
AFRESH = """[run]\nsteps = 500\n[network]\npolicy = 32\nvalue = 32\n[curriculum]\nsmall_games = 0.8\nhandicaps = 0.6\nreplays = 0
[learning]\ngames = 32\nlearning_rate = 0.01\nfinal_learning_rate = 0.003\nimitation = 0.02\n[gate]\nmatches = 0\n"""
SCRIPT = """kept = []
def get_instruction(field):
    {}
    return [(0, 0)] * 5, 0
def get_team_info(version): return "script"
def on_event(kind, arguments): pass
def get_placement(field): return [(60, 20 * i - 40, 0) for i in range(5)] + [(0, 0, 0)]
"""


class Train(ProgramTest):
    def recipe(self, steps=5, more=""):
        return "--recipe", self.write("r.ini", f"[run]\nsteps = {steps}\n{SMALL}{more}")

    def read(self, name):
        return (self.folder / name).read_bytes()

    def weights(self, name):
        return self.read(name)[-140000:-4]

    def goals(self, network):
        found = self.report("compare", network + ":effort=1", "idle", "--matches", 10, "--half", 1500)["new"]
        return found["goals_for"] - found["goals_against"]

    @unittest.skipIf(SANITIZED, "too slow under the sanitizers")
    def test_a_short_run_learns_and_only_a_gain_replaces_a_network(self):
        self.run_program("train", "--recipe", self.write("r.ini", AFRESH.replace("500", "1")), "-o", "raw.ssn", "--jobs", 1)
        self.run_program("train", "--recipe", self.write("r.ini", AFRESH), "-o", "learnt.ssn", "--jobs", 2)
        self.assertGreater(self.goals("learnt.ssn"), max(0, self.goals("raw.ssn")) + 20)

        # The default network is far better than either.
        self.run_program("train", *self.recipe(), "--matches", 0, "-o", "good.ssn")
        good = self.read("good.ssn")
        gate = "--recipe", self.write("r.ini", "[run]\nsteps = 1\n[gate]\nhalf = 700\nmatches = 12\n")
        said = self.run_program("train", *gate, "--from", "raw.ssn", "-o", "good.ssn", status=1)
        self.assertIn("Lost against good.ssn: won 0", said)
        self.assertIn("good.ssn stays as it is, because the new network has lost something. The new one is in good-2.ssn.", said)
        self.assertEqual(self.read("good.ssn"), good)
        self.assertGreater(len(self.read("good-2.ssn")), 20000)
        self.assertIn("Gained against raw.ssn", self.run_program("train", *gate, "-o", "raw.ssn"))
        self.assertGreater(len(self.read("raw.ssn")), 140000)

    def test_a_network_keeps_the_recipes_of_its_ancestors(self):
        self.run_program("train", *self.recipe(steps=3), "--matches", 0, "-o", "parent.ssn")
        self.run_program("train", *self.recipe(steps=2), "--matches", 0, "--from", "parent.ssn", "-o", "child.ssn")
        self.assertRegex(self.run_program("inspect", "child.ssn"), r"(?s)\nsteps = 2\n.*\n# steps = 3\n.*\n# steps = \d{4}")

    def test_every_kind_of_opponent_and_start(self):
        self.run_program("diagnose", "idle", "--against", "paper", "--rules", "v5", "--half", 1500, "--matches", 2, "--drills", "starts")
        shutil.copy(DEFAULT, self.folder / "old.ssn")
        shutil.copy(BUILD / "strategy/paper/paper.so", self.folder / "<b>.so")
        teams = ["nearest:difficulty=5", "./<b>.so", "old.ssn"]
        found = self.report("train", *self.recipe(60), "--against", *teams, "--starts", "starts", "penalty", "shoot-out-attack",
                            "--rules", "v5", "--noise", "-o", "mine.ssn", "--jobs", 2)
        self.assertEqual([(test["opponent"], test["rules"], test["delay"]) for test in found["tests"]],
                         [(team, "v5", 1) for team in [*teams, None]])
        self.assertEqual(found["steps"], 60)
        self.assertGreater(found["cycles"], 0.9 * 60 * 2 * 8 * 4 * 3)
        self.assertNotEqual(self.weights("mine.ssn"), self.weights("old.ssn"))
        page = self.read("mine.html").decode()
        self.assertEqual(page.count("<svg"), 8)
        self.assertIn("Against ./<b>.so", html.unescape(page))
        self.assertNotIn("<b>", page)
        self.assertEqual(sorted(file.name for file in self.folder.glob("mine*")), ["mine.html", "mine.ssn"])

    def test_the_recipe_in_a_network_makes_it_again(self):
        self.run_program("train", *self.recipe(), "--against", "paper", "--delay", 2, "--seed", 7, "-o", "one.ssn", "--jobs", 2)
        stored = self.write("stored.ini", self.run_program("inspect", "one.ssn"))
        self.run_program("train", "--recipe", stored, "-o", "two.ssn", "--jobs", 2)
        self.assertEqual(self.read("one.ssn"), self.read("two.ssn"))
        self.run_program("train", "--recipe", stored, "-o", "other.ssn", "--jobs", 2, "--seed", 8)
        self.assertNotEqual(self.weights("one.ssn"), self.weights("other.ssn"))

    def test_a_project_gives_its_game_and_its_network(self):
        self.run_program("new", "rovers", "--from", "arcshot", "--rules", "v5")
        self.assertEqual(self.read("rovers/network.ssn"), DEFAULT.read_bytes())
        self.write("rovers/simurosot.ini", "rules = v5\ndelay = 3\n")
        self.recipe()
        said = self.run_program("train", "--recipe", "../r.ini", cwd=self.folder / "rovers", status=1)
        self.assertRegex(said, r"against network.ssn: .*rules v5, delay 3")
        self.assertIn("has not shown a gain. The new one is in network-2.ssn.", said)
        self.assertEqual(self.read("rovers/network.ssn"), DEFAULT.read_bytes())
        said = self.run_program("train", *self.recipe(), "-o", "rovers/network.ssn", status=1)
        self.assertRegex(said, r"against rovers/network.ssn: .*rules v5, delay 3")

    def test_a_kill_and_a_resume(self):
        shutil.copy(BUILD / "strategy/paper/paper.so", self.folder / "rival.so")
        words = "train", "--recipe", self.write("r.ini", SMALL), "--against", "rival.so", "--minutes", 0.12, "-o", "mine.ssn", "--jobs", 1
        run = self.start(*words)
        self.assertTrue(wait_until((self.folder / "mine.checkpoint").exists, 120))
        run.send_signal(signal.SIGKILL)
        run.communicate()
        self.assertFalse((self.folder / "mine.ssn").exists())
        kept = self.read("mine.checkpoint")

        for change, cause in (("--seed", 2), "a flag or the recipe"), (("--from", "other.ssn"), "the first network"):
            self.run_program("train", "--recipe", self.write("s.ini", "[run]\nsteps = 1\n" + SMALL), "--matches", 0, "-o", "other.ssn")
            self.run_program(*words, *change, status=2)
            self.assertIn(f"mine.checkpoint: is of a run in which {cause} was different", self.errors)
            (self.folder / "other.ssn").unlink()
        shutil.copy(BUILD / "strategy/basic/basic.so", self.folder / "rival.so")
        self.run_program(*words, status=2)
        self.assertIn("an opponent was different", self.errors)
        shutil.copy(BUILD / "strategy/paper/paper.so", self.folder / "rival.so")
        self.write("mine.checkpoint", kept[:-5000] + b"?" + kept[-4999:-1] + bytes([kept[-1] ^ 1]))
        self.run_program(*words, status=2)
        self.assertIn("mine.checkpoint: is damaged", self.errors)

        self.write("mine.checkpoint", kept)
        self.run_program(*words)
        self.assertIn("Going on from mine.checkpoint", self.errors)
        self.assertNotRegex(self.errors, " [1-5].%")
        self.assertEqual([(self.folder / name).exists() for name in ("mine.ssn", "mine.checkpoint")], [True, False])

    def test_ctrl_c_keeps_the_work(self):
        words = "train", "--recipe", self.write("r.ini", SMALL), "--minutes", 0.2, "-o", "mine.ssn"
        run = self.start(*words)
        run.stderr.readline()
        run.send_signal(signal.SIGINT)
        self.assertIn("The same command goes on from here", run.communicate()[1])
        self.assertEqual([run.returncode, (self.folder / "mine.checkpoint").exists()], [130, True])

    def test_a_full_disk(self):
        words = "train", *self.recipe(), "--matches", 0, "-o", "mine.ssn"
        self.run_program(*words)
        before = self.read("mine.ssn")
        self.run_program(*words, status=2, **self.full_disk(100000))
        self.assertIn("mine.checkpoint: cannot write", self.errors)
        self.assertEqual(self.read("mine.ssn"), before)
        self.assertEqual(sorted(file.name for file in self.folder.iterdir()), [".simurosot", "mine.html", "mine.ssn", "r.ini"])

    def test_an_opponent_that_crashes_stops_the_run(self):
        self.run_program("train", *self.recipe(500), "--against", f"{FIXTURES}/crash.so", "-o", "mine.ssn", status=2)
        self.assertRegex(self.errors, "the opponent .*crash.so crashed")
        self.assertFalse((self.folder / "mine.ssn").exists())

    def test_a_python_opponents_exception_is_one_line(self):
        self.write("v5strategy.py", SCRIPT.format("1 / 0"))
        self.run_program("train", *self.recipe(), "--rules", "v5", "--against", "v5strategy.py", "-o", "mine.ssn", status=2)
        self.assertRegex(self.errors, r"^simurosot: the opponent v5strategy.py .*ZeroDivisionError.*py:3: division by zero\n$")

    def test_an_opponent_that_leaks_starts_afresh(self):
        self.write("v5strategy.py", SCRIPT.format("kept.append(field); assert len(kept) < 5000"))
        recipe = "[run]\nsteps = 100\n[learning]\ngames = 8\n[opponent]\nname = v5strategy.py\n[gate]\nmatches = 0\n"
        found = self.report("train", "--recipe", self.write("r.ini", recipe), "--rules", "v5", "--jobs", 2, "-o", "mine.ssn")
        self.assertGreater(found["cycles"], 16 * 6000)

    def test_an_opponent_that_crashes_in_the_last_matches_does_not_cost_the_network(self):
        words = "train", *self.recipe(1), "--against", f"{FIXTURES}/crash.so", "-o", "mine.ssn"
        for saved in "mine.ssn", "mine-2.ssn":
            self.run_program(*words, status=2)
            self.assertRegex(self.errors, f"crashed.* The new network is in {saved}, untested")
            self.assertIn("steps = 1", self.run_program("inspect", saved))

    def test_many_hosted_opponents_fit_a_low_limit_of_open_files(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_NOFILE, (32, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

        self.run_program("train", *self.recipe(), "--against", BUILD / "strategy/paper/paper.so", "--matches", 0, "--jobs", 4,
                         "-o", "mine.ssn", preexec_fn=limit)
        self.assertIn("with 4 jobs", self.run_program("inspect", "mine.ssn"))

    def test_bad_input(self):
        self.write("notes.ssn", "mine")
        self.write("cut.ssn", DEFAULT.read_bytes()[:5000])
        self.refuses(["train", "-o", "notes.ssn"], "notes.ssn: it exists, and is not a network as simurosot wrote it")
        self.refuses(["train", "--from", "cut.ssn", "-o", "a.ssn"], "cut.ssn", "cut short")
        self.refuses(["train", "--against", "notes.ssn", "-o", "a.ssn"], "notes.ssn", "not a network file")
        self.refuses(["train"], "-o FILE.ssn")
        self.refuses(["train", "paper", "-o", "a.ssn"], "'paper'", "[--against TEAM...]")
        self.refuses(["train", "--starts", "nowhere", "-o", "a.ssn"], "nowhere")
        self.refuses(["train", "--starts", self.write("v5.ini", (SOURCE / "scenarios/open-goal.ini").read_text().replace(
            "[scenario]", "[scenario]\nrules = v5")), self.write("m.ini", (SOURCE / "scenarios/open-goal.ini").read_text().replace(
            "[scenario]", "[scenario]\nrules = middle")), "-o", "a.ssn"], "v5.ini", "m.ini")
        for text, cause in [("[learning]\nlerning_rate = 1", "r.ini:2: unknown key 'lerning_rate'"),
                            ("[run]\nsteps = 1.5", "r.ini:2: steps must be a whole"),
                            ("[opponent]\nshare = 1", "needs a name"), ("[network]\npolicy = 64", "both policy and value"),
                            ("[network]\npolicy = 9999", "r.ini:2: policy must list"), ("version = 2", "r.ini:1"),
                            ("[]\nsteps = 1", "r.ini:2: unknown key"),
                            ("[learning]\ngames = 12", "multiple of 8"),
                            ("[network]\npolicy = 8\nvalue = 8\n[opponent]\nname = start", "random weights")]:
            self.refuses(["train", "--recipe", self.write("r.ini", text), "-o", "a.ssn"], cause)
        self.assertEqual(self.read("notes.ssn"), b"mine")

    def test_the_maintainers_recipes(self):
        shutil.copy(DEFAULT, self.folder / "champion.ssn")
        for recipe in sorted((SOURCE / "strategy/arcshot/recipes").iterdir()):
            self.run_program("train", "--recipe", recipe, "--minutes", 0.002, "--matches", 0, "-o", recipe.stem + ".ssn")
            self.assertIn("other_rules", self.run_program("inspect", recipe.stem + ".ssn"))

    @unittest.skipIf(SANITIZED or not (shutil.which("mpirun") and (BUILD / "simurosot-mpi.so").exists()), "no MPI")
    def test_two_ranks_learn_the_same_as_two_jobs(self):
        words = "train", *self.recipe(20), "--against", "paper"
        self.run_program(*words, "--jobs", 2, "-o", "jobs.ssn")
        launcher = ["mpirun", "-n", "2", "--oversubscribe", "--allow-run-as-root", "--mca", "pml", "ob1", "--mca", "btl", "self,vader",
                    "--mca", "oob_tcp_if_include", "lo"]
        subprocess.run([*launcher, PROGRAM, *map(str, words), "-o", "ranks.ssn"], cwd=self.folder, env=self.environment,
                       check=True, timeout=300, capture_output=True)
        self.assertEqual(self.read("ranks.ssn"), self.read("jobs.ssn"))
        self.assertNotEqual(self.weights("ranks.ssn"), self.weights(DEFAULT))


if __name__ == "__main__":
    main()
