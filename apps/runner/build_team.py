"""Builds a folder of Visual C++ sources into a Win32 DLL with mingw-w64. simurosot starts this.

The folder is in SIMUROSOT_SOURCES, and is never changed. None of its own build files is run. It prints the path
of the DLL, or else why there is none and exits with 1. A DLL is kept in the cache until its sources change.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath

TOOLS = "i686-w64-mingw32-"
SOURCES = ".c", ".cc", ".cpp", ".cxx"
PROJECTS = ".vcxproj", ".vcproj", ".dsp", "cmakelists.txt"
READ = (*SOURCES, *PROJECTS, ".h", ".hh", ".hpp", ".inl")
MOST_FILES, MOST_BYTES = 5000, 100 << 20
MIDDLE = {
    "RunStrategy": "?RunStrategy@@YAXPAUEnvironment@@@Z",
    "SetFormerRobots": "?SetFormerRobots@@YAXW4PlayMode@@QAURobot@@@Z",
    "SetLaterRobots": "?SetLaterRobots@@YAXW4PlayMode@@QAURobot@@UVector3D@@1@Z",
    "SetBall": "?SetBall@@YAXW4PlayMode@@PAUVector3D@@@Z",
}
# By the function that tells a host: the DLL's name, and what each function must be exported as.
HOSTS = {
    "GetInstruction": ("team-v5", {name: name for name in ("GetInstruction", "GetPlacement", "GetTeamInfo", "OnEvent")}),
    "SetBlueTeamName": ("Strategy4Blue", {**MIDDLE, "SetBlueTeamName": "?SetBlueTeamName@@YAXPAD@Z"}),
    "SetYellowTeamName": ("Strategy4Yellow", {**MIDDLE, "SetYellowTeamName": "?SetYellowTeamName@@YAXPAD@Z"}),
    "Strategy": ("team", {name: name for name in ("Strategy", "Create", "Destroy")}),
}
OPTIONAL = "GetControlInfo", "StrategyInit", "StrategyStep"
LENIENT = "-O2 -w -fms-extensions -msse2 -mfpmath=sse -mstackrealign -fno-strict-aliasing -fwrapv -DWIN32 -D_WINDOWS -D_USRDLL -DNDEBUG"
# Many teams read variables that they never set. With zeros there, they play the same way in every run.
ZEROED = "-ftrivial-auto-var-init=zero"
# Visual C++ is not one language either. Each file gets the first of these that it builds with.
IMPLIED = "-fpermissive -include cmath -include cstring -include cstdio -include cstdlib -include algorithm"
DIALECTS = (
    f"-std=c++17 {IMPLIED}",
    "-std=c++17 -fpermissive -include min_max.h",
    f"-std=gnu++14 {IMPLIED} -include min_max.h",
    f"-std=gnu++98 {IMPLIED}",
)
# There windows.h has these macros, and the standard library is proof against them.
MIN_MAX = "#include <bits/stdc++.h>\n#define min(a, b) ((a) < (b) ? (a) : (b))\n#define max(a, b) ((a) > (b) ? (a) : (b))\n"
OLD_HEADERS = {"xstring": "string", "xutility": "utility", "iostream.h": "iostream", "fstream.h": "fstream", "iomanip.h": "iomanip"}
# Only Visual C++ turns a lambda into a callback of Windows, as Simuro5v5's own template needs.
CALLBACK = "[&] { static auto *kept = +\\1; struct stand_in { static BOOL CALLBACK call(HWND window, LPARAM more) \
{ return kept(window, more); } }; return &stand_in::call; }()"
INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]')


class Refusal(Exception):
    """Why the folder cannot be built."""


def read_files(folder: Path) -> dict[PurePosixPath, bytes]:
    files: dict[PurePosixPath, bytes] = {}
    size = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "CMakeFiles")
        for path in (Path(parent, name) for name in sorted(names) if name.lower().endswith(READ)):
            size += path.stat().st_size
            if len(files) >= MOST_FILES or size > MOST_BYTES:
                raise Refusal(f"it has more than {MOST_FILES} sources or {MOST_BYTES >> 20} MB of them; name the team's own folder")
            files[PurePosixPath(path.relative_to(folder))] = path.read_bytes()
    return files


def decoded(content: bytes) -> str:
    try:
        return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        return content.decode("gb18030", "replace")


def defines(text: str, function: str) -> bool:
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", text)
    return bool(re.search(rf"\b(void|int)\s+(\w+\s+)?{function}\s*\([^;{{}}()]*\)\s*\{{", code))


def find_entry(texts: dict[PurePosixPath, str]) -> tuple[PurePosixPath, str]:
    """A Middle League team has a source for each colour. Either plays both colours here."""
    for function in HOSTS:
        found = [path for path, text in texts.items() if path.suffix.lower() in SOURCES and defines(text, function)]
        if len(found) > 1:
            raise Refusal(f"it has several teams, such as in {found[0]} and {found[1]}; name the folder of one")
        if found:
            return found[0], function
    raise Refusal("no source in it defines GetInstruction, SetBlueTeamName, SetYellowTeamName or Strategy, so it is no SimuroSot team")


def with_true_includes(path: PurePosixPath, texts: dict[PurePosixPath, str], copy: Path) -> str:
    """Windows minds neither letter case nor the kind of slash, and a project may search any of its folders."""

    def true_include(found: re.Match[str]) -> str:
        name = found[1].replace("\\", "/").lower()
        beside = os.path.normpath(f"{path.parent}/{name}".lower())
        tail = "/" + re.sub(r"^(\.\.?/)+", "", name)
        own = [each for each in texts if f"/{each}".lower().endswith(tail)]
        own.sort(key=lambda each: (str(each).lower() != beside, -len(os.path.commonprefix([each.parts, path.parts]))))
        if own and (found[0].endswith('"') or "/" in name):
            return f'#include "{copy / own[0]}"'
        return f"#include <{OLD_HEADERS.get(name, name)}>" + "\nusing namespace std;" * (name in OLD_HEADERS and name.endswith(".h"))

    return re.sub(r"\(WNDENUMPROC\) *(\w+)", CALLBACK, INCLUDE.sub(true_include, texts[path]))


def run(tool: str, *words: str | Path) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "LC_ALL": "C"}
    return subprocess.run([TOOLS + tool, *words], capture_output=True, encoding="utf-8", errors="replace", env=environment, check=False)


def first_error(printed: str, copy: Path) -> str:
    lines = [line for line in printed.splitlines() if re.search("error|undefined reference", line)]
    return (lines or [printed.strip()])[0].replace(f"{copy}/", "")


def compile_file(source: Path, flags: list[str]) -> str:
    """Gives what the compiler said at its first try, if every try failed."""
    said = ""
    for dialect in ("-x c",) if source.suffix.lower() == ".c" else DIALECTS:
        tried = run("g++", *flags, *dialect.split(), "-c", source, "-o", f"{source}.o")
        if tried.returncode == 0:
            return ""
        said = said or tried.stderr
    return said


def write_exports(archive: Path, wanted: dict[str, str], path: Path) -> None:
    plain, true = (run("nm", "-p", "-g", "--defined-only", *more, archive).stdout.splitlines() for more in (["-C"], []))
    # A function of the host may stand in a namespace, but one with a name as common as Create may not.
    found = [(re.fullmatch(r"\w+ T (\w+::)?_?(\w+)(\(.*|@\d+)?", one), other.split()[-1][1:]) for one, other in zip(plain, true) if one]
    symbols = {name[2]: symbol for name, symbol in found if name and not (name[1] and name[2] in HOSTS["Strategy"][1])}
    for name in wanted:
        if name not in symbols:
            raise Refusal(f"no source in it defines {name}, which its host needs")
    exports = {**wanted, **{name: name for name in OPTIONAL if name in symbols}}
    path.write_text("EXPORTS\n" + "".join(f'"{export}" = {symbols[name]}\n' for name, export in exports.items()))


def build(texts: dict[PurePosixPath, str], copy: Path, is_gbk: bool) -> Path:
    entry, function = find_entry(texts)
    name, exports = HOSTS[function]
    homes = [path.parent for path in texts if path.name.lower().endswith(PROJECTS) and path.parent in entry.parents]
    home = max(homes, key=lambda each: len(each.parts), default=PurePosixPath())
    others = [path for path in texts if path.suffix.lower() in SOURCES and home in path.parents and path != entry]
    others = [path for path in others if not any(defines(texts[path], each) for each in ("main", "_tmain", *HOSTS))]
    for path in texts:
        (copy / path).parent.mkdir(parents=True, exist_ok=True)
        (copy / path).write_text(with_true_includes(path, texts, copy), encoding="utf-8")
    (copy / "min_max.h").write_text(MIN_MAX)
    macros = {macro for text in texts.values() for macro in re.findall(r"#\s*if\w*\W+(?:defined\W+)?(\w+_EXPORTS)\b", text)}
    other_colour = "BLUE" if "Yellow" in name else "YELLOW" if "Blue" in name else " "
    flags = [*LENIENT.split(), ZEROED, f"-iquote{copy}", *(f"-D{macro}" for macro in sorted(macros) if other_colour not in macro)]
    flags += ["-fexec-charset=GBK"] if is_gbk else []
    sources = [copy / path for path in (entry, *others)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        said = list(pool.map(lambda source: compile_file(source, flags), sources))
    if said[0]:
        raise Refusal(first_error(said[0], copy))

    # From an archive the linker takes only what the team uses, so a broken file that it does not use does no harm.
    archive, dll = copy / "team.a", copy / f"{name}.dll"
    run("ar", "qcs", archive, *(f"{source}.o" for source, failure in zip(sources, said) if not failure))
    write_exports(archive, exports, copy / "team.def")
    libraries = "-static", "-lwinmm", "-lws2_32", "-lgdi32", "-Wl,--allow-multiple-definition,--no-insert-timestamp"
    linked = run("g++", "-shared", "-s", "-o", dll, copy / "team.def", f"{sources[0]}.o", archive, *libraries)
    if linked.returncode != 0:
        raise Refusal(first_error(next(filter(None, said), linked.stderr), copy))
    return dll


def module_for(folder: Path) -> Path:
    files = read_files(folder)
    digest = hashlib.sha256(Path(__file__).read_bytes() + repr(sorted(files.items())).encode()).hexdigest()[:20]
    kept = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "simurosot", digest)
    for dll in kept.glob("*.dll"):
        return dll
    texts = {path: decoded(content) for path, content in files.items()}
    entry, _ = find_entry(texts)
    if not shutil.which(TOOLS + "g++"):
        raise Refusal("its sources need mingw-w64; on Debian, install g++-mingw-w64-i686-win32")
    kept.mkdir(parents=True, exist_ok=True)
    is_gbk = not files[entry].isascii() and texts[entry].encode("gb18030") == files[entry]
    with tempfile.TemporaryDirectory(dir=kept) as copy:
        dll = build(texts, Path(copy), is_gbk)
        dll = dll.replace(kept / dll.name)
    print(f"simurosot: built {folder.name} into {dll}", file=sys.stderr)
    return dll


if __name__ == "__main__":
    try:
        print(module_for(Path(os.environ["SIMUROSOT_SOURCES"]).resolve()))
    except (Refusal, OSError) as cause:
        print(cause)
        sys.exit(1)
