"""Recordings and logs as arrays."""

import gc

import numpy as np
from program import LOGS, ProgramTest, log_record, main, needs_logs

from simurosot import Error, Game, Side
from simurosot.envs import SelfPlayEnv
from simurosot.recording import Recording


class Recordings(ProgramTest):
    def record(self, name, *words):
        told = self.report("match", "paper", "basic", "--half", 900, "--allow-draw", "--record", name, *words)
        return Recording(self.folder / name), told

    def test_our_own_recording_is_whole(self):
        for rules in "middle", "v5":
            match, told = self.record("match.ssr", "--rules", rules)
            self.assertEqual((len(match), match.rules, sorted(match.names)), (told["cycles"], rules, ["basic", "paper"]))
            self.assertEqual((match.robots.shape[1:], match.wheels.shape[1:], match.wheels_inferred), ((10, 3), (10, 2), False))
            self.assertEqual(match.goals[-1].sum(), sum(event.kind == "goal" for event in match.events))
            self.assertEqual(match.restarted.sum(), sum(event.kind == "restart" for event in match.events))
            self.assertEqual(match.events[-1].kind, "end")

    def test_its_commands_play_the_same_game_with_the_same_views(self):
        match, _ = self.record("match.ssr")
        game, sensed = Game(), match.sensed(Side.BLUE)
        game.reset(world=game.world._replace(robots=tuple(
            robot._replace(position=tuple(row["position"]), heading=row["heading"])
            for robot, row in zip(game.world.robots, match.world[0]["robots"], strict=True))))
        for cycle in range(30):
            np.testing.assert_allclose(game.view(Side.BLUE).ours[4].velocity, sensed[cycle]["robots"]["velocity"][4], atol=1e-3)
            game.step(match.wheels[cycle])
        np.testing.assert_allclose([robot.position for robot in game.world.robots], match.world[30]["robots"]["position"], atol=1e-2)
        self.assertGreater(np.abs(sensed[29]["robots"]["velocity"][4]).max(), 0.1)

    def test_examples_are_what_an_environment_shows(self):
        observations, actions = self.record("match.ssr")[0].examples(Side.BLUE)
        env = SelfPlayEnv(action="wheels")
        self.assertTrue(all(row in env.observation_space for row in observations[:100].reshape(-1, 2, observations.shape[1])))
        self.assertEqual((len(observations), actions.shape[1]), (len(actions), 10))
        np.testing.assert_allclose(observations[0, :6], env.reset(seed=1)[0][1, :6], atol=0.05)
        self.assertEqual(np.abs(actions).max(), 1)

    def test_the_commands_of_a_log_are_inferred(self):
        truth, log = self.record("match.ssr")[0], self.record("match.rlg")[0]
        self.assertEqual((log.wheels_inferred, log.world, log.events, len(log)), (True, None, (), len(truth)))
        known = np.isfinite(log.wheels).all(axis=2)
        self.assertGreater(known.mean(), 0.95)
        self.assertGreater((np.abs(log.wheels - truth.wheels).max(axis=2)[known] < 1).mean(), 0.75)

    @needs_logs
    def test_a_real_log(self):
        log = Recording(LOGS[-1])
        observations, actions = log.examples(Side.YELLOW)
        self.assertGreater(len(actions), 0.9 * len(log))
        self.assertTrue(np.isfinite(observations).all())
        self.assertLess(np.median(log.robots[:, 0, 0]), -80)

    def test_arrays_outlive_the_recording(self):
        ball = Recording(self.folder / self.write("a.rlg", log_record(ball=(120, 90)) * 500)).ball
        before = ball.copy()
        gc.collect()
        Recording(self.folder / self.write("b.rlg", log_record(ball=(50, 50)) * 500))
        np.testing.assert_array_equal(ball, before)

    def test_bad_files_are_named(self):
        self.assertRaisesRegex(Error, "nothing.ssr", Recording, self.folder / "nothing.ssr")
        self.assertRaisesRegex(Error, "bad.ssr", Recording, self.folder / self.write("bad.ssr", "no recording"))
        self.assertRaisesRegex(ValueError, "null", Recording, "a\0.rlg")


if __name__ == "__main__":
    main()
