import re
import subprocess

from manual import GUIDE, shown
from program import BUILD, main
from real_server import NO_EXTRA_TIME, QUICK, enter_private_network, match, server
from scripted import CLIENT, TEAM, RcssTest, Terminal

AS_IN_THE_GUIDE = shown("rcssserver")[0].split()[1:]


class RealServer(RcssTest):
    def setUp(self):
        super().setUp()
        self.environment["PATH"] = f"{CLIENT.parent}:{self.environment['PATH']}"

    def kick_off(self):
        self.finish(self.feed([CLIENT, "-port", 6001, "--linger", 0], "(init (version 19))\n(start)\n"))

    def test_the_guides_typed_session_and_a_reconnect(self):
        for version in 7, 19:
            with self.subTest(version), server("coach_w_referee=true") as log:
                terminal = Terminal(self, shown("simurosot-rcssclient"), NO_COLOR="1")

                def enter(line, answer):
                    terminal.type(line + "\n")
                    return terminal.expect(answer)

                init, move, say, kick, dash, turn, bye = shown("(")
                enter(init.replace("19", str(version)), "You are player 1 of MyTeam, on the left.")
                enter(move, move)
                enter(say, "you: hello")
                enter("/show see", "ball 0.6 m, straight ahead")
                enter("/look", re.search(r"  ball  .*", GUIDE)[0].strip())
                enter(bye, "rcss> ")
                enter("(reconnect MyTeam 1)", "You are player 1 of MyTeam, on the left.")
                enter(move, "ball 0.6 m, straight ahead")
                self.kick_off()
                terminal.expect("kick_off_l> ")
                enter("/show sense_body", "kicks 0")
                enter(kick, "kicks 1, dashes 0")
                enter(dash, "kicks 1, dashes 1, turns 0")
                enter(turn, "kicks 1, dashes 1, turns 1")
                enter(bye, "rcss> ")
                enter("(reconnect MyTeam 1)", "cannot reconnect while the ball is in play")
                self.assertEqual(log().count("disconnected : (MyTeam 1)"), 2)
                self.assertNotIn("Error parsing", log())

    def test_a_script_with_an_instant_reconnect_gets_each_message_once(self):
        with server("auto_mode=true", "connect_wait=20"):
            client = self.feed([CLIENT], "(init Us (version 19))\n(bye)\n(reconnect Us 1)\n(compression 6)\n")
            times = []
            while len(times) < 4:
                times += re.findall(r"^\(sense_body ([1-9]\d*)", next(client.stdout))
            self.assertEqual(times, ["1", "2", "3", "4"])

    def test_the_guides_pipe_and_a_full_team(self):
        with server() as log:
            self.assertIn("(score 0 0 0)", self.finish(self.start("sh", "-c", *shown("printf"))))
            self.assertIn("on the pitch", self.start(*shown("simurosot-rcssteam")[0].split()).stdout.readline())
            self.finish(self.start(TEAM, "--name", "Rivals"), 1, "the team is full")
            self.finish(self.start(TEAM, "--name", "Third"), 1, "two other teams")
            self.assertNotIn("Error parsing", log())
        self.finish(self.start(TEAM), 1, "no server is listening at localhost:6000")

    def test_the_library_at_every_version(self):
        for synchronous in "false", "true":
            with server(f"synch_mode={synchronous}", "fullstate_l=true", "fullstate_r=true") as log:
                self.assertIn("Failures: 0", self.finish(self.start(BUILD / "tests/rcss/every_version")))
                self.assertNotIn("Error parsing", log())

    def test_the_example_scores(self):
        with server(*AS_IN_THE_GUIDE, "synch_mode=true", "connect_wait=40", "half_time=30", *NO_EXTRA_TIME):
            calls = self.finish(self.start(BUILD / "rcss/example-player", stdin=subprocess.DEVNULL))
        self.assertIn("goal_l_1", calls)
        self.assertNotIn("fault", calls)

    def test_the_hardest_team_beats_the_easiest_without_a_bad_command(self):
        easy, hard, log = match(1, 5, 1, *QUICK, *NO_EXTRA_TIME, "half_time=60")
        self.assertGreater(hard["goals_for"], easy["goals_for"])
        self.assertEqual(hard["goals_for"], easy["goals_against"])
        self.assertNotIn("Error parsing", log)
        for team in easy, hard:
            self.assertEqual((team["finished"], team["command_errors"]), (True, 0))
            self.assertLess(team["missed_cycles"], team["player_cycles"] / 100)


if __name__ == "__main__":
    enter_private_network()
    main()
