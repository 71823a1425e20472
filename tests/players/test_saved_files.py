"""A run plays the files that it fingerprinted, whatever is saved meanwhile."""

import os
import shutil
import subprocess
import unittest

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
# A classic module that prints, and whose wheels follow a state that its whole process may share.
SHARER = '''
#include <stdio.h>
#include <stdlib.h>
struct Environment { struct { double x, y, z, rotation, left, right; } home[5]; };
inline int &count() { static int only; return only; }
extern "C" void Create(Environment *) { puts("ready"); START; }
extern "C" void Destroy(Environment *) {}
extern "C" void Strategy(Environment *env) { env->home[4].left = NEXT % 100; }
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

    def test_a_python_script(self):
        team = self.team()
        self.assert_unmoved_by(lambda: self.team("SPEED = 10"), team)

    def test_a_file_that_changes_between_matches_stops_the_run(self):
        editor = self.team("print('#', file=open('../their team/steering.py', 'a'))", "editor")
        for team in self.team(), self.command():
            self.run_program("compare", team, editor, *BRIEF, "--jobs", 1, status=2)
            self.assertIn("steering.py was not the same file in all matches", self.errors)
            self.assertIn("--results stopped", self.errors)

    def test_results_follow_what_python_opens(self):
        readers = {"their team/w.zip": "zipfile.is_zipfile('w.zip')", "their team/w.pickle": "open('w.pickle', 'rb').read()",
                   "their team/w.txt": "pathlib.Path('w.txt').read_text()", "their team/my w.json": "open('my w.json')",
                   "their team/w7.npy": "open('w%d.npy' % (3 + 4))", "outside.py": "sys.path.append('..'); import outside"}
        for team in self.team(), self.command():
            self.team("import pathlib, sys, zipfile\n" + "\n".join(readers.values()) + "\nprint(file=open('debug.txt', 'a+'))\n"
                      "with __import__('contextlib').suppress(OSError): open('optional.ini')")
            for name in readers:
                self.write(name, "1")
            words = ["compare", team, "idle", "--half", 5, "--matches", 2, "--results", f"{len(team)}.jsonl"]
            self.run_program(*words)
            self.write("their team/plot_results.py", team)
            for name in readers:
                self.write(name, "2")
                self.refuses(words, f"{os.path.basename(name)} has changed")
                self.write(name, "1")
            self.write("their team/optional.ini", "")
            self.refuses(words, "optional.ini has changed")
            (self.folder / "their team/optional.ini").unlink()
            self.run_program(*words)

    def test_a_tuning_follows_what_its_opponent_opens(self):
        words = ["tune", WAYWARD, "--against", self.team(), "--half", 5, "--evaluations", 2, "--check-matches", 2, "-o", "t.ini"]
        self.run_program(*words)
        self.write("their team/steering.py", "SPEED = 10")
        self.refuses(words, "steering.py has changed")

    def test_a_change_that_no_list_shows_is_found_by_playing(self):
        for name in "neighbourly.so", "libneighbour.so":
            shutil.copy(FIXTURES / name, self.folder)
        words = ["--half", 50, "--matches", 2, "--results"]
        for turn in "AA":
            self.write("turn.txt", turn)
            self.run_program("compare", "neighbourly.so", "idle", *words, "a.jsonl")
            self.run_program("compare", f"{FIXTURES}/sketcher.so:by_clock=1", "idle", *words, "b.jsonl")
        self.write("turn.txt", "B")
        self.refuses(["compare", "neighbourly.so", "idle", *words, "a.jsonl"], "now goes another way")

    def test_two_libraries_of_one_name_stay_apart_in_one_process(self):
        for folder, library in ("a", "libneighbour.so"), ("b", "libstranger.so"):
            (self.folder / folder).mkdir()
            shutil.copy(FIXTURES / "neighbourly.so", self.folder / folder)
            shutil.copy(FIXTURES / library, self.folder / folder / "libneighbour.so")
            self.write(f"{folder}/turn.txt", "A")
        words = "match", "a/neighbourly.so", "b/neighbourly.so", "--half", 50, "--allow-draw"
        self.assertEqual(self.report(*words, "--in-process")["hash"], self.report(*words)["hash"])
        self.assertNotEqual(self.report(*words)["hash"], self.report(*words[:2], words[1], *words[3:])["hash"])

    @unittest.skipUnless(shutil.which("c++"), "no C++ compiler")
    def test_modules_in_one_process_share_no_state_and_no_report(self):
        self.write("team.cpp", SHARER)
        for name, start, step in ("rand", "srand(1)", "rand()"), ("inline", "count() = 0", "count()++"):
            subprocess.run(["c++", "-shared", "-fPIC", f"-DSTART={start}", f"-DNEXT={step}", "team.cpp", "-o", f"{name}.so"],
                           cwd=self.folder, check=True)
            words = "compare", f"{name}.so", f"{name}.so", "--half", 200, "--matches", 4, "--jobs", 2, "--results"
            self.report(*words, f"{name}-apart.jsonl")
            self.report(*words, f"{name}.jsonl", "--in-process")
            self.assertEqual(self.hashes(f"{name}.jsonl"), self.hashes(f"{name}-apart.jsonl"))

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
