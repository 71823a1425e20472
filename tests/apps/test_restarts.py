"""Drills and replays tell a team what a match does, whichever of its robots keep and kick."""

import configparser

from program import FIXTURES, LOGS, ProgramTest, main, needs_logs

RESHUFFLED = str(FIXTURES / "reshuffled.so")
RESTARTS = {"kick-off": 0, "goal-kick": 1, "penalty": 2, "shoot-out": 2}


class Drills(ProgramTest):
    def heard(self, scenario, *words):
        self.run_program("drill", scenario, FIXTURES / "listener.so", "--trials", 1, "--in-process", "--rules", "v5", *words)
        return list(dict.fromkeys(self.errors.splitlines()))

    def rate(self, *words):
        return self.report("drill", *words, "--trials", 40, "--rules", "v5")["teams"][0]["success_rate"]

    def test_an_exact_start_follows_word_of_its_restart(self):
        start = self.write("s.ini", "restart = goal_kick\ntaker = home\n[ball]\nx = -96\n[home0]\nx = -105\n")
        self.assertEqual(self.heard(start), ["event 1", "event 2", "event 3", "ruling 1 for 0", "place", "play with 1"])

    def test_there_is_a_drill_for_each_side_of_each_restart(self):
        for name, code in RESTARTS.items():
            for actor, part in enumerate(("attack", "defend")):
                self.assertEqual(self.heard(f"{name}-{part}", "--against", "idle")[2:],
                                 ["event 6" if name == "shoot-out" else "event 3", f"ruling {code} for {actor}", "place", "play with 10"])
        for part, codes in ("attack", "56"), ("defend", "34"):
            self.heard(f"free-ball-{part}", "--against", "idle", "--trials", 8)
            self.assertEqual({line.split()[1] for line in self.errors.splitlines() if "ruling" in line}, set(codes))

    def test_a_side_event_is_announced_in_place_of_a_period(self):
        for name, number in ("penalty_contest", 7), ("8", 8):
            text = f"event = {name}\nplace = yes\nrestart = kick_off\n[home0]\n[home4]\n[away0]\n[away4]\n"
            self.assertEqual(self.heard(self.write("s.ini", text))[2:], [f"event {number}", "ruling 0 for 1", "place", "play with 4"])

    def test_any_robot_may_keep_or_kick(self):
        self.assertGreater(self.rate("open-goal", RESHUFFLED), 0.8)
        self.assertEqual(self.rate("open-goal", RESHUFFLED, "--kicker", 4), 0)
        self.assertGreater(self.rate("keeper-saves", RESHUFFLED), self.rate("keeper-saves", RESHUFFLED, "--keeper", 0) + 0.2)
        shot = self.write("s.ini", "[ball]\nx = 60\ny = -15..15\nspeed = 2\n[home0]\n[away_keeper]\nx = 105\nheading = 90\n")
        self.assertLess(self.rate(shot, "idle", "--against", RESHUFFLED), self.rate(shot, "idle", "--against", "idle") - 0.2)
        self.refuses(["drill", shot, "idle", "--keeper", 1], "[home_keeper]")
        self.refuses(["drill", "open-goal", "idle", "--against", "idle"], "no away robot")

    def test_penalties_may_have_a_kicker_of_their_own(self):
        self.assertGreater(self.rate("open-goal", f"{RESHUFFLED}:specialist=1"), 0.8)
        teams = self.report("drill", "penalty", RESHUFFLED, f"{RESHUFFLED}:specialist=1", "--trials", 4)["teams"]
        self.assertEqual([team["median_shot_cycles"] is None for team in teams], [False, True])

    def test_the_team_places_itself(self):
        (team,) = self.report("drill", "penalty-attack", RESHUFFLED, "--against", "idle", "--trials", 10)["teams"]
        self.assertLess(team["median_shot_cycles"], 25)

    def test_a_lost_kick_is_explained(self):
        words = "drill", "shoot-out-attack", f"{RESHUFFLED}:fidget=1", "--rules", "v5", "--trials", 4
        self.assertIn("4  home robot 3 moved in the shoot-out", self.run_program(*words))
        self.assertEqual([failure["trials"] for failure in self.report(*words)["teams"][0]["failures"]], [4])


