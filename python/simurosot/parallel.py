"""The two-sided game in PettingZoo's parallel form."""

from typing import Any, Unpack

import numpy as np
from pettingzoo import ParallelEnv

from ._environment import OPTIONS
from .envs import Floats, Info, MatchSettings, SelfPlayEnv, agent_spaces
from .world import TEAM_SIZE


class SoccerEnv(ParallelEnv):  # type: ignore[misc]
    """The agents "yellow" and "blue" drive five robots each, and see the field with their own goal on the left.

    With the planner's actions each robot is an agent, from "yellow_0" to "blue_4".
    """

    def __init__(self, **settings: Unpack[MatchSettings]) -> None:
        self._game = SelfPlayEnv(**settings)
        games = self._game._games
        self.layout, self.render_mode = games.layout, games.render_mode
        self.metadata = self._game.metadata | {"name": "simurosot_v0"}
        endings = [f"_{robot}" for robot in range(TEAM_SIZE)] if games.planned else [""]
        self.possible_agents = [side + ending for side in ("yellow", "blue") for ending in endings]
        self.agents: list[str] = []
        spaces = [agent_spaces(games) for _ in self.possible_agents]
        self.observation_spaces, self.action_spaces = map(self._by_agent, zip(*spaces, strict=True))

    def _by_agent(self, rows: Any) -> dict[str, Any]:
        return dict(zip(self.possible_agents, rows, strict=True))

    def _infos(self, info: Info) -> dict[str, Info]:
        infos = [{"goals": goals} for goals in self._game._games.by_agent("goals")]
        for own, acting in zip(infos, info.get("acting", ()), strict=False):
            own["acting"] = bool(acting)
        return self._by_agent(infos)

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[dict[str, Floats], dict[str, Info]]:
        # PettingZoo's own test passes an option that it has made up.
        known = {name: value for name, value in (options or {}).items() if name in OPTIONS}
        observations, info = self._game.reset(seed=seed, options=known)
        self.agents = list(self.possible_agents)
        return self._by_agent(observations), self._infos(info)

    def step(self, actions: dict[str, Any]) -> tuple[dict[str, Any], ...]:
        observations, _, terminated, truncated, info = self._game.step(np.stack([actions[agent] for agent in self.possible_agents]))
        if terminated or truncated:
            self.agents = []
        endings = (dict.fromkeys(self.possible_agents, ending) for ending in (terminated, truncated))
        return self._by_agent(observations), self._by_agent(info["rewards"].tolist()), *endings, self._infos(info)

    def render(self) -> Any:
        return self._game.render()

    def close(self) -> None:
        self._game.close()


parallel_env = SoccerEnv
