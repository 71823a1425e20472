import shutil

from program import SAMPLES, SOURCE, main, needs_wine
from workshop import Workshop, needs

GENERATIONS = {"rovers": "Strategy", "Strategy4Blue": "?SetBlueTeamName@@YAXPAD@Z",
               "Strategy4Yellow": "?SetYellowTeamName@@YAXPAD@Z", "rovers-v5": "GetInstruction"}
MESON = "meson setup build --werror -Doptimization=0 && meson compile -C build && meson test -C build"
CMAKE = "cmake -G Ninja -B build -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O1 && cmake --build build && ctest --test-dir build"
SYSTEM_DLLS = {"KERNEL32.dll", "msvcrt.dll"}


class NewBuilds(Workshop):
    def start_project(self, language, team="template"):
        self.shell(f"mkdir '足球 队' && simurosot new '足球 队/rovers/' --language {language} --from {team}")
        self.folder = self.folder / "足球 队/rovers"
        if language == "c++":
            with open(self.folder / "team.cpp", "a", encoding="utf-8") as source:
                source.write('#ifndef _MSC_VER\n#include <string>\nstd::string needs_the_runtime(40, \'x\');\n#endif\n')

    def check_dlls(self, folder):
        for name, export in GENERATIONS.items():
            headers = self.shell(f"i686-w64-mingw32-objdump -p {folder}/{name}.dll")
            self.assertIn("pei-i386", headers)
            self.assertIn(f"] {export}\n", headers)
            self.assertLessEqual({line.split()[-1] for line in headers.splitlines() if "DLL Name" in line}, SYSTEM_DLLS)

    def build_and_play(self, language, build, team, option):
        self.start_project(language, team)
        self.shell("c++ -shared -fPIC -Isubprojects/simurosot/include team.cpp module.cpp \"$SIMUROSOT_DATA/lib/libsimurosot.a\" -o plain.so")
        self.write("options.ini", f'\ufeff# "调" \\ ??/ ${{x}} @y@\r\nversion = 1\r\n{option}\r\n')
        log = self.shell(build)
        self.assertNotRegex(log, "(?i)warning")
        self.assertIn("beats-idle", log)
        self.check_dlls("build/win32")
        self.assertEqual(self.match_hash("build/win32/rovers.dll"), self.match_hash("build/rovers.so"))
        self.assertEqual(self.match_hash("build/rovers.so"), self.match_hash("./plain.so:@options.ini"))
        self.assertNotEqual(self.match_hash("build/rovers.so"), self.match_hash("./plain.so"))

        # A network of the project's own, and an options file of 0.2.0.
        shutil.copy(SAMPLES / "v1/network.ssn", self.folder)
        self.write("options.ini", "lookahead = 2\npatience = 0.6\n")
        self.shell("ninja -C build")
        self.assertEqual(self.match_hash("build/win32/rovers.dll"), self.match_hash("./plain.so:network=network.ssn"))
        self.assertNotEqual(self.match_hash("build/rovers.so"), self.match_hash("./plain.so"))
        self.assertIn("names in its options.ini that are no longer used", self.shell("simurosot options build/rovers.so"))

        self.write("options.ini", "efort = 2\n")
        self.shell("ninja -C build rovers.so")
        self.assertIn("options.ini has the line 'efort = 2'", self.shell("simurosot match build/rovers.so idle", statuses=[2]))

    # C with Meson is the tutorial, in test_docs.py.
    @needs_wine
    @needs("cmake", "i686-w64-mingw32-g++")
    def test_cpp_with_cmake(self):
        self.build_and_play("c++", CMAKE, "arcshot", "effort = 1")

    @needs_wine
    @needs("i686-w64-mingw32-g++")
    def test_cpp_with_meson(self):
        self.build_and_play("c++", MESON, "template", "back_line = -21.5")

    @needs_wine
    @needs("cmake", "clang", "lld-link", "llvm-lib")
    def test_c_with_cmake_and_clang_as_visual_cpp(self):
        self.start_project("c")
        toolchain = f"'{SOURCE}/tests/kit/msvc/clang-cl.cmake'"
        self.shell(f"cmake -G Ninja -B cl --toolchain {toolchain} -DCMAKE_BUILD_TYPE=None && cmake --build cl")
        self.check_dlls("cl")
        self.shell("cc -shared -fPIC -Isubprojects/simurosot/include team.c module.c \"$SIMUROSOT_DATA/lib/libsimurosot.a\" -lm -o rovers.so")
        self.assertEqual(self.match_hash("cl/rovers.dll"), self.match_hash("./rovers.so"))
        self.shell("simurosot check cl/Strategy4Blue.dll")

        self.folder = self.folder.parent
        self.shell(f"simurosot new plus --language c++ && cmake -G Ninja -S plus -B cl --toolchain {toolchain}")
        self.shell("ninja -C cl CMakeFiles/team.dir/team.cpp.obj CMakeFiles/middle_blue.dir/module.cpp.obj")


if __name__ == "__main__":
    main()
