import csv
import io
import shutil

from program import BUILD, ProgramTest, main

PAPER = BUILD / "strategy/paper/paper.so"


class Match(ProgramTest):
    def hash_of(self, *words):
        return self.report("match", *words, "--half", 600)["hash"]

    def test_one_seed_gives_one_hash_however_the_module_is_run(self):
        hashes = {self.hash_of("paper", "paper"), self.hash_of(PAPER, PAPER), self.hash_of(PAPER, PAPER, "--in-process"),
                  self.hash_of(PAPER.with_name("Strategy4Yellow.so"), PAPER.with_name("Strategy4Blue.so"))}
        self.assertEqual(len(hashes), 1)

    def test_seeds_rules_and_noise_each_change_the_match(self):
        variants = [], ["--seed", 2], ["--noise"], ["--noise", "--seed", 2], ["--rules", "v5"]
        self.assertEqual(len({self.hash_of("paper", "basic", *flags) for flags in variants}), 5)
        self.assertEqual(self.hash_of("paper", "basic", "--noise"), self.hash_of("paper", "basic", "--noise"))

    def test_a_default_goal_kick_does_not_lead_to_the_next(self):
        fouls = self.report("match", "nearest", "paper", "--allow-draw")["yellow"]["fouls"]
        self.assertLess(fouls["keeper_charge"], 40)

    def test_a_draw_goes_to_overtime_and_a_shoot_out(self):
        drawn = self.report("match", "idle", "idle", "--half", 500, "--allow-draw", "--rules", "v5")
        self.assertEqual((drawn["cycles"], drawn["winner"], drawn["last_period"]), (998, None, "second_half"))
        endless = self.report("match", "idle", "idle", "--half", 500, "--rules", "v5")
        self.assertEqual(endless["cycles"], 998 + 299 + 40 * 66)
        for rules in "middle", "v5":
            decided = self.report("match", "idle", "paper", "--half", 5, "--rules", rules, "--record", "m.rlg")
            self.assertEqual((decided["last_period"], decided["winner"], decided["yellow"]["goals"]), ("shoot_out", "yellow", 0))
            self.assertEqual(self.report("inspect", "m.rlg")["yellow"]["goals"], 0)

    def test_middle_league_overtime_ends_with_its_first_goal(self):
        results = [self.report("match", "basic", "nearest", "--half", 1000, "--seed", seed) for seed in range(60)]
        golden = [result for result in results if result["last_period"] == "overtime"]
        self.assertTrue(golden)
        for result in golden:
            self.assertEqual(abs(result["blue"]["goals"] - result["yellow"]["goals"]), 1)
            self.assertLess(result["cycles"], 2000 + 600 + 9)

    def test_a_recording_holds_the_match(self):
        played = self.report("match", "paper", "idle", "--half", 2000, "--record", "m.rlg")
        logged = self.report("inspect", "m.rlg")
        self.assertEqual((self.folder / "m.rlg").stat().st_size, 352 * played["cycles"])
        self.assertGreater(played["blue"]["goals"], 0)
        for side in "blue", "yellow":
            self.assertEqual(logged[side]["goals"], played[side]["goals"])
        rows = list(csv.DictReader(io.StringIO(self.run_program("inspect", "m.rlg", "--csv", "-"))))
        self.assertEqual(len(rows), played["cycles"])
        self.assertAlmostEqual(float(rows[-1]["yellow0_x"]), -105.5, delta=12)
        self.assertIn({"kind": "kick_off", "side": "yellow", "cycle": 2000}, logged["events"])

    def test_options_come_from_the_command_line_or_a_file_as_typed(self):
        expected = self.hash_of("nearest:difficulty=5", "idle")
        self.assertNotEqual(expected, self.hash_of("nearest", "idle"))
        self.write("typed.ini", "\ufeff# hard\r\n\r\n[Team]\r\n  DIFFICULTY = 5  ; the most\r\n")
        self.write("listed.ini", self.run_program("options", "nearest:difficulty=5"))
        shutil.copy(BUILD / "strategy/nearest/nearest.so", self.folder / "a:b.so")
        for team in "nearest:@typed.ini", "nearest:difficulty=1,@listed.ini", "a:b.so:difficulty=5":
            self.assertEqual(self.hash_of(team, "idle"), expected)


if __name__ == "__main__":
    main()
