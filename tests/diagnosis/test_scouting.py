"""Diagnosing one team from recordings."""

import collections
import csv
import io
import json
import math
import re

from program import FIXTURES, LOGS, ProgramTest, log_record, main, needs_logs

SKETCHER = str(FIXTURES / "sketcher.so")


def play(cycles, goals=0):
    """A real log in which yellow scores."""
    goal = b"".join(log_record((x, 90)) for x in (*range(110, 225, 15), 224))
    return goal * goals + log_record() * (cycles - 9 * goals)


class Scouting(ProgramTest):
    @needs_logs
    def test_the_restarts_are_those_that_inspect_lists(self):
        for log in LOGS[:3]:
            listed = collections.Counter(event["kind"] for event in self.report("inspect", log)["events"] if event["kind"] != "goal")
            scouted = collections.Counter()
            for restart in self.report("diagnose", log, "--color", "yellow")["scouting"]["restarts"]:
                scouted[restart["kind"]] += restart["count"]
            self.assertEqual(scouted, listed, log)

    def test_a_keeper_that_stands_still_and_one_that_follows(self):
        self.run_program("match", "paper", "idle", "--half", 2000, "--allow-draw", "--record", "still.ssr")
        self.run_program("match", "basic", "paper", "--half", 2000, "--allow-draw", "--record", "following.ssr")
        still, following = (self.report("diagnose", name, "--color", "yellow")["scouting"]["keeper"]
                            for name in ("still.ssr", "following.ssr"))
        self.assertEqual((still["robot"], following["robot"]), (0, 0))
        self.assertLess(abs(still["following"]), 0.2)
        self.assertGreater(following["following"], 0.4)

    def test_logs_of_other_teams_are_never_summed(self):
        logs = [self.write(f"1-5-{names}.rlg", log_record() * 3) for names in ("Ants-Bees", "Cats-Dogs", "Bees-Ants")]
        self.refuses(["diagnose", *logs], "Cats-Dogs", "--team")
        found = self.report("diagnose", *logs, "--team", "ants")
        self.assertEqual((found["team"], found["matches"]), ("Ants", 2))
        self.assertIn("Cats-Dogs.rlg: left out", self.errors)
        self.assertEqual(self.report("diagnose", logs[0], logs[2])["team"], "Bees")
        self.refuses(["diagnose", logs[0], logs[2], "--color", "blue"], "'Ants' here, but 'Bees' before", "--team")

    @needs_logs
    def test_each_picture_is_a_restart_that_was_played(self):
        logs = [log for log in LOGS if "AMOS" in log.name]
        rows = {str(log): list(csv.DictReader(io.StringIO(self.run_program("inspect", log, "--csv", "-")))) for log in logs}
        restarts = self.report("diagnose", *logs)["scouting"]["restarts"]
        for restart in restarts:
            for shown in restart["formations"]:
                row = rows[shown["recording"]][shown["cycle"]]
                side, sign = ("blue", -1) if shown["recording"].endswith("AMOS.rlg") else ("yellow", 1)
                self.assertEqual(row["restart"], restart["kind"])
                for name, (x, y, *heading) in zip(["ball", *(f"{side}{i}" for i in range(5))], [shown["ball"], *shown["robots"]]):
                    self.assertLess(math.dist((sign * x, sign * y), (float(row[f"{name}_x"]), float(row[f"{name}_y"]))), 0.1)
                    if heading:
                        self.assertGreater(sign * math.cos(math.radians(heading[0] - float(row[f"{name}_rotation"]))), 0.999)
        (goal_kicks,) = (restart for restart in restarts if restart["kind"] == "goal_kick" and restart["own"])
        self.assertEqual([shown["alike"] for shown in goal_kicks["formations"]], [12, 8])  # To the left and to the right.

    def test_rates_go_by_playing_time_and_each_play_counts_once(self):
        half = self.write("1-5-Ants-Bees.rlg", play(9000, goals=3))
        scrap = self.write("2-5-Ants-Bees.rlg", play(11))
        copy = self.write("3-5-Ants-Bees.rlg", play(9000, goals=3))
        other = self.write("4-5-Cats-Dogs.rlg", play(20))
        found = self.report("diagnose", half, scrap, half, copy, other, "--team", "Ants")
        self.assertEqual((found["matches"], found["goals_for"], self.errors.count("the same play")), (2, 3, 2))
        self.assertAlmostEqual(found["playing_time"], 9011 / 18000, places=5)
        self.assertAlmostEqual(sum(row["per_match"] for row in found["scores"]), 3 * 18000 / 9011, places=3)
        page = json.loads(re.search(r'type="application/json">(.*?)</script>', (self.folder / "diagnosis.html").read_text())[1])
        self.assertEqual([(row["file"], row["goals"]) for row in found["scouting"]["recordings"]], [(half, [3, 0]), (scrap, [0, 0])])
        self.assertLessEqual(page["report"]["diagnosis"].items(), found.items())
        self.assertNotIn(other, json.dumps(page))

    def test_short_logs_give_no_rate_and_no_interval(self):
        logs = [self.write(f"{i}-5-Ants-Bees.rlg", play(20 + i, goals=1)) for i in range(6)]
        self.assertIn("In 135 cycles it scored 0 and conceded 6. That is too little", self.run_program("diagnose", *logs))
        self.assertEqual({row["per_match"] for row in self.report("diagnose", *logs)["costs"]}, {None})
        longer = self.report("diagnose", *logs, self.write("9-5-Ants-Bees.rlg", play(9000)))
        self.assertEqual({tuple(row["interval"]) for row in longer["costs"]}, {(None, None)})

    def test_a_forfeit_gives_no_rates(self):
        self.run_program("match", SKETCHER + ":abort_at=198", "paper", "--record", "f.ssr", status=1)
        own, other = (self.report("diagnose", "f.ssr", "--color", color, status=1) for color in ("blue", "yellow"))
        self.assertEqual((own["costs"][0]["name"], {row["per_match"] for row in own["costs"]}), ("forfeit", {None}))
        self.assertEqual((other["matches"], other["scores"]), (0, []))
        self.assertRegex(other["incomplete"], r"f.ssr: .*sketcher.* in cycle \d+, crashed")
        live = self.report("diagnose", SKETCHER + ":abort_at=198", "--against", "paper", "--matches", 2, "--drills", "starts", status=1)
        self.assertIn("No drill starts were written", self.errors)
        self.assertEqual({row["per_match"] for row in live["costs"]}, {None})

    def test_hyphens_never_lead_to_the_opponent(self):
        home = self.write("1-5-Y1906T89767-小蜜蜂-556.rlg", play(30, goals=2))
        away = self.write("2-5-556-Y1906T89767-小蜜蜂.rlg", play(30, goals=1))
        for name, goals in ("Y1906T89767-小蜜蜂", (2, 1)), ("556", (1, 2)):
            found = self.report("diagnose", home, away, "--team", name)
            self.assertEqual((found["team"], found["goals_for"], found["goals_against"]), (name, *goals))
        self.refuses(["diagnose", home, "--team", "小蜜蜂"], "yellow, as 'Y1906T89767-小蜜蜂'", "blue, as '小蜜蜂-556'")
        self.refuses(["diagnose", self.write("3-5-NWPU-1-NWPU-2.rlg", play(30)), "--team", "nwpu"], "NWPU-1", "NWPU-2")


if __name__ == "__main__":
    main()
