import json
import random
import re
import shutil
import signal
import subprocess
import time
import unittest

from program import BUILD, FIXTURES, PROGRAM, WAYWARD, ProgramTest, main, wait_until

RUN = "compare", "paper", "nearest", "--matches", 60, "--half", 1500


class Series(ProgramTest):
    def games(self, name):
        return sorted((self.folder / name).read_text().splitlines()[1:])

    def test_equal_teams_seldom_raise_a_false_alarm(self):
        # A team and itself would play one match twice. These two are as strong, and play differently.
        equals, verdicts = (WAYWARD + ":speed=4", WAYWARD + ":speed=3.9999"), []
        for seed in range(20):
            flags = ["--against", "nearest"] if seed % 2 else []
            out = self.start("compare", *equals, "--matches", 24, "--half", 500, "--seed", 100 * seed, "--noise", "--in-process",
                             "--json", *flags).communicate()[0]
            found = json.loads(out)
            self.assertGreater(found["wins"] + found["losses"], 0)
            verdicts.append(found["verdict"])
        # At one in twenty, more than three would come once in sixty tries.
        self.assertLessEqual(verdicts.count("better") + verdicts.count("worse"), 3, verdicts)

    def test_no_difference_is_not_better(self):
        self.assertEqual(self.report("compare", "idle", "idle", "--sprt", "--half", 10)["verdict"], "no_difference")
        self.run_program("compare", "idle", "idle", "--matches", 2, "--half", 10, "--require-better", status=1)

    def test_a_broken_copy_is_caught_early(self):
        sound, broken = WAYWARD + ":speed=4", WAYWARD + ":speed=4,broken_from=0"
        for flags in [], ["--against", "idle"]:
            found = self.report("compare", broken, sound, "--sprt", "--half", 1500, "--in-process", *flags, status=1)
            self.assertEqual(found["verdict"], "worse")
            self.assertLess(found["matches"], 100)
        self.assertEqual(self.report("compare", FIXTURES / "crash.so", "idle", "--matches", 2, status=1)["new"]["crashes"], 2)
        self.assertIn("crash.so, as blue with seed 1, in cycle 50, crashed", self.errors)

    def test_results_do_not_depend_on_jobs(self):
        for flags in [], ["--sprt", "--margin", 200]:
            self.assertEqual(*[json.loads(self.start(*RUN, *flags, "--jobs", jobs, "--json").communicate()[0]) for jobs in (1, 5)])

    def unbroken(self):
        whole = self.start(*RUN, "--results", "whole.jsonl", "--json")
        self.expected = json.loads(whole.communicate()[0])
        return whole.returncode

    def test_a_run_survives_kills_at_random_moments(self):
        status, moments, path = self.unbroken(), random.Random(1), self.folder / "broken.jsonl"
        for number in (signal.SIGKILL, signal.SIGINT) * 4:
            size = path.stat().st_size if path.exists() else 0
            process = self.start(*RUN, "--results", path.name)
            wait_until(lambda: process.poll() is not None or path.exists() and path.stat().st_size > size + 100)
            time.sleep(moments.uniform(0, 0.01))
            process.send_signal(number)
            process.communicate()
        with path.open("a") as file:
            file.write('{"game":59,"cut off')
        self.assertEqual(self.report(*RUN, "--results", path.name, status=status), self.expected)
        self.assertEqual(self.games(path.name), self.games("whole.jsonl"))

    def test_a_run_survives_a_full_disk(self):
        status = self.unbroken()
        self.refuses([*RUN, "--results", "r.jsonl"], "r.jsonl", "cannot write", **self.full_disk(5000))
        self.assertEqual(self.report(*RUN, "--results", "r.jsonl", status=status), self.expected)
        self.assertEqual(self.games("r.jsonl"), self.games("whole.jsonl"))

    @unittest.skipUnless(shutil.which("parallel"), "no GNU parallel")
    def test_shards_merge_to_the_same_result(self):
        status = self.unbroken()
        subprocess.run(["parallel", PROGRAM, *map(str, RUN), "--jobs", "1", "--shard", "{}/3", "--results", "part{}.jsonl",
                        ":::", "1", "2", "3"], cwd=self.folder, check=True, capture_output=True)
        parts = [f"part{i}.jsonl" for i in (3, 1, 2, 1)]
        self.assertEqual(self.report("merge", *parts, "--results", "all.jsonl", status=status), self.expected)
        self.assertEqual(self.games("all.jsonl"), self.games("whole.jsonl"))
        self.assertEqual(self.report("merge", "part1.jsonl", status=1)["verdict"], "undecided")

    def test_a_changed_module_or_setting_is_noticed(self):
        shutil.copy(BUILD / "strategy/paper/paper.so", self.folder / "mine.so")
        words = ["compare", "mine.so", "idle", "--matches", 2, "--half", 50, "--results", "r.jsonl"]
        self.run_program(*words)
        kept = (self.folder / "r.jsonl").read_bytes()
        self.refuses([*words, "--seed", 2], "r.jsonl", "seed")
        self.refuses([*words, "--timeout", 5], "r.jsonl", "timeout")
        shutil.copy(BUILD / "strategy/basic/basic.so", self.folder / "mine.so")
        self.refuses(words, "mine.so has changed")
        self.assertEqual((self.folder / "r.jsonl").read_bytes(), kept)

    def test_wheel_speeds_that_are_no_numbers_are_mentioned(self):
        bad = WAYWARD + ":nan_from=30"
        for words in (["compare", bad, "idle", "--results", "r.jsonl"], ["tournament", "idle", FIXTURES / "nan.so"],
                      ["compare", "idle", "idle"]):
            self.run_program(*words, "--matches", 2, "--half", 40)
            named = re.findall(r"simurosot: (.+) gave wheel speeds of NaN or infinity in 2 of its matches", self.errors)
            self.assertEqual(named, [str(word) for word in words if "nan" in str(word).rpartition("/")[2]])
        self.run_program("merge", "r.jsonl")
        self.assertIn("NaN", self.errors)

    def test_a_team_that_cannot_be_loaded_loses_its_matches(self):
        script = self.write("v5strategy.py", "def (")
        for team, cause in ((FIXTURES / "load_abort.so", "crashed (Aborted) while it was being loaded\n  | I cannot go on."),
                            (FIXTURES / "load_hang.so", "no answer within 1 s while it was being loaded"), (script, "SyntaxError")):
            table = self.report("tournament", team, "idle", "--matches", 2, "--half", 10, "--timeout", 1)["teams"]
            self.assertEqual([(row["points"], row["crashes"]) for row in table], [(6, 0), (0, 2)])
            self.assertIn(cause, self.errors)
        unlinked = self.write("unlinked.so", (FIXTURES / "neighbourly.so").read_bytes())
        self.assertEqual(self.report("tournament", unlinked, "idle", "--matches", 2)["teams"][1]["crashes"], 2)
        self.refuses(["compare", unlinked, "idle"], "libneighbour.so")

    def test_a_tournament_takes_a_folder_and_counts_crashes(self):
        (self.folder / "teams").mkdir()
        shutil.copy(FIXTURES / "crash.so", self.folder / "teams/<b>\x1b.so")
        shutil.copy(BUILD / "strategy/paper/paper.so", self.folder / "teams")
        table = self.report("tournament", "teams", "idle", "--matches", 2, "--half", 2000, "--report", "pages")["teams"]
        self.assertEqual([(row["name"], row["points"], row["crashes"]) for row in table],
                         [("teams/paper.so", 12, 0), ("idle", 6, 0), ("teams/<b>?.so", 0, 4)])
        self.assertTrue(table[0]["elo"] > table[1]["elo"] > table[2]["elo"])
        index = (self.folder / "pages/index.html").read_text()
        self.assertNotIn("<b>", index)
        pages = [page.name for page in self.folder.glob("pages/match-*.html")]
        self.assertEqual(len(pages), 3)
        for name in pages:
            self.assertIn(f'"page":"{name}"', index)


if __name__ == "__main__":
    main()
