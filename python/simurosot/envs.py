"""Gymnasium environments. Importing this module registers them as simurosot/Drill-v0, Match-v0 and SelfPlay-v0."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._environment import Environment, Layout, MatchSettings, Opponents, Robots, Seeds, Settings, Transition
from ._library import RULES, Error, Name, lib
from ._picture import draw
from .world import World

__all__ = [
    "DrillEnv",
    "DrillVectorEnv",
    "Env",
    "Layout",
    "MatchEnv",
    "MatchSettings",
    "MatchVectorEnv",
    "SelfPlayEnv",
    "SelfPlayVectorEnv",
    "Settings",
    "Transition",
    "VectorEnv",
]

Floats = NDArray[np.float32]
Info = dict[str, Any]


def agent_spaces(games: Environment) -> tuple[Box, Any]:
    """One agent's observations and actions."""
    limit = 2**15 / lib.INPUT_STEPS if games.planned else lib.POLICY_LIMIT
    actions = Discrete(lib.ACTIONS) if games.planned else Box(-1, 1, games.actions.shape[1:], np.float32)
    return Box(-limit, limit, games.observations.shape[1:], np.float32), actions


def _metadata(games: Environment) -> Info:
    physics = lib.ss_physics_of(RULES.index(games.layout.rules))
    return Env.metadata | {"render_fps": lib.ss_physics_constant(physics, lib.SS_CYCLES_PER_SECOND) / games.layout.repeat}


def _acting(games: Environment) -> Info:
    return {"acting": games.acting()} if games.planned else {}


def _opponent(name: Opponents) -> Opponents:
    if name is None:
        raise ValueError("a match needs an opponent; self-play has an environment of its own")
    return name


