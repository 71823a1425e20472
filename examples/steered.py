"""arcshot with a kick-off of its own, and with robot 3 waiting at the far post."""

import simurosot
from simurosot import Formation, Placement, Pose, RestartKind, Vec, View, Wheels
from simurosot.skills import Skills


class Steered(simurosot.Team):
    name = "steered"

    def __init__(self) -> None:
        self.skills = Skills(self.rules, self.seed)
        self.skills.take_robot(3)

    def step(self, view: View) -> list[Wheels]:
        post = Pose(Vec(80, -20 if view.ball.position.y > 0 else 20), heading=0)
        wheels = self.skills.play_team(view)
        wheels[3] = self.skills.go_to_post(view, 3, post)
        return self.skills.avoid_fouls(view, wheels)

    def place(self, placement: Placement) -> Formation:
        formation = self.skills.place_robots(placement)
        if placement.restart.kind == RestartKind.KICK_OFF and placement.restart.ours:
            formation = formation.with_robot(4, (-12, 12), heading=-0.8)
        return self.skills.make_legal(placement, formation)


if __name__ == "__main__":
    simurosot.serve(__file__)
