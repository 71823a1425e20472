import json
import re
import signal

from program import BUILD, FIXTURES, WAYWARD, ProgramTest, main, wait_until

UNMOVED = FIXTURES / "reshuffled.so"  # Its one tunable parameter changes nothing.
TUNE = ["tune", WAYWARD, "--against", "idle", "--half", 600, "--in-process"]


class Tune(ProgramTest):
    def trials(self, name):
        return [json.loads(line) for line in (self.folder / f"{name}.jsonl").read_text().splitlines()[1:]]

    def test_it_finds_a_better_value(self):
        self.assertEqual(self.report(*TUNE, "-o", "a.ini", "--evaluations", 40, "--check-matches", 30)["verdict"], "better")
        self.run_program("match", WAYWARD + ":@a.ini", "idle", "--half", 10, "--allow-draw")

    def test_a_trial_that_stays_better_than_the_searchs_mean_is_the_result(self):
        self.write("ahead.ini", "[scenario]\nversion = 3\ncycles = 100\n[ball]\nx = 80\n[home4]\nx = 50..60\n")
        words = "tune", BUILD / "tests/tuning/two_peaks.so", "--drill", "ahead.ini", "--evaluations", 8, "--in-process", "-o", "a.ini"
        for _ in "played", "resumed":
            (found,) = self.report(*words, "--check-matches", 20)["drills"]
            self.assertEqual((found["before"], found["after"]), (0, 1))
        self.assertEqual({trial["goal_difference"] for trial in self.trials("a.ini")}, {10})

    def test_neither_stopping_nor_the_number_of_jobs_changes_the_result(self):
        words = *TUNE, "--check-matches", 1, "--matches", 2
        self.run_program(*words, "-o", "a.ini", "--evaluations", 14, "--jobs", 1)
        self.run_program(*words, "-o", "b.ini", "--evaluations", 5, "--jobs", 3)
        process = self.start(*words, "-o", "b.ini", "--evaluations", 10000)
        self.assertTrue(wait_until(lambda: (self.folder / "b.ini.jsonl").read_text().count("\n") > 8))
        process.send_signal(signal.SIGINT)
        self.assertIn("goes on from here", process.communicate()[1])
        self.run_program(*words, "-o", "b.ini", "--evaluations", 14)
        self.assertEqual(self.trials("a.ini"), self.trials("b.ini")[:14])
        self.assertEqual((self.folder / "a.ini").read_text(), (self.folder / "b.ini").read_text())

    def test_a_pair_shares_its_match_and_the_pairs_go_round_the_opponents(self):
        self.run_program("tune", UNMOVED, "--against", "idle", "--against", "basic", "--half", 700, "--evaluations", 16,
                         "--check-matches", 1, "--in-process", "-o", "a.ini")
        leads = [trial["goal_difference"] for trial in self.trials("a.ini")]
        self.assertEqual(leads[::2], leads[1::2])
        for pair in 2, 3, 6, 7:
            teams = (UNMOVED, "basic") if pair % 2 == 0 else ("basic", UNMOVED)
            played = self.report("match", *teams, "--half", 700, "--allow-draw", "--seed", 1 + pair // 4)
            self.assertEqual(leads[2 * pair], (played["blue"]["goals"] - played["yellow"]["goals"]) * (-1) ** pair)
        self.assertGreater(len(set(leads)), 2)

    def test_another_search_is_not_resumed(self):
        words = "tune", "arcshot", "--against", "idle", "--half", 5, "--evaluations", 2, "--check-matches", 1, "-o", "a.ini"
        first, second, *_ = re.findall(r"(?m)^# (\w+) = \d+\.", self.run_program("options", "arcshot"))
        self.run_program(*words, "--only", first)
        self.refuses([*words, "--only", second], "a.ini.jsonl:2", "other parameters")


if __name__ == "__main__":
    main()
