"""The team arcshot, to be made your own. `help(simurosot.skills.Skills)` shows the ways to steer it.

Units are centimetres, radians and cycles. Our goal is always on the left, at x = -110.
"""

import simurosot
from simurosot import Formation, Parameter, Placement, View, Wheels
from simurosot.skills import Skills


class MyTeam(simurosot.Team):
    name = "@NAME@"

    # Numbers to try without editing, as in: simurosot match team.py:effort=1 paper
    effort = Parameter(6, 1, 64, "choice", "how much searching a move may have")

    def __init__(self) -> None:
        """Called before each match. Keep all that the team remembers in self."""
        self.skills = Skills(self.rules, self.seed, effort=self.effort)

    def step(self, view: View) -> list[Wheels]:
        """Called every cycle, to choose the wheel speeds of our five robots."""
        return self.skills.play_team(view)

    def place(self, placement: Placement) -> Formation:
        """Called at each restart."""
        return self.skills.place_robots(placement)


if __name__ == "__main__":
    simurosot.serve(__file__)
