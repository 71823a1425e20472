"""The Gymnasium environments."""

import importlib.util
import os
import shutil
import unittest
import warnings
from functools import partial

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from program import BUILD, FIXTURES, SOURCE, ProgramTest, main

from simurosot import Error, Game, Side
from simurosot.envs import DrillEnv, DrillVectorEnv, MatchEnv, MatchVectorEnv, SelfPlayEnv, SelfPlayVectorEnv

ROLLING_IN = "[scenario]\nversion = 1\ncycles = 50\n[ball]\nx = 90\ny = 0\nheading = 0\nspeed = 3\n[home2]\nx = 0\ny = 0\n"


def rollout(env, steps, seed=3):
    """Every answer to some seeded random actions."""
    draw = np.random.default_rng(0)
    answers = [env.reset(seed=seed)[0]]
    for _ in range(steps):
        answers += env.step(draw.uniform(-1, 1, env.action_space.shape))[:4]
    return answers


class Environments(ProgramTest):
    def test_gymnasium_accepts_them(self):
        kinds = [("Drill", {"drill": drill.stem}) for drill in (SOURCE / "scenarios").glob("*.ini")]
        kinds += [("Drill", {"drill": "kick-off-attack", "robot": "all", "opponent": "basic"})]
        kinds += [("Match", {"opponent": "nearest", "rules": "v5", "noise": True, "delay": 2}), ("SelfPlay", {"action": "wheels"})]
        kinds += [("Match", {"action": "planner", "start": "mixed"}), ("SelfPlay", {"action": "planner", "wide": True})]
        kinds += [("Drill", {"action": "planner", "drill": "with-keeper", "render_mode": "rgb_array"})]
        for kind, settings in kinds:
            with self.subTest(kind=kind, **settings), warnings.catch_warnings(action="error"):
                env = gymnasium.make(f"simurosot/{kind}-v0", **settings)
                check_env(env.unwrapped)
                env.close()

    def test_a_drill_has_the_trials_of_the_program(self):
        told = self.report("drill", "keeper-saves", "idle", "--trials", 60, "--seed", 7)
        env, successes = DrillEnv("keeper-saves", action="wheels"), 0
        for trial in range(60):
            env.reset(seed=None if trial else 7)
            while not any((answer := env.step([0, 0]))[2:4]):
                pass
            successes += answer[4]["is_success"]
        self.assertEqual(successes, round(60 * told["teams"][0]["success_rate"]))
        self.assertTrue(0 < successes < 60)

    def test_a_drill_chooses_its_robot_and_its_rules(self):
        self.assertEqual([DrillEnv(drill).layout[:2] for drill in ("with-keeper", "penalty-defend")], [(4, 1 << 5), (0, 0x3FE)])
        plain = self.folder / self.write("plain.ini", ROLLING_IN)
        ruled = self.folder / self.write("ruled.ini", ROLLING_IN.replace("version = 1", "version = 2\nrules = v5"))
        middle, v5 = (rollout(DrillEnv(plain, rules=rules), 1)[1].tolist() for rules in ("middle", "v5"))
        self.assertEqual([rollout(DrillEnv(ruled, rules=rules), 1)[1].tolist() for rules in ("middle", None)], [middle, v5])
        self.assertNotEqual(middle, v5)

    def test_it_shows_the_sensing_layers_view_of_the_game(self):
        for rules in "middle", "v5":
            env, game, draw = SelfPlayEnv(rules=rules, delay=1, action="wheels", repeat=2), Game(rules, delay=1), np.random.default_rng(1)
            env.reset(seed=1)
            game.reset(world=env.world)
            for _ in range(20):
                actions = draw.uniform(-1, 1, (2, 10)).astype(np.float32)
                observations = env.step(actions)[0]
                for _ in range(2):
                    game.step(actions.astype(float).reshape(10, 2) * 125)
            self.assertEqual(env.world, game.world)
            for side in Side:
                robot = game.view(side).theirs[1]
                expected = [*robot.position / 100, np.cos(robot.heading), np.sin(robot.heading), *robot.velocity / 5, robot.turn_rate]
                np.testing.assert_allclose(observations[side, 4 + 7 * 6 :][:7], expected, atol=1e-6)

    def test_a_vector_is_its_single_games_on_any_number_of_threads(self):
        settings = {"opponent": "nearest", "half": 100, "noise": True}
        one, many = (rollout(MatchVectorEnv(5, threads=threads, **settings), 120) for threads in (1, 4))
        np.testing.assert_equal(one, many)
        np.testing.assert_equal(one, rollout(gymnasium.make_vec("simurosot/Match-v0", 5, "sync", **settings), 120))
        self.assertEqual(sum(truncated.sum() for truncated in one[4::4]), 10)

    def test_a_reset_in_the_same_step(self):
        drill = self.folder / self.write("in.ini", ROLLING_IN)
        ours = gymnasium.make_vec("simurosot/Drill-v0", 3, drill=drill, autoreset_mode="SameStep")
        theirs = gymnasium.make_vec("simurosot/Drill-v0", 3, "sync", {"autoreset_mode": "SameStep"}, drill=drill)
        self.assertIsInstance(ours, DrillVectorEnv)
        np.testing.assert_equal(rollout(ours, 8), rollout(theirs, 8))
        while not (info := ours.step(np.ones((3, 2)))[4]):
            theirs.step(np.ones((3, 2)))
        np.testing.assert_equal(info["final_obs"], np.stack(theirs.step(np.ones((3, 2)))[4]["final_obs"]))
        self.assertTrue(info["final_info"]["is_success"].all())

    def test_rewards(self):
        drill = self.folder / self.write("in.ini", ROLLING_IN)

        def rolled(step):
            return (step.after["ball"]["position"] - step.before["ball"]["position"])[:, 0]

        for reward, expected in (None, 1.1), (rolled, 24):
            env = DrillEnv(drill, repeat=100, reward=reward)
            env.reset()
            _, total, terminated, truncated, info = env.step([0, 0])
            self.assertAlmostEqual(total / expected, 1, delta=0.1 if reward else 0.02)
            self.assertEqual((terminated, truncated, info["is_success"], list(info["goals"])), (True, False, True, [1, 0]))
            self.assertRaisesRegex(Error, "reset", env.step, [0, 0])

    def test_self_play_gives_each_side_its_own_frame(self):
        steps = []
        env = SelfPlayVectorEnv(4, reward=lambda step: steps.append(step) or step.reward)
        env.reset(seed=1)
        rewards = np.array([env.step(np.tile([1, 0], (4, 5)))[1] for _ in range(10)])
        np.testing.assert_equal(rewards[:, ::2], -rewards[:, 1::2])
        self.assertTrue(rewards.any())
        robots = steps[-1].after["robots"]
        np.testing.assert_equal(robots["position"][0, :5], -robots["position"][1, 5:])

    def test_a_match_can_stop_at_a_goal(self):
        env = MatchEnv("paper", stop_at_goal=True, repeat=50)
        env.reset(seed=1)
        while not any((answer := env.step(np.zeros(10)))[2:4]):
            pass
        self.assertEqual((answer[2], list(answer[4]["goals"]), answer[4]["is_success"]), (True, [0, 1], False))
        self.assertLess(answer[1], -0.9)

    def test_an_opponent_by_path_or_with_options(self):
        cores = os.sched_getaffinity(0)
        module = shutil.copy(BUILD / "strategy/paper/paper.so", self.folder / "a team.so")
        env = MatchVectorEnv(2, module)
        env.reset(options={"opponent": shutil.copy(module, self.folder / "another.so")})
        self.assertEqual((os.sched_getaffinity(0), os.sched_getscheduler(0)), (cores, os.SCHED_OTHER))
        np.testing.assert_equal(rollout(env, 30), rollout(MatchVectorEnv(2, "paper"), 30))
        env.close()
        self.assertRaisesRegex(Error, "closed", env.reset)
        self.assertRaisesRegex(Error, "effort must be", MatchEnv, "arcshot:effort=-5")

    def test_an_opponent_that_fails_is_reported_and_loaded_again(self):
        env = MatchEnv(FIXTURES / "exit.so", repeat=1000)
        for _ in range(2):
            env.reset(seed=1)
            self.assertRaisesRegex(Error, "the opponent .*exit.so exited", env.step, np.zeros(10))
            self.assertRaisesRegex(Error, "reset", env.step, np.zeros(10))
        env.close()

    def test_bad_input_is_named(self):
        for make, kind, cause in [
            (lambda: DrillEnv("open-gaol"), Error, "open-goal"),
            (lambda: DrillEnv(robot=1), Error, "home1 is absent"),
            (lambda: DrillEnv(opponent="paper"), Error, "no away robot"),
            (lambda: DrillEnv(half=100), ValueError, "settings of matches"),
            (lambda: DrillEnv(repeat=0), ValueError, "repeat"),
            (lambda: DrillEnv(action="torque"), ValueError, "speeds, wheels"),
            (lambda: MatchEnv("papr"), Error, "paper"),
            (lambda: MatchEnv(None), ValueError, "needs an opponent"),
            (lambda: MatchVectorEnv(0), ValueError, "number of games"),
            (lambda: SelfPlayVectorEnv(3), ValueError, "even"),
            (lambda: DrillEnv().step([0, 0]), Error, "reset"),
            (lambda: rollout(DrillVectorEnv(2, reward=lambda step: 1), 1), ValueError, "2 finite numbers"),
        ]:
            self.assertRaisesRegex(kind, cause, make)
        env = DrillEnv()
        env.reset()
        self.assertRaisesRegex(ValueError, "NaN", env.step, [np.nan, 0])
        self.assertRaisesRegex(ValueError, r"\(2,\), not \(3,\)", env.step, [0, 0, 0])


