"""The field, what moves on it, and what happens there.

There is one frame: centimetres, radians and cycles, with the origin on the centre spot, the own goal
on the left (-x) and y pointing up. Every value is an immutable tuple, so you may keep it.
"""

from __future__ import annotations

from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

from ._library import ffi, lib

TEAM_SIZE: int = lib.SS_TEAM_SIZE
FIELD_X: float = lib.SS_FIELD_X
FIELD_Y: float = lib.SS_FIELD_Y
GOAL_Y: float = lib.SS_GOAL_Y
GOAL_AREA_X: float = lib.SS_GOAL_AREA_X
GOAL_AREA_Y: float = lib.SS_GOAL_AREA_Y
PENALTY_AREA_X: float = lib.SS_PENALTY_AREA_X
PENALTY_AREA_Y: float = lib.SS_PENALTY_AREA_Y
ROBOT_SIDE: float = lib.SS_ROBOT_SIDE
BALL_RADIUS: float = lib.SS_BALL_RADIUS
WHEEL_MAX: float = lib.SS_WHEEL_MAX
FULL_SPEED: float = lib.SS_FULL_SPEED

Point: TypeAlias = tuple[float, float]
"""A Vec, or any pair of numbers."""


class Vec(NamedTuple):
    """A point or a displacement. It adds, subtracts and scales as a vector does."""

    x: float
    y: float

    @staticmethod
    def from_c(c: Any) -> Vec:
        return Vec(c.x, c.y)

    def __add__(self, other: Point) -> Vec:  # type: ignore[override]
        return Vec(self.x + other[0], self.y + other[1])

    def __sub__(self, other: Point) -> Vec:
        return Vec(self.x - other[0], self.y - other[1])

    def __rsub__(self, other: Point) -> Vec:
        return Vec(other[0] - self.x, other[1] - self.y)

    def __mul__(self, factor: float) -> Vec:  # type: ignore[override]
        return Vec(self.x * factor, self.y * factor)

    def __truediv__(self, divisor: float) -> Vec:
        return Vec(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Vec:
        return Vec(-self.x, -self.y)

    def __radd__(self, other: Point) -> Vec:
        return self + other

    def __rmul__(self, factor: float) -> Vec:  # type: ignore[override]
        return self * factor

    def dot(self, other: Point) -> float:
        return self.x * other[0] + self.y * other[1]

    def cross(self, other: Point) -> float:
        """Positive when the other points to the left of this one."""
        return self.x * other[1] - self.y * other[0]

    def length(self) -> float:
        return float(lib.ss_length(self))

    def distance(self, other: Point) -> float:
        return float(lib.ss_distance(self, other))

    def angle(self) -> float:
        """The direction within -pi..pi; 0 for the zero vector."""
        return float(lib.ss_angle(self))

    def unit(self) -> Vec:
        """The same direction with length 1, or (0, 0) if it has no length."""
        return Vec.from_c(lib.ss_unit(self))


ZERO = Vec(0.0, 0.0)


class Pose(NamedTuple):
    """A position and a heading, counter-clockwise from +x."""

    position: Vec
    heading: float = 0.0

    @staticmethod
    def from_c(c: Any) -> Pose:
        return Pose(Vec.from_c(c.position), c.heading)


class Wheels(NamedTuple):
    """A command, from -125 to 125. Right above left turns counter-clockwise; two zeros brake hard."""

    left: float
    right: float

    @staticmethod
    def from_c(c: Any) -> Wheels:
        return Wheels(c.left, c.right)


class Robot(NamedTuple):
    """Both its front and its back are flat and can hit the ball."""

    position: Vec
    heading: float = 0.0
    velocity: Vec = ZERO
    turn_rate: float = 0.0

    @property
    def on_field(self) -> bool:
        """Whether it takes part. Drills park the others far outside."""
        return bool(lib.ss_on_field(self.position))


class Ball(NamedTuple):
    """It slides, and so changes speed, until roll equals velocity."""

    position: Vec
    velocity: Vec = ZERO
    roll: Vec = ZERO
    spin: float = 0.0


class World(NamedTuple):
    """Everything that moves. Robots 0-4 are ours or yellow's, and 5-9 theirs or blue's."""

    ball: Ball
    robots: tuple[Robot, ...]


class Side(IntEnum):
    """In a game's own frame, yellow defends the left."""

    YELLOW = lib.SS_YELLOW
    BLUE = lib.SS_BLUE


class RestartKind(IntEnum):
    KICK_OFF = lib.SS_KICK_OFF
    GOAL_KICK = lib.SS_GOAL_KICK
    PENALTY = lib.SS_PENALTY
    FREE_BALL = lib.SS_FREE_BALL
    SHOOT_OUT = lib.SS_SHOOT_OUT


class Period(IntEnum):
    UNKNOWN = lib.SS_PERIOD_UNKNOWN
    FIRST_HALF = lib.SS_FIRST_HALF
    SECOND_HALF = lib.SS_SECOND_HALF
    OVERTIME = lib.SS_OVERTIME
    SHOOT_OUT = lib.SS_SHOOT_OUT_PERIOD


class Restart(NamedTuple):
    """`ours` says that we take it; for a free ball, that it is in our half."""

    kind: RestartKind
    ours: bool
    ball: Vec

    @staticmethod
    def from_c(c: Any) -> Restart:
        return Restart(RestartKind(c.kind), c.ours, Vec.from_c(c.ball))


class Score(NamedTuple):
    """A team finds its own goals at index 0, and a game has yellow's there."""

    goals: tuple[int, int]
    shoot_out_goals: tuple[int, int]
    period: Period
    cycles_left: int

    @staticmethod
    def from_c(c: Any) -> Score:
        return Score(tuple(c.goals), tuple(c.shoot_out_goals), Period(c.period), c.cycles_left)


class Placement(NamedTuple):
    """A request to place robots. With `second`, the opponents have placed already."""

    restart: Restart
    second: bool
    opponents: tuple[Pose, ...]

    @staticmethod
    def from_c(c: Any) -> Placement:
        return Placement(Restart.from_c(c.restart), c.second, tuple(map(Pose.from_c, c.opponents)))


class Formation(NamedTuple):
    """Five poses, and the ball's spot, which counts only at our own goal kick."""

    robots: tuple[Pose, ...]
    ball: Vec

    @staticmethod
    def from_c(c: Any) -> Formation:
        return Formation(tuple(map(Pose.from_c, c.robots)), Vec.from_c(c.ball))

    @staticmethod
    def to_c(formation: Formation) -> Any:
        try:
            robots, (ball_x, ball_y) = formation
            poses = [((x, y), heading) for (x, y), heading in robots]
            if len(poses) == TEAM_SIZE:
                return ffi.new("ss_formation *", (poses, (ball_x, ball_y)))
        except (TypeError, ValueError, OverflowError):
            pass
        raise ValueError(f"a formation needs {TEAM_SIZE} poses and a point, not {formation!r:.200}")

    def with_robot(self, robot: int, position: Point, heading: float = 0.0) -> Formation:
        """The same formation with one robot moved."""
        robots = list(self.robots)
        robots[robot] = Pose(Vec(*position), heading)
        return Formation(tuple(robots), self.ball)


class Event(NamedTuple):
    """Something that happened. `kind` and `reason` are words such as "foul" and "keeper_charge"."""

    kind: str
    reason: str
    cycle: int
    side: Side
    robot: int | None
    position: Vec
    restart: RestartKind

    @staticmethod
    def from_c(c: Any) -> Event:
        kind = ffi.string(ffi.cast("ss_event_kind", c.kind)).removeprefix("SS_EVENT_").lower()
        reason = ffi.string(ffi.cast("ss_reason", c.reason)).removeprefix("SS_").lower()
        robot = None if c.robot == lib.SS_NO_ROBOT else c.robot
        return Event(kind, reason, c.cycle, Side(c.side), robot, Vec.from_c(c.position), RestartKind(c.restart))


def world_of(world: Any) -> World:
    # One read of all numbers is several times as fast as a read of each field.
    n = ffi.unpack(ffi.cast("double *", world), ffi.sizeof("ss_world") // 8)
    robots = [Robot(Vec(n[i], n[i + 1]), n[i + 2], Vec(n[i + 3], n[i + 4]), n[i + 5]) for i in range(7, len(n), 6)]
    return World(Ball(Vec(n[0], n[1]), Vec(n[2], n[3]), Vec(n[4], n[5]), n[6]), tuple(robots))


def c_wheels(wheels: Any, count: int) -> Any:
    pairs = wheels.tolist() if hasattr(wheels, "tolist") else wheels
    try:
        commands = [(left, right) for left, right in pairs]
        if len(commands) == count:
            return ffi.new("ss_wheels[]", commands)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"the wheels must be {count} pairs of numbers, not {wheels!r:.200}")
