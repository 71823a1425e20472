"""Runs what the manual shows."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

from program import BUILD, PROGRAM, SAMPLES, SOURCE, main, needs_wine
from workshop import PACKAGE_PYTHON, Workshop, blocks, needs

PAGES = ["README.md", "README.zh.md", "CONTRIBUTING.md", *sorted(f"docs/{page.name}" for page in (SOURCE / "docs").glob("*.md"))]
TUTORIAL = "docs/tutorial.md"
# The pages and sections that test_every_other_command leaves to a test of their own, here or in the file that is named.
ELSEWHERE = {
    "README.zh.md", "docs/tutorial.zh.md", TUTORIAL, "docs/real-host.md", "docs/api.md",
    "docs/python.md", "docs/environments.md",  # python/test_package
    "docs/rcss.md",  # rcss/test_package and rcss/test_real_server
    "docs/arcshot.md",  # kit/test_released
    "Using the library from your own build",  # kit/test_install
    "From your own build to a DLL", "Change the shot yourself", "In a project", "Many machines",
}
SHORTER = {"half": 60, "matches": 4, "trials": 4, "evaluations": 3, "check-matches": 2, "minutes": 0.005}
QUICK_BUILD = " -Doptimization=2 -Ddebug=false"
MADE_BY_THE_BUILD = {"lib/simurosot"}
CLASSIC_SOURCE = "".join(f'extern "C" __declspec(dllexport) void {name}(void *) {{}}\n' for name in ("Create", "Strategy", "Destroy"))


def lines_of(page, section=None):
    return [line for language, text in blocks(page, section) if language == "sh" for line in text.splitlines()]


def sections_of(page):
    """Headings and their blocks. The title heads what comes before the first section."""
    title, *headings = re.findall(r"(?m)^##? (.*)", re.sub(r"(?s)```.*?```", "", (SOURCE / page).read_text()))
    sections = {heading: blocks(page, heading) for heading in headings}
    whole = blocks(page)
    return {title: whole[:len(whole) - sum(map(len, sections.values()))]} | sections


def anchor_of(heading):
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


class Docs(Workshop):
    def setUp(self):
        """The folder stands for a clone in which all is installed and built."""
        super().setUp()
        shutil.copy(SOURCE / "run", self.folder)
        for name, target in ("tools/setup", "/bin/true"), ("tools/build", "/bin/true"), ("build/simurosot", PROGRAM):
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).symlink_to(target)
        (self.folder / "build-python").symlink_to(SOURCE / "build-python")

    def shortened(self, line):
        """The same command with less play."""
        command = re.search(r"(?:simurosot|\./run) ([a-z]+) ", line)
        if not command:
            return line
        text = self.shell(f"simurosot {command[1]} --help")
        shorter = SHORTER | ({"matches": 16} if "--shard" in line else {"trials": 100} if " starts/" in line else {})
        less = "".join(f" --{flag} {value}" for flag, value in shorter.items() if re.search(f"^  --{flag} ", text, re.M))
        if command[1] == "train":
            self.write("brief.ini", "[gate]\nhalf = 60\n")
            less = " --minutes 0.005 --matches 0" if "--recipe" in line else less + " --recipe brief.ini"
        if (command[1] == "regress" and "--update" not in line) or (command[1] == "diagnose" and "--against" not in line):
            less = ""
        return re.sub(r"( +(#|>|:::).*)?$", lambda rest: less + rest[0], line, count=1)

    def serve_briefly(self, line):
        """On a free port, with our own host in place of Simuro5v5."""
        words = re.sub(r" --port \d+", "", line).split()
        with subprocess.Popen([*words, "--port", "0"], cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"udp://[\d.]+:\d+", server.stdout.readline())[0]
                self.run_program("match", address, "paper", "--rules", "v5", "--delay", 4, "--half", 500, "--allow-draw")
            finally:
                server.send_signal(signal.SIGINT)
                server.communicate(timeout=30)

    def run_briefly(self, line):
        """So little play may give any verdict."""
        line = line.replace("/path/to/", "").replace(".\\simurosot", "simurosot").replace("\\", "/")
        if line.startswith("cd "):
            self.folder /= line[3:]
            return ""
        if re.match(r"simurosot serve |python team.py ", line):
            return self.serve_briefly(line)
        line = re.sub(r"meson setup .*", lambda setup: setup[0] + QUICK_BUILD, line)
        return self.shell(self.shortened(line), statuses=[0, 1] if re.search(r" (compare|tune|merge|train) ", line) else [0])

    def run_as_shown(self, lines, shown):
        """At full length. Each line that the page shows must be printed, in that order."""
        lines = re.sub(r"(?m) (compare|diagnose|drill|tournament) .*", r"\g<0> --in-process", lines)
        printed = self.shell(lines, statuses=[0, 1] if " is worse " in shown else [0])
        words = (line.split() for line in printed.splitlines())
        for line in shown.splitlines():
            self.assertTrue(line in ("", "...") or line.split() in words, f"{line}\nis not in\n{printed}")

    def follow(self, shown):
        printed = ""
        for (language, text), (following, output) in zip(shown, [*shown[1:], ("", "")], strict=False):
            if language == "sh" and following == "output":
                self.run_as_shown(text, output)
            elif language == "sh":
                printed += "".join(self.run_briefly(line) or "" for line in text.splitlines())
        return printed

    def edit(self, file, pattern, replacement):
        text, count = re.subn(pattern, replacement, (self.folder / file).read_text())
        self.assertEqual(count, 1, pattern)
        self.write(file, text)

    @needs_wine
    def test_the_tutorial_from_the_papers_team_to_a_real_host(self):
        _, start, weakness, change, score, install, *_, windows = sections_of(TUTORIAL).values()
        log = self.follow(start)
        self.assertNotIn("WARNING", log)
        self.assertRegex(log, r"beats-idle +OK")
        self.assertIn("<html", (self.folder / "match.html").read_text())
        for name in "Strategy", "Adapter":
            (self.folder / name).mkdir()
        self.follow(weakness)
        self.edit("keeper.c", r"#define KEEPER_REACH .*\n", dict(change)["c"])
        self.follow(change)
        self.edit("team.c", r"ss_wheels arc_shot\(.*\n{\n", lambda head: head[0] + dict(score)["c"])
        self.follow(score + install)
        self.assertEqual(self.match_hash("Strategy/blue/Team1.dll"), self.match_hash("build/rovers.so"))

        shutil.copy(BUILD / "strategy/basic/basic.so", self.folder.parent / "rival.so")
        self.follow(blocks("docs/shot.md", "Change the shot yourself") + blocks("docs/learning.md", "In a project"))
        self.assertIn("delay = 4", self.follow(blocks("docs/real-host.md")))
        for name in re.findall(r"`((?:rovers|Strategy4)[\w-]*\.dll)`", (SOURCE / "docs/real-host.md").read_text()):
            self.assertTrue((self.folder / "build/win32" / name).is_file(), name)
        self.assertTrue((self.folder / "Adapter/blue-v5.dll").is_file())

        # These make the project again. The one that is built already saves a minute.
        self.folder = self.folder.parent
        self.assertEqual(windows[0][1], start[0][1].splitlines(keepends=True)[0])
        self.follow(windows[1:])
        shutil.copy(SOURCE / "examples/team.c", self.folder)
        _, copying, _, *building = lines_of("docs/install.md", "From your own build to a DLL")
        self.shell("\n".join([copying, *building]))
        self.assertEqual(self.match_hash("rovers/build/win32/rovers.dll"), self.match_hash(BUILD / "examples/team.so"))

    @needs(str(PACKAGE_PYTHON))
    def test_the_tutorial_from_arcshot(self):
        """Its last block, which needs Windows Python, is in python/test_windows_wheel."""
        self.follow(blocks(TUTORIAL, "6. Start from arcshot"))
        training = blocks(TUTORIAL, "7. Train it")[:1]
        if os.environ.get("SIMUROSOT_FULL_TRAINING"):
            printed = self.shell(training[0][1].replace(" compare ", " compare --in-process "))
            self.assertGreater(float(re.search(r"goal difference .* \(95%: (\S+) to", printed)[1]), 0, printed)
        else:
            self.follow(training)
        self.folder /= "strikers"
        self.environment.update(PATH=f"{PACKAGE_PYTHON.parent}:{self.environment['PATH']}", PYTHONPATH=str(BUILD / "python"))
        self.follow(blocks("docs/python.md", "On Simuro5v5"))

    def test_the_chinese_pages_have_the_same_code(self):
        self.assertEqual(blocks("docs/tutorial.zh.md"), blocks(TUTORIAL))
        chinese, english = ([line.split("#")[0] for line in lines_of(page)] for page in ("README.zh.md", "README.md"))
        self.assertEqual(chinese, english)

    def test_the_programs_that_step_a_game(self):
        self.environment.update(PKG_CONFIG_PATH=str(BUILD / "meson-uninstalled"), LD_LIBRARY_PATH=str(BUILD / "lib"))
        shown = dict(blocks("docs/api.md"))
        shutil.copy(SOURCE / "examples/branch.c", self.folder)
        self.run_as_shown(shown["sh"], shown["output"])
        self.write("branch.c", shown["c"])
        self.assertRegex(self.shell(shown["sh"]), r"Yellow \d+ : \d+ blue")

    @needs("mpirun")
    def test_training_on_many_machines(self):
        """Two ranks, on this one."""
        shutil.copy(BUILD / "strategy/basic/basic.so", self.folder / "rival.so")
        (line,) = lines_of("docs/learning.md", "Many machines")
        self.run_briefly(line.replace("-n 8", "-n 2 --oversubscribe --allow-run-as-root --mca pml ob1 --mca btl self,vader "
                                              "--mca oob_tcp_if_include lo"))
        self.assertTrue((self.folder / "mine.ssn").is_file())

    def lay_out_files(self):
        """The files that the examples name."""
        for name in "teams", "their", "their-team":
            (self.folder / name).mkdir()
        for name, team in ("team.so", "paper"), ("new.so", "paper"), ("old.so", "basic"), ("teams/idle.so", "idle"):
            shutil.copy(BUILD / f"strategy/{team}/{team}.so", self.folder / name)
        shutil.copy(BUILD / "win32/strategy/idle/idle.dll", self.folder / "Team.dll")
        shutil.copy(SAMPLES / "v1/trace.csv", self.folder)
        shutil.copy(SOURCE / "tests/players/v5_server.py", self.folder / "their/main.py")
        for name in "strategy", "lib":
            (self.folder / name).symlink_to(SOURCE / name)
        self.write("their/v5strategy.py", dict(blocks("docs/real-host.md"))["python"])
        self.write("their-team/team.cpp", CLASSIC_SOURCE)
        self.write("config.json", '{"generalConfig": {"HalfGameDuration": 60, "OvertimeGameDuration": 30}}')
        self.shell("simurosot match paper basic --half 1500 --allow-draw --record final.rlg")

    @needs_wine
    @needs("parallel", str(PACKAGE_PYTHON))
    def test_every_other_command(self):
        self.lay_out_files()
        self.environment["SLURM_ARRAY_TASK_ID"] = "1"
        for page in (page for page in PAGES if page not in ELSEWHERE):
            for heading, shown in sections_of(page).items():
                if heading not in ELSEWHERE:
                    with self.subTest(page=page, section=heading):
                        self.follow(shown)
        self.assertIn("Where it stands at each restart", (self.folder / "scout.html").read_text())

    def test_a_command_that_no_test_runs_is_listed(self):
        listed = (SOURCE / "docs/verified.md").read_text().replace("](#", "](verified.md#")
        for page in (page for page in PAGES if not page.endswith(".zh.md")):
            for heading, shown in sections_of(page).items():
                for language, text in shown:
                    if language == "console":
                        self.assertIn(f"({Path(page).name}#{anchor_of(heading)}) |", listed)
                    elif language != "sh":
                        self.assertNotRegex(text, r"(?m)^(\$|simurosot|\./run) ", page)

    def test_the_scenario_shown(self):
        (text,) = (text for _, text in blocks("docs/drills.md") if text.startswith("[scenario]"))
        self.run_program("drill", self.write("shown.ini", text), "paper", "--trials", 2)

    def test_what_the_text_names_exists(self):
        headers = "".join(header.read_text() for header in (SOURCE / "include/simurosot").glob("*.h"))
        for page in PAGES:
            text = (SOURCE / page).read_text()
            for tool in re.findall(r"(?<![\w/])(tools/[\w-]+|\./run[\w-]*|\.ci/run)(?![\w/.-])", text):
                self.assertTrue((SOURCE / tool).exists() or (SOURCE / tool.replace("-", "_")).with_suffix(".c").exists(), f"{page}: {tool}")
            for path in re.findall(r"`((?:lib|lab|apps|tests|examples|strategy|include|cross)/[\w/.-]+)", text):
                self.assertTrue((SOURCE / path).exists() or path in MADE_BY_THE_BUILD, f"{page}: {path}")
            for name in re.findall(r"`(ss_\w+|SS_\w+)", text):
                self.assertTrue(name in headers, f"{page}: {name}")
            for command, rest in re.findall(r"`simurosot ([a-z]+)([^`]*)`", text):
                help_text = self.run_program(command, "--help")
                for flag in re.findall(r"--[\w-]+", rest):
                    self.assertIn(flag, help_text, page)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", (SOURCE / page).read_text()):
                target = SOURCE / Path(page).parent / path if path else SOURCE / page
                self.assertTrue(target.exists(), f"{page}: {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                    self.assertIn(anchor, list(map(anchor_of, headings)), page)
        readme = (SOURCE / "README.md").read_text()
        self.assertEqual([page for page in PAGES[1:] if f"]({page}" not in readme], [])

    @needs("doxygen")
    def test_the_api_reference_is_whole(self):
        pages = "".join(page.read_text() for page in (BUILD / "docs/api").glob("*_8h.html"))
        for header in (SOURCE / "include/simurosot").glob("*.h"):
            if header.name not in ("api.h", "simurosot.h"):
                self.assertIn(f"[{header.name}]", (SOURCE / "docs/api.md").read_text())
            for before, name in re.findall(r"^(.*)\n(?:SS_API|static inline) [^(]*?(\w+)\(", header.read_text(), re.M):
                self.assertTrue(before.endswith("*/"), f"{name} has no comment")
                self.assertTrue(f">{name}<" in pages, name)


if __name__ == "__main__":
    main()
