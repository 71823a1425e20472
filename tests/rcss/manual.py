"""The commands and programs that the RoboCup pages show."""

import re

from program import SOURCE

GUIDE = "".join((SOURCE / f"docs/{page}.md").read_text() for page in ("rcss", "rcss-client"))
PROGRAMS = re.findall(r"```c\n(.*?)```", (SOURCE / "docs/rcss-library.md").read_text(), re.S)


def shown(start):
    """The guide's indented lines that start so."""
    lines = [line[4:] for line in GUIDE.splitlines() if line.startswith("    " + start)]
    assert lines, start
    return lines
