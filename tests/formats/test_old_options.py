"""Options files of releases whose teams had other parameters."""

import re

from program import SAMPLES, ProgramTest, main


class OldOptions(ProgramTest):
    def values(self, team):
        return dict(re.findall(r"(?m)^(\w+) = (.*)", self.run_program("options", team)))

    def test_a_name_of_the_second_release_never_takes_a_later_meaning(self):
        stored = (SAMPLES / "v1/arcshot-options.ini").read_text()
        names = re.findall(r"(?m)^(\w+) = ", stored)
        opened = self.values(f"arcshot:@{SAMPLES}/v1/arcshot-options.ini")
        self.assertEqual(opened, {"version": "1", "effort": "4", "caution": "1.5", "charge_cost": "0.1",
                                  "penalty_run": "24", "penalty_angle": "0"})
        unused = re.findall(r": (\w+) is no longer used", self.errors)
        self.assertEqual(set(names) - set(unused), {*opened, "kick_off_run", "kick_off_angle"})
        self.assertIn("patience", unused)

    def test_such_a_name_is_refused_on_a_command_line(self):
        self.refuses(["options", "arcshot:daring=0.2"], "unknown option 'daring'")


if __name__ == "__main__":
    main()
