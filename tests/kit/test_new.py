import json
import re

from program import ProgramTest, main
from workshop import blocks


class New(ProgramTest):
    def test_it_and_its_readme_show_the_steps_of_the_tutorial(self):
        said = self.run_program("new", "rovers", "--from", "paper")
        steps = blocks("docs/tutorial.md", "1. Start from the paper's team")[0][1].splitlines()
        for text in said, (self.folder / "rovers/README.md").read_text():
            shown = re.findall(r"^    ((?:meson|simurosot) [^\\\n]*)$", text, re.M)
            self.assertEqual(shown, steps[2:])

    def test_every_blank_is_filled(self):
        for language, name, origin in ("c", "plain", "template"), ("c++", "Plus-2_b", "paper"):
            self.run_program("new", name, "--language", language, "--from", origin)
            self.assertEqual((self.folder / name / "squad.c").exists(), origin == "paper")
            self.assertEqual((self.folder / name / "team.cpp").exists(), language == "c++")
            self.assertTrue(json.loads((self.folder / name / "CMakePresets.json").read_text()))
            for file in (file for file in (self.folder / name).iterdir() if file.is_file() and file.suffix != ".ssn"):
                self.assertNotRegex(file.read_text(), r"@[A-Z_]+@", file)

    def test_bad_names_and_places_are_refused(self):
        for name in "", "9lives", "a b", 'a"b', "a;b", "足球", "a" * 50, "..":
            self.refuses(["new", name], "cannot name a team")
        for name in "test", "CON", "com1", "simurosot", "meson-x":
            self.refuses(["new", name], "reserved", f"my-{name}")
        self.refuses(["new", "rovers", "--language", "c+"], "Did you mean 'c")
        self.refuses(["new", "rovers", "--from", "paper", "--language", "python"], "not written in Python", "--language c")
        self.refuses(["new", "nowhere/rovers"], "nowhere/rovers", "No such file")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_nothing_that_exists_is_touched(self):
        self.run_program("new", "rovers")
        self.write("rovers/team.c", "mine")
        self.write("file", "mine")
        for name in "rovers", "file":
            self.refuses(["new", name], name, "exists already")
        self.assertEqual([(self.folder / name).read_text() for name in ("rovers/team.c", "file")], ["mine", "mine"])

    def test_a_failed_write_leaves_no_half_project(self):
        self.refuses(["new", "rovers"], "cannot write", **self.full_disk(4000))
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    main()
