"""The games behind an environment. They are stepped in C, and write into NumPy arrays."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import (
    LARGEST_SEED,
    RULES,
    Error,
    Name,
    Rules,
    c_text,
    call,
    choice,
    ffi,
    game_settings,
    lend_python,
    lib,
    whole,
)
from .arrays import WORLD, dtype_of, pointer
from .game import c_world
from .world import TEAM_SIZE, World, world_of

Action: TypeAlias = Literal["speeds", "wheels", "planner"]
Opponents: TypeAlias = Name | Sequence[Name] | Mapping[Any, float]
Robots: TypeAlias = int | Literal["all"] | None
Seeds: TypeAlias = int | Sequence[int | None] | None
ACTIONS: tuple[Action, ...] = get_args(Action)
MOST_GAMES = 65536
OPTIONS = "start", "opponent", "record"
_OUTCOME = dtype_of(ffi.typeof("outcome"))


@dataclass(frozen=True)
class Transition:
    """One step, for a reward function. Each array has a row for each learner, in that learner's frame."""

    before: NDArray[np.void]
    """Where everything really was: see `simurosot.arrays.WORLD`."""
    after: NDArray[np.void]
    """The same at the end of the step's play, before any restart."""
    actions: NDArray[Any]
    reward: NDArray[np.float64]
    """The default one."""
    progress: NDArray[np.float64]
    """cm by which the ball moved from the own goal towards the other."""
    scored: NDArray[np.int32]
    conceded: NDArray[np.int32]
    fouls: NDArray[np.int32]
    touches: NDArray[np.int32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    success: NDArray[np.bool_]


Reward: TypeAlias = Callable[[Transition], ArrayLike]


class Settings(TypedDict, total=False):
    """What every environment accepts. docs/environments.md explains each."""

    rules: Rules | None
    delay: int | None
    noise: bool
    repeat: int | None
    action: Action
    reward: Reward | None
    in_process: bool
    render_mode: Literal["rgb_array"] | None
    wide: bool


class MatchSettings(Settings, total=False):
    """What matches and self-play accept."""

    start: Name
    varied: bool | None
    half: int | None
    stop_at_goal: bool


class Layout(NamedTuple):
    """What a policy is shown and what it drives. An exported team needs it."""

    robot: int
    others: int
    repeat: int
    action: int
    effort: int = 0
    """Of the planner that drives the other four robots, or 0 for none."""
    rules: Rules = "middle"
    delay: int = 0

    def for_c(self) -> tuple[int, ...]:
        return self.robot, self.others, self.repeat, self.action, self.effort

    @property
    def action_size(self) -> int:
        return 2 * TEAM_SIZE if self.robot == lib.POLICY_WHOLE_TEAM else 2


def _free(recorders: list[Any], environment: Any) -> None:
    """An environment that is dropped without `close` still leaves its recording."""
    for recorder in recorders:
        call(lib.episode_recorder_finish, recorder, True)
    lib.environment_free(environment)


def _shares(opponents: Opponents | None) -> Mapping[Any, float]:
    if opponents is None or isinstance(opponents, str | os.PathLike):
        return {opponents: 1}
    shares = opponents if isinstance(opponents, Mapping) else dict.fromkeys(opponents, 1.0)
    if not (0 < sum(shares.values()) < math.inf and min(shares.values()) >= 0):
        raise ValueError(f"a pool needs opponents with finite shares from 0 up, and one above 0, not {opponents!r}")
    return shares


class Environment:
    """A drill, matches against opponents, or with neither, self-play with two rows a game.

    Each agent has a row of observations and actions. It is a side, or with the planner's actions a robot.
    """

    def __init__(
        self,
        count: int,
        *,
        counts_agents: bool = False,
        drill: Name | None = None,
        opponent: Opponents | None = None,
        robot: Robots = None,
        start: Name | None = None,
        varied: bool | None = None,
        half: int | None = None,
        stop_at_goal: bool = False,
        threads: int | None = None,
        rules: Rules | None = None,
        delay: int | None = None,
        noise: bool = False,
        repeat: int | None = None,
        action: Action = "speeds",
        reward: Reward | None = None,
        in_process: bool = False,
        effort: int = 1,
        render_mode: Literal["rgb_array"] | None = None,
        wide: bool = False,
    ) -> None:
        self._arguments = {name: value for name, value in locals().items() if name != "self"}
        self.planned = action == "planner"
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode must be None or "rgb_array", not {render_mode!r}')
        if drill is None and opponent is None and robot is not None:
            raise ValueError("robot is no setting of self-play")
        if drill is not None and (half is not None or stop_at_goal or start is not None or varied):
            raise ValueError("start, varied, half and stop_at_goal are settings of matches")
        if self.planned and (repeat is not None or robot not in (None, "all")):
            raise ValueError("the planner's actions are for all robots and have their own length, so give neither robot nor repeat")
        self.sides = 2 if drill is None and opponent is None else 1
        self.agents = self.sides * (TEAM_SIZE if self.planned else 1)
        per_game = self.agents if counts_agents else 1
        if whole("num_envs" if per_game > 1 else "the number of games", count, per_game, per_game * MOST_GAMES) % per_game:
            raise ValueError(f"each game has {per_game} agents, so num_envs must divide evenly by that, and is {count}")
        self.games = count // per_game
        driven = lib.POLICY_WHOLE_TEAM if robot is None or robot == "all" else whole("robot", robot, 0, TEAM_SIZE - 1)
        in_a_team = drill is None and driven != lib.POLICY_WHOLE_TEAM
        others = (2 ** (2 * TEAM_SIZE) - 1 - 2**driven) if in_a_team else 0
        planner = whole("effort", effort, 1, 64) if in_a_team else 0
        cycles, kind = whole("repeat", 4 if repeat is None else repeat, 1, 1000), choice("action", action, ACTIONS)
        game = game_settings("middle" if rules is None else rules, half, delay, noise, allow_draw=True)
        settings = {
            "game": game[0],
            "rules_given": rules is not None,
            "delay_given": delay is not None,
            "course": lib.usual_curriculum(),
            # The middle rules vary the robots' places themselves.
            "varied": rules == "v5" if varied is None else bool(varied),
            "planned": self.planned,
            "choose_robot": drill is not None and robot is None and not self.planned,
            "sides": self.sides,
            "in_process": bool(in_process),
            "stop_at_goal": bool(stop_at_goal),
            "any_core": True,
            "games": self.games,
            "threads": 0 if threads is None else whole("threads", threads, 1, 1024),
            "layout": (driven, others, cycles, kind, planner),
        }
        lend_python()
        self.render_mode, self._reward, self._wide = render_mode, reward, bool(wide)
        self._recorders: list[Any] = []
        self._c = ffi.gc(lib.environment_new([settings]), partial(_free, self._recorders))
        self._starts: dict[str, int] = {}
        self._opponents: dict[tuple[str | None, int], int] = {}
        self._has_own_opponents = drill is not None and opponent is None
        self._start(drill if drill is not None else "match" if start is None else start, 1)
        for name, share in _shares(opponent).items():
            self._opponent(name, share)
        self._attach(kind)
        # A bad opponent is refused now.
        self._run(lib.environment_reset, False)
        self._seeded = self._running = False

    def _attach(self, action: int) -> None:
        settled = lib.environment_settings_of(self._c)
        shown, game = settled.layout, settled.game
        delay = (game if settled.delay_given else lib.ss_game_defaults(game.rules)).delay
        self.layout = Layout(shown.robot, shown.others, shown.repeat, action, shown.effort, RULES[game.rules], delay)
        rows = self.games * self.agents
        self.actions = np.zeros(rows, np.int32) if self.planned else np.zeros((rows, self.layout.action_size), np.float32)
        self.observations = np.zeros((rows, lib.INPUTS if self.planned else lib.policy_inputs([shown])), np.float32)
        self.outcomes = np.zeros(self.games * self.sides, _OUTCOME)
        self._worlds = np.zeros((2, len(self.outcomes)), WORLD)
        arrays = [pointer("outcome", self.outcomes), pointer("float", self.observations)]
        arrays += [ffi.NULL, pointer("int32_t", self.actions)] if self.planned else [pointer("float", self.actions), ffi.NULL]
        arrays += [pointer("ss_world", each) if self._reward else ffi.NULL for each in self._worlds]
        lib.environment_attach(self._c, [arrays])

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy has the settings alone, since an opponent's memory cannot be copied."""
        return partial(Environment, **self._arguments), ()

    def _start(self, name: Name, share: float = 0) -> int:
        name = os.fspath(name)
        if name not in self._starts:
            self._starts[name] = call(lib.environment_add_start, self._open(), c_text(name), share)
            if self._has_own_opponents and not share:
                self._opponent(None, start=self._starts[name])
        return self._starts[name]

    def _opponent(self, name: Name | None, share: float = 0, start: int = 0) -> int:
        """None is the drill's own of that start, which must be the latest if it is new."""
        name = None if name is None else os.fspath(name)
        if (name, start) not in self._opponents:
            self._opponents[name, start] = call(lib.environment_add_opponent, self._open(), c_text(name), ffi.NULL, share, self._wide)
        return self._opponents[name, start]

    def _open(self) -> Any:
        if self._c is None:
            raise Error("the environment is closed")
        return self._c

    def _run(self, function: Callable[..., Any], *arguments: Any) -> None:
        self._running = False
        call(function, self._open(), *arguments)
        self._running = True

    def _choose(self, start: Name | World | None, opponent: Name | None) -> None:
        world = c_world(start) if isinstance(start, World) else ffi.NULL
        first = rival = lib.BY_SHARES
        if start is not None:
            first = self._start("match" if isinstance(start, World) else start)
        if opponent is not None and self.sides == 2:
            raise ValueError("self-play has no opponent to choose")
        if opponent is not None or self._has_own_opponents:
            rival = self._opponent(None, start=max(first, 0)) if opponent is None else self._opponent(opponent)
        for game in range(self.games):
            lib.environment_choose(self._open(), game, first, rival, world)

    def _seed(self, seed: Seeds) -> None:
        rows = len(self.actions)
        if isinstance(seed, Sequence | np.ndarray):
            if len(seed) not in (rows, self.games):
                raise ValueError(f"{rows} environments need as many seeds, not {len(seed)}")
            seeds = list(seed[:: len(seed) // self.games])
        else:
            seeds = [None if seed is None else seed + i for i in range(self.games)]
        for game, each in enumerate(seeds):
            if each is not None or not self._seeded:
                fresh = int(np.random.default_rng().integers(2**62)) if each is None else each
                lib.environment_seed(self._open(), game, whole("seed", fresh, 0, LARGEST_SEED))
        self._seeded = True

    def reset(self, seed: Seeds, options: Mapping[str, Any] | None) -> None:
        """Game i gets seed + i. A list has a seed for each agent, and those of a game share the first of theirs.

        Without a seed a game goes on to its next episode.
        """
        options = options or {}
        for name in options:
            choice("an option of reset", name, OPTIONS)
        path = options.get("record")
        if path is not None and (self._wide or not os.fspath(path).endswith(".ssr")):
            raise ValueError(f"{os.fspath(path)}: a recording needs the exact game, and a name that ends in .ssr")
        self._finish_recording()
        self._choose(options.get("start"), options.get("opponent"))
        self._seed(seed)
        self._run(lib.environment_reset, False)
        if path is not None:
            names = [c_text("the learner"), c_text("the learner" if self.sides == 2 else self.opponents()[0] or "the drill's own")]
            self._recorders.append(call(lib.episode_recorder_open, self._c, 0, c_text(path), names))

    def _finish_recording(self) -> None:
        if self._recorders:
            call(lib.episode_recorder_finish, self._recorders.pop(), not self._first_has_ended())

    def _first_has_ended(self) -> bool:
        return bool(self.outcomes[0]["terminated"] or self.outcomes[0]["truncated"])

    def reset_ended(self) -> None:
        self._run(lib.environment_reset, True)

    def step(self, actions: ArrayLike, shape: tuple[int, ...] | None) -> NDArray[np.float64]:
        """Gives the sides' rewards. A game that had ended starts its next episode instead, for a reward of 0."""
        self._open()
        if not self._running:
            raise Error("reset the environment before you step it")
        given = np.asarray(actions, None if self.planned else np.float32)
        if given.shape != shape:
            raise ValueError(f"the actions must have the shape {shape}, not {given.shape}")
        if self.planned and not (given.dtype.kind in "iu" and given.min() >= 0 and given.max() < lib.ACTIONS):
            raise ValueError(f"the planner's actions are whole numbers from 0 to {lib.ACTIONS - 1}")
        if math.isnan(given.max()):
            raise ValueError("the actions hold NaN")
        self.actions[:] = given.reshape(self.actions.shape)
        self._run(lib.environment_step)
        if self._recorders and self._first_has_ended():
            self._finish_recording()
        if self._reward is None:
            return self.outcomes["reward"].copy()
        return np.where(self.outcomes["cycles"] > 0, self._own_rewards(self._reward), 0.0)

    def _own_rewards(self, reward: Reward) -> NDArray[np.float64]:
        outcomes = self.outcomes.copy()
        columns = {name: outcomes[name] for name in _OUTCOME.names or () if name in Transition.__annotations__}
        before, after = self._worlds.copy()
        actions = self.actions.reshape(-1, TEAM_SIZE).copy() if self.planned else np.clip(self.actions, -1, 1)
        rewards = np.asarray(reward(Transition(before, after, actions, **columns)), np.float64)
        if rewards.shape != outcomes.shape or not np.isfinite(rewards).all():
            raise ValueError(f"the reward function must give {len(outcomes)} finite numbers, not {rewards!r:.200}")
        return rewards

    def by_agent(self, column: str) -> NDArray[Any]:
        """A copy of one field of the outcomes."""
        return self.outcomes[column].repeat(TEAM_SIZE, axis=0) if self.planned else self.outcomes[column].copy()

    def agent_rewards(self, rewards: NDArray[np.float64]) -> NDArray[np.float64]:
        """In the default reward, a robot also pays for its own fouls."""
        if not self.planned:
            return rewards
        return rewards.repeat(TEAM_SIZE) - (0 if self._reward else self.outcomes["blames"].ravel())

    def acting(self) -> NDArray[np.bool_]:
        """Whether each robot will obey its next action."""
        return np.asarray(self.outcomes["acting"][:, None] >> np.arange(TEAM_SIZE) & 1, np.bool_).ravel()

    def opponents(self) -> NDArray[np.object_]:
        """By agent. None is a drill's own, or the other side in self-play."""
        return np.array([name for name, _ in self._opponents], object)[self.by_agent("opponent")]  # type: ignore[no-any-return]

    def world(self, game: int) -> World:
        return world_of(lib.ss_game_world(lib.environment_game(self._open(), whole("game", game, 0, self.games - 1))))

    def close(self) -> None:
        try:
            self._finish_recording()
        finally:
            if self._c is not None:
                ffi.release(self._c)
            self._c = None
