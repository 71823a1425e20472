"""`simurosot install` loses no file, and makes no folder that cannot play."""

import shutil

from program import BUILD, SOURCE, ProgramTest, main, needs_wine
from workshop import PACKAGE_PYTHON, needs

PLACE = "--host", "middle", "--color", "blue", "--dir", "."
TEAM = """
import os, sys
from simurosot import Team

HERE = os.path.dirname(os.path.abspath(__file__))

class Rovers(Team):
    def step(self, view):
        if view.cycle == 0:
            {}
        return [(0, 0)] * 5
"""


class Modules(ProgramTest):
    def contents(self):
        return {file.name.removeprefix("Strategy4Blue.dll"): file.read_bytes()[:20] for file in self.folder.iterdir()}

    def test_restore_keeps_a_dll_that_was_copied_in_by_hand(self):
        for ending, text in ("", "by hand"), (".1.bak", "stock"), (".2.bak", "second"):
            self.write("Strategy4Blue.dll" + ending, text)
        self.assertIn("Strategy4Blue.dll.1.removed", self.run_program("install", "--restore", *PLACE))
        self.run_program("install", "--restore", *PLACE)
        self.refuses(["install", "--restore", *PLACE], "no earlier file")
        self.assertEqual(self.contents(), {"": b"stock", ".1.removed": b"by hand", ".2.removed": b"second"})

    @needs_wine
    def test_restore_takes_the_latest_file_after_an_earlier_one_was_deleted(self):
        for ending, text in ("", "latest"), (".2.bak", "older"):
            self.write("Strategy4Blue.dll" + ending, text)
        self.run_program("install", "idle", *PLACE)
        self.run_program("install", "--restore", *PLACE)
        self.assertEqual(self.contents()[""], b"latest")

    def test_what_cannot_reach_a_real_host_is_refused(self):
        shutil.copy(SOURCE / "lib/network/default.ssn", self.folder)
        for team, cause in ("default.ssn", "no network"), ("idle:color=blue", "no options"), ("exec:true {port}", "server"):
            self.refuses(["install", team, *PLACE], team, cause)

    @needs_wine
    @needs("i686-w64-mingw32-g++")
    def test_sources_that_do_not_build_give_the_compilers_message(self):
        (self.folder / "theirs").mkdir()
        self.write("theirs/team.cpp", 'extern "C" void Strategy(void *) { undeclared(); }\n')
        self.run_program("install", "theirs", *PLACE, status=2)
        self.assertIn("undeclared", self.errors)


@needs(str(PACKAGE_PYTHON))
class PythonTeams(ProgramTest):
    def setUp(self):
        super().setUp()
        self.environment["SIMUROSOT_PYTHON"] = str(PACKAGE_PYTHON)
        # The wheel is only copied, so any file stands in for it.
        data = self.root / "data"
        (data / "wheel").mkdir(parents=True)
        for entry in BUILD.iterdir():
            if entry.name != "wheel":
                (data / entry.name).symlink_to(entry)
        (data / f"wheel/simurosot-{self.run_program('--version').split()[1]}-cp311-abi3-win_amd64.whl").write_text("wheel")
        self.environment["SIMUROSOT_DATA"] = str(data)
        for name in "common/shared.py", "rovers/parts/shared.py", "rovers/.weights":
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(name, "SPEED = 1\n")

    def install(self, statement):
        return "install", self.write("rovers/team.py", TEAM.format(statement)), "--dir", "venue"

    def test_a_file_that_would_be_left_behind_is_named(self):
        for statement, name in (("sys.path.append(HERE + '/../common'); import shared", "common/shared.py"),
                                ("os.path.exists(HERE + '/.weights') and open(HERE + '/.weights').close()", ".weights"),
                                (f"open('{self.folder}/rovers/parts/shared.py').close()", "rovers/parts/shared.py")):
            self.refuses(self.install(statement), "rovers/team.py", name)
            self.assertFalse((self.folder / "venue").exists())
        self.run_program(*self.install(statement), "--force")

    def test_a_team_with_files_of_its_own_plays_without_its_first_folder(self):
        self.write("rovers/parts/__init__.py", "")
        self.run_program(*self.install("import parts.shared, zoneinfo; open(HERE + '/log.txt', 'w').write('log')"))
        shutil.rmtree(self.folder / "rovers")
        self.run_program("check", "venue/team/team.py")


if __name__ == "__main__":
    main()
