"""No output destroys a file of the user's, and each command can rewrite its own."""

import json
import os
import re
import shutil
import signal
from pathlib import Path

from program import BUILD, FIXTURES, LOGS, SAMPLES, ProgramTest, main, needs_logs, wait_until

MATCH = "match idle idle --half 5 --allow-draw"
LONG_MATCH = "match idle idle --half 1000000"
TUNE = "tune arcshot --against idle --half 5 --matches 1 --check-matches 1 --evaluations 1 --jobs 1"
REPORT = "tournament idle idle --half 5 --matches 2 --report site"
DIAGNOSE = "diagnose idle --against paper --half 600 --matches 2 --drills starts"
COMPARE = "compare idle idle --against paper --half 600 --matches 2 --report why"
# By the name of the file.
WRITERS = {"match.rlg": f"{MATCH} --record", "match.ssr": f"{MATCH} --record", "page.html": "view log.rlg -o",
           "poses.csv": "inspect log.rlg --csv", "commands.csv": "replay idle log.rlg --csv", "cut.ini": "cut log.rlg 0 -o",
           "plot.svg": "drill penalty idle --trials 2 --plot", "tuned.ini": f"{TUNE} -o",
           "junit.xml": "regress idle new.json --update --log log.rlg --junit"}


class Outputs(ProgramTest):
    seconds = 60

    def setUp(self):
        super().setUp()
        shutil.copy(SAMPLES / "v1/match.rlg", self.folder / "log.rlg")

    def spares(self, name, line, *mentions):
        before = (self.folder / name).read_bytes()
        self.refuses(line.split(), name, *mentions)
        self.assertEqual((self.folder / name).read_bytes(), before)

    def test_a_foreign_file_needs_force_and_our_own_keeps_its_permissions(self):
        for name, line in WRITERS.items():
            with self.subTest(name):
                path = self.folder / self.write(name, "version = 1\nmy notes\n" * 30)
                path.chmod(0o640)
                self.spares(name, f"{line} {name}", "--force")
                self.run_program(*line.split(), name, "--force")
                self.assertNotIn(b"my notes", path.read_bytes())
                self.run_program(*line.split(), name)
                self.assertEqual(path.stat().st_mode & 0o777, 0o640)

    def test_our_file_of_another_kind_is_spared(self):
        for name, line in WRITERS.items():
            self.run_program(*line.split(), name)
        for name, other in zip(WRITERS, [*WRITERS][2:] + [*WRITERS][:2], strict=True):
            self.spares(name, f"{WRITERS[other]} {name}", "--force")

    def test_an_output_that_was_edited_is_spared(self):
        lines = {name: f"{line} {name}" for name, line in WRITERS.items()} | {
            "diagnosis.html": "diagnose log.rlg", "drill.html": "drill penalty idle --trials 2 --view", "log.html": "view log.rlg",
            "match.html": f"{MATCH} --view", "site/index.html": REPORT, "site/match-0.html": REPORT,
            "starts/*/start-001.ini": f"{DIAGNOSE} -o d.html", "why/drills/*/start-001.ini": COMPARE}
        for pattern, line in lines.items():
            with self.subTest(pattern):
                self.run_program(*line.split())
                path = next(self.folder.glob(pattern))
                ours = path.read_bytes()
                middle = len(ours) // 2
                path.write_bytes(ours[:middle] + bytes([ours[middle] ^ 1]) + ours[middle + 1:])
                self.spares(str(path.relative_to(self.folder)), line, "--force")
                path.write_bytes(ours)
                self.run_program(*line.split())

    def test_a_run_that_is_resumed_keeps_its_starts_and_moments(self):
        for line, page, starts in (DIAGNOSE, "diagnosis.html", "starts"), (COMPARE, "why/index.html", "why/drills"):
            seen = []
            for _ in range(2):
                self.run_program(*line.split(), "--results", f"{len(line)}.jsonl")
                clips = json.loads(re.search(r'type="application/json">(.*?)</script>', (self.folder / page).read_text())[1])["clips"]
                seen.append(({file: file.read_text() for file in self.folder.glob(f"{starts}/*/*.ini")}, [clip["title"] for clip in clips]))
            self.assertTrue(all(seen[0]))
            self.assertEqual(*seen)

    def leaves_nothing_when_killed(self, *flags, **settings):
        process = self.start(*"compare idle idle --half 1000000 --report why".split(), *flags, start_new_session=True, **settings)
        self.assertTrue(wait_until(lambda: any(self.temporary.glob("**/*.ssr"))))
        os.killpg(process.pid, signal.SIGKILL)
        self.assertTrue(wait_until(lambda: not any(self.temporary.iterdir())))

    def test_temporary_recordings_do_not_outlive_a_killed_run(self):
        self.leaves_nothing_when_killed()

    def test_a_killed_run_is_swept_even_if_new_processes_start_late(self):
        slow = dict(self.environment, LD_PRELOAD=str(FIXTURES / "late_session.so"),
                    ASAN_OPTIONS=self.environment.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0")
        self.leaves_nothing_when_killed("--in-process", env=slow)

    def test_a_table_for_editing_by_hand_is_no_result_of_tuning(self):
        self.write("mine.ini", self.run_program("options", "arcshot"))
        self.spares("mine.ini", f"{TUNE} -o mine.ini", "--force")

    @needs_logs
    def test_a_log_of_the_real_host_is_not_ours(self):
        self.write("final.rlg", LOGS[0].read_bytes()[:3520])
        self.spares("final.rlg", f"{MATCH} --record final.rlg", "--force")

    def test_not_even_force_replaces_what_a_baseline_or_scenario_refers_to(self):
        shutil.copy(BUILD / "strategy/nearest/nearest.so", self.folder / "other.so")
        self.write("easy.ini", "difficulty = 5\n")
        self.write("duel.ini", "opponent = other.so:@easy.ini\n[ball]\n[home0]\nx = -20\n[away0]\nx = 20\n")
        self.run_program(*"regress idle b.json --update --log log.rlg --scenario duel.ini --trials 1".split())
        for name in "other.so", "easy.ini", "duel.ini":
            self.spares(name, f"drill duel.ini idle --trials 1 --force --plot {name}", "input")
        for name in "log.rlg", "other.so", "easy.ini", "duel.ini", "b.json":
            self.spares(name, f"regress idle b.json --force --junit {name}", "input")

    def test_a_report_spares_the_pages_of_others_and_says_so_before_it_plays(self):
        (self.folder / "site").mkdir()
        for name in "site/index.html", "site/match-0.html":
            self.write(name, "<!doctype html>\n<p>Our club")
            self.spares(name, REPORT.replace("--half 5", "--half 1000000"), "--force")
            self.run_program(*REPORT.split(), "--force")
        self.run_program(*REPORT.split())

    def test_standard_output_carries_the_data_alone(self):
        self.run_program(*MATCH.split(), "--record", "file.rlg")
        for name in "-", "/dev/stdout":
            with open(self.folder / "piped.rlg", "wb") as piped:
                self.run_program(*MATCH.split(), "--record", name, "--json", stdout=piped)
            self.assertEqual((self.folder / "piped.rlg").read_bytes(), (self.folder / "file.rlg").read_bytes())
            self.assertEqual(json.loads(self.errors)["cycles"], 10)
        for name in "plot.svg", "junit.xml", "page.html", "tuned.ini":
            self.run_program(*WRITERS[name].split(), name)
            self.assertEqual(self.run_program(*WRITERS[name].split(), "-"), (self.folder / name).read_text())
        self.refuses(["compare", "idle", "idle", "--results", "-"], "name a file")
        self.refuses(["tournament", "idle", "idle", "--report", "-"], "folder")

    def test_an_option_is_never_taken_for_a_value(self):
        self.refuses([*MATCH.split(), "--record", "--json"], "--record needs a value")
        self.refuses([*MATCH.split(), "--record", "-o", "page.html"], "--record needs a value")
        self.assertEqual(os.listdir(self.folder), ["log.rlg"])
        self.run_program(*MATCH.split(), "--record=--json")
        self.assertTrue((self.folder / "--json").exists())

    def test_a_killed_run_leaves_nothing(self):
        process = self.start(*LONG_MATCH.split(), "--record", "m.rlg")
        self.assertTrue(wait_until(lambda: "wchar: 0\n" not in Path(f"/proc/{process.pid}/io").read_text()))
        process.send_signal(signal.SIGKILL)
        process.wait()
        self.assertEqual(os.listdir(self.folder), ["log.rlg"])

    def test_only_our_abandoned_drafts_are_removed(self):
        names = ["film.1.part", "simurosot-1-0.part", "simurosot-2-0.part", "simurosot-3-0.part"]
        for name in names:
            self.write(name, "draft")
        for name in names[:3]:
            os.utime(self.folder / name, (0, 0))
        with open(self.folder / names[2], "r+b") as in_use:
            os.lockf(in_use.fileno(), os.F_LOCK, 0)
            self.run_program(*MATCH.split(), "--record", "m.rlg")
        self.assertEqual(sorted(path.name for path in self.folder.glob("*.part")), [names[0], *names[2:]])

    def test_a_baseline_keeps_a_name_that_is_not_utf8(self):
        name = os.fsdecode("决赛.rlg".encode("gbk"))
        (self.folder / "log.rlg").rename(self.folder / name)
        self.run_program("regress", "idle", "b.json", "--update", "--log", name)
        self.assertTrue(self.report("regress", "idle", "b.json")["passed"])


if __name__ == "__main__":
    main()
