"""What version 1 stored opens whole. No expectation here depends on how a team plays today."""

import base64
import configparser
import csv
import json
import math
import re
import shutil
import struct
import zlib

from program import SAMPLES, WAYWARD, ProgramTest, main, under_todays_physics


class Version1(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SAMPLES / "v1", self.folder, dirs_exist_ok=True)

    def rows(self, *words):
        return list(csv.DictReader(self.run_program(*words, "--csv", "-").splitlines()))

    def lines(self, name):
        return [json.loads(line) for line in (self.folder / name).read_text().splitlines()]

    def adopt(self, name, header):
        """A run resumes only with the very modules and physics that began it, so this gives it today's."""
        old, *rest = (self.folder / name).read_text().splitlines(keepends=True)
        self.write(name, json.dumps(json.loads(old) | {key: header[key] for key in ("teams", "physics", "timeout")}) + "\n" + "".join(rest))
        return (self.folder / name).read_bytes()

    def test_log(self):
        found = self.report("inspect", "match.rlg")
        self.assertEqual([tuple(event.values()) for event in found["events"]],
                         [(0, "kick_off", "blue"), (130, "kick_off", "yellow"), (240, "goal", "blue"), (243, "kick_off", "yellow")])
        records = struct.iter_unpack("<43d2i", (self.folder / "match.rlg").read_bytes())
        for row, record in zip(self.rows("inspect", "match.rlg"), records, strict=True):
            bodies = [f"{side}{i}" for side in ("blue", "yellow") for i in range(5)] + ["ball"]
            for index, body in enumerate(bodies):
                self.assertAlmostEqual(float(row[f"{body}_x"]), record[4 * index] - 110, 3)
                self.assertAlmostEqual(float(row[f"{body}_y"]), record[4 * index + 1] - 90, 3)
                if body != "ball":
                    self.assertAlmostEqual(math.remainder(float(row[f"{body}_rotation"]) - record[4 * index + 3], 360), 0, 2)

    def test_recording(self):
        rows = self.rows("inspect", "match.ssr")
        self.assertEqual((len(rows), rows[4]["ball_y"], rows[4]["blue2_x"]), (21, "-0.1906", "44.8536"))
        page = self.run_program("view", "match.ssr", "-o", "-")
        (clip,) = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])["clips"]
        self.assertEqual((clip["names"], clip["settings"]["rules"], clip["ending"]["kicks"]), (["paper", "./sketcher.so"], "v5", [5, 0]))
        self.assertEqual([event["robot"] for event in clip["events"] if event["kind"].startswith("kick_")], [7] * 10)
        self.assertIn(b"step 7\n</script>\n", zlib.decompress(base64.b64decode(clip["labels"] + "==")))
        cycles = struct.unpack("<1302h", zlib.decompress(base64.b64decode(clip["cycles"] + "==")))
        left_of_blue_2 = 32 + 2 * 7
        self.assertEqual(cycles[21 * left_of_blue_2], 1000)

        whole = (self.folder / "match.ssr").read_bytes()
        self.run_program("view", self.write("cut.ssr", whole[:len(whole) // 2]))
        self.assertIn("cut off", self.errors)
        self.refuses(["view", self.write("bad.ssr", whole[:-6] + b"xx" + whole[-4:])], "bad.ssr", "damaged")

    def test_trace(self):
        rows = self.rows("inspect", "trace.csv")
        stored = list(csv.DictReader((self.folder / "trace.csv").read_text().splitlines()))
        self.assertEqual(len(rows), 24)
        for column in (name for name in stored[0] if name.endswith(("_x", "_y"))):
            moved = float(stored[-1][column]) - float(stored[0][column])
            self.assertAlmostEqual(float(rows[-1][column]) - float(rows[0][column]), 2.54 * moved, 2)
        # Robots can follow their recorded paths only if the wheel speeds were read too.
        (free,) = (row for row in self.report("fidelity", "trace.csv")["rows"]
                   if (row["body"], row["contact"], row["horizon"]) == ("robot", "free", 5))
        self.assertLess(free["p90"], 0.2)

    def test_scenario(self):
        found = self.report("drill", "scenario.ini", "idle", "--trials", 1, "--paths", 1, "--plot", "start.svg")
        self.assertEqual(found["teams"][0]["success_rate"], 1 - found["teams"][0]["conceded"])
        stored = configparser.ConfigParser()
        stored.read(self.folder / "scenario.ini")
        picture = (self.folder / "start.svg").read_text()
        self.assertIn("<circle cx='-83.8' cy='-47.8'", picture)
        robots = [stored[name] for name in stored.sections() if name[-1].isdigit()]
        drawn = re.findall(r"translate\((\S+) (\S+)\) rotate\((\S+)\)", picture)
        self.assertEqual(len(drawn), 10 * 90 // 6)
        self.assertEqual(drawn[:10], [(f"{robot.getfloat('x'):.1f}", f"{robot.getfloat('y'):.1f}",
                                       f"{robot.getfloat('heading'):.0f}") for robot in robots])

    def test_ranges_give_the_starts_that_they_gave(self):
        self.write("r.ini", "version = 1\n[ball]\nx = 10..70\ny = -50..50\n[home4]\nx = -20..80\ny = -65..65\nheading = -180..180\n")
        self.run_program("drill", "r.ini", "idle", "--trials", 3, "--plot", "r.svg")
        self.assertEqual(re.findall(r"cx='(\S+)' cy='(\S+)'", (self.folder / "r.svg").read_text()),
                         [("60.7", "32.7"), ("18.9", "-18.3"), ("28.1", "-0.8")])

    def test_options(self):
        self.assertIn("difficulty = 5\n", self.run_program("options", "nearest:@options.ini"))

    def test_options_that_are_retired(self):
        self.assertIn("\ncaution = 0.5\n", self.run_program("options", "arcshot:@" + self.write("o.ini", "threat = 1\ncaution = 0.5")))
        self.assertIn("o.ini:1: threat is no longer used", self.errors)
        self.refuses(["options", "arcshot:threat=1"], "unknown option 'threat'")

    def test_network_and_recipe(self):
        self.assertEqual(self.run_program("inspect", "network.ssn").partition("\n")[2], (self.folder / "recipe.ini").read_text())
        (found,) = self.report("drill", "open-goal", "network.ssn:effort=1", "--trials", 100)["teams"]
        self.assertGreater(found["success_rate"], 0.5)
        self.run_program("train", "--recipe", "recipe.ini", "--minutes", 0.001, "-o", "again.ssn")
        settings = [{line for line in self.run_program("inspect", name).splitlines() if not line.startswith(("#", "minutes", "steps"))}
                    for name in ("network.ssn", "again.ssn")]
        self.assertLessEqual(*settings)

    def test_comparison(self):
        found = self.report("merge", "comparison.jsonl", "--results", "copy.jsonl")
        self.assertEqual([found[key] for key in ("matches", "wins", "draws", "losses")], [4, 2, 2, 0])
        keys = "name", "goals_for", "goals_against", "own_goals", "penalties_conceded", "crashes"
        self.assertEqual([[found[team][key] for key in keys] for team in ("new", "old")],
                         [["paper", 5, 1, 1, 1, 0], ["nearest", 1, 5, 3, 0, 0]])
        header, *games = self.lines("comparison.jsonl")
        self.assertEqual(self.lines("copy.jsonl"), [header | {"physics": 1, "delay": 0}, *games])

        run = "compare", "paper", "nearest", "--matches", 4, "--half", 1500, "--results"
        self.start(*run, "today.jsonl").communicate()
        self.refuses([*run, "comparison.jsonl"], "the physics has changed")
        before = self.adopt("comparison.jsonl", self.lines("today.jsonl")[0])
        self.assertEqual(self.report(*run, "comparison.jsonl"), found)
        self.assertEqual((self.folder / "comparison.jsonl").read_bytes(), before)

    def test_tournament(self):
        self.assertEqual([[row[key] for key in ("name", "points", "goals_for", "goals_against", "fouls")]
                          for row in self.report("merge", "tournament.jsonl")["teams"]],
                         [["basic", 12, 17, 2, 4], ["paper", 6, 22, 4, 4], ["idle", 0, 0, 33, 0]])

    def test_tuning(self):
        run = "tune", WAYWARD, "--against", "idle", "--half", 600, "--matches", 2, "--check-matches", 1, "--in-process"
        self.start(*run, "--evaluations", 1, "-o", "today").communicate()
        self.refuses([*run, "-o", "tuning"], "the physics has changed")
        self.write("tuning.jsonl", (SAMPLES / "v2/tuning.jsonl").read_text())
        before = self.adopt("tuning.jsonl", self.lines("today.jsonl")[0])
        self.run_program(*run, "--evaluations", 4, "-o", "tuning")
        self.assertEqual((self.folder / "tuning.jsonl").read_bytes(), before)
        self.run_program(*run, "--evaluations", 6, "-o", "tuning")
        self.assertEqual([line["pair"] for line in self.lines("tuning.jsonl")[1:]], [0, 0, 1, 1, 2, 2])

    def test_baseline(self):
        self.refuses(["regress", "idle", "baseline.json"], "the physics has changed")
        self.write("baseline.json", under_todays_physics((self.folder / "baseline.json").read_text()))
        match, log, drill = self.report("regress", "idle", "baseline.json", status=1)["cases"]
        self.assertEqual([case["name"] for case in (match, log, drill)],
                         ["match against basic, seed 1", "log match.rlg", "drill open-goal"])
        self.assertEqual(match["failure"], "cycle 0, robot 0, left wheel: 0.00, and in the baseline 0.04")
        self.assertEqual(log["failure"], "cycle 0, robot 0, left wheel: 0.00, and in the baseline -0.10")
        self.assertEqual(drill["failure"], "the success rate fell from 100.0% to 0.0%")

        def shape():
            (stored,) = self.lines("baseline.json")
            return [stored["rules"], stored["noise"], *({key: len(value) if isinstance(value, list) else value
                                                         for key, value in case.items()} for case in stored["cases"])]

        before = shape()
        self.run_program("regress", "idle", "baseline.json", "--update")
        self.assertEqual(shape(), before)


class Version2(ProgramTest):
    def test_scenario(self):
        """What is cut from the start of a drill is its scenario."""
        sample = SAMPLES / "v2/scenario.ini"
        self.assertEqual(self.report("drill", sample, "idle", "--trials", 1, "--record", "d.ssr")["rules"], "v5")
        stored, again = configparser.ConfigParser(), configparser.ConfigParser()
        stored.read(sample)
        again.read_string(self.run_program("cut", "d.ssr", 0, "--color", "yellow"))
        self.assertEqual(len(stored.sections()), 12)
        for body in stored.sections()[1:]:
            for key in stored[body]:
                self.assertAlmostEqual(again[body].getfloat(key, 0), stored[body].getfloat(key), delta=0.002, msg=f"{body} {key}")


class Version3(ProgramTest):
    def test_scenario(self):
        self.run_program("drill", SAMPLES / "v3/scenario.ini", "idle", "--trials", 1, "--record", "late.ssr")
        self.assertEqual(self.report("inspect", "late.ssr")["records"], 31)


if __name__ == "__main__":
    main()
