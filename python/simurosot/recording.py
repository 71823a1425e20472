"""Recordings and real logs as NumPy arrays."""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._library import RULES, Rules, c_text, call, ffi, lib, text_of
from .arrays import WORLD, dtype_of, pointer
from .world import TEAM_SIZE, Event, Side

_ROW = dtype_of(ffi.typeof("recording_row"))


class Recording:
    """Any file that `simurosot view` reads. Each array has a row for each cycle.

    Poses are in the game's frame: yellow defends the left and has robots 0-4.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        table = self._table = ffi.gc(ffi.new("recording_rows *"), lib.recording_rows_free)
        call(lib.recording_rows_read, table, c_text(path))
        # NumPy keeps the pointer alive, and the pointer's destructor the table.
        memory = ffi.gc(table.rows, lambda _, owner=table: None)
        rows = np.frombuffer(ffi.buffer(memory, table.row_count * _ROW.itemsize), _ROW)

        self.rules: Rules = RULES[int(table.game.rules)]
        self.names: tuple[str, str] = (text_of(table.names[0]), text_of(table.names[1]))
        """Yellow's and blue's. Empty if the file does not say."""
        self.ball: NDArray[np.float64] = rows["ball"]
        """(cycles, 2): x and y, as the host reported them."""
        self.robots: NDArray[np.float64] = rows["robots"]
        """(cycles, 10, 3): x, y and heading, as the host reported them."""
        self.wheels: NDArray[np.float64] = rows["wheels"]
        """(cycles, 10, 2): the left and right speeds that the teams then commanded."""
        self.wheels_inferred: bool = not table.has_wheels
        """The file has no commands, so they are worked out from the motion. Unknown ones are NaN."""
        self.restarted: NDArray[np.bool_] = rows["restarted"]
        """True in the first cycle after each restart."""
        self.whistled: NDArray[np.bool_] = rows["whistled"]
        """True where the teams were not asked. Only our own recordings say so."""
        self.world: NDArray[np.void] | None = rows["world"] if table.has_detail else None
        """Where everything really was, with velocities. Only our own recordings have it."""
        self.goals: NDArray[np.int32] | None = rows["score"]["goals"] if table.has_detail else None
        """(cycles, 2): yellow's and blue's so far. Only our own recordings have it."""
        self.events: tuple[Event, ...] = tuple(Event.from_c(table.events[i]) for i in range(table.event_count))
        self.cut_short: bool = table.cut_short
        """The file ends in the middle of a cycle or a match."""

    def __len__(self) -> int:
        return len(self.ball)

    def sensed(self, side: Side) -> NDArray[np.void]:
        """The worlds that the sensing layer shows that side, in its own frame and with velocities."""
        worlds = np.empty(len(self), WORLD)
        lib.recording_rows_sense(self._table, Side(side), pointer("ss_world", worlds))
        return worlds

    def examples(self, side: Side) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """One side's play as observations and actions of a match with `action="wheels"`.

        Cycles in which that side's commands are not known are left out.
        """
        worlds = self.sensed(side)
        observations = np.empty((len(self), lib.policy_inputs([{"robot": lib.POLICY_WHOLE_TEAM}])), np.float32)
        lib.observe_worlds(pointer("ss_world", worlds), len(self), pointer("float", observations))
        wheels: NDArray[Any] = self.wheels[:, side * TEAM_SIZE : (side + 1) * TEAM_SIZE].reshape(len(self), -1)
        known = np.isfinite(wheels).all(axis=1) & ~self.whistled
        return observations[known], np.clip(wheels[known] / lib.SS_WHEEL_MAX, -1, 1).astype(np.float32)
