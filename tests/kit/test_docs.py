"""Runs what the manual shows."""

import re
import shutil
from pathlib import Path

from program import BUILD, SOURCE, main, needs_wine
from workshop import Workshop, blocks, needs

PAGES = ["README.md", "CONTRIBUTING.md", *sorted(f"docs/{page.name}" for page in (SOURCE / "docs").glob("*.md"))]
WALKTHROUGHS = ["docs/quick-start.md", "docs/quick-start.zh.md", "docs/writing-a-team.md"]
# The tests of those subjects run these pages.
ELSEWHERE = re.compile(r"docs/(install|learning|python|windows|rcss.*)\.md")
SHORTER = {"half": 60, "matches": 16, "trials": 4, "evaluations": 3, "check-matches": 2}


def lines_of(page, section=None):
    return [line for language, text in blocks(page, section) if language == "sh" for line in text.replace("\\\n", "").splitlines()]


class Docs(Workshop):
    @needs_wine
    def test_the_quick_start_and_the_first_change(self):
        (_, installing), (_, starting) = blocks("docs/quick-start.md", "On Linux")
        self.assertIn("meson install -C build --no-rebuild", installing)
        self.install()
        log = self.shell(starting)
        self.assertNotIn("WARNING", log)
        self.assertRegex(log, r"beats-idle +OK")
        self.assertRegex(log, r"rovers.so \(blue\) [1-9]\d* : 0 idle")
        self.assertIn("<html", (self.folder / "rovers/match.html").read_text())
        for name in re.findall(r"`([\w-]+\.dll)`", (SOURCE / "docs/quick-start.md").read_text()):
            self.assertTrue((self.folder / "rovers/build/win32" / name).is_file(), name)

        making, *playing = lines_of("docs/quick-start.md", "On Windows")
        self.assertEqual(making, starting.splitlines()[0])
        for line in playing:
            self.shell(line.replace("\\", "/"))

        self.folder /= "rovers"
        for language, text in blocks("docs/writing-a-team.md"):
            if language == "sh":
                self.shell(text.replace("--sprt", "--sprt --in-process"))
            else:
                old = (self.folder / "team.c").read_text()
                start = old.index(text.splitlines()[0])
                self.write("team.c", old[:start] + text + old[old.index("\n}\n", start) + 3:])

    def test_the_chinese_quick_start_has_the_same_commands(self):
        self.assertEqual(blocks("docs/quick-start.zh.md"), blocks("docs/quick-start.md"))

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

    def shortened(self, line):
        """The same command with less play."""
        command = re.search(r"simurosot (\S+)", line)
        text = self.shell(f"simurosot {command[1]} --help")
        less = "".join(f" --{flag} {value}" for flag, value in SHORTER.items() if re.search(f"^  --{flag} ", text, re.M))
        if (command[1] == "regress" and "--update" not in line) or (command[1] == "diagnose" and "--against" not in line):
            less = ""
        return re.sub(r"( +(#|>|:::).*)?$", lambda rest: less + rest[0], line, count=1)

    @needs_wine
    @needs("parallel")
    def test_every_other_command(self):
        self.lay_out_files()
        self.environment["SLURM_ARRAY_TASK_ID"] = "1"
        count = 0
        for page in (page for page in PAGES if page not in WALKTHROUGHS and not ELSEWHERE.fullmatch(page)):
            for line in lines_of(page):
                line = line.replace("./run ", "simurosot ").replace("/path/to/", "")
                if re.match(r"(parallel )?simurosot ", line):
                    with self.subTest(page=page, line=line):
                        verdict = re.search(r" (compare|tune|merge) ", line)
                        self.shell(self.shortened(line), statuses=[0, 1] if verdict else [0])
                        count += 1
        self.assertGreater(count, 20)

    def test_the_scenario_shown(self):
        (text,) = (text for _, text in blocks("docs/drills.md") if text.startswith("[scenario]"))
        shown = (SOURCE / "docs/drills.md").read_text()
        whole = re.match(r"(    .*\n|\n)+", shown[shown.index("    " + text.splitlines()[0]):])[0]
        self.assertIn("[away0]", whole)
        self.run_program("drill", self.write("shown.ini", whole), "paper", "--trials", 2)

    def test_what_the_text_names_exists(self):
        for page in PAGES:
            text = (SOURCE / page).read_text()
            for tool in re.findall(r"(?<![\w/])(tools/[\w-]+|\./run[\w-]*|\.ci/run)(?![\w/.-])", text):
                self.assertTrue((SOURCE / tool).exists() or (SOURCE / tool.replace("-", "_")).with_suffix(".c").exists(), f"{page}: {tool}")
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
