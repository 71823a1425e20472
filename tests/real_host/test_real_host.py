"""Plays our DLLs on the real platform. It takes minutes, and skips without SIMUROSOT_PLATFORM."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from platform_driver import PLATFORM, ClassicHost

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

    def test_a_refereed_match_is_played_on_both_hosts_and_resumed(self):
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, Path(__file__).with_name("refereed.py"), BUILD, TEAMS / "arcshot/Strategy4Yellow.dll",
                       TEAMS / "idle/idle.dll", folder, "--cycles", "400", "--matches", "1"]
            table = subprocess.check_output(command, text=True)
            print(table, flush=True)
            self.assertRegex(table, r"yellow goals +[1-9]\d* +[1-9]")
            self.assertEqual(subprocess.check_output(command, text=True), table)


if __name__ == "__main__":
    if not PLATFORM or not TEAMS.is_dir():
        print("Set SIMUROSOT_PLATFORM to the folder with WorldModel.exe, and build the DLLs.")
        sys.exit(77)
    unittest.main()