class Env(gymnasium.Env[Floats, NDArray[Any]]):
    """What the three environments of one game share. With several agents, each has a row."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 15}

    def __init__(self, games: Environment) -> None:
        self._games = games
        self._ended = False
        self.layout: Layout = games.layout
        self.metadata, self.render_mode = _metadata(games), games.render_mode
        spaces = agent_spaces(games)
        self.observation_space, self.action_space = spaces if games.agents == 1 else (batch_space(each, games.agents) for each in spaces)

    def _observation(self) -> Floats:
        return self._games.observations.reshape(self.observation_space.shape or ()).copy()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """The options are a `start`, an `opponent`, and a file to `record` this episode in."""
        super().reset(seed=seed)
        self._games.reset(seed, options)
        self._ended = False
        return self._observation(), _acting(self._games)

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, Info]:
        if self._ended:
            raise Error("the episode has ended; reset the environment")
        games = self._games
        rewards = games.step(action, self.action_space.shape)
        outcome = games.outcomes[0]
        terminated, truncated = bool(outcome["terminated"]), bool(outcome["truncated"])
        self._ended = terminated or truncated
        info = {"is_success": bool(outcome["success"]), "goals": outcome["goals"].copy(), "cycles": int(outcome["cycles"])} | _acting(games)
        if games.agents > 1:
            info["rewards"] = games.agent_rewards(rewards)
        if self._ended:
            info["opponent"] = games.opponents()[0]
        return self._observation(), float(rewards[0]), terminated, truncated, info

    @property
    def world(self) -> World:
        """Where everything really is."""
        return self._games.world(0)

    def render(self) -> Any:
        return draw(self.world) if self.render_mode else None

    def close(self) -> None:
        self._games.close()


class DrillEnv(Env):
    """One robot on a built-in drill or a scenario file, or with `robot="all"` the whole team.

    By default it is the first free home robot in a drill of saves, and otherwise the last.
    """

    def __init__(
        self, drill: Name = "open-goal", *, robot: Robots = None, opponent: Opponents | None = None, **settings: Unpack[Settings]
    ) -> None:
        super().__init__(Environment(1, drill=drill, robot=robot, opponent=opponent, **settings))


class MatchEnv(Env):
    """Five robots against any team, named as on the command line, or against a pool of them.

    With `robot`, the learner drives only that one, and arcshot's planner plays the other four at `effort`.
    """

    def __init__(self, opponent: Opponents = "basic", *, robot: Robots = None, effort: int = 1, **settings: Unpack[MatchSettings]) -> None:
        super().__init__(Environment(1, opponent=_opponent(opponent), robot=robot, effort=effort, **settings))


class SelfPlayEnv(Env):
    """Both sides: observations and actions have yellow's rows and then blue's, each in its own frame.

    The reward is yellow's, and info["rewards"] has that of each row.
    """

    def __init__(self, **settings: Unpack[MatchSettings]) -> None:
        super().__init__(Environment(1, **settings))


class VectorEnv(gymnasium.vector.VectorEnv[Floats, NDArray[Any], NDArray[Any]]):
    """What the three vector environments share. Each agent is an environment. They step all games in one call, on all cores."""

    metadata = Env.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int, autoreset_mode: AutoresetMode | str, **settings: Any) -> None:
        if AutoresetMode(autoreset_mode) is AutoresetMode.DISABLED:
            raise ValueError("autoreset_mode must be NextStep or SameStep")
        self._games = games = Environment(num_envs, counts_agents=True, **settings)
        self.metadata, self.render_mode = _metadata(games) | {"autoreset_mode": AutoresetMode(autoreset_mode)}, games.render_mode
        self.num_envs = len(games.actions)
        self.layout: Layout = games.layout
        self.single_observation_space, self.single_action_space = agent_spaces(games)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def _acting(self) -> Info:
        return {"acting": self._games.acting(), "_acting": np.ones(self.num_envs, np.bool_)} if self._games.planned else {}

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Floats, Info]:
        """A `start` and an `opponent` hold for all games until the next reset. `record` takes the first game's first episode."""
        self._games.reset(seed, options)
        first = seed[0] if isinstance(seed, Sequence | np.ndarray) else seed
        super().reset(seed=None if first is None else int(first))
        return self._games.observations.copy(), self._acting()

    def step(self, actions: ArrayLike) -> tuple[Floats, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        games = self._games
        rewards = games.agent_rewards(games.step(actions, games.actions.shape))
        terminated, truncated = games.by_agent("terminated"), games.by_agent("truncated")
        ended = terminated | truncated
        info: Info = {}
        if ended.any():
            info = {"is_success": games.by_agent("success"), "opponent": games.opponents()}
            info |= {key: games.by_agent(key) for key in ("goals", "cycles")}
            info |= {f"_{key}": ended for key in info}
            if self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP:
                info |= {"final_obs": games.observations.copy(), "_final_obs": ended, "final_info": dict(info), "_final_info": ended}
                games.reset_ended()
        return games.observations.copy(), rewards, terminated, truncated, info | self._acting()

    def world(self, game: int) -> World:
        """Where everything really is in one game."""
        return self._games.world(game)

    def render(self) -> Any:
        """A picture for each environment."""
        games = self._games
        return sum(((draw(games.world(game)),) * games.agents for game in range(games.games)), ()) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "_games"):
            self._games.close()


class DrillVectorEnv(VectorEnv):
    """Many games of DrillEnv."""

    def __init__(
        self,
        num_envs: int,
        drill: Name = "open-goal",
        *,
        robot: Robots = None,
        opponent: Opponents | None = None,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[Settings],
    ) -> None:
        super().__init__(num_envs, autoreset_mode, drill=drill, robot=robot, opponent=opponent, threads=threads, **settings)


class MatchVectorEnv(VectorEnv):
    """Many games of MatchEnv, each with an opponent of its own."""

    def __init__(
        self,
        num_envs: int,
        opponent: Opponents = "basic",
        *,
        robot: Robots = None,
        effort: int = 1,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[MatchSettings],
    ) -> None:
        super().__init__(num_envs, autoreset_mode, opponent=_opponent(opponent), robot=robot, effort=effort, threads=threads, **settings)


class SelfPlayVectorEnv(VectorEnv):
    """Self-play in which one policy drives all: yellow's agents in the first game, then blue's, then the next game's."""

    def __init__(
        self,
        num_envs: int,
        *,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[MatchSettings],
    ) -> None:
        super().__init__(num_envs, autoreset_mode, threads=threads, **settings)


for _kind in "Drill", "Match", "SelfPlay":
    gymnasium.register(f"simurosot/{_kind}-v0", f"{__name__}:{_kind}Env", vector_entry_point=f"{__name__}:{_kind}VectorEnv")
