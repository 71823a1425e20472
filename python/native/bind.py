"""Usage: bind.py OUTPUT.c DEPFILE HEADER...    Writes the source of the extension module simurosot._native.

cffi reads the headers themselves, so no declaration is written twice.
"""

import re
import sys
from pathlib import Path

import cffi

# What the package needs of lab, whose headers say much more.
FROM_LAB = """
    typedef struct error { char text[...]; } error;
    void set_resource_root(const char *folder);
"""
LAB_HEADERS = ["text/error.h", "os/resources.h"]
# The functions of an ss_team, which hosted.py defines.
FROM_PYTHON = """
    extern "Python" void *python_create(const ss_setup *);
    extern "Python" void python_step(void *, const ss_view *, ss_wheels *);
    extern "Python" void python_place(void *, const ss_placement *, ss_formation *);
"""


def constant(definition: re.Match[str]) -> str:
    name, value = definition.groups()
    return f"static const {'double' if '.' in value else 'int'} {name};"


def declarations(header: Path, seen: set[Path]) -> str:
    """The header as cffi can read it, after those that it includes from its own folder."""
    if header in seen or header.name in ("api.h", "module.h") or not header.exists():
        return ""
    seen.add(header)
    text = re.sub(r"(?s)/\*.*?\*/", "", header.read_text(encoding="utf-8"))
    included = [declarations((header.parent / name).resolve(), seen) for name in re.findall(r'#include "(.+)"', text)]
    text = re.sub(r"(?ms)^static inline (.*?\))\n\{.*?^\}", r"\1;", text)
    # The sizes of arrays must be known while cffi reads.
    sizes = "".join(re.findall(r"(?m)^#define \w+ \d+ *\n", text))
    text = re.sub(r"(?m)^#define (\w+) (\(-\d+\)|-?\d+\.\d+) *$", constant, text)
    return "".join(included) + sizes + re.sub(r"(?m)^#(.*\\\n)*.*|\bSS_(API|BEGIN_DECLS|END_DECLS)\b", "", text)


def main(output: str, depfile: str, *paths: str) -> None:
    headers = [Path(path).resolve() for path in paths]
    seen: set[Path] = set()
    builder = cffi.FFI()
    with_lab = any(header.name == "environment.h" for header in headers)
    builder.cdef(FROM_LAB * with_lab + "".join(declarations(header, seen) for header in headers) + FROM_PYTHON)
    builder.set_source("simurosot._native", "".join(f'#include "{name}"\n' for name in [*LAB_HEADERS * with_lab, *headers]))
    builder.emit_c_code(output)
    Path(depfile).write_text(f"{output}: " + " ".join(str(path).replace(" ", "\\ ") for path in sorted(seen)), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
