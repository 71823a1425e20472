"""The two-sided game in PettingZoo's parallel form. The agents are "yellow" and "blue"."""

from typing import Any, Unpack

import numpy as np
from gymnasium.spaces import Box
from pettingzoo import ParallelEnv

from .envs import Floats, Info, SelfPlayEnv, Settings


class SoccerEnv(ParallelEnv):  # type: ignore[misc]
    """Each agent drives five robots, and sees the field with its own goal on the left."""

    metadata = {"name": "simurosot_v0", "render_modes": []}
    render_mode = None

    def __init__(self, *, half: int | None = None, stop_at_goal: bool = False, **settings: Unpack[Settings]) -> None:
        self._game = SelfPlayEnv(half=half, stop_at_goal=stop_at_goal, **settings)
        self.layout = self._game.layout
        self.possible_agents = ["yellow", "blue"]
        self.agents: list[str] = []
        self.observation_spaces = self._rows_of(self._game.observation_space)
        self.action_spaces = self._rows_of(self._game.action_space)

    def _rows_of(self, both: Any) -> dict[str, Box]:
        return {agent: Box(both.low[0], both.high[0]) for agent in self.possible_agents}

    def _by_agent(self, rows: Any) -> dict[str, Any]:
        return dict(zip(self.possible_agents, rows, strict=True))

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Box:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[dict[str, Floats], dict[str, Info]]:
        self.agents = list(self.possible_agents)
        return self._by_agent(self._game.reset(seed=seed)[0]), self._by_agent([{}, {}])

    def step(self, actions: dict[str, Floats]) -> tuple[dict[str, Any], ...]:
        observations, _, terminated, truncated, info = self._game.step(np.stack([actions[agent] for agent in self.possible_agents]))
        if terminated or truncated:
            self.agents = []
        infos = [{"goals": goals} for goals in (info["goals"], info["goals"][::-1])]
        return tuple(map(self._by_agent, (observations, info["rewards"].tolist(), [terminated] * 2, [truncated] * 2, infos)))

    def close(self) -> None:
        self._game.close()


parallel_env = SoccerEnv
