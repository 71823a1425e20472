"""Runs what the manual shows."""

import re
import shutil
import signal
from pathlib import Path

from program import BUILD, SOURCE, main, needs_wine
from workshop import PACKAGE_PYTHON, Workshop, blocks, needs

PAGES = ["README.md", "README.zh.md", "CONTRIBUTING.md", *sorted(f"docs/{page.name}" for page in (SOURCE / "docs").glob("*.md"))]
TUTORIAL = "docs/tutorial.md"
MATCH_DAY = "docs/match-day.md"
STEPS = "Step 1: search harder", "Step 2: send a robot forward", "Step 3: move with the ball"
# Other tests run these pages.
ELSEWHERE = re.compile(r".*\.zh\.md|docs/(match-day|tutorial|real-host|install|environments|python|windows|rcss.*)\.md")
SHORTER = {"half": 60, "matches": 4, "trials": 4, "evaluations": 3, "check-matches": 2, "minutes": 0.005}
QUICK_BUILD = " -Doptimization=2 -Ddebug=false"
MADE_BY_THE_BUILD = {"lib/simurosot"}


def lines_of(page, section=None):
    return [line for language, text in blocks(page, section) if language == "sh" for line in text.replace("\\\n", "").splitlines()]


class Docs(Workshop):
    def shortened(self, line):
        """The same command with less play."""
        command = re.search(r"simurosot (\S+)", line)
        if not command:
            return line
        text = self.shell(f"simurosot {command[1]} --help")
        shorter = SHORTER | {"matches": 16} if "--shard" in line else SHORTER
        less = "".join(f" --{flag} {value}" for flag, value in shorter.items() if re.search(f"^  --{flag} ", text, re.M))
        if command[1] == "train":
            self.write("brief.ini", "[gate]\nhalf = 60\n")
            less += "" if "--recipe" in line else " --recipe brief.ini"
        if (command[1] == "regress" and "--update" not in line) or (command[1] == "diagnose" and "--against" not in line):
            less = ""
        return re.sub(r"( +(#|>|:::).*)?$", lambda rest: less + rest[0], line, count=1)

    def run_briefly(self, line):
        """So little play may give any verdict."""
        line = line.replace("./run ", "simurosot ").replace("/path/to/", "")
        return self.shell(self.shortened(line), statuses=[0, 1] if re.search(r" (compare|tune|merge|train) ", line) else [0])

    def replace_definition(self, file, code):
        """A definition starts with the same words as `code`. It is one line, or it ends at a blank line."""
        path = self.folder / file
        rest = r"(.+\n)*" if code.count("\n") > 1 else ""
        text, count = re.subn(rf"(?m)^{re.escape(code.split('(')[0])}\(.*\n{rest}", lambda _: code, path.read_text())
        self.assertEqual(count, 1, code)
        path.write_text(text)

    def compare_as_shown(self, lines, shown):
        """The numbers change with the skills, but what the page concludes from them must hold."""
        def conclusion(text):
            low, high = map(float, re.search(r"goal difference \S+ a match \(95%: (\S+) to (\S+)\)", text).groups())
            return low > 0, high < 0

        printed = self.shell(lines.replace("simurosot compare", "simurosot compare --in-process"), statuses=[0, 1])
        self.assertEqual(conclusion(printed), conclusion(shown), lines + printed)
        self.assertIn(shown.splitlines()[-1].strip("."), printed)

    def follow(self, step):
        shown = blocks(TUTORIAL, step)
        for language, text in shown:
            if language == "c":
                self.replace_definition("team.c", text)
            elif language == "ini":
                self.write("options.ini", (self.folder / "options.ini").read_text() + text)
            elif language == "sh" and "compare" in text:
                self.compare_as_shown(text, dict(shown)["text"])
            elif language == "sh":
                for line in text.splitlines():
                    self.run_briefly(line)

    @needs_wine
    def test_the_tutorial_and_taking_its_team_to_a_real_host(self):
        _, (_, starting), (_, keeping) = blocks(TUTORIAL, "Make the team")
        log = self.shell(starting.replace("--view", "--view --half 600").replace("setup build", "setup build" + QUICK_BUILD) + keeping)
        self.assertNotIn("WARNING", log)
        self.assertRegex(log, r"beats-idle +OK")
        self.assertRegex(log, r"rovers.so \(blue\) [1-9]\d* : 0 idle")
        self.assertIn("<html", (self.folder / "rovers/match.html").read_text())
        making, playing = lines_of(TUTORIAL, "On Windows")
        self.assertEqual(making, starting.splitlines()[0])
        self.run_briefly(playing.replace("\\", "/"))

        self.folder /= "rovers"
        for step in STEPS:
            self.follow(step)
        self.assertIn(dict(blocks(TUTORIAL, STEPS[0]))["ini"], self.shell("simurosot options build/rovers.so"))
        self.follow("Beat the template")

        for name in "Strategy", "Adapter":
            (self.folder / name).mkdir()
        for line in lines_of("docs/real-host.md"):
            self.run_briefly(line)
        for name in re.findall(r"`((?:rovers|Strategy4)[\w-]*\.dll)`", (SOURCE / "docs/real-host.md").read_text()):
            self.assertTrue((self.folder / "build/win32" / name).is_file(), name)
        for name in "Strategy/blue/Team1.dll", "Adapter/blue-v5.dll":
            self.assertTrue((self.folder / name).is_file(), name)

        self.folder = self.folder.parent
        shutil.copy(SOURCE / "examples/team.c", self.folder)
        _, copying, _, *building = lines_of("docs/install.md", "From your own build to a DLL")
        self.shell("\n".join([copying, *building]))
        self.assertEqual(self.match_hash("rovers/build/win32/rovers.dll"), self.match_hash(BUILD / "examples/team.so"))

    @needs(str(PACKAGE_PYTHON))
    def test_the_steps_in_python_play_as_those_in_c(self):
        self.environment["SIMUROSOT_PYTHON"] = str(PACKAGE_PYTHON)
        self.shell("simurosot new c && simurosot new python --language python")
        hashes = set()
        for step, (_, python) in zip(STEPS, blocks(TUTORIAL, "In Python"), strict=True):
            shown = dict(blocks(TUTORIAL, step))
            if "c" in shown:
                self.replace_definition("c/team.c", shown["c"])
            else:
                self.write("step.ini", shown["ini"])
            self.replace_definition("python/team.py", python)
            self.shell(f"cc -shared -fPIC -Ic/subprojects/simurosot/include c/team.c c/module.c '{BUILD}/lib/libsimurosot.a' -lm -o c.so")
            played = self.match_hash("python/team.py")
            self.assertEqual(played, self.match_hash("./c.so:@step.ini"), step)
            hashes.add(played)
        self.assertEqual(len(hashes), len(STEPS))

    @needs(str(PACKAGE_PYTHON))
    def test_from_a_clone_to_match_day(self):
        """The last step, which needs Windows Python, is in python/test_windows_wheel."""
        self.environment["SIMUROSOT_PYTHON"] = str(PACKAGE_PYTHON)
        (self.folder / "examples").symlink_to(SOURCE / "examples")
        self.shell("simurosot match paper basic --half 600 --allow-draw --record final.rlg")
        (self.folder / "starts").mkdir()  # So little play may leave no moment to practise.
        shutil.copy(SOURCE / "scenarios/blocked-post.ini", self.folder / "starts")
        for line in lines_of(MATCH_DAY):
            self.run_briefly(line)
        self.assertIn("Where it stands at each restart", (self.folder / "scout.html").read_text())

        serving, measuring = (line.split()[2:] for line in dict(blocks(MATCH_DAY, "6. Measure the host"))["console"].splitlines())
        server = self.start(*serving, "--port", 0)
        address = re.search(r"udp://[\d.]+:\d+", server.stdout.readline())[0]
        self.run_program("match", address, "paper", "--rules", "v5", "--delay", 4, "--half", 500, "--allow-draw")
        server.send_signal(signal.SIGINT)
        server.communicate(timeout=30)
        self.assertIn("delay = 4", self.run_program(*measuring))

    def test_the_chinese_pages_have_the_same_code(self):
        self.assertEqual(blocks("docs/match-day.zh.md"), blocks(MATCH_DAY))
        self.assertEqual(blocks("docs/tutorial.zh.md"), blocks(TUTORIAL))
        chinese, english = ([line.split("#")[0] for line in lines_of(page)] for page in ("README.zh.md", "README.md"))
        self.assertEqual(chinese, english)

    def test_the_programs_that_step_a_game(self):
        self.environment.update(PKG_CONFIG_PATH=str(BUILD / "meson-uninstalled"), LD_LIBRARY_PATH=str(BUILD / "lib"))
        shown = dict(blocks("docs/game.md"))
        shutil.copy(SOURCE / "examples/branch.c", self.folder)
        self.assertRegex(self.shell(shown["sh"]), re.sub(r"\d+", r"\\d+", shown["text"]))
        self.write("branch.c", shown["c"])
        self.assertRegex(self.shell(shown["sh"]), r"Yellow \d+ : \d+ blue")

    def lay_out_files(self):
        """The files that the examples name."""
        for name in "teams", "Strategy/blue":
            (self.folder / name).mkdir(parents=True)
        for name, team in ("team.so", "paper"), ("new.so", "paper"), ("old.so", "basic"), ("teams/idle.so", "idle"):
            shutil.copy(BUILD / f"strategy/{team}/{team}.so", self.folder / name)
        for name in "Team.dll", "Strategy/blue/Team1.dll":
            shutil.copy(BUILD / "win32/strategy/idle/idle.dll", self.folder / name)
        (self.folder / "their").mkdir()
        self.write("their/v5strategy.py", dict(blocks("docs/host-v5.md"))["python"])
        shutil.copy(SOURCE / "tests/players/v5_server.py", self.folder / "their/main.py")
        self.shell("simurosot match paper basic --half 1500 --allow-draw --record final.rlg")

    @needs_wine
    @needs("parallel")
    def test_every_other_command(self):
        self.lay_out_files()
        self.environment["SLURM_ARRAY_TASK_ID"] = "1"
        count = 0
        for page in (page for page in PAGES if not ELSEWHERE.fullmatch(page)):
            for line in lines_of(page):
                if re.match(r"(parallel )?(simurosot|\./run) ", line):
                    with self.subTest(page=page, line=line):
                        self.run_briefly(line)
                        count += 1
        self.assertGreater(count, 20)

    def test_the_scenario_shown(self):
        (text,) = (text for _, text in blocks("docs/drills.md") if text.startswith("[scenario]"))
        shown = (SOURCE / "docs/drills.md").read_text()
        whole = re.match(r"(    .*\n|\n)+", shown[shown.index("    " + text.splitlines()[0]):])[0]
        self.assertIn("[away0]", whole)
        self.run_program("drill", self.write("shown.ini", whole), "paper", "--trials", 2)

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
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], page)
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
