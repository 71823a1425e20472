"""Runs a Python team for simurosot, which starts this: simurosot-runner.py TEAM.py PACKAGES stop|go-on

It needs only Python 3.8. The host's messages come on standard input, and the replies of
lib/abi/message.h go to standard output. The first reply says that Python has started, and the
second that the team is loaded, and which messages it wants:

- A team in Simuro5v5's form has four functions. It gets the calls of lab/players/player_python.c.
- A team that has imported the simurosot package instead is handed to
  simurosot.hosted.serve, which sends the second reply and then gets the requests of message.h, as
  a module's runner does.

With go-on, an exception in a call is printed, and the team stands still for that call.
"""

from __future__ import annotations

import faulthandler
import gc
import importlib
import importlib.machinery
import importlib.util
import os
import random
import struct
import sys
import traceback
from array import array
from collections.abc import Sequence
from numbers import Integral, Real
from types import ModuleType
from typing import Any, NoReturn

ANSWERED, FAULTED = 0, 1
NAME, EVENT, INSTRUCTION, PLACEMENT = range(4)
MATCH_START = 1
PROTOCOL_VERSION = 1
FUNCTIONS = "get_team_info", "on_event", "get_instruction", "get_placement"
HEADER = struct.Struct("<ii")
# The call, a seed, an event's type, its ruling's type and actor, the field, the ruling's reason.
CALL = struct.Struct("<iIiii52fi64s")


class TeamError(Exception):
    """The team has broken the interface. The text goes on from its name."""


class Link:
    """The connection to the host. It leaves the team other standard streams."""

    def __init__(self, goes_on: bool) -> None:
        self.goes_on = goes_on
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        # One stream keeps prints and errors in order.
        self.printed = os.fdopen(2, "w", encoding="utf-8", errors="replace", closefd=False)
        sys.stdout = sys.stderr = self.printed
        self.count = 0

    def receive(self, size: int) -> bytes | None:
        # Many teams keep every cycle. Looking through all that for garbage would take seconds.
        self.count += 1
        if self.count % 256 == 0 and gc.isenabled():
            gc.collect()
            gc.freeze()
        message = self.requests.read(size)
        return message if len(message) == size else None

    def survive(self, error: BaseException) -> None:
        if not self.goes_on:
            raise error
        print(f"The team {explain(error, traced=False)}. It stands still for this tick.", file=self.printed)

    def send(self, body: bytes = b"", status: int = ANSWERED) -> None:
        if not self.printed.closed:
            self.printed.flush()
        self.replies.write(HEADER.pack(HEADER.size + len(body), status) + body)
        self.replies.flush()


