"""The library's skills. Call one for a robot in every cycle, and give its wheels back from `step`.

Robots are named by their number. They drive backwards as well as forwards, whichever is nearer.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

from ._library import LARGEST_SEED, RULES, Rules, c_text, choice, ffi, lib, whole
from .view import View
from .world import (
    FIELD_X,
    FULL_SPEED,
    TEAM_SIZE,
    Formation,
    Placement,
    Point,
    Pose,
    Restart,
    Vec,
    Wheels,
    c_wheels,
    formation_of,
    pose_of,
    vec_of,
)

GOAL = Vec(FIELD_X, 0.0)
"""The middle of the goal that we attack."""


def _wheels(wheels: Any) -> Wheels:
    return Wheels(wheels.left, wheels.right)


def _ours(robot: int) -> int:
    return whole("robot", robot, 0, TEAM_SIZE - 1)


def _robot(view: View, robot: int, count: int = TEAM_SIZE) -> Any:
    return view._c.world.robots + whole("robot", robot, 0, count - 1)


class Role(IntEnum):
    NONE = lib.SS_ROLE_NONE
    """The robot is off the field, or may not move."""
    KEEPER = lib.SS_ROLE_KEEPER
    """Always robot 0, as the Middle League demands."""
    STRIKER = lib.SS_ROLE_STRIKER
    """Plays the ball."""
    DEFENDER = lib.SS_ROLE_DEFENDER
    """Blocks the line of a shot."""
    COVER = lib.SS_ROLE_COVER
    """Waits behind the ball for what comes loose."""
    POACHER = lib.SS_ROLE_POACHER
    """Waits in front of their goal for passes and rebounds."""


class Skills:
    """The skills that arcshot is made of. They share one memory, so make one for each team and match.

    `numbers` are those that `simurosot options arcshot` lists, such as `effort`.
    """

    def __init__(self, rules: Rules = "middle", seed: int = 0, **numbers: float) -> None:
        known = choice("rules", rules, RULES)
        memory = lib.ss_skills_new([(known, lib.ss_physics_of(known), whole("seed", seed, 0, LARGEST_SEED))])
        if not memory:
            raise MemoryError
        self._c = ffi.gc(memory, lib.ss_skills_free)
        self.set(**numbers)

    def set(self, **numbers: float) -> None:
        """Change some of those numbers. Each is clamped to its range."""
        for name, value in numbers.items():
            if not lib.ss_skills_set(self._c, c_text(name), value):
                raise ValueError(f"the skills have no number {name!r}; `simurosot options arcshot` lists them")

    def assign_roles(self, view: View) -> list[Role]:
        """A role for each robot. A robot keeps its role until another is clearly better placed."""
        roles = ffi.new("ss_role[]", TEAM_SIZE)
        lib.ss_assign_roles(self._c, view._c, roles)
        return list(map(Role, roles))

    def keep_goal(self, view: View) -> Wheels:
        """The wheels for robot 0 as the keeper. It also clears a ball that stays in the goal area."""
        return _wheels(lib.ss_keep_goal(self._c, view._c))

    def play_ball(self, view: View, robot: int) -> Wheels:
        """The wheels for a robot that plays the ball. It searches for the best shot, pass or tackle."""
        return _wheels(lib.ss_play_ball(self._c, view._c, _ours(robot)))

    def post_of(self, view: View, role: Role) -> Pose:
        """Where the defender, the cover or the poacher should be now. Other roles get the cover's post."""
        return pose_of(lib.ss_post_of(self._c, view._c, Role(role)))

    def go_to_post(self, view: View, robot: int, post: Pose) -> Wheels:
        """Drive to a post and stay there, keeping clear of the ball and of other robots."""
        return _wheels(lib.ss_go_to_post(self._c, view._c, _ours(robot), post))

    def support(self, view: View, robot: int, post: Pose) -> Wheels:
        """The same, but near the ball the robot leaves its post when a shot, a block or a push is better."""
        return _wheels(lib.ss_support(self._c, view._c, _ours(robot), post))

    def avoid_fouls(self, view: View, wheels: Sequence[tuple[float, float]]) -> list[Wheels]:
        """The five commands, with those changed that would be fouls. Call it last."""
        commands = c_wheels(wheels, TEAM_SIZE)
        lib.ss_avoid_fouls(self._c, view._c, commands)
        return list(map(_wheels, commands))

    def place_robots(self, placement: Placement) -> Formation:
        """A good formation for a restart."""
        formation = ffi.new("ss_formation *", lib.ss_default_formation([placement.restart]))
        lib.ss_place_robots(self._c, [placement], formation)
        return formation_of(formation)


