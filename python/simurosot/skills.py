"""The library's skills. Call one for a robot in every cycle, and give its wheels back from `step`.

Robots are named by their number. They drive backwards as well as forwards, whichever is nearer.
"""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from enum import IntEnum
from typing import Any, NamedTuple

from ._library import LARGEST_SEED, RULES, Name, Rules, c_text, choice, ffi, lib, network_file, whole
from .view import View
from .world import FIELD_X, FULL_SPEED, TEAM_SIZE, Formation, Placement, Point, Pose, Restart, Vec, Wheels, World, c_wheels, world_of

GOAL = Vec(FIELD_X, 0.0)
"""The middle of the goal that we attack."""
_team_network: ContextVar[Any] = ContextVar("the network of the team that is being made or played", default=ffi.NULL)


def _ours(robot: int) -> int:
    return whole("robot", robot, 0, TEAM_SIZE - 1)


def _robot(view: View, robot: int, count: int = TEAM_SIZE) -> Any:
    return view._c.world.robots + whole("robot", robot, 0, count - 1)


class Role(IntEnum):
    NONE = lib.SS_ROLE_NONE
    """The robot is off the field, or may not move."""
    KEEPER = lib.SS_ROLE_KEEPER
    """Robot 0, unless you chose another."""
    STRIKER = lib.SS_ROLE_STRIKER
    """Plays the ball."""
    DEFENDER = lib.SS_ROLE_DEFENDER
    """Blocks the line of a shot."""
    COVER = lib.SS_ROLE_COVER
    """Waits behind the ball for what comes loose."""
    POACHER = lib.SS_ROLE_POACHER
    """Waits in front of their goal for passes and rebounds."""


class Plan(NamedTuple):
    """What the planner chose last."""

    robot: int | None
    """Its field player that is nearest to the ball."""
    value: float | None
    """In goals: 1 is a goal for us now, and -1 a goal against. None with an effort of 1, which makes no rollouts."""
    ball: Vec
    """Where the ball is at the end of the plan."""
    directions: tuple[Vec, ...]
    """Where each robot drives; zero for a spin or a stop."""


class Skills:
    """The skills that arcshot is made of. They share one memory, so make one for each team and match.

    `numbers` are those that `simurosot options arcshot` lists, such as `effort`. `network` is a file for the planner.
    Without it, a team plays that of its option `network=FILE`, or the network.ssn beside its script, or arcshot's own.
    """

    def __init__(self, rules: Rules = "middle", seed: int = 0, *, network: Name | None = None, **numbers: float) -> None:
        known = choice("rules", rules, RULES)
        file = _team_network.get() if network is None else network_file(network)
        memory = lib.ss_skills_new([(known, lib.ss_physics_of(known), whole("seed", seed, 0, LARGEST_SEED), ffi.NULL, file)])
        if not memory:
            raise MemoryError
        self._c = ffi.gc(memory, lib.ss_skills_free)
        self._term: Any = None
        self._errors: list[BaseException] = []
        self.set(**numbers)

    def set(self, **numbers: float) -> None:
        """Change some of those numbers. Each is clamped to its range."""
        for name, value in numbers.items():
            if not lib.ss_skills_set(self._c, c_text(name), value):
                raise ValueError(f"the skills have no number {name!r}; `simurosot options arcshot` lists them")

    def _planned(self, wheels: Any) -> Wheels:
        if self._errors:
            error = self._errors[0]
            self._errors.clear()
            raise error
        return Wheels.from_c(wheels)

    def play_team(self, view: View) -> list[Wheels]:
        """The wheels of all five robots, as arcshot plays. A robot that you have taken gets (0, 0)."""
        wheels = ffi.new("ss_wheels[]", TEAM_SIZE)
        lib.ss_play_team(self._c, view._c, wheels)
        return list(map(self._planned, wheels))

    def take_robot(self, robot: int, taken: bool = True) -> None:
        """Take a robot out of the planner and the roles, to drive it yourself, or give it back."""
        lib.ss_take_robot(self._c, _ours(robot), bool(taken))

    def choose_keeper(self, robot: int) -> None:
        """Make any robot the keeper. The Middle League calls a foul on any keeper but robot 0."""
        lib.ss_choose_keeper(self._c, _ours(robot))

    def aim_at(self, point: Point | None) -> None:
        """Prefer plans that send the ball towards a point, to shoot or to pass. None ends that."""
        lib.ss_aim_at(self._c, ffi.NULL if point is None else [point])

    def add_to_value(self, term: Callable[[World], float] | None) -> None:
        """Add what the end of a plan is worth to you, in goals, to its value. None removes the term."""
        errors = self._errors
        self._term = ffi.NULL
        if term is not None:
            self._term = ffi.callback(
                "ss_value_term", lambda _, end: term(world_of(end)), onerror=lambda _, error, __: errors.append(error)
            )
        lib.ss_add_to_value(self._c, self._term, ffi.NULL)

    @property
    def plan(self) -> Plan:
        """The plan that the latest wheels came from."""
        plan = lib.ss_chosen_plan(self._c)
        robot, value = plan.robot if plan.robot >= 0 else None, plan.value if plan.judged else None
        return Plan(robot, value, Vec.from_c(plan.ball.position), tuple(map(Vec.from_c, plan.directions)))

    def assign_roles(self, view: View) -> list[Role]:
        """A role for each robot. A robot keeps its role until another is clearly better placed."""
        roles = ffi.new("ss_role[]", TEAM_SIZE)
        lib.ss_assign_roles(self._c, view._c, roles)
        return list(map(Role, roles))

    def keep_goal(self, view: View) -> Wheels:
        """The wheels for the keeper. It also clears a ball that stays in the goal area."""
        return self._planned(lib.ss_keep_goal(self._c, view._c))

    def play_ball(self, view: View, robot: int) -> Wheels:
        """The wheels for a robot that plays the ball. It searches for the best shot, pass or tackle."""
        return self._planned(lib.ss_play_ball(self._c, view._c, _ours(robot)))

    def post_of(self, view: View, role: Role) -> Pose:
        """Where the defender, the cover or the poacher should be now. Other roles get the cover's post."""
        return Pose.from_c(lib.ss_post_of(self._c, view._c, Role(role)))

    def go_to_post(self, view: View, robot: int, post: Pose) -> Wheels:
        """Drive to a post and stay there, keeping clear of the ball and of other robots."""
        return Wheels.from_c(lib.ss_go_to_post(self._c, view._c, _ours(robot), post))

    def support(self, view: View, robot: int, post: Pose) -> Wheels:
        """The same, but near the ball the robot leaves its post when a shot, a block or a push is better."""
        return self._planned(lib.ss_support(self._c, view._c, _ours(robot), post))

    def avoid_fouls(self, view: View, wheels: Sequence[tuple[float, float]]) -> list[Wheels]:
        """The five commands, with those changed that would be fouls. Call it last."""
        commands = c_wheels(wheels, TEAM_SIZE)
        lib.ss_avoid_fouls(self._c, view._c, commands)
        return list(map(Wheels.from_c, commands))

    def place_robots(self, placement: Placement) -> Formation:
        """A good formation for a restart."""
        formation = ffi.new("ss_formation *", lib.ss_default_formation([placement.restart]))
        lib.ss_place_robots(self._c, [placement], formation)
        return Formation.from_c(formation)

    def make_legal(self, placement: Placement, formation: Formation) -> Formation:
        """The formation with all that stands where it may not moved, as the referee would move it."""
        legal = Formation.to_c(formation)
        lib.ss_make_legal(self._c, [placement], legal)
        return Formation.from_c(legal)


