"""Every place where a subcommand takes a file, times every way in which a file can be bad."""

import os
import random
import re
import resource
import shutil

from program import BUILD, SAMPLES, ProgramTest, main, needs_wine

GOOD = {"module": BUILD / "strategy/idle/idle.so", "log": SAMPLES / "v1/match.rlg", "trace": SAMPLES / "v1/trace.csv",
        "scenario": SAMPLES / "v1/scenario.ini", "options": SAMPLES / "v1/options.ini", "baseline": SAMPLES / "v1/baseline.json",
        "results": SAMPLES / "v1/comparison.jsonl", "tuning": SAMPLES / "v1/tuning.jsonl",
        "network": SAMPLES / "v1/network.ssn", "recipe": SAMPLES / "v1/recipe.ini"}
TUNE = "--half 5 --matches 1 --check-matches 1 --evaluations 1 --jobs 1"
INSTALL = "--host classic --color blue"

# Command lines, by the kind of file that they take for {}. `kept` is an output that must survive.
READERS = {
    "module": ["match {} idle --record kept", "match idle {}", "compare {} idle", "compare idle idle --against {}",
               "tournament {} idle", "diagnose {} --against idle", "diagnose idle --against {}",
               "check {}", "options {}", "serve {} --port 0", "play {}", "play idle --mates {}",
               "replay {} log.rlg --csv kept", "drill penalty {} --plot kept", "regress {} new.json --update",
               "regress idle new.json --update --against {}", "tune {} --against idle -o kept",
               "tune arcshot --against {} -o kept", "train --against {} -o new.ssn", f"install {{}} {INSTALL} --dir ."],
    "log": ["inspect {} --csv kept", "view {} -o kept", "cut {} 1000 -o kept", "replay idle {} --csv kept", "fidelity {}",
            "diagnose {} -o kept", "regress idle new.json --update --log {} --junit kept"],
    "network": ["match arcshot:network={} idle --record kept", "train --from {} -o new.ssn"],
    "recipe": ["train --recipe {} -o new.ssn"],
    "trace": ["fidelity {}"],
    "scenario": ["drill {} idle --plot kept", "regress idle new.json --update --scenario {}", "train --starts {} -o new.ssn"],
    "options": ["match nearest:@{} idle --record kept", "options nearest:@{}"],
    "baseline": ["regress idle {} --junit kept"],
    "results": ["merge {} --results new.jsonl"],
}
# These read the file and then write to it, so one that is missing or empty may be a fresh start.
UPDATERS = {
    "baseline": ["regress idle {} --update"],
    "results": ["compare idle idle --results {}", "tournament idle idle --results {}"],
    "tuning": [f"tune arcshot --against idle {TUNE} -o {{stem}}"],
}
WRITERS = [
    "match idle idle --half 5 --allow-draw --record {}", "match idle idle --half 5 --allow-draw -o {}",
    "inspect log.rlg --csv {}", "replay idle log.rlg --csv {}", "view log.rlg -o {}", "cut log.rlg 0 -o {}",
    "drill penalty idle --trials 2 -o {}", "drill penalty idle --trials 2 --record {}",
    "drill penalty idle --trials 2 --plot {}", "compare idle idle --half 5 --results {}",
    "tournament idle idle --half 5 --results {}", "merge results.jsonl --results {}", "regress idle {} --update --log log.rlg",
    "regress idle new.json --update --log log.rlg --junit {}", f"tune arcshot --against idle {TUNE} -o {{}}"]
FOLDER_WRITERS = ["tournament idle idle --half 5 --report {}", "new {}"]
# The window is a plug-in, which is loaded before any output is opened.
PLAYING = ["play idle --record {}", "play idle -o {}"] if (BUILD / "apps/window/window.so").exists() else []
WITHOUT_FILES = {"completion"}

MEMORY = 256 << 20


def forced(line):
    """The words of a command that may replace `kept`, so that only its failure saves that file."""
    return line.split() + ["--force"] * ("kept" in line.split() and not line.startswith("new"))


