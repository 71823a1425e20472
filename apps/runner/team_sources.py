"""Which files of a folder make up its team: those that a project file lists, or else all of them."""

from __future__ import annotations

import fnmatch
import html
import os
import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path
from pathlib import PurePosixPath as Name
from typing import NamedTuple

SOURCES = ".c", ".cc", ".cpp", ".cxx"
HEADERS = ".h", ".hh", ".hpp", ".hxx", ".inl"
# Each of these functions tells a host. A team that has several is for the first.
ENTRIES = "GetInstruction", "SetBlueTeamName", "SetYellowTeamName", "Strategy"
# Visual Studio leaves a Backup folder when it upgrades a project.
PASSED_OVER = re.compile(r"\..*|CMakeFiles|Backup\d*|_UpgradeReport_Files")
BY_PRODUCTS = ".obj", ".o", ".pdb", ".ilk", ".idb", ".pch", ".ipch", ".exp", ".lib", ".tlog", ".ncb", ".sdf", ".suo", ".opt", ".ssr"
MOST_FILES, MOST_BYTES, LARGEST_UNNAMED = 5000, 100 << 20, 1 << 20
INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]')


class Refusal(Exception):
    """Why the folder cannot be built."""


class Syntax(NamedTuple):
    """Patterns for one kind of project file. `file` gives a name, and the settings in which to look for `excluded`."""

    file: str
    excluded: str
    macros: str
    folders: str


# The newest kind comes first, since an upgrade leaves the older file behind.
PROJECTS = {
    ".vcxproj": Syntax(
        r'<Cl(?:Compile|Include)\s+Include="([^"]+)"[^>]*?(?:/>|>(.*?)</Cl)',
        r"<ExcludedFromBuild[^>]*>\s*true",
        r"<PreprocessorDefinitions[^>]*>([^<]*)",
        r"<AdditionalIncludeDirectories[^>]*>([^<]*)",
    ),
    ".vcproj": Syntax(
        r'<File\s+RelativePath="([^"]+)"\s*(?:/>|>(.*?)</File>)',
        r'ExcludedFromBuild="true"',
        r'PreprocessorDefinitions="([^"]*)',
        r'AdditionalIncludeDirectories="([^"]*)',
    ),
    ".dsp": Syntax(r'\nSOURCE="?([^"\n]+)(.*?)# End Source File', r"Exclude_From_Build 1", r"\n# ADD CPP ([^\n]*)", r'/I "([^"]*)'),
    "cmakelists.txt": Syntax(
        r'(?:"([^"\n]+\.[ch]\w*)"|([^\s()"]+\.[ch]\w*))()',
        r"(?!)",
        r"compile_definitions\(([^)]*)",
        r"include_directories\(([^)]*)",
    ),
}


@dataclass
class Team:
    entry: Name  # The source with the host's functions.
    host: str  # One of ENTRIES.
    home: Name
    sources: list[Name]
    project: Name | None = None
    listed: list[str] = field(default_factory=list)  # Sources and headers, in lower case.
    folders: list[str] = field(default_factory=list)  # For includes, likewise.
    macros: list[str] = field(default_factory=list)


def is_source(name: Name | str) -> bool:
    return str(name).lower().endswith(SOURCES)


def list_files(folder: Path) -> list[Name]:
    names: list[Name] = []
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not PASSED_OVER.fullmatch(name))
        paths = (Path(parent, name) for name in sorted(files) if not name.lower().endswith(BY_PRODUCTS))
        names += (Name(path.relative_to(folder)) for path in paths if path.is_file())
        if len(names) > MOST_FILES:
            raise Refusal(f"it has more than {MOST_FILES} files; name the team's own folder")
    return names


def read_files(folder: Path, names: list[Name]) -> dict[Name, bytes]:
    if sum((folder / name).stat().st_size for name in names) > MOST_BYTES:
        raise Refusal(f"it has more than {MOST_BYTES >> 20} MB of sources, or of data; name the team's own folder")
    return {name: (folder / name).read_bytes() for name in names}


def decoded(content: bytes) -> str:
    try:
        text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        text = content.decode("gb18030", "replace")
    return re.sub(r"\r\n?", "\n", text)


def read_code(folder: Path, names: list[Name]) -> dict[Name, bytes]:
    """Sources, headers, project files, and whatever else these include."""
    code = read_files(folder, [name for name in names if name.name.lower().endswith((*SOURCES, *HEADERS, *PROJECTS))])
    included = {re.split(r"[/\\]", each)[-1].lower() for content in code.values() for each in INCLUDE.findall(decoded(content))}
    return {**code, **read_files(folder, [name for name in names if name.name.lower() in included and name not in code])}


def resolved(folder: Name, written: str) -> str:
    """Windows minds neither letter case nor the kind of slash."""
    written = re.sub(r"\$[({](ProjectDir|\w*SOURCE_DIR)[)}]", "./", written.strip().strip('"').replace("\\", "/"))
    return posixpath.normpath(f"{folder}/{written}").lower()


def defines(text: str, function: str) -> bool:
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", text)
    return bool(re.search(rf"\b(void|int)\s+(\w+\s+)?{function}\s*\([^;{{}}()]*\)\s*\{{", code))


def find_entries(texts: dict[Name, str]) -> dict[Name, str]:
    """The host of each source that has a host's function, in the order of ENTRIES."""
    entries: dict[Name, str] = {}
    for host in ENTRIES:
        found = [name for name in texts if is_source(name) and name not in entries and defines(texts[name], host)]
        # A team for another host may well have a function of its own with this name.
        entries.update((name, host) for name in found if host != "Strategy" or not entries or defines(texts[name], "Create"))
    return entries