def default_formation(restart: Restart) -> Formation:
    """A formation that is legal under both referees. Robot 0 keeps goal and robot 4 kicks."""
    return formation_of(lib.ss_default_formation([restart]))


def drive_to(view: View, robot: int, target: Point) -> Wheels:
    """Drive to a point at full speed, and stop within 1.5 cm of it."""
    return _wheels(lib.ss_drive_to(view._c.physics, _robot(view, robot), target))


def drive_along(view: View, robot: int, direction: Point, speed: float = FULL_SPEED) -> Wheels:
    """Drive in a direction, slowing down for sharp turns. A zero direction brakes."""
    return _wheels(lib.ss_drive_along(view._c.physics, _robot(view, robot), direction, speed))


def turn_to(view: View, robot: int, heading: float) -> Wheels:
    """Stop, and turn on the spot until either face looks along a heading."""
    return _wheels(lib.ss_turn_to(view._c.physics, _robot(view, robot), heading))


def stand_at(view: View, robot: int, position: Point, heading: float) -> Wheels:
    """Drive to a pose and stay there. Once there, the robot follows a moving pose along its heading."""
    return _wheels(lib.ss_stand_at(view._c.physics, _robot(view, robot), Pose(Vec(*position), heading)))


def wheels_for(view: View, robot: int, speed: float, turn_rate: float) -> Wheels:
    """The command that comes nearest to a speed and a turn rate in one cycle. Turning comes first."""
    return _wheels(lib.ss_wheels_for(view._c.physics, _robot(view, robot), speed, turn_rate))


def steer_round(start: Point, target: Point, obstacle: Point, radius: float) -> Vec:
    """The point to drive to for now, to pass a round obstacle. It is the target when the way is clear."""
    return vec_of(lib.ss_steer_round(start, target, obstacle, radius))


def inside_walls(point: Point) -> Vec:
    """The nearest point at which a robot has room to turn."""
    return vec_of(lib.ss_inside_walls(point))


def arc_direction(robot: Point, ball: Point, aim: Point = GOAL) -> Vec:
    """The unit vector along the circle that meets the ball pointing at the aim."""
    return vec_of(lib.ss_arc_direction(robot, ball, aim))


def ball_in_shot_triangle(robot: Point, ball: Point) -> bool:
    """Whether the ball is between the robot and the two posts that we attack."""
    return bool(lib.ss_ball_in_shot_triangle(robot, ball))


def reposition(robot: Point, ball: Point, aim: Point, distance: float) -> Vec:
    """The point to drive to for now, to get some cm behind the ball without touching it."""
    return vec_of(lib.ss_reposition(robot, ball, aim, distance))


def _ball_path(view: View, cycles: int) -> Any:
    path = ffi.new("ss_vec[]", whole("cycles", cycles, 1, 100_000))
    lib.ss_predict_path(view._c.physics, lib.SS_PREDICT_SPIN, ffi.addressof(view._c.world.ball), path, cycles)
    return path


def ball_path(view: View, cycles: int = 60) -> list[Vec]:
    """Where the ball will be in each cycle if nobody touches it. The first is the present."""
    return list(map(vec_of, _ball_path(view, cycles)))


def intercept(view: View, robot: int, cycles: int = 100) -> int | None:
    """In how many cycles any of the ten robots can touch the ball, or None if not that soon."""
    when = int(lib.ss_intercept(view._c.physics, _robot(view, robot, 2 * TEAM_SIZE), _ball_path(view, cycles), cycles))
    return when if when < cycles else None


class Strike:
    """The earliest arc shot that a robot can make. A radius of about 11 cm is quickest."""

    def __init__(self, view: View, robot: int, aim: Point = GOAL, *, radius: float = 11, earliest: int = 0) -> None:
        forecast = ffi.new("ss_forecast *")
        lib.ss_forecast_ball(view._c.physics, lib.SS_PREDICT_SPIN, ffi.addressof(view._c.world.ball), forecast)
        first = whole("earliest", earliest, 0, lib.SS_HORIZON - 1)
        self._c = ffi.new("ss_strike *", lib.ss_strike_towards(view._c.physics, _robot(view, robot), forecast, aim, radius, first))
        self.robot = robot

    def step(self, view: View) -> Wheels:
        """The wheels for this cycle. It also moves the plan on by a cycle."""
        return _wheels(lib.ss_strike_step(view._c.physics, _robot(view, self.robot), self._c))

    @property
    def meeting(self) -> Vec:
        """Where the robot meets the ball."""
        return vec_of(self._c.meeting)

    @property
    def cycles(self) -> int:
        """Until the meeting; negative after it."""
        return int(self._c.cycles)

    @property
    def over(self) -> bool:
        return bool(self._c.cycles <= self._c.end)
