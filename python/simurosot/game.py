"""A refereed game that you step a cycle at a time, and may copy at any moment."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Any

from ._library import LARGEST_SEED, Error, Rules, ffi, game_settings, lib, whole
from .view import View
from .world import TEAM_SIZE, ZERO, Event, Formation, Placement, Restart, RestartKind, Score, Side, World, c_wheels, world_of


def c_world(world: World) -> Any:
    if len(world.robots) != 2 * TEAM_SIZE:
        raise ValueError(f"a world needs {2 * TEAM_SIZE} robots, not {len(world.robots)}")
    start = ffi.new("ss_world *", world)
    if not all(map(math.isfinite, memoryview(ffi.buffer(start)).cast("d"))):
        raise ValueError("a world must hold finite numbers only")
    return start


class Game:
    """Between calls, a game either waits for wheels or is over.

    Its frame is yellow's: yellow defends the left and has robots 0-4, all through the match.

    `half` is the cycles of a half, and `delay` the cycles until a command acts; None gives the host's
    own. `noise` gives noisy reports, some late commands, and a spread of the constants. At each
    restart, `place` is called once for each side, in that side's frame; None is the default formation.
    """

    def __init__(
        self,
        rules: Rules = "middle",
        *,
        seed: int = 1,
        half: int | None = None,
        delay: int | None = None,
        noise: bool = False,
        allow_draw: bool = False,
        place: Callable[[Side, Placement], Formation | None] | None = None,
    ) -> None:
        self._settings = game_settings(rules, half, delay, noise, allow_draw)
        self._place = place
        self._game = self._allocate()
        self.events: tuple[Event, ...] = ()
        """What happened in the latest reset or step."""
        self.reset(seed)

    def _allocate(self) -> Any:
        game = lib.ss_game_new(self._settings)
        if not game:
            raise MemoryError
        return ffi.gc(game, lib.ss_game_free)

    def reset(self, seed: int | None = None, world: World | None = None) -> None:
        """Begin again, at the first kick-off or in the middle of play. Without a seed, the last one stays."""
        if seed is not None:
            self._settings.seed = whole("seed", seed, 0, LARGEST_SEED)
        if world is None:
            lib.ss_game_start(self._game, self._settings)
        else:
            lib.ss_game_start_from(self._game, self._settings, c_world(world), [Restart(RestartKind.KICK_OFF, False, ZERO)])
        self._run_until_wheels()

    def step(self, wheels: Iterable[Iterable[float]]) -> tuple[Event, ...]:
        """Play a cycle with ten pairs of wheel speeds, yellow's first, and give its events.

        If the referee whistles, the game goes on through the restart. NaN counts as 0.
        """
        if lib.ss_game_need(self._game) != lib.SS_NEED_WHEELS:
            raise Error("the game is over; reset it" if self.over else "a placement has failed; reset the game")
        lib.ss_game_step(self._game, c_wheels(wheels, 2 * TEAM_SIZE))
        self._run_until_wheels()
        return self.events

    def _run_until_wheels(self) -> None:
        events: list[Event] = []
        while True:
            first = len(events)
            while event := lib.ss_game_event(self._game, len(events) - first):
                events.append(Event.from_c(event))
            need = lib.ss_game_need(self._game)
            if need == lib.SS_NEED_STEP:
                lib.ss_game_step(self._game, ffi.NULL)
            elif need == lib.SS_NEED_PLACEMENT:
                self._place_side()
            else:
                self.events = tuple(events)
                return

    def _place_side(self) -> None:
        side = Side(lib.ss_game_placing(self._game))
        formation = self._place(side, Placement.from_c(lib.ss_game_placement(self._game))) if self._place else None
        lib.ss_game_place(self._game, ffi.NULL if formation is None else Formation.to_c(formation))

    def copy(self) -> Game:
        """The same game. Given the same wheels, both stay the same to the bit."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _settings=ffi.new("ss_game_settings *", self._settings[0]), _game=self._allocate())
        lib.ss_game_copy(twin._game, self._game)
        return twin

    def __deepcopy__(self, memo: object = None) -> Game:
        return self.copy()

    __copy__ = __deepcopy__

    def view(self, side: Side) -> View:
        """What one side is shown, in its own frame."""
        return View(lib.ss_game_view(self._game, Side(side)))

    @property
    def world(self) -> World:
        """Where everything really is. No team sees this."""
        return world_of(lib.ss_game_world(self._game))

    @property
    def score(self) -> Score:
        return Score.from_c(lib.ss_game_score(self._game))

    @property
    def cycle(self) -> int:
        """The cycles played so far."""
        return int(lib.ss_game_cycle(self._game))

    @property
    def over(self) -> bool:
        return bool(lib.ss_game_need(self._game) == lib.SS_NEED_NOTHING)
