"""A project from the paper's team. It links the library that is built already, which saves a minute."""

import re

from program import main
from workshop import Workshop, blocks, needs

FLAGS = "-O1 -Wall -Wextra -Werror -ffp-contract=off -fPIC -Isubprojects/simurosot/include"
LIBRARY = '"$SIMUROSOT_DATA/lib/libsimurosot.a" -lm'


class NewPaper(Workshop):
    def start_project(self, flags):
        self.shell(f"simurosot new my-arc {flags}")
        self.folder /= "my-arc"

    def build(self, compiler="cc", extension="c"):
        self.shell(f"cc {FLAGS} -c squad.c keeper.c")
        self.shell(f"{compiler} {FLAGS} -shared team.{extension} module.{extension} squad.o keeper.o {LIBRARY} -o my-arc.so")

    def test_the_changes_in_the_manual_gain_what_it_says(self):
        self.start_project("--from paper")
        changes = [text for language, text in blocks("docs/shot.md", "Change the shot yourself") if language == "c"]
        for function, change, rate in zip(("arc_shot", "arc_target"), changes, (0.82, 1), strict=True):
            text = (self.folder / "team.c").read_text()
            start = re.search(rf"(?m)^\w+ {function}\(.*\n{{\n", text).end()
            self.write("team.c", text[:start] + change + text[start:])
            self.build()
            (found,) = self.report("drill", "penalty", "./my-arc.so", "--against", "idle", "--seed", 100000, "--in-process")["teams"]
            self.assertAlmostEqual(found["goal_rate"], rate, delta=0.005)
        self.shell("simurosot regress ./my-arc.so baseline.json")

    @needs("c++")
    def test_unchanged_it_plays_as_paper_and_passes_its_tests(self):
        self.start_project("--from paper --language c++ --rules v5")
        self.build("c++ -std=c++17 -Wpedantic", "cpp")
        self.assertEqual(self.match_hash("./my-arc.so"), self.match_hash("paper --rules v5"))
        self.shell(f"c++ {FLAGS} test_team.cpp team.cpp squad.o keeper.o {LIBRARY} $(pkg-config --cflags --libs check) -o test")
        self.assertIn("Checks: 2, Failures: 0", self.shell("./test"))
        self.shell("simurosot regress ./my-arc.so baseline.json")
        self.assertIn("the success rate fell", self.shell("simurosot regress idle baseline.json", statuses=[1]))

    @needs("cmake")
    def test_without_check_the_unit_tests_are_left_out(self):
        self.start_project("--from paper")
        self.environment.update(PKG_CONFIG_LIBDIR=str(self.temporary), PKG_CONFIG_PATH="")
        for setup in "meson setup build", "cmake -G Ninja -B build":
            self.assertIn("The unit tests are left out", self.shell(f"rm -rf build && {setup}"))
            steps = self.shell("ninja -C build -t commands")
            self.assertIn("keeper.c", steps)
            self.assertNotIn("test_team", steps)


if __name__ == "__main__":
    main()