def default_formation(restart: Restart) -> Formation:
    """A formation that is legal under both referees. Robot 0 keeps goal and robot 4 kicks."""
    return Formation.from_c(lib.ss_default_formation([restart]))


def drive_to(view: View, robot: int, target: Point) -> Wheels:
    """Drive to a point at full speed, and stop within 1.5 cm of it."""
    return Wheels.from_c(lib.ss_drive_to(view._c.physics, _robot(view, robot), target))


def drive_along(view: View, robot: int, direction: Point, speed: float = FULL_SPEED) -> Wheels:
    """Drive in a direction, slowing down for sharp turns. A zero direction brakes."""
    return Wheels.from_c(lib.ss_drive_along(view._c.physics, _robot(view, robot), direction, speed))


def turn_to(view: View, robot: int, heading: float) -> Wheels:
    """Stop, and turn on the spot until either face looks along a heading."""
    return Wheels.from_c(lib.ss_turn_to(view._c.physics, _robot(view, robot), heading))


def stand_at(view: View, robot: int, position: Point, heading: float) -> Wheels:
    """Drive to a pose and stay there. Once there, the robot follows a moving pose along its heading."""
    return Wheels.from_c(lib.ss_stand_at(view._c.physics, _robot(view, robot), Pose(Vec(*position), heading)))


def wheels_for(view: View, robot: int, speed: float, turn_rate: float) -> Wheels:
    """The command that comes nearest to a speed and a turn rate in one cycle. Turning comes first."""
    return Wheels.from_c(lib.ss_wheels_for(view._c.physics, _robot(view, robot), speed, turn_rate))


def steer_round(start: Point, target: Point, obstacle: Point, radius: float) -> Vec:
    """The point to drive to for now, to pass a round obstacle. It is the target when the way is clear."""
    return Vec.from_c(lib.ss_steer_round(start, target, obstacle, radius))


def inside_walls(point: Point) -> Vec:
    """The nearest point at which a robot has room to turn."""
    return Vec.from_c(lib.ss_inside_walls(point))


def arc_direction(robot: Point, ball: Point, aim: Point = GOAL) -> Vec:
    """The unit vector along the circle that meets the ball pointing at the aim."""
    return Vec.from_c(lib.ss_arc_direction(robot, ball, aim))


def ball_in_shot_triangle(robot: Point, ball: Point) -> bool:
    """Whether the ball is between the robot and the two goalposts that we attack."""
    return bool(lib.ss_ball_in_shot_triangle(robot, ball))


def reposition(robot: Point, ball: Point, aim: Point, distance: float) -> Vec:
    """The point to drive to for now, to get some cm behind the ball without touching it."""
    return Vec.from_c(lib.ss_reposition(robot, ball, aim, distance))


def _ball_path(view: View, cycles: int) -> Any:
    path = ffi.new("ss_vec[]", whole("cycles", cycles, 1, 100_000))
    lib.ss_predict_path(view._c.physics, lib.SS_PREDICT_SPIN, ffi.addressof(view._c.world.ball), path, cycles)
    return path


def ball_path(view: View, cycles: int = 60) -> list[Vec]:
    """Where the ball will be in each cycle if nobody touches it. The first is the present."""
    return list(map(Vec.from_c, _ball_path(view, cycles)))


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
        return Wheels.from_c(lib.ss_strike_step(view._c.physics, _robot(view, self.robot), self._c))

    @property
    def meeting(self) -> Vec:
        """Where the robot meets the ball."""
        return Vec.from_c(self._c.meeting)

    @property
    def cycles(self) -> int:
        """Until the meeting; negative after it."""
        return int(self._c.cycles)

    @property
    def over(self) -> bool:
        return bool(self._c.cycles <= self._c.end)
