"""The names in the headers and on the command line that a program written against a release may rely on."""

import json
import re
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parent.parent / "include"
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


def struct_sizes(include=INCLUDE):
    """Of the public structs, on this machine and on Win32."""
    headers = sorted(include.glob("simurosot/*.h"))
    names = [name for header in headers for name in re.findall(r"typedef struct (\w+) \{", header.read_text())]
    source = "".join(f"#include <simurosot/{header.name}>\n" for header in headers)
    source += "".join(f"int size_of_{name} = sizeof({name});\n" for name in names)
    sizes = {name: [] for name in names}
    for compiler in filter(shutil.which, ("cc", "i686-w64-mingw32-gcc")):
        assembly = output_of(compiler, "-std=c11", "-I", include, "-S", "-o-", "-xc", "-", text=source)
        for name in names:
            sizes[name].append(int(re.search(rf"size_of_{name}:\s+\.\w+\s+(\d+)", assembly)[1]))
    return sizes


def broken_sizes(before, now, manual):
    """The structs that have another size, though docs/api.md does not let them grow."""
    may_grow = re.findall(r"`(\w+)`", re.search(r"(?m)^- ([^.]*) may gain\s+fields", manual)[1])
    return {name for name in before.keys() & now.keys() if before[name] != now[name] and name not in may_grow}


def words_to_tell(gone, remaining):
    """What a row of the changelog must name, for a name of header_names or command_names that has gone."""
    if gone.startswith("simurosot "):
        words = gone.split()[1:]
        count = next((count for count in (1, 2) if not any(name.split()[1:count + 1] == words[:count] for name in remaining)), 3)
        return set(words[:count]) - {"VALUE"}
    if gone.startswith("#include"):
        return {Path(gone.rstrip(">")).name}
    words = re.match(r"(?:#define )?([\w.]+)", gone)[1].strip(".").split(".")
    return set(words if any(name.startswith(words[0] + ".") for name in remaining) else words[:1])


def untold(before, now, changelog):
    """The names that have gone or changed, and that no row's first column gives as code."""
    rows = [re.findall(r"`([^`]*)`", cell) for cell in re.findall(r"(?m)^\| (.*?) \|", changelog)]
    told = [{word for code in row for word in re.findall(r"\w+\.h\b|[\w-]+", code)} for row in rows]
    whole = {code for row in rows for code in row}

    def is_told(name):
        words = words_to_tell(name, now)
        if name.startswith("simurosot ") and len(words) == 1:
            return f"simurosot {min(words)}" in whole
        return any(words <= row for row in told)

    return {name for name in before - now if not is_told(name)}


def command_names(program):
    names = set()
    for command in output_of(program, "completion", "--word=", "bash").split():
        names.add(f"simurosot {command}")
        for letter, flag, value in re.findall(r"^  (?:(-\w), )?(--[\w-]+) (\S*)", output_of(program, command, "--help"), re.M):
            for choice in value.split("|") if "|" in value else ["VALUE" if value else ""]:
                names |= {f"simurosot {command} {word} {choice}".strip() for word in (letter, flag) if word}
    return names
