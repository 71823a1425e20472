"""The layout: who may use whom. docs/architecture.md gives the same order."""

import graphlib
import json
import re
import subprocess
from pathlib import Path

from program import BUILD, SOURCE, ProgramTest, main

# A folder may use only those before it.
LAYERS = [
    "include/simurosot", "lib/core", "lib/physics", "lib/sensing", "lib/game", "lib/skills", "lib/wide", "lib/network",
    "lib/plan", "lib/roles", "lib/abi", "lab/text", "lab/os", "lab/settings", "lab/recordings", "lab/players", "lab/statistics", "lab/matches", "lab/checks",
    "lab/drills", "lab/series", "lab/regression", "lab/diagnosis", "lab/fidelity", "lab/tuning", "lab/environment", "lab/training",
    "apps/runner", "apps/window", "apps/simurosot/embedded", "apps/simurosot/cli", "apps/simurosot/reports",
    "apps/simurosot/kit", "apps/simurosot/commands", "apps/simurosot",
]
# These stand beside the layers, and may use only what is named.
BRANCHES = {
    "strategy": ["include/simurosot"],
    "examples": ["include/simurosot", "rcss/lib"],
    "apps/simurosot/kit/template": ["include/simurosot"],
    "rcss/lib": ["include/simurosot"],
    "rcss": ["include/simurosot", "lib/core", "lab/text", "lab/os", "lab/settings", "rcss/lib"],
    "python": LAYERS[:LAYERS.index("apps/runner")],
}
ROOTS = ["include", "lib", "lab", "apps", "apps/simurosot", "rcss", "strategy"]
FILES = sorted(file for root in ("include", "lib", "lab", "apps", "strategy", "examples", "rcss", "python")
               for file in (SOURCE / root).rglob("*.[ch]"))


def folder_of(file):
    return max((folder for folder in [*LAYERS, *BRANCHES] if file.is_relative_to(SOURCE / folder)), key=len, default=None)


def may_use(user, used):
    return user == used or used in (BRANCHES[user] if user in BRANCHES else LAYERS[:LAYERS.index(user)])


def includes():
    for file in FILES:
        for name in re.findall(r'#include [<"](.+)[>"]', file.read_text()):
            places = [(folder / name).resolve() for folder in (file.parent, *(SOURCE / root for root in ROOTS))]
            yield from [(file, place) for place in places if place.is_file()][:1]


def calls():
    """The pairs of source files in which the first names a symbol that the second defines."""
    objects = {str(BUILD / entry["output"]): (BUILD / entry["file"]).resolve()
               for entry in json.loads((BUILD / "compile_commands.json").read_text())}
    objects = {path: file for path, file in objects.items() if file in FILES and Path(path).exists()}
    listing = subprocess.run(["nm", "-gAP", *objects], stdout=subprocess.PIPE, text=True, check=True).stdout
    owners, wanted = {}, set()
    for path, name, kind in re.findall(r"(?m)^(.+): (\S+) (\w)", listing):
        if kind == "U":
            wanted.add((objects[path], name))
        else:
            owners.setdefault(name, set()).add(objects[path])
    # Every team defines the same entry points, and nobody links to them.
    return [(file, *owners[name]) for file, name in wanted if len(owners.get(name, ())) == 1]


def circle_in(pairs):
    graph = {}
    for user, used in pairs:
        if user != used:
            graph.setdefault(user, set()).add(used)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return [str(node) for node in reversed(error.args[1])]
    return []


class Project(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.includes, cls.calls = list(includes()), calls()

    def test_every_file_is_in_a_known_folder(self):
        self.assertEqual([file for file in FILES if not folder_of(file)], [])

    def test_folders_depend_one_way(self):
        self.assertGreater(min(len(self.includes), len(self.calls)), 500)
        self.assertEqual({f"{user} includes {used}" for user, used in self.includes if not may_use(folder_of(user), folder_of(used))}, set())
        # A call of a public function is a use of the public headers.
        self.assertEqual({f"{user} calls {used}" for user, used in self.calls
                          if folder_of(user) in LAYERS and not may_use(folder_of(user), folder_of(used))}, set())

    def test_no_file_depends_on_another_in_a_circle(self):
        self.assertEqual(circle_in(self.includes), [])
        self.assertEqual(circle_in(self.calls), [])

    def test_a_circle_would_be_found(self):
        user, used = self.calls[0]
        self.assertTrue(circle_in([*self.calls, (used, user)]))
        self.assertFalse(may_use("lib/physics", "lib/game") or may_use("strategy", "lib/core"))

    def test_the_library_takes_only_names_with_its_prefix(self):
        listing = subprocess.check_output(["nm", "-gP", "--defined-only", BUILD / "lib/libsimurosot.a"], text=True)
        names = re.findall(r"(?m)^(\w+) \w ", listing)
        self.assertGreater(len(names), 100)
        self.assertEqual([name for name in names if not name.startswith("ss_")], [])

    def test_no_team_includes_a_detail(self):
        self.assertEqual([user for user, used in self.includes if used.parent.name == "detail" and folder_of(user) == "strategy"], [])

    def test_robocup_shares_only_geometry(self):
        for file in [*SOURCE.glob("lib/*/**/*.[ch]"), *SOURCE.glob("rcss/lib/*.[ch]")]:
            public = set(re.findall(r"#include <simurosot/(.+)\.h>", file.read_text()))
            if file.parent.parent.name == "rcss":
                self.assertLessEqual(public, {"rcss", "geometry"}, file)
            else:
                self.assertNotIn("rcss", public, file)


if __name__ == "__main__":
    main()