class Cuts(ProgramTest):
    def cut_many(self, recording, cycles, *words):
        (self.folder / "set").mkdir(exist_ok=True)
        for cycle in cycles:
            self.run_program("cut", recording, cycle, "--cycles", 5, "-o", f"set/{cycle}.ini", *words)

    def test_drill_accepts_what_cut_writes_and_keeps_its_rules(self):
        for rules in "v5", "middle":
            self.run_program("match", "basic", "nearest", "--half", 1000, "--allow-draw", "--rules", rules, "--record", "m.ssr")
            self.cut_many("m.ssr", range(0, 2000, 100))
            self.assertEqual(self.report("drill", "set", "idle", "--trials", 40)["rules"], rules)
            self.assertEqual(self.report("drill", "set", "idle", "--trials", 40, "--rules", "v5")["rules"], "v5")
        self.refuses(["cut", "m.ssr", 5, "--rules", "v5"], "--rules middle")
        self.write("set/odd.ini", self.run_program("cut", "m.ssr", 1999).replace("rules = middle", "rules = v5"))
        self.refuses(["drill", "set", "idle"], "odd.ini", "different rules")

    @needs_logs
    def test_cuts_of_a_real_log(self):
        self.cut_many(LOGS[0], range(1, 1400, 70))
        self.run_program("drill", "set", "idle", "--trials", 40)

    def test_recorded_bodies_may_overlap_and_stand_deep_in_the_goal(self):
        text = "[ball]\nx = -100\nspeed = 14\n[home0]\nx = -119\n[home1]\nx = -103\n[away1]\nx = -104\ny = 2\n"
        self.refuses(["drill", self.write("s.ini", text), "idle"], "s.ini:3", "impossible")
        for rules in "v5", "middle":
            self.run_program("drill", self.write("s.ini", "recorded = yes\n" + text), "idle", "--trials", 2, "--rules", rules)
        self.run_program("drill", self.write("s.ini", "version = 1\n[ball]\n[home0]\nx = -119\n"), "idle", "--trials", 2, "--rules", "v5")

    def test_a_cut_at_a_restart_keeps_it(self):
        self.run_program("match", "idle", "idle", "--half", 5, "--allow-draw", "--record", "m.ssr")
        for cycle, color, taker in (0, "blue", "home"), (0, "yellow", "away"), (2, "blue", None):
            cut = configparser.ConfigParser()
            cut.read_string(self.run_program("cut", "m.ssr", cycle, "--color", color))
            self.assertEqual(cut["scenario"].get("taker"), taker)

    def test_a_set_is_judged_by_its_files_and_not_by_its_repeats(self):
        (self.folder / "set").mkdir()
        for name, speed in ("in", 3), ("OUT", -3):
            self.write(f"set/{name}.ini", f"cycles = 60\n[ball]\nx = 60\nspeed = {speed}\n[home0]\ny = 50\n")
        self.write("set/notes.txt", "not a scenario")
        (team,) = self.report("drill", "set", "idle")["teams"]
        self.assertEqual(team["starts"], [{"scenario": "set/OUT.ini", "trials": 10, "successes": 0},
                                          {"scenario": "set/in.ini", "trials": 10, "successes": 10}])
        self.assertLess(team["success_rate_interval"][0], 0.1)
        self.assertIn("It failed from OUT.ini (1 of 2 starts)", self.run_program("drill", "set", "idle"))


class Replays(ProgramTest):
    def test_a_team_gives_the_commands_of_its_own_match(self):
        for rules, blue, yellow, half in (("middle", RESHUFFLED, "nearest", 1000), ("v5", "nearest", RESHUFFLED, 1000),
                                          ("middle", "paper", RESHUFFLED, 25), ("v5", "arcshot:effort=1", "basic", 200)):
            match = "match", blue, yellow, "--rules", rules, "--half", half, "--seed", 7, "--noise", *["--allow-draw"] * (half > 25)
            for name in "m.ssr", "m.rlg":
                self.run_program(*match, "--record", name)
            for color, team in ("blue", blue), ("yellow", yellow):
                with self.subTest(rules=rules, team=team, half=half):
                    self.assertEqual(self.report("replay", team, "m.ssr", "--color", color)["differing_cycles"], 0)
                    exact = self.run_program("replay", team, "m.ssr", "--color", color, "--csv", "-")
                    near = self.run_program("replay", team, "m.rlg", "--color", color, "--rules", rules, "--seed", 7, "--csv", "-")
                    self.assertEqual(sum(a != b for a, b in zip(exact.splitlines(), near.splitlines(), strict=True)), 0)

    def test_a_baseline_feeds_its_logs_as_a_match(self):
        self.run_program("match", "idle", "idle", "--half", 3, "--allow-draw", "--record", "m.rlg")
        words = "regress", FIXTURES / "listener.so", "b.json", "--in-process"
        self.run_program(*words, "--update", "--log", "m.rlg")
        self.run_program(*words)
        self.assertEqual(self.errors.count("place"), 2)

    def test_another_team_is_told_where_it_parts(self):
        self.run_program("match", "idle", "idle", "--half", 10, "--allow-draw", "--record", "m.ssr")
        self.assertIn("differ from the recorded ones in 20 cycles, first in cycle 0", self.run_program("replay", "paper", "m.ssr"))


if __name__ == "__main__":
    main()
