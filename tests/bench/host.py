"""The host's costs, as ratios taken in one run."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from program import PROGRAM, WAYWARD


def seconds(*words, rounds=3):
    def once():
        start = time.perf_counter()
        subprocess.run([PROGRAM, *map(str, words)], stdout=subprocess.DEVNULL, check=False)
        return time.perf_counter() - start

    return min(once() for _ in range(rounds))


def megabytes(*words):
    """The peak of the largest process. GNU time is small; a child of Python would start out large."""
    done = subprocess.run(["time", "-f", "%M", PROGRAM, *map(str, words)], capture_output=True, text=True, check=False)
    return int(done.stderr.split()[-1]) / 1024


busy = "match", WAYWARD + ":work=5,speed=4", WAYWARD + ":work=5,speed=4", "--allow-draw"
print(f"isolated match: {seconds(*busy) / seconds(*busy, '--in-process'):.2f} times as long as in-process")

series = "compare", "paper", "basic", "--matches"
print(f"memory: {megabytes('match', 'paper', 'basic'):.1f} MB for a match, {megabytes(*series, 10):.1f} for 10, "
      f"{megabytes(*series, 1000):.1f} for 1000")
one, two = (seconds(*series, 1000, "--jobs", jobs, rounds=1) for jobs in (1, 2))
print(f"1000 matches: {two:.1f} s on two of {os.cpu_count()} cores, {one / two:.2f} times as fast as on one")

with tempfile.TemporaryDirectory() as folder:
    usual, tenfold = Path(folder) / "1.rlg", Path(folder) / "10.rlg"
    seconds("match", "paper", "basic", "--record", usual, rounds=1)
    tenfold.write_bytes(usual.read_bytes() * 10)
    for command in ["inspect"], ["replay", "paper"], ["fidelity"]:
        print(f"{command[0]} of a tenfold log: {seconds(*command, tenfold) / seconds(*command, usual):.1f} times as long, "
              f"{megabytes(*command, tenfold):.1f} MB against {megabytes(*command, usual):.1f}")

