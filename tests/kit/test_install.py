"""Every way to find the library, by the lines that docs/install.md shows."""

import shutil

from program import SOURCE, main
from workshop import Workshop, blocks, needs

SHOWN = dict(blocks("docs/install.md", "Using the library from your own build"))


class Install(Workshop):
    def setUp(self):
        super().setUp()
        shutil.copy(SOURCE / "examples/team.c", self.folder)

    def check_stands_alone(self, module):
        self.assertNotIn("libsimurosot", self.shell(f"readelf -d {module}"))
        self.shell(f"simurosot check {module}")

    def test_the_program_and_pkg_config(self):
        prefix = self.install()
        self.environment["PKG_CONFIG_SYSROOT_DIR"] = f"{self.root}/stage"
        flags = "-Wall -Wextra -Wpedantic -Werror $(pkg-config --cflags simurosot)"
        for header in (SOURCE / "include/simurosot").glob("*.h"):
            for compiler in "cc -std=c11 -x c", "c++ -std=c++11 -x c++":
                self.shell(f"echo '#include <simurosot/{header.name}>\nint unused;' | {compiler} {flags} -fsyntax-only -")

        self.shell(f"cc {flags} '{SOURCE}/examples/arc_target.c' $(pkg-config --libs simurosot) -o arc-target")
        self.assertEqual(self.shell("./arc-target 0 30 40 0 110 0"), "target 8.75 0.00\n")
        self.shell(f"cc {flags} '{SOURCE}/examples/branch.c' $(pkg-config --libs simurosot) -o branch")
        self.assertRegex(self.shell("./branch"), r"scores in [1-9]\d? of 100 ways.\nBlue \d+ : \d+ yellow, after [1-9]\d{4} cycles")
        self.assertLess(len((SOURCE / "examples/branch.c").read_text().splitlines()), 80)
        self.assertLess(len((self.folder / "team.c").read_text().splitlines()), 60)
        self.shell(SHOWN["sh"])
        self.assertIn('"winner": "blue"', self.shell("simurosot match team.so idle --view --json"))
        self.assertIn("paper", self.shell("simurosot drill open-goal paper --trials 2"))
        for path in "man/man1/simurosot.1", "bash-completion/completions/simurosot", "doc/simurosot/docs/tutorial.md":
            self.assertTrue((prefix / "share" / path).is_file(), path)

        self.write("meson.build", SHOWN["meson"])
        self.shell("meson setup build && meson compile -C build")
        self.check_stands_alone("build/team.so")

    @needs("cmake")
    def test_the_cmake_package(self):
        configure = f"cmake -G Ninja -B build -DCMAKE_PREFIX_PATH='{self.install()}'"
        self.write("CMakeLists.txt", SHOWN["cmake"])
        self.shell(f"{configure} && cmake --build build")
        self.check_stands_alone("build/team.so")
        self.write("CMakeLists.txt", SHOWN["cmake"].replace("simurosot 0.1", "simurosot 999"))
        self.assertIn("999", self.shell(configure, statuses=[1]))

    @needs("git")
    def test_a_meson_subproject_from_a_git_url(self):
        origin = self.root / "origin"
        shutil.copytree(SOURCE, origin, ignore=lambda folder, names: [
            name for name in names if folder == str(SOURCE) and name.startswith(("build", ".git", "node_modules", "obj-"))])
        self.shell(f"cd '{origin}' && git init -q && git add . && git -c user.name=test -c user.email= commit -qm test")
        (self.folder / "subprojects").mkdir()
        self.write("subprojects/simurosot.wrap", SHOWN["ini"].replace("URL", origin.as_uri()))
        self.write("meson.build", SHOWN["meson"])
        self.shell("meson setup build --wrap-mode=forcefallback && meson install -C build --destdir stage")
        self.check_stands_alone("build/team.so")
        self.assertFalse((self.folder / "build/stage").exists())


if __name__ == "__main__":
    main()
