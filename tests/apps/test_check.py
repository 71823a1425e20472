import re
import struct
import subprocess

from program import BUILD, FIXTURES, WAYWARD, ProgramTest, main, needs_wine

WIN32 = BUILD / "win32/strategy"
ON_A_HOME_SPOT = """
typedef struct { double x, y, z, rotation, left, right; } Robot;
void SetFormerRobots(int mode, Robot *robots) { if (mode == 5) robots[3] = (Robot){80, 45}; }
void SetLaterRobots(void) {}
void SetBall(void) {}
void SetYellowTeamName(char *name) { *name = 0; }
void RunStrategy(void *environment) {}
"""


def headers_of_a_dll(exports, imports, machine=0x14C, flags=0x2102):
    """A PE file with no code. Its one section, at 0x200 in the file and 0x1000 in memory, holds the two tables."""
    text_at = 0x1028 + 4 * len(exports) + 20 * (len(imports) + 1)
    text = "".join(name + "\0" for name in (*exports, *imports)).encode()
    address = {name: text_at + text.index(name.encode() + b"\0") for name in (*exports, *imports)}
    section = (struct.pack("<24xI4xI4x", len(exports), 0x1028) + b"".join(struct.pack("<I", address[name]) for name in exports)
               + b"".join(struct.pack("<12xI4x", address[name]) for name in imports) + bytes(20) + text)
    optional = bytes(96 if machine == 0x14C else 112) + struct.pack("<I4xI4x", 0x1000, 0x1028 + 4 * len(exports))
    headers = (struct.pack("<2s58xI4sHH12xHH", b"MZ", 64, b"PE", machine, 1, len(optional), flags) + optional
               + struct.pack("<12xIII16x", 0x1000, len(section), 0x200))
    return headers.ljust(0x200, b"\0") + section


class Check(ProgramTest):
    def findings(self, module, status):
        report = self.report("check", module, status=status)
        found = {check["name"]: check for check in report["checks"] if check["status"] != "ok"}
        for check in found.values():
            self.assertTrue(check["fix"])
        return {name: check["detail"] for name, check in found.items()}

    def test_our_modules_are_clean(self):
        for name in "arcshot", "Strategy4Yellow", "arcshot-v5":
            self.assertLessEqual(set(self.findings(BUILD / f"strategy/arcshot/{name}.so", 0)), {"slowest_cycle"})

    def test_each_fault_is_found(self):
        self.assertIn("Destroy is missing", self.findings(FIXTURES / "incomplete.so", 1)["exports"])
        self.assertIn("decorated", self.findings(FIXTURES / "decorated.so", 1)["exports"])
        self.assertIn("cycle 50", self.findings(FIXTURES / "crash.so", 1)["runs"])
        self.assertIn("our kick_off: robot 2 is in their half", self.findings(WAYWARD + ":offside=1", 1)["placements"])
        self.assertLessEqual({"wheel_speeds", "second_match"}, set(self.findings(FIXTURES / "nan.so", 1)))

    def test_a_formation_that_spoils_a_drag_gets_a_warning(self):
        team = self.folder / "team.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", team], input=ON_A_HOME_SPOT, text=True, check=True)
        self.assertEqual(self.findings(team, 0)["drags"], "our kick_off: robot 3 is put where another still stands")
        under_v5 = self.report("check", team, "--rules", "v5")
        self.assertEqual(under_v5["rules"], "v5")
        self.assertNotIn("drags", [check["name"] for check in under_v5["checks"]])

    def test_a_nan_that_the_library_replaces_is_found(self):
        self.assertRegex(self.findings(WAYWARD + ":nan_from=1400", 1)["wheel_speeds"], "^[1-9][0-9]* not finite")

    def test_a_dll_is_judged_by_its_headers(self):
        def fixes(*dll, **settings):
            report = self.report("check", self.write("team.dll", headers_of_a_dll(*dll, **settings)), status=1)
            return {check["name"]: f"{check['detail']} {check['fix']}" for check in report["checks"] if check["status"] != "ok"}

        self.assertEqual(set(fixes(["Create", "Strategy"], ["KERNEL32.dll", "api-ms-win-crt-math-l1-1-0.dll"])), {"exports"})
        self.assertIn("_Destroy@4", fixes(["Create", "Strategy", "_Destroy@4"], [])["exports"])
        self.assertIn("Win32", fixes(["Create"], [], machine=0x8664)["architecture"])
        for needed, advice in (("VCRUNTIME140D.dll", "Release"), ("MSVCP140.dll", "Redistributable"),
                               ("libstdc++-6.dll", "-static"), ("opencv.dll", "module's folder")):
            self.assertRegex(fixes(["Create"], ["USER32.dll", needed])["dependencies"], f"{re.escape(needed)} .not part.*{advice}")
        self.refuses(["check", self.write("arm.dll", headers_of_a_dll([], [], machine=0xAA64))], "arm.dll", "0xaa64")
        self.refuses(["check", self.write("a.exe", headers_of_a_dll([], [], flags=0x102))], "a.exe", "not a DLL")

    @needs_wine
    def test_a_missing_runtime_is_named_with_advice(self):
        module = (WIN32 / "idle/idle.dll").read_bytes().replace(b"msvcrt.dll", b"msvc9d.dll")
        self.refuses(["match", self.write("team.dll", module), "idle"], "msvc9d.dll", "Release")
        checks = {check["name"]: check for check in self.report("check", "team.dll", status=1)["checks"]}
        for name in "dependencies", "loads":
            self.assertIn("msvc9d.dll", checks[name]["detail"])
            self.assertIn("Release", checks[name]["fix"])

    @needs_wine
    def test_install_keeps_and_restores_what_it_replaces(self):
        target = self.folder / self.write("Strategy4Blue.dll", "the stock team")
        place = "--host", "middle", "--color", "blue", "--dir", "."
        self.refuses(["install", WIN32 / "idle/Strategy4Yellow.dll", *place], "middle-yellow")
        self.refuses(["install", BUILD / "strategy/idle/Strategy4Blue.so", *place], "wrong architecture")
        for team in "idle", "paper":
            self.run_program("install", team, *place)
            self.assertEqual(target.read_bytes(), (WIN32 / team / target.name).read_bytes())
        for _ in range(2):
            self.run_program("install", "--restore", *place)
        self.assertEqual(target.read_text(), "the stock team")
        self.assertEqual(list(self.folder.glob("*.bak")), [])
        self.refuses(["install", "--restore", *place], "no earlier file")

        classic = "--host", "classic", "--color", "yellow", "--dir", "."
        self.run_program("install", BUILD / "win32/tests/fixtures/crash.dll", *classic, status=1)
        self.assertFalse((self.folder / "yellow").exists())
        self.run_program("install", "idle", *classic)
        self.assertTrue((self.folder / "yellow/Team2.dll").exists())
        self.refuses(["install", "arcshot:effort=1", *classic], "passes no options", "options.ini")

        v5 = "--host", "v5", "--color", "yellow", "--dir", "."
        self.assertIn("-File yellow-v5.dll -Port 20001", self.run_program("install", "idle", *v5))
        self.assertEqual((self.folder / "yellow-v5.dll").read_bytes(), (WIN32 / "idle/idle-v5.dll").read_bytes())


if __name__ == "__main__":
    main()
