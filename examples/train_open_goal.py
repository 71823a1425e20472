"""Trains one robot to score in an open goal, with Stable-Baselines3, and exports it as a C team."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecMonitor

from simurosot import FIELD_X
from simurosot.envs import DrillEnv, DrillVectorEnv, Transition
from simurosot.export import Layer, export_team, run_layers
from simurosot.sb3 import SB3Env, layers_of

SHOOTER = 4


def way_to_go(worlds: NDArray[np.void]) -> NDArray[np.float64]:
    """The cm from the shooter to a point behind the ball, and three times those from the ball to the goal."""
    ball = worlds["ball"]["position"]
    to_goal = (FIELD_X, 0) - ball
    distance = np.linalg.norm(to_goal, axis=1)
    behind = ball - 8 * to_goal / distance[:, None]
    return np.asarray(np.linalg.norm(behind - worlds["robots"]["position"][:, SHOOTER], axis=1) + 3 * distance)


def reward(step: Transition) -> NDArray[np.float64]:
    """Goals are rare at first, so getting nearer to one pays too."""
    return 2 * (step.scored - step.conceded) + (way_to_go(step.before) - way_to_go(step.after)) / 200


def goal_rate(layers: list[Layer], settings: argparse.Namespace, trials: int = 1000) -> float:
    """On the starts of `simurosot drill open-goal --seed 1`, which training has not seen."""
    env, goals = DrillEnv("open-goal", rules=settings.rules), 0
    for trial in range(trials):
        observation, ended = env.reset(seed=None if trial else 1)[0], False
        while not ended:
            observation, _, terminated, truncated, info = env.step(run_layers(layers, observation))
            ended = terminated or truncated
        goals += info["is_success"]
    return goals / trials


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the project to make; its last part names the team")
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--rules", choices=["middle", "v5"], default="middle")
    parser.add_argument("--seed", type=int, default=1000)
    settings = parser.parse_args()
    if settings.folder.exists():
        parser.error(f"{settings.folder} exists already")

    torch.set_num_threads(1)  # More threads only slow a network this small.
    env = DrillVectorEnv(256, "open-goal", rules=settings.rules, reward=reward)
    model = PPO(
        "MlpPolicy",
        VecMonitor(SB3Env(env)),
        n_steps=64,
        batch_size=1024,
        n_epochs=4,
        learning_rate=lambda left: 2e-3 * left,
        gamma=0.98,
        gae_lambda=0.9,
        policy_kwargs={"net_arch": [64, 64], "log_std_init": -0.7},
        stats_window_size=1000,
        seed=settings.seed,
        device="cpu",
        verbose=1,
    )
    clock, cpu = time.monotonic(), time.process_time()
    model.learn(settings.steps, log_interval=25)
    print(f"Trained for {time.monotonic() - clock:.0f} s, with {time.process_time() - cpu:.0f} s of CPU time.")

    layers = layers_of(model)
    model.save(f"{settings.folder}.zip")
    export_team(settings.folder, layers, env.layout)
    print(f"Made {settings.folder}. It scores from {goal_rate(layers, settings):.1%} of 1000 starts.")


if __name__ == "__main__":
    main()
