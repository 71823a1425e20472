"""Steps a second with ten robots, by CPU time: the vector environment, the same games from C, and Box2D.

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

GAMES, STEPS, HOLD, ROUNDS = 512, 100, 10, 3


def output_of(*words):
    return [float(word) for word in subprocess.run(list(map(str, words)), stdout=subprocess.PIPE, check=True).stdout.split()]


def time_environment(rules, threads, frames):
    env = SelfPlayVectorEnv(2 * GAMES, rules=rules, threads=threads, action="wheels", repeat=1)
    env.reset(seed=1)
    cpu, clock = time.process_time(), time.perf_counter()
    for step in range(STEPS):
        env.step(frames[step // HOLD])
    cpu, clock = time.process_time() - cpu, time.perf_counter() - clock
    return cpu, clock, sum(env.world(game).ball.position.x for game in range(GAMES))


def measure(rules, frames, commands):
    """The seconds for a step of one game, by each way of stepping."""
    from_c, balls = output_of(sys.argv[1], int(rules == "v5"), 1, GAMES, STEPS, HOLD, commands)
    seconds = {"C": from_c, "C without sensing": output_of(sys.argv[1], int(rules == "v5"), 0, GAMES, STEPS, HOLD, commands)[0]}
    for name, threads in ("vector, one thread", 1), ("vector, all cores", None):
        seconds[name], clock, same_balls = time_environment(rules, threads, frames)
        if abs(same_balls - balls) > 1e-6:
            sys.exit(f"{name} has not played the same games as C")
    seconds["vector, all cores, by the clock"] = clock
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
                peer = f"{best['Box2D from Python'] / seconds:7.1f} times Box2D" if "Box2D from Python" in best else ""
                print(f"  {name:32}{1 / seconds:10,.0f} steps/s{best['C'] / seconds:6.0%} of C{peer}")


if __name__ == "__main__":
    main()
