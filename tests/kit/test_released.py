"""Both promises, against the released commit itself, built from git history."""

import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path

import promise
from program import BUILD, LOGS, PROGRAM, SOURCE, ProgramTest, main

RELEASE, COMMIT = "0.3.0", "1a10425"
FIND_IT = ["git", "-C", SOURCE, "cat-file", "-e", COMMIT]
IN_HISTORY = shutil.which("git") and subprocess.run(FIND_IT, stderr=subprocess.DEVNULL, check=False).returncode == 0


class Changelog(unittest.TestCase):
    def test_only_a_row_that_names_what_has_gone_excuses_it(self):
        now = {"simurosot drill", "simurosot drill --rules v5", "ss_view.cycle: int, field 0", "ss_step: void (int)"}
        for gone, enough, too_little in (
                ("simurosot drill --trials VALUE", "`drill --trials`", "`drill` and `match --trial`"),
                ("simurosot drill --rules middle", "`drill` has lost `--rules middle`", "`drill --rules`"),
                ("simurosot cut --force", "`simurosot cut`", "`simurosot cut --force`"),
                ("ss_view.delay: int, field 1", "`ss_view.delay`", "`ss_view`"),
                ("ss_plan.cost: double, field 0", "`ss_plan`", "`ss_plan_step`"),
                ("ss_step: void (void)", "`ss_step`", "ss_step"),
                ("#define SS_MOST 3", "`SS_MOST`", "`define`"),
                ("#include <simurosot/arc.h>", "`<simurosot/arc.h>`", "`include` and `arc`")):
            self.assertEqual(promise.untold(now | {gone}, now, f"| {enough} is gone. | |"), set())
            self.assertEqual(promise.untold(now | {gone}, now, f"| {too_little} is gone. | {enough} |"), {gone})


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
        before = promise.header_names(self.build.parent / "include") | promise.command_names(self.build / "simurosot")
        now = promise.header_names() | promise.command_names(PROGRAM)
        self.assertGreater(before, {"simurosot match --rules v5", "simurosot match -o VALUE", "ss_vec.x: double, field 0"})
        changes = (SOURCE / "CHANGELOG.md").read_text().split(f"\n## {RELEASE}\n")[-2]
        self.assertEqual(promise.untold(before, now, changes), set())

    def test_structs_keep_their_size_unless_the_manual_lets_them_grow(self):
        include, manual = self.build.parent / "include", (SOURCE / "docs/api.md").read_text()
        before = promise.struct_sizes(include)
        self.assertEqual(promise.broken_sizes(before, promise.struct_sizes(), manual), set())

        header = shutil.copytree(include, self.folder / "include") / "simurosot/team.h"
        header.write_text(re.sub(r"} ss_(formation|view);", r"double more; \g<0>", header.read_text()))
        self.assertEqual(promise.broken_sizes(before, promise.struct_sizes(self.folder / "include"), manual), {"ss_formation"})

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
        self.run_program("regress", "paper", "old.json", "--update")
        self.assertEqual(len(self.report("regress", "paper", "old.json")["cases"]), 2 + len(LOGS[:2]))
        self.old("regress", "paper", "v5.json", "--update", "--rules", "v5", "--log", *(LOGS[:1] or ["old.rlg"]))
        self.run_program("regress", "paper", "v5.json", "--update")
        self.assertEqual(len(self.report("regress", "paper", "v5.json")["cases"]), 1)
        self.old("cut", "old.rlg", 100, "-o", "old.ini")
        self.assertEqual(self.report("drill", "old.ini", "basic", "--trials", 2)["trials"], 2)
        # Every option of the release is in force.
        stored = re.sub(r"(?m)^# (\w+ = )", r"\1", self.old("options", "arcshot:caution=1.5"))
        opened = self.run_program("options", "arcshot:@" + self.write("options.ini", stored))
        self.assertIn("\ncaution = 1.5\n", opened)
        stored = self.old("options", "arcshot:daring=0.3,finishing=2,patience=40")
        opened = self.run_program("options", "arcshot:@" + self.write("options.ini", stored))
        self.assertEqual(re.findall(r"(?m)^\w+ = .*", opened), ["version = 1"])
        self.assertEqual(re.findall(r"(\w+) is no longer used", self.errors), ["finishing", "daring", "patience"])
        for rules in "middle", "v5":
            line = f"tournament paper basic idle --half 300 --rules {rules} --results {rules}.jsonl --json"
            table = json.loads(self.old(*line.split()))
            self.assertEqual([(row["name"], row["points"]) for row in self.report("merge", f"{rules}.jsonl")["teams"]],
                             [(row["name"], row["points"]) for row in table["teams"]])


if __name__ == "__main__":
    main()
