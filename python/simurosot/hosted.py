"""Plays a Team for the simurosot program. Its script simurosot-runner.py calls `serve`."""

import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any, Protocol

from ._library import RULES, Error, ffi, lib
from .skills import _team_network
from .team import Team, network_beside
from .view import View
from .world import TEAM_SIZE, Formation, Placement, c_wheels

FAULTED = 1


class Link(Protocol):
    def receive(self, size: int) -> bytes | None: ...
    def survive(self, error: BaseException) -> None: ...
    def send(self, body: bytes = ..., status: int = ...) -> None: ...


class _Misuse(Exception):
    """The team has broken the interface. The text goes on from its name."""


def _team_class(module: ModuleType) -> type[Team]:
    found = {each for each in vars(module).values() if isinstance(each, type) and issubclass(each, Team) and each is not Team}
    own = {each for each in found if each.__module__ == module.__name__} or found
    last = [each for each in own if not any(other is not each and issubclass(other, each) for other in own)]
    if len(last) != 1:
        names = ", ".join(sorted(each.__name__ for each in last)) or "none"
        raise _Misuse(f"must have one class that derives from simurosot.Team, and has {names}")
    if last[0].__abstractmethods__:
        raise _Misuse(f"lacks the method {last[0].__name__}.{min(last[0].__abstractmethods__)}")
    return last[0]


class _Seat:
    """The team as the library sees one. An exception cannot pass through C, so it waits in `error`."""

    def __init__(self, script: ModuleType, seed_generators: Callable[[int], None]) -> None:
        self.kind, self.seed_generators = _team_class(script), seed_generators
        self.error: BaseException | None = None
        try:
            self.table = self.kind.parameters()
            self.network = network_beside(script)
        except Error as error:
            raise _Misuse(f"cannot play {error}") from None
        except ValueError as error:
            raise _Misuse(f"has a bad table: {error}") from None
        self.texts: list[Any] = []
        rows = [
            (self.text(name), row.default, row.low, row.high, self.text(row.unit), self.text(row.help)) for name, row in self.table.items()
        ]
        self.rows = ffi.new("ss_parameter[]", rows)
        for name, function in ("python_create", self.create), ("python_step", self.step), ("python_place", self.place):
            ffi.def_extern(name, onerror=self.keep_error)(function)
        functions = lib.python_create, lib.python_step, lib.python_place
        title = self.text(self.kind.name or self.kind.__name__)
        self.c_team = ffi.new("ss_team *", (lib.SS_TEAM_VERSION, title, self.rows, len(rows), *functions))

    def text(self, text: str) -> Any:
        self.texts.append(ffi.new("char[]", str(text).encode(errors="replace")))
        return self.texts[-1]

    def keep_error(self, kind: type, error: BaseException, trace: TracebackType | None) -> None:
        # The frames of this package would hide the team's own line.
        own = None
        for frame, line in reversed(list(traceback.walk_tb(trace))):
            if Path(frame.f_code.co_filename).parent != Path(__file__).parent:
                own = TracebackType(own, frame, -1, line)
        self.error = self.error or error.with_traceback(own)

    def create(self, setup: Any) -> Any:
        self.seed_generators(setup.seed % 2**32)
        _team_network.set(setup.network or self.network)
        self.team = self.kind.create(RULES[setup.rules], setup.seed, **{name: setup.parameters[i] for i, name in enumerate(self.table)})
        return self.c_team

    def step(self, context: Any, c_view: Any, wheels: Any) -> None:
        view = View(c_view)
        answer = self.team.step(view)
        view._c.canvas = ffi.NULL
        try:
            wheels[0:TEAM_SIZE] = c_wheels(answer, TEAM_SIZE)
        except ValueError:
            raise _Misuse(f"returned {answer!r:.150} from step, which must return five (left, right) pairs") from None

    def place(self, context: Any, placement: Any, formation: Any) -> None:
        answer = self.team.place(Placement.from_c(placement))
        try:
            given = Formation.to_c(answer)
        except ValueError:
            raise _Misuse(f"returned {answer!r:.150} from place, which must return a Formation of five poses") from None
        formation[0] = given[0]


def serve(module: ModuleType, link: Link, seed_generators: Callable[[int], None]) -> None:
    try:
        seat = _Seat(module, seed_generators)
        link.send()
        request_size, size = lib.hosted_team_open(seat.c_team), ffi.new("size_t *")
        while message := link.receive(request_size):
            body = lib.hosted_team_answer(message, size)
            if seat.error:
                error, seat.error = seat.error, None
                link.survive(error)
            link.send(ffi.unpack(body, size[0]))
    except _Misuse as misuse:
        link.send(str(misuse).encode(errors="replace")[:1000] + b"\0", FAULTED)
