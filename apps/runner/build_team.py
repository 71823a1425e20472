"""Builds a folder of Visual C++ sources into a Win32 DLL with mingw-w64. simurosot starts this:
build_team.py FOLDER watched|unwatched

The folder is never changed. None of its own build files is run. It prints the path of the DLL, or else why there is
none. A DLL is kept in the cache until its sources change.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from pathlib import PurePosixPath as Name

from team_sources import INCLUDE, Refusal, Team, decoded, find_team, headers_for, list_files, read_code, read_data
from visual_cpp import DIALECTS, STAND_IN_HEADERS, Dialect, as_version_6, with_callbacks

TOOLS = "i686-w64-mingw32-"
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
LENIENT = "-O2 -fno-diagnostics-show-caret -fms-extensions -msse2 -mfpmath=sse -mstackrealign -fno-strict-aliasing -fwrapv"
MACROS = "WIN32", "_WINDOWS", "_USRDLL", "NDEBUG"
# Many teams read variables that they never set. With zeros there, they play the same way in every run.
ZEROED = "-ftrivial-auto-var-init=zero"
SILENT_SECONDS = 10  # If nobody watches, only a longer build tells how far it is.


def with_true_includes(name: Name, team: Team, texts: dict[Name, str], tree: Path) -> str:
    def true_include(found: re.Match[str]) -> str:
        own = headers_for(found[1], name, team, texts, found[0].endswith('"'))
        if len(own) > 1:
            return f'#error "{found[1]} may be {own[0]} or {own[1]}; remove the one that is not used" //'
        return f'#include "{tree / own[0]}"' if own else "#include <{}>".format(found[1].replace("\\", "/").lower())

    return INCLUDE.sub(true_include, texts[name])


def write_tree(folder: Path, files: dict[Name, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def tree_for(dialect: Dialect, copy: Path) -> Path:
    return copy / ("version-6" if dialect.is_version_6 else "sources")


def lay_out(team: Team, texts: dict[Name, str], copy: Path) -> None:
    for dialect, rewritten in (DIALECTS[0], with_callbacks), (DIALECTS[-1], as_version_6):
        tree = tree_for(dialect, copy)
        write_tree(tree, {name: rewritten(with_true_includes(name, team, texts, tree)).encode() for name in texts})
    write_tree(copy / "include", {Name(name): text.encode() for name, text in STAND_IN_HEADERS.items()})


def run(tool: str, *words: str | Path) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "LC_ALL": "C"}
    return subprocess.run([TOOLS + tool, *words], capture_output=True, encoding="utf-8", errors="replace", env=environment, check=False)


def first_error(printed: str, source: Name, tree: Path) -> str:
    """An error in a header of the compiler is traced back to the line of the team that led there."""
    lines = printed.strip().splitlines() or ["the compiler failed"]
    index = next((i for i, line in enumerate(lines) if " error: " in line), 0)
    if lines[index].startswith(str(tree)):
        return lines[index].replace(f"{tree}/", "")
    own = re.escape(f"{tree}/")
    places = re.findall(rf"(?m)from {own}(.+?:\d+)|^{own}(.+?:\d+).*required from", "\n".join(lines[:index]))
    place = "".join(places[-1]) if places else source
    return f"{place}: through the standard header {re.sub(r'^/[^:]*/', '', lines[index])}"


def compile_file(source: Name, copy: Path, flags: list[str], dialects: list[Dialect]) -> Dialect:
    """Gives the dialect that it was built in."""
    failures = []
    is_c = source.suffix.lower() == ".c"
    for dialect in [Dialect("-x c -fcommon")] if is_c else dialects:
        tree = tree_for(dialect, copy)
        words = [*flags, "-x", "c++", *dialect.flags.split(), "-c", f"{tree}/{source}", "-o", f"{copy}/sources/{source}.o"]
        tried = run("g++", *words)
        # If a function can end without its result, Visual C++ returns all the same. GCC's optimiser does not.
        if tried.returncode == 0 and "-Wreturn-type" in tried.stderr:
            tried = run("g++", *words, "-O0")
        if tried.returncode == 0:
            return dialect
        failures.append((tried.stderr.count(" error: "), first_error(tried.stderr, source, tree)))
        if "No such file" in failures[-1][1]:
            break  # No dialect has that header.
    raise Refusal(min(failures, key=lambda failure: failure[0])[1])


def compile_team(team: Team, copy: Path, flags: list[str]) -> None:
    """Stops at the first source that fails. The entry goes first, and shows which dialect is the likeliest."""
    started = time.monotonic()

    def show_progress(done: int) -> None:
        if sys.argv[2] == "watched" or time.monotonic() - started > SILENT_SECONDS:
            print(f"simurosot: building {team.project or team.entry}: {done} of {len(team.sources)} sources are done", file=sys.stderr)

    show_progress(0)
    is_version_6 = str(team.project).lower().endswith(".dsp")
    dialects = sorted(DIALECTS, key=lambda dialect: dialect.is_version_6 != is_version_6)
    likeliest = compile_file(team.entry, copy, flags, dialects)
    dialects.sort(key=lambda dialect: dialect != likeliest)
    others = [source for source in team.sources if source != team.entry]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        # Leaving this loop cancels what has not begun.
        for done, _ in enumerate(pool.map(lambda source: compile_file(source, copy, flags, dialects), others), 2):
            show_progress(done)


def write_exports(objects: list[Path], wanted: dict[str, str], path: Path) -> None:
    plain, true = (run("nm", "-p", "-g", "--defined-only", *more, *objects).stdout.splitlines() for more in (["-C"], []))
    # A function of the host may stand in a namespace, but one with a name as common as Create may not.
    found = [(re.fullmatch(r"\w+ T (\w+::)?_?(\w+)(\(.*|@\d+)?", one), other.split()[-1][1:]) for one, other in zip(plain, true) if one]
    symbols = {name[2]: symbol for name, symbol in found if name and not (name[1] and name[2] in HOSTS["Strategy"][1])}
    for name in wanted:
        if name not in symbols:
            raise Refusal(f"no source in it defines {name}, which its host needs")
    exports = {**wanted, **{name: name for name in OPTIONAL if name in symbols}}
    path.write_text("EXPORTS\n" + "".join(f'"{export}" = {symbols[name]}\n' for name, export in exports.items()))


def link_error(printed: str, team: Team, tree: Path) -> str:
    printed = re.sub(rf"{re.escape(str(tree))}/(.+?)\.o:", r"\n\1\n", printed)
    twice = re.search(r"\n(.+)\n.*multiple definition of `(.+?)'; \n(.+)\n", printed)
    if twice:
        listing = f"{team.project} lists both" if team.project else "no project file says which to build; remove the one that is not used"
        return f"{twice[3]} and {twice[1]} both define {twice[2]}, and {listing}"
    missing = re.search(r"\n(.+)\n.*undefined reference to `(.+)'", printed)
    if missing:
        return f"{missing[1]} uses {missing[2]}, which no source {f'that {team.project} lists' if team.project else 'in it'} defines"
    return " ".join(printed.split())[:500]


def build(team: Team, texts: dict[Name, str], copy: Path, is_gbk: bool) -> Path:
    name, exports = HOSTS[team.host]
    lay_out(team, texts, copy)
    macros = {macro for text in texts.values() for macro in re.findall(r"#\s*if\w*\W+(?:defined\W+)?(\w+_EXPORTS)\b", text)}
    other_colour = "BLUE" if "Yellow" in name else "YELLOW" if "Blue" in name else " "
    flags = [*LENIENT.split(), ZEROED, f"-I{copy}/include", *(["-fexec-charset=GBK"] if is_gbk else [])]
    flags += (f"-D{macro}" for macro in (*MACROS, *sorted(each for each in macros if other_colour not in each), *team.macros))
    compile_team(team, copy, flags)

    objects, dll = [copy / f"sources/{source}.o" for source in team.sources], copy / f"{name}.dll"
    write_exports(objects, exports, copy / "team.def")
    options = ["-static", "-lwinmm", "-lws2_32", "-lgdi32", "-Wl,--no-insert-timestamp"]
    if team.project and re.search(r"(?i)/FORCE\b|<ForceFileOutput>\w", texts[team.project]):
        options.append("-Wl,--allow-multiple-definition")
    linked = run("g++", "-shared", "-s", "-o", dll, copy / "team.def", *objects, *options)
    if linked.returncode != 0:
        raise Refusal(link_error(linked.stderr, team, copy / "sources"))
    return dll


def digest_of(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def with_data(dll: Path, data: dict[Name, bytes]) -> Path:
    """A team may look for its data beside itself, or in its working folder, which each match fills from NAME.dll.files."""
    folder = dll.parent / digest_of(data)
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=dll.parent) as scratch:
            draft = Path(scratch, "draft")
            write_tree(draft, {**data, Name(dll.name): dll.read_bytes()})
            write_tree(draft / f"{dll.name}.files", data)
            with contextlib.suppress(OSError):  # Another run has just made it.
                draft.rename(folder)
    return folder / dll.name


def module_for(folder: Path) -> Path:
    names = list_files(folder)
    files = read_code(folder, names)
    texts = {name: decoded(content) for name, content in files.items()}
    team = find_team(texts)
    data = read_data(folder, names, team, texts)
    builder = [script.read_bytes() for script in sorted(Path(__file__).parent.glob("*.py"))]
    kept = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "simurosot", digest_of(builder, files))
    dll = kept / f"{HOSTS[team.host][0]}.dll"
    if not dll.exists():
        if not shutil.which(TOOLS + "g++"):
            raise Refusal("its sources need mingw-w64; on Debian, install g++-mingw-w64-i686-win32")
        kept.mkdir(parents=True, exist_ok=True)
        entry = files[team.entry]
        is_gbk = not entry.isascii() and decoded(entry) == decoded(entry.decode("gb18030", "replace").encode())
        with tempfile.TemporaryDirectory(dir=kept) as copy:
            build(team, texts, Path(copy), is_gbk).replace(dll)
        print(f"simurosot: built {folder.name} into {dll}, from {team.project or 'all its sources'}", file=sys.stderr)
    return with_data(dll, data) if data else dll


if __name__ == "__main__":
    try:
        print(module_for(Path(sys.argv[1]).resolve()), end="")
    except (Refusal, OSError) as cause:
        print(cause, end="")
