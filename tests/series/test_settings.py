"""Which game a command plays, and that its result says so."""

import json
import shutil

from program import WAYWARD, ProgramTest, main

SCENARIO = "[scenario]\nversion = 3\ncycles = 5\n{}\n[ball]\nx = 50\n[home_kicker]\nx = 0\n"
BRIEF = "--half", 5, "--matches", 2
TUNING = "--evaluations", 2, "--check-matches", 1, "-o", "tuned.ini"


class Settings(ProgramTest):
    def project(self, name, settings):
        (self.folder / name).mkdir(parents=True)
        self.write(f"{name}/simurosot.ini", settings)
        shutil.copy(WAYWARD, self.folder / name / "team.so")
        return f"{name}/team.so"

    def game_of(self, *words):
        found = self.report(*words)
        found = found.get("settings", found)
        return found["rules"], found["delay"]

    def test_every_result_names_the_game_of_the_project(self):
        team = self.project("ours", "rules = v5\ndelay = 4\n")
        for words in (["drill", "open-goal", team, "--trials", 2], ["drill", "penalty", "idle", "--against", team, "--trials", 2],
                      ["match", "idle", team, "--half", 5, "--allow-draw"], ["compare", "idle", team, *BRIEF],
                      ["compare", "idle", "basic", "--against", team, *BRIEF],
                      ["tournament", "idle", team + ":speed=1", *BRIEF],
                      ["tune", team, "--drill", self.write("a.ini", SCENARIO.format("rules = v5")), *TUNING],
                      ["tune", team, "--against", "idle", "--half", 5, *TUNING[:-1], "other.ini"],
                      ["regress", team, "base.json", "--update", "--scenario", "a.ini", "--trials", 2]):
            with self.subTest(words):
                self.assertEqual(self.game_of(*words), ("v5", 4))
                self.assertRegex(self.run_program(*words), "rules v5,.* delay 4")

    def test_projects_that_disagree_are_refused_in_either_order(self):
        late, early = self.project("all/late", "rules = v5\ndelay = 4\n"), self.project("all/early", "rules = v5\ndelay = 2\n")
        middle, silent = self.project("middle", "rules = middle\ndelay = 3\n"), self.project("silent", "rules = v5\n")
        for order in 1, -1:
            self.refuses(["compare", *[late, early][::order]], "late/simurosot.ini", "early/simurosot.ini", "--delay")
            self.refuses(["match", *[late, middle][::order]], "late/simurosot.ini", "middle/simurosot.ini", "--rules")
            self.assertEqual(self.game_of("compare", *[late, early][::order], "--delay", 3, *BRIEF), ("v5", 3))
            self.assertEqual(self.game_of("compare", *[late, middle][::order], "--rules", "v5", *BRIEF), ("v5", 4))
            self.assertEqual(self.game_of("compare", *[late, silent][::order], *BRIEF), ("v5", 4))
        self.refuses(["match", late, "exec:folder=all/early true"], "--delay")
        for name in "late", "early":
            self.write(f"all/{name}/v5strategy.py", "pass\n")
        self.refuses(["tournament", "all"], "--delay")

    def test_a_delay_without_rules_holds_under_any(self):
        self.assertEqual(self.game_of("compare", self.project("ours", "delay = 3\n"), "idle", "--rules", "v5", *BRIEF), ("v5", 3))

    def test_a_scenario_never_changes_the_rules_unseen(self):
        team = self.project("ours", "rules = v5\ndelay = 4\n")
        self.write("old.ini", SCENARIO.format("rules = middle"))
        self.refuses(["drill", "old.ini", team], "old.ini", "simurosot.ini", "--rules")
        self.refuses(["tune", team, "--drill", "old.ini", *TUNING], "old.ini", "simurosot.ini", "--rules")
        self.refuses(["regress", team, "base.json", "--update", "--scenario", "old.ini"], "old.ini", "--rules middle")
        self.assertEqual(self.game_of("drill", "old.ini", team, "--rules", "v5", "--trials", 2), ("v5", 4))
        self.assertEqual(self.game_of("tune", WAYWARD, "--drill", self.write("new.ini", SCENARIO.format("rules = v5")), *TUNING), ("v5", 1))
        self.assertEqual(json.loads((self.folder / "tuned.ini.jsonl").read_text().splitlines()[0])["rules"], "v5")


if __name__ == "__main__":
    main()
