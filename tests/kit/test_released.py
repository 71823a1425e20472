"""Both promises, against the released commit itself, built from git history."""

import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path

import promise
from program import BUILD, LOGS, PROGRAM, SOURCE, ProgramTest, main

RELEASE = "1cf7c12"
FIND_IT = ["git", "-C", SOURCE, "cat-file", "-e", RELEASE]
IN_HISTORY = shutil.which("git") and subprocess.run(FIND_IT, stderr=subprocess.DEVNULL, check=False).returncode == 0


@unittest.skipUnless(IN_HISTORY, "needs the git history")
class Released(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.arcshot = Path(promise.output_of(SOURCE / "tools/released", RELEASE).strip())
        cls.build = cls.arcshot.parents[2]

    def old(self, *words):
        environment = {name: value for name, value in self.environment.items() if name != "SIMUROSOT_DATA"}
        done = subprocess.run([self.build / "simurosot", *map(str, words)], cwd=self.folder, env=environment,
                              capture_output=True, text=True, check=False)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        return done.stdout

    def test_a_team_built_for_the_old_library_runs_with_the_new_one(self):
        source = self.build.parent
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-I", source / "include", *sorted(source.glob("strategy/arcshot/*.c")),
                        "-L", self.build / "lib", "-lsimurosot", "-lm", "-o", self.folder / "old.so"], check=True)
        self.environment["LD_LIBRARY_PATH"] = str(BUILD / "lib")
        self.assertIn(str(BUILD / "lib"), subprocess.check_output(["ldd", self.folder / "old.so"], env=self.environment, text=True))
        for rules in "middle", "v5":
            found = self.report("match", "old.so:effort=1", "idle", "--half", 1500, "--rules", rules)
            self.assertGreater(found["blue"]["goals"], found["yellow"]["goals"] + 2)

    def test_the_old_modules_play_in_the_new_host_and_ours_in_the_old(self):
        for module in self.arcshot.parent.glob("*.so"):
            self.assertEqual(self.report("match", f"{module}:effort=1", "idle", "--half", 1000)["winner"], "blue", module)
        ours = BUILD / "strategy/arcshot/arcshot.so"
        self.assertEqual(json.loads(self.old("match", f"{ours}:effort=1", "idle", "--half", 1000, "--json"))["winner"], "blue")

    @unittest.skipUnless(shutil.which("clang"), "needs clang")
    def test_every_name_and_flag_is_still_there_or_in_the_changelog(self):
        gone = promise.header_names(self.build.parent / "include") - promise.header_names()
        gone |= promise.command_names(self.build / "simurosot") - promise.command_names(PROGRAM)
        told = set(re.findall(r"`(?:simurosot )?(\w+)", (SOURCE / "CHANGELOG.md").read_text().split("\n## ")[1]))
        self.assertEqual({name for name in gone if re.search(r"\w+", name.removeprefix("simurosot"))[0] not in told}, set())

    def test_arcshot_is_not_clearly_weaker(self):
        for rules in "middle", "v5":
            found = self.report("compare", "arcshot", self.arcshot, "--matches", 6, "--half", 1500, "--rules", rules, "--in-process")
            self.assertGreaterEqual(found["new"]["goals_for"] + 3, found["old"]["goals_for"], rules)

    def test_json_output_keeps_its_fields(self):
        def fields(value, path=""):
            if isinstance(value, list):
                return {field for item in value for field in fields(item, path + "[]")}
            if isinstance(value, dict):
                return {path} | {field for key, item in value.items() for field in fields(item, f"{path}.{key}")}
            return {path}

        self.old("match", "paper", "basic", "--half", 600, "--record", "old.rlg")
        for line in ("match paper basic --half 300", "compare paper basic --half 300 --matches 4", "tournament paper basic idle --half 100",
                     "drill open-goal basic --trials 4", "inspect old.rlg", "replay basic old.rlg", "fidelity old.rlg"):
            before = fields(json.loads(self.old(*line.split(), "--json")))
            now = fields(json.loads(self.start(*line.split(), "--json").communicate()[0]))
            self.assertEqual(before - now, set(), line)

    def test_what_the_old_program_stored_opens(self):
        self.old("match", "paper", "basic", "--half", 600, "--record", "old.rlg")
        self.old("regress", "paper", "old.json", "--update", "--log", "old.rlg", "--against", "basic", "--seeds", 1)
        for log in LOGS[:2]:
            self.old("regress", "paper", "old.json", "--update", "--log", log)
        self.refuses(["regress", "paper", "old.json"], "the physics has changed")
        self.run_program("regress", "paper", "old.json", "--update")
        self.assertEqual(len(self.report("regress", "paper", "old.json")["cases"]), 2 + len(LOGS[:2]))
        self.old("cut", "old.rlg", 100, "-o", "old.ini")
        self.assertEqual(self.report("drill", "old.ini", "basic", "--trials", 2)["trials"], 2)
        stored = self.old("options", "arcshot:threat=0.3,press=0.5")
        opened = self.run_program("options", "arcshot:@" + self.write("options.ini", stored))
        self.assertIn("\npress = 0.5\n", opened)
        self.assertIn("threat is no longer used", self.errors)
        for rules in "middle", "v5":
            line = f"tournament paper basic idle --half 300 --rules {rules} --results {rules}.jsonl --json"
            table = json.loads(self.old(*line.split()))
            self.assertEqual([(row["name"], row["points"]) for row in self.report("merge", f"{rules}.jsonl")["teams"]],
                             [(row["name"], row["points"]) for row in table["teams"]])


if __name__ == "__main__":
    main()
