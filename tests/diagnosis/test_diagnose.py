import collections
import json
import shutil

from program import BUILD, FIXTURES, LOGS, SAMPLES, SOURCE, ProgramTest, log_record, main, needs_logs

PLANTED = str(FIXTURES / "planted.so")
SKETCHER = str(FIXTURES / "sketcher.so")
# Each weakness of planted.c: the row that must find it, and the robots and place that the row must name.
WEAKNESSES = {
    1: ("keeper_away", [0], None),
    2: ("defender_crowding", [1], "own goal area"),
    3: ("stuck", [2], "in a corner"),
    4: ("spinning", [3], None),
    5: ("blocking", [2, 3], None),
}
SHORT = ["--half", 1500, "--in-process"]


def counts(report, part="costs"):
    return {row["name"]: row["count"] for row in report[part] if row["name"] != "slow"}


class Diagnose(ProgramTest):
    def first_rows(self, weakness):
        report = self.report("diagnose", f"{PLANTED}:weakness={weakness}", "--against", PLANTED, "--matches", 8, "--half", 4000,
                             "--in-process")
        return {row["name"]: row for row in report["costs"][:2]}

    def test_each_planted_weakness_is_in_the_first_two_rows(self):
        sound = self.first_rows(0)
        self.assertEqual(len(sound), 2)
        for weakness, (name, robots, place) in WEAKNESSES.items():
            with self.subTest(name):
                self.assertNotIn(name, sound)
                row = self.first_rows(weakness)[name]
                self.assertIn(row["robots"].index(max(row["robots"])), robots)
                self.assertTrue(0 < row["interval"][0] < row["per_match"] < row["interval"][1])
                if place:
                    self.assertEqual(max(row["places"], key=row["places"].get), place)

    def test_play_recordings_and_results_tell_the_same(self):
        team = f"{PLANTED}:weakness=2"
        live = self.report("diagnose", team, "--against", PLANTED, "--matches", 2, *SHORT, "--results", "own.jsonl")
        played = [self.report("match", *teams, *SHORT, "--allow-draw", "--record", name)
                  for name, teams in (("a.ssr", (team, PLANTED)), ("b.ssr", (PLANTED, team)))]
        self.assertEqual((live["goals_against"], counts(live)["defender_crowding"]),
                         (played[0]["yellow"]["goals"] + played[1]["blue"]["goals"],
                          played[0]["blue"]["fouls"]["defender_crowding"] + played[1]["yellow"]["fouls"]["defender_crowding"]))
        self.assertEqual(counts(self.report("diagnose", "a.ssr", "b.ssr", "--team", "WEAKNESS")), counts(live))
        self.assertEqual(counts(self.report("diagnose", "own.jsonl")), counts(live))
        self.assertIn("--play-again", self.errors)

        self.run_program("compare", team, PLANTED, "--matches", 2, *SHORT, "--results", "plain.jsonl")
        self.refuses(["diagnose", "plain.jsonl"], "plain.jsonl", "--play-again")
        for name in "own.jsonl", "plain.jsonl":
            again = self.report("diagnose", name, "--play-again", "--in-process")
            self.assertEqual((counts(again), again["costs"][0]["moments"]), (counts(live), live["costs"][0]["moments"]))

    def test_a_match_that_goes_differently_is_never_shown(self):
        shutil.copy(PLANTED, self.folder / "mine.so")
        self.run_program("compare", "./mine.so", PLANTED, "--matches", 2, "--half", 200, "--results", "r.jsonl")
        shutil.copy(BUILD / "strategy/idle/idle.so", self.folder / "mine.so")
        self.refuses(["diagnose", "r.jsonl", "--play-again"], "2 of 2 matches went differently")

    def test_a_logs_fouls_and_goals_are_worked_out_from_its_poses(self):
        for name in "m.ssr", "m.rlg":
            self.run_program("match", f"{PLANTED}:weakness=2", PLANTED, "--half", 3000, "--allow-draw", "--in-process", "--record", name)
        told, inferred = (self.report("diagnose", name) for name in ("m.ssr", "m.rlg"))
        self.assertGreater(counts(told)["defender_crowding"], 5)
        for part in "goals_for", "goals_against":
            self.assertEqual(inferred[part], told[part])
        for row, other in zip(told["costs"][:2], inferred["costs"][:2]):
            self.assertEqual((row["name"], row["count"], row["robots"]), (other["name"], other["count"], other["robots"]))

    def test_a_row_becomes_a_drill_that_tells_the_weak_team_from_the_sound(self):
        weak = f"{PLANTED}:weakness=2"
        row = self.report("diagnose", weak, "--against", PLANTED, "--matches", 2, *SHORT, "--drills", "starts")["costs"][0]
        self.assertEqual((row["name"], len(list(self.folder.glob("starts/defender_crowding/*.ini")))), ("defender_crowding", row["count"]))
        rates = [team["success_rate"] for team in self.report("drill", "starts/defender_crowding", weak, PLANTED, "--in-process")["teams"]]
        self.assertGreater(rates[1] - rates[0], 0.3)
        self.write("starts/defender_crowding/notes.txt", "mine")
        self.run_program("diagnose", "idle", "--against", "idle", "--half", 5, "--drills", "starts")
        self.assertEqual([file.name for file in self.folder.glob("starts/*/*")], ["notes.txt"])

    def test_slow_cycles_and_forfeits_have_rows(self):
        rows = self.report("diagnose", SKETCHER + ":sleep=20,abort_at=15", "--against", "idle", "--matches", 2, status=1)["costs"]
        self.assertEqual([(row["name"], row["count"]) for row in rows], [("forfeit", 2), ("slow", 2)])

    def test_a_ball_that_is_held_is_lost_time(self):
        self.write("held.rlg", (log_record() * 170 + log_record((217, 112)) * 1530) * 3)
        (row,) = (row for row in self.report("diagnose", "held.rlg")["costs"] if row["name"] == "ball_held")
        self.assertAlmostEqual(row["seconds_per_match"], 270, delta=0.1)  # Of 300.

    def test_a_foul_that_cost_a_goal_comes_first(self):
        found = self.report("diagnose", "nearest", "--against", "press", "--rules", "v5", "--half", 6000, "--matches", 4)
        goals = [(goal["match"], goal["cycle"]) for row in found["costs"] if row["name"] in ("penalty", "goal_kick", "free_ball")
                 for goal in row["moments"]]
        fouls = [row for row in found["costs"] if row["label"].startswith("Foul") and 0 < 4 * row["goals_per_match"] < row["count"]]
        self.assertTrue(fouls)
        for row in fouls:
            for foul in row["moments"][:round(4 * row["goals_per_match"])]:
                self.assertTrue(any(match == foul["match"] and 0 < cycle - foul["cycle"] < 130 for match, cycle in goals), foul)

    def test_bad_input(self):
        log = SAMPLES / "v1/match.rlg"
        self.refuses(["diagnose", "paper"], "--against")
        self.refuses(["diagnose", SAMPLES / "v1"], "v1/*.rlg")
        (self.folder / "theirs").mkdir()
        self.write("theirs/team.cpp", "")
        self.refuses(["diagnose", "theirs"], "--against")
        self.refuses(["diagnose", "paper", "basic", "--against", "idle"], "too many arguments, such as 'basic'")
        self.refuses(["diagnose", log, "--noise"], "--noise")
        self.refuses(["diagnose", log, "--team", "nobody"], "match.rlg", "nobody")
        self.refuses(["diagnose", log, SAMPLES / "v1/comparison.jsonl"], "not both")
        self.refuses(["diagnose", "missing.ssr"], "missing.ssr")
        self.run_program("diagnose", "paper", "--against", "idle", "--half", 500, "--matches", 2, "--results", "r.jsonl")
        header, line, _ = (self.folder / "r.jsonl").read_text().splitlines()
        damaged = json.loads(line) | {"causes": {"cycles": 9, "blue": {"shot": {"count": -1}}}}
        self.refuses(["diagnose", self.write("bad.jsonl", f"{header}\n{json.dumps(damaged)}\n")], "bad.jsonl:2", "count")
        self.write("diagnosis.html", "<p>Mine")
        self.refuses(["diagnose", log], "--force")

    @needs_logs
    def test_causes_agree_with_the_labels_of_real_goals(self):
        labels = collections.defaultdict(dict)
        for line in (SOURCE / "tests/diagnosis/goal_labels.txt").read_text().splitlines():
            if not line.startswith("#"):
                log, cycle, cause = line.split()
                labels[log][int(cycle)] = cause
        agreed = 0
        for log in LOGS:
            report = self.report("diagnose", log)
            agreed += sum(labels[log.name[:14]].get(moment["cycle"]) == row["name"]
                          for row in report["costs"] + report["scores"] for moment in row["moments"])
        self.assertGreaterEqual(agreed, 41)


if __name__ == "__main__":
    main()
