"""The manual's comparison with the paper. arcshot's column changes with its network, and is not held."""

import re

from program import SOURCE, ProgramTest, main


class PaperTable(ProgramTest):
    def test_the_table_is_what_the_drills_give(self):
        rates, page = {}, (SOURCE / "docs/shot.md").read_text()
        for drill, keeper, *shown in re.findall(r"\| `([\w-]+)` \| `(\w+)` \|[^|]*\| (.*? s) \| (.*? s) \|", page):
            teams = self.report("drill", drill, "basic", "paper", "--against", keeper, "--seed", 100000, "--in-process")["teams"]
            self.assertEqual([f"{team['goal_rate']:.1%}, {team['median_shot_seconds']:.2f} s" for team in teams], shown, (drill, keeper))
            rates[drill, keeper] = [team["goal_rate"] for team in teams]
        self.assertEqual(len(rates), 5)
        for found, published in zip(rates["with-keeper", "idle"], (0.56, 0.736), strict=True):
            self.assertAlmostEqual(found, published, delta=0.04)


if __name__ == "__main__":
    main()
