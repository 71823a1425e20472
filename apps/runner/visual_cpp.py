"""What Visual C++ accepts and GCC does not. Every rewrite keeps the line numbers."""

from __future__ import annotations

import re
from typing import NamedTuple


class Dialect(NamedTuple):
    flags: str
    is_version_6: bool = False  # It builds what as_version_6 makes of the sources.


IMPLIED = "-fpermissive -include math.h -include cstring -include cstdio -include stdlib.h -include algorithm"
# Visual C++ is not one language either. Each file gets the first of these that it builds with.
DIALECTS = (
    Dialect(f"-std=c++17 {IMPLIED}"),
    Dialect("-std=c++17 -fpermissive -include min_max.h"),
    Dialect(f"-std=gnu++14 {IMPLIED} -include min_max.h"),
    Dialect(f"-std=gnu++98 {IMPLIED}"),
    Dialect(f"-std=gnu++98 {IMPLIED}", is_version_6=True),
    Dialect(f"-std=gnu++14 {IMPLIED} -include min_max.h", is_version_6=True),
)
STAND_IN_HEADERS = {
    # There windows.h has these macros, and the standard library is proof against them.
    "min_max.h": "#include <bits/stdc++.h>\n#define min(a, b) ((a) < (b) ? (a) : (b))\n#define max(a, b) ((a) > (b) ? (a) : (b))\n",
    "xstring": "#include <string>\n",
    "xutility": "#include <utility>\n",
    **{f"{name}.h": f"#include <{name}>\nusing namespace std;\n" for name in ("iostream", "fstream", "iomanip")},
}
# Only Visual C++ turns a lambda into a callback of Windows, as Simuro5v5's own template needs.
CALLBACK = "[&] { static auto *kept = +\\1; struct stand_in { static BOOL CALLBACK call(HWND window, LPARAM more) \
{ return kept(window, more); } }; return &stand_in::call; }()"
TOKEN = re.compile(
    r"""(?P<skipped>/\*.*?\*/|//[^\n]*|\#(?:\\\n|[^\n])*)
      | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
      | for(?P<gap>\s*\(\s*)(?P<type>(?:[\w:<>]+[\s*]+)+)(?P<start>(?P<counter>\w+)\s*=[^;{}]*);
      | (?P<untyped>(?:(?:static|const|extern|register)\s+)+)(?=(?!(?:int|long|short|unsigned|char|float|double)\b)\w+\s*[=;,\[])
      | \w+ | \S""",
    re.DOTALL | re.VERBOSE,
)


def with_callbacks(text: str) -> str:
    return re.sub(r"\(WNDENUMPROC\) *(\w+)", CALLBACK, text)


def as_version_6(text: str) -> str:
    """There a declaration with no type is of an int, and a loop's counter lives on after the loop."""
    counters: list[set[tuple[str, str]]] = [set()]  # Of each open block.
    starts_statement = True

    def rewritten(token: re.Match[str]) -> str:
        nonlocal starts_statement
        if token["skipped"]:
            return token[0]
        is_first, starts_statement = starts_statement, token[0] in ";{}:"
        if token[0] == "{":
            counters.append(set())
        elif token[0] == "}" and len(counters) > 1:
            counters.pop()
        elif is_first and token["untyped"]:
            return f"{token[0]}int "
        elif is_first and token["counter"]:
            counter = token["type"].strip(), token["counter"]
            # Later versions also let a second loop declare it again.
            is_declared = counter in counters[-1] and "," not in token["start"]
            counters[-1].add(counter)
            return f"{'' if is_declared else token['type']}{token['start']}; for{token['gap']};"
        return token[0]

    return TOKEN.sub(rewritten, text)
