import re
import subprocess

from program import BUILD, SOURCE, ProgramTest, main

MAY_INCLUDE = {
    "lib/core": {"core"},
    "lib/sim": {"core", "sim"},
    "lib/skills": {"core", "sim", "skills"},
    "lib/abi": {"core", "abi"},
    "lib/lab": {"core", "sim", "abi", "lab"},
    "lib/rpc": {"core", "abi", "lab", "rpc"},
    "strategy": {"yardstick"},
}


class Project(ProgramTest):
    def test_dependencies_point_one_way(self):
        for folder, allowed in MAY_INCLUDE.items():
            files = list((SOURCE / folder).rglob("*.[ch]"))
            self.assertTrue(files)
            for file in files:
                self.assertLessEqual(set(re.findall(r'#include "([\w.]+)/', file.read_text())), allowed, file)

    def shell(self, command):
        done = subprocess.run(command, shell=True, cwd=self.folder, env=self.environment, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout

    def test_the_installed_package_builds_the_examples_and_plays(self):
        self.shell(f"meson install -C '{BUILD}' --no-rebuild --destdir '{self.root}/stage'")
        (package,) = self.root.rglob("simurosot.pc")
        (program,) = self.root.rglob("bin/simurosot")
        del self.environment["SIMUROSOT_DATA"]
        self.environment.update(PKG_CONFIG_PATH=str(package.parent), PKG_CONFIG_SYSROOT_DIR=f"{self.root}/stage",
                                LD_LIBRARY_PATH=str(package.parent.parent))
        flags = "-Wall -Wextra -Wpedantic -Werror $(pkg-config --cflags simurosot)"
        for header in (SOURCE / "include/simurosot").iterdir():
            for compiler in "cc -std=c11 -x c", "c++ -std=c++11 -x c++":
                self.shell(f"echo '#include <simurosot/{header.name}>\nint unused;' | {compiler} {flags} -fsyntax-only -")

        self.shell(f"cc {flags} '{SOURCE}/examples/arc_target.c' $(pkg-config --libs simurosot) -o arc-target")
        self.assertEqual(self.shell("./arc-target 0 30 40 0 110 0"), "target 8.75 0.00\n")
        self.assertLess(len((SOURCE / "examples/team.c").read_text().splitlines()), 60)
        self.shell(f"cc -shared -fPIC {flags} '{SOURCE}/examples/team.c' $(pkg-config --libs simurosot) -o team.so")
        self.assertIn('"winner": "blue"', self.shell(f"'{program}' match team.so idle --view --json"))
        self.assertIn("paper", self.shell(f"'{program}' drill open-goal paper --trials 2"))


if __name__ == "__main__":
    main()