def listed_team(project: Name, kind: str, texts: dict[Name, str], entries: dict[Name, str]) -> Team | None:
    syntax, text = PROJECTS[kind], texts[project]
    if kind == "cmakelists.txt":
        text = re.sub(r"(?i)#[^\n]*|add_executable\s*\([^)]*\)", "", text)
        if re.search(r"(?i)\bGLOB|aux_source_directory|add_subdirectory", text):
            return None
    text = re.sub(r"(?s)<!--.*?-->", "", text)
    found = re.findall(f"(?s){syntax.file}", text)
    written = ["".join(name) for *name, settings in found if not re.search(f"(?i){syntax.excluded}", settings)]
    listed = {resolved(project.parent, html.unescape(name)): name for name in written}
    files = {each: [name for name in texts if fnmatch.fnmatchcase(str(name).lower(), each.replace("[", "[[]"))] for each in listed}
    sources = list(dict.fromkeys(name for each in listed if is_source(each) for name in files[each]))
    entry = next((name for name in entries if name in sources), None)
    if not entry:
        return None
    # The first configuration is the one that Visual Studio opens with.
    settings = html.unescape("".join(re.findall(syntax.macros, text)[:1]))
    macros = re.findall(r'/D *"?([^\s"]+)', settings) if kind == ".dsp" else re.split(r"[;,\s]+", settings)
    separator = r"\s+" if kind == "cmakelists.txt" else "[;,]"
    folders = [each for value in re.findall(syntax.folders, text) for each in re.split(separator, html.unescape(value))]
    return Team(
        entry,
        entries[entry],
        project.parent,
        sources + [Name(name.replace("\\", "/")) for each, name in listed.items() if is_source(each) and not files[each]],
        project,
        list(listed),
        [resolved(project.parent, each) for each in folders],
        [macro for macro in macros if re.fullmatch(r"(?!_DEBUG$)\w+(=.*)?", macro)],
    )


def unlisted_team(entry: Name, texts: dict[Name, str], entries: dict[Name, str]) -> Team:
    """All sources, except programs, the other colour's team, and those that another source includes."""
    homes = [name.parent for name in texts if name.name.lower().endswith(tuple(PROJECTS)) and name.parent in entry.parents]
    home = max(homes, key=lambda each: len(each.parts), default=Name())
    twins = {name.parent for name in entries if name.parent not in entry.parents}
    included = {resolved(name.parent, each) for name, text in texts.items() for each in INCLUDE.findall(text)}
    others = [name for name in texts if is_source(name) and home in name.parents and twins.isdisjoint(name.parents)]
    others = [name for name in others if name not in entries and str(name).lower() not in included]
    return Team(entry, entries[entry], home, [entry, *(name for name in others if not defines(texts[name], "(main|wmain|_tmain|WinMain)"))])


def find_team(texts: dict[Name, str]) -> Team:
    entries = find_entries(texts)
    if not entries:
        raise Refusal(f"no source in it defines {', '.join(ENTRIES[:-1])} or {ENTRIES[-1]}, so it is no SimuroSot team")
    teams: list[Team] = []
    for kind in PROJECTS:
        newer = list(teams)
        for project in (name for name in texts if name.name.lower().endswith(kind)):
            team = listed_team(project, kind, texts, entries)
            is_known = team and any(other.entry == team.entry for other in newer)
            if team and not is_known and not any(set(other.sources) == set(team.sources) for other in teams):
                teams.append(team)
    loose = [name for name in entries if not any(team.home in name.parents or name in team.sources for team in teams)]
    teams += (unlisted_team(entry, texts, entries) for entry in loose)
    # A Middle League team has a source for each colour. Either plays both colours here.
    if any(team.host == "SetBlueTeamName" for team in teams):
        teams = [team for team in teams if team.host != "SetYellowTeamName"]
    team, *others = teams
    if others:
        names = (each.project or each.entry for each in (team, others[0]))
        raise Refusal(f"it has several teams, such as in {' and '.join(map(str, names))}; name the folder of one, or remove the other")
    for name in team.sources:
        if name not in texts:
            raise Refusal(f"{team.project} lists {name}, which is not in this folder")
    return team


def headers_for(written: str, includer: Name, team: Team, texts: dict[Name, str], is_quoted: bool) -> list[Name]:
    """The files of the team that an #include may mean: one, none, or several that differ."""
    tail = "/" + re.sub(r"^(\.\.?/)+", "", written.replace("\\", "/").lower())
    own = [name for name in texts if f"/{name}".lower().endswith(tail)]
    searched = [Name(each) for each in team.folders]
    folders = [includer.parent, *searched, team.entry.parent, team.home] if is_quoted else searched
    for folder in folders:
        for name in own:
            if str(name).lower() == resolved(folder, written):
                return [name]
    if not is_quoted and tail.count("/") == 1:
        return []
    own = [name for name in own if str(name).lower() in team.listed] or [name for name in own if team.home in name.parents] or own
    return list({texts[name]: name for name in own}.values())


def read_data(folder: Path, names: list[Name], team: Team, texts: dict[Name, str]) -> dict[Name, bytes]:
    """The other files, by their names as seen from the sources. A large one counts only if a source names it."""
    code = "".join(texts.values()).lower()
    others = [name for name in names if name not in texts]
    wanted = [name for name in others if (folder / name).stat().st_size <= LARGEST_UNNAMED or name.name.lower() in code]
    roots = team.entry.parent, team.home, Name()
    ranked = sorted(((next(i for i, root in enumerate(roots) if root in name.parents), name) for name in wanted), reverse=True)
    contents = read_files(folder, wanted)
    return {name.relative_to(roots[rank]): contents[name] for rank, name in ranked}
