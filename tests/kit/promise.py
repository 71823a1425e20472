"""The names in the headers and on the command line that a program written against a release may rely on."""

import json
import re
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


def command_names(program):
    names = set()
    for command in output_of(program, "completion", "--word=", "bash").split():
        names.add(f"simurosot {command}")
        for letter, flag, value in re.findall(r"^  (?:(-\w), )?(--[\w-]+) (\S*)", output_of(program, command, "--help"), re.M):
            for choice in value.split("|") if "|" in value else ["VALUE" if value else ""]:
                names |= {f"simurosot {command} {word} {choice}".strip() for word in (letter, flag) if word}
    return names
