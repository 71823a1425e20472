"""Usage: training.py [speed] [cores] [strength TEAM.so GOALS]

Sets `simurosot train` beside the trainer of release 0.3.0, on the recipe of that release's generations.
`speed` gives the cycles of a CPU-second, and `cores` what a second job adds. `strength` gives the CPU time
after which the policy alone scores so many goals in 6,000 cycles against a team, under v5, whose physics both share.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from program import PROGRAM, SOURCE

OLD = Path(subprocess.check_output([SOURCE / "tools/released", "0.3.0"], text=True).strip()).parents[2]
OLD_TRAINER = OLD / "tools/fit-networks"
CYCLES_IN_A_STEP = 2 * 48 * 24 * 3
POOL = {"basic": 1, "paper": 1, "nearest:difficulty=5": 1}
RECIPE = """[game]\nrules = middle\ndelay = 0\nother_rules = 0.65\nhardship = 0.55\n[curriculum]\nsmall_games = 0.15\nhabits = 0.4
[learning]\ngames = 48\nfinal_learning_rate = 0.0005\n[gate]\nmatches = 0\n"""


def timed(*words, **environment):
    """What a command prints, and its CPU time."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(list(map(str, words)), env=os.environ | environment, capture_output=True, text=True, check=True)
    return done.stdout, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def old_run(steps, teams):
    rivals = [word for name, games in teams.items() for word in (games, "arcshot:effort=1" if name == "start" else name)]
    return timed(OLD_TRAINER, "on", "model", 1, steps, 0.0005, 0.0005, 0.0001, 0.55, 0.15, 0.02, 0.0001, *rivals,
                 SIMUROSOT_DATA=str(OLD), OMP_WAIT_POLICY="passive")[1]


def new_run(steps, teams, name, *flags):
    shares = {"self": 48 - sum(teams.values())} | teams
    sections = "".join(f"[opponent]\nname = {team}\nshare = {share}\n" for team, share in shares.items())
    Path("recipe.ini").write_text(f"{RECIPE}[run]\nsteps = {steps}\n{sections}")
    printed, seconds = timed(PROGRAM, "train", "--recipe", "recipe.ini", "--in-process", "--json", "--jobs", 2, "-o", name, *flags)
    return json.loads(printed), seconds


def speed():
    teams = POOL | {"start": 16}
    old = 200 * CYCLES_IN_A_STEP / old_run(200, teams)
    found, seconds = new_run(800, teams, "speed.ssn")
    Path("model").unlink()
    new = found["cycles"] / seconds
    print(f"Cycles for each CPU-second: {new:,.0f}, and {old:,.0f} at 0.3.0: {new / old:.2f} times")


def cores():
    rates = {1: 0, 2: 0}
    for turn in range(6):
        jobs = 1 + turn % 2
        found, _ = new_run(300, POOL | {"start": 16}, f"cores{turn}.ssn", "--jobs", jobs)
        rates[jobs] = max(rates[jobs], found["cycles"] / found["seconds"])
    print(f"Cycles a second: {rates[2]:,.0f} with two jobs, and {rates[1]:,.0f} with one: {rates[2] / rates[1]:.2f} times")


def goals_of(team, rival):
    words = "compare", team + ":effort=1", rival, "--rules", "v5", "--half", 3000, "--matches", 20, "--seed", 100000, "--in-process"
    return json.loads(timed(PROGRAM, *words, "--json")[0])["new"]["goals_for"] / 20


def old_stage(stage, rival):
    seconds = old_run(500 * stage, {rival: 24})
    Path("weights.c").write_text(timed(OLD_TRAINER, "weights", "model")[0])
    source = OLD.parent
    timed("cc", "-shared", "-fPIC", "-O2", "-fvisibility=hidden", f"-I{source}/include", f"-I{source}/lib", "weights.c",
          *source.glob("strategy/arcshot/*.c"), OLD / "lib/libsimurosot.a", "-lm", "-o", "old.so")
    return "./old.so", seconds


def new_stage(stage, rival):
    earlier = ["--from", f"{stage - 1}.ssn"] if stage > 1 else []
    return f"{stage}.ssn", new_run(500, {rival: 24}, f"{stage}.ssn", "--seed", stage, *earlier)[1]


def strength(rival, wanted):
    times = []
    for name, learn in ("0.3.0", old_stage), ("today", new_stage):
        total = goals = stage = 0
        while goals < wanted:
            stage += 1
            team, seconds = learn(stage, rival)
            total, goals = total + seconds, goals_of(team, rival)
            print(f"  {name}: {goals:.1f} goals after {total:.0f} CPU-seconds", flush=True)
        times.append(total)
    print(f"CPU time to {wanted:g} goals: {times[1] / times[0]:.2f} of that of 0.3.0")


if __name__ == "__main__":
    words = sys.argv[1:] or ["speed", "cores"]
    goal = (os.path.abspath(words[-2]), float(words[-1])) if "strength" in words else None
    subprocess.run(["ninja", "-C", OLD, "tools/fit-networks"], check=True, stdout=subprocess.DEVNULL)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, measure in ("speed", speed), ("cores", cores), ("strength", lambda: strength(*goal)):
            if name in words:
                measure()
