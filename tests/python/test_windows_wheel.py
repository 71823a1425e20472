"""The folder that `install` makes for a Python team, on Windows Python under Wine."""

import re
import shutil
import signal
import subprocess
import sys
import unittest

from program import BUILD, SOURCE, ProgramTest, main, needs_wine
from test_network import always

from simurosot.network import write_network

WINDOWS_PYTHON = SOURCE / "build-python/windows"


@needs_wine
@unittest.skipUnless(shutil.which("micromamba") and (BUILD / "win32/simurosot.exe").exists(), "no micromamba, or no simurosot.exe")
class Venue(ProgramTest):
    def test_the_template_plays_the_same_match_on_windows(self):
        self.environment["SIMUROSOT_PYTHON"] = sys.executable
        subprocess.run([SOURCE / "cross/wheel", BUILD], check=True, capture_output=True)
        self.run_program("new", "rovers", "--language", "python")
        write_network(self.folder / "rovers/network.ssn", always("at_ball"))
        self.run_program("install", "rovers/team.py", "--dir", "venue")
        self.refuses(["install", "rovers/team.py", "--dir", "venue"], "venue", "new")

        python = shutil.copytree(WINDOWS_PYTHON, self.root / "python", ignore=shutil.ignore_patterns("*.pdb", "tcl*", "include"))
        wine = {"PATH": self.environment["PATH"], "WINEDEBUG": "-all", "WINEPREFIX": str(self.root / "wine"), "HOME": str(self.root),
                "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=d"}
        self.addCleanup(subprocess.run, ["wineserver", "-k"], env=wine)
        usual = dict(env=wine, cwd=self.folder / "venue", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                     stderr=subprocess.STDOUT, text=True)
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=wine, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wine["WINEPATH"] = f"Z:{python};Z:{python}/Library/bin".replace("/", "\\")
        subprocess.run(["wine", "python", "-m", "ensurepip"], check=True, **usual)
        setup = subprocess.run(["wine", "cmd", "/c", "setup.bat", "--no-index", "--no-deps"], **usual)
        self.assertIn("Successfully installed", setup.stdout)

        servers = [subprocess.Popen(["wine", "cmd", "/c", "blue.bat", "--port", "0"], **usual),
                   self.start("serve", "rovers/team.py:network=rovers/network.ssn", "--port", 0)]
        hashes = set()
        for server in servers:
            self.addCleanup(server.send_signal, signal.SIGTERM)
            line = server.stdout.readline()
            self.assertIn("udp://", line)
            found = self.report("match", re.search(r"udp://[\d.]+:\d+", line)[0], "paper", "--rules", "v5", "--timeout", 30)
            self.assertGreaterEqual(found["cycles"], 39598)
            hashes.add(found["hash"])
        self.assertEqual(len(hashes), 1)


if __name__ == "__main__":
    main()
