"""The games behind an environment. They are stepped in C, and write into NumPy arrays."""

import math
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import LARGEST_SEED, Error, Rules, c_text, call, choice, ffi, game_settings, lend_python, lib, whole
from .arrays import WORLD, dtype_of, observation_size, pointer
from .world import TEAM_SIZE, World, world_of

Action: TypeAlias = Literal["speeds", "wheels"]
Name: TypeAlias = str | os.PathLike[str]
Robots: TypeAlias = int | Literal["all"] | None
Seeds: TypeAlias = int | Sequence[int | None] | None
ACTIONS: tuple[Action, ...] = get_args(Action)
MOST_GAMES = 65536
_OUTCOME = dtype_of(ffi.typeof("outcome"))


@dataclass(frozen=True)
class Transition:
    """One step, for a reward function. Each array has a row for each learner, in that learner's frame."""

    before: NDArray[np.void]
    """Where everything really was: see `simurosot.arrays.WORLD`."""
    after: NDArray[np.void]
    """The same at the end of the step's play, before any restart."""
    actions: NDArray[np.float32]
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
    """What every environment accepts. docs/learning.md explains each."""

    rules: Rules | None
    delay: int | None
    noise: bool
    repeat: int
    action: Action
    reward: Reward | None
    in_process: bool
    render_mode: None


class Layout(NamedTuple):
    """What a policy is shown and what it drives. An exported team needs it."""

    robot: int
    others: int
    repeat: int
    action: int
    effort: int = 0
    """Of the planner that drives the other four robots, or 0 for none."""

    @property
    def action_size(self) -> int:
        return 2 * TEAM_SIZE if self.robot == lib.POLICY_WHOLE_TEAM else 2


class Arena:
    """A drill, matches against an opponent, or with neither, self-play with two rows a game."""

    def __init__(
        self,
        games: int,
        *,
        drill: Name | None = None,
        opponent: Name | None = None,
        robot: Robots = None,
        half: int | None = None,
        stop_at_goal: bool = False,
        threads: int | None = None,
        rules: Rules | None = None,
        delay: int | None = None,
        noise: bool = False,
        repeat: int = 4,
        action: Action = "speeds",
        reward: Reward | None = None,
        in_process: bool = False,
        effort: int = 1,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError(f"the environments draw nothing, so render_mode must be None, not {render_mode!r}")
        if drill is None and opponent is None and robot is not None:
            raise ValueError("robot is no setting of self-play")
        if drill is not None and (half is not None or stop_at_goal):
            raise ValueError("half and stop_at_goal are settings of matches")
        driven = lib.POLICY_WHOLE_TEAM if robot is None or robot == "all" else whole("robot", robot, 0, TEAM_SIZE - 1)
        in_a_team = drill is None and driven != lib.POLICY_WHOLE_TEAM
        others = (2 ** (2 * TEAM_SIZE) - 1 - 2**driven) if in_a_team else 0
        planner = whole("effort", effort, 1, 64) if in_a_team else 0
        self.learners = 2 if drill is None and opponent is None else 1
        game = game_settings("middle" if rules is None else rules, half, delay, noise, allow_draw=True)
        settings = {
            "game": game[0],
            "rules_given": rules is not None,
            "delay_given": delay is not None,
            "choose_robot": drill is not None and robot is None,
            "sides": self.learners,
            "in_process": bool(in_process),
            "stop_at_goal": bool(stop_at_goal),
            "games": whole("the number of games", games, 1, MOST_GAMES),
            "threads": 0 if threads is None else whole("threads", threads, 1, 1024),
            "layout": Layout(driven, others, whole("repeat", repeat, 1, 1000), choice("action", action, ACTIONS), planner),
        }
        lend_python()
        self._c = ffi.gc(lib.environment_new([settings]), lib.environment_free)
        call(lib.environment_add_start, self._c, c_text("match" if drill is None else drill), 1)
        call(lib.environment_add_opponent, self._c, c_text(opponent), ffi.NULL, 1, 0)
        layout = lib.environment_settings_of(self._c).layout
        self.layout = Layout(layout.robot, layout.others, layout.repeat, layout.action, layout.effort)
        self.games = games
        self._reward = reward
        self._seeded = self._running = False

        rows = games * self.learners
        self.actions = np.zeros((rows, self.layout.action_size), np.float32)
        self.observations = np.zeros((rows, observation_size([self.layout])), np.float32)
        self.outcomes = np.zeros(rows, _OUTCOME)
        self._worlds = np.zeros((2, rows), WORLD)
        worlds = [pointer("ss_world", each) if reward else ffi.NULL for each in self._worlds]
        arrays = [pointer("outcome", self.outcomes), pointer("float", self.observations), pointer("float", self.actions), ffi.NULL, *worlds]
        lib.environment_attach(self._c, [arrays])

    def _open(self) -> Any:
        if self._c is None:
            raise Error("the environment is closed")
        return self._c

    def _run(self, function: Callable[..., Any], *arguments: Any) -> None:
        self._running = False
        call(function, self._open(), *arguments)
        self._running = True

    def reset(self, seed: Seeds) -> None:
        """Game i gets seed + i. A list has a seed for each row, and the two rows of a game in self-play share the first of theirs.

        Without a seed a game goes on to its next episode.
        """
        rows = len(self.outcomes)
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
        self._run(lib.environment_reset, False)

    def reset_ended(self) -> None:
        self._run(lib.environment_reset, True)

    def step(self, actions: ArrayLike, shape: tuple[int, ...] | None) -> NDArray[np.float64]:
        """Gives the rewards. A game that had ended starts its next episode instead, for a reward of 0."""
        self._open()
        if not self._running:
            raise Error("reset the environment before you step it")
        given = np.asarray(actions, np.float32)
        if given.shape != shape:
            raise ValueError(f"the actions must have the shape {shape}, not {given.shape}")
        if math.isnan(given.max()):
            raise ValueError("the actions hold NaN")
        self.actions[:] = given.reshape(self.actions.shape)
        self._run(lib.environment_step)
        if self._reward is None:
            return self.outcomes["reward"].copy()
        return np.where(self.outcomes["cycles"] > 0, self._own_rewards(self._reward), 0.0)

    def _own_rewards(self, reward: Reward) -> NDArray[np.float64]:
        outcomes = self.outcomes.copy()
        columns = {name: outcomes[name] for name in _OUTCOME.names or () if name in Transition.__annotations__}
        before, after = self._worlds.copy()
        rewards = np.asarray(reward(Transition(before, after, np.clip(self.actions, -1, 1), **columns)), np.float64)
        if rewards.shape != outcomes.shape or not np.isfinite(rewards).all():
            raise ValueError(f"the reward function must give {len(outcomes)} finite numbers, not {rewards!r:.200}")
        return rewards

    def world(self, game: int) -> World:
        return world_of(lib.ss_game_world(lib.environment_game(self._open(), whole("game", game, 0, self.games - 1))))

    def close(self) -> None:
        if self._c is not None:
            ffi.release(self._c)
        self._c = None
