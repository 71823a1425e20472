import re
import signal
import zlib

from program import main
from scripted import CLIENT, FLAGS, TEAM, RcssTest, Terminal

INIT = "(init Us (version 19))"


class Arguments(RcssTest):
    def test_every_way_to_name_the_server(self):
        port = self.door.number
        for words in ["127.0.0.1", port], ["-server", "127.0.0.1", "-port", port], [f"--port={port}"]:
            client = self.feed([CLIENT, "--linger", 0, *words], INIT)
            self.assertEqual(self.welcome(INIT).command(), "(bye)")
            self.finish(client)

    def test_mistakes(self):
        for words, cause in [(["--colour"], "unknown option '--colour'"), (["-port"], "-port needs a value"),
                             (["-port", "70000"], "--port"), (["localhost", "six"], "the port"),
                             (["localhost", self.door.number, "more"], "more: only a host and a port"),
                             (["--timeout", "nan"], "--timeout")]:
            self.finish(self.start(CLIENT, *words), 2, cause)

    def test_help_version_and_manual_agree(self):
        for program in CLIENT, TEAM:
            self.assertRegex(self.finish(self.start(program, "--version")), rf"^{program.name} \d+\.\d+\.\d+\n$")
            manual = program.with_suffix(".1").read_text().replace("\\-", "-")
            usage = self.finish(self.start(program, "--help"))
            self.assertEqual(set(re.findall(r"--\w+", usage)), set(re.findall(r"--\w+", manual)))


class Piped(RcssTest):
    def test_a_script_waits_for_each_new_port_however_it_was_saved(self):
        script = [INIT, "(move -10 0)", "(say hi)(turn 5)", "(bye)", "(reconnect Us 1)", "(bye)"]
        for text in "\n".join(script), "\r".join(script), "\ufeff" + "\r\n\r\n".join(script) + "\r\n":
            client = self.feed([CLIENT, *self.address], text)
            self.assertEqual(self.welcome(INIT).commands_until("(bye)"), script[1:3])
            self.assertEqual(self.welcome(script[4], "(reconnect l play_on)").command(), "(bye)")
            self.assertEqual(self.finish(client).splitlines(),
                             [INIT, "(init l 1 before_kick_off)", *script[1:5], "(reconnect l play_on)", "(bye)"])

    def test_messages_pass_unchanged_until_a_signal_makes_it_say_bye(self):
        client = self.feed([CLIENT, *self.address], INIT)
        own = self.welcome(INIT)
        messages = ["(see 0  ((b) 1.0 -0))", "(novel é)", "(see 1 ((b", "(" * 100, "(error too_many_moves)"]
        own.tell("(" * 9000, *messages)
        self.assertEqual([client.stdout.readline() for _ in range(7)][2:], [text + "\n" for text in messages])
        self.assertEqual([cause in client.stderr.readline() for cause in ("longer than", "cut short", "nested", "only twice")],
                         [True] * 4)
        client.send_signal(signal.SIGINT)
        self.assertEqual(own.command(), "(bye)")
        self.finish(client, 130)

    def test_a_closed_pipe_ends_it_quietly(self):
        client = self.feed([CLIENT, *self.address], INIT)
        own = self.welcome(INIT)
        client.stdout.close()
        own.tell("(see 0)")
        self.assertEqual(own.command(), "(bye)")
        self.assertEqual((client.wait(), client.stderr.read()), (0, ""))

    def test_an_init_that_is_under_way_gets_its_bye(self):
        client = self.feed([CLIENT, *self.address], INIT)
        client.stdout.readline()
        client.terminate()
        self.assertEqual(self.welcome(INIT).command(), "(bye)")

    def test_compression_is_followed(self):
        client = self.start(CLIENT, *self.address)
        print(INIT, file=client.stdin, flush=True)
        own = self.welcome(INIT)
        own.tell("(ok compression 1)")
        own.socket.sendto(zlib.compress(b"(score 1 2 3)\0"), own.player)
        self.assertEqual([client.stdout.readline() for _ in range(4)][3], "(score 1 2 3)\n")
        print("(bye)", file=client.stdin, flush=True)
        self.assertEqual(zlib.decompressobj().decompress(own.socket.recv(100)), b"(bye)\0")
        self.finish(client)

    def test_a_coach_is_served_too(self):
        client = self.feed([CLIENT, *self.address], "(init (version 19))\n(start)\n(bye)\n")
        self.assertEqual(self.welcome("(init (version 19))", "(init ok)").commands_until("(bye)"), ["(start)"])
        self.assertEqual(client.communicate()[1], "")

    def test_a_full_team_silence_and_no_server(self):
        client = self.feed([CLIENT, *self.address], INIT)
        self.door.command()
        self.door.tell("(error no_more_player_or_goalie_or_illegal_client_version)")
        self.finish(client, 1, "the team is full")
        self.finish(self.feed([CLIENT, *self.address, "--timeout", 0.1], INIT), 1, "no answer came")
        self.door.socket.close()
        self.finish(self.feed([CLIENT, *self.address], INIT), 1, f"no server is listening at 127.0.0.1:{self.door.number}")

    def test_input_that_cannot_be_sent(self):
        self.finish(self.feed([CLIENT, *self.address], "\r\n" + "x" * 20000), 2, "line 2", "longer than")
        self.finish(self.feed([CLIENT, *self.address], INIT.encode("utf-16")), 2, "line 1", "UTF-16")


