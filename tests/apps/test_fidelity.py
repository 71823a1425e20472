"""What `fidelity` says beside its errors, which test_logs.py holds."""

import unittest

from program import SAMPLES, SHARED, ProgramTest, main

MATCH = SHARED / "traces/match-classic.csv"


class Fidelity(ProgramTest):
    def test_our_own_match_agrees_with_itself(self):
        self.run_program("match", "basic", "basic", "--half", 4000, "--allow-draw", "--record", "m.ssr")
        held = self.report("fidelity", "m.ssr")["held"]
        self.assertTrue(held["n"] > 100 and 0.05 < held["real"] < 0.95, held)
        self.assertAlmostEqual(held["ours"], held["real"], delta=0.05)
        self.assertIn(f"{held['ours']:.1%} in our physics", self.run_program("fidelity", "m.ssr"))

    def test_it_names_its_rules_and_refuses_another_delay(self):
        self.run_program("match", "basic", "idle", "--half", 50, "--rules", "v5", "--delay", 2, "--allow-draw", "--record", "m.ssr")
        self.assertIn("rules v5, delay 2", self.run_program("fidelity", "m.ssr"))
        self.assertEqual(self.report("fidelity", "m.ssr")["rules"], "v5")
        self.refuses(["fidelity", "m.ssr", "--rules", "v5", "--delay", 1], "m.ssr", "--delay 2")

    def test_a_log_has_no_commands_to_try(self):
        self.assertEqual(self.report("fidelity", SAMPLES / "v1/match.rlg")["held"], {"n": 0, "real": None, "ours": None})

    @unittest.skipUnless(MATCH.exists(), "no trace of a real match")
    def test_a_pinned_ball_stays_as_in_the_half_of_a_real_match_that_was_not_fitted(self):
        header, *rows = MATCH.read_text().splitlines(keepends=True)
        held = self.report("fidelity", self.write("later.csv", header + "".join(rows[5800:])))["held"]
        self.assertAlmostEqual(held["real"], 0.206, delta=0.005)
        self.assertAlmostEqual(held["ours"], held["real"], delta=0.05)


if __name__ == "__main__":
    main()
