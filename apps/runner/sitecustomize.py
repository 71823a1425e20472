"""Lists the files that a team's Python opens, so that results can say which bytes played.

simurosot puts this folder on PYTHONPATH, and Python then runs this at its start. Each line of the list is a JSON
object with one file's size and CRC-32, or with null for a file that the team writes. It needs only Python 3.8.
"""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
import sys
import zlib
from typing import Any

LIST = os.environ.get("SIMUROSOT_OPENED", "")
HOOK = os.path.dirname(__file__)
FOLDER = os.path.join(os.path.abspath(os.environ.get("SIMUROSOT_FOLDER", "")), "")
# Our own files and Python's own are no part of a team. Installed packages are.
NOT_THE_TEAM = (os.path.dirname(LIST), HOOK, os.path.dirname(os.__file__), "/proc/", "/sys/", "/dev/")
noted: set[tuple[str, bool]] = set()


def digest(path: str) -> str:
    size = total = 0
    with contextlib.suppress(OSError), open(path, "rb") as file:
        while block := file.read(1 << 20):
            size, total = size + len(block), zlib.crc32(block, total)
        return f"{size}-{total:08x}"
    return "absent"


def note(name: object, writes: bool) -> None:
    if not isinstance(name, (str, bytes, os.PathLike)):
        return
    path = os.path.abspath(os.fsdecode(name))
    if "__pycache__" in path:
        if writes or not path.endswith(".pyc"):
            return
        path = importlib.util.source_from_cache(path)
    if (path, writes) in noted or (path.startswith(NOT_THE_TEAM) and "-packages" not in path):
        return
    noted.add((path, writes))
    # Reading a pipe would take the team's data.
    if os.path.isfile(path) or not os.path.exists(path):
        shown = path[len(FOLDER):] if path.startswith(FOLDER) else path
        line = json.dumps({shown.replace(os.sep, "/"): None if writes else digest(path)}, ensure_ascii=False)
        with open(LIST, "ab") as file:
            file.write(line.encode(errors="replace") + b"\n")


def audit(event: str, details: tuple[Any, ...]) -> None:
    if event in ("open", "ctypes.dlopen", "import", "os.rename"):
        writes = event == "os.rename" or (event == "open" and bool(details[2] & (os.O_WRONLY | os.O_RDWR)))
        with contextlib.suppress(OSError, ValueError):
            note(details[event in ("import", "os.rename")], writes)


if LIST:
    sys.addaudithook(audit)
# Some systems have a file of this name of their own, which must still run.
sys.path[:] = [folder for folder in sys.path if folder != HOOK]
itself = sys.modules.pop(__name__)
with contextlib.suppress(ImportError):
    importlib.import_module(__name__)
sys.modules[__name__] = itself
