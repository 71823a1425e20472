import json
import signal

from program import main, wait_until
from scripted import FLAGS, TEAM, RcssTest


def body(time, neck_turns):
    return (f"(sense_body {time} (view_mode high narrow) (stamina 8000 1) (speed 0 0) (head_angle 0)"
            f" (turn_neck {neck_turns}))")


def play_until_bye(player):
    def gone():
        player.tell(body(0, 0), "(think)")
        return next(text for text in iter(player.command, None) if text in ("(done)", "(bye)")) == "(bye)"
    assert wait_until(gone)


class Team(RcssTest):
    def field(self, count, *words):
        team = self.start(TEAM, *words, *self.address)
        players = [self.welcome("(init Arcshot (version 18)" + (" (goalie))" if number == 1 else ")"),
                                f"(init l {number} before_kick_off)") for number in range(1, count + 1)]
        for player in players:
            player.tell("(server_param (synch_mode 1))")
        return team, players

    def test_eleven_line_up_play_and_report(self):
        team, players = self.field(11, "--json")
        places = set()
        for player in players:
            player.tell(body(0, 0), "(think)")
            move, neck = player.commands_until("(done)")
            self.assertRegex(move + neck, r"^\(move -\d+ -?\d+\)\(turn_neck ")
            places.add(move)
        self.assertEqual(len(places), 11)

        striker = players[-1]
        striker.tell("(hear 1 referee play_on)", body(1, 1), f"(see 1 {FLAGS} ((b) 0.6 0 0 0))", "(think)")
        self.assertRegex(striker.commands_until("(done)")[0], r"^\(kick ")
        # As if the last two cycles' commands had come too late.
        striker.tell("(error illegal_command_form)", body(2, 1), body(3, 1), "(think)")
        striker.commands_until("(done)")
        for player in players:
            player.tell("(hear 4 referee goal_l_2)", "(hear 4 referee penalty_score_r)",
                        "(hear 4 referee time_over)", body(4, 1 + (player is striker)), "(think)")
            self.assertEqual(player.command(), "(bye)")
        self.assertEqual(json.loads(self.finish(team)), {
            "version": 1, "team": "Arcshot", "side": "left", "goals_for": 2, "goals_against": 0, "time": 4,
            "penalties_for": 0, "penalties_against": 1,
            "finished": True, "catches": 0, "command_errors": 1, "player_cycles": 14, "missed_cycles": 2})

    def test_a_refusal_takes_the_others_off(self):
        team, (goalie,) = self.field(1)
        self.door.command()
        self.door.tell("(error no_more_team)")
        self.assertIn("player 2 cannot join: two other teams", team.stderr.readline())
        play_until_bye(goalie)
        self.finish(team, 1)

    def test_a_signal_takes_it_off(self):
        team, (goalie,) = self.field(1, "--players", 1)
        self.assertIn("on the pitch", team.stdout.readline())
        team.send_signal(signal.SIGINT)
        play_until_bye(goalie)
        self.assertIn("Arcshot 0:0", self.finish(team, 130))

    def test_bad_starts(self):
        self.finish(self.start(TEAM, "--name", "Real Madrid", *self.address), 2, "'Real Madrid'", "1 to 15")
        self.finish(self.start(TEAM, "--difficulty", 6, *self.address), 2, "--difficulty")
        self.door.socket.close()
        self.finish(self.start(TEAM, *self.address), 1, "no server is listening")


if __name__ == "__main__":
    main()
