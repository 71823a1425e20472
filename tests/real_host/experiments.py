"""The measurements on the real host that the docs quote. Needs SIMUROSOT_PLATFORM.

  experiments.py BUILD trace OUT.csv PASSAGES    ten exploring robots, for `simurosot fidelity`
  experiments.py BUILD goals OPPONENT.dll N      arcshot as yellow, until N goals have fallen
  experiments.py BUILD drill FOLDER N            the three shooters from N starts; each start is
                                                 also saved in FOLDER and run in our own host
"""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

from platform_driver import BLUE_BALL, YELLOW_BALL, ClassicHost

SET_UP_CYCLES, TRIAL_CYCLES = 150, 300


def team(build, name):
    return build / f"win32/strategy/{name}/{name}.dll"


def trace(host, build, out, passages):
    explorer = build / "win32/tools/explorer.dll"
    host.load(build, explorer, explorer)
    for _ in range(passages):
        host.play(1200)
    shutil.copy(host.trace, out)


def goals(host, build, opponent, wanted):
    host.load(build, opponent, team(build, "arcshot"))
    score, taker, cycles = {"yellow": 0, "blue": 0}, BLUE_BALL, 0
    while sum(score.values()) < wanted:
        scorer, rows = host.play(2500, taker)
        cycles += len(rows)
        if scorer:
            score[scorer] += 1
            taker = BLUE_BALL if scorer == "yellow" else YELLOW_BALL
        print(f"arcshot {score['yellow']} : {score['blue']} after {cycles} cycles", flush=True)


def in_our_host(build, host, rows, scenario, shooter):
    passage = scenario.with_suffix(".csv")
    header = host.trace.open().readline()
    passage.write_text(header + "".join(",".join(map(str, row)) + "\n" for row in rows))
    text = subprocess.check_output(
        [build / "simurosot", "cut", passage, str(SET_UP_CYCLES), "--color", "yellow",
         "--success", "goal", "--cycles", str(TRIAL_CYCLES)], text=True)
    text = text.replace("[scenario]", "[scenario]\nfouls = no")  # The classic host has no referee.
    wanted = ("#", "[ball]", "[home4]", "[away0]")
    scenario.write_text("\n\n".join(part for part in text.split("\n\n") if part.startswith(wanted)))
    report = subprocess.check_output([build / "simurosot", "drill", scenario, shooter, "--trials", "20", "--json"])
    return json.loads(report)["teams"][0]["goal_rate"]


def drill(host, build, folder, starts):
    rig = build / "win32/tests/rig.dll"
    for shooter in "basic", "paper", "arcshot":
        host.quit()
        shutil.copy(team(build, shooter), host.folder / "yellow/drilled.dll")
        shutil.copy(team(build, "paper"), host.folder / "blue/drilled.dll")
        (host.folder / "blue/start.txt").write_text("0 -105 0 90")
        host.load(build, rig, rig)
        draws, real, ours = random.Random(1), 0, 0
        for start in range(starts):
            ball = draws.uniform(15, 70), draws.uniform(-35, 35)
            robot = draws.uniform(-20, 80), draws.choice((-1, 1)) * draws.uniform(abs(ball[1]) + 18, 65)
            (host.folder / "yellow/start.txt").write_text(f"4 {robot[0]} {robot[1]} {draws.uniform(-180, 180)}")
            scorer, rows = host.play(SET_UP_CYCLES + TRIAL_CYCLES, ball=ball)
            if len(rows) > SET_UP_CYCLES + 1:
                real += scorer == "yellow"
                ours += in_our_host(build, host, rows, Path(folder) / f"{shooter}-{start}.ini", shooter)
            else:
                print("the set-up put the ball in a goal")
            print(f"{shooter}: {real} goals in {start + 1} starts; in our host {ours:.1f}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    with ClassicHost() as platform:
        experiment = {"trace": trace, "goals": goals, "drill": drill}[sys.argv[2]]
        experiment(platform, Path(sys.argv[1]).resolve(), sys.argv[3], int(sys.argv[4]))
