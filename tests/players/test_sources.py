"""Rivals' code as it is found: Visual C++ sources, and modules that were built in odd ways."""

import os
import pty
import shutil
import subprocess
import sys
import unittest
from pathlib import PurePosixPath

from program import SOURCE, ProgramTest, main, needs_wine

sys.path.append(str(SOURCE / "apps/runner"))
import team_sources

needs_mingw = unittest.skipUnless(shutil.which("i686-w64-mingw32-g++"), "no mingw")
HEADER = """
#pragma once
#include <Windows.h>
struct Vector3D { double x, y, z; };
struct Robot { Vector3D pos; double rotation, velocityLeft, velocityRight; };
struct Environment { Robot home[5]; };
"""
TEAM = """
#include "StdAfx.h"
#include "..\\Shared\\SPEED.H"
// 进攻策略：全速前进
extern "C" __declspec(dllexport) void Create(Environment *env) { MessageBox(0, "球队就绪", "提示", MB_OK); }
extern "C" __declspec(dllexport) void Destroy(Environment *env) {}
extern "C" __declspec(dllexport) void Strategy(Environment *env)
{
    env->home[4].velocityLeft = env->home[4].velocityRight = max(speed(), 1);
}
"""
# From its second call on, this crashes unless a variable that was never set is zero.
SPEED = """
#include "Speed.h"
__attribute__((noinline)) static double careless()
{
    volatile int unset[4];
    if (unset[0])
        *(volatile int *)0 = 0;
    unset[0] = 1;
    return 50;
}
double speed() { return careless() + careless(); }
"""
WIDE = """
#include <wchar.h>
LINKAGE void GetTeamInfo(wchar_t *name) { wcscpy(name, L"Wide Name"); }
LINKAGE void GetInstruction(void *field) {}
LINKAGE void GetPlacement(void *field) {}
LINKAGE void OnEvent(int type, void *argument) {}
"""
# A whole team, which prints what the other sources make of answer().
BARE = """
#include <stdio.h>
struct World;
int answer();
extern "C" void Create(World *) { printf("answer %d\\n", answer()); fflush(stdout); }
extern "C" void Destroy(World *) {}
extern "C" void Strategy(World *) {}
"""
VCXPROJ = """<Project>
<ItemDefinitionGroup><ClCompile><PreprocessorDefinitions>_DEBUG;BASE=40;%(PreprocessorDefinitions)</PreprocessorDefinitions>
<AdditionalIncludeDirectories>$(ProjectDir)new;%(AdditionalIncludeDirectories)</AdditionalIncludeDirectories></ClCompile></ItemDefinitionGroup>
<ItemGroup><ClCompile Include="team.cpp" /><ClCompile Include="Action.cpp"></ClCompile><ClCompile Include="More Parts\\SETUP.cpp" />
<ClCompile Include="Action - Copy.cpp"><ExcludedFromBuild Condition="'$(Platform)'=='Win32'">true</ExcludedFromBuild></ClCompile>
<!-- <ClCompile Include="old\\Action.cpp" /> --></ItemGroup></Project>"""
VCPROJ = """<VisualStudioProject><Tool PreprocessorDefinitions="BASE=40" AdditionalIncludeDirectories="&quot;.\\new&quot;"/><Files>
<File RelativePath=".\\team.cpp"/><File RelativePath=".\\Action.cpp"></File><File RelativePath=".\\More Parts\\SETUP.cpp"></File>
<File RelativePath="Action - Copy.cpp"><FileConfiguration ExcludedFromBuild="true"></FileConfiguration></File>
</Files></VisualStudioProject>"""
DSP = '\n# ADD CPP /I "new" /D "WIN32" /D BASE=40\n' + "".join(f"# Begin Source File\n\nSOURCE={line}\n# End Source File\n" for line in (
    ".\\team.cpp", ".\\Action.cpp", '".\\More Parts\\SETUP.cpp"', '".\\Action - Copy.cpp"\n# PROP Exclude_From_Build 1'))
