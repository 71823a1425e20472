"""A run plays the files that it fingerprinted, whatever is saved meanwhile."""

import os
import shutil

from program import BUILD, FIXTURES, WAYWARD, main, wait_until
from scripts import BRIEF, ScriptTest

# An opponent that holds its first match up until the test has saved something.
GATE = '''
import os, time
def on_event(event_type, args):
    if event_type == 4:
        print(file=open("halves", "a"), flush=True)
        while os.path.getsize("halves") == 1 and not os.path.exists("open"):
            time.sleep(0.01)
'''


class SavedFiles(ScriptTest):
    def assert_unmoved_by(self, save, team, *flags):
        words = ["compare", team, self.team(GATE, "gate"), *BRIEF, "--matches", 2, "--jobs", 1, "--timeout", 30, *flags, "--results"]
        halves, opened = self.folder / "gate/halves", self.folder / self.write("gate/open", "")
        self.start(*words, "calm.jsonl").communicate()
        opened.unlink()
        halves.write_text("")
        run = self.start(*words, "busy.jsonl")
        self.assertTrue(wait_until(lambda: halves.stat().st_size == 1))
        save()
        opened.touch()
        self.assertEqual(run.communicate()[1].count("has changed; this run goes on with the old one"), 1)
        self.assertEqual((self.hashes("busy.jsonl"), len(self.hashes("calm.jsonl"))), (self.hashes("calm.jsonl"), 2))
        self.assertNotIn('"faulted":true', (self.folder / "busy.jsonl").read_text())
        self.assertEqual(list(self.temporary.iterdir()), [])
        self.refuses([*words, "busy.jsonl"], "has changed since")

    def test_a_module_that_is_written_over(self):
        shutil.copy(BUILD / "strategy/paper/paper.so", self.folder / "new.so")
        self.assert_unmoved_by(lambda: shutil.copy(BUILD / "strategy/idle/idle.so", self.folder / "new.so"), "new.so")

    def test_a_module_in_this_process_that_is_rebuilt(self):
        shutil.copy(BUILD / "strategy/paper/paper.so", self.folder / "new.so")
        shutil.copy(BUILD / "strategy/idle/idle.so", self.folder / "next.so")
        self.assert_unmoved_by(lambda: os.replace(self.folder / "next.so", self.folder / "new.so"), "new.so", "--in-process")

    def test_a_module_keeps_its_neighbours(self):
        for name in "neighbourly.so", "libneighbour.so":
            shutil.copy(FIXTURES / name, self.folder)
        self.write("turn.txt", "A")
        self.assert_unmoved_by(lambda: self.write("libneighbour.so", "half written"), "neighbourly.so")

    def test_a_python_team_and_its_package(self):
        team = self.team("from parts.speed import SPEED\nopen('parts/notes.txt').close()")
        (self.folder / "their team/parts").mkdir()
        self.write("their team/parts/speed.py", "SPEED = 90")
        self.write("their team/parts/notes.txt", "")
        self.assert_unmoved_by(lambda: self.write("their team/parts/speed.py", "SPEED = 10"), team)

    def test_a_command(self):
        team = self.command().replace(self.environment["SIMUROSOT_PYTHON"], "sh run.sh")
        self.write("their team/run.sh", f'exec {self.environment["SIMUROSOT_PYTHON"]} "$@"')
        self.assert_unmoved_by(lambda: self.write("their team/steering.py", "SPEED = 10"), team)

    def test_a_command_that_reaches_outside_its_folder_stops_the_run(self):
        team = self.command("open('steering.py', 'a').write('#')").replace("v5_server.py", "'../their team/v5_server.py'")
        self.refuses(["compare", team, "idle", *BRIEF, "--jobs", 1], "steering.py has changed during the run")

    def test_a_fingerprint_follows_what_the_team_is_made_of(self):
        for team in self.team(), self.command():
            words = ["compare", team, "idle", "--half", 5, "--matches", 2, "--results", f"{len(team)}.jsonl"]
            self.team("# weights.json, debug.txt")
            self.write("their team/weights.json", "[1]")
            self.run_program(*words)
            self.write("their team/debug.txt", team)
            self.write("their team/plot_results.py", team)
            self.run_program(*words)
            self.write("their team/weights.json", "[2]")
            self.refuses(words, "has changed")

    def test_tuning_reads_its_team_once(self):
        shutil.copy(WAYWARD, self.folder / "new.so")
        self.write("start.ini", "speed = 2")
        opponent = self.team("import os\nfor name in '../new.so', '../start.ini':\n    if os.path.exists(name): os.remove(name)")
        self.start("tune", "new.so:@start.ini", "--against", opponent, "--half", 5, "--matches", 2, "--check-matches", 2,
                   "--evaluations", 3, "--jobs", 1, "-o", "tuned.ini").communicate()
        self.assertFalse((self.folder / "new.so").exists())
        self.assertIn("speed =", (self.folder / "tuned.ini").read_text())

    def test_an_options_path_may_hold_commas(self):
        (self.folder / "a,b").mkdir()
        self.write("a,b/o,p.ini", "speed = 2\nwork = 1")
        self.write("a", "offside = 1")
        shown = self.run_program("options", WAYWARD + ":@a,work=5,@a,b/o,p.ini,work=3")
        for line in "offside = 1", "speed = 2", "work = 3":
            self.assertIn(line + "\n", shown)


if __name__ == "__main__":
    main()
