"""The commands and programs that the RoboCup page shows."""

import re

from program import SOURCE

GUIDE = (SOURCE / "docs/rcss.md").read_text()
PROGRAMS = re.findall(r"```c\n(.*?)```", GUIDE, re.S)


def shown(start):
    """The guide's commands that start so."""
    lines = [line[4:] for line in re.sub(r"(?s)```.*?```", "", GUIDE).splitlines() if line.startswith("    " + start)]
    assert lines, start
    return lines
