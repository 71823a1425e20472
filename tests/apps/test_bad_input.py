import re

from program import BUILD, FIXTURES, ProgramTest, log_record, main


class BadInput(ProgramTest):
    def test_a_failure_leaves_existing_files_alone(self):
        self.write("ok.rlg", log_record() * 3)
        self.write("damaged.rlg", log_record() * 3 + log_record(state=77))
        for content in "my notes", "my notes\n", '{"format": "other"}\n':
            self.write("keep", content)
            self.refuses(["inspect", "damaged.rlg", "--csv", "keep", "--force"], "damaged.rlg", "record 3")
            self.refuses(["match", "nearest:oops=1", "idle", "--record", "keep", "--force"], "oops")
            self.refuses(["compare", "idle", "idle", "--results", "keep"], "keep")
            self.refuses(["regress", "idle", "keep", "--update"], "keep")
            self.assertEqual((self.folder / "keep").read_text(), content)

    def test_no_output_takes_the_place_of_an_input_or_of_another_output(self):
        self.write("ok.rlg", log_record() * 3)
        (self.folder / "link.rlg").hardlink_to(self.folder / "ok.rlg")
        self.write("a:b.so", (BUILD / "strategy/nearest/nearest.so").read_bytes())
        self.write("o.ini", "difficulty = 1")
        for words in (["view", "ok.rlg", "-o", "./ok.rlg"], ["view", "ok.rlg", "-o", "link.rlg"],
                      ["match", "a:b.so:difficulty=1", "idle", "--record", "a:b.so"],
                      ["tune", "nearest:@o.ini,difficulty=2", "--against", "idle", "-o", "o.ini"]):
            self.refuses(words, "overwrite")
        self.refuses(["match", "idle", "idle", "--record", "twice", "-o", "./twice"], "same file")
        self.refuses(["compare", "idle", "idle", "--against", "nearest:@o.ini", "--results", "o.ini"], "same file")
        self.refuses(["inspect", "ok.rlg", "--csv", "/dev/full"], "/dev/full")

    def test_files_that_are_almost_modules(self):
        module = (BUILD / "strategy/idle/idle.so").read_bytes()
        self.refuses(["match", FIXTURES / "incomplete.so", "idle"], "incomplete.so", "Destroy")
        self.refuses(["match", FIXTURES / "decorated.so", "idle"], "decorated.so", 'extern "C"')
        self.refuses(["match", self.write("32.so", module[:4] + b"\1" + module[5:]), "idle"], "32.so", "wrong architecture")
        self.refuses(["match", self.write("cut.so", module[:3000]), "idle"], "cut.so", "cut short")

    def test_a_newcomers_slips_get_the_next_step(self):
        self.refuses(["match", "arcshot", "vs", "paper"], "'vs'")
        self.refuses(["match", "basic", "idle", "--view", "out.html"], "'out.html'")
        self.refuses(["match", "nearest", "difficulty=5", "idle"], "'difficulty=5'", "follow a colon")
        self.refuses(["match", "nearest\uff1adifficulty=5", "idle"], "ASCII colon")
        self.refuses(["match", ".", "idle"], "a folder", ".so or .dll")
        self.refuses(["view", self.write("page.html", "<html>")], "open it in a browser")

    def test_mistyped_names_and_values_say_what_is_valid(self):
        self.refuses(["mach"], "Did you mean 'match'")
        self.refuses(["match", "arcshoot", "idle"], "Did you mean 'arcshot'", "nearest")
        self.refuses(["match", "idle", "idle", "--sede", 1], "Did you mean '--seed'")
        self.refuses(["match", "idle", "idle", "--seed", "1.5"], "--seed", "whole number")
        self.refuses(["match", "idle"], "BLUE YELLOW")
        self.refuses(["match", "nearest:dificulty=1", "idle"], "Valid: difficulty")
        self.refuses(["match", "nearest:difficulty=2.5", "idle"], "from 1 to 5")
        self.refuses(["match", "arcshot:@" + self.write("o.ini", "\nthreat = 0,3"), "idle"], "o.ini:2", "decimal comma")
        self.refuses(["match", "udp://127.0.0.1", "idle"], "port")
        self.refuses(["compare", "idle", "idle", "--shard", "3/2"], "--shard")

    def test_every_command_has_help(self):
        self.assertRegex(self.run_program("--version"), r"^simurosot \d+\.\d+\.\d+\n$")
        names = re.findall(r"^  ([a-z]+) ", self.run_program("--help"), re.M)
        self.assertIn("match", names)
        for name in names:
            self.assertIn(f"Usage: simurosot {name} ", self.run_program(name, "--help"))


if __name__ == "__main__":
    main()
