import re
import shutil
import subprocess

from program import BUILD, ProgramTest, main, needs_wine

TEAMS = "arcshot", "paper", "basic", "nearest", "idle"
CLASSIC = {"Create", "Strategy", "Destroy"}
V5 = {"GetTeamInfo", "OnEvent", "GetInstruction", "GetPlacement", "GetControlInfo"}
MIDDLE = {"?RunStrategy@@YAXPAUEnvironment@@@Z", "?SetBall@@YAXW4PlayMode@@PAUVector3D@@@Z",
          "?SetFormerRobots@@YAXW4PlayMode@@QAURobot@@@Z", "?SetLaterRobots@@YAXW4PlayMode@@QAURobot@@UVector3D@@1@Z"}


class Modules(ProgramTest):
    def test_linux_modules_export_only_their_entry_points(self):
        for team in TEAMS:
            listing = subprocess.check_output(["nm", "-D", "--defined-only", BUILD / f"strategy/{team}/{team}.so"], text=True)
            self.assertEqual(set(re.findall(r" T (\w+)", listing)), CLASSIC)

    @needs_wine
    def test_dlls_export_only_their_entry_points_and_need_only_windows(self):
        for team in TEAMS:
            for platform, name, exports in (
                    ("win32", team, CLASSIC), ("win64", team, CLASSIC), ("win32", f"{team}-v5", V5), ("win64", f"{team}-v5", V5),
                    ("win32", "Strategy4Blue", MIDDLE | {"?SetBlueTeamName@@YAXPAD@Z"}),
                    ("win32", "Strategy4Yellow", MIDDLE | {"?SetYellowTeamName@@YAXPAD@Z"})):
                listing = subprocess.check_output(
                    ["x86_64-w64-mingw32-objdump", "-p", BUILD / f"{platform}/strategy/{team}/{name}.dll"], text=True)
                self.assertEqual(set(re.findall(r"^\s+\[ *\d+\] (\S+)$", listing, re.M)), exports)
                self.assertEqual(set(re.findall(r"DLL Name: (\S+)", listing)), {"KERNEL32.dll", "msvcrt.dll"})

    @needs_wine
    def test_loadlibrary_gives_the_same_wheels_as_dlopen(self):
        expected = subprocess.check_output([BUILD / "tests/sequence", BUILD / "strategy/arcshot/arcshot.so"], text=True).splitlines()
        self.assertGreater(len(set(expected)), 1900)
        wine = dict(self.environment, WINEPREFIX=str(self.temporary), WINEDEBUG="-all", WINEBOOTSTRAPMODE="1",
                    WINEDLLOVERRIDES="wineboot.exe=d")
        self.addCleanup(subprocess.run, ["wineserver", "-k"], env=wine)
        for platform in "win32", "win64":
            found = subprocess.check_output(["wine", BUILD / platform / "tests/sequence.exe",
                                             f"Z:{BUILD}/{platform}/strategy/arcshot/arcshot.dll"], env=wine, text=True)
            self.assertTrue(found.splitlines() == expected, platform)

    @needs_wine
    def test_a_dll_plays_the_same_match_as_the_built_in_team(self):
        shutil.copy(BUILD / "win32/strategy/arcshot/Strategy4Yellow.dll", self.folder / "球队 A.dll")
        teams = "arcshot", "球队 A.dll", *(BUILD / f"{name}/strategy/arcshot/arcshot.dll" for name in ("win32", "win64"))
        hashes = {self.report("match", f"{team}:effort=3", "paper", "--half", 1000)["hash"] for team in teams}
        self.assertEqual(len(hashes), 1)
        self.refuses(["match", teams[2], "idle", "--in-process"], "wrong architecture")


if __name__ == "__main__":
    main()
