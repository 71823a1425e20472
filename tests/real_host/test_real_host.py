"""Plays our DLLs on the real platform. It takes minutes, and skips without SIMUROSOT_PLATFORM."""

import json
import os
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

from platform_driver import PLATFORM, ClassicHost, Platform

BUILD = Path(os.environ["SIMUROSOT_DATA"])
TEAMS = BUILD / "win32/strategy"


class RealHost(unittest.TestCase):
    def test_arcshot_scores_against_idle_as_both_colours(self):
        arcshot, idle = TEAMS / "arcshot/arcshot.dll", TEAMS / "idle/idle.dll"
        with ClassicHost() as host:
            for colour, teams in ("blue", (arcshot, idle)), ("yellow", (idle, arcshot)):
                host.load(BUILD, *teams)
                scorer, rows = host.play(3000)
                print(f"as {colour}: {scorer} scored after {len(rows)} cycles", flush=True)
                self.assertEqual(scorer, colour)

    def test_middle_league_names_places_and_restarts(self):
        with Platform("1400x1000x24") as host:
            shutil.copy(TEAMS / "arcshot/Strategy4Blue.dll", host.folder)
            shutil.copy(TEAMS / "paper/Strategy4Yellow.dll", host.folder)
            host.launch("SimuroSot5.exe")
            host.run("xdotool", "search", "--name", "^SimuroSot5$", "windowmove", 840, 590)
            time.sleep(1)
            host.click((915, 864))
            report, deadline = {"restarts": 0}, time.monotonic() + 600
            while report["restarts"] < 1 and time.monotonic() < deadline:
                time.sleep(10)
                for log in host.folder.glob("*.rlg"):
                    if log.stat().st_size:
                        report = json.loads(subprocess.check_output([BUILD / "simurosot", "inspect", log, "--json"]))
        print(report["events"], flush=True)
        self.assertEqual((report["blue"]["name"], report["yellow"]["name"]), ("arcshot", "paper"))
        self.assertGreaterEqual(report["restarts"], 1)  # Besides the opening kick-off.


if __name__ == "__main__":
    if not PLATFORM or not TEAMS.is_dir():
        print("Set SIMUROSOT_PLATFORM to the folder with WorldModel.exe, and build the DLLs.")
        sys.exit(77)
    unittest.main()
