"""What a program written against a release may rely on, compared with the record in promised/.

libabigail judges the binaries. It cannot see macros, inline functions, the names of fields or the
command line, so those are listed, a line each, in names.txt.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parent.parent / "include"
PROMISED = HERE / "promised"
LIBRARIES = {"libsimurosot": "lib/libsimurosot.so", "libsimurosot-rcss": "rcss/lib/libsimurosot-rcss.so"}
# These may gain fields at their end. The library makes them and passes them by pointer, except
# ss_team and ss_game_settings, whose version field says how much of it there is.
MAY_GROW = re.compile(r"ss_(setup|view|placement|team|event|game_settings)|rcss_(?!pose$)\w+")
PRIVATE = re.compile(r"\b(SS_DETAIL_|ss_detail_|SIMUROSOT_|ss_classic_|ss_middle_|ss_v5_|SS_API|SS_BEGIN|SS_END|SS_ENTRY)")


def output_of(*words, text=None):
    return subprocess.run(words, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def declarations(node):
    kind, name, inner = node["kind"], node.get("name"), node.get("inner", [])
    if kind in ("FunctionDecl", "TypedefDecl", "VarDecl") and not node.get("isImplicit"):
        yield f"{name}: {node['type']['qualType']}"
    elif kind == "EnumDecl":
        value = -1
        for constant in (each for each in inner if each["kind"] == "EnumConstantDecl"):
            given = re.search(r'"value": "(-?\d+)"', json.dumps(constant))
            value = int(given[1]) if given else value + 1
            yield f"{constant['name']} = {value}"
    elif kind == "RecordDecl":
        for number, field in enumerate(each for each in inner if each["kind"] == "FieldDecl"):
            kind_of_field = re.sub(r" at [^)]*", "", field["type"]["qualType"])
            yield f"{name or ''}.{field.get('name', '')}: {kind_of_field}, field {number}"
    for child in inner if kind in ("TranslationUnitDecl", "RecordDecl") else []:
        yield from declarations(child)


def names_in(source, include):
    clang = ["clang", "-std=c11", "-I", include, "-xc", "-"]
    names = set(declarations(json.loads(output_of(*clang, "-fsyntax-only", "-Xclang", "-ast-dump=json", text=source))))
    for name, value in re.findall(r"#define (\w+(?:\(.*?\))?) ?(.*)", output_of(*clang, "-dM", "-E", text=source)):
        fixed = re.fullmatch(r'[-(\d.)]+|".*"', value) and not name.endswith("_VERSION")
        names.add(f"#define {name} {value}" if fixed else f"#define {name}")
    return names


def header_names(include=INCLUDE):
    headers = sorted(include.glob("simurosot/*.h"))
    system = {line for header in headers for line in re.findall(r"#include <[\w]+\.h>\n", header.read_text())}
    ours = [f"#include <simurosot/{header.name}>\n" for header in headers]
    names = names_in("".join(ours), include) - names_in("".join(sorted(system)), include)
    return {name for name in names if not PRIVATE.search(name)} | {line.strip() for line in ours}


def command_names(program):
    names = set()
    for command in output_of(program, "completion", "--word=", "bash").split():
        names.add(f"simurosot {command}")
        for letter, flag, value in re.findall(r"^  (?:(-\w), )?(--[\w-]+) (\S*)", output_of(program, command, "--help"), re.M):
            for choice in value.split("|") if "|" in value else ["VALUE" if value else ""]:
                names |= {f"simurosot {command} {word} {choice}".strip() for word in (letter, flag) if word}
    return names


def promised_names():
    return set((PROMISED / "names.txt").read_text().splitlines())


def write_abi(library, path, include=INCLUDE):
    output_of("abidw", "--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--no-elf-needed", "--type-id-style", "hash",
              "--drop-undefined-syms", "--drop-private-types", "--exported-interfaces-only", "--headers-dir", include,
              "--out-file", path, library)


def fields_of(struct):
    return [field.get("name") for field in struct.findall("data-member/var-decl")]


def without_growth(present, promised):
    """libabigail's own rule for new last fields also lets a field in the middle pass."""
    for old in promised.findall(".//class-decl[@size-in-bits]"):
        kept = fields_of(old)
        for new in present.findall(f".//class-decl[@name='{old.get('name')}'][@size-in-bits]"):
            if MAY_GROW.fullmatch(old.get("name")) and fields_of(new)[:len(kept)] == kept:
                for added in new.findall("data-member")[len(kept):]:
                    new.remove(added)
                    new.set("size-in-bits", old.get("size-in-bits"))
    return present


def binary_breaks(name, library, include=INCLUDE):
    """libabigail's report, or nothing if the library still serves what was promised."""
    promised = PROMISED / f"{name}.abi"
    # Given the headers itself, abidiff takes every type of the record for a private one.
    with tempfile.NamedTemporaryFile(suffix=".abi") as file:
        write_abi(library, file.name, include)
        present = ElementTree.parse(file.name)
        if present.find(".//function-decl") is None:
            return f"{library} has no debugging information"
        without_growth(present, ElementTree.parse(promised)).write(file.name)
        done = subprocess.run(["abidiff", "--no-default-suppression", "--no-added-syms", promised, file.name],
                              capture_output=True, text=True, check=False)
    return f"{name}: {done.stdout}{done.stderr}" if done.returncode else ""


def record(build):
    names = header_names() | command_names(build / "simurosot")
    libraries = {name: build / path for name, path in LIBRARIES.items()}
    breaks = [f"gone or changed: {name}" for name in sorted(promised_names() - names)]
    breaks += [binary_breaks(name, path) for name, path in libraries.items() if (PROMISED / f"{name}.abi").exists()]
    if any(breaks) and "--unreleased" not in sys.argv:
        sys.exit("\n".join(filter(None, breaks)) + "\nNothing was recorded. If no release had these, add --unreleased.")
    (PROMISED / "names.txt").write_text("".join(f"{name}\n" for name in sorted(names)))
    for name, path in libraries.items():
        write_abi(path, PROMISED / f"{name}.abi")


if __name__ == "__main__":
    record(INCLUDE.parent / "build")
