"""The folders that compare, tournament and merge write, and runs that are stopped."""

import json
import re
import signal

from browsing import browse, needs_browser
from program import FIXTURES, ProgramTest, main, wait_until

PLANTED = str(FIXTURES / "planted.so")
SKETCHER = str(FIXTURES / "sketcher.so")
COMPARE = ["compare", PLANTED + ":weakness=1", PLANTED, "--half", 1500, "--in-process"]


class Reports(ProgramTest):
    def data_of(self, name):
        return json.loads(re.search(r'type="application/json">(.*?)</script>', (self.folder / name).read_text())[1])

    def listed(self, folder):
        """The score and the page of each match that a report lists."""
        return [(match["goals"], match["page"]) for match in self.data_of(f"{folder}/index.html")["report"]["kept"]]

    def files(self, folder):
        return sorted(file.name for file in (self.folder / folder).glob("match-*"))

    @needs_browser
    def test_in_a_browser(self):
        self.run_program(*COMPARE, "--against", PLANTED, "--matches", 2, "--report", "changed", "--keep", 1)
        self.run_program("tournament", "paper", "idle", "nearest:difficulty=5", SKETCHER + ":abort_at=140", "--matches", 2,
                         "--half", 300, "--report", "league")
        found = self.report("diagnose", PLANTED + ":weakness=2", "--against", PLANTED, "--matches", 2, "--half", 500, "--in-process")
        words = "tournament", "paper", "idle", "--half", 50, "--matches", 4, "--results", "r.jsonl"
        self.run_program(*words, "--shard", "1/2")
        table = self.report(*words, "--report", "partial")
        browse(self, "reports.js", {"diagnosis": found, "table": table})

    def test_pages_show_the_playing_that_counted(self):
        words = ["tournament", SKETCHER + ":by_clock=1", "idle", "--matches", 2, "--half", 50, "--report", "pages", "--results"]
        hashes = set()
        for results in "a.jsonl", "b.jsonl":
            self.run_program(*words, results)
            first = json.loads(next(line for line in (self.folder / results).read_text().splitlines() if '"game":0' in line))
            self.assertEqual(self.files("pages"), [f"match-0-{first['hash'][:8]}.ssr", "match-0.html"])
            self.run_program("view", f"pages/{self.files('pages')[0]}", "-o", "again.html")
            self.assertEqual(*(self.data_of(name)["clips"][0]["cycles"] for name in ("pages/match-0.html", "again.html")))
            hashes.add(first["hash"])
        self.assertEqual(len(hashes), 2)

    def test_shards_and_jobs_give_the_report_of_the_whole_run(self):
        words = [*COMPARE, "--matches", 6, "--keep", 2]
        whole = json.loads(self.start(*words, "--json", "--report", "whole", "--jobs", 3).communicate()[0])
        self.assertEqual(whole["differences"][0]["name"], "keeper_away")
        for part in 1, 2:
            self.run_program(*words, "--shard", f"{part}/2", "--results", f"{part}.jsonl", "--report", "parts")
            self.assertIn("merge --report", self.errors)
        merged = self.start("merge", "1.jsonl", "2.jsonl", "--json", "--report", "parts", "--keep", 2).communicate()[0]
        self.assertEqual(json.loads(merged), whole)
        self.assertEqual((self.listed("parts"), self.files("parts")), (self.listed("whole"), self.files("whole")))
        self.assertEqual(len(self.files("parts")), 4)
        self.assertTrue(self.data_of("parts/index.html")["clips"])

    def test_shards_keep_both_sides_of_a_pair(self):
        for part in 1, 2:
            self.run_program("compare", "paper", "basic", "--against", "idle", "--half", 50, "--matches", 8, "--keep", 1, "--report", "r",
                             "--shard", f"{part}/2", "--results", f"{part}.jsonl")
        self.start("merge", "1.jsonl", "2.jsonl", "--report", "r", "--keep", 1).communicate()
        (_, first), (_, second) = self.listed("r")
        self.assertEqual((first, self.data_of(f"r/{first}")["sideBySide"]), (second, True))

    def test_a_sequential_run_that_has_ended_is_finished(self):
        self.run_program("compare", "paper", "idle", "--half", 900, "--sprt", "--report", "r", "--results", "r.jsonl")
        self.run_program("merge", "r.jsonl", "--report", "m")
        for folder in "r", "m":
            page = self.data_of(f"{folder}/index.html")
            self.assertEqual((page["alert"], page["report"]["comparison"]["conclusion"]), ("", "paper is better than idle."))
            self.assertRegex(page["report"]["source"], r"^\d\d matches, after which --sprt ended the run")

    def test_a_new_report_replaces_all_of_the_old_one_and_nothing_else(self):
        self.run_program("tournament", "idle", "idle", "idle", "--half", 5, "--matches", 2, "--report", "pages")
        self.run_program("match", "idle", "idle", "--half", 5, "--allow-draw", "--record", "pages/match-7.ssr",
                         "-o", "pages/match-final.html")
        self.run_program("tournament", "idle", "idle", "--half", 6, "--matches", 2, "--report", "pages")
        self.assertEqual([name.split("-")[1] for name in self.files("pages")], ["0", "0.html", "7.ssr", "final.html"])
        self.assertEqual(list(self.temporary.iterdir()), [])
        self.refuses(["compare", "idle", "idle", "--keep", 3], "--report")

    def test_a_forfeit_before_the_first_cycle(self):
        table = self.report("tournament", SKETCHER + ":abort_at=0", "idle", "--matches", 2, "--report", "pages")
        self.assertEqual(table["teams"][1]["against"][0], {"wins": 0, "draws": 0, "losses": 2, "forfeits": 2, "text": "0-0-2 2F"})
        self.run_program("compare", SKETCHER + ":abort_at=0", "idle", "--matches", 2, "--report", "pages", status=1)

    def test_ctrl_c_gives_the_table_so_far_and_a_way_to_go_on(self):
        for command, heading in ("compare", "wins"), ("tournament", "points"):
            words = [command, "idle", "idle", "--matches", 3000, "--half", 5, "--jobs", 1]
            process = self.start(*words, "--report", command, "--keep", 1)
            self.assertTrue(wait_until(lambda: any(file.stat().st_size > 8000 for file in self.temporary.glob("*/*/results"))))
            process.send_signal(signal.SIGINT)
            out, errors = process.communicate()
            self.assertEqual(process.returncode, 130)
            self.assertIn(heading, out)
            played, results = re.search(r"Stopped after (\d+) of 3000 .* add --results (\S+) ", errors).groups()
            missing = f"{3000 - int(played)} of 3000 matches are missing"
            self.assertIn(missing, self.data_of(f"{command}/index.html")["alert"])
            self.assertEqual([href for _, href in self.listed(command)], self.files(command)[1:])
            self.assertIn(missing, self.run_program("merge", results, status=1))


if __name__ == "__main__":
    main()
