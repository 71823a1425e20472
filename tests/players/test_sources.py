"""Rivals' code as it is found: Visual C++ sources, and modules that were built in odd ways."""

import shutil
import subprocess
import unittest

from program import SOURCE, ProgramTest, main, needs_wine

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


class Sources(ProgramTest):
    def lay_out(self, team=TEAM):
        for name in "rival/Team", "rival/shared":
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        self.write("rival/Team/stdafx.h", HEADER.replace("\n", "\r\n"))
        self.write("rival/Team/Team.cpp", team.replace("\n", "\r\n").encode("gbk"))
        self.write("rival/shared/speed.h", "double speed();\n")
        self.write("rival/shared/speed.cpp", SPEED)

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
        self.refuses(["match", "rival", "idle"], "Team/Team.cpp:", "sped")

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
