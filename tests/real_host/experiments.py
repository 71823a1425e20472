"""The measurements on the real host that the docs quote. Needs SIMUROSOT_PLATFORM.

  experiments.py BUILD trace OUT.csv PASSAGES    ten exploring robots, for `simurosot fidelity`
  experiments.py BUILD goals OPPONENT.dll N      arcshot as yellow, until N goals have fallen
  experiments.py BUILD drill FOLDER N            the three shooters from N starts; each start is
                                                 also saved in FOLDER and run in our own host
"""

import json
import math
import random
import shutil
import subprocess
import sys
from pathlib import Path

from platform_driver import BLUE_BALL, YELLOW_BALL, ClassicHost, to_cm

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


def touches(one, other):
    """The Middle League referee's test of contact, for two poses in the host's units."""
    def corners(x, y, degrees):
        return [(x + 5.7 * math.cos(angle), y - 5.7 * math.sin(angle))
                for angle in (math.radians(degrees + 45 + 90 * i) for i in range(4))]

    a, b = ((*to_cm(*pose[:2]), pose[2]) for pose in (one, other))
    outlines = corners(*a), corners(*b)
    return math.dist(a[:2], b[:2]) < 8 or any(
        math.dist(point, edges[i]) + math.dist(point, edges[i - 1]) < 5.7 * math.sqrt(2) + 0.2
        for points, edges in (outlines, outlines[::-1]) for point in points for i in range(4))


def real_goals(rows):
    """Whether the shooter scored before any foul, and whether it scored at all."""
    scored = to_cm(*rows[-1][:2])[0] >= 112.5
    fouled = any(touches(row[2:5], row[47:50]) and to_cm(*row[:2])[0] <= 110 for row in rows[SET_UP_CYCLES:])
    return scored and not fouled, scored


def our_goals(build, passage, shooter):
    """The same two figures in our host, as rates, from the start that the real one reached."""
    text = subprocess.check_output(
        [build / "simurosot", "cut", passage, str(SET_UP_CYCLES), "--color", "yellow",
         "--success", "goal", "--cycles", str(TRIAL_CYCLES)], text=True)
    parts = [part for part in text.split("\n\n") if part.startswith(("#", "[ball]", "[home4]", "[away0]"))]
    scenario = passage.with_suffix(".ini")
    for fouls in "yes", "no":
        scenario.write_text(f"fouls = {fouls}\n" + "\n\n".join(parts))
        report = subprocess.check_output([build / "simurosot", "drill", scenario, shooter, "--trials", "20", "--json"])
        yield json.loads(report)["teams"][0]["goal_rate"]


def summarise(build, folder, shooter):
    passages = sorted(Path(folder).glob(f"{shooter}-*.csv"))
    results = [(*real_goals([[float(cell) for cell in line.split(",")] for line in passage.read_text().splitlines()[1:]]),
                *our_goals(build, passage, shooter)) for passage in passages]
    print("{}, {} starts: {} goals before a foul and {} in all; in our host {:.1f} and {:.1f}".format(
        shooter, len(passages), *map(sum, zip(*results))), flush=True)


def drill(host, build, folder, starts):
    rig = build / "win32/tests/rig.dll"
    for shooter in "basic", "paper", "arcshot":
        host.quit()
        shutil.copy(team(build, shooter), host.folder / "yellow/drilled.dll")
        shutil.copy(team(build, "paper"), host.folder / "blue/drilled.dll")
        (host.folder / "blue/start.txt").write_text("0 -105 0 90")
        host.load(build, rig, rig)
        draws = random.Random(1)
        for start in range(starts):
            ball = draws.uniform(15, 70), draws.uniform(-35, 35)
            robot = draws.uniform(-20, 80), draws.choice((-1, 1)) * draws.uniform(abs(ball[1]) + 18, 65)
            (host.folder / "yellow/start.txt").write_text(f"4 {robot[0]} {robot[1]} {draws.uniform(-180, 180)}")
            _, rows = host.play(SET_UP_CYCLES + TRIAL_CYCLES, ball=ball)
            if len(rows) > SET_UP_CYCLES + 1:
                header = host.trace.open().readline()
                text = header + "".join(",".join(map(str, row)) + "\n" for row in rows)
                (Path(folder) / f"{shooter}-{start}.csv").write_text(text)
        summarise(build, folder, shooter)


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    with ClassicHost() as platform:
        experiment = {"trace": trace, "goals": goals, "drill": drill}[sys.argv[2]]
        experiment(platform, Path(sys.argv[1]).resolve(), sys.argv[3], int(sys.argv[4]))
