"""The C library, and the checks that values pass on their way into it."""

import operator
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal, NoReturn, TypeAlias, get_args

from . import _native
from ._native import ffi as ffi
from ._native import lib as lib

Rules: TypeAlias = Literal["middle", "v5"]
Name: TypeAlias = str | os.PathLike[str]
RULES: tuple[Rules, ...] = get_args(Rules)
LARGEST_SEED = 2**64 - 1
_MOST_NETWORK_BYTES = 2**26  # Far more than the library accepts, so that it is the one to refuse.

# A wheel holds the program and its data. Otherwise this is python/simurosot in a build folder.
_HERE = Path(__file__).parent
DATA = _HERE / "data" if (_HERE / "data").is_dir() else _HERE.parent.parent
ON_WINDOWS = os.name == "nt"
PROGRAM = DATA / ("simurosot.exe" if ON_WINDOWS else "simurosot")

# The wheel for Windows has only what a team needs to play: no recordings and no environments.
if not ON_WINDOWS:
    _data_text = ffi.new("char[]", os.fsencode(DATA))
    lib.set_resource_root(_data_text)
    # A team module finds its host through a symbol of ours, and Python loads extensions privately.
    _shared = ffi.dlopen(_native.__file__, ffi.RTLD_NOW | ffi.RTLD_GLOBAL)


class Error(Exception):
    """A file, a team or a drill cannot be used. The message names it, and the cause."""


def lend_python() -> None:
    """Have Python teams run in this Python, which has the package, unless the user has named another."""
    os.environ.setdefault("SIMUROSOT_PYTHON", sys.executable)


def run_program(*words: str) -> NoReturn:
    lend_python()
    sys.stdout.flush()
    if ON_WINDOWS:
        # Windows cannot replace a process. Ctrl-C reaches the program too, which then ends well.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([PROGRAM, *words]))
    os.execv(PROGRAM, ["simurosot", *words])


def text_of(characters: Any) -> str:
    return str(ffi.string(characters), "utf-8", "replace")


def c_text(text: Name | None) -> Any:
    if text is None:
        return ffi.NULL
    if "\0" in os.fspath(text):
        raise ValueError(f"{text!r} holds a null character")
    return ffi.new("char[]", os.fsencode(text))


def call(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call a function whose last parameter is an error, and raise that."""
    problem = ffi.new("error *")
    result = function(*arguments, problem)
    if problem.text[0] != b"\0":
        raise Error(text_of(problem.text))
    return result


def network_file(path: Name) -> Any:
    """An ss_network that can be played. It keeps the file's bytes alive."""
    try:
        with open(path, "rb") as file:
            content = ffi.from_buffer(file.read(_MOST_NETWORK_BYTES))
    except OSError as error:
        raise Error(f"{os.fspath(path)}: cannot read: {error.strerror}") from None
    network = ffi.gc(ffi.new("ss_network *", (content, len(content))), lambda _: content)
    if not lib.ss_network_check(network):
        raise Error(f"{os.fspath(path)}: {text_of(network.fault)}")
    return network


def whole(name: str, value: int, low: int, high: int) -> int:
    if not hasattr(value, "__index__") or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}")
    return operator.index(value)


def choice(name: str, value: str, choices: Sequence[str]) -> int:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
    return choices.index(value)


def game_settings(rules: Rules, half: int | None, delay: int | None, noise: bool, allow_draw: bool) -> Any:
    settings = ffi.new("ss_game_settings *", lib.ss_game_defaults(choice("rules", rules, RULES)))
    settings.half_cycles = 0 if half is None else whole("half", half, 1, 10**8)
    settings.delay = settings.delay if delay is None else whole("delay", delay, 0, lib.SS_MAX_DELAY)
    settings.noise = bool(noise)
    settings.allow_draw = bool(allow_draw)
    return settings
