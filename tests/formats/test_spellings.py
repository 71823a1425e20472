"""Files as people and other programs save them read the same, or are refused with the cause."""

import json
import re
import shutil

from program import SAMPLES, ProgramTest, main, under_todays_physics

LINE_ENDS = {"crlf": lambda text: text.replace("\n", "\r\n"), "cr": lambda text: text.replace("\n", "\r"),
             "bom": lambda text: "\ufeff" + text, "unended": lambda text: text.rstrip("\n"),
             "blank lines": lambda text: text.replace("\n", "\n \n")}
POWERSHELL = {"powershell": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le")}
INI = LINE_ENDS | POWERSHELL | {
    "upper case": str.upper, "quotes": lambda text: re.sub(r"= (.*)", r'= "\1"', text),
    "no-break space": lambda text: text.replace(" ", "\u00a0"), "ideographic space": lambda text: text.replace(" ", "\u3000"),
    "gbk comment": lambda text: ("; 点球\n" + text).encode("gbk")}
POINTS = {"whole numbers with a point": lambda text: re.sub(r'(?<=[:,\[])(-?\d+)(?=[,\]}])', r"\1.0", text)}


class Spellings(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SAMPLES / "v1", self.folder, dirs_exist_ok=True)
        for name in "baseline.json", "comparison.jsonl":
            self.write(name, under_todays_physics((self.folder / name).read_text()))

    def read_alike(self, name, spellings, *words, status=0):
        clean, expected = (self.folder / name).read_text(), (self.run_program(*words, status=status), self.errors)
        for spelling, respell in spellings.items():
            with self.subTest(spelling):
                self.write(name, respell(clean))
                self.assertEqual((self.run_program(*words, status=status), self.errors), expected)

    def refuses_edits(self, name, words, *edits):
        clean = (self.folder / name).read_text()
        for old, new, *mentions in edits:
            with self.subTest(new):
                self.assertIn(old, clean)
                self.write(name, clean.replace(old, new, 1))
                self.refuses(words, name, *mentions)

    def test_scenario(self):
        self.read_alike("scenario.ini", INI, "drill", "scenario.ini", "idle", "--trials", 1, "--plot", "-")

    def test_options(self):
        self.read_alike("options.ini", INI, "options", "nearest:@options.ini")

    def test_results(self):
        self.read_alike("comparison.jsonl", LINE_ENDS | POINTS, "merge", "comparison.jsonl", "--json")

    def test_baseline(self):
        self.write("baseline.json", json.dumps(json.loads((self.folder / "baseline.json").read_text()), indent=0, separators=",:"))
        self.read_alike("baseline.json", LINE_ENDS | POWERSHELL | POINTS, "regress", "idle", "baseline.json", status=1)

    def test_text_that_converts_only_in_part_is_refused(self):
        start, rest = "\ufeff# 1\n".encode("utf-16-le"), "difficulty = 5\n".encode("utf-16-le")
        for content in start + b"\0\0" + rest, start + b"\0\xd8" + rest, "difficulty = 5".encode("utf-32"):
            self.refuses(["options", "nearest:@" + self.write("o.ini", content)], "o.ini", "UTF-8")

    def test_a_section_without_keys_takes_the_defaults(self):
        drill = "drill", "s.ini", "idle", "--trials", 1, "--plot", "-"
        self.write("s.ini", "[ball]\nx = 0\n[home1]\nx = -30\n")
        expected = self.run_program(*drill)
        self.write("s.ini", "[ball]\n[home1]\nx = -30\n")
        self.assertEqual(self.run_program(*drill), expected)
        self.refuses_edits("s.ini", drill, ("[ball]", "[ball]\n[away0]", ":1:", "ball is inside away0"),
                           ("[ball]", "[ball]\n[awy0]", ":2:", "Did you mean 'away0'"),
                           ("[ball]", "[ball]\n[HOME1]", ":3:", "already on line 2"))

    def test_a_run_goes_on_from_results_with_any_line_ends(self):
        run = "compare", "idle", "idle", "--matches", 4, "--half", 5, "--jobs", 1, "--results", "r.jsonl"
        self.run_program(*run)
        whole = (self.folder / "r.jsonl").read_text()
        for spelling in "crlf", "cr", "unended":
            self.write("r.jsonl", LINE_ENDS[spelling]("".join(whole.splitlines(keepends=True)[:3])))
            self.run_program(*run)
            self.assertEqual((self.folder / "r.jsonl").read_text(), whole)

    def test_damaged_results_name_line_and_field(self):
        self.refuses_edits("comparison.jsonl", ["merge", "comparison.jsonl"],
                           ('"version":1', '"version":"1"', ":1:", "'version'", "without quotes"),
                           ('"version":1', '"version":2', "newer"), ('"compare"', '"league"', "unknown kind 'league'"),
                           ('"name":"nearest"', '"name":null', "team 2", "'name'"), ('"game":3', '"game":4', ":5:", "0 to 3"),
                           ('"own_goals":0', '"own_goals":0.5', ":2:", "'own_goals'"), ('"goals":1', '"goals":70000', "'goals'"),
                           ('"faulted":false,', "", "'faulted' is missing"))

    def test_a_damaged_baseline_names_case_and_field(self):
        self.refuses_edits("baseline.json", ["regress", "paper", "baseline.json"],
                           ('"middle"', '"v6"', "unknown rules 'v6'"), ('"noise":false', '"noise":"no"', "'noise'"),
                           ('"version":1', '"version":2', "newer"), ('"wheels"', '"wheel"', "case 1", "'wheels'"),
                           ("[4,-4,", "[4,null,", "case 1", "value 2"), ('"log"', '"film"', "case 2", "'film'"),
                           ('"match.rlg"', '"gone.rlg"', "case 2", "gone.rlg"), ('"trials":12', '"trials":0', "case 3", "'trials'"))

    def test_a_trace_line_past_the_limit_is_not_read_as_two(self):
        self.refuses_edits("trace.csv", ["fidelity", "trace.csv"], ("\n", "\n" + " " * 20000, "line 2", "16 KB"))


if __name__ == "__main__":
    main()