class Message:
    """What a team is given. It refuses what V5PyAgent's protobuf messages refuse."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(self) == vars(other)

    def __setattr__(self, name: str, value: Any) -> None:
        old = vars(self).get(name)
        if old is None:
            raise AttributeError(f"Simuro5v5's {type(self).__name__} has no field {name!r}; keep that value in an object of your own")
        if isinstance(old, (Message, Repeated)):
            raise AttributeError(f"Simuro5v5 allows no assignment to {name!r}; set the numbers inside it, or copy it to a variable")
        if not isinstance(value, Real if isinstance(old, float) else Integral if isinstance(old, int) else str):
            raise TypeError(f"Simuro5v5's field {name!r} takes only a value of the type {type(old).__name__}, not {value!r:.50}")
        vars(self)[name] = array("f", [float(value)])[0] if isinstance(old, float) else value


class Repeated(list):  # type: ignore[type-arg]
    """The robots of a team. A slice of them is a plain list."""

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError("Simuro5v5's robots are no list; write list(field.self_robots) to get one")

    __add__ = __radd__ = __iadd__ = __mul__ = __rmul__ = __imul__ = __setitem__ = copy = clear = _refuse


class Vector2(Message):
    def __init__(self, x: float, y: float) -> None:
        vars(self).update(x=x, y=y)


class Wheel(Message):
    def __init__(self, left_speed: float, right_speed: float) -> None:
        vars(self).update(left_speed=left_speed, right_speed=right_speed)


class Robot(Message):
    def __init__(self, x: float, y: float, rotation: float, left: float, right: float) -> None:
        vars(self).update(position=Vector2(x, y), rotation=rotation, wheel=Wheel(left, right))


class Ball(Message):
    def __init__(self, x: float, y: float) -> None:
        vars(self).update(position=Vector2(x, y))


class Field(Message):
    def __init__(self, values: Sequence[Any]) -> None:
        robots = list(map(Robot, *[iter(values[:50])] * 5))
        ours, theirs = Repeated(robots[:5]), Repeated(robots[5:])
        vars(self).update(self_robots=ours, opponent_robots=theirs, ball=Ball(values[50], values[51]), tick=values[52])


class JudgeResultEvent(Message):
    def __init__(self, kind: int, offensive_team: int, reason: bytes) -> None:
        vars(self).update(type=kind, offensive_team=offensive_team, reason=reason.rstrip(b"\0").decode())


class EventArguments(Message):
    def __init__(self, judge_result: JudgeResultEvent) -> None:
        vars(self).update(judge_result=judge_result)


def wrong_result(function: str, result: object, wanted: str) -> TeamError:
    return TeamError(f"returned {result!r:.150} from {function}, which must return {wanted}")


def pack_name(result: Any) -> bytes:
    if not isinstance(result, str):
        raise wrong_result("get_team_info", result, "the team's name")
    return struct.pack("<i12s254s2x", 0, b"UTF-8", result.encode(errors="replace"))


def pack_wheels(result: Any) -> bytes:
    try:
        pairs, reset = result
        if isinstance(reset, bool) or not isinstance(reset, Integral):
            raise TeamError(f"returned {reset!r:.50} from get_instruction as the reset flag, which must be 0 or 1 on Simuro5v5")
        speeds = array("f", [pair[side] for pair in pairs for side in (0, 1)])
        if len(speeds) >= 10:
            return speeds[:10].tobytes()
    except (TypeError, ValueError, LookupError, OverflowError):
        pass
    raise wrong_result("get_instruction", result, "five (left, right) pairs and a reset flag")


def pack_placement(result: Any) -> bytes:
    try:
        return array("f", [float(result[i // 3][i % 3]) for i in range(17)]).tobytes()
    except (TypeError, ValueError, LookupError, OverflowError):
        pass
    raise wrong_result("get_placement", result, "six (x, y, rotation): the robots, then the ball")


def seed_generators(seed: int) -> None:
    """The same seed then gives the same match."""
    random.seed(seed)
    if "numpy" in sys.modules:
        importlib.import_module("numpy.random").seed(seed)


def answer_call(team: ModuleType, values: Sequence[Any]) -> bytes:
    call, seed, event, kind, actor = values[:5]
    if call == INSTRUCTION:
        return pack_wheels(team.get_instruction(Field(values[5:])))
    if call == PLACEMENT:
        return pack_placement(team.get_placement(Field(values[5:])))
    if call == NAME:
        return pack_name(team.get_team_info(PROTOCOL_VERSION))
    if event == MATCH_START:
        seed_generators(seed)
    team.on_event(event, EventArguments(JudgeResultEvent(kind, actor, values[-1])))
    return b""


def stand_still(values: Sequence[Any]) -> bytes:
    if values[0] == PLACEMENT:
        return pack_placement([values[start : start + 3] for start in range(5, 30, 5)] + [values[55:57]])
    return pack_wheels(([(0, 0)] * 5, 0)) if values[0] == INSTRUCTION else b""


def serve_functions(team: ModuleType, link: Link) -> None:
    while message := link.receive(CALL.size):
        values = CALL.unpack(message)
        try:
            answer = answer_call(team, values)
        except Exception as error:
            if values[0] == NAME:
                raise
            link.survive(error)
            answer = stand_still(values)
        link.send(answer)


def load(path: str, source: str) -> ModuleType:
    """Imports the file under its own name, as its sibling files may too."""
    name = os.path.splitext(os.path.basename(path))[0]
    loader = importlib.machinery.SourceFileLoader(name, path)
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(name, loader, origin=path))
    module.__file__ = path
    sys.modules.setdefault(name, module)
    # A cached compilation would miss an edit that was made within its second.
    with open(source, "rb") as file:
        exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))
    return module


def play(path: str, source: str, link: Link) -> None:
    random.seed(0)
    team = load(path, source)
    missing = [name for name in FUNCTIONS if not callable(getattr(team, name, None))]
    if len(missing) == len(FUNCTIONS) and "simurosot" in sys.modules:
        importlib.import_module("simurosot.hosted").serve(team, link, seed_generators)
    elif missing:
        raise TeamError(f"lacks the function {missing[0]}; a team has {', '.join(FUNCTIONS)}")
    else:
        link.send(b"\1")
        serve_functions(team, link)


def explain(error: BaseException, traced: bool = True) -> str:
    """Prints the team's part of the traceback, and gives the cause in a line."""
    if isinstance(error, TeamError):
        return str(error)
    start = error.__traceback__
    while start and start.tb_frame.f_globals["__name__"] in (__name__, "simurosot.hosted"):
        start = start.tb_next
    if traced:
        traceback.print_exception(type(error), error, start, limit=-8)
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(start) if frame.filename != __file__]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places, text = [(error.filename, error.lineno)], error.msg
    place = f" at {os.path.basename(places[-1][0])}:{places[-1][1]}" if places else ""
    if isinstance(error, ModuleNotFoundError):
        text += f". Install it for {sys.executable}, or name another Python in SIMUROSOT_PYTHON"
    return f"raised {type(error).__name__}{place}" + (": " + " ".join(text.split()) if text else "")


def main() -> None:
    # The source is a copy if the team's file has been saved since the run began.
    source, packages, errors = sys.argv[1:]
    path = os.path.abspath(os.path.basename(source))
    sys.argv = [path]
    sys.path[:1] = os.path.dirname(path), packages
    sys.dont_write_bytecode = True
    link = Link(goes_on=errors == "go-on")
    faulthandler.enable(2)
    link.send()
    try:
        play(path, source, link)
    except BaseException as error:
        link.send(explain(error).encode(errors="replace")[:1000] + b"\0", FAULTED)


if __name__ == "__main__":
    main()
