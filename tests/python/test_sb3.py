"""Stable-Baselines3. It is large, so tools/setup does not install it, and these run only where it is."""

import importlib.util
import unittest

import numpy as np
from program import ProgramTest, main

from simurosot.envs import DrillVectorEnv, SelfPlayVectorEnv
from simurosot.export import run_layers
from simurosot.network import read_network, write_network

if FOUND := importlib.util.find_spec("stable_baselines3"):
    import torch
    from stable_baselines3 import A2C, PPO, SAC, TD3
    from stable_baselines3.common.vec_env import VecNormalize

    from simurosot.sb3 import SB3Env, layers_of


@unittest.skipUnless(FOUND, "needs stable-baselines3")
class Baselines(ProgramTest):
    def test_the_layers_answer_as_the_model_does(self):
        env = SB3Env(DrillVectorEnv(8))
        observations = env.reset()
        for kind, settings in (PPO, {}), (A2C, {}), (SAC, {"buffer_size": 10}), (TD3, {"buffer_size": 10}):
            model = kind("MlpPolicy", env, seed=1, device="cpu", **settings)
            expected = model.predict(observations, deterministic=True)[0]
            np.testing.assert_allclose(np.clip(run_layers(layers_of(model), observations), -1, 1), expected, atol=1e-6)

    def test_a_name_is_enough(self):
        self.assertEqual(PPO("MlpPolicy", "simurosot/Drill-v0", n_steps=64).learn(64).env.render().shape[2], 3)

    def test_a_policy_of_the_planners_actions_becomes_a_file(self):
        env = SB3Env(SelfPlayVectorEnv(20, action="planner"))
        model = PPO("MlpPolicy", env, n_steps=16, seed=1, policy_kwargs={"activation_fn": torch.nn.ReLU}).learn(320)
        write_network(self.folder / "mine.ssn", read_network()._replace(policy=layers_of(model)))
        observations = env.reset()
        chosen = run_layers(read_network(self.folder / "mine.ssn").policy, observations).argmax(axis=1)
        self.assertGreater(np.mean(chosen == model.predict(observations, deterministic=True)[0]), 0.7)

    def test_an_episode_ends_with_its_last_observation(self):
        env = SB3Env(DrillVectorEnv(2, repeat=300))
        env.seed(1)
        first = env.reset()
        observations, _, ended, infos = env.step(np.zeros((2, 2)))
        self.assertTrue(ended.all() and infos[1]["TimeLimit.truncated"])
        np.testing.assert_allclose(infos[1]["terminal_observation"], first[1], atol=1e-3)
        self.assertGreater(np.abs(observations - first).max(), 0.1)

    def test_what_c_cannot_do_is_refused(self):
        env = SB3Env(DrillVectorEnv(2))
        self.assertRaisesRegex(ValueError, "normalizes", layers_of, PPO("MlpPolicy", VecNormalize(env)))
        self.assertRaisesRegex(ValueError, "ELU", layers_of, PPO("MlpPolicy", env, policy_kwargs={"activation_fn": torch.nn.ELU}))


if __name__ == "__main__":
    main()
