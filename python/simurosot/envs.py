"""Gymnasium environments. Importing this module registers them as simurosot/Drill-v0, Match-v0 and SelfPlay-v0."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arena import Arena, Layout, Name, Robots, Seeds, Settings, Transition
from ._library import Error, lib, whole
from .world import World

__all__ = [
    "DrillEnv",
    "DrillVectorEnv",
    "Env",
    "Layout",
    "MatchEnv",
    "MatchVectorEnv",
    "SelfPlayEnv",
    "SelfPlayVectorEnv",
    "Settings",
    "Transition",
    "VectorEnv",
]

Floats = NDArray[np.float32]
Info = dict[str, Any]


def _spaces(arena: Arena, rows: tuple[int, ...]) -> tuple[Box, Box]:
    observations = Box(-lib.POLICY_LIMIT, lib.POLICY_LIMIT, rows + arena.observations.shape[1:], np.float32)
    return observations, Box(-1, 1, rows + arena.actions.shape[1:], np.float32)


def _opponent(name: Name) -> Name:
    if name is None:
        raise ValueError("a match needs an opponent; self-play has an environment of its own")
    return name


class Env(gymnasium.Env[Floats, Floats]):
    """What the three environments of one game share."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._rows = (2,) if arena.learners == 2 else ()
        self._ended = False
        self.layout: Layout = arena.layout
        self.observation_space, self.action_space = _spaces(arena, self._rows)

    def _observation(self) -> Floats:
        return self._arena.observations.reshape(*self._rows, -1).copy()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=seed)
        self._arena.reset(seed)
        self._ended = False
        return self._observation(), {}

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, Info]:
        if self._ended:
            raise Error("the episode has ended; reset the environment")
        rewards = self._arena.step(action, self.action_space.shape)
        outcome = self._arena.outcomes[0]
        terminated, truncated = bool(outcome["terminated"]), bool(outcome["truncated"])
        self._ended = terminated or truncated
        info = {"is_success": bool(outcome["success"]), "goals": outcome["goals"].copy(), "cycles": int(outcome["cycles"])}
        if self._rows:
            info["rewards"] = rewards
        return self._observation(), float(rewards[0]), terminated, truncated, info

    @property
    def world(self) -> World:
        """Where everything really is."""
        return self._arena.world(0)

    def close(self) -> None:
        self._arena.close()


class DrillEnv(Env):
    """One robot on a built-in drill or a scenario file, or with `robot="all"` the whole team.

    By default it is the first free home robot in a drill of saves, and otherwise the last.
    """

    def __init__(
        self, drill: Name = "open-goal", *, robot: Robots = None, opponent: Name | None = None, **settings: Unpack[Settings]
    ) -> None:
        super().__init__(Arena(1, drill=drill, robot=robot, opponent=opponent, **settings))


class MatchEnv(Env):
    """Five robots against any team, named as on the command line.

    With `robot`, the learner drives only that one, and arcshot's planner plays the other four at `effort`.
    """

    def __init__(
        self,
        opponent: Name = "basic",
        *,
        robot: Robots = None,
        effort: int = 1,
        half: int | None = None,
        stop_at_goal: bool = False,
        **settings: Unpack[Settings],
    ) -> None:
        arena = Arena(1, opponent=_opponent(opponent), robot=robot, effort=effort, half=half, stop_at_goal=stop_at_goal, **settings)
        super().__init__(arena)


class SelfPlayEnv(Env):
    """Both sides: observations and actions have yellow's row and blue's, each in its own frame.

    The reward is yellow's, and info["rewards"] has both.
    """

    def __init__(self, *, half: int | None = None, stop_at_goal: bool = False, **settings: Unpack[Settings]) -> None:
        super().__init__(Arena(1, half=half, stop_at_goal=stop_at_goal, **settings))


class VectorEnv(gymnasium.vector.VectorEnv[Floats, Floats, NDArray[Any]]):
    """What the three vector environments share. They step all games in one call, on all cores."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, arena: Arena, autoreset_mode: AutoresetMode | str) -> None:
        self._arena = arena
        self.metadata = {"autoreset_mode": AutoresetMode(autoreset_mode)}
        if self.metadata["autoreset_mode"] is AutoresetMode.DISABLED:
            raise ValueError("autoreset_mode must be NextStep or SameStep")
        self.num_envs = len(arena.outcomes)
        self.layout: Layout = arena.layout
        self.single_observation_space, self.single_action_space = _spaces(arena, ())
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Floats, Info]:
        if options:
            raise ValueError(f"reset has no options, and got {', '.join(options)}")
        self._arena.reset(seed)
        first = seed[0] if isinstance(seed, Sequence | np.ndarray) else seed
        super().reset(seed=None if first is None else int(first))
        return self._arena.observations.copy(), {}

    def step(self, actions: ArrayLike) -> tuple[Floats, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        arena = self._arena
        rewards = arena.step(actions, arena.actions.shape)
        outcomes = arena.outcomes
        terminated, truncated = outcomes["terminated"].copy(), outcomes["truncated"].copy()
        ended = terminated | truncated
        info: Info = {}
        if ended.any():
            for key, column in ("is_success", "success"), ("goals", "goals"), ("cycles", "cycles"):
                info |= {key: outcomes[column].copy(), f"_{key}": ended}
            if self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP:
                info |= {"final_obs": arena.observations.copy(), "_final_obs": ended, "final_info": dict(info), "_final_info": ended}
                arena.reset_ended()
        return arena.observations.copy(), rewards, terminated, truncated, info

    def world(self, game: int) -> World:
        """Where everything really is in one game."""
        return self._arena.world(game)

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "_arena"):
            self._arena.close()


class DrillVectorEnv(VectorEnv):
    """Many games of DrillEnv."""

    def __init__(
        self,
        num_envs: int,
        drill: Name = "open-goal",
        *,
        robot: Robots = None,
        opponent: Name | None = None,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[Settings],
    ) -> None:
        super().__init__(Arena(num_envs, drill=drill, robot=robot, opponent=opponent, threads=threads, **settings), autoreset_mode)


class MatchVectorEnv(VectorEnv):
    """Many games of MatchEnv, each with an opponent of its own."""

    def __init__(
        self,
        num_envs: int,
        opponent: Name = "basic",
        *,
        robot: Robots = None,
        effort: int = 1,
        half: int | None = None,
        stop_at_goal: bool = False,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[Settings],
    ) -> None:
        rival = _opponent(opponent)
        arena = Arena(
            num_envs, opponent=rival, robot=robot, effort=effort, half=half, stop_at_goal=stop_at_goal, threads=threads, **settings
        )
        super().__init__(arena, autoreset_mode)


class SelfPlayVectorEnv(VectorEnv):
    """Self-play in which each side is an environment, so that one policy drives all: 0 plays 1, 2 plays 3, and so on."""

    def __init__(
        self,
        num_envs: int,
        *,
        half: int | None = None,
        stop_at_goal: bool = False,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[Settings],
    ) -> None:
        if whole("num_envs", num_envs, 2, 2**17) % 2:
            raise ValueError(f"self-play needs an even number of environments, not {num_envs}")
        super().__init__(Arena(num_envs // 2, half=half, stop_at_goal=stop_at_goal, threads=threads, **settings), autoreset_mode)


for _kind in "Drill", "Match", "SelfPlay":
    gymnasium.register(f"simurosot/{_kind}-v0", f"{__name__}:{_kind}Env", vector_entry_point=f"{__name__}:{_kind}VectorEnv")