CMAKE = """add_library(team SHARED team.cpp ${CMAKE_CURRENT_SOURCE_DIR}/Action.cpp "More Parts/setup.cpp") # old/Action.cpp
target_compile_definitions(team PRIVATE BASE=40)\ninclude_directories(new)"""
PROJECTS = {"team.vcxproj": VCXPROJ, "team.vcproj": VCPROJ, "team.dsp": DSP, "CMakeLists.txt": CMAKE}
CLUTTERED = {
    "team.cpp": BARE,
    "Action.cpp": '#include "level.h"\nint bonus;\nint answer() { return BASE + LEVEL + bonus; }',
    "More Parts/setup.cpp": "extern int bonus;\nstatic int done = bonus = 1;",
    "new/level.h": "#define LEVEL 1",
    "old/level.h": "#define LEVEL 7",
    "Action - Copy.cpp": "int answer() { return 1; }",
    "old/Action.cpp": "int answer() { return 2; }",
    "old/team.cpp": BARE,
}
HABITS = """
#include <cmath>
#ifndef log
#define log
#endif
#include <math.h>
#include <iostream.h>
const width = 3;
static int forgets(int *count) { if (*count > 99) return 1; ++*count; }
int answer()
{
    static turns = 2;
    int count = 0;
    for (int i = 0; i < width; i++)
        for (int k = 0; k < 2; k++)
            forgets(&count);
    for (; i < 5; i++) {} // for (int i = 0; ;
    return 100 * turns + 10 * i + count;
}
"""
READER = """
#include <stdio.h>
#include <string.h>
#include <windows.h>
static int number_in(const char *path)
{
    int number = 0;
    if (FILE *file = fopen(path, "r"))
        fscanf(file, "%d", &number), fclose(file);
    return number;
}
int answer()
{
    char path[999];
    GetModuleFileNameA(GetModuleHandleA("team.dll"), path, sizeof path);
    strcpy(strrchr(path, '\\\\'), "\\\\tens.txt");
    int sum = 10 * number_in(path) + number_in("data\\\\ones.txt");
    fclose(fopen("data/ones.txt", "w"));
    return sum;
}
"""


