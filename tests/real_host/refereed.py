"""Plays two DLLs on the real Middle League, with its referee, and then on our host.

A DLL is built for its colour in the Middle League, or for the classic host. The real halves are kept
in FOLDER, as logs and as traces, and the same command goes on from them. Needs SIMUROSOT_PLATFORM.
"""

import argparse
import filecmp
import json
import shutil
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

from platform_driver import PLATFORM, MiddleLeague

RECORD_BYTES = 352
COLOURS = "yellow", "blue"
FIGURES = "goals", "fouls", "penalties", "penalties scored"


def real_halves(folder: Path) -> list[Path]:
    return sorted(folder.glob("half-*.rlg"))


def cycles_in(logs: list[Path]) -> int:
    return sum(log.stat().st_size // RECORD_BYTES for log in logs)


def keep_team(team: Path, kept: Path) -> None:
    if not kept.exists():
        shutil.copy(team, kept)
    if not filecmp.cmp(team, kept, shallow=False):
        sys.exit(f"{kept.parent} was played with another {kept.name}; give a new folder")


def play_on_the_real_host(build: Path, teams: list[Path], folder: Path, cycles: int) -> None:
    with MiddleLeague() as host:
        host.load(build, *teams)
        while cycles_in(real_halves(folder)) < cycles:
            half = folder / f"half-{len(real_halves(folder)) + 1}.rlg"
            for log, trace in host.play_half():
                shutil.copy(log, half)
                shutil.copy(trace, half.with_suffix(".csv"))
                played = cycles_in(real_halves(folder))
                print(f"{played} of {cycles} cycles", file=sys.stderr)
                if played >= cycles:
                    break
            if not half.exists():
                sys.exit("The Middle League did not start. Try `simurosot check` on both teams.")


def simurosot(build: Path, *words: object) -> dict:
    done = subprocess.run([build / "simurosot", *map(str, words), "--json"], capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr or done.stdout)
    return json.loads(done.stdout)


def play_on_our_host(build: Path, teams: list[Path], log: Path, cycles: int, seed: int) -> Path:
    """Only the first half is kept, because the real teams never change ends."""
    simurosot(build, "match", *reversed(teams), "--half", cycles, "--allow-draw", "--seed", seed, "--record", log)
    log.write_bytes(log.read_bytes()[:cycles * RECORD_BYTES])
    return log


def count(build: Path, logs: list[Path], scratch: Path) -> Counter:
    """By colour and figure. A penalty is scored if the taker's goal comes before the next restart."""
    total: Counter = Counter()
    for log in logs:
        report = simurosot(build, "inspect", log)
        for event, following in pairwise(report["events"]):
            if event["kind"] == "penalty":
                total[event["side"], "penalties"] += 1
                total[event["side"], "penalties scored"] += (following["kind"], following["side"]) == ("goal", event["side"])
        for colour in COLOURS:
            costs = simurosot(build, "diagnose", log, "--color", colour, "-o", scratch / "page.html")["costs"]
            total[colour, "fouls"] += sum(row["count"] for row in costs if row["label"].startswith("Foul"))
            total[colour, "goals"] += report[colour]["goals"]
    return total


def print_figures(real: Counter, ours: Counter, cycles: int, matches: int) -> None:
    print(f"{cycles} cycles; our host's figures are the mean of {matches} matches")
    print(f"{'':24}{'real':>8}{'ours':>8}")
    for colour in COLOURS:
        for figure in FIGURES:
            print(f"{colour:7}{figure:17}{real[colour, figure]:8}{ours[colour, figure] / matches:8.1f}")
        shares = (f"{total[colour, 'penalties scored'] / total[colour, 'penalties']:.0%}" if total[colour, "penalties"] else "-"
                  for total in (real, ours))
        print(f"{colour:7}{'share scored':17}" + "".join(f"{share:>8}" for share in shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "build", "yellow", "blue", "folder":
        parser.add_argument(name, type=lambda text: Path(text).resolve(), metavar=name.upper())
    parser.add_argument("--cycles", type=int, default=9000, help="to play on the real host (default 9000)")
    parser.add_argument("--matches", type=int, default=5, help="of that length, to play on our host (default 5)")
    given = parser.parse_args()
    teams = [given.yellow, given.blue]
    for needed in *teams, given.build / "simurosot", given.build / "win32/tests/bridge-blue.dll":
        if not needed.is_file():
            parser.error(f"{needed}: no such file")
    if min(given.cycles, given.matches) < 1:
        parser.error("--cycles and --matches must be at least 1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that Wine and Xvfb end too.

    given.folder.mkdir(parents=True, exist_ok=True)
    for colour, team in zip(COLOURS, teams, strict=True):
        keep_team(team, given.folder / f"{colour}.dll")
    if cycles_in(real_halves(given.folder)) < given.cycles:
        if not Path(PLATFORM, "SimuroSot5.exe").is_file():
            parser.error("set SIMUROSOT_PLATFORM to the folder with SimuroSot5.exe")
        play_on_the_real_host(given.build, teams, given.folder, given.cycles)
    real = real_halves(given.folder)
    cycles = cycles_in(real)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        ours = [play_on_our_host(given.build, teams, scratch / f"{seed}.rlg", cycles, seed)
                for seed in range(1, given.matches + 1)]
        print_figures(count(given.build, real, scratch), count(given.build, ours, scratch), cycles, given.matches)


if __name__ == "__main__":
    main()
