"""What passes here passes on Simuro5v5, and a team can measure that host."""

import json
import re
import signal

from program import BUILD, WAYWARD, main, needs_wine
from scripts import ScriptTest, in_tick

V5 = "--rules", "v5"
TEAMS = BUILD / "strategy"
CONFIG = {"strategyConfig": {"BlueStrategyPort": 20000, "ConnectTimeout": 200}, "parameterConfig": {"DragFactor": 100},
          "generalConfig": {"TimeScale": 2.0, "HalfGameDuration": 30.0, "OvertimeGameDuration": 7}}
LATE = """[scenario]
version = 3
score = 0 : 1
period = second_half
clock = 0.5
[ball]
x = 0
[home4]
x = -50
"""


class MatchDay(ScriptTest):
    def served(self, team, *flags):
        server = self.start("serve", team, "--port", 0, *flags)
        return server, re.search(r"udp://[\d.]+:\d+", server.stdout.readline())[0]

    def stop(self, server):
        server.send_signal(signal.SIGINT)
        return server.communicate(timeout=30)[1]

    def failures(self, *words, status=1):
        return {each["name"]: each for each in self.report("check", *words, status=status)["checks"] if each["status"] == "failed"}

    @needs_wine
    def test_a_classic_dll_gets_only_what_the_adapter_gives(self):
        classic, native = (BUILD / f"win32/strategy/paper/paper{kind}.dll" for kind in ("", "-v5"))
        for dll, keeps_still in (classic, False), (native, True):
            (found,) = self.report("drill", "shoot-out-attack", dll, *V5, "--trials", 4)["teams"]
            self.assertEqual("moved in the shoot-out" not in json.dumps(found), keeps_still)
        self.assertIn("NAME-v5.dll", self.failures(classic, *V5)["shoot_out"]["fix"])
        self.assertFalse(self.failures(native, status=0))
        self.refuses(["install", classic, "--host", "v5", "--color", "blue", "--dir", "."], "NAME-v5.dll")

    def test_the_native_build_the_linux_build_and_the_server_play_one_match(self):
        server, address = self.served("paper")
        teams = "paper", TEAMS / "paper/paper-v5.so", address
        self.assertEqual(len({self.report("match", team, "basic", *V5, "--half", 900)["hash"] for team in teams}), 1)
        self.stop(server)

    def test_python_is_refused_what_protobuf_refuses(self):
        for statement, fix in (("field.self_robots + field.opponent_robots", "list(field.self_robots)"),
                               ("field.self_robots[0] = field.self_robots[1]", "list(field.self_robots)"),
                               ("[] + field.self_robots", "list(field.self_robots)"),
                               ("field.self_robots.copy()", "list(field.self_robots)"),
                               ("field.ball.speed = 1", "an object of your own"),
                               ("field.ball.position = field.self_robots[0].position", "no assignment"),
                               ("field.ball.position.x = None", "float"),
                               ("return [(0, 0)] * 5, None", "must be 0 or 1"),
                               ("return [(0, 0)] * 5, False", "must be 0 or 1")):
            self.assertIn(fix, json.dumps(self.match(self.team(in_tick(5, statement)), status=1)), statement)
        allowed = "field.ball.position.x = len(list(deepcopy(field).self_robots) + field.opponent_robots[1:])"
        self.match(self.team("from copy import deepcopy" + in_tick(5, allowed)))

    def test_an_exception_costs_a_served_team_one_tick(self):
        server, address = self.served(self.team("print = lambda *words: None" + in_tick(5, "1 / 0")))
        self.assertEqual(self.match(address)["cycles"], 198)
        (line,) = self.stop(server).splitlines()
        self.assertRegex(line, r"ZeroDivisionError at v5strategy.py:\d+.*stands still for this tick")

    def test_a_served_team_measures_the_delay(self):
        for team in "paper", self.team("print = lambda *words: None"):
            for delay in range(6):
                server, address = self.served(team, "--record", "host.ssr")
                self.run_program("match", address, "basic", *V5, "--half", 500, "--allow-draw", "--delay", delay)
                self.stop(server)
                found = self.report("fidelity", "host.ssr")
                self.assertEqual(found["delay"], delay)
                self.assertLess(next(row["p90"] for row in found["rows"] if (row["body"], row["contact"]) == ("robot", "free")), 0.01)
        self.assertIn("--rules v5 --delay 5", self.run_program("fidelity", "host.ssr"))
        self.run_program("view", "host.ssr")

    def test_a_team_that_stands_still_tells_no_delay(self):
        server, address = self.served("idle", "--record", "host.ssr")
        self.match(address)
        self.stop(server)
        self.assertIsNone(self.report("fidelity", "host.ssr")["delay"])

    def test_the_config_gives_what_a_release_reads(self):
        config = "--host-config", self.write("config.json", json.dumps(CONFIG))
        self.run_program("match", "idle", "idle", *V5, *config, "--record", "m.ssr")
        self.assertIn("parameterConfig is not used", self.errors)
        usual = self.report("match", "idle", "idle", *V5, "--half", 30)
        self.assertEqual(self.report("match", "idle", "idle", *V5, *config)["cycles"], usual["cycles"] - 18 + 7)
        self.assertIn("0.2", json.dumps(self.match(self.team(in_tick(5, "__import__('time').sleep(30)")), *config, status=1)))
        for wrong, cause in ({"HalfGameDuraton": 5}, "HalfGameDuration"), ({"HalfGameDuration": 0.5}, "whole number"):
            self.write("config.json", json.dumps({"generalConfig": wrong}))
            self.refuses(["match", "idle", "idle", *V5, *config], "config.json", cause)

    def test_check_names_the_robot_and_the_rule(self):
        self.assertIn("our kick_off: robot 2 is in their half", self.failures(WAYWARD + ":offside=1", *V5)["placements"]["detail"])
        self.assertIn("our shoot_out: robot 4 moves", self.failures(self.team())["shoot_out"]["detail"])
        crowd = "def get_placement(field): return [(102, 0, 90), (100, 15, 90), (60, -40, 0), (30, 50, 0), (30, -50, 0), (98, -20, 0)]"
        self.assertRegex(self.failures(self.team(crowd))["placements"]["detail"], r"our goal_kick: robot \d crowds our area")

    def test_a_knockout_has_a_winner_and_says_how(self):
        words = "paper", "idle", "--matches", 10, "--half", 10
        self.assertGreater(self.report("compare", *words)["draws"], 0)
        self.run_program("tournament", *words, "--knockout", "--results", "cup.jsonl")
        for found in self.report("compare", *words, "--knockout"), self.report("merge", "cup.jsonl"):
            first, second = found["decided"]
            ways = "normal_time", "overtime", "shoot_out"
            self.assertEqual(sum(first[way]["wins"] + first[way]["losses"] for way in ways) + first["still_level"], 10)
            self.assertEqual([first[way]["wins"] for way in ways], [second[way]["losses"] for way in ways])
            self.assertGreater(first["shoot_out"]["wins"] + first["shoot_out"]["losses"], 0)
        self.refuses(["tournament", *words, "--results", "cup.jsonl"], "cup.jsonl")

    def test_a_scenario_sets_the_score_and_the_clock(self):
        self.run_program("drill", self.write("late.ini", LATE), "idle", "--trials", 1, "--record", "late.ssr")
        self.assertEqual(self.report("inspect", "late.ssr")["records"], 31)
        for wrong, right in ("0 : 1", "one down"), ("0.5", "-3"), ("second_half", "shoot_out"):
            self.refuses(["drill", self.write("bad.ini", LATE.replace(wrong, right)), "idle"], "bad.ini:")

    def test_tune_improves_a_drill(self):
        (found,) = self.report("tune", WAYWARD, "--drill", "open-goal", "--only", "speed", "--evaluations", 40, "-o", "fast.ini")["drills"]
        self.assertGreater(found["after_interval"][0], found["before_interval"][1])
        self.refuses(["tune", WAYWARD, "--drill", "wall-ball", "--only", "speed", "-o", "fast.ini"], "another run")

    def test_a_project_names_its_rules_once(self):
        team = self.team(folder="ours/source")
        self.write("ours/simurosot.ini", "rules = v5\ndelay = 4\n")
        for words, folder, wanted in (([team], ".", ("v5", 4)), (["paper"], "ours/source", ("v5", 4)), (["paper"], ".", ("middle", 0)),
                                      ([team, "--rules", "middle"], ".", ("middle", 0))):
            found = json.loads(self.run_program("match", *words, "idle", "--half", 5, "--allow-draw", "--json", cwd=self.folder / folder))
            self.assertEqual((found["rules"], found["delay"]), wanted)
        self.write("ours/simurosot.ini", "rule = v5\n")
        self.refuses(["match", team, "idle"], "simurosot.ini:1", "rules")


if __name__ == "__main__":
    main()