class Conventions(ProgramTest):
    def test_no_render_mode_and_a_seeded_generator(self):
        draws = []
        for _ in range(2):
            env = gymnasium.make("simurosot/Drill-v0", render_mode=None)
            envs = SelfPlayVectorEnv(2, render_mode=None)
            env.reset(seed=5)
            envs.reset(seed=5)
            draws.append((env.unwrapped.np_random.random(), envs.np_random.random()))
        self.assertEqual(*draws)

    def test_self_play_takes_a_seed_for_each_side(self):
        both = SelfPlayVectorEnv(4).reset(seed=[3, 3, 9, 9])[0]
        np.testing.assert_array_equal(both[2:], SelfPlayVectorEnv(2).reset(seed=9)[0])
        self.assertFalse(np.array_equal(both[:2], both[2:]))

    @unittest.skipUnless(importlib.util.find_spec("pettingzoo"), "no PettingZoo")
    def test_pettingzoo_passes_its_own_test(self):
        from pettingzoo.test import parallel_api_test, parallel_seed_test

        from simurosot.parallel import SoccerEnv

        for action in "speeds", "planner":
            parallel_api_test(SoccerEnv(half=100, action=action), num_cycles=200)
            parallel_seed_test(partial(SoccerEnv, half=100, action=action), num_cycles=20)


if __name__ == "__main__":
    main()
