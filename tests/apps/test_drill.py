import json
import re
from xml.etree import ElementTree

from program import FIXTURES, SOURCE, ProgramTest, main

CLEAN = (SOURCE / "scenarios/moving-ball.ini").read_text()


class Drill(ProgramTest):
    def test_teams_get_the_same_starts_and_an_interval(self):
        teams = self.report("drill", "moving-ball", "paper", "idle", "paper", "--trials", 100)["teams"]
        self.assertEqual(teams[0], teams[2])
        low, high = teams[0]["goal_rate_interval"]
        self.assertTrue(teams[1]["goal_rate"] < low < teams[0]["goal_rate"] < high < 1)
        self.assertGreater(teams[0]["median_goal_seconds"], teams[0]["median_shot_seconds"])
        self.assertGreater(min(teams[0]["success_as_blue"], teams[0]["success_as_yellow"]), 0.4)

    def test_a_keeper_saves_more_than_a_post(self):
        keeper, post = self.report("drill", "keeper-saves", "paper", "idle", "--trials", 100)["teams"]
        self.assertGreater(keeper["success_rate"], post["success_rate"] + 0.2)

    def test_a_foul_ends_a_trial_unless_fouls_are_off(self):
        charging = "[ball]\nx = 100\ny = 15\nspeed = 2\n[home4]\nx = 97.5\nmoves = no\n[away0]\nx = 105\nmoves = no\n"
        rates = [self.report("drill", self.write("f.ini", text), "idle", "--trials", 2)["teams"][0]["goal_rate"]
                 for text in (charging, "fouls = no\n" + charging)]
        self.assertEqual(rates, [0, 1])

    def test_files_as_people_type_them(self):
        typed = "\ufeff" + "".join(f"\t{line.upper()}   # why {'not ' * 80}\r\n\r\n" for line in CLEAN.splitlines())
        results = [self.report("drill", name, "basic", "--trials", 20)["teams"]
                   for name in ("moving-ball", self.write("typed.ini", typed))]
        self.assertEqual(*results)

    def test_an_opponent_that_fails_gives_no_success(self):
        start = "[ball]\n[home0]\nx = -100\n[away0]\nx = 100\n"
        out = self.run_program("drill", self.write("s.ini", f"opponent = {FIXTURES}/crash.so\n{start}"), "idle", status=1)
        self.assertRegex(out, r"^1000 of 1000 trials are missing: .*crash.so, in cycle 50, crashed .*\n$")
        self.refuses(["drill", self.write("s.ini", f"opponent = papper\n{start}"), "idle"], "s.ini", "Did you mean 'paper'")

    def test_mistakes_name_file_line_and_cause(self):
        for line, text, cause in (
                (3, "[ball]\nx = 1\nspeed = 1,5", "decimal comma"), (2, "[ball]\ny = 200", "impossible"),
                (1, "[home4]\nx = 50\n[ball]\nx = 0\n[home3]\nx = 52", "home4 is inside home3"),
                (3, "[home4]\nx = 50\n[ball]\nx = 107\ny = 87", "inside the wall"), (2, "[ball]\nsped = 1", "Did you mean 'speed'"),
                (3, "place = yes\n[home0]\nx = 5", "place themselves"), (2, "[home0]\n[home_keeper]", "same robot"),
                (1, "version = 4", "newer"), (1, "My drill\n[ball]\nx = 0", "expected"), (2, "[ball]\nx = 5..1", "backwards")):
            self.refuses(["drill", self.write("bad.ini", text), "idle"], f"bad.ini:{line}:", cause)
        self.refuses(["drill", self.write("wide.ini", CLEAN.encode("utf-16-le")), "idle"], "wide.ini", "UTF-8")

    def test_a_conceded_goal_becomes_a_drill(self):
        self.run_program("match", "paper", "idle", "--half", 2000, "--record", "m.rlg")
        goal = next(event for event in self.report("inspect", "m.rlg")["events"] if event["kind"] == "goal")
        self.run_program("cut", "m.rlg", goal["cycle"] - 3, "--color", "yellow", "-o", "goal.ini")
        self.assertEqual(self.report("drill", "goal.ini", "idle", "--trials", 4)["teams"][0]["conceded"], 4)
        self.refuses(["cut", "m.rlg", 99999], "m.rlg", "no cycle 99999")

    def test_a_cut_start_varies_and_repeats_count_once(self):
        self.run_program("match", "paper", "idle", "--half", 300, "--allow-draw", "--record", "m.ssr")
        text = self.run_program("cut", "m.ssr", 100)
        (varied,) = self.report("drill", self.write("a.ini", text), "idle", "--trials", 60)["teams"]
        self.assertEqual(varied["distinct_trials"], 60)
        (alike,) = self.report("drill", self.write("b.ini", text.replace("vary = yes", "")), "idle", "--trials", 60)["teams"]
        low, high = alike["success_rate_interval"]
        self.assertLessEqual(alike["distinct_trials"], 2)
        self.assertGreater(high - low, 0.65)

    def test_every_start_of_a_folder_is_played(self):
        (self.folder / "set").mkdir()
        for number in range(40):
            self.write(f"set/{number:02}.ini", f"cycles = 2\n[ball]\ny = {number}\n[home0]\nx = -50\n")
        (team,) = self.report("drill", "set", "idle", "--trials", 40)["teams"]
        self.assertEqual([start["trials"] for start in team["starts"]], [1] * 40)
        self.assertIn("(40 of 40 starts)", self.run_program("drill", "set", "idle", "--trials", 40))
        self.refuses(["drill", "set", "idle", "--trials", 39], "40 starts")

    def test_the_plot_is_well_formed_whatever_the_names(self):
        self.run_program("drill", self.write("<b>&'.ini", CLEAN), "paper", "basic", "--trials", 30, "--plot", "p.svg")
        picture = ElementTree.parse(self.folder / "p.svg")
        self.assertIn("basic in <b>&'.ini", "".join(picture.getroot().itertext()))
        self.assertEqual(sum(int(title.text.split()[2]) for title in picture.findall(".//{*}title")), 60)

    def test_the_recording_has_the_failures_first(self):
        shots = self.write("s.ini", "cycles = 40\n[ball]\nx = 90\ny = -40..40\nspeed = 2\n[home0]\n")
        for keep, trials in (100, 12), (3, 3):
            (team,) = self.report("drill", shots, "idle", "--trials", 12, "--keep", keep, "--record", "d.ssr")["teams"]
            misses = team["failures"][0]["trials"]
            self.assertTrue(3 < misses < 12)
            kinds = [event["kind"] for event in self.report("inspect", "d.ssr")["events"]]
            hits = max(0, trials - misses)
            self.assertEqual(kinds, ["free_ball"] * (trials - hits) + ["free_ball", "goal"] * hits)
        self.refuses(["drill", shots, "idle", "paper", "--record", "d.ssr"], "one team")

    def test_the_page_opens_with_the_crash_that_counted(self):
        # This module crashes in its 51st cycle, however many trials that takes.
        short = self.write("s.ini", "cycles = 20\n[ball]\nx = 90\nspeed = 2\n[home0]\n")
        (team,) = self.report("drill", short, FIXTURES / "crash.so", "--view", "--keep", 1, status=1)["teams"]
        page = (self.folder / "drill.html").read_text()
        clips = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])["clips"]
        crash, goal = sorted(clips, key=lambda clip: clip["rank"])
        self.assertRegex(crash["title"], f"Trial {team['trials']}: crashed")
        self.assertIn("crashed", crash["ending"]["faults"][0])
        self.assertEqual((goal["title"], goal["ending"]["goals"]), ("Trial 0: the home team scored", [1, 0]))

    def test_a_crash_leaves_the_rate_so_far_and_no_picture(self):
        short = self.write("s.ini", "cycles = 20\nsuccess = save\n[ball]\n[home0]\nx = -50\n")
        (team,) = self.report("drill", short, FIXTURES / "crash.so", "--plot", "p.svg", status=1)["teams"]
        self.assertEqual((team["trials"], team["success_rate"]), (2, 1))
        self.assertFalse((self.folder / "p.svg").exists())

    def test_captions_fit_and_the_map_has_a_key(self):
        name = "nearest:" + ",".join(["difficulty=5"] * 12)
        self.run_program("drill", "open-goal", name, "--trials", 2, "--plot", "p.svg")
        texts = ElementTree.parse(self.folder / "p.svg").findall(".//{*}text")
        (title,) = (text for text in texts if name[-60:] in text.text)
        self.assertEqual([text for text in texts if text.get("y") == title.get("y")], [title])
        self.assertLess(0.57 * 7 * len(title.text), 500)
        picture = ElementTree.parse(self.folder / "p.svg").getroot()
        self.assertEqual((title.get("font-size"), picture.get("width"), picture.get("height")), (None, "1040", "464"))
        self.assertLessEqual({"0%", "100%", "no trials"}, {text.text for text in texts})
        self.refuses(["drill", "open-goal", "idle", "--plot", "p.PNG"], "p.PNG", ".svg")


if __name__ == "__main__":
    main()
