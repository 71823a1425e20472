"""Runs the real SimuroSot platform under Wine and Xvfb, and works its buttons.

SIMUROSOT_PLATFORM names the folder with WorldModel.exe. It is copied, never changed.
"""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

PLATFORM = os.environ.get("SIMUROSOT_PLATFORM", "")

# On a 1024x768 screen.
STRATEGIES, SEND, START = (815, 97), (795, 240), (797, 313)
LANGUAGES = (861, 125), (861, 186)
PLACE_KICK, BLUE_BALL, YELLOW_BALL = (815, 150), (810, 285), (810, 258)
STOP, EXIT_REPLAY = (565, 628), (650, 624)
# On a 1400x1000 screen, where the referee's dialog has room beside the field.
DIALOG, DIALOG_START = (1110, 0), (1185, 274)
LONGEST_RESTART_SECONDS = 75
CENTRE_SPOT, CM_PER_PIXEL = (415, 292), 0.387


def to_cm(x, y):
    return (x - 50.11885) * 2.54, (y - 41.8061) * 2.54


class Platform:
    def __init__(self, screen="1024x768x24"):
        self.scratch = Path(tempfile.mkdtemp(prefix="simurosot-platform-"))
        self.folder = self.scratch / "drive_c/Strategy"
        self.display = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.environment = dict(
            os.environ, WINEPREFIX=str(self.scratch), HOME=str(self.scratch), WINEARCH="win32",
            WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,opengl32=",
            WINE_D3D_CONFIG="renderer=no3d",  # With Direct3D, each restart leaks 160 MB.
            DISPLAY=":" + self.display.stdout.readline().strip())
        self.run("wineboot", "-i")
        shutil.copytree(PLATFORM, self.folder)
        self.program = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.quit()
        self.display.terminate()
        self.display.communicate()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def run(self, *words):
        return subprocess.run([str(word) for word in words], env=self.environment, check=False,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def click(self, *buttons):
        for button in buttons:
            self.run("xdotool", "mousemove", *button, "sleep", 0.2, "mousedown", 1, "sleep", 0.25,
                     "mouseup", 1, "sleep", 0.15)

    def drag_ball(self, x, y):
        target = CENTRE_SPOT[0] + round(x / CM_PER_PIXEL), CENTRE_SPOT[1] - round(y / CM_PER_PIXEL)
        self.run("xdotool", "mousemove", *CENTRE_SPOT, "sleep", 0.2, "mousedown", 1, "sleep", 0.3,
                 "mousemove", *target, "sleep", 0.3, "mouseup", 1, "sleep", 0.2)

    def launch(self, name, seconds=15):
        self.quit()
        # The platform has no business on the network, where the system lets us say so.
        offline = ["unshare", "-n"] if self.run("unshare", "-n", "true").returncode == 0 else []
        self.program = subprocess.Popen([*offline, "wine", name], cwd=self.folder, env=self.environment,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        time.sleep(seconds)

    def quit(self):
        self.run("wineserver", "-k")
        if self.program:
            self.program.wait()
        self.program = None


class ClassicHost(Platform):
    """The classic host, with the tracer wrapped round both teams."""

    def load(self, build, blue, yellow):
        self.quit()
        for side, name, team in ("blue", "Team1.dll", blue), ("yellow", "Team2.dll", yellow):
            shutil.copy(build / "win32/tools/tracer.dll", self.folder / side / name)
            shutil.copy(team, self.folder / side / "traced.dll")
        self.trace = self.folder / "trace.csv"
        self.trace.unlink(missing_ok=True)
        self.trace.touch()
        self.open()

    def open(self, seconds=15):
        self.launch("WorldModel.exe", seconds)
        self.click(STRATEGIES, *LANGUAGES, SEND)

    def follow(self):
        """Yields each new row of the trace, and ends when the host has stopped for a while."""
        with self.trace.open() as file:
            file.seek(0, os.SEEK_END)
            self.click(START)
            text, deadline = "", time.monotonic() + 20  # The first cycle can be slow to come.
            while time.monotonic() < deadline:
                text += file.readline()
                if not text.endswith("\n"):
                    time.sleep(0.02)
                    continue
                if not text.startswith("ball"):
                    yield [float(cell) for cell in text.split(",")]
                text, deadline = "", time.monotonic() + 4

    def play(self, most_cycles, taker=BLUE_BALL, ball=None):
        """Plays from a kick-off to a goal, 150 cycles of stalemate or the limit.

        Gives the scorer or None, and the rows.
        """
        for attempt in range(6):
            self.click(PLACE_KICK, taker)
            if ball:
                self.drag_ball(*ball)
            rows, scorer = [], None
            for row in self.follow():
                rows.append(row)
                x, _ = to_cm(*row[:2])
                scorer = "yellow" if x >= 112.5 else "blue" if x <= -112.5 else None
                still = not ball and len(rows) > 150 and all(
                    abs(old[0] - row[0]) + abs(old[1] - row[1]) < 2 for old in rows[-150:])
                if scorer or still or len(rows) >= most_cycles:
                    self.click(STOP)
                    time.sleep(0.5)
                    self.click(EXIT_REPLAY)
                    return scorer, rows
            # The platform itself crashes now and then, and starts slowly on a busy machine.
            self.open(15 + 10 * attempt)
        raise RuntimeError("the platform does not play")


class MiddleLeague(Platform):
    """The refereed host. The tracer is wrapped round the referee's stand-ins for both teams."""

    def __init__(self):
        super().__init__("1400x1000x24")

    def load(self, build, yellow, blue):
        # The referee's clicks allow for the title bar of Windows 7.
        self.run("wine", "reg", "add", r"HKCU\Control Panel\Desktop\WindowMetrics",
                 "/v", "CaptionHeight", "/d", 25, "/f")
        self.run("wineserver", "-w")
        for side, stand_in, team in ("blue", "Team1.dll", blue), ("yellow", "Team2.dll", yellow):
            (self.folder / side / stand_in).rename(self.folder / side / "traced.dll")
            shutil.copy(build / "win32/tools/tracer.dll", self.folder / side / stand_in)
            if b"?RunStrategy@@" not in Path(team).read_bytes():
                shutil.copy(team, self.folder / side / "classic.dll")
                team = build / f"win32/tests/bridge-{side}.dll"
            shutil.copy(team, self.folder / f"Strategy4{side.title()}.dll")

    def play_half(self):
        """Yields the log and the trace each time that they have grown, until the host stops."""
        trace = self.folder / "trace.csv"
        self.quit()
        for old in trace, *self.folder.glob("*.rlg"):
            old.unlink(missing_ok=True)
        self.launch("SimuroSot5.exe")
        self.run("xdotool", "search", "--name", "^SimuroSot5$", "windowmove", *DIALOG, "sleep", 1)
        self.click(DIALOG_START)
        size, grown = 0, time.monotonic()
        while time.monotonic() < grown + LONGEST_RESTART_SECONDS:
            time.sleep(5)
            for log in self.folder.glob("*.rlg"):
                if log.stat().st_size > size:
                    size, grown = log.stat().st_size, time.monotonic()
                    yield log, trace
