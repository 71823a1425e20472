"""Every kind of team, with its options, wherever a team can be named."""

import shutil
import subprocess
import unittest

from program import BUILD, SOURCE, WAYWARD, main
from scripts import BRIEF, ScriptTest

# It runs at the ball, and places itself at the end that END gives: 1 for the right, as is usual.
CHASER = """
#include <math.h>
#include <stdio.h>
typedef struct { float x, y, heading, left, right; } body;
typedef struct { body own[5], other[5]; float x, y; int tick; } pitch;
void OnEvent(int type, void *argument) {}
void GetTeamInfo(short *name) {}
void GetInstruction(pitch *p) {
    float aim = atan2f(p->y - p->own[4].y, p->x - p->own[4].x) - p->own[4].heading * 0.0174533f;
    p->own[4].left = 60 - 30 * sinf(aim), p->own[4].right = 60 + 30 * sinf(aim);
    if (p->tick == 40)
        printf("%.1f %.1f %.1f\\n", END * p->own[4].x, END * p->other[0].x, END * p->x);
}
void GetPlacement(pitch *p) {
    for (int i = 0; i < 5; i++)
        p->own[i] = (body){END * (i ? 50 : 104), END * (i ? 30 * i - 75 : 0), END > 0 ? -150 : 30};
}
"""


class Naming(ScriptTest):
    def chaser(self, name, end):
        self.write("chaser.c", CHASER)
        subprocess.run(["cc", "-shared", "-fPIC", f"-DEND={end}", "chaser.c", "-lm", "-o", name], cwd=self.folder, check=True)
        return f"./{name}"

    @unittest.skipUnless(shutil.which("cc"), "no C compiler")
    def test_the_box_yellow_turns_the_field_for_a_simuro5v5_module(self):
        right, left = self.chaser("right.so", 1), self.chaser("left.so", -1)
        self.refuses(["match", left, "idle", *BRIEF], "left.so", ":color=yellow")
        for order, rules in (1, "v5"), (-1, "v5"), (-1, "middle"):
            seen = []
            for team in right, left + ":color=yellow", left + ":color=blue":
                self.run_program("match", *[team, "idle"][::order], "--rules", rules, "--half", 60, "--allow-draw", "--show-output")
                seen.append([float(word) for word in self.errors.split()[:3]])
            self.assertEqual(seen[0], seen[1])
            self.assertNotEqual(seen[0], seen[2])

    def test_a_colour_that_would_change_nothing_is_refused(self):
        self.refuses(["match", self.team() + ":color=yellow", "idle"], "always sees the field as blue")
        self.refuses(["match", f"{BUILD}/strategy/paper/Strategy4Yellow.so:color=blue", "idle"], "always sees the field as yellow")
        self.refuses(["match", "udp://127.0.0.1:1:color=blue", "idle"], "takes no options")

    def test_a_tournament_takes_every_team_of_a_folder_or_says_why_not(self):
        self.team(folder="teams/folder")
        shutil.copytree(self.folder / "teams/folder", self.folder / "teams", dirs_exist_ok=True)
        (self.folder / "teams/v5strategy.py").rename(self.folder / "teams/script.py")
        shutil.copy(WAYWARD, self.folder / "teams/module.so")
        (self.folder / "teams/unbuilt").mkdir()
        table = self.report("tournament", "teams", "teams/module.so:speed=1", "--matches", 2, *BRIEF)["teams"]
        self.assertEqual(sorted((row["name"], row["crashes"]) for row in table),
                         [("teams/folder", 0), ("teams/module.so:speed=1", 0), ("teams/script.py", 0)])
        self.assertRegex(self.errors, "left out teams/unbuilt: .*\n.*left out.*teams/steering.py")

    def test_a_network_is_checked_before_play(self):
        whole = (SOURCE / "lib/network/default.ssn").read_bytes()
        self.write("cut.ssn", whole[:-9])
        for team in "cut.ssn", "cut.ssn:effort=1", "arcshot:network=cut.ssn", self.team() + ":Network=cut.ssn":
            self.refuses(["match", team, "idle"], "cut.ssn")
        self.refuses(["match", "arcshot:network=absent.ssn", "idle"], "absent.ssn", "No such file")
        self.refuses(["match", "arcshot:network=", "idle"], "name of a file")
        self.write("mine.ssn", whole)
        self.refuses(["compare", "arcshot:network=mine.ssn", "idle", "--results", "mine.ssn"], "overwrite an input")

    def test_a_network_counts_by_its_bytes_wherever_it_is(self):
        (self.folder / "队").mkdir()
        shutil.copy(SOURCE / "lib/network/default.ssn", self.folder / "队/a,b.ssn")
        self.write("队/options.ini", "network = a,b.ssn\n")
        teams = "arcshot", "队/a,b.ssn", "arcshot:network=队/a,b.ssn", "arcshot:@队/options.ini"
        listed = self.report("tournament", *teams, "--half", 2, "--matches", 2)["settings"]["teams"]
        plain, *with_network = (team["fingerprint"] for team in listed)
        self.assertEqual(len(set(with_network)), 1)
        self.assertNotIn(plain, with_network)


if __name__ == "__main__":
    main()
