"""What 'serve --record' keeps of a match."""

import csv
import gzip
import os
import re
import signal
from pathlib import Path

from program import ProgramTest, main, wait_until


class Served(ProgramTest):
    def serve(self, half, **settings):
        server = self.start("serve", "paper", "--port", 0, "--record", "host.ssr", **settings)
        address = re.search(r"udp://[\d.]+:\d+", server.stdout.readline())[0]
        played = self.report("match", address, "press", "--rules", "v5", "--half", half, "--seed", 3, "--allow-draw",
                             "--record", "truth.ssr", "--force")
        server.send_signal(signal.SIGINT)
        return played, server.communicate(timeout=30)[1]

    def without_periods(self):
        """As the first such files are."""
        stored = gzip.decompress((self.folder / "host.ssr").read_bytes())
        return self.write("first.ssr", gzip.compress(stored.replace(b',"periods":true', b"", 1), 1))

    def test_it_has_the_goals_and_their_causes(self):
        played, _ = self.serve(1500)
        self.assertGreater(played["yellow"]["goals"], 1)
        truth = self.report("diagnose", "truth.ssr", "--color", "blue")
        for name in "host.ssr", self.without_periods():
            found = self.report("inspect", name)
            self.assertEqual((found["yellow"]["goals"], found["blue"]["goals"], found["truncated"], found["delay"]),
                             (played["blue"]["goals"], played["yellow"]["goals"], False, None))
            found = self.report("diagnose", name)
            self.assertEqual((found["team"], found["goals_against"]), ("paper", truth["goals_against"]))
        self.assertEqual(self.report("fidelity", "host.ssr")["referee"]["restarts"], 0)

    def test_a_ball_in_the_goal_area_at_half_time_is_no_goal(self):
        def balls():
            rows = csv.DictReader(self.run_program("inspect", "truth.ssr", "--csv", "-").splitlines())
            return [(abs(float(row["ball_x"])), abs(float(row["ball_y"]))) for row in rows]

        self.serve(1500)
        half = next(cycle for cycle, (x, y) in enumerate(balls()) if 95 < x < 99 and y < 24) + 1
        (self.folder / "host.ssr").unlink()
        played, _ = self.serve(half)
        self.assertTrue(any(x > 95 for x, _ in balls()[half - 2:half]))
        found = self.report("inspect", self.without_periods())
        self.assertEqual((found["yellow"]["goals"], found["blue"]["goals"]), (played["blue"]["goals"], played["yellow"]["goals"]))

    def test_a_full_disk_is_told_and_the_start_is_kept(self):
        for name in "host.ssr", "host-cut-off.ssr":  # The second run spares the first one's file.
            played, errors = self.serve(400, **self.full_disk(50000))
            self.assertRegex(errors, f"(?s)host.ssr: cannot write: File too large.*kept as .*{name}")
            found = self.report("inspect", name)
            self.assertTrue(found["truncated"] and 50 < found["records"] < 700 < played["cycles"], found)
        self.assertIn("nothing of the recording could be kept", self.serve(5, **self.full_disk(0))[1])

    def test_ctrl_c_does_not_hide_a_full_disk_in_a_match(self):
        match = self.start("match", "idle", "idle", "--half", 1000000, "--in-process", "--record", "m.ssr", **self.full_disk(50000))
        files = Path(f"/proc/{match.pid}/fd")
        self.assertTrue(wait_until(lambda: any(os.path.isfile(file) and file.stat().st_size == 50000 for file in files.iterdir())))
        match.send_signal(signal.SIGINT)
        self.assertIn("m.ssr: cannot write", match.communicate(timeout=30)[1])


if __name__ == "__main__":
    main()