class OnATerminal(RcssTest):
    def join(self, **environment):
        self.terminal = Terminal(self, [CLIENT, *self.address], **environment)
        self.terminal.type(INIT + "\n")
        self.own = self.welcome(INIT)
        self.terminal.expect("You are player 1 of Us, on the left.")
        self.terminal.expect("Us 1 before_kick_off> ")
        return self.terminal, self.own

    def tearDown(self):
        self.terminal.process.terminate()
        self.assertEqual(self.terminal.process.wait(), 128 + signal.SIGTERM)

    def test_a_message_does_not_disturb_the_line_being_typed(self):
        terminal, own = self.join()
        terminal.type("(turn 3")
        terminal.expect("(turn 3")
        own.tell("(hear 5 referee play_on)")
        terminal.expect("Us 1 play_on> (turn 3")
        self.assertEqual(terminal.lines()[-2:], ["[5] referee: play_on", "Us 1 play_on> (turn 3"])
        terminal.type("0)\n")
        self.assertEqual(own.command(), "(turn 30)")

    def test_editing_completion_and_a_history_that_lasts(self):
        terminal, own = self.join()
        terminal.type("turn_n\t 45\n")
        self.assertEqual(own.command(), "(turn_neck 45)")
        terminal.expect("before_kick_off> ")
        terminal.type("\x04")
        self.assertEqual(own.command(), "(bye)")
        self.assertEqual(terminal.process.wait(), 0)
        terminal, own = self.join()
        terminal.type("\x1b[A\x1b[A\x1b[D\x1b[D-\n")
        self.assertEqual(own.command(), "(turn_neck -45)")

    def test_filters_and_the_view(self):
        terminal, own = self.join()
        sight = f'(see 0 {FLAGS} ((b) 1 30) ((p "Them" 9 goalie) 20 -45))'
        own.tell(sight, '(hear 0 90 our 4 "here")')
        self.assertNotIn("ball", terminal.expect("team-mate 4, 90 degrees right: here"))
        terminal.type("/look\n")
        self.assertRegex(terminal.expect("You are at (-10.0, 0.0), facing 0 degrees"), r"\n\| {27}: X.*\n(.*\n){2}# {22}>")
        terminal.expect("1.0 m, 30 degrees right, within kicking reach")
        self.assertIn("Them 9 (goalie)", terminal.expect("20.0 m, 45 degrees left"))
        terminal.type("/show SEE\n/hide hear\n")
        terminal.expect("Showing: errors, see, referee")
        own.tell('(hear 0 self "unwanted")', sight)
        self.assertNotIn("unwanted", terminal.expect("at (-10.0, 0.0) facing 0; ball 1.0 m"))
        terminal.type("/raw\n/show sea\n")
        terminal.expect("Did you mean 'see'?")
        own.tell(sight)
        terminal.expect(sight)

    def test_a_move_into_the_other_half_is_explained(self):
        terminal, _ = self.join()
        terminal.type("move 10 0\n")
        terminal.expect("in the other half")

    def test_a_move_onto_the_ball_a_tackle_and_a_pause_are_told(self):
        terminal, own = self.join()
        terminal.type("move 0 0\n")
        terminal.expect("on the ball")
        own.tell(f'(see 0 {FLAGS} ((p "Them" 9) 20 -45 0 0 0 0 t) ((p "Them" 8) 10 5 0 0 0 0 k))', "(hear 0 referee play_on)")
        terminal.expect("play_on")
        terminal.type("/look\n")
        terminal.expect(", kicking")
        terminal.type("/look\n")
        terminal.expect(", tackling")
        for mode in "human_judge", "pause", "first_half_over":
            own.tell(f"(hear 0 referee {mode})")
            terminal.expect(f"{mode}>")

    def test_errors_and_silent_losses_are_explained(self):
        terminal, own = self.join()
        terminal.type("(turn 1)(dash 1)\n")
        terminal.expect("the rest are dropped")
        terminal.type("say 12345678901\n")
        terminal.expect("too long to say")
        terminal.type("kick 5\n")
        own.commands_until("(kick 5)")
        own.tell("(error illegal_command_form)")
        self.assertIn("\x1b[31m", terminal.expect("Its form is (kick POWER DEGREES)"))

    def test_no_colour_and_no_escapes_from_the_server(self):
        terminal, own = self.join(NO_COLOR="1")
        own.tell("(error \x1b[31mred)", "(hear 1 referee kick_off_l)")
        self.assertIn("(error ?[31mred)", terminal.expect("kick_off_l> "))
        self.assertNotRegex(terminal.output, r"\x1b\[\d*m")

    def test_a_synchronous_server_is_kept_going_and_a_signal_says_bye(self):
        terminal, own = self.join()
        own.tell("(sense_body 0)", "(think)")
        self.assertEqual(own.command(), "(done)")
        terminal.process.terminate()
        self.assertEqual(own.command(), "(bye)")
        self.assertEqual(terminal.process.wait(), 128 + signal.SIGTERM)

    def test_help_the_body_and_a_server_that_stops(self):
        terminal, own = self.join()
        terminal.type("/help\n")
        terminal.expect("(reconnect TEAM NUMBER)")
        terminal.type("sense_body\n")
        self.assertEqual(own.command(), "(sense_body)")
        own.tell("(sense_body 3 (view_mode high wide) (stamina 7500 1) (speed 0.25) (kick 2))", "(score 3 1 0)")
        terminal.expect("[3] stamina 7500, speed 0.25, wide view; kicks 2")
        terminal.expect("we 1, they 0")
        own.socket.close()
        terminal.type("score\n")
        terminal.expect("has stopped")
        terminal.expect("rcss> ")


if __name__ == "__main__":
    main()
