import platform
import shutil
import subprocess
import unittest

import promise
from program import BUILD, PROGRAM, SOURCE, ProgramTest, main, takes_long


@unittest.skipUnless(shutil.which("abidiff") and shutil.which("clang") and platform.machine() == "x86_64",
                     "needs libabigail and clang; the record is for x86-64")
class Promise(ProgramTest):
    def test_the_libraries_keep_their_abi(self):
        for name, path in promise.LIBRARIES.items():
            self.assertEqual(promise.binary_breaks(name, BUILD / path), "")

    def test_every_name_and_flag_is_still_there(self):
        self.assertEqual(promise.promised_names() - promise.header_names() - promise.command_names(PROGRAM), set())

    def test_the_libraries_export_only_what_the_headers_declare(self):
        headers = "".join(header.read_text() for header in promise.INCLUDE.rglob("*.h"))
        for path in promise.LIBRARIES.values():
            exports = promise.output_of("nm", "-Dj", "--defined-only", BUILD / path).split()
            self.assertTrue(exports)
            self.assertEqual([name for name in exports if f"{name}(" not in headers], [])

    def test_the_static_library_leaves_a_team_every_name_but_ours(self):
        names = promise.output_of("nm", "-gj", "--defined-only", BUILD / "lib/libsimurosot.a").split()
        self.assertIn("ss_wrap", names)
        self.assertEqual([name for name in names if not name.startswith(("ss_", "_"))], [], "add these to lib/private_names.h")

    def changed(self, *edits):
        """What each check says of a copy of the library with these (file, old, new) edits."""
        for folder in "include", "lib":
            shutil.copytree(SOURCE / folder, self.folder / folder, dirs_exist_ok=True)
        for name, old, new in edits:
            text = (self.folder / name).read_text()
            self.assertIn(old, text)
            (self.folder / name).write_text(text.replace(old, new, 1))
        subprocess.run(["cc", "-shared", "-g", "-fPIC", "-fvisibility=hidden", "-DSS_BUILDING_SHARED", "-I.", "-I../include",
                        "-Wl,-soname,libsimurosot.so.1", *(SOURCE / "lib/sources.txt").read_text().split(), "-lm", "-o", "changed.so"],
                       cwd=self.folder / "lib", check=True)
        include = self.folder / "include"
        lost = promise.promised_names() - promise.header_names(include)
        return (promise.binary_breaks("libsimurosot", self.folder / "lib/changed.so", include),
                "\n".join(name for name in lost if not name.startswith("simurosot ")))

    @takes_long
    def test_additions_and_private_changes_pass(self):
        self.assertEqual(("", ""), self.changed(
            ("include/simurosot/random.h", "SS_END_DECLS", "SS_API int ss_added(void);\nSS_END_DECLS"),
            ("lib/core/random.c", "random.h>", "random.h>\nint ss_added(void) { return 1; }"),
            ("include/simurosot/team.h", "} ss_view;", "int added; } ss_view;"),
            ("include/simurosot/predict.h", "} ss_predictor;", ", SS_PREDICT_ADDED } ss_predictor;"),
            ("lib/physics/profile.h", "struct ss_physics {", "struct ss_physics { double added;")))

    def test_breaks_fail(self):
        binary, names = self.changed(
            ("include/simurosot/draw.h", "SS_API void ss_draw_line", "void ss_draw_line"),
            ("include/simurosot/intercept.h", "double speed, int cycles", "double speed, long cycles"),
            ("lib/skills/intercept.c", "double speed, int cycles", "double speed, long cycles"),
            ("include/simurosot/random.h", "uint64_t state;", "uint64_t state, added;"),
            ("include/simurosot/world.h", "SS_GOAL_Y 20.0", "SS_GOAL_Y 21.0"),
            ("include/simurosot/classic.h", "ANYONES_BALL,", "ANYONES_BALL = 3,"))
        for name in "ss_draw_line", "ss_reach", "ss_random":
            self.assertIn(name, binary)
        for name in "ss_reach", "SS_GOAL_Y", "BLUE_BALL":
            self.assertIn(name, names)

    @takes_long
    def test_a_struct_that_may_grow_may_not_shift(self):
        binary, names = self.changed(("include/simurosot/team.h", "ss_canvas *canvas;", "ss_canvas *added, *canvas;"))
        self.assertIn("ss_view", binary)
        self.assertIn("ss_view.canvas", names)


if __name__ == "__main__":
    main()
