import re
import shutil
import subprocess

from program import BUILD, FIXTURES, ProgramTest, main, needs_wine

TEAMS = "arcshot", "paper", "basic", "nearest", "idle"
GENERATIONS = "arcshot", "Strategy4Blue", "arcshot-v5"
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

    def answers(self, name, *habits):
        return subprocess.check_output([BUILD / "tests/sequence", BUILD / f"strategy/arcshot/{name}.so", *habits], text=True)

    def wine_answers(self, platform, module, *habits):
        wine = dict(self.environment, WINEPREFIX=str(self.temporary), WINEDEBUG="-all", WINEBOOTSTRAPMODE="1",
                    WINEDLLOVERRIDES="wineboot.exe=d")
        self.addCleanup(subprocess.run, ["wineserver", "-k"], env=wine)
        return subprocess.check_output(["wine", BUILD / platform / "tests/sequence.exe", f"Z:{module}", *habits], env=wine, text=True)

    def test_a_host_may_leave_out_the_first_call_and_set_its_own_floating_point_modes(self):
        for name in GENERATIONS:
            expected = self.answers(name)
            self.assertGreater(len(set(expected.splitlines())), 550)
            for habit in "cold", "floats":
                self.assertTrue(self.answers(name, habit) == expected, (name, habit))

    @needs_wine
    def test_loadlibrary_gives_the_same_answers_as_dlopen_in_such_a_host(self):
        for name in GENERATIONS:
            expected = self.answers(name)
            for platform in "win32", "win64":
                found = self.wine_answers(platform, BUILD / f"{platform}/strategy/arcshot/{name}.dll", "cold", "floats")
                self.assertTrue(found == expected, (platform, name))

    @needs_wine
    def test_the_folder_of_a_dll_decides_its_side_if_the_robots_do_not(self):
        found = {}
        for folder in "Blue", "YELLOW", "not yellow":
            (self.folder / folder).mkdir()
            module = shutil.copy(BUILD / "win32/strategy/paper/paper.dll", self.folder / folder)
            found[folder] = self.wine_answers("win32", module, "huddled")
        self.assertTrue(found["not yellow"] == found["Blue"] != found["YELLOW"])

    def test_a_module_that_changes_the_rounding_does_not_change_the_physics(self):
        hashes = {self.report("match", FIXTURES / "rounding.so", "paper", "--half", 300, "--allow-draw", *flags)["hash"]
                  for flags in ([], ["--in-process"])}
        self.assertEqual(len(hashes), 1)

    @needs_wine
    def test_a_dll_plays_the_same_match_as_the_built_in_team(self):
        shutil.copy(BUILD / "win32/strategy/arcshot/Strategy4Yellow.dll", self.folder / "球队 A.dll")
        teams = "arcshot", "球队 A.dll", *(BUILD / f"{name}/strategy/arcshot/arcshot.dll" for name in ("win32", "win64"))
        hashes = {self.report("match", f"{team}:effort=3", "paper", "--half", 1000)["hash"] for team in teams}
        self.assertEqual(len(hashes), 1)
        self.refuses(["match", teams[2], "idle", "--in-process"], "wrong architecture")


if __name__ == "__main__":
    main()
