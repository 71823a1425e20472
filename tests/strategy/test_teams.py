import itertools

from program import BUILD, LOGS, ProgramTest, main, needs_logs


class Teams(ProgramTest):
    def test_arcshot_beats_the_other_teams_cleanly(self):
        for team, flags in (("idle", []), ("basic", []), ("paper", ["--rules", "v5"]), ("basic", ["--rules", "v5", "--delay", 4]),
                            ("nearest:difficulty=5", ["--noise"])):
            found = self.report("compare", "arcshot", team, "--matches", 2, "--half", 3000, "--seed", 70, *flags)
            self.assertEqual(found["wins"], 2, team)
            self.assertLess(found["new"]["penalties_conceded"], 2, team)

    def test_the_sparring_teams_beat_the_yardsticks(self):
        for team in "bunker", "press":
            self.assertEqual(self.report("compare", team, "paper", "--matches", 2, "--half", 4000, "--seed", 70)["wins"], 2, team)

    def test_paper_is_a_match_for_basic_and_both_keep_the_rules(self):
        # The published shot is the weaker one in a match, and takes about a third of the points.
        found = self.report("compare", "basic", "paper", "--matches", 100)
        self.assertGreater(found["losses"], 15)
        # These yardsticks have no foul guard that looks ahead, and v5 calls crowding at once.
        # It also places exactly, so without noise every seed would give the same match.
        found = self.report("compare", "paper", "basic", "--matches", 10, "--rules", "v5", "--noise")
        self.assertLess(max(found[side]["penalties_conceded"] for side in ("new", "old")) / 10, 8)

    def test_arcshot_in_the_drills(self):
        for drill, least in ("open-goal", 0.97), ("moving-ball", 0.9), ("wall-ball", 0.9), ("penalty", 0.9), ("keeper-saves", 0.93):
            (found,) = self.report("drill", drill, "arcshot", "--trials", 200, "--seed", 70)["teams"]
            self.assertGreaterEqual(found["success_rate"], least, drill)

    def test_a_ball_is_worked_past_parked_robots(self):
        for drill, least in ("blocked-post", 0.8), ("blocked-wall", 0.9):
            for rules in "middle", "v5":
                (found,) = self.report("drill", drill, "arcshot", "--trials", 200, "--seed", 70, "--rules", rules)["teams"]
                self.assertGreaterEqual(found["success_rate"], least, (drill, rules))

    def test_kicks_beat_a_keeper(self):
        for keeper, least in ("idle", 0.98), ("paper", 0.9):
            for delay in 1, 3:
                (found,) = self.report("drill", "shoot-out-attack", "arcshot", "--against", keeper, "--trials", 100, "--seed", 70,
                                       "--rules", "v5", "--delay", delay)["teams"]
                self.assertGreaterEqual(found["success_rate"], least, (keeper, delay))
        (found,) = self.report("drill", "penalty-attack", "arcshot", "--trials", 100, "--seed", 70)["teams"]
        self.assertGreaterEqual(found["success_rate"], 0.6)

    def test_kicks_score_in_a_whole_shoot_out(self):
        scored = taken = 0
        for keeper, seed in itertools.product(("idle", "paper", "nearest"), (70, 71)):
            for flags in ["--delay", 1], ["--delay", 4, "--noise"]:
                found = self.report("match", "arcshot", keeper, "--rules", "v5", "--half", 10, "--seed", seed, *flags,
                                    "--record", "kicks.ssr", "--force")
                scored += found["blue"]["shoot_out_goals"]
                taken += self.report("inspect", "kicks.ssr")["blue"]["restarts"]["shoot_out"]
        self.assertGreaterEqual(taken, 60)
        self.assertGreaterEqual(scored, 0.8 * taken)

    def test_tight_defences_that_it_has_never_met_are_broken(self):
        for style, rules in itertools.product((1, 2, 3), ("middle", "v5")):
            found = self.report("compare", "arcshot", f"{BUILD}/tests/fixtures/tight.so:style={style}",
                                "--matches", 2, "--half", 3000, "--seed", 70, "--rules", rules)
            self.assertGreaterEqual(found["new"]["goals_for"], 10, (style, rules))

    def test_the_policy_alone_scores_in_an_open_goal(self):
        (found,) = self.report("drill", "open-goal", "arcshot:effort=1", "--trials", 300)["teams"]
        self.assertGreaterEqual(found["success_rate"], 0.95)

    def test_the_keeper_stops_a_ball_pushed_along_the_end_wall(self):
        for rules in "middle", "v5":
            (found,) = self.report("drill", "wall-push", "arcshot", "--trials", 50, "--rules", rules)["teams"]
            self.assertGreaterEqual(found["success_rate"], 0.9, rules)

    def test_each_difficulty_beats_the_one_two_below(self):
        for level in 3, 4, 5:
            found = self.report("compare", f"nearest:difficulty={level}", f"nearest:difficulty={level - 2}", "--matches", 200)
            self.assertEqual(found["verdict"], "better")

    def test_the_yardsticks_are_frozen(self):
        """A change to the physics or the referee may move this hash; a change to these teams may not."""
        self.assertEqual(self.report("match", "paper", "basic")["hash"], "85346a6c2fcab06f")

    @needs_logs
    def test_real_logs_at_full_effort(self):
        for log, colour in zip(LOGS, ("yellow", "blue"), strict=False):
            self.assertEqual(self.report("replay", "arcshot", log, "--color", colour)["invalid_outputs"], 0)


if __name__ == "__main__":
    main()
