import re

from program import SOURCE, ProgramTest, main

MAY_INCLUDE = {
    "lib/core": {"core"},
    "lib/physics": {"core", "physics"},
    "lib/sensing": {"core", "physics", "sensing"},
    "lib/skills": {"core", "physics", "skills"},
    "lib/game": {"core", "physics", "game"},
    "lib/abi": {"core", "physics", "abi"},
    "lab/os": {"core", "os"},
    "lab/formats": {"core", "physics", "game", "abi", "os", "formats"},
    "lab/players": {"core", "physics", "abi", "os", "formats", "players"},
    "lab/experiments": {"core", "physics", "game", "abi", "os", "formats", "players", "experiments"},
    "rcss/lib": set(),
    "strategy": {"yardstick"},
    "examples": set(),
    "apps/simurosot/kit/template": set(),
}


class Project(ProgramTest):
    def test_dependencies_point_one_way(self):
        for folder, allowed in MAY_INCLUDE.items():
            files = list((SOURCE / folder).rglob("*.[ch]"))
            self.assertTrue(files)
            for file in files:
                self.assertLessEqual(set(re.findall(r'#include "([\w.]+)/', file.read_text())), allowed, file)

    def test_every_library_has_a_rule(self):
        self.assertLessEqual({f"lib/{file.relative_to(SOURCE / 'lib').parts[0]}" for file in SOURCE.glob("lib/*/**/*.[ch]")}, set(MAY_INCLUDE))

    def test_robocup_shares_only_geometry(self):
        for file in [*SOURCE.glob("lib/*/**/*.[ch]"), *SOURCE.glob("rcss/lib/*.[ch]")]:
            public = set(re.findall(r"#include <simurosot/(.+)\.h>", file.read_text()))
            if file.parent.parent.name == "rcss":
                self.assertLessEqual(public, {"rcss", "geometry"}, file)
            else:
                self.assertNotIn("rcss", public, file)


if __name__ == "__main__":
    main()
