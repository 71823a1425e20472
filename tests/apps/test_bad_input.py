import json
import re

from program import BUILD, FIXTURES, SAMPLES, WAYWARD, ProgramTest, log_record, main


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
        self.refuses(["match", "arcshot:@" + self.write("o.ini", "\ncaution = 0,3"), "idle"], "o.ini:2", "decimal comma")
        self.refuses(["match", "udp://127.0.0.1", "idle"], "port")
        self.refuses(["compare", "idle", "idle", "--shard", "3/2"], "--shard")

    def test_every_command_has_help(self):
        self.assertRegex(self.run_program("--version"), r"^simurosot \d+\.\d+\.\d+\n$")
        names = re.findall(r"^  ([a-z]+) ", self.run_program("--help"), re.M)
        self.assertIn("match", names)
        for name in names:
            self.assertIn(f"Usage: simurosot {name} ", self.run_program(name, "--help"))

    def test_nothing_that_is_given_is_dropped(self):
        config = self.write("config.json", '{"strategyConfig": {}, "generalConfg": {}}')
        for line, *mentions in (
                ("compare idle idle --margin 10", "--margin", "--sprt"), ("drill penalty idle --paths 2", "--paths", "--plot"),
                ("drill penalty idle --keep 2", "--keep", "--view"), ("drill penalty idle --against idle --against paper", "twice"),
                ("regress idle b.json --update --against idle --trials 5", "--trials"),
                (f"match idle idle --rules v5 --host-config {config}", "Did you mean 'generalConfig'")):
            self.refuses(line.split(), *mentions)
        self.write(config, '{"strategyConfig": {},\n"名": 1}'.encode("gbk"))
        self.refuses(["match", "idle", "idle", "--rules", "v5", "--host-config", config], "config.json:2", "GBK")

    def test_a_list_keeps_its_order_and_ends_at_the_next_flag(self):
        short = "--half", 5, "--matches", 2
        self.run_program("compare", "--against", "idle", "paper", "basic", "nearest", "bunker", *short, "--results", "r.jsonl")
        teams = json.loads((self.folder / "r.jsonl").read_text().splitlines()[0])["teams"]
        self.assertEqual([team["name"] for team in teams], ["paper", "basic", "idle", "nearest", "bunker"])
        self.refuses(["compare", "paper", "basic", "--against", "idle", *short, "nearest"], "too many arguments, such as 'nearest'")

    def test_a_trace_may_have_a_name_of_text(self):
        trace = (SAMPLES / "v1/trace.csv").read_text()
        expected = self.report("inspect", self.write("t.csv", trace))
        self.assertEqual(self.report("inspect", self.write("t.txt", trace)), expected)
        self.assertEqual(self.report("inspect", self.write("t.tsv", trace.replace(",", "\t"))), expected)
        self.refuses(["inspect", self.write("t.dat", trace)], "t.dat", "must end in .csv")

    def test_an_options_file_pins_only_what_was_changed(self):
        lines = self.run_program("options", "nearest:difficulty=5").splitlines()
        self.assertEqual([line for line in lines if line and line[0] != "#"], ["version = 1", "difficulty = 5"])
        self.assertIn("\n# difficulty = 3\n", self.run_program("options", "nearest"))

    def test_the_text_of_a_match_shows_illegal_placements(self):
        out = self.run_program("match", WAYWARD + ":offside=1", "idle", "--half", 5, "--allow-draw")
        self.assertIn("2 illegal placements of blue", out)


if __name__ == "__main__":
    main()
