"""A keeper, a striker, and three robots that wait in fixed places.

Units are centimetres, radians and cycles. Our goal is always on the left, at x = -110.
"""

import simurosot
from simurosot import Formation, Parameter, Placement, Pose, Vec, View, Wheels
from simurosot.skills import Role, Skills


class MyTeam(simurosot.Team):
    name = "@NAME@"

    # Numbers to try without editing, as in: simurosot match team.py:effort=2 paper
    effort = Parameter(1, 1, 8, "choice", "how hard the striker and the keeper search")
    back_line = Parameter(-65, -70, 40, "cm", "the x at which the other robots wait")

    def __init__(self) -> None:
        """Called before each match. Keep all that the team remembers in self."""
        self.skills = Skills(self.rules, self.seed, effort=self.effort)

    def post_of(self, view: View, role: Role) -> Pose:
        """Where a robot waits while another plays the ball."""
        y = {Role.DEFENDER: 0, Role.COVER: 45, Role.POACHER: -45}[role]
        post = Pose(Vec(self.back_line, y), heading=0)
        view.draw_point(post.position, "post")
        return post

    def step(self, view: View) -> list[Wheels]:
        """Called every cycle, to choose the wheel speeds of our five robots."""
        wheels = [Wheels(0, 0)] * 5
        for robot, role in enumerate(self.skills.assign_roles(view)):
            if role == Role.KEEPER:
                wheels[robot] = self.skills.keep_goal(view)
            elif role == Role.STRIKER:
                wheels[robot] = self.skills.play_ball(view, robot)
            elif role != Role.NONE:
                wheels[robot] = self.skills.go_to_post(view, robot, self.post_of(view, role))
        return self.skills.avoid_fouls(view, wheels)

    def place(self, placement: Placement) -> Formation:
        """Called at each restart."""
        return self.skills.place_robots(placement)


if __name__ == "__main__":
    simurosot.serve(__file__)
