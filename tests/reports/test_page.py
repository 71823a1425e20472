import html
import json
import os
import re
import shutil
import subprocess
import unittest

from program import BUILD, LOGS, ProgramTest, main, needs_logs

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")

# Runs after the page's own script, as a user at the keyboard would.
PROBE = """<script type="module">
const text = (id) => document.getElementById(id).textContent;
const press = (key) => dispatchEvent(new KeyboardEvent("keydown", {key}));
const picture = () => document.getElementById("field").toDataURL();
const changes = (key) => { const before = picture(); press(key); return picture() !== before; };
const seen = {names: [text("name0"), text("name1")], bold: document.querySelectorAll("b").length};
for (let i = 0; i < 20; i++) press("ArrowRight");
seen.clock = text("clock");
seen.toggles = ["t", "d", "h"].map(changes);
press("End");
seen.score = text("score");
press("Home");
press("g");
seen.playing = text("play");
seen.atGoal = document.getElementById("time").valueAsNumber;
press(" ");
seen.paused = text("play");
document.body.dataset.seen = JSON.stringify(seen);
</script>"""


@unittest.skipUnless(BROWSER, "no Chromium")
class Page(ProgramTest):
    def browse(self, name):
        page = self.folder / name
        self.assertLess(page.stat().st_size, 3_000_000)
        page.write_text(page.read_text() + PROBE)
        dom = subprocess.run(
            [BROWSER, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
             "--disable-component-update", "--disable-sync", f"--user-data-dir={self.temporary}", "--dump-dom", page.as_uri()]
            + ["--no-sandbox"] * (os.geteuid() == 0), capture_output=True, text=True, timeout=120, check=True).stdout
        return json.loads(html.unescape(re.search(r'data-seen="([^"]*)"', dom)[1]))

    def test_a_full_match_with_a_hostile_name(self):
        (self.folder / "<").mkdir()
        shutil.copy(BUILD / "strategy/paper/paper.so", self.folder / "</script><b>")
        played = self.report("match", "nearest", "</script><b>", "--rules", "v5", "--view", "--in-process")
        seen = self.browse("match.html")
        self.assertEqual((seen["names"], seen["bold"]), (["</script><b>", "nearest"], 0))
        self.assertEqual(seen["score"], f"{played['yellow']['goals']} : {played['blue']['goals']}")
        self.assertIn("cycle 20 of", seen["clock"])
        self.assertEqual((seen["toggles"], seen["playing"], seen["paused"]), ([True] * 3, "Pause", "Play"))

    @needs_logs
    def test_a_real_log(self):
        log = next(log for log in LOGS if "上应" in log.name)
        facts = self.report("inspect", log)
        self.run_program("view", log, "-o", "real.html")
        seen = self.browse("real.html")
        self.assertEqual(seen["names"], ["上应", "WUST_Blue"])
        self.assertEqual(seen["score"], f"{facts['yellow']['goals']} : {facts['blue']['goals']}")
        self.assertIn(seen["atGoal"] + 60, [event["cycle"] for event in facts["events"] if event["kind"] == "goal"])


if __name__ == "__main__":
    main()
