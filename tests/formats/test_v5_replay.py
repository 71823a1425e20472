"""Simuro5v5's replays, through every command that reads a recording."""

import configparser
import json

from program import ProgramTest, main
from v5_replays import Host


def whole_match(detail=True):
    """The team that starts as blue scores first, the other levels as blue, and the first wins on kicks."""
    host = Host(detail)
    host.play(38, -3)
    host.place("PlaceKick", "Yellow", "Blue")
    host.play(30, 1j)
    host.place("FreeKickLeftTop", "Yellow", ball=-55 + 60j)
    host.play(10)
    host.next_phase()
    host.play(38, -3)
    host.place("PlaceKick", "Yellow", "Blue")
    host.play(20, 1)
    host.robots[0].at, host.robots[1].at = 100 + 10j, 104 - 10j
    host.place("PenaltyKick", "Yellow", ball=72.5)
    host.play(20)
    host.next_phase()
    host.play(10)
    host.next_phase()
    host.play(5)
    host.place("PenaltyKick", "Yellow")
    host.play(5)
    host.place("PenaltyKick", "Blue", "Yellow")
    return host.finish()


class Replays(ProgramTest):
    def setUp(self):
        super().setUp()
        self.match = whole_match()
        self.write("m.json", json.dumps(self.match))

    def test_teams_keep_their_first_colours(self):
        found = self.report("inspect", "m.json")
        self.assertEqual((found["records"], found["truncated"]), (len(self.match["Data"]), False))
        self.assertEqual([tuple(event.values()) for event in found["events"]], [
            (0, "kick_off", "blue"),
            (38, "goal", "blue"), (39, "kick_off", "yellow"), (70, "free_ball", "yellow"), (81, "kick_off", "yellow"),
            (119, "goal", "yellow"), (120, "kick_off", "blue"), (141, "penalty", "blue"), (162, "kick_off", "yellow"),
            (173, "shoot_out", "yellow"), (179, "shoot_out", "blue"), (185, "shoot_out", "yellow")])
        self.assertEqual((found["blue"]["goals"], found["yellow"]["goals"]), (1, 1))

    def test_any_layout_and_null_entries_read_the_same(self):
        expected = self.run_program("inspect", "m.json", "--csv", "-")
        data = [None, *self.match["Data"][:50], None, {"matchInfo": None, "type": "NewRound"}, *self.match["Data"][50:], None]
        text = json.dumps({"Count": 3, "Data": data, "BeginTime": "x"}, indent=4)
        self.assertGreater(len(text), 1 << 20)
        for variant in text, "\ufeff" + text.replace("\n", "\r\n"), text.lower():
            self.assertEqual(self.run_program("inspect", self.write("n.JSON", variant), "--csv", "-"), expected)

    def test_commands_act_when_the_host_says(self):
        rows = [row for row in self.report("fidelity", "m.json")["rows"] if row["contact"] == "free"]
        self.assertEqual({row["body"] for row in rows}, {"ball", "robot"})
        self.assertLess(max(row["p90"] for row in rows), 0.002)
        late = self.report("fidelity", "m.json", "--rules", "v5", "--delay", 2)["rows"]
        self.assertGreater(max(row["p90"] for row in late if row["contact"] == "free"), 0.01)
        self.assertTrue(self.report("fidelity", self.write("n.json", json.dumps(whole_match(False))))["commands_inferred"])
        self.assertLess(max(row["p90"] or 0 for row in self.report("fidelity", "m.json")["predictors"]), 1e-3)

    def test_a_cut_from_the_second_half_has_the_true_velocities(self):
        scenario = configparser.ConfigParser()
        scenario.read_string(self.run_program("cut", "m.json", 100, "--color", "yellow"))
        shown = self.match["Data"][100]["matchInfo"]
        self.assertEqual(scenario["scenario"]["rules"], "v5")
        self.assertAlmostEqual(scenario.getfloat("ball", "x"), 57)
        self.assertEqual([scenario.getfloat("ball", key) for key in ("speed", "heading")], [3, 0])
        self.assertAlmostEqual(scenario.getfloat("home2", "y"), -shown["BlueRobots"][2]["pos"]["y"], 3)

    def test_view_and_replay(self):
        self.run_program("view", "m.json")
        self.assertTrue((self.folder / "m.html").exists())
        found = self.report("replay", "basic", "m.json")
        self.assertEqual((found["cycles"], found["faulted"]), (len(self.match["Data"]), False))

    def test_replay_compares_with_the_commands_if_the_file_has_them(self):
        self.assertGreater(self.report("replay", "idle", "m.json")["differing_cycles"], 150)
        self.assertNotIn("differing_cycles", self.report("replay", "idle", self.write("n.json", json.dumps(whole_match(False)))))

    def test_a_file_that_is_cut_short_opens_as_far_as_it_goes(self):
        text = json.dumps(self.match)
        end = text.index('"InPlaying"}', len(text) // 2) + len('"InPlaying"}')
        for more in 0, 1, 5, 700:
            found = self.report("inspect", self.write("n.json", text[:end + more]))
            self.assertEqual((found["records"], found["truncated"]), (text[:end].count("InPlaying"), True))

    def test_a_lost_body_does_no_harm(self):
        self.match["Data"][20]["matchInfo"]["BlueRobots"][1]["pos"]["x"] = "NaN"
        self.match["Data"][30]["matchInfo"]["Ball"]["linearVelocity"]["y"] = "-Infinity"
        for command in "inspect", "fidelity", "view":
            self.run_program(command, self.write("n.json", json.dumps(self.match)))

    def test_damage_is_named(self):
        text = json.dumps(self.match, indent=1)
        for old, new, *mentions in (
                ('"rotation"', '"heading"', "line 4, entry 1", "BlueRobots 0", "'rotation' is missing"),
                ('"FreeKickLeftTop"', '"Corner"', "entry 71", "'Corner'"),
                ('"MatchPhase": 1', '"MatchPhase": 4', "entry 82", "0 to 3"), ('"x": 0.0', '"x": 0,0', "line 9"),
                ('"InPlaying"', '"InPlay"', "entry 1", "unknown type"),
                ('"Data"', '"Date"', "not a replay", "'Data'"), ('"matchInfo"', '"info"', "'matchInfo' is missing"),
                ('"InPlaying"\n  },', '"InPlaying"\n  }', "comma", "entry 1"), ("Normal competition", "x" * 2**20, "1 MB")):
            with self.subTest(new[:20]):
                self.refuses(["inspect", self.write("n.json", text.replace(old, new, 1))], "n.json", *mentions)
        self.refuses(["inspect", self.write("n.json", text.encode("utf-16"))], "UTF-8")
        self.refuses(["inspect", self.write("n.json", '{"Data": [null]}')], "no rows")
        self.refuses(["inspect", "m.json", "--rules", "middle"], "--rules v5")


if __name__ == "__main__":
    main()
