"""Steps a second with ten robots, by CPU time: the vector environment on one thread, the same games from C, and Box2D.

BOX2D_PYTHON names a Python that has box2d-py and NumPy. Without it, that row is left out.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from simurosot.envs import SelfPlayVectorEnv
from simurosot.network import ACTION_NAMES

GAMES, STEPS, HOLD, ROUNDS = 512, 100, 10, 3


def output_of(*words):
    return [float(word) for word in subprocess.run(list(map(str, words)), stdout=subprocess.PIPE, check=True).stdout.split()]


def time_environment(frames, **settings):
    env = SelfPlayVectorEnv(len(frames[0]), threads=1, varied=False, **settings)
    env.reset(seed=1)
    start = time.process_time()
    for step in range(STEPS):
        env.step(frames[step // HOLD])
    return time.process_time() - start, sum(env.world(game).ball.position.x for game in range(GAMES))


def measure(rules, frames, commands):
    """The seconds for a step of one game, by each way of stepping."""
    from_c, balls = output_of(sys.argv[1], int(rules == "v5"), 1, GAMES, STEPS, HOLD, commands)
    seconds = {"C": from_c, "C without sensing": output_of(sys.argv[1], int(rules == "v5"), 0, GAMES, STEPS, HOLD, commands)[0]}
    seconds["wheels, exact"], same_balls = time_environment(frames, rules=rules, action="wheels", repeat=1)
    if abs(same_balls - balls) > 1e-6:
        sys.exit("the environment has not played the same games as C")
    seconds["wheels, wide"] = time_environment(frames, rules=rules, action="wheels", repeat=1, wide=True)[0]
    choices = np.random.default_rng(1).integers(len(ACTION_NAMES), size=(len(frames), 10 * GAMES))
    for name in "exact", "wide":
        seconds[f"planner, {name}"] = time_environment(choices, rules=rules, action="planner", wide=name == "wide")[0]
    if "BOX2D_PYTHON" in os.environ:
        scene = Path(__file__).with_name("box2d_scene.py")
        seconds["Box2D from Python"] = GAMES * output_of(os.environ["BOX2D_PYTHON"], scene, GAMES, STEPS, HOLD, commands)[0]
    return {name: each / (GAMES * STEPS) for name, each in seconds.items()}


def main():
    frames = np.random.default_rng(1).uniform(-1, 1, (STEPS // HOLD, 2 * GAMES, 10)).astype(np.float32)
    with tempfile.NamedTemporaryFile() as commands:
        frames.tofile(commands.name)
        for rules in "middle", "v5":
            rounds = [measure(rules, frames, commands.name) for _ in range(ROUNDS)]
            best = {name: min(each[name] for each in rounds) for name in rounds[0]}
            print(f"{rules}: {GAMES} games, best of {ROUNDS}")
            for name, seconds in best.items():
                print(f"  {name:20}{1 / seconds:12,.0f} steps/s")


if __name__ == "__main__":
    main()