class BadFiles(ProgramTest):
    seconds = 60

    def setUp(self):
        super().setUp()
        # Without these two privileges, root too must obey a file's mode.
        if os.geteuid() == 0:
            lost = "-dac_override,-dac_read_search"
            self.program = ["setpriv", f"--bounding-set={lost}", f"--inh-caps={lost}", *self.program]
        # ASan reserves terabytes of addresses, and so keeps the cap itself.
        self.sanitized = "address" in os.environ.get("SIMUROSOT_SANITIZERS", "")
        self.environment["ASAN_OPTIONS"] = f"{os.environ.get('ASAN_OPTIONS', '')}:hard_rss_limit_mb={MEMORY >> 19}"
        self.write("kept", "my notes")
        shutil.copy(GOOD["log"], self.folder / "log.rlg")
        shutil.copy(GOOD["results"], self.folder / "results.jsonl")

    def cap(self):
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
        if not self.sanitized:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

    def files(self):
        return {path: (status.st_ino, status.st_size, status.st_mtime_ns) for path in self.folder.rglob("*")
                for status in [path.lstat()] if not os.path.isdir(path)}

    def refuses_harmlessly(self, line, name, cause, capped=True):
        with self.subTest(line=line, file=name):
            before = self.files()
            words = forced(line.format(name, stem=name.removesuffix(".jsonl")))
            self.refuses(words, name, preexec_fn=self.cap if capped else None)
            self.assertRegex(self.errors.split(name, 1)[1], cause)
            self.assertEqual(self.files(), before)

    def bad_files(self, kind):
        """Makes them, and gives each one's name with the cause that its error must state."""
        ending = {"trace": ".csv", "tuning": ".jsonl"}.get(kind, ".x")
        good = GOOD[kind].read_bytes()
        wrong = "not a|not text|damaged|expected|unknown|needs a"
        contents = {"empty": (b"", "empty"), "prose": (b"Dear team,\nthis is not what you expect.\n" * 40, wrong),
                    "noise": (random.Random(1).randbytes(5000), wrong), "nested": (b"[" * 500000, wrong + "|longer"),
                    "huge": (b"", wrong + "|limit"), "huge-tail": (good, wrong + "|limit|longer"),
                    "unreadable": (good, "Permission denied")}
        # A module that is built with the sanitizers would be refused for its size alone.
        contents |= {f"a-{other}": (path.read_bytes()[:500000], wrong + "|longer") for other, path in GOOD.items() if other != kind}
        causes = {"missing": "No such file|no such", "folder": "folder|plain file", "pipe": "pipe|plain file",
                  "loop": "symbolic links|No such file|no such"} | {name: cause for name, (_, cause) in contents.items()}

        place = self.folder / kind
        place.mkdir()
        for name, (content, _) in contents.items():
            (place / f"{name}{ending}").write_bytes(content)
        for name in "huge", "huge-tail":
            os.truncate(place / f"{name}{ending}", 5 << 30)
        (place / f"unreadable{ending}").chmod(0)
        (place / f"folder{ending}").mkdir()
        os.mkfifo(place / f"pipe{ending}")
        (place / f"loop{ending}").symlink_to(f"loop{ending}")
        return {f"{kind}/{name}{ending}": cause for name, cause in causes.items()}

    def test_every_subcommand_is_in_a_table(self):
        lines = [*WRITERS, *FOLDER_WRITERS, *(line for table in (READERS, UPDATERS) for lines in table.values() for line in lines)]
        listed = set(re.findall(r"^  ([a-z]+)  ", self.run_program("--help"), re.M))
        self.assertEqual(listed - WITHOUT_FILES, {line.split()[0] for line in lines})

    def test_readers(self):
        for kind, lines in READERS.items():
            for name, cause in self.bad_files(kind).items():
                for line in lines:
                    self.refuses_harmlessly(line, name, cause)

    def test_updaters(self):
        for kind, lines in UPDATERS.items():
            for name, cause in self.bad_files(kind).items():
                fresh = "missing" in name or ("loop" if kind == "baseline" else "empty") in name
                for line in [] if fresh else lines:
                    self.refuses_harmlessly(line, name, cause + ("|another run|physics has changed" if "huge-tail" in name else ""))

    def test_writers(self):
        (self.folder / "locked").mkdir(0o555)
        (self.folder / self.write("read-only", "my notes")).chmod(0o444)
        for line in WRITERS + PLAYING:
            for name, cause in {"kept/out": "Not a directory", "nowhere/out": "No such file", "locked/out": "Permission denied",
                                "locked": "directory|folder|plain file", "read-only": "Permission denied|exists|not a JSON",
                                "x" * 300: "too long"}.items():
                self.refuses_harmlessly(line, name, cause)
        for line in FOLDER_WRITERS:
            for name, cause in {"kept": "exists", "kept/out": "Not a directory", "locked/out": "Permission denied",
                                "locked": "Permission denied|exists"}.items():
                self.refuses_harmlessly(line, name, cause)

    @needs_wine
    def test_install_into_a_place_that_cannot_be_written(self):
        for name in "locked", "held":
            (self.folder / name).mkdir()
            self.write(f"{name}/Strategy4Blue.dll", "the stock team")
        (self.folder / "locked").chmod(0o555)
        self.addCleanup((self.folder / "locked").chmod, 0o755)
        (self.folder / "held/Strategy4Blue.dll").chmod(0o444)
        for name, cause in {"locked": "Permission denied", "held": "Permission denied", "kept": "no such folder"}.items():
            # Wine needs more addresses than the cap gives.
            self.refuses_harmlessly("install idle --host middle --color blue --dir {}", name, cause, capped=False)

    def test_a_full_disk_leaves_the_old_file(self):
        for line in WRITERS:
            name = "new.out" if "--results" in line or line.startswith("regress idle {}") else "kept"
            with self.subTest(line=line):
                self.refuses(forced(line.format(name)), name, "cannot write", **self.full_disk(20))
                self.assertEqual((self.folder / "kept").read_text(), "my notes")
                self.assertEqual(list(self.folder.glob("*.part")), [])
            (self.folder / "new.out").unlink(missing_ok=True)


if __name__ == "__main__":
    main()
