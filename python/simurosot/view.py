"""What a team is shown in each cycle."""

from functools import cached_property
from typing import Any

from ._library import RULES, Rules, ffi, lib, whole
from .world import TEAM_SIZE, Ball, Point, Pose, Restart, Robot, Score, World, world_of


class View:
    """The world in the team's own frame, as it will be when this cycle's command acts.

    The sensing layer has allowed for late reports, late commands and noise.
    A view is a copy, so you may keep it. Drawing shows in the replay page. It does nothing on a real
    host, and nothing once the view's cycle is over. A cycle keeps 48 marks, and a label 15 bytes.
    """

    def __init__(self, view: Any) -> None:
        self._c = ffi.new("ss_view *", view[0])
        self.rules: Rules = RULES[view.rules]
        self.cycle: int = view.cycle
        """Steps since the team was created."""
        self.restart_age: int = view.restart_age
        """0 in the first cycle after a restart."""
        self.score_known: bool = view.score_known
        """False if the score holds only the goals seen since the team was loaded."""
        self.delay: int = view.delay
        """Cycles until a command acts, as far as the sensing layer has found out."""

    @cached_property
    def world(self) -> World:
        return world_of(ffi.addressof(self._c, "world"))

    @property
    def ball(self) -> Ball:
        return self.world.ball

    @property
    def ours(self) -> tuple[Robot, ...]:
        return self.world.robots[:TEAM_SIZE]

    @property
    def theirs(self) -> tuple[Robot, ...]:
        return self.world.robots[TEAM_SIZE:]

    @property
    def restart(self) -> Restart:
        """The latest restart."""
        return Restart.from_c(self._c.restart)

    @property
    def score(self) -> Score:
        return Score.from_c(self._c.score)

    def draw_role(self, robot: int, label: str) -> None:
        """Write a label beside one of our robots."""
        lib.ss_draw_role(self._c.canvas, whole("robot", robot, 0, TEAM_SIZE - 1), label.encode())

    def draw_point(self, point: Point, label: str = "") -> None:
        lib.ss_draw_point(self._c.canvas, point, label.encode())

    def draw_line(self, start: Point, end: Point) -> None:
        lib.ss_draw_line(self._c.canvas, start, end)

    def draw_arc(self, start: Point, end: Pose) -> None:
        """Draw the circular arc from a point that arrives at another with a given heading."""
        lib.ss_draw_arc(self._c.canvas, start, end)
