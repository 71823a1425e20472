import re

from program import SOURCE, ProgramTest, main

MAY_INCLUDE = {
    "lib/core": {"core"},
    "lib/sim": {"core", "sim"},
    "lib/skills": {"core", "sim", "skills"},
    "lib/abi": {"core", "abi"},
    "lib/lab": {"core", "sim", "abi", "lab"},
    "lib/rpc": {"core", "abi", "lab", "rpc"},
    "strategy": {"yardstick"},
}


class Project(ProgramTest):
    def test_dependencies_point_one_way(self):
        for folder, allowed in MAY_INCLUDE.items():
            files = list((SOURCE / folder).rglob("*.[ch]"))
            self.assertTrue(files)
            for file in files:
                self.assertLessEqual(set(re.findall(r'#include "([\w.]+)/', file.read_text())), allowed, file)


if __name__ == "__main__":
    main()