class Sources(ProgramTest):
    def lay_out(self, team=TEAM):
        for name in "rival/Team", "rival/shared":
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        self.write("rival/Team/stdafx.h", HEADER.replace("\n", "\r\n"))
        self.write("rival/Team/Team.cpp", team.replace("\n", "\r\n").encode("gbk"))
        self.write("rival/shared/speed.h", "double speed();\n")
        self.write("rival/shared/speed.cpp", SPEED)

    def rival(self, files, name="rival"):
        for path, text in files.items():
            (self.folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"{name}/{path}", text.replace("\n", "\r\n"))
        return name

    def answer_of(self, team):
        self.run_program("match", team, "idle", "--half", 2, "--allow-draw", "--show-output", "--timeout", 30)
        return int(self.errors.split("answer ")[1].split()[0])

    def fails_to_build(self, team, *mentions):
        """On a busy machine, lines of progress may come first."""
        self.run_program("match", team, "idle", status=2)
        for mention in mentions:
            self.assertIn(mention, self.errors.splitlines()[-1])

    def compile(self, source, *flags):
        subprocess.run(["c++", "-shared", "-fPIC", *flags, self.write("team.cpp", source), "-o", "team.so"], cwd=self.folder, check=True)
        return "./team.so"

    @needs_wine
    @needs_mingw
    def test_a_folder_of_visual_cpp_sources_plays_unchanged(self):
        self.lay_out()
        before = sorted((self.folder / "rival").rglob("*"))
        moving = self.report("match", "rival", "idle", "--half", 50, "--allow-draw", "--timeout", 30)
        self.assertIn("球队就绪", self.errors + str(moving))
        self.assertNotEqual(moving["hash"], self.report("match", "idle", "idle", "--half", 50, "--allow-draw")["hash"])
        self.assertEqual(sorted((self.folder / "rival").rglob("*")), before)

    @needs_mingw
    def test_a_source_that_cannot_be_built_is_named(self):
        self.lay_out(TEAM.replace("speed(), 1", "sped(), 1"))
        self.fails_to_build("rival", "Team/Team.cpp:", "sped")

    @needs_wine
    @needs_mingw
    def test_it_builds_what_the_project_file_lists(self):
        self.assertEqual(self.answer_of(self.rival(CLUTTERED | {"team.vcxproj": VCXPROJ})), 42)

    def test_every_kind_of_project_file_is_read_as_it_is_saved(self):
        for name, text in PROJECTS.items():
            for saved in text.encode(), text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16"):
                texts = {PurePosixPath(path): each for path, each in (CLUTTERED | {name: team_sources.decoded(saved)}).items()}
                team = team_sources.find_team(texts)
                self.assertEqual([str(each) for each in team.sources], ["team.cpp", "Action.cpp", "More Parts/setup.cpp"], name)
                self.assertEqual((team.macros[-1], team.folders[0]), ("BASE=40", "new"), name)

    @needs_mingw
    def test_it_never_plays_other_code_than_was_meant(self):
        listed, stray = CLUTTERED | {"team.vcxproj": VCXPROJ}, {"team.cpp": BARE, "Action.cpp": "int answer() { return 3; }"}
        for number, (files, *mentions) in enumerate((
            (stray | {"Setup.c": "\nint setup() { return 3 }", "old/Setup.c": "int setup() { return 3; }"}, "Setup.c:2:"),
            (listed | {"team.vcxproj": VCXPROJ.replace('"Action.cpp', '"Gone.cpp')}, "team.vcxproj lists Gone.cpp"),
            (listed | {"copy.vcxproj": VCXPROJ.replace('"Action.cpp', '"old/Action.cpp')}, "copy.vcxproj and team.vcxproj"),
            (stray | {"Action - Copy.cpp": "int answer() { return 1; }"}, "Action - Copy.cpp and Action.cpp both define answer()"),
            (stray | {"part.c": '#include "x.h"', "a/x.h": "", "b/x.h": "int x;"}, "part.c:1:", "a/x.h or b/x.h"),
            ({"team.cpp": BARE}, "team.cpp uses answer()"),
            ({"a/team.cpp": BARE, "b/team.cpp": WIDE}, "several teams"),
        )):
            with self.subTest(mentions):
                self.fails_to_build(self.rival(files, f"rival{number}"), *mentions)

    @needs_mingw
    def test_a_build_shows_its_progress_and_blames_the_teams_own_line(self):
        terminal, its_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        team = self.rival({"team.cpp": BARE, "part.c": "int fopen;\n#include <stdio.h>"})
        self.start("match", team, "idle", stderr=its_end).wait()
        os.close(its_end)
        self.assertRegex(os.read(terminal, 4096).decode(), r"(?s)0 of 2 sources.*part.c:2: through the standard header")

    @needs_wine
    @needs_mingw
    def test_habits_of_visual_cpp_6_and_its_folders(self):
        self.assertEqual(self.answer_of(self.rival({"team.cpp": BARE, "habits.cpp": HABITS, "Backup/team.cpp": BARE})), 256)

    @needs_wine
    @needs_mingw
    def test_each_match_finds_the_data_files_beside_the_sources(self):
        team = self.rival({"src/team.cpp": BARE, "src/reader.cpp": READER, "src/tens.txt": "4", "src/data/ones.txt": "2", "src/empty": ""})
        self.assertEqual([self.answer_of(team), self.answer_of(team)], [42, 42])
        self.write("rival/src/tens.txt", "5")
        self.assertEqual(self.answer_of(team), 52)
        self.assertNotIn("built", self.errors)

    @needs_wine
    @needs_mingw
    def test_a_folder_takes_options_and_enters_a_tournament(self):
        self.rival({"team.cpp": BARE + "int answer() { return 1; }"}, "teams/one")
        self.write("teams/notes.c", "int unused;")
        self.assertEqual(self.answer_of("teams/one:color=yellow"), 1)
        for word in "teams", "teams/one":
            table = self.report("tournament", word, "idle", "--half", 2, "--matches", 2, "--timeout", 30)["teams"]
            self.assertEqual(sorted((row["name"], row["crashes"]) for row in table), [("idle", 0), ("teams/one", 0)])

    def test_a_folder_with_no_team_is_refused(self):
        (self.folder / "other").mkdir()
        shutil.copy(SOURCE / "examples/branch.c", self.folder / "other")
        self.refuses(["match", "other", "idle"], "other", "no SimuroSot team")

    @unittest.skipUnless(shutil.which("c++"), "no C++ compiler")
    def test_a_simuro5v5_team_that_was_built_on_linux(self):
        whole = self.compile(WIDE, '-DLINKAGE=extern "C"')
        self.assertIn("Wide Name", self.run_program("match", whole, "idle", "--rules", "v5", "--half", 5, "--allow-draw", "--json"))
        self.refuses(["match", self.compile(WIDE, "-DLINKAGE="), "idle"], 'extern "C"')

    @unittest.skipUnless(shutil.which("c++"), "no C++ compiler")
    def test_a_team_for_the_newneu_simulator_is_not_taken_for_a_classic_one(self):
        names = "Create", "Destroy", "Strategy", "StrategyInit", "StrategyStep"
        self.refuses(["match", self.compile("".join(f'extern "C" void {name}(void *) {{}}\n' for name in names)), "idle"], "NewNEU")


if __name__ == "__main__":
    main()
