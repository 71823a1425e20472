"""Usage: bind.py OUTPUT.c DEPFILE HEADER...    Writes the source of the extension module simurosot._native.

cffi reads the headers themselves, so no declaration is written twice.
"""

import re
import sys
from pathlib import Path

import cffi

# What the package needs of lab, whose headers say much more.
ERROR = "typedef struct error { char text[...]; } error;\n"
FROM_LAB = """
    void set_resource_root(const char *folder);
    bool write_file(const char *path, const void *bytes, size_t size, error *problem);
    void free(const void *memory);

    enum { INPUTS, ACTIONS, INPUT_STEPS, WEIGHT_STEPS, MOST_LAYERS, WIDEST, ... };
    extern const char *const ss_input_names;
    const char *ss_action_name(int action);
    typedef struct layer { int inputs, outputs; int16_t *weights, *biases; } layer;
    typedef struct mlp_shape { int depth; int widths[...]; } mlp_shape;
    typedef struct mlp { mlp_shape shape; layer layers[...]; } mlp;
    typedef struct network { mlp policy, value; const char *recipe; size_t recipe_size; } network;
    int16_t *weight_of(const layer *of, int unit, int input);
    network *ss_network_new(const mlp_shape *policy, const mlp_shape *value);
    network *ss_network_read(ss_network *file);
    ss_network ss_default_network(void);
    ss_network file_of_network(const network *trained, const char *recipe);
"""
LAB_HEADERS = ["text/error.h", "os/output.h", "os/resources.h", "settings/network_file.h"]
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
    builder.cdef(ERROR * with_lab + "".join(declarations(header, seen) for header in headers) + FROM_LAB * with_lab + FROM_PYTHON)
    builder.set_source("simurosot._native", "".join(f'#include "{name}"\n' for name in [*LAB_HEADERS * with_lab, *headers]))
    builder.emit_c_code(output)
    Path(depfile).write_text(f"{output}: " + " ".join(str(path).replace(" ", "\\ ") for path in sorted(seen)), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
