"""A team as a class."""

from __future__ import annotations

import os
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextvars import copy_context
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn, Self

from ._library import RULES, Rules, choice, ffi, lib, network_file, run_program
from .skills import _team_network, default_formation
from .view import View
from .world import Formation, Placement


def network_beside(script: ModuleType | None) -> Any:
    """A project's own network, or NULL."""
    source = getattr(script, "__file__", None)
    path = source and Path(source).with_name("network.ssn")
    return network_file(path) if path and os.path.lexists(path) else ffi.NULL


@dataclass(frozen=True)
class Parameter:
    """A class attribute that users set without editing, as in `team.py:name=value`, and that `tune` tunes.

    On a team it reads as a number. The unit "choice" allows whole numbers only, and is not tuned.
    """

    default: float
    low: float
    high: float
    unit: str = ""
    help: str = ""

    def __post_init__(self) -> None:
        if not -1e300 < self.low <= self.default <= self.high < 1e300:
            raise ValueError(f"a parameter needs finite numbers with low <= default <= high, not {self}")

    def __get__(self, team: Team | None, owner: type) -> float:
        return self.default


class Team(ABC):
    """Write `step`, and perhaps `place`. Each match gets a new object, so keep all state in `self`."""

    name: str = ""
    """Up to 49 bytes. Without it, the class's name is used."""
    rules: Rules = "middle"
    seed: int = 0
    """The match's seed for this team. `rules`, `seed` and the parameters are set before `__init__` runs."""

    @abstractmethod
    def step(self, view: View) -> Sequence[tuple[float, float]]:
        """Give the left and right wheel speeds of the five robots."""

    def place(self, placement: Placement) -> Formation:
        """Give the poses for a restart. The referee moves robots that stand where they may not."""
        return default_formation(placement.restart)

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        attributes = {name: value for base in reversed(cls.__mro__) for name, value in vars(base).items()}
        table = {name: value for name, value in attributes.items() if isinstance(value, Parameter)}
        for name in table:
            if not re.fullmatch(r"[a-z0-9_]{1,31}", name) or name in vars(Team):
                raise ValueError(f"{name} cannot name a parameter: use up to 31 of a-z, 0-9 and _, and no name that Team has")
        if len(table) > lib.SS_MAX_PARAMETERS:
            raise ValueError(f"a team may have {lib.SS_MAX_PARAMETERS} parameters, not {len(table)}")
        return table

    @classmethod
    def create(cls, rules: Rules = "middle", seed: int = 0, /, **options: float) -> Self:
        """Make the team as a host does, for use in your own code."""
        choice("rules", rules, RULES)
        table = cls.parameters()
        for name, value in options.items():
            choice("an option", name, list(table))
            if not table[name].low <= value <= table[name].high:
                raise ValueError(f"{name} must be from {table[name].low:g} to {table[name].high:g}, not {value}")
        team: Any = cls.__new__(cls)
        vars(team).update(options, rules=rules, seed=seed)
        making = copy_context()
        making.run(_team_network.set, _team_network.get() or network_beside(sys.modules.get(cls.__module__)))
        making.run(team.__init__)
        return team  # type: ignore[no-any-return]


def serve(team: str | os.PathLike[str]) -> NoReturn:
    """Become `simurosot serve TEAM`, with this script's arguments. Write `serve(__file__)`."""
    run_program("serve", os.path.abspath(team), "--show-output", *sys.argv[1:])
